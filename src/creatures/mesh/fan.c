#include "creatures/mesh/fan.h"

#include "core/rng.h"

/* Shares of the length, and of the radius there. */
typedef float profile_t[FAN_RINGS][2];
static const profile_t FEATHER = {{0, 0.5f},      {0.3f, 1},     {0.62f, 0.95f},
                                  {0.86f, 0.76f}, {0.96f, 0.5f}, {1, 0.1f}};
static const profile_t DIGIT = {{0, 1.2f}, {0.3f, 0.9f}, {0.5f, 1}, {0.72f, 0.8f}, {0.9f, 1}, {1, 0.2f}};
static const profile_t PADDED = {{0, 1.1f},     {0.3f, 0.8f},  {0.58f, 0.7f},
                                 {0.76f, 1.5f}, {0.92f, 1.4f}, {1, 0.2f}};

loft_t fan_copy(const loft_t *fan, int copy, ring_t rings[FAN_RINGS]) {
    const float askew = fan->cover == COVER_VANE && copy > 0 && copy < fan->copies - 1
                            ? 0.5f * hash_unit(hash_key((uint32_t)copy, 7)) - 0.25f
                            : 0;
    const float place =
        ((float)copy + askew) * (float)(fan->ring_count - 1) / (float)maxi(fan->copies - 1, 1);
    const fan_ray_t *from = &fan->rays[(int)place],
                    *to = &fan->rays[mini((int)place + 1, fan->ring_count - 1)];
    const float share = place - (float)(int)place;
    const bool feather = fan->cover == COVER_VANE;
    /* No two feathers are worn alike, or lie quite evenly. */
    const float wear = feather && fan->copies > 1 ? hash_unit(hash_key(fan->copies, (uint32_t)copy)) : 0;
    const float length = 1 - 0.1f * wear * wear;
    const bool padded = fan->flags & PART_PADDED;
    for (int i = 0; i < FAN_RINGS; i++) {
        const float *profile = feather ? FEATHER[i] : padded ? PADDED[i] : DIGIT[i], t = profile[0];
        const int16_t radius = (int16_t)(profile[1] * mixf(from->radius, to->radius, share) + 0.6f);
        rings[i] = (ring_t){
            .side = padded ? (int16_t)mini(radius, 3) : radius,
            .front = radius,
            .back = radius,
            .bones = {(uint8_t)(share < 0.7f ? from : to)->bone, (uint8_t)(share < 0.3f ? from : to)->bone}};
        for (int k = 0; k < 3; k++)
            rings[i].centre[k] =
                (int16_t)floori(mixf(mixf(from->root[k], to->root[k], share),
                                     mixf(from->tip[k], to->tip[k], share), t * length) +
                                4 * t * (1 - t) * mixf(from->bow[k], to->bow[k], share) + 0.5f);
    }
    loft_t part = *fan;
    part.rings = rings;
    part.ring_count = FAN_RINGS;
    part.roll = (int8_t)mixf(from->roll, to->roll, share);
    return part;
}
