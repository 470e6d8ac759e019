#include "sim/camera/boom.h"

v3_t boom_direction(float heading, float pitch) {
    /* A little over the right shoulder and below the eyes, so that the whole walker and the way ahead show.
     */
    return v3_scale(v3_unit(v3_heading(heading - 0.13f, minf(pitch + 0.13f, 1.2f))), -1);
}

float boom_room(const world_t *world, v3_t eye, v3_t direction, float length, float margin) {
    const bool under = eye.y < world_floor(world, eye); /* water */
    solid_t solids[NEAR_SOLID_MAX];
    int count = world_near_solids(world, v3_step(eye, direction, length / 2), length / 2 + 1, solids);
    /* Marches by the distance to the nearest thing. The margin opens out, as the walker may be against a
     * wall. */
    for (float along = 0; along < length;) {
        v3_t at = v3_step(eye, direction, along);
        float over = at.y - (under ? world_ground(world, at.x, at.z).height : world_floor(world, at));
        float clear = minf(0.7f * over, world_stone_distance(world, at, 0.6f));
        for (const solid_t *solid = solids; solid < solids + count; solid++) {
            /* A solid is measured only to the height of the chest, and a trunk goes on up. */
            float top = solid->top > at.y - over + 1 ? 1e9f : solid->top;
            float out = level_distance(at, v3(solid->x, 0, solid->z)) - solid->radius;
            clear = minf(clear, maxf(out, at.y - top));
        }
        clear -= minf(margin, 0.12f + 0.2f * along);
        if (clear < 0.01f) return along;
        along += clear;
    }
    return length;
}
