/* The fair, of painted wood and brass. A ride is measured from the middle of its floor. */
#include "places/town/parts.h"

#define RED FINISH(PAINT, 0x68302a)
#define CREAM FINISH(PAINT, 0xbcb094)
#define RED_AND_GILT FINISH(CARVING, 0x5c2420)
#define GREEN_AND_GILT FINISH(CARVING, 0x283830)

static const finish_t PAINTS[] = {RED, CREAM, FINISH(PAINT, 0x3c5c74), FINISH(PAINT, 0x3c604c),
                                  FINISH(PAINT, 0xac8840)};
static const finish_t COATS[] = {FINISH(SKIN, 0xa8a08c), FINISH(SKIN, 0x989488), FINISH(SKIN, 0x5c402c),
                                 FINISH(SKIN, 0x343030)};

/* A frame whose y is the maker's x, for a joint that swings. Undo it with maker_tipped(..., 0.25). */
static maker_t hinge_at(const maker_t *maker, float x, float y, float z) {
    return maker_tipped(maker, x, y, z, -0.25f);
}

/* A floor, and a fence that keeps walkers out of the way of what moves. Returns a maker on the floor. */
static maker_t make_enclosure(maker_t maker, float radius) {
    enum { PANELS = 20 };
    const float half = radius * 0.158f;
    maker = maker_at(&maker, 0, 0.22f, 0, 0);
    maker.finish = DEAL;
    make_round(&maker, 0, 0, -1, 0, radius + 0.1f, radius + 0.1f, radius + 0.1f);
    for (int i = 0; i < PANELS; i++) {
        maker_t panel = maker_at(&maker, 0, 0, 0, (float)i / PANELS);
        make_solid(&panel, -half, half, -1, 0, 0, radius);
        make_solid(&panel, -half, half, 0, 0.85f, radius - 0.1f, radius);
        panel.finish = FINISH(PAINT, 0x8c8470);
        for (int j = 0; j < 7; j++)
            make_beam(&panel, half * ((float)j / 3.5f - 1), 0, radius, half * ((float)j / 3.5f - 1),
                      j ? 0.8f : 0.98f, radius, j ? 0.014f : 0.04f);
        panel.finish = RED;
        make_beam(&panel, -half, 0.82f, radius, half, 0.82f, radius, 0.03f);
    }
    return maker;
}

/* A striped roof over a ring of carved boards and bulbs, whose foot is at the maker's origin. */
static void make_canopy(maker_t maker, float radius, float rise) {
    enum { BOARDS = 16, BULBS = 4 };
    const float half = radius * 0.199f;
    maker.finish = FINISH(STRIPES, 0x84342a);
    make_round(&maker, 0, 0, 0.5f, 0.5f + rise, radius, 0.42f * radius, 0.05f);
    /* What moves is in no cache of shadows, so a core that stands still casts its shadow from afar. */
    make_round(&maker, 0, 0, 0.56f, 0.3f + rise, 0.9f * radius, 0.36f * radius, 0.01f)->joint = 0;
    maker.finish = BRASS;
    set_profile(make_piece(&maker, SHAPE_BALL, 0, 0.75f + rise, 0, 0.22f, 0.4f, 0.22f), 1, 0.7f, 0.1f, 0);
    for (int i = 0; i < BOARDS; i++) {
        maker_t board = maker_at(&maker, 0, 0, 0, (float)i / BOARDS);
        board.finish = i & 1 ? RED_AND_GILT : GREEN_AND_GILT;
        make_box(&board, -half, half, 0, 0.75f, radius - 0.05f, radius);
        make_box(&board, -0.45f * half, 0.45f * half, 0.75f, 1.02f, radius - 0.05f, radius + 0.01f);
        board.finish = BRASS;
        make_round(&board, half, radius, -0.1f, 0.9f, 0.05f, 0.08f, 0.04f);
        make_round(&board, half, radius, 0.9f, 1.25f, 0.03f, 0.06f, 0.005f);
        board.finish = FINISH(CLOTH, 0x60302a);
        make_valance(maker_at(&board, 0, 0, radius - 0.04f, 0), half);
        board.finish = CREAM;
        make_beam(&board, half, 0.35f, radius - 0.1f, 0, 0.35f, 0, 0.04f);
        board.finish = FLAME_GLASS;
        for (int j = 0; j < 2 * BULBS; j++) {
            const float share = ((float)(j >> 1) + 0.5f) / BULBS;
            make_piece(&board, SHAPE_BALL, j & 1 ? half * share : half * (2 * share - 1),
                       j & 1 ? 0.27f : -0.05f, j & 1 ? radius * share : radius, 0.045f, 0.045f, 0.045f);
        }
        if (i % 4 == 0) make_flame(&board, 0, -0.5f, 1.05f * radius, 2.6f, FLAME_AT_NIGHT);
    }
}

/* Most seats are taken. `turns` is from facing along z. */
static void make_rider(const maker_t *seat, float x, float y, float z, float turns, action_t action,
                       float children) {
    const role_t role = maker_chance(seat, children) ? ROLE_CHILD : ROLE_ANYONE;
    if (maker_chance(seat, 0.72f)) make_post(maker_at(seat, x, y, z, turns), action, role, FAIR_HOURS);
}

static void make_limb(const maker_t *maker, float x, float y, float to_x, float to_y, float z, float radius,
                      float share) {
    prop_piece_t *limb = make_rod(maker, x, y, z, to_x, to_y, z, radius);
    set_profile(limb, 1, 0.45f + 0.55f * share, share, 0);
}

/* At a gallop towards x, about the middle of its body. */
static void make_horse(maker_t maker) {
    maker.finish = PICK(&maker, COATS);
    make_piece(&maker, SHAPE_BALL, 0, 0, 0, 0.5f, 0.19f, 0.16f);
    make_piece(&maker, SHAPE_BALL, 0.28f, 0.01f, 0, 0.22f, 0.21f, 0.165f);
    make_piece(&maker, SHAPE_BALL, -0.31f, 0.02f, 0, 0.23f, 0.2f, 0.175f);
    make_piece(&maker, SHAPE_BALL, 0.57f, 0.45f, 0, 0.11f, 0.1f, 0.075f);
    make_limb(&maker, 0.32f, 0.05f, 0.54f, 0.48f, 0, 0.14f, 0.5f);
    make_limb(&maker, 0.58f, 0.46f, 0.76f, 0.26f, 0, 0.078f, 0.6f);
    for (float z = -0.1f; z < 0.2f; z += 0.2f) {
        make_limb(&maker, 0.33f, -0.05f, 0.64f, z - 0.2f, z, 0.07f, 0.5f);
        make_limb(&maker, 0.64f, z - 0.19f, 0.55f, z - 0.48f, z, 0.034f, 0.9f);
        make_limb(&maker, -0.34f, -0.02f, -0.6f, -0.33f, z, 0.1f, 0.38f);
        make_limb(&maker, -0.59f, -0.32f, z - 0.8f, -0.58f, z, 0.036f, 0.85f);
        make_limb(&maker, 0.52f, 0.52f, 0.51f, 0.64f, 0.4f * z, 0.025f, 0.2f);
        const v3_t knuckles[] = {v3(0.64f, z - 0.2f, 0.042f), v3(-0.6f, -0.33f, 0.046f),
                                 v3(0.54f, z - 0.5f, 0.046f), v3(z - 0.81f, -0.6f, 0.046f)};
        for (int i = 0; i < COUNT(knuckles); i++) {
            prop_piece_t *knuckle = make_piece(&maker, SHAPE_BALL, knuckles[i].x, knuckles[i].y, z,
                                               knuckles[i].z, 1.2f * knuckles[i].z, 0.04f);
            if (i > 1)
                knuckle->finish = IRON, knuckle->shape = SHAPE_ROUND, knuckle->profile[2] = 180; /* a hoof */
        }
    }
    const finish_t harness = PICK(&maker, PAINTS);
    maker.finish = FINISH(PRODUCE, 0x50402c);
    for (float i = 0; i < 7; i++) {
        const maker_t lock = maker_tipped(&maker, 0.46f - 0.048f * i, 0.52f - 0.056f * i, 0.02f * sine(3 * i),
                                          0.16f + 0.03f * sine(5 * i));
        make_piece(&lock, SHAPE_BALL, 0, 0.02f, 0, 0.04f, 0.1f, 0.045f)->drip = 255;
        const maker_t tress = maker_tipped(&maker, -0.56f - 0.075f * sqrtf(2 * i), 0.13f - 0.012f * i * i,
                                           0.02f * sine(4 * i), 0.3f + 0.035f * i);
        make_piece(&tress, SHAPE_BALL, 0, 0, 0, 0.05f, 0.12f, 0.04f)->drip = 255;
    }
    make_piece(&maker, SHAPE_BALL, 0.62f, 0.46f, 0, 0.018f, 0.018f, 0.079f);
    maker.finish = harness;
    make_limb(&maker, 0.36f, 0.13f, 0.385f, 0.18f, 0, 0.15f, 0.95f);
    make_limb(&maker, 0.7f, 0.327f, 0.715f, 0.31f, 0, 0.062f, 1);
    make_limb(&maker, 0.59f, 0.45f, 0.602f, 0.435f, 0, 0.088f, 1);
    make_piece(&maker, SHAPE_BALL, -0.04f, 0.03f, 0, 0.25f, 0.17f, 0.182f);
    for (float z = -0.07f; z < 0.1f; z += 0.14f)
        make_rod(&maker, 0.71f, 0.3f, z, 0.14f, 0.2f, 1.6f * z, 0.008f);
    maker.finish = FINISH(SKIN, 0x483024);
    make_piece(&maker, SHAPE_BALL, -0.05f, 0.12f, 0, 0.19f, 0.1f, 0.15f);
    make_piece(&maker, SHAPE_BALL, -0.24f, 0.21f, 0, 0.04f, 0.07f, 0.11f);
}

static void make_carousel(maker_t maker) {
    enum { HORSES = 20 };
    maker = make_enclosure(maker, 6.1f);
    make_joint(&maker, JOINT_SPIN, 5, 0);
    maker.finish = DEAL;
    make_round(&maker, 0, 0, 0.05f, 0.3f, 5, 5, 5);
    make_canopy(maker_at(&maker, 0, 3.5f, 0, 0), 5.4f, 2.3f);
    for (int i = 0; i < HORSES; i++) {
        maker_t place = maker_at(&maker, 0, 0, 0, (float)i / HORSES);
        const float out = i & 1 ? 4.3f : 3.1f;
        place.finish = i & 2 ? RED_AND_GILT : GREEN_AND_GILT;
        if (i & 1) make_box(&place, -0.42f, 0.42f, 0.3f, 3.9f, 1.25f, 1.3f);
        place.finish = BRASS;
        make_rod(&place, 0, 0.3f, out, 0, 3.9f, out, 0.025f);
        make_beam(&place, 0, 3.87f, 1.2f, 0, 3.87f, out + 0.3f, 0.035f);
        place = maker_at(&place, 0, 1.3f, out, 0);
        make_joint(&place, JOINT_BOB, 24, 0.2f);
        make_horse(place);
        make_rider(&place, -0.17f, 0.19f, 0, 0.25f, ACTION_ASTRIDE, 0.7f);
        make_seat(&place, -0.15f, 0.95f, 0.15f);
    }
}

static void make_cup(maker_t maker) {
    maker.finish = FINISH(SKIN, 0xc0b8a4);
    make_round(&maker, 0, 0, 0, 0.1f, 0.6f, 0.8f, 0.9f)->profile[3] = 150;
    make_rod(&maker, 0, 0, 0, 0, 0.75f, 0, 0.03f);
    make_round(&maker, 0, 0, 0.74f, 0.77f, 0.2f, 0.2f, 0.2f);
    maker.finish = (PICK(&maker, PAINTS) & 0xffffff) | FINISH(SKIN, 0);
    make_round(&maker, 0, 0, 0.05f, 0.85f, 0.35f, 0.68f, 0.75f)->profile[3] = 190;
    for (int i = 0; i < 6; i++) {
        const maker_t handle = maker_tipped(&maker, 0.7f, 0.52f, 0, (float)i / 9 - 0.3f);
        make_rod(&handle, 0.22f, -0.09f, 0, 0.22f, 0.09f, 0, 0.035f);
    }
}

static void make_teacups(maker_t maker) {
    maker = make_enclosure(maker, 5.7f);
    make_joint(&maker, JOINT_SPIN, 4, 0);
    maker.finish = FINISH(BOARDS, 0x4c6470);
    make_round(&maker, 0, 0, 0, 0.1f, 5.2f, 5.2f, 5.2f);
    maker.finish = FINISH(SKIN, 0xc0b8a4);
    make_piece(&maker, SHAPE_BALL, 0, 0.85f, 0, 0.8f, 0.75f, 0.8f);
    make_piece(&maker, SHAPE_BALL, 0, 1.65f, 0, 0.13f, 0.13f, 0.13f);
    make_limb(&maker, 0.6f, 0.8f, 1.15f, 1.6f, 0, 0.2f, 0.4f);
    make_flame(&maker, 0, 2.6f, 0, 1.5f, FLAME_AT_NIGHT);
    for (int i = 0; i < 3; i++) {
        const maker_t arm = maker_at(&maker, 0, 0, 0, (float)i / 3);
        maker_t platter = maker_at(&arm, 0, 0.1f, 3.1f, 0);
        make_joint(&platter, JOINT_SPIN, -9, 0);
        platter.finish = RED;
        make_round(&platter, 0, 0, 0, 0.04f, 2, 2, 2);
        for (float x = -1; x < 2; x += 2) {
            maker_t cup = maker_at(&platter, x, 0.04f, 0, 0);
            make_joint(&cup, JOINT_SPIN, (float)(7 + 3 * i) + x, 0.6f);
            make_cup(cup);
            for (float side = -1; side < 2; side += 2)
                make_rider(&cup, 0.42f * side, 0.52f, 0, -0.25f * side, ACTION_SIT, 0.6f);
            make_seat(&cup, -0.4f, 1.25f, 0);
        }
    }
}

/* A wheel that tilts as it gathers speed, with cars that whirl on its rim. */
static void make_tilt_a_wheel(maker_t maker) {
    enum { CARS = 7 };
    maker = make_enclosure(maker, 5.6f);
    maker.finish = GREEN_AND_GILT;
    taper(make_box(&maker, -0.8f, 0.8f, 0, 1.45f, -0.8f, 0.8f), 0.35f, 0.35f);
    maker = hinge_at(&maker, 0, 1.6f, 0);
    make_joint(&maker, JOINT_TILT, 0, 0.27f);
    maker = maker_tipped(&maker, 0, 0, 0, 0.25f);
    make_joint(&maker, JOINT_SPIN, 8, 0);
    make_round(&maker, 0, 0, -0.15f, 2.4f, 0.5f, 0.16f, 0.1f);
    make_flame(&maker, 0, 2.6f, 0, 1.5f, FLAME_AT_NIGHT);
    for (int i = 0; i < CARS; i++) {
        maker_t spoke = maker_at(&maker, 0, 0, 0, (float)i / CARS);
        spoke.finish = RED;
        make_beam(&spoke, 0, 0, 0, 0, 0, 4.2f, 0.09f);
        make_beam(&spoke, 0, 0, 3.7f, 2.89f, 0, 2.31f, 0.07f);
        spoke.finish = BRASS;
        make_rod(&spoke, 0, 2.3f, 0, 0, 0.1f, 2.5f, 0.02f);
        spoke.finish = FLAME_GLASS;
        for (float share = 0.05f; share < 1; share += 0.15f)
            make_piece(&spoke, SHAPE_BALL, 0, 2.36f - 2.2f * share, 2.5f * share, 0.045f, 0.045f, 0.045f);
        maker_t car = maker_at(&spoke, 0, 0.1f, 3.7f, 0);
        make_joint(&car, JOINT_SPIN, (float)(5 + i % 3), 1.1f);
        car.finish = PICK(&car, PAINTS);
        make_round(&car, 0, 0, 0, 0.6f, 0.55f, 0.8f, 0.82f)->profile[3] = 200;
        const maker_t rider = maker_at(&car, 0, 0, 0, -0.25f);
        make_seat(&rider, -0.1f, 1.15f, 0);
        make_rider(&car, 0, 0.48f, -0.18f, 0, ACTION_HOLD_ON, 0.2f);
        car.finish = RED;

        make_piece(&car, SHAPE_BALL, 0, 0.8f, -0.55f, 0.68f, 0.7f, 0.25f);
    }
}

/* A seat on two chains from the maker's origin, which is its hinge. */
static void make_hanging_seat(maker_t maker, float drop, bool with_back) {
    maker.finish = IRON;
    for (float x = -0.22f; x < 0.3f; x += 0.44f) make_rod(&maker, x, 0, 0, x, -drop, 0, 0.011f);
    maker.finish = PICK(&maker, PAINTS);
    make_box(&maker, -0.24f, 0.24f, -drop - 0.04f, -drop, with_back ? -0.2f : -0.1f, with_back ? 0.2f : 0.1f);
    if (with_back) make_box(&maker, -0.24f, -0.21f, -drop, 0.4f - drop, -0.2f, 0.2f);
    make_rider(&maker, 0, -drop, 0, with_back ? 0.25f : 0, ACTION_HOLD_ON, with_back ? 0.3f : 1);
    maker = maker_at(&maker, 0, 0.8f - drop, 0, with_back ? 0 : 0.25f);
    make_seat(&maker, with_back ? -0.05f : 0, 0, with_back ? 0.13f : 0);
}

static void make_swing_ride(maker_t maker) {
    enum { CHAIRS = 16, TURNS = 12 };
    const float out = 3.1f, top = 5;
    maker = make_enclosure(maker, 6.7f);
    maker.finish = RED_AND_GILT;
    make_round(&maker, 0, 0, 0, top, 0.95f, 0.45f, 0.6f);
    make_joint(&maker, JOINT_SPIN, TURNS, 0);
    make_canopy(maker_at(&maker, 0, top, 0, 0), out + 0.3f, 1.7f);
    for (int i = 0; i < CHAIRS; i++) {
        const maker_t arm = maker_at(&maker, 0, 0, 0, (float)i / CHAIRS);
        maker_t chair = maker_tipped(&arm, 0, top, out, 0.25f);
        make_joint(&chair, JOINT_FLY, TURNS, out);
        make_hanging_seat(maker_tipped(&chair, 0, 0, 0, -0.25f), CHAIN_LENGTH, true);
    }
}

static void make_swings(maker_t maker) {
    const float top = 2.7f;
    maker.finish = FINISH(PAINT, 0x3c604c);
    make_beam(&maker, -2.1f, top, 0, 2.1f, top, 0, 0.07f);
    for (int i = 0; i < 4; i++)
        make_beam(&maker, i & 1 ? 2.2f : -2.2f, -0.3f, i & 2 ? 1.3f : -1.3f, i & 1 ? 2 : -2, top, 0, 0.055f);
    for (int i = -1; i < 2; i++) {
        maker_t swing = hinge_at(&maker, 1.2f * (float)i, top, 0);
        /* A pendulum of that length beats 33 times in one run. */
        make_joint(&swing, JOINT_SWING, 33, 0.55f);
        make_hanging_seat(maker_tipped(&swing, 0, 0, 0, 0.25f), 2.1f, false);
    }
}

static void make_roundabout(maker_t maker) {
    make_solid(&maker, -1.1f, 1.1f, 0, 0.9f, -1.1f, 1.1f);
    make_joint(&maker, JOINT_SPIN, 14, 0.5f);
    maker.finish = FINISH(BOARDS, 0x7c3c2c);
    make_round(&maker, 0, 0, 0.08f, 0.26f, 1.4f, 1.4f, 1.4f);
    make_seat(&maker, -1, 1.5f, 0);
    for (float side = -1; side < 2; side += 2)
        make_rider(&maker, 0.45f * side, 0.26f, 0.8f * side, 0.08f + 0.25f * (side + 1), ACTION_STAND, 1);
    maker.finish = BRASS;
    make_round(&maker, 0, 0, -0.2f, 1.05f, 0.1f, 0.05f, 0.07f);
    for (int i = 0; i < 6; i++) {
        const maker_t bar = maker_at(&maker, 0, 0, 0, (float)i / 6);
        make_rod(&bar, 0, 1, 0, 0, 0.9f, 1.2f, 0.02f);
        make_rod(&bar, 0, 0.9f, 1.2f, 0, 0.26f, 1.28f, 0.02f);
    }
}

/* A barrel organ on a cart, and whoever turns it. */
static void make_organ(maker_t maker) {
    make_solid(&maker, -0.7f, 0.7f, 0, 1.7f, -0.35f, 0.35f);
    maker.finish = FINISH(BOARDS, 0x48342c);
    make_box(&maker, -0.7f, 0.7f, 0.5f, 1, -0.35f, 0.35f);
    make_box(&maker, -0.68f, 0.68f, 1, 1.8f, -0.33f, 0.2f);
    make_box(&maker, -0.75f, 0.75f, 1.8f, 1.86f, -0.4f, 0.38f);
    maker.finish = RED_AND_GILT;
    make_box(&maker, -0.64f, 0.64f, 0.56f, 0.96f, 0.35f, 0.37f);
    make_box(&maker, -0.55f, 0.55f, 1.86f, 2.12f, 0.3f, 0.34f);
    maker.finish = BRASS;
    for (int i = -6; i <= 6; i++)
        make_round(&maker, 0.095f * (float)i, 0.27f, 1, 1.7f - 0.06f * fabsf((float)i), 0.015f, 0.04f,
                   0.036f);
    maker.finish = RED;
    for (int i = 0; i < 4; i++) {
        const maker_t axle = maker_at(&maker, i & 1 ? 0.45f : -0.45f, 0.36f, i & 2 ? 0.42f : -0.42f, 0.25f);
        make_wheel(maker_tipped(&axle, 0, 0, 0, 0.25f), 0.36f);
    }
    make_post(maker_at(&maker, 1.03f, 0, -0.3f, 0), ACTION_CRANK, ROLE_SAILOR, FAIR_HOURS);
}

/* Bulbs on a wire, between two poles that are so far apart along x. */
static void make_festoon(maker_t maker) {
    enum { BULBS = 22 };
    const float half = 6.5f, top = 4.3f;
    maker.finish = FINISH(TIMBER, 0x605040);
    for (float x = -half; x < 2 * half; x += 2 * half) {
        make_round(&maker, x, 0, -1, top + 0.2f, 0.06f, 0.05f, 0.04f);
        make_solid(&maker, x - 0.06f, x + 0.06f, -1, top, -0.06f, 0.06f);
    }
    v3_t last = v3(-half, top, 0);
    for (int i = 1; i <= BULBS; i++) {
        const float share = 2 * (float)i / BULBS - 1;
        const v3_t at = v3(half * share, top - 0.9f * (1 - share * share), 0);
        maker.finish = IRON;
        make_rod(&maker, last.x, last.y, 0, at.x, at.y, 0, 0.008f);
        maker.finish = FLAME_GLASS;
        make_piece(&maker, SHAPE_BALL, at.x, at.y - 0.06f, 0, 0.04f, 0.055f, 0.04f);
        if (i % 11 == 5) make_flame(&maker, at.x, at.y - 0.3f, 0, 1.6f, FLAME_AT_NIGHT);
        last = at;
    }
}

void make_fair(const maker_t *plan) {
    static const struct {
        const char *name;
        void (*make)(maker_t maker);
        float x, z, turns;
    } THINGS[] = {{"carousel", make_carousel, 0, 10},
                  {"swing-ride", make_swing_ride, 17, 12},
                  {"teacups", make_teacups, -16, 9},
                  {"tilt-a-wheel", make_tilt_a_wheel, 10, -12},
                  {"swings", make_swings, 23, -8, 0.1f},
                  {"roundabout", make_roundabout, 22, -15},
                  {"roundabout", make_roundabout, -25, 4},
                  {"stall", make_stall, -18, -8, 0.02f},
                  {"stall", make_stall, -23, -8.5f},
                  {"stall", make_stall, 30, 0, -0.25f},
                  {"lamp-post", make_lamp_post, -8, 2},
                  {"lamp-post", make_lamp_post, 9, 2.6f},
                  {"lamp-post", make_lamp_post, 19, -4},
                  {"lamp-post", make_lamp_post, -12, -7},
                  {"bench", make_bench, 4, -6.5f},
                  {"organ", make_organ, -3.5f, -6.3f, 0.43f},
                  {"lights", make_festoon, -3, -2.5f, 0.07f},
                  {"lights", make_festoon, 12, 0.5f, -0.07f},
                  {"lights", make_festoon, -17, -2.5f, -0.06f}};
    for (int i = 0; i < COUNT(THINGS); i++)
        stand_thing(plan, FAIR_X + THINGS[i].x, FAIR_Z + THINGS[i].z, THINGS[i].turns, THINGS[i].name,
                    THINGS[i].make);
    for (int i = 0; i < 12; i++) {
        const maker_t ride = maker_at(plan, FAIR_X + THINGS[i % 4].x, 0, FAIR_Z + THINGS[i % 4].z,
                                      maker_any(plan, -0.2f, 0.2f) + (i % 4 == 3 ? 0.5f : 0));
        make_post(maker_on_street(&ride, 0, -7.2f, 0), ACTION_STAND, i < 3 ? ROLE_CHILD : ROLE_ANYONE,
                  FAIR_HOURS);
    }
}
