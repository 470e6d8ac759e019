#include "audio/voices/texture.h"

#define DROP_DECAYS 5.0f  /* time constants for which a drop sounds: to -43 dB */
#define FAINT_DECAYS 3.0f /* and one that is far under the loudest of its shower */
#define DROP_LENGTHS ((range_t){0.45f, 1.8f})
#define SPLASH_HZ 1200.0f         /* the least by which noise spreads a drop's pitch */
#define LEHMER_FACTOR 0x915f77f5U /* of a generator that takes one multiplication */
#define SURGE_HZ 7.0f
#define LULL_HZ 1.1f
#define GURGLE_HZ 5.0f
#define GURGLE_REACH 0.22f /* of the pitch, for each unit of surge */
#define FLURRY_JOINS 0.4f  /* share of a new one, over which the last sets the pace */
#define FLURRY_HASTE 4.0f  /* times faster that it rises than falls */

typedef struct {
    lanes_t back1, back2; /* of a band-pass biquad */
    lanes_t gain;
    lanes_t chance, keep; /* of a grain in each four samples, and of its level */
} tuning_t;

static tuning_t tune_bands(sound_texture_t *texture, const texture_desc_t *desc, texture_play_t play,
                           float rate, rng_t *rng) {
    const float highest = 0.45f; /* of the rate: the tangent below has its pole at 0.5 */
    float seconds = block_seconds(rate), per_sample = 1 / rate;
    float turns[LANES], qs[LANES], levels[LANES], fades[LANES], grains[LANES], grain_decays[LANES];
#pragma GCC unroll 1
    for (int i = 0; i < LANES; i++) {
        const hiss_desc_t *band = &desc->bands[i];
        float swell = drift_next(&texture->swells[i], rng, band->swell.hz * seconds);
        float flutter = drift_next(&texture->flutters[i], rng, band->flutter.hz * seconds);
        qs[i] = band->q > 0 ? band->q : 1;
        /* Whatever makes a band louder also lifts it, by a fraction of its width. */
        float share =
            range_at(band->hz, play.drive) * play.tune * per_sample * (1 + 0.15f * swell / (qs[i] + 1));
        turns[i] = band->q > 0 ? minf(share, highest) : 0.25f;
        fades[i] = band->q > 0 ? smoothstep(0.5f + 0.3f / qs[i], 0.4f, share) : 0;
        levels[i] = range_at(band->decibels, play.drive) + band->swell.decibels * swell +
                    band->flutter.decibels * flutter;
        grains[i] = range_at(band->grain_rate, square(play.drive));
        grain_decays[i] = band->grain_ms > 0 ? 1000 / band->grain_ms : 0;
        if (band->grain_ms == 0) texture->grain[i] = 1;
    }
    lanes_t half = lanes_load(turns) / 2, q = lanes_load(qs);
    lanes_t sines = lanes_cosine(half - 0.25f), cosines = lanes_cosine(half);
    lanes_t g = sines / cosines, norm = 1 / (1 + g * (g + 1 / q)), peak = g / q * norm;
    /* Uniform noise has a power of 1/3, of which the band passes its share of the spectrum. The tangent
     * narrows a band near the top, which is made up for in part. */
    lanes_t passed = PI / 3 * half / q * lanes_root(sines * cosines / (TAU * half));
    lanes_t level = lanes_exponential((lanes_load(levels) - FULL_SCALE_DECIBELS) * NEPERS_PER_DECIBEL);
    return (tuning_t){2 * (1 - g * g) * norm, (g * (1 / q - g) - 1) * norm,
                      play.gain * (1 + texture->flurry) * lanes_load(fades) * level * peak * peak /
                          lanes_root(passed),
                      lanes_load(grains) * (LANES * per_sample),
                      lanes_exponential(lanes_load(grain_decays) * (-LANES * per_sample))};
}

/* One sample. Each filter's new output takes the place of its older one. */
static inline lanes_t filter_twice(const tuning_t *tuning, lanes_t past[3][2], int older, lanes_t noise) {
    lanes_t once = noise - past[0][older] + tuning->back2 * past[1][older] + tuning->back1 * past[1][!older];
    lanes_t twice = once - past[1][older] + tuning->back2 * past[2][older] + tuning->back1 * past[2][!older];
    past[0][older] = noise;
    past[1][older] = once;
    return past[2][older] = twice;
}

/* The filter runs twice, because one pass leaves skirts so wide that every band hisses. */
static void add_bands(sound_texture_t *texture, tuning_t tuning, rng_t *rng, float out[BLOCK_FRAMES]) {
    lanes_t levels[BLOCK_FRAMES / LANES], grain = texture->grain, gain = texture->gain, past[3][2];
    lanes_t slope = (tuning.gain - gain) * ((float)LANES / BLOCK_FRAMES), scale = 1 / (tuning.chance + 1e-9f);
    lane_bits_t bits = lanes_seed(rng);
    for (int i = 0; i < COUNT(levels); i++) {
        bits = lanes_shuffle(bits);
        /* A grain starts when the draw is under 1. Most are faint and a few are loud, as in all crumpling. */
        lanes_t draw = lanes_signed(bits >> 1) * scale, struck = draw * draw * draw;
        grain = grain * tuning.keep + DENORMAL_GUARD;
        grain = lanes_choose((draw < 1) & (struck > grain), struck, grain);
        gain += slope;
        levels[i] = (grain * gain + DENORMAL_GUARD) * 0x1p-31f;
    }
    memcpy(past, texture->past, sizeof past);
    for (int i = 0; i < COUNT(levels); i++) {
        /* Each byte of a draw is one sample of noise. */
        bits = lanes_shuffle(bits);
        lanes_t first = filter_twice(&tuning, past, 0, levels[i] * lanes_whole(bits));
        lanes_t second = filter_twice(&tuning, past, 1, levels[i] * lanes_whole(bits << 8));
        lanes_t third = filter_twice(&tuning, past, 0, levels[i] * lanes_whole(bits << 16));
        lanes_t fourth = filter_twice(&tuning, past, 1, levels[i] * lanes_whole(bits << 24));
        lanes_add_to(out + LANES * i, lanes_sums(first, second, third, fourth));
    }
    memcpy(texture->past, past, sizeof past);
    texture->grain = grain;
    texture->gain = tuning.gain;
}

SELDOM void texture_drop(sound_texture_t *texture, const shower_desc_t *desc, texture_play_t play, float rate,
                         rng_t *rng) {
    float small = rng_unit(rng), hz = range_ratio_at(desc->hz, small) * play.tune;
    float faint = sqrtf(rng_unit(rng)) * mixf(0.85f, 1.15f, small);
    float level = play.gain * from_pressure(desc->decibels - desc->spread * faint);
    /* One that rings for longer has no more energy. */
    float length = range_ratio_at(DROP_LENGTHS, rng_unit(rng)), samples = desc->cycles * length * rate / hz;
    level /= sqrtf(length);
    float rise = desc->rise * rng_between(rng, 0.1f, 1.9f);
    level *= nyquist_fade(hz * (1 + 3 * maxf(rise, 0)), rate);
    if (texture->drop_count == TEXTURE_DROP_MAX || level == 0) return;
    const float decays = maxf(DROP_DECAYS - desc->spread * faint * NEPERS_PER_DECIBEL, FAINT_DECAYS);
    const float haste = low_pass_share(SPLASH_HZ + 0.5f * hz, rate / LANES);
    drop_t *drop = &texture->drops[texture->drop_count++];
    *drop = (drop_t){.step = hz / rate,
                     .bend = rise * hz / rate / samples,
                     .level = level,
                     .decay = -1 / samples,
                     .left = LANES * (1 + (int)(decays * samples / LANES)),
                     .noise = desc->noise * sqrtf((2 - haste) / haste),
                     .haste = haste};
    drop->turns = rng_below(rng, 2) ? 0.25f : 0.75f; /* it starts from rest, either way */
    drop->wait = LANES * rng_below(rng, BLOCK_FRAMES / LANES);
}

/* Within a block the pitch is held, so each four samples follow from the eight before. Noise shakes the
 * level, and so lies round the pitch: with white noise every drop would be the same click. */
static void add_drop(drop_t *drop, uint32_t random, float out[BLOCK_FRAMES]) {
    int frames = mini(drop->left, BLOCK_FRAMES - drop->wait);
    float step = drop->step + drop->bend * (float)frames / 2;
    lanes_t keeps = lanes_exponential(drop->decay * (lanes_t){LANES, -LANES, (float)frames});
    lanes_t level = drop->level * lanes_exponential(drop->decay * LANE_INDEX);
    lanes_t tone = level * lanes_cosine(drop->turns + step * LANE_INDEX);
    lanes_t before = level * keeps[1] * lanes_cosine(drop->turns + step * (LANE_INDEX - LANES));
    float back1 = 2 * keeps[0] * cosine(TAU * LANES * step), back2 = square(keeps[0]);
    out += drop->wait;
    const float push = drop->haste * drop->noise * 0x1p-31f, stay = 1 - drop->haste;
    float shake = drop->shake;
    for (int i = 0; i < frames; i += LANES) {
        random *= LEHMER_FACTOR;
        const float shaken = stay * shake + push * (float)(int32_t)random;
        lanes_add_to(out + i, tone * (1 + shake + (shaken - shake) * (LANE_INDEX / LANES)));
        shake = shaken;
        lanes_t next = back1 * tone - back2 * before;
        before = tone;
        tone = next;
    }
    drop->shake = shake;
    drop->turns += step * (float)frames;
    drop->turns -= floorf(drop->turns);
    drop->step += drop->bend * (float)frames;
    drop->level *= keeps[2];
    drop->left -= frames;
    drop->wait = 0;
}

static void start_drops(sound_texture_t *texture, const texture_desc_t *desc, texture_play_t play, float rate,
                        rng_t *rng) {
    float seconds = block_seconds(rate);
#pragma GCC unroll 1
    for (int i = 0; i < TEXTURE_SHOWERS; i++) {
        if (desc->showers[i].cycles == 0) break;
        const shower_desc_t *shower = &desc->showers[i];
        float surge = shower->surge * drift_next(&texture->surges[i], rng, SURGE_HZ * seconds);
        float gurgle = shower->surge * drift_next(&texture->gurgles[i], rng, GURGLE_HZ * seconds);
        float lull = shower->lulls * (drift_next(&texture->lulls[i], rng, LULL_HZ * seconds) - 0.5f);
        texture_play_t clump = {.gain = play.gain * exponential(0.45f * lull),
                                .tune = play.tune * exponential(GURGLE_REACH * gurgle)};
        float mean = range_at(shower->rate, square(play.drive)) * exponential(1.5f * surge + lull) * seconds;
        mean *= 1 + texture->flurry[1];
        /* The time to the next drop is kept in mean intervals, so that it holds while the rate changes. */
        for (texture->due[i] += mean; texture->due[i] > texture->interval[i];) {
            if (texture->interval[i] > 0) texture_drop(texture, shower, clump, rate, rng);
            texture->due[i] -= texture->interval[i];
            texture->interval[i] = 1e-6f - logf(1 - rng_unit(rng));
        }
    }
}

/* Each has a colour of its own, and its treble, in the later bands, dies first. */
static void stir(sound_texture_t *texture, const flurry_desc_t *desc, float drive, float rate, rng_t *rng) {
    const float seconds = block_seconds(rate);
    texture->stirred += DENORMAL_GUARD - texture->stirred * texture->settling;
    /* It builds by equal ratios, so a large one gathers and does not start with a step. */
    const lanes_t haste = FLURRY_HASTE * texture->settling * (1 + texture->flurry) / (1 + texture->stirred);
    texture->flurry += (texture->stirred - texture->flurry) * lanes_min(haste, lanes_all(1));
    if (rng_unit(rng) >= range_at(desc->rate, square(drive)) * seconds) return;
    const float size = square(rng_unit(rng));
    const lanes_t colour = 1 + (0.4f + desc->tint) * lanes_signed(lanes_seed(rng));
    const lanes_t struck = desc->gain * square(size) * colour * colour;
    /* A short one must not cut off the long one that it joins. */
    const float old = lanes_sum(texture->stirred) / (lanes_sum(struck) + DENORMAL_GUARD);
    if (old > 1) return;
    texture->stirred = lanes_max(texture->stirred, struck);
    const float ms = range_ratio_at(desc->ms, size * rng_between(rng, 0.3f, 1));
    const lanes_t own = (0.7f + 0.2f * LANE_INDEX) * minf(1000 * seconds / ms, 0.75f);
    texture->settling = old > FLURRY_JOINS ? lanes_min(own, texture->settling) : own;
}

bool texture_add(sound_texture_t *texture, const texture_desc_t *desc, texture_play_t play, float rate,
                 rng_t *rng, float out[BLOCK_FRAMES]) {
    if (play.gain < FAINTEST_GAIN) play.gain = 0;
    if (play.gain > 0 && desc->flurries.gain > 0) stir(texture, &desc->flurries, play.drive, rate, rng);
    bool hissing = desc->bands[0].q > 0 && (play.gain > 0 || lanes_sum(texture->gain) > 0);
    if (hissing)
        add_bands(texture, tune_bands(texture, desc, play, rate, rng), rng, out);
    else
        memset(texture->past, 0, sizeof texture->past);
    if (play.gain > 0) start_drops(texture, desc, play, rate, rng);
    if (texture->drop_count == 0) return hissing;
    for (int i = texture->drop_count - 1; i >= 0; i--) {
        add_drop(&texture->drops[i], rng_u32(rng) | 1, out);
        if (texture->drops[i].left == 0) texture->drops[i] = texture->drops[--texture->drop_count];
    }
    return true;
}
