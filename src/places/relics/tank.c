/* Flights of steps down to a pond on all four sides, with a tower on an island and a gallery behind. */
#include "places/relics/kinds.h"

#define RIM 1.6f     /* metres of paving round the top step */
#define MARGIN 5.5f  /* from the top step to the edge of the stonework */
#define LANDING 1.0f /* by which the last step of a flight is deeper */
#define BEDDING 0.6f /* metres from the treads down to the earth */
#define PAVING 0.2f  /* the height of the floors round it */
#define WADING 0.55f /* the depth of the water */
#define ISLAND 3.3f  /* its half width */
#define GALLERY_DEPTH 3.2f
#define TURRET 1.5f /* the half width of those at the front corners */

enum { FLIGHT = 4 }; /* steps */

#define FLIGHT_RUN (FLIGHT * TREAD + LANDING)
#define FLIGHT_RISE (FLIGHT * RISER)

static void size(relic_t *relic, rng_t *rng) {
    relic->count = 3 + rng_below(rng, 2);
    relic->half_depth = MARGIN + FLIGHT_RUN * (float)relic->count + ISLAND + rng_between(rng, 1.5f, 2.5f);
    relic->half_width = relic->half_depth + rng_between(rng, 0, 3);
}

static plan_t brim_of(const relic_t *relic) {
    return plan_grown(relic_extent(relic), -MARGIN);
}

static float bed_of(const relic_t *relic) {
    return -FLIGHT_RISE * (float)relic->count - RISER;
}

static plan_t gallery_of(const relic_t *relic) {
    const plan_t brim = brim_of(relic);
    return plan_beside(brim, FACE_BACK, 1.4f * brim.x1, RIM + 0.4f, RIM + 0.4f + GALLERY_DEPTH);
}

static plan_t turret_of(const relic_t *relic, float side) {
    const plan_t brim = brim_of(relic);
    return plan_around(copysignf(brim.x1 - TURRET, side), brim.z1 + RIM + TURRET + 1, TURRET, TURRET);
}

static range_t approach(const relic_t *relic) {
    return (range_t){brim_of(relic).z1 + RIM, relic->half_depth + APRON - 4};
}

static earthwork_t earthwork(const relic_t *relic, float x, float z) {
    const float beyond = plan_beyond(brim_of(relic), x, z), bed = bed_of(relic);
    const float slope = FLIGHT_RISE / FLIGHT_RUN, height = clampf(slope * beyond - BEDDING, bed, 0);
    return (earthwork_t){.height = height,
                         .from_stone = minf(minf(beyond - RIM, plan_beyond(gallery_of(relic), x, z)),
                                            minf(plan_beyond(turret_of(relic, x), x, z) - 1,
                                                 works_from_approach(approach(relic), x, z))),
                         .from_pond = beyond - (bed + WADING + BEDDING) / slope - 1,
                         .pond_level = bed + WADING};
}

/* One course round a hollow, facing inwards. */
static void line_hollow(mason_t *mason, plan_t hollow, float depth, float top, motif_t motif) {
    const band_t bands[] = {{BEDDING + FOOTING}, {RISER, 0.04f, motif, -0.05f}, {0}};
    for (face_t side = FACE_FRONT; side <= FACE_LEFT; side++) {
        const float length = side & 1 ? hollow.z1 - hollow.z0 : hollow.x1 - hollow.x0 + 2 * depth;
        mason_wall(mason, plan_beside(hollow, side, length, 0, depth), (side + 2) % 4,
                   top - RISER - BEDDING - FOOTING, bands);
    }
}

static void build_steps(works_t *works, const relic_t *relic) {
    mason_t *mason = &works->mason;
    plan_t hollow = brim_of(relic);
    mason->flags = BLOCK_BEDDED;
    line_hollow(mason, hollow, RIM, 0.1f, MOTIF_LOTUS);
    for (int i = 1; i <= FLIGHT * relic->count; i++) {
        const bool last = i % FLIGHT == 0;
        const float depth = TREAD + (last ? LANDING : 0), top = 0.1f - RISER * (float)i;
        hollow = plan_grown(hollow, -depth);
        line_hollow(mason, hollow, depth, top, last ? MOTIF_LOTUS : MOTIF_PLAIN);
        if (!last) continue;
        mason->flags = 0;
        for (int k = 0; k < 8; k++) {
            const float x = k & 4 ? hollow.x1 + depth / 2 : ISLAND;
            works_post(works, k & 1 ? x : -x, (hollow.z1 + depth / 2) * (k & 2 ? 1.0f : -1.0f), top);
        }
        mason->flags = BLOCK_BEDDED;
    }
    mason->flags = 0;
}

static void build_gallery(works_t *works, plan_t plan) {
    const float wall = 0.7f, floor = PAVING;
    mason_t *mason = &works->mason;
    mason_pave(mason, plan_grown(plan, 0.35f), floor);
    const plan_t back = {plan.x0, plan.x1, plan.z0, plan.z0 + wall},
                 front = {plan.x0, plan.x1, plan.z1 - wall, plan.z1};
    float y = mason_wall(mason, back, FACE_FRONT, mason_wall(mason, back, FACE_FRONT, floor, BASE_BANDS),
                         FIGURE_BANDS);
    y = mason_wall(mason, back, FACE_BACK, y, (band_t[]){{0.4f, 0, MOTIF_SAGES}, {0}});
    mason_wall(mason, back, FACE_BACK, y, EAVES_BANDS);
    mason_vault(mason, plan, true, wall,
                works_colonnade(works, front, FACE_FRONT, (int)((plan.x1 - plan.x0) / 1.5f), floor));
    for (int i = 0; i < 3; i++) {
        const float x = plan.x1 * rng_signed(&works->design);
        const float height = rng_between(&works->design, 1.5f, 4);
        works_weaken(works, 0.8f, (weak_spot_t){v3(x, height, plan.z1), STEEP, 6});
    }
}

static void build(works_t *works, const relic_t *relic) {
    build_steps(works, relic);
    const float bed = bed_of(relic), half = rng_between(&works->design, 1.6f, 2.1f);
    const plan_t island = plan_around(0, 0, ISLAND, ISLAND);
    const float floor = works_podium(works, island, bed, bed + 0.2f);
    works_stairs(works, island, FACE_FRONT, 1.6f, bed, floor);
    works_tower(works, plan_around(0, -0.3f, half, half), floor, 3 + rng_below(&works->design, 2),
                ON(FRONT) | ON(BACK));
    build_gallery(works, gallery_of(relic));
    for (int side = -1; side <= 1; side += 2) {
        const plan_t turret = turret_of(relic, (float)side);
        mason_pave(&works->mason, plan_grown(turret, 0.9f), PAVING);
        works_tower(works, turret, PAVING, 2, ON(FRONT) | ON(BACK));
        works_weaken(works, 0.6f, (weak_spot_t){v3(turret.x1, 1.3f, turret.z1), STEEP, 9});
    }
    works_approach(works, approach(relic));
    works->way = (range_t){-ISLAND, approach(relic).max};
}

const relic_plan_t TANK_PLAN = {"tank", size, earthwork, build};
