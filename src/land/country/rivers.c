#include "land/country/rivers.h"

#include "core/noise.h"

#define RIFFLE_SPACING 75.0f
#define FALL_SPACING 380.0f
#define STEPPED_BANK 70.0f /* metres from a river over which the land still shows its steps */

/* Each is gentle enough never to fold the plane. */
static const struct {
    float metres, shift;
    range_t from_home; /* over which it sets in */
} BENDS[] = {{2500, 420, {500, 2200}}, {560, 185, {270, 800}}, {170, 44, {270, 400}}};

static v3_t bend_at(uint32_t seed, spot_t spot, uint32_t i) {
    const float from_home = v3_length(spot_offset(HOME_MIDDLE, spot));
    const float shift =
        BENDS[i].shift * smoothstep(BENDS[i].from_home.min, BENDS[i].from_home.max, from_home);
    return v3(shift * noise_at(seed + 120 + 2 * i, spot, BENDS[i].metres), 0,
              shift * noise_at(seed + 121 + 2 * i, spot, BENDS[i].metres));
}

spot_t rivers_unbend(uint32_t seed, spot_t spot) {
    for (uint32_t i = 0; i < COUNT(BENDS); i++) {
        const v3_t bend = bend_at(seed, spot, i);
        spot = spot_step(spot, bend.x, bend.z);
    }
    return spot;
}

spot_t rivers_bend(uint32_t seed, spot_t straight) {
    for (int i = COUNT(BENDS) - 1; i >= 0; i--) {
        spot_t spot = straight;
        for (int tries = 0; tries < 200; tries++) {
            const v3_t miss = v3_sub(spot_offset(spot, straight), bend_at(seed, spot, (uint32_t)i));
            if (v3_length(miss) < 1e-3f) break;
            spot = spot_step(spot, 0.7f * miss.x, 0.7f * miss.z);
        }
        straight = spot;
    }
    return straight;
}

/* Turns an even fall into pools with steps between them. `share` runs from 0 to 1 over a whole number of
 * steps, and never backward; `steepening` is multiplied by its slope. */
static float stepped(float share, float metres, float spacing, float strength, float *steepening) {
    const float turn = TAU * floorf(metres / spacing + 1);
    *steepening *= 1 - strength * cosine(turn * share);
    return share - strength * sine(turn * share) / turn;
}

/* The level so far along a stretch, and its grade. */
static float level_along(const stretch_t *stretch, float along, float outside, float *grade) {
    const float run = maxf(stretch->length - stretch->flats[0] - stretch->flats[1], 1),
                drop = stretch->levels[0] - stretch->levels[1];
    float share = saturate((along - stretch->flats[0]) / run);
    *grade = share > 0 && share < 1 ? drop / run : 0;
    if (outside < STEPPED_BANK) {
        const float near = smoothstep(STEPPED_BANK, 3, outside), steep = smoothstep(0.03f, 0.1f, drop / run);
        for (int i = 0; i < 3; i++) share = stepped(share, run, FALL_SPACING, 0.7f * steep * near, grade);
        for (int i = 0; i < 2; i++) share = stepped(share, run, RIFFLE_SPACING, 0.75f * near, grade);
    }
    return stretch->levels[0] - drop * share;
}

riverside_t rivers_at(drainage_t *drainage, spot_t spot, uplift_t uplift) {
    spot = rivers_unbend(drainage->seed, spot);
    const drainage_block_t *block = drainage_block(drainage, spot);
    const v3_t here = spot_offset(block->corner, spot);
    riverside_t side = {.outside = DRAINAGE_REACH};
    /* The weights are powers of nearness, and start with those of a river at the limit of reach. */
    float floor_weights = 1, floor_sum = uplift.level;
    /* This one is of a river where the fading starts, or the ground would shoot up into a horn beyond that.
     */
    double ridge_weights = 70;
    v3_t pull = v3(0, 0, 0), level_pull = pull; /* for the floor's slope */
    for (const stretch_t *stretch = block->stretches; stretch < block->stretches + block->count; stretch++) {
        const v3_t from_top = v3_sub(here, stretch->from);
        const float along = clampf(v3_dot(from_top, stretch->direction), 0, stretch->length);
        const v3_t away = v3_step(from_top, stretch->direction, -along);
        const float distance = v3_length(away);
        if (distance > DRAINAGE_REACH) continue;
        const float half_width =
            mixf(stretch->half_widths[0], stretch->half_widths[1], along / (stretch->length + 1));
        /* A lake has bays and points, within the round that is level for it. */
        const bool lake = stretch->length == 0 && half_width > 0;
        const float ragged = lake ? 0.32f + 0.3f * noise_at(stretch->key, spot, 380) +
                                        0.08f * noise_at(stretch->key + 1, spot, 90)
                                  : 0;
        const float outside = distance - half_width * (1 - maxf(ragged, 0));
        float grade;
        const float level = level_along(stretch, along, outside, &grade);
        const float nearness =
            DRAINAGE_REACH / (maxf(outside, 0) + 6) * saturate(4 * (1 - distance / DRAINAGE_REACH));
        const float weight = square(nearness) * nearness;
        const double eighth = (double)square(square(nearness)) * square(square(nearness));
        const v3_t fading = v3_scale(away, -3 * weight / ((distance + 1) * (maxf(outside, 0) + 6)));
        pull = v3_add(pull, fading);
        level_pull = v3_step(level_pull, fading, level - uplift.level);
        floor_sum += weight * level;
        floor_weights += weight;
        ridge_weights += eighth * eighth;
        side.uphill = v3_step(side.uphill, away, weight / (distance + 1));
        if (outside >= side.outside) continue;
        side.outside = outside;
        side.half_width = half_width;
        side.grade = grade;
        side.downstream = stretch->direction;
    }
    side.floor = floor_sum / floor_weights;
    side.floor_slope = v3_scale(v3_step(level_pull, pull, uplift.level - side.floor), 1 / floor_weights);
    side.distance = maxf(DRAINAGE_REACH / sqrtf(sqrtf(sqrtf((float)sqrt(ridge_weights)))) - 6, 0);
    side.uphill = v3_scale(side.uphill, 1 / floor_weights);
    return side;
}
