#include "creatures/mesh/fan.h"

#include "core/rng.h"

/* Shares of the length, and of the radius there. A digit has a knuckle and a pad. */
static const float FEATHER[FAN_RINGS][2] = {{0, 0.5f},      {0.3f, 1},     {0.62f, 0.95f},
                                            {0.86f, 0.76f}, {0.96f, 0.5f}, {1, 0.1f}},
                   DIGIT[FAN_RINGS][2] = {{0, 1.2f},     {0.3f, 0.9f}, {0.5f, 1},
                                          {0.72f, 0.8f}, {0.9f, 1},    {1, 0.2f}};

loft_t fan_copy(const loft_t *fan, int copy, ring_t rings[FAN_RINGS]) {
    const float place = (float)(copy * (fan->ring_count - 1)) / (float)maxi(fan->copies - 1, 1);
    const fan_ray_t *from = &fan->rays[(int)place],
                    *to = &fan->rays[mini((int)place + 1, fan->ring_count - 1)];
    const float share = place - (float)(int)place;
    const bool feather = fan->cover == COVER_VANE;
    /* No two feathers are worn alike. */
    const float length = 1 - (feather ? 0.05f * hash_unit(hash_key(fan->copies, (uint32_t)copy)) : 0);
    for (int i = 0; i < FAN_RINGS; i++) {
        const float *profile = feather ? FEATHER[i] : DIGIT[i], t = profile[0];
        const int16_t radius = (int16_t)(profile[1] * mixf(from->radius, to->radius, share) + 0.6f);
        rings[i] = (ring_t){
            .side = radius,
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
