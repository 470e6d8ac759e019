#include "audio/space/emitter.h"

#define HEAD_SECONDS (0.0875f / 346) /* its radius over the speed of sound */
#define HEAD_SHADOW_HZ 1300.0f
/* Undergrowth takes its toll by the metre, and further off the bends of the valley take theirs. */
#define FOLIAGE_DECIBELS_PER_METRE 0.015f
#define VALLEY_METRES 140.0f
/* Humid air and leaves together take about 3 dB off 8 kHz in 20 m, and 15 dB in 100 m. */
#define CLEAR_HZ 24000.0f
#define AIR_METRES 18.0f
#define OCCLUDED_DECIBELS (-8.0f)
#define OCCLUDED_HZ 1100.0f
/* What arrives by way of trunks and leaves, against what comes directly: its limit, and where it is half. */
#define SCATTER_MOST 2.6f
#define SCATTER_METRES 19.0f
#define GROUNDED_SCATTER 0.45f /* the share of that for a source that lies in the litter */
/* What full cover takes from the direct sound and from the scattered, and as how much more air it dulls both.
 */
#define COVER_DIRECT_DECIBELS (-24.0f)
#define COVER_SCATTERED_DECIBELS (-21.0f)
#define COVER_METRES 40.0f
#define TURN_SECONDS 0.035f
#define WIDE_SECONDS_PER_METRE 0.04f
#define OCCLUSION_SECONDS 0.2f

static void follow(emitter_t *emitter, const hearing_t *hearing, const sound_source_t *source) {
    const float seconds = block_seconds(hearing->rate);
    /* A wide source, such as a line of surf, cannot be somewhere else at once. */
    const float broad = emitter->placed ? lag_share(seconds, WIDE_SECONDS_PER_METRE * source->size) : 1;
    const v3_t away = emitter->away = v3_mix(
        emitter->away,
        v3_step(v3_sub(source->position, hearing->world.position), v3(1, 1, 1), DENORMAL_GUARD), broad);
    const float metres = v3_length(away);
    /* A wide source surrounds someone who is close to it. */
    v3_t towards = v3_scale(away, 1 / sqrtf(square(metres) + square(0.3f * source->size)));
    float lost = FOLIAGE_DECIBELS_PER_METRE * metres + square(metres / VALLEY_METRES);
    float level = from_decibels(-lost) / sqrtf(square(metres) + square(source->size));
    float quick = emitter->placed ? lag_share(seconds, TURN_SECONDS) : 1;
    float slow = emitter->placed ? lag_share(seconds, OCCLUSION_SECONDS) : 1;
    emitter->side = mixf(emitter->side, v3_dot(towards, hearing->right) + DENORMAL_GUARD, quick);
    emitter->ahead = mixf(emitter->ahead, v3_dot(towards, hearing->ahead) + DENORMAL_GUARD, quick);
    emitter->up = mixf(emitter->up, towards.y + DENORMAL_GUARD, quick);
    emitter->level = mixf(emitter->level, level + DENORMAL_GUARD, quick);
    emitter->metres = mixf(emitter->metres, metres + DENORMAL_GUARD, quick);
    emitter->occlusion = mixf(emitter->occlusion, source->occlusion + DENORMAL_GUARD, slow);
}

static void filter(emitter_t *emitter, float rate, const float sound[BLOCK_FRAMES]) {
    float metres = emitter->metres + COVER_METRES * emitter->cover;
    float clear_hz = CLEAR_HZ / (1 + metres / AIR_METRES + 0.7f * maxf(-emitter->ahead, 0));
    float hz = range_ratio_at((range_t){clear_hz, minf(OCCLUDED_HZ, 0.6f * clear_hz)}, emitter->occlusion);
    float air = low_pass_share(hz, rate), given[LANES + BLOCK_FRAMES], once[LANES + BLOCK_FRAMES];
    memcpy(emitter->whole, emitter->whole + BLOCK_FRAMES, sizeof(float) * EAR_DELAY_MAX);
    memcpy(emitter->bass, emitter->bass + BLOCK_FRAMES, sizeof(float) * EAR_DELAY_MAX);
    lanes_store(given, emitter->given);
    lanes_store(once, emitter->once);
    for (int i = 0; i < BLOCK_FRAMES; i += LANES)
        lanes_store(given + LANES + i, lanes_load(sound + i) + DENORMAL_GUARD);
    low_pass(once + LANES, given + LANES, air);
    low_pass(emitter->whole + EAR_DELAY_MAX, once + LANES, air);
    low_pass(emitter->bass + EAR_DELAY_MAX, emitter->whole + EAR_DELAY_MAX,
             low_pass_share(HEAD_SHADOW_HZ, rate));
    emitter->given = lanes_load(given + BLOCK_FRAMES);
    emitter->once = lanes_load(once + BLOCK_FRAMES);
}

/* `facing` is 1 for a source straight out from this ear, and -1 for one across the head. The delay is
 * Woodworth's, for a sphere. */
static struct ear_path path_to_ear(float facing, float level, float rate) {
    float across = saturate(-facing);
    float treble = 1 + (facing > 0 ? 0.35f : 0.7f) * facing, bass = 1 + 0.18f * facing;
    int delay = (int)(HEAD_SECONDS * (across + asinf(across)) * rate + 0.5f);
    return (struct ear_path){mini(delay, EAR_DELAY_MAX), level * treble, level * (bass - treble)};
}

/* Fades from one path to the other, which moves the delay as well as the gains without a click. */
static void cross_paths(const emitter_t *emitter, struct ear_path from, struct ear_path to, float *out) {
    const float *whole = emitter->whole + EAR_DELAY_MAX, *bass = emitter->bass + EAR_DELAY_MAX;
    lanes_t share = (LANE_INDEX + 1) / BLOCK_FRAMES;
    if (from.delay == to.delay) {
        lanes_t whole_gain = from.whole + share * (to.whole - from.whole);
        lanes_t bass_gain = from.bass + share * (to.bass - from.bass);
        for (int i = 0; i < BLOCK_FRAMES; i += LANES) {
            lanes_add_to(out + i, whole_gain * lanes_load(whole + i - to.delay) +
                                      bass_gain * lanes_load(bass + i - to.delay));
            whole_gain += (to.whole - from.whole) * ((float)LANES / BLOCK_FRAMES);
            bass_gain += (to.bass - from.bass) * ((float)LANES / BLOCK_FRAMES);
        }
        return;
    }
    for (int i = 0; i < BLOCK_FRAMES; i += LANES, share += (float)LANES / BLOCK_FRAMES) {
        lanes_t before =
            from.whole * lanes_load(whole + i - from.delay) + from.bass * lanes_load(bass + i - from.delay);
        lanes_t after =
            to.whole * lanes_load(whole + i - to.delay) + to.bass * lanes_load(bass + i - to.delay);
        lanes_add_to(out + i, before + share * (after - before));
    }
}

static void send(const emitter_t *emitter, float *gain, float wanted, float out[BLOCK_FRAMES]) {
    if (wanted > 0) ramp_add(out, emitter->whole + EAR_DELAY_MAX, emitter->placed ? *gain : wanted, wanted);
    *gain = wanted;
}

void emitter_add(emitter_t *emitter, const hearing_t *hearing, const sound_source_t *source,
                 const float sound[BLOCK_FRAMES], bus_t *bus) {
    follow(emitter, hearing, source);
    float shaped[BLOCK_FRAMES];
    if (hearing->world.headphones > 0) {
        pinna_process(&emitter->pinna, emitter->up, emitter->ahead, hearing->world.headphones, hearing->rate,
                      sound, shaped);
        sound = shaped;
    }
    filter(emitter, hearing->rate, sound);

    float level = emitter->level * from_decibels(OCCLUDED_DECIBELS * emitter->occlusion);
    float scatter = SCATTER_MOST * emitter->metres / (emitter->metres + SCATTER_METRES) *
                    mixf(1, 0.6f, hearing->world.openness) * (emitter->grounded ? GROUNDED_SCATTER : 1);
    /* Scattering shares the sound out, and makes no more of it. */
    level /= sqrtf(1 + 0.35f * square(scatter));
    float direct = level * from_decibels(COVER_DIRECT_DECIBELS * emitter->cover);
    for (int ear = 0; ear < EAR_COUNT; ear++) {
        struct ear_path path =
            path_to_ear(ear == EAR_LEFT ? -emitter->side : emitter->side, direct, hearing->rate);
        cross_paths(emitter, emitter->placed ? emitter->paths[ear] : path, path, bus->ears[ear]);
        emitter->paths[ear] = path;
    }
    float scattered = level * scatter * (1 - hearing->world.enclosure * 0.7f) *
                      from_decibels(COVER_SCATTERED_DECIBELS * emitter->cover);
    send(emitter, &emitter->scattered, scattered, bus->scattered);
    send(emitter, &emitter->distant, scattered * emitter->cover, bus->distant);
    emitter->placed = true;
}
