#include "map/waterways.h"

#include "land/country/rivers.h"

enum { LONGEST_RIVER = 200 /* stretches */ };

int waterways_near(const world_t *world, spot_t unbent, waterway_t out[STRETCH_MAX]) {
    const drainage_block_t *block = drainage_block(&world->country->drainage, unbent);
    for (int i = 0; i < block->count; i++) {
        const stretch_t *stretch = &block->stretches[i];
        out[i] = (waterway_t){spot_step(block->corner, stretch->from.x, stretch->from.z), *stretch};
    }
    return block->count;
}

static spot_t unbent_spot(const waterway_t *way, float along) {
    return spot_step(way->top, along * way->stretch.direction.x, along * way->stretch.direction.z);
}

spot_t waterway_spot(const world_t *world, const waterway_t *way, float along) {
    return rivers_bend(world->country->seed, unbent_spot(way, along));
}

uint32_t waterway_river_key(const world_t *world, waterway_t way) {
    for (int hop = 0; hop < LONGEST_RIVER; hop++) {
        waterway_t near[STRETCH_MAX];
        const waterway_t *widest = NULL, *end = near + waterways_near(world, way.top, near);
        for (const waterway_t *other = near; other < end; other++) {
            const float length = other->stretch.length;
            if (length == 0 || v3_length(spot_offset(unbent_spot(other, length), way.top)) > 1) continue;
            if (!widest || other->stretch.half_widths[1] > widest->stretch.half_widths[1]) widest = other;
        }
        if (!widest) break;
        way = *widest;
    }
    return way.stretch.key;
}
