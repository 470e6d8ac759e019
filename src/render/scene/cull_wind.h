/* Bends plants with the wind and with the walker's push, four at a time. */
#pragma once

#include "packet/weather.h"
#include "render/scene/cull.h"

#define FALL_WIND_REACH 22.0f /* metres within which a fall makes a wind of its own */
#define STILL_BEYOND 70.0f    /* metres past which wind moves nothing by a pixel */

/* One gust serves a whole plot, so a guest has its host's. */
static inline float gust_at(const cull_t *cull, v3_t at) {
    const motion_t *motion = cull->motion;
    float calm = smoothstep(STILL_BEYOND, 0.7f * STILL_BEYOND, v3_distance(at, cull->eye));
    if (!motion || calm == 0) return 0;
    const scenery_t *scenery = &cull->world->scenery;
    float by_fall = 0;
    for (const fall_t *fall = scenery->falls; fall < scenery->falls + scenery->fall_count; fall++)
        by_fall = maxf(by_fall,
                       smoothstep(FALL_WIND_REACH, 0.4f * FALL_WIND_REACH, level_distance(at, fall->foot)));
    return calm * mixf(gust_in_wind(wind_gust(motion->time, at.x, at.z), motion->wind), 1, 0.9f * by_fall);
}

static inline lane_bits_t pack_bends(lanes_t x, lanes_t z) {
    const lanes_t most = lanes_all(BEND_RANGE);
    lane_bits_t low = (lane_bits_t)lanes_round(lanes_min(lanes_max(x, -most), most) * (32767 / BEND_RANGE));
    return (low & 0xffff) |
           (lane_bits_t)lanes_round(lanes_min(lanes_max(z, -most), most) * (32767 / BEND_RANGE)) << 16;
}

/* The whole plant leans with the gust and nods at its own pace, the slower the taller it is. Writes its bend
 * now, and in the last frame. Returns the gust that shakes its branches. */
static inline lanes_t blow(const motion_t *motion, const four_t *four, lanes_t out[2]) {
    lanes_t gust = four->gust;
    lanes_t nods =
        lanes_whole((lane_bits_t)lanes_round(0.9f * NOD_PERIOD / lanes_root(four->extent + 0.5f) - 0.5f));
    lanes_t turns = nods * (motion->nod_time / NOD_PERIOD) + lanes_whole(four->bytes >> 16 & 255) * (1 / TAU);
    lanes_t since = lanes_min(nods * (TAU / NOD_PERIOD * motion->since), lanes_all(0.5f));
    lanes_t reach = lanes_min(0.05f * four->extent, 0.12f + 0.008f * four->extent) * four->gust;
    const lanes_t s = lanes_cosine(turns - 0.25f), c = lanes_cosine(turns);
    const bool near = lanes_any(four->distance < BRUSH_REACH);
    for (int before = 0; before < 2; before++) {
        lanes_t along = reach * (0.7f + 0.45f * (before ? s - c * since : s));
        lanes_t across = reach * 0.3f * (before ? c + s * since : c);
        lanes_t x = along * WIND_DIRECTION.x - across * WIND_DIRECTION.z;
        lanes_t z = along * WIND_DIRECTION.z + across * WIND_DIRECTION.x;
        const bends_t *bends = before ? motion->bends_before : motion->bends;
        for (const bent_plant_t *bent = bends->plants; near && bent < bends->plants + bends->count; bent++) {
            lane_ints_t same =
                (four->place[0] == bent->root.x) & (four->place[2] == bent->root.z) & (four->gust > 0);
            if (!lanes_any(same)) continue;
            const float free = 1 - bent->held;
            x = lanes_choose(same, x * free + bent->bend.x, x);
            z = lanes_choose(same, z * free + bent->bend.z, z);
            if (!before) gust = lanes_choose(same, gust * free + bent->gust * bent->held, gust);
        }
        out[before] = (lanes_t)pack_bends(x, z);
    }
    return gust;
}
