/* Tiers of stone round a mound of earth, with a tower on top. */
#include "places/relics/kinds.h"

#define TIER_RISE 1.7f /* of TIER */
#define SETBACK 1.55f
#define BOND 0.3f   /* metres by which a tier reaches under the next */
#define COVER 0.45f /* of stone over the mound, at the least */
#define STAIRS_WIDTH 2.8f
#define STAIRS_ROOM 1.0f /* metres either side, for the cheeks */

static const band_t TIER[] = {{0.28f, 0.14f, MOTIF_LOTUS, 0.1f}, {0.42f},
                              {0.55f, -0.03f, MOTIF_SAGES},      {0.24f, 0.06f, MOTIF_LOTUS, -0.1f},
                              {0.21f, 0.13f, MOTIF_DIAMONDS},    {0}};

static float height_of(const relic_t *relic) {
    return TIER_RISE * (float)relic->count;
}

static float inset_of_summit(const relic_t *relic) {
    return SETBACK * (float)(relic->count - 1);
}

/* Metres by which the stairs stand out of its foot. */
static float stairs_reach(const relic_t *relic) {
    return works_stairs_run(height_of(relic)) - inset_of_summit(relic) + TREAD;
}

static void size(relic_t *relic, rng_t *rng) {
    relic->count = 4 + rng_below(rng, 3);
    relic->half_width = inset_of_summit(relic) + rng_between(rng, 5.0f, 6.0f);
    /* It is square, and the rest of its depth is for the stairs. */
    relic->half_depth = relic->half_width + stairs_reach(relic);
}

static range_t approach(const relic_t *relic) {
    return (range_t){relic->half_depth, relic->half_depth + APRON - 1};
}

static earthwork_t earthwork(const relic_t *relic, float x, float z) {
    const float beyond = maxf(fabsf(x), fabsf(z)) - relic->half_width;
    const float from_stairs =
        plan_beyond(plan_around(0, 0, STAIRS_WIDTH / 2 + STAIRS_ROOM, relic->half_depth), x, z);
    return (earthwork_t){.height = clampf(-beyond * TIER_RISE / SETBACK - COVER, 0, height_of(relic) - COVER),
                         .from_stone =
                             minf(minf(beyond, from_stairs), works_from_approach(approach(relic), x, z)),
                         .from_pond = NO_POND};
}

/* Stretches of the facing have slid, clear of the stairs. */
static void weaken_tiers(works_t *works, const relic_t *relic) {
    for (int i = 0; i < 10; i++) {
        const v3_t out = face_outward((face_t)(i % 4));
        const int tier = rng_below(&works->design, relic->count - 1);
        const float half = relic->half_width - SETBACK * (float)tier;
        const float aside = rng_between(&works->design, 4.5f, half) * (i & 4 ? 1.0f : -1.0f);
        const v3_t foot = v3_step(v3(0, TIER_RISE * (float)tier + 0.3f, 0), out, half - 0.6f);
        works_weaken(works, 0.85f, (weak_spot_t){v3_step(foot, v3_cross(V3_UP, out), aside), SHALLOW, 2.2f});
    }
}

static void build(works_t *works, const relic_t *relic) {
    mason_t *mason = &works->mason;
    const plan_t foot = plan_around(0, 0, relic->half_width, relic->half_width);
    const plan_t summit = plan_grown(foot, -inset_of_summit(relic));
    mason->flags = BLOCK_BEDDED;
    float y = mason_ring(mason, foot, SETBACK + BOND, 0, -FOOTING, (band_t[]){{FOOTING, 0.2f}, {0}});
    for (int tier = 0; tier < relic->count; tier++) {
        const plan_t plan = plan_grown(foot, -SETBACK * (float)tier);
        mason->flags = tier == relic->count - 1 ? BLOCK_BEDDED : 0;
        y = mason_ring(mason, plan, SETBACK + BOND, 0, y, TIER);
        for (int i = 0; i < 4; i++)
            works_post(works, (plan.x1 - 0.5f) * (i & 1 ? 1.0f : -1.0f),
                       (plan.z1 - 0.5f) * (i & 2 ? 1.0f : -1.0f), y);
    }
    mason->flags = 0;
    mason_pave(mason, plan_grown(summit, -SETBACK - BOND), y);
    for (face_t face = FACE_FRONT; face <= FACE_BACK; face += 2)
        works_stairs(works, summit, face, STAIRS_WIDTH, 0, y);
    const float half = summit.x1 - rng_between(&works->design, 2.0f, 2.5f);
    const unsigned doors =
        works_chance(works, 0.5f) ? ON(FRONT) : ON(FRONT) | ON(BACK) | ON(LEFT) | ON(RIGHT);
    works_tower(works, plan_around(0, 0, half, half), y, 3 + rng_below(&works->design, 2), doors);
    weaken_tiers(works, relic);
    works_approach(works, approach(relic));
    works->floor = y;
    works->way = (range_t){-relic->half_depth, approach(relic).max};
}

const relic_plan_t PYRAMID_PLAN = {"pyramid", size, earthwork, build};
