/* The quay, its jetty, and the bridge at its head. */
#include "places/town/parts.h"

#define QUAY_FOOT (-4.5f)
#define BRIDGE_HALF_WIDTH 2.1f
#define ARCH_SPAN 10.0f
#define LONGEST_SEARCH 130.0f /* for the path, beyond the middle of the river */
#define QUAY_STONE FINISH(ASHLAR, 0x847a68)

enum { QUAY_LENGTHS = 24, VOUSSOIRS = 14 };

static void make_quay_length(maker_t maker, float length, bool with_steps) {
    prop_begin(&maker, with_steps ? "water-stairs" : NULL);
    maker.finish = QUAY_STONE;
    maker.solid = true;
    make_box(&maker, 0, length, QUAY_FOOT, QUAY_TOP - 0.04f, 0, QUAY_DEPTH)->drip = 200;
    /* A swimmer can get out by them. */
    for (int i = 0; i < 20 && with_steps; i++)
        make_box(&maker, 0.8f + 0.32f * (float)i, 1.12f + 0.32f * (float)i, QUAY_FOOT,
                 QUAY_TOP - 0.19f * (float)i, -1.2f, 0);
    maker.solid = false;
    maker.finish = COBBLES;
    make_box(&maker, 0, length, QUAY_TOP - 0.1f, QUAY_TOP - 0.005f, 0.7f, QUAY_DEPTH - 1);
    for (int i = 0; i < 6; i++) {
        const float x = length * (float)i / 6, proud = maker_any(&maker, 0.01f, 0.07f);
        maker.finish = FINISH(STONE, 0x70685a);
        if (maker_chance(&maker, 0.45f))
            make_plant(&maker, i & 1 ? "short-grass" : "small-fern", x,
                       QUAY_TOP - 6 * proud * (float)(~i & 1), i & 1 ? 0.8f : -0.03f, 0.6f);
        make_box(&maker, x + 0.02f, x + length / 6 - 0.02f, QUAY_TOP - 0.28f - 2 * proud, QUAY_TOP + proud,
                 -2.5f * proud, maker_any(&maker, 0.7f, 0.9f));
        maker.finish = OAK;
        if (maker_chance(&maker, 0.4f) && !with_steps)
            make_rod(&maker, x, QUAY_FOOT, -0.45f, x + 12 * proud - 0.4f, QUAY_TOP - 0.9f + 22 * proud,
                     -0.22f, 0.07f + 1.3f * proud);
    }
    prop_end(&maker);
}

static void make_jetty(maker_t maker) {
    const float length = 9;
    maker = maker_at(&maker, 0, 0, 0, 0.25f);
    make_solid(&maker, 0, length, -0.3f, 0, -1.2f, 1.2f);
    maker.finish = FINISH(TIMBER, 0x70624e);
    for (float x = 0; x < length; x += 0.24f) {
        const float astray = maker_any(&maker, -0.05f, 0.05f);
        make_box(&maker, x, x + 0.22f, -0.07f, 0.1f * astray, astray - 1.2f, astray + 1.2f);
    }
    maker.finish = OAK;
    for (int i = 0; i < 8; i++) {
        const float x = length - 0.2f - 2.6f * (float)(i >> 1), z = i & 1 ? 1.1f : -1.1f;
        make_rod(&maker, x, -6, 1.15f * z, x, maker_any(&maker, 0.2f, 0.8f), z, 0.13f);
        make_beam(&maker, x, -0.3f, z, x, -1.9f, -z, 0.06f);
        make_beam(&maker, x, -0.18f, 0.8f * z, maxf(x - 2.6f, 0), -0.18f, 0.8f * z, 0.1f);
    }
}

/* A derrick, whose jib is out over the water, with a bale on its fall. */
static void make_crane(maker_t maker) {
    make_solid(&maker, -0.5f, 0.5f, 0, 5, -0.5f, 0.5f);
    maker.finish = OAK;
    make_beam(&maker, 0, 0, 0, 0, 5.2f, 0, 0.15f);
    make_beam(&maker, 0, 1, 0, 0, 6.3f, -4.2f, 0.11f);
    for (float side = -1; side < 2; side += 2) make_beam(&maker, 1.3f * side, 0, 1.6f, 0, 4.6f, 0, 0.09f);
    make_wheel(maker_tipped(&maker, 0.3f, 1.2f, 0.2f, 0.25f), 0.6f);
    maker.finish = ROPE;
    make_rod(&maker, 0, 5.1f, 0, 0, 6.3f, -4.1f, 0.018f);
    make_rod(&maker, 0, 6.3f, -4.1f, 0, 3.4f, -4.1f, 0.018f);
    make_sacks(maker_at(&maker, 0, 3, -4.1f, 0));
}

void make_quay(const maker_t *plan) {
    static const struct {
        const char *name;
        void (*make)(maker_t maker);
    } CARGO[] = {{"barrel", make_barrel}, {"barrel", make_barrel}, {"crates", make_crate},
                 {"crates", make_crate},  {"sacks", make_sacks},   {"rope", make_rope_coil},
                 {"basket", make_basket}};
    const float length = (QUAY_END - QUAY_START) / QUAY_LENGTHS;
    for (int i = 0; i < QUAY_LENGTHS; i++) {
        const float x = QUAY_START + length * (float)i;
        make_quay_length(maker_at(plan, x, 0, 0, 0), length, i % 8 == 6);
        if (x < BRIDGE_X + 3 || fabsf(x + length / 2 - JETTY_X) < length) continue;
        stand_thing(plan, x, 0.5f, 0, i % 3 ? "bollard" : "lamp-post", i % 3 ? make_bollard : make_lamp_post);
        if (i % 5 == 3)
            make_post(maker_at(plan, x + 1.6f, QUAY_TOP + 0.03f, 0.2f, 0.5f), ACTION_FISH, ROLE_SAILOR,
                      (range_t){5, 20});
        if (i % 4 == 1) {
            make_gathering(maker_at(plan, x + 0.8f, 0, 3.4f, 0), WORKING_HOURS);
            stand_thing(plan, x + 4, 3, maker_any(plan, -0.06f, 0.06f), i % 8 == 1 ? "nets" : "cart",
                        i % 8 == 1 ? make_net_rack : make_cart);
            continue;
        }
        if (i % 7 == 0)
            stand_thing(plan, x + 0.9f, 1.9f, maker_any(plan, -0.08f, 0.08f), "crane", make_crane);
        for (int j = 2 + rng_below(plan->rng, 8); j-- > 0;) {
            const int kind = rng_below(plan->rng, COUNT(CARGO));
            const v3_t at = v3_jitter(
                v3(x + 2.2f + 1.05f * (float)(j >> 1), 0, 1.7f + 1.05f * (float)(j & 1)), 0.14f, plan->rng);
            stand_thing(plan, at.x, at.z, 4 * at.y, CARGO[kind].name, CARGO[kind].make);
        }
    }
    make_thing(maker_at(plan, JETTY_X, QUAY_TOP, 0, 0), "jetty", make_jetty);
}

/* A bridge is measured from the quay's edge along x. */
typedef struct {
    float length, far_end; /* the second is a height */
} crossing_t;

static float deck_at(crossing_t crossing, float x) {
    const float share = x / crossing.length;
    return mixf(QUAY_TOP, crossing.far_end, share) + minf(0.25f * crossing.length, 11) * share * (1 - share);
}

/* A box whose top slopes with the deck, and whose foot with the arch. */
static void make_slice(maker_t maker, float x, float to_x, float foot, float top, float to_top, float back,
                       float front) {
    maker = maker_at(&maker, x, top, 0, 0);
    maker.frame.x.y = (to_top - top) / (to_x - x);
    make_box(&maker, 0, to_x - x, foot - top, 0, back, front);
}

static void make_arch(maker_t maker, crossing_t crossing, float from, float to) {
    const float pier = 0.8f, half = (to - from) / 2 - pier, middle = (from + to) / 2, spring = 0.3f;
    const float rise =
        maxf(minf(minf(deck_at(crossing, middle - half / 2), deck_at(crossing, middle + half / 2)) - 0.55f -
                      spring,
                  half),
             0.05f);
    for (int i = -1; i <= VOUSSOIRS; i++) {
        const float angle = PI * (float)i / VOUSSOIRS, next = PI * (float)(i + 1) / VOUSSOIRS;
        const bool is_pier = i < 0 || i == VOUSSOIRS;
        const float x = i < 0 ? from : middle - half * cosine(angle),
                    to_x = i == VOUSSOIRS ? to : middle - half * cosine(next);
        const float y = spring + rise * sine(angle), to_y = spring + rise * sine(next),
                    top = deck_at(crossing, x), to_top = deck_at(crossing, to_x);
        maker.finish = FINISH(RUBBLE, 0x887c68);
        maker.solid = true;
        make_slice(maker, x, to_x, is_pier ? QUAY_FOOT : minf(maxf(y, to_y) + 0.1f, top - 0.1f), top - 0.02f,
                   to_top - 0.02f, -BRIDGE_HALF_WIDTH, BRIDGE_HALF_WIDTH);
        for (float z = -BRIDGE_HALF_WIDTH; z < BRIDGE_HALF_WIDTH; z += 2 * BRIDGE_HALF_WIDTH - 0.36f)
            make_slice(maker, x, to_x, top - 0.02f, top + 0.85f, to_top + 0.85f, z, z + 0.36f);
        maker.solid = false;
        maker.finish = COBBLES;
        make_slice(maker, x, to_x, top - 0.1f, top, to_top, 0.3f - BRIDGE_HALF_WIDTH,
                   BRIDGE_HALF_WIDTH - 0.3f);
        maker.finish = FINISH(STONE, 0x8e8470);
        for (float z = -BRIDGE_HALF_WIDTH; z < BRIDGE_HALF_WIDTH; z += 2 * BRIDGE_HALF_WIDTH - 0.36f)
            make_slice(maker, x, to_x, top + 0.85f, top + 0.97f, to_top + 0.97f, z - 0.04f, z + 0.4f);
        if (is_pier) continue;
        prop_piece_t *stone = make_beam(&maker, x, y + 0.1f, 0, to_x, to_y + 0.1f, 0, 0.26f);
        stone->axes[2] = v3_scale(maker.frame.z, BRIDGE_HALF_WIDTH + 0.04f);
    }
    maker = maker_at(&maker, to, 0, 0, 0.25f);
    maker.finish = QUAY_STONE;
    if (to < crossing.length - 1)
        taper(make_box(&maker, -BRIDGE_HALF_WIDTH - 1, BRIDGE_HALF_WIDTH + 1, QUAY_FOOT,
                       deck_at(crossing, to) - 0.6f, -pier, pier),
              0.7f, 0.8f);
}

/* It ends short of the path, or where the bank is high enough for one. */
static crossing_t survey_crossing(const maker_t *maker, float past_channel) {
    crossing_t best = {0};
    float nearest = 1e9f;
    for (float x = past_channel; x < past_channel + LONGEST_SEARCH; x += 0.5f) {
        const v3_t at = basis_point(&maker->frame, x, 0, 0);
        const ground_t ground = terrain_ground(&maker->solids->terrain, at.x, at.z);
        const float astray = fabsf(ground.from_path) + (ground.wetness > UNDER_WATER ? 100 : 0);
        if (astray < nearest) nearest = astray, best = (crossing_t){x, ground.height + 0.05f};
        if (astray < 5.5f) break;
    }
    return best;
}

void make_town_bridge(const maker_t *plan, const town_site_t *site) {
    const maker_t maker = maker_at(plan, BRIDGE_X, 0, 0, 0.25f);
    const crossing_t crossing = survey_crossing(&maker, 6 - town_channel(site, BRIDGE_X));
    const int arches = (int)(crossing.length / ARCH_SPAN + 0.5f);
    prop_begin(&maker, "bridge");
    for (int i = 0; i < arches; i++) {
        const float to = crossing.length * (float)(i + 1) / (float)arches;
        make_arch(maker, crossing, crossing.length * (float)i / (float)arches, to);
        make_lamp_post(maker_at(&maker, to - 0.3f, deck_at(crossing, to),
                                (i & 1 ? 1 : -1) * (BRIDGE_HALF_WIDTH - 0.18f), 0));
    }
    prop_end(&maker);
}
