#include "land/water.h"

float water_surface(water_t water) {
    return water.level - clampf(2 * (water.outside - WATER_MARGIN), 0, 2);
}

v3_t spout_landing(const spout_t *spout, const fall_t *fall) {
    float seconds = sqrtf(2 * spout->lip.y / GRAVITY);
    return v3_step(v3_add(fall->foot, v3_flat(spout->lip)), fall->axis, -spout->speed * seconds);
}
