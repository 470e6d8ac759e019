/* What stands on the beach below the fair. Each has its front, and its z, towards the water. */
#include "places/town/parts.h"

#define BLEACHED FINISH(TIMBER, 0x9c9488)
#define WHITEWASH FINISH(PAINT, 0xbcb8ac)
#define EVENING ((range_t){16.5f, 25})
#define BATHING_HOURS ((range_t){9, 17.5f})

static const finish_t HUT_PAINTS[] = {FINISH(PAINT, 0x3c6484), FINISH(PAINT, 0x8c382e),
                                      FINISH(PAINT, 0x3c705c)};
static const finish_t CANVASES[] = {FINISH(STRIPES, 0x8c382e), FINISH(STRIPES, 0x38587c)};

/* Lays a maker on the slope. */
static maker_t lying(maker_t maker) {
    maker_settle(&maker);
    maker.frame.x.y = maker_ground(&maker, 1, 0);
    maker.frame.z.y = maker_ground(&maker, 0, 1);
    return maker;
}

/* With x to its bow, and its keel a little under the origin. Returns the height of its gunwale amidships. */
static float make_skiff(maker_t maker, float half_length) {
    enum { RIBS = 10 };
    const float beam = 0.8f, depth = 0.38f, middle = 0.14f;
    maker.finish = (PICK(&maker, HUT_PAINTS) & 0xffffff) | FINISH(BOARDS, 0);
    make_piece(&maker, SHAPE_HULL, 0, middle, 0, half_length, depth, beam);
    v3_t last = v3(-half_length, middle + depth * hull_sheer(-1), 0);
    for (int i = 1; i <= RIBS; i++) {
        const float along = 2 * (float)i / RIBS - 1;
        const v3_t next =
            v3(along * half_length, middle + depth * hull_sheer(along), beam * hull_width(along));
        maker.finish = WHITEWASH;
        make_beam(&maker, last.x, last.y, last.z, next.x, next.y, next.z, 0.035f);
        make_beam(&maker, last.x, last.y, -last.z, next.x, next.y, -next.z, 0.035f);
        maker.finish = DEAL;
        if (i % 2 && i > 1 && i < RIBS - 1)
            make_piece(&maker, SHAPE_BOX, next.x, middle + 0.7f * depth, 0, 0.11f, 0.02f, 0.93f * next.z);
        last = next;
    }
    make_piece(&maker, SHAPE_HULL, 0, middle, 0, 0.88f * half_length, 0.01f, 0.8f * beam);
    return middle + depth;
}

/* It leans on its bilge, with its oars aboard and its painter made fast to a stake. */
static void make_beached_boat(maker_t maker) {
    const float half_length = 2.2f;
    maker = lying(maker);
    make_solid(&maker, -1.8f, 1.8f, 0, 0.6f, -0.6f, 0.6f);
    const maker_t across = maker_at(&maker, 0, 0.2f, 0, 0.25f),
                  heeled = maker_tipped(&across, 0, 0, 0, 0.035f);
    maker_t boat = maker_at(&heeled, 0, 0, 0, -0.25f);
    const float gunwale = make_skiff(boat, half_length);
    boat.finish = BLEACHED;
    for (float side = -0.2f; side < 0.3f; side += 0.4f) {
        make_rod(&boat, -1.2f, gunwale, side, 1.3f, gunwale + 0.1f, 2 * side, 0.022f);
        make_box(&boat, -1.8f, -1.2f, gunwale - 0.01f, gunwale + 0.01f, side - 0.07f, side + 0.07f);
    }
    maker.finish = OAK;
    make_rod(&maker, half_length + 0.9f, -0.2f, 0, half_length + 1, 0.45f, 0, 0.04f);
    maker.finish = ROPE;
    make_rod(&maker, half_length, gunwale + 0.45f, 0, half_length + 0.5f, 0.4f, 0, 0.012f);
    make_rod(&maker, half_length + 0.5f, 0.4f, 0, half_length + 1, 0.3f, 0, 0.012f);
}

/* Laths over three hoops, with a mouth at one end. */
static void make_lobster_pot(maker_t maker) {
    enum { LATHS = 9 };
    const float half = 0.4f, radius = 0.27f;
    maker.finish = DEAL;
    make_box(&maker, -half, half, 0, 0.03f, -radius, radius);
    for (int i = 0; i < LATHS; i++) {
        const float from = PI * (float)i / LATHS, to = from + PI / LATHS;
        const float y = 1.35f * radius * sine(from), z = radius * cosine(from);
        maker.finish = FINISH(TIMBER, 0x80705a);
        make_beam(&maker, -half, y, z, half, y, z, 0.012f);
        maker.finish = OAK;
        for (int j = -1; j < 2; j++) {
            const float x = 0.93f * half * (float)j;
            make_rod(&maker, x, y, z, x, 1.35f * radius * sine(to), radius * cosine(to), 0.016f);
            if (j) make_rod(&maker, x, y, z, 0.5f * x, 0.1f + 0.25f * y, 0.25f * z, 0.005f);
        }
    }
}

static void make_lobster_pots(maker_t maker) {
    maker = lying(maker);
    make_solid(&maker, -0.8f, 0.8f, 0, 0.7f, -0.3f, 0.3f);
    for (int i = 0; i < 3; i++) {
        const float turns = maker_any(&maker, -0.04f, 0.04f);
        make_lobster_pot(maker_at(&maker, 0.45f * (float)(i - 1), i == 1 ? 0.37f : 0, 0, turns));
    }
    make_rope_coil(maker_at(&maker, -0.5f, 0, 0.7f, 0));
    maker.finish = FINISH(PAINT, 0xb85428);
    make_piece(&maker, SHAPE_BALL, 0.35f, 0.12f, 0.6f, 0.13f, 0.13f, 0.13f);
}

/* A crooked limb along the maker's x, which forks as it thins. */
static void make_limb(maker_t maker, float length, float radius) {
    const float thinning = 0.76f;
    for (; radius > 0.02f; radius *= thinning, length *= 0.88f) {
        set_profile(make_rod(&maker, -0.3f * radius, 0, 0, length, 0, 0, radius), 1, 0.84f, thinning, 0);
        maker = maker_at(&maker, length, 0, 0, maker_any(&maker, -0.07f, 0.07f));
        if (!maker_chance(&maker, 0.5f)) continue;
        const maker_t fork = maker_at(&maker, 0, 0, 0, maker_any(&maker, -0.16f, 0.16f));
        make_limb(maker_tipped(&fork, 0, 0, 0, maker_any(&maker, 0.02f, 0.13f)), 0.6f * length,
                  0.45f * radius);
    }
}

static void make_driftwood(maker_t maker) {
    const float radius = maker_any(&maker, 0.13f, 0.2f);
    maker = lying(maker);
    maker = maker_at(&maker, -1.4f, 0.4f * radius, 0, 0);
    maker.finish = BLEACHED;
    make_limb(maker, 0.75f, radius);
    for (int i = 0; i < 4; i++) {
        const maker_t root = maker_at(&maker, 0.1f, 0, 0, 0.3f + 0.13f * (float)i);
        make_limb(maker_tipped(&root, 0, 0, 0, i % 3 ? 0.14f : 0.03f), 0.22f, 0.42f * radius);
    }
}

/* Striped boards on stilts, with steps to its door. */
static void make_bathing_hut(maker_t maker) {
    enum { BOARDS = 9 };
    const float half = 0.9f, floor = 0.4f, eaves = 2.4f, ridge = 3.05f, board = 2 * half / BOARDS;
    const finish_t paint = PICK(&maker, HUT_PAINTS);
    make_solid(&maker, -half, half, -0.3f, eaves, -half, half);
    for (int side = 0; side < 4; side++) {
        maker_t wall = maker_at(&maker, 0, 0, 0, 0.25f * (float)side);
        for (int i = 0; i < BOARDS; i++) {
            wall.finish = i & 1 ? WHITEWASH : paint;
            make_box(&wall, board * (float)i - half, board * (float)(i + 1) - half, floor, eaves,
                     half - 0.04f, half);
        }
        wall.finish = OAK;
        make_beam(&wall, half - 0.1f, -0.4f, half - 0.1f, half - 0.1f, floor, half - 0.1f, 0.06f);
        if (side % 2 == 0) continue;
        wall.finish = FINISH(BOARDS, 0x484440);
        make_sheet(&wall, -half - 0.2f, half + 0.2f, eaves - 0.09f, half + 0.18f, ridge + 0.04f, 0, 0.01f);
        wall.finish = WHITEWASH;
        for (float x = -half - 0.2f; x < 2 * half; x += 2 * half + 0.4f)
            make_beam(&wall, x, eaves - 0.12f, half + 0.18f, x, ridge, 0, 0.04f);
    }
    maker.finish = WHITEWASH;
    taper(make_box(&maker, -half, half, eaves, ridge, -half, half), 0, 1);
    make_box(&maker, -0.42f, 0.42f, floor, 2.28f, half, half + 0.02f);
    maker.finish = (paint & 0xffffff) | FINISH(BOARDS, 0);
    make_box(&maker, -0.34f, 0.34f, floor, 2.2f, half, half + 0.04f);
    maker.finish = IRON;
    make_piece(&maker, SHAPE_BALL, 0.25f, 1.3f, half + 0.06f, 0.03f, 0.03f, 0.03f);
    make_piece(&maker, SHAPE_BALL, 0, 1.9f, half + 0.04f, 0.1f, 0.1f, 0.01f);
    maker.finish = DEAL;
    make_box(&maker, -half, half, floor - 0.08f, floor, -half, half + 0.25f);
    make_box(&maker, -0.45f, 0.45f, -0.3f, 0.16f, half + 0.2f, half + 0.55f);
}

/* With a deck chair in its shade. */
static void make_parasol(maker_t maker) {
    maker = lying(maker);
    maker_t pole = maker_tipped(&maker, 0, 0, 0, -0.025f);
    pole.finish = BLEACHED;
    make_rod(&pole, 0, -0.2f, 0, 0, 2.5f, 0, 0.022f);
    pole.finish = PICK(&pole, CANVASES);
    make_round(&pole, 0, 0, 1.98f, 2.42f, 1.25f, 0.85f, 0.02f);
    make_round(&pole, 0, 0, 1.88f, 1.98f, 1.26f, 1.26f, 1.25f);
    maker_t chair = maker_at(&maker, 0.65f, 0, 0.1f, 0);
    chair.finish = PICK(&chair, CANVASES);
    make_sheet(&chair, -0.26f, 0.26f, 0.4f, 0.28f, 0.36f, -0.2f, -0.02f);
    make_sheet(&chair, -0.26f, 0.26f, 0.36f, -0.2f, 1, -0.52f, -0.03f);
    chair.finish = DEAL;
    for (float x = -0.28f; x < 0.3f; x += 0.56f) {
        make_beam(&chair, x, 0, 0.2f, x, 1.02f, -0.53f, 0.018f);
        make_beam(&chair, x, 0, -0.6f, x, 0.41f, 0.3f, 0.018f);
    }
    make_post(maker_at(&chair, 0, 0.38f, 0.02f, 0), ACTION_SIT, ROLE_ANYONE, BATHING_HOURS);
}

/* Logs lie round it, but for the side of the water. */
static void make_fireside(maker_t maker) {
    const float seat = 0.38f;
    make_campfire(lying(maker));
    for (int i = 0; i < 3; i++) {
        const maker_t side = maker_at(&maker, 0, 0, 0, 0.24f * (float)(i - 1));
        maker_t log = lying(maker_at(&side, 0, 0, -1.75f, 0));
        log.finish = BLEACHED;
        make_rod(&log, -0.95f, seat - 0.21f, 0, 0.95f, seat - 0.21f, 0, 0.21f);
        make_solid(&log, -0.95f, 0.95f, 0, seat, -0.18f, 0.18f);
        for (int j = 0; j < 1 + (i > 0); j++) {
            const float x = maker_any(&log, 0.3f, 0.55f) * (j ? -1 : 1);
            make_post(maker_at(&log, x, seat, 0.05f, -0.07f * x), ACTION_SIT, ROLE_ANYONE, EVENING);
        }
    }
}

void make_beach(const maker_t *plan) {
    /* Along the beach from its middle, and up it from the water. */
    static const struct {
        const char *name;
        void (*make)(maker_t maker);
        float along, up, turns;
    } THINGS[] = {{"beached-boat", make_beached_boat, -12, 12.5f, 0.8f},
                  {"nets", make_net_rack, -12, 21, 0.04f},
                  {"lobster-pots", make_lobster_pots, -8.5f, 17.5f, 0.05f},
                  {"lobster-pots", make_lobster_pots, -15, 17, 0.2f},
                  {"barrel", make_barrel, -9.2f, 20.5f},
                  {"campfire", make_fireside, -2.5f, 17},
                  {"woodpile", make_woodpile, 0, 21, 0.1f},
                  {"beach-driftwood", make_driftwood, -6, 12, 0.04f},
                  {"beach-driftwood", make_driftwood, 16, 10, 0.43f},
                  {"parasol", make_parasol, 4, 14, -0.03f},
                  {"parasol", make_parasol, 11, 13, 0.05f},
                  {"bathing-hut", make_bathing_hut, 7, 21},
                  {"bathing-hut", make_bathing_hut, 10, 20.7f},
                  {"bathing-hut", make_bathing_hut, 13, 20}};
    for (int i = 0; i < COUNT(THINGS); i++) {
        const v3_t at =
            v3_jitter(v3(BEACH_X + THINGS[i].along, 0, BEACH_FOOT + THINGS[i].up), 0.3f, plan->rng);
        stand_thing(plan, at.x, at.z, 0.5f + THINGS[i].turns + 0.04f * at.y, THINGS[i].name, THINGS[i].make);
    }
}
