#include "land/water.h"

#include "core/noise.h"

float course_level(const path_t *course, float along, v3_t place) {
    const float whole = floorf(along);
    const float low = path_point(course, whole).y, high = path_point(course, whole + 1).y;
    if (high - low < 0.02f) return mixf(low, high, along - whole);
    const float edge = 0.5f + 0.3f * noise_perlin(84, place.x / 0.8f, place.z / 0.8f);
    return mixf(low, high, smoothstep(edge - 0.2f, edge + 0.2f, along - whole));
}

float water_surface(water_t water) {
    return water.level - clampf(2 * (water.outside - WATER_MARGIN), 0, 2);
}

float spout_throw(const spout_t *spout, float drop) {
    return spout->speed * sqrtf(2 * drop / GRAVITY);
}

/* Water leaves a ledge as it left the lip. */
v3_t spout_landing(const spout_t *spout, const fall_t *fall) {
    const float thrown = spout_throw(spout, spout->drop) + spout_throw(spout, spout->lip.y - spout->drop);
    return v3_step(v3_add(fall->foot, v3_flat(spout->lip)), fall->axis, -thrown);
}
