/* One tower or three on a podium, in a walled yard. */
#include "places/relics/kinds.h"

#define YARD 5.5f    /* metres between the podium and the wall */
#define WALL 0.7f    /* its thickness */
#define GATEWAY 3.6f /* its width */
#define STAIRS_WIDTH 2.4f
#define SETBACK 1.0f
#define WING 6.6f /* from the middle tower to one beside it */

static const band_t YARD_WALL[] = {
    {0.9f, 0.1f}, {0.8f, 0, .courses = 2}, {0.2f, 0.1f, MOTIF_BEADS}, {0.3f, 0.04f, MOTIF_RIBS, 0.2f}, {0}};

static void size(relic_t *relic, rng_t *rng) {
    relic->count = rng_below(rng, 3) ? 3 : 1;
    relic->half_depth = YARD + rng_between(rng, 5.8f, 6.8f);
    relic->half_width = relic->count == 1 ? relic->half_depth : YARD + WING + rng_between(rng, 3.9f, 4.6f);
}

static range_t approach(const relic_t *relic) {
    return (range_t){relic->half_depth - YARD + 2.2f, relic->half_depth + APRON - 2};
}

static earthwork_t earthwork(const relic_t *relic, float x, float z) {
    const float beyond = plan_beyond(relic_extent(relic), x, z);
    const range_t way = {0, approach(relic).max};
    return (earthwork_t){.from_stone = minf(minf(beyond + YARD, fabsf(beyond + WALL / 2) - WALL / 2),
                                            works_from_approach(way, x, z)),
                         .from_pond = NO_POND};
}

static void build_wall(works_t *works, plan_t yard) {
    mason_t *mason = &works->mason;
    mason_open(mason, plan_beside(yard, FACE_FRONT, GATEWAY, -WALL - 0.3f, 0.3f), -9, 9);
    mason_ring(mason, yard, WALL, 0, -FOOTING, YARD_WALL);
    mason->opening_count = 0;
    for (int i = 0; i < 8; i++) {
        const face_t face = (face_t)(i / 2);
        const v3_t middle = plan_middle(plan_beside(yard, face, 1, -WALL, 0), 0.1f);
        const float half = face & 1 ? yard.z1 : yard.x1;
        const float aside = half * rng_between(&works->design, 0.3f, 0.9f) * (i & 1 ? 1.0f : -1.0f);
        works_weaken(
            works, 0.8f,
            (weak_spot_t){v3_step(middle, v3_cross(V3_UP, face_outward(face)), aside), SHALLOW, 1.9f});
    }
}

static void build(works_t *works, const relic_t *relic) {
    const plan_t yard = relic_extent(relic), lower = plan_grown(yard, -YARD),
                 upper = plan_grown(lower, -SETBACK);
    const float floor = works_podium(works, upper, 0, works_podium(works, lower, 0, 0));
    works_stairs(works, upper, FACE_FRONT, STAIRS_WIDTH, 0, floor);
    const float half = rng_between(&works->design, 2.3f, 2.9f), z = upper.z0 + half + 1;
    works_tower(works, plan_around(0, z, half, half), floor, 4 + rng_below(&works->design, 2), ON(FRONT));
    for (int side = -1; side <= 1 && relic->count > 1; side += 2) {
        const plan_t wing = plan_around((float)side * WING, z, 1.8f, 1.8f);
        works_tower(works, wing, floor, 3, ON(FRONT));
        works_weaken(works, 0.35f, (weak_spot_t){v3(wing.x1, floor + 1.2f, wing.z1), STEEP, 4});
    }
    for (int i = 0; i < 4; i++)
        works_post(works, i & 1 ? upper.x1 - 0.45f : upper.x0 + 0.45f,
                   i & 2 ? upper.z1 - 0.45f : upper.z0 + 0.45f, floor);
    build_wall(works, yard);
    works_approach(works, approach(relic));
    works->floor = floor;
    works->way = (range_t){z, approach(relic).max};
}

const relic_plan_t SHRINE_PLAN = {"shrine", size, earthwork, build};
