/* A row of porches before chambers that run back into a quarried cliff. */
#include "core/noise.h"
#include "places/relics/kinds.h"

#define PITCH 8.0f /* from one tomb to the next */
#define HALF_WIDTH 2.5f
#define WALL 0.7f
/* These are in z. */
#define PORCH 1.4f
#define FACADE (-1.0f)
#define ROCK_IN_TOMB (-3.6f)
#define ROCK_BETWEEN (-0.6f)
#define CLIFF_RUN 2.6f /* from its foot to its brow */
#define CLIFF_HEIGHT 15.5f
#define TERRACE 3.2f /* in z, the front of the podium */

static const band_t ATTIC[] = {{0.4f, 0, MOTIF_SAGES}, {0}};

static void size(relic_t *relic, rng_t *rng) {
    relic->count = rng_below(rng, 3) ? 3 : 5;
    relic->half_width = PITCH * (float)relic->count / 2;
    relic->half_depth = TERRACE + 3;
}

static range_t approach(const relic_t *relic) {
    return (range_t){TERRACE + 1.8f, relic->half_depth + APRON - 2};
}

/* In z. It stands out between the tombs, and curves forward at both ends. */
static float cliff_foot(const relic_t *relic, float x) {
    const float nearest = PITCH * floorf(x / PITCH + 0.5f), beyond = maxf(fabsf(x) - relic->half_width, 0);
    const float rough = 0.9f * noise_perlin(relic->seed + 3, x / 2.3f, 0.5f);
    const float between =
        beyond > 0 ? 1 : smoothstep(HALF_WIDTH - 0.2f, HALF_WIDTH + 0.8f, fabsf(x - nearest));
    return mixf(ROCK_IN_TOMB, ROCK_BETWEEN + rough + 0.35f * minf(beyond, APRON), between);
}

static earthwork_t earthwork(const relic_t *relic, float x, float z) {
    const float into = cliff_foot(relic, x) - z;
    const float brow =
        CLIFF_HEIGHT * (1 + 0.2f * noise_perlin(relic->seed + 4, x / 7, z / 7)) *
        mixf(0.55f, 1, smoothstep(relic->half_width + APRON, relic->half_width - PITCH, fabsf(x)));
    /* It has a ledge part of the way up. */
    const float ledge = 0.6f + 0.2f * noise_perlin(relic->seed + 5, x / 5, 0.5f);
    const float climbed = ledge * smoothstep(0, 0.55f * CLIFF_RUN, into) +
                          (1 - ledge) * smoothstep(0.8f * CLIFF_RUN, 1.3f * CLIFF_RUN, into);
    const plan_t stone = {-relic->half_width + 1, relic->half_width - 1, ROCK_IN_TOMB - 1, TERRACE};
    return (earthwork_t){.height = brow * climbed,
                         .from_stone = minf(plan_beyond(stone, x, z),
                                            works_from_approach((range_t){0, approach(relic).max}, x, z)),
                         .from_pond = NO_POND,
                         .wild = smoothstep(1.5f * CLIFF_RUN, 2.5f * CLIFF_RUN, into)};
}

static float build_porch(works_t *works, plan_t room, float floor) {
    mason_t *mason = &works->mason;
    const plan_t front = {room.x0, room.x1, PORCH - WALL, PORCH};
    const float eaves = works_colonnade(works, front, FACE_FRONT, 3, floor);
    const int slabs = 6;
    const float slab = (room.x1 - room.x0) / (float)slabs;
    for (int i = 0; i < slabs; i++)
        mason_block(
            mason,
            (plan_t){room.x0 + slab * (float)i, room.x0 + slab * (float)(i + 1), FACADE - 0.1f, PORCH + 0.1f},
            FACE_FRONT, eaves, (band_t){0.26f, 0, MOTIF_SAGES});
    return mason_pediment(mason, front, FACE_FRONT, eaves + 0.26f, 2.3f);
}

static void build_tomb(works_t *works, float x, float floor, bool chief) {
    mason_t *mason = &works->mason;
    const plan_t room = {x - HALF_WIDTH, x + HALF_WIDTH, ROCK_IN_TOMB - CLIFF_RUN, FACADE};
    const bool shut = !chief && works_chance(works, 0.4f);
    if (!shut)
        mason_open(mason, plan_beside(room, FACE_FRONT, DOOR_WIDTH, -WALL - 0.1f, 0.4f), floor,
                   floor + DOOR_HEIGHT);
    float y =
        mason_ring(mason, room, WALL, 0, mason_ring(mason, room, WALL, 0, floor, BASE_BANDS), FIGURE_BANDS);
    mason->opening_count = 0;
    y = mason_ring(mason, room, WALL, 0, mason_ring(mason, room, WALL, 0, y, ATTIC), EAVES_BANDS);
    if (chief || works_chance(works, 0.4f)) build_porch(works, room, floor);
    works_door(works, room, FACE_FRONT, floor, shut);
    const plan_t upper = plan_grown(room, -0.15f);
    if (chief) {
        y = mason_ring(mason, upper, WALL, 0, mason_ring(mason, upper, WALL, 0, y, BASE_BANDS), FIGURE_BANDS);
        y = mason_ring(mason, upper, WALL, 0, y, EAVES_BANDS);
    }
    mason_vault(mason, (plan_t){upper.x0, upper.x1, upper.z0, upper.z1 - WALL}, false, WALL, y);
    mason_pediment(mason, (plan_t){room.x0, room.x1, upper.z1 - WALL, upper.z1 + 0.1f}, FACE_FRONT, y, 3.4f);
    const float side = works_chance(works, 0.5f) ? HALF_WIDTH : -HALF_WIDTH;
    const float height = rng_between(&works->design, 1.5f, 4.5f);
    works_weaken(works, chief ? 0.4f : 0.8f,
                 (weak_spot_t){v3(x + 1.1f * side, floor + height, FACADE + 0.5f), STEEP, 4});
}

static void build(works_t *works, const relic_t *relic) {
    const plan_t terrace = {-relic->half_width + 1, relic->half_width - 1, ROCK_IN_TOMB - 1, TERRACE};
    const float floor = works_podium(works, terrace, 0, 0);
    works_stairs(works, terrace, FACE_FRONT, 2.6f, 0, floor);
    for (int i = -relic->count / 2; i <= relic->count / 2; i++)
        build_tomb(works, PITCH * (float)i, floor, i == 0);
    works_approach(works, approach(relic));
    works->floor = floor;
    works->way = (range_t){ROCK_IN_TOMB, approach(relic).max};
}

const relic_plan_t TOMBS_PLAN = {"tombs", size, earthwork, build};
