/* Chooses levels of detail by distance, for four plants or four parts of one at a time. */
#pragma once

#include "render/scene/cull.h"

/* Where in the dither's range, 0 to 255, a level ends, at this share of the distance at which it gives way.
 */
static inline lane_ints_t level_end(const cull_t *cull, lanes_t along, lanes_t most) {
    lanes_t share = cull->blend ? 0.5f + (1 - along) * (1 / BLEND_WIDTH)
                                : lanes_choose(along < 0.999999f, lanes_all(1), lanes_all(0));
    return lanes_round(255 * lanes_min(lanes_max(share, lanes_all(0)), most));
}

/* The distance, as levels of detail count it. A larger copy of a model has larger errors. */
static inline lanes_t detail_distance(const cull_t *cull, lanes_t scale, lanes_t distance) {
    const lanes_t nearest = lanes_all(cull->nearest);
    return cull->uniform ? nearest : lanes_max(distance / (cull->detail * scale), nearest);
}

/* From the eye to upright cylinders. */
static inline lanes_t cylinder_distance(v3_t eye, const lanes_t centre[3], lanes_t half_width,
                                        lanes_t half_height) {
    lanes_t x = centre[0] - eye.x, z = centre[2] - eye.z;
    lanes_t out = lanes_max(lanes_root(x * x + z * z) - half_width, lanes_all(0));
    lanes_t over = lanes_max(lanes_abs(centre[1] - eye.y) - half_height, lanes_all(0));
    return lanes_root(out * out + over * over);
}
