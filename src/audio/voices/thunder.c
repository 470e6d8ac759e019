#include "audio/voices/thunder.h"

#define PEALS_A_SECOND 2.2f
#define PEAL_SECONDS 1.3f
#define ONSET_SECONDS 0.09f
/* Its spectrum is already that of kilometres of air, so it is placed only for its direction. */
#define PLACED_METRES 60.0f

// clang-format off
static const texture_desc_t ROLL = {
    {{{38, 52}, 0.9f, {92, 108}, {1.5f, 3}, {8, 4}},
     {{80, 115}, 0.8f, {84, 107}, {2, 3}, {11, 5}},
     {{170, 260}, 0.7f, {70, 105}, {3, 3}, {15, 5}, {40, 160}, 25},
     {{380, 620}, 0.7f, {50, 99}, {3, 4}, {20, 6}, {20, 120}, 12}}};
// clang-format on

void thunder_strike(thunder_t *thunder, rng_t *rng) {
    thunder->left = thunder->length = rng_between(rng, 6, 13);
    thunder->bearing = TAU * rng_unit(rng);
    thunder->gain = from_decibels(-9 * rng_unit(rng));
    thunder->peal = rng_between(rng, 0.4f, 1);
    thunder->drive = 0;
    thunder->emitter = (emitter_t){0};
}

void thunder_add(thunder_t *thunder, const hearing_t *hearing, rng_t *rng, bus_t *bus) {
    float seconds = block_seconds(hearing->rate);
    const sound_message_t *world = &hearing->world;
    if (world->thunder && world->thunder != thunder->heard && thunder->left <= 0) {
        thunder_strike(thunder, rng);
        thunder->bearing = world->thunder_bearing;
    }
    thunder->heard = world->thunder;
    if (thunder->left <= 0) return;
    thunder->left -= seconds;
    float rest = saturate(thunder->left / thunder->length);
    thunder->peal *= 1 - lag_share(seconds, PEAL_SECONDS);
    if (rng_unit(rng) < PEALS_A_SECOND * seconds)
        thunder->peal = maxf(thunder->peal, sqrtf(rest) * rng_between(rng, 0.3f, 1));
    thunder->drive = mixf(thunder->drive, thunder->peal, lag_share(seconds, ONSET_SECONDS));

    float fade = smoothstep(0, 0.45f, rest) * smoothstep(0, 0.2f, thunder->length - thunder->left);
    texture_play_t play = {thunder->drive, thunder->gain * fade, 1};
    float sound[BLOCK_FRAMES] = {0};
    texture_add(&thunder->texture, &ROLL, play, hearing->rate, rng, sound);
    v3_t cloud = v3_heading(thunder->bearing + 0.6f * rest, 25 * DEGREES);
    sound_source_t source = {v3_step(hearing->world.position, cloud, PLACED_METRES), 1,
                             0.5f * hearing->world.enclosure};
    emitter_add(&thunder->emitter, hearing, &source, sound, bus);
}
