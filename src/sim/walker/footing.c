#include "sim/walker/footing.h"

#include "sim/walker/walker.h"

#define SHALLOWS 0.4f /* metres of water in which someone may be set down */
#define STANCE 0.5f   /* metres to each side, over which the slope is judged */
#define RING_GROWTH 1.3f

enum { BEARINGS = 16 };

static bool has_footing(const world_t *world, spot_t spot, float deepest) {
    if (fabs(spot.x) > LAND_REACH || fabs(spot.z) > LAND_REACH) return false;
    const sounding_t middle = world_sounding(world, spot);
    if (middle.depth > deepest) return false;
    float rises[2] = {0};
    for (int i = 0; i < 4; i++) {
        const float aside = i < 2 ? STANCE : -STANCE;
        const spot_t by = spot_step(spot, i & 1 ? aside : 0, i & 1 ? 0 : aside);
        rises[i & 1] =
            maxf(rises[i & 1], fabsf(world_sounding(world, by).ground.height - middle.ground.height));
    }
    return sqrtf(square(rises[0]) + square(rises[1])) <= STEEPEST_SLOPE * STANCE;
}

bool footing_at(const world_t *world, spot_t spot) {
    return has_footing(world, spot, SHALLOWS);
}

/* Far rings are far apart, so the shore may be well short of the one that has found land. */
static spot_t draw_in(const world_t *world, spot_t from, v3_t way, range_t metres) {
    while (metres.max - metres.min > 2) {
        const float middle = mixf(metres.min, metres.max, 0.5f);
        *(has_footing(world, spot_step(from, way.x * middle, way.z * middle), 0) ? &metres.max
                                                                                 : &metres.min) = middle;
    }
    return spot_step(from, way.x * metres.max, way.z * metres.max);
}

spot_t footing_near(const world_t *world, spot_t spot) {
    if (footing_at(world, spot)) return spot;
    range_t ring = {0, 1};
    for (int turn = 0; ring.min < LAND_REACH; turn++, ring = (range_t){ring.max, RING_GROWTH * ring.max}) {
        for (int i = 0; i < BEARINGS; i++) {
            const v3_t way = v3_heading(TAU * ((float)i + 0.5f * (float)(turn & 1)) / BEARINGS, 0);
            if (has_footing(world, spot_step(spot, way.x * ring.max, way.z * ring.max), 0))
                return draw_in(world, spot, way, ring);
        }
    }
    return (spot_t){WORLD_WIDTH / 2, WORLD_DEPTH / 2};
}
