#include "sim/boats/chart.h"

#define SHOAL_DEPTH 0.6f
#define ROOM_FOR_DEPTH 6.0f /* metres for each of depth, as on a steep bank */
/* In less than this, a bank that is steeper still may be near, and is felt for so many metres off. */
#define STEEP_BANK_DEPTH 2.5f
#define BANK_REACH 1.6f
#define ANCHORAGE_DEPTH 1.4f
#define ISLAND_REACH 1900.0f /* from its middle */
#define CHART_REACH 7000.0f  /* from the land's 0, within which the origin stays at home */
/* Metres to a landing: with a step, and by wading from a boat that lies in the shallows. */
#define STEP_ASHORE 10.0f
#define WADE_ASHORE 220.0f

enum { BEARINGS = 24, ROCKS_MAX = 24 };

float chart_depth(const world_t *world, v3_t at) {
    return -world_landform(world, world_spot(world, at), 0).ground.height;
}

float chart_room(const world_t *world, v3_t at) {
    const harbour_t *harbour = &world->scenery.props->harbour;
    const float depth = chart_depth(world, at);
    float room = minf(minf(ROOM_FOR_DEPTH * (depth - SHOAL_DEPTH), AMPLE_ROOM),
                      CHART_REACH - maxf(fabsf(at.x), fabsf(at.z)));
    if (depth > AMPLE_ROOM || room < 0) return room;
    for (int i = 0; i < 4 && depth < STEEP_BANK_DEPTH; i++) {
        const v3_t beside = v3_step(at, v3_heading(TAU * (float)i / 4, 0), BANK_REACH);
        room = minf(room, ROOM_FOR_DEPTH * (chart_depth(world, beside) - 0.6f * SHOAL_DEPTH));
    }
    for (int i = 0; i < harbour->keep_out_count; i++)
        room = minf(room, keep_out_distance(harbour->keep_outs[i], at));
    solid_t rocks[ROCKS_MAX];
    const int count = world_solids(world, at, 4, rocks, ROCKS_MAX);
    for (const solid_t *rock = rocks; rock < rocks + count; rock++) {
        if (rock->top > -SHOAL_DEPTH)
            room = minf(room, level_distance(at, v3(rock->x, 0, rock->z)) - rock->radius);
    }
    return room;
}

static v3_t island_middle(const world_t *world) {
    return world_point(world, world->country->island, 0);
}

bool chart_is_island_shore(const world_t *world, v3_t at) {
    return level_distance(at, island_middle(world)) < ISLAND_REACH && at.y < 4 &&
           fabsf(world_landform(world, world_spot(world, at), 0).inshore) < 22;
}

/* Tries rings round a point, the nearest first. `suits` may move what it is given. */
static bool search_round(const world_t *world, v3_t middle, float reach, v3_t *found,
                         bool (*suits)(const world_t *world, v3_t *at, v3_t outwards)) {
    for (float out = 1; out < reach; out += 0.5f + 0.06f * out) {
        for (int i = 0; i < BEARINGS; i++) {
            const v3_t outwards = v3_heading(TAU * (float)i / BEARINGS, 0);
            *found = v3_step(v3_flat(middle), outwards, out);
            if (suits(world, found, outwards)) return true;
        }
    }
    return false;
}

static bool is_anchorage(const world_t *world, v3_t *at, v3_t outwards) {
    return chart_depth(world, *at) > ANCHORAGE_DEPTH &&
           chart_depth(world, v3_step(*at, outwards, 20)) > ANCHORAGE_DEPTH &&
           chart_room(world, *at) > 4.5f && chart_room(world, v3_step(*at, outwards, -4)) > 2;
}

bool chart_anchorage(const world_t *world, v3_t shore, v3_t *found) {
    return search_round(world, shore, 200, found, is_anchorage);
}

v3_t chart_island_shore(const world_t *world, v3_t facing) {
    const v3_t middle = island_middle(world), way = v3_unit(v3_flat(v3_sub(facing, middle)));
    float out = ISLAND_REACH;
    while (out > 0 && chart_depth(world, v3_step(middle, way, out)) > 0) out -= 4;
    return v3_step(middle, way, out);
}

static float top_at(const world_t *world, v3_t at) {
    const float highest = 3.5f;
    return maxf(-chart_depth(world, at), world_stone_top(world, v3(at.x, highest, at.z)));
}

/* It is dry, and level for a step further on, so that it is not the very edge. */
static bool is_landing(const world_t *world, v3_t *at, v3_t outwards) {
    const float edge = top_at(world, *at);
    if (edge < 0.3f || edge > 3.5f) return false;
    *at = v3_step(*at, outwards, 0.7f);
    at->y = top_at(world, *at);
    return fabsf(at->y - edge) < 0.3f && fabsf(top_at(world, v3_step(*at, outwards, 0.5f)) - at->y) < 0.3f;
}

bool chart_landing(const world_t *world, v3_t from, v3_t *found) {
    const bool wades = chart_depth(world, from) < ANCHORAGE_DEPTH + 0.6f;
    return search_round(world, from, wades ? WADE_ASHORE : STEP_ASHORE, found, is_landing);
}
