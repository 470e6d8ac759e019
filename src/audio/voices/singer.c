#include "audio/voices/singer.h"

#define RING_SECONDS 0.06f /* formants are silent this long after a note */
#define WAVER_HZ 9.0f
#define QUAVER_HZ 70.0f
#define SHIMMER_HZ 45.0f
#define RASP_HZ 600.0f
#define BURST_SHARE 0.3f                              /* of a period, in which the noise of a pulse decays */
#define TRACT_SECONDS ((range_t){0.00016f, 0.00033f}) /* up the windpipe and back */
#define OWN_OVERTONES 7.0f                            /* decibels by which each differs between individuals */
#define TRACT_ECHO 0.45f
#define EAGER_GAP_MS ((range_t){90, 300}) /* longer after a longer note */
#define EAGER_SWELL_MS 90.0f

enum { STEP_FRAMES_MAX = 64 };

/* Notes bend faster than a block lasts, so their controls move in steps of about a millisecond. */
static int step_frames(float rate) {
    return rate < 32000 ? 16 : rate < 64000 ? 32 : STEP_FRAMES_MAX;
}

typedef struct {
    float hz, level; /* at the end of the step */
    float breath;    /* the envelope alone: 0 to 1 */
    float along;     /* the share of the note that has passed */
} controls_t;

SELDOM void singer_begin(singer_t *singer, const voice_t *voice, uint32_t individual, rng_t *rng) {
    *singer = (singer_t){.song = song_begin(voice, individual, rng)};
}

bool singer_resting(const singer_t *singer) {
    return singer->clock > singer->note.ms / 1000 + RING_SECONDS;
}

/* Chebyshev's polynomials turn a cosine into its harmonics, from the second to the sixth. */
static const float HARMONICS[OVERTONES][2 * LANES] = {
    {-1, 0, 2}, {0, -3, 0, 4}, {1, 0, -8, 0, 8}, {0, 5, 0, -20, 0, 16}, {-1, 0, 18, 0, -48, 0, 32}};

/* Sums the overtones that fit under half the rate into one polynomial. */
static void shape_overtones(singer_t *singer, float rate) {
    const note_t *note = &singer->note;
    const float *decibels = singer->song.voice->timbre.overtones;
    float highest = maxf(maxf(note->hz[0], note->hz[1]), maxf(note->hz[2], note->hz[3]));
    highest *= singer->syllable.highest + note->trill.pitch + 0.1f * note->harsh;
    singer->fundamental = nyquist_fade(highest, rate);
    memset(singer->overtones, 0, sizeof singer->overtones);
    float power = 1;
    rng_t own = rng_make(singer->song.dialect + 2);
    for (int i = 0; i < OVERTONES && decibels[i] != 0; i++) {
        float gain = singer->bright * (1 + 2 * note->harsh) *
                     from_decibels(decibels[i] + OWN_OVERTONES * (rng_signed(&own) - 0.5f)) *
                     nyquist_fade(highest * ((float)i + 2 + singer->second.ratio), rate);
        power += square(gain);
        for (int j = 0; j < COUNT(singer->overtones); j++) singer->overtones[j] += gain * HARMONICS[i][j];
    }
    singer->pressure /= sqrtf(power);
}

/* A syrinx has two sides. In some notes, always the same ones for one bird, the second sounds too: at half
 * the pitch, as a slow beat that makes sidebands, or as a whistle of its own. */
static void couple_sides(singer_t *singer, float rate, rng_t *rng) {
    const song_t *song = &singer->song;
    rng_t own = rng_make(hash_cell(~song->dialect, song->phrase, song->note));
    const float way = rng_unit(&own), pick = rng_unit(&own);
    const float depth =
        saturate(45 * song->voice->timbre.breath + singer->note.harsh) * rng_between(rng, 0.4f, 1);
    singer->second.ratio = singer->second.glide = singer->second.alone = singer->second.mixed = 0;
    if (song->voice->rigid) return;
    if (way < 0.06f) {
        singer->second.ratio = 0.5f;
        singer->second.mixed = 0.4f * depth;
    } else if (way < 0.2f) {
        singer->second.ratio = mixf(0.04f, 0.2f, pick);
        singer->second.glide = 0.04f * rng_signed(&own);
        singer->second.mixed = 1.2f * depth;
    } else if (way < 0.42f) {
        singer->second.ratio = mixf(1.15f, 1.8f, pick);
        singer->second.glide = 0.35f * rng_signed(&own);
        singer->second.alone = depth * nyquist_fade(3 * singer->note.hz[1], rate);
        singer->second.mixed = 0.15f * singer->second.alone;
    }
}

SELDOM static bool next_note(singer_t *singer, float rate, rng_t *rng) {
    if (singer->ending || !song_next(&singer->song, rng, &singer->note)) return false;
    if (singer->eager) {
        const float longest = range_at(EAGER_GAP_MS, saturate(singer->note.ms / EAGER_GAP_MS.max));
        singer->note.gap_ms = minf(singer->note.gap_ms, longest * rng_between(rng, 0.7f, 1));
    }
    singer->clock = singer->trill_turns = 0;
    singer->tilt = 0.4f * rng_signed(rng);
    singer->dip = 0.45f * rng_unit(rng);
    singer->bright = from_decibels(4 * rng_signed(rng));
    const voice_t *voice = singer->song.voice;
    singer->pressure = from_pressure(voice->decibels + singer->note.decibels);
    rng_t own = rng_make(hash_cell(singer->song.dialect + 1, singer->song.phrase, singer->song.note));
    syllable_draw(&singer->syllable, singer->note.shape, &own, rng);
    couple_sides(singer, rate, rng);
    shape_overtones(singer, rate);
    singer->hz = singer->note.hz[0] * syllable_at(&singer->syllable, 0).pitch;
    singer->period = 1;
    if (singer->level == 0) singer->turns = 0.8f; /* the first pulse comes early */
    return true;
}

/* The cubic through the four points. */
static float contour_at(const float hz[CONTOUR_POINTS], float along) {
    float a = 3 * along, b = a - 1, c = a - 2, d = a - 3;
    return (hz[3] * a * b * c - hz[0] * b * c * d) / 6 + (hz[1] * a * c * d - hz[2] * a * b * d) / 2;
}

static controls_t move_controls(singer_t *singer, float seconds, rng_t *rng) {
    const note_t *note = &singer->note;
    const timbre_t *timbre = &singer->song.voice->timbre;
    float along = singer->clock * 1000 / note->ms;
    if (along >= 1) return (controls_t){singer->hz, 0, 0, 1};

    float most = singer->eager ? EAGER_SWELL_MS / note->ms : 1;
    float breath = smoothstep(0, minf(timbre->attack, most), along) *
                   smoothstep(1, 1 - minf(timbre->release, 3 * most), along);
    float waver = drift_next(&singer->waver, rng, WAVER_HZ * seconds);
    float quaver = drift_next(&singer->quaver, rng, QUAVER_HZ * seconds);
    float shimmer = drift_next(&singer->shimmer, rng, SHIMMER_HZ * seconds);
    float rasp = note->harsh > 0 ? note->harsh * drift_next(&singer->rasp, rng, RASP_HZ * seconds) : 0;
    singer->trill_turns += note->trill.hz * (1 + 0.08f * waver + 0.15f * quaver) * seconds;
    singer->trill_turns -= floorf(singer->trill_turns);
    lanes_t waves = lanes_cosine((lanes_t){singer->trill_turns - 0.25f, 2 * along});
    float trill = waves[0];
    const knot_t drawn = syllable_at(&singer->syllable, along);

    /* No two cycles of a membrane, or teeth of a file, are alike, which gives a tone skirts of noise. */
    float grit = timbre_pulsed(timbre) ? 0 : minf(2.5f * sqrtf(timbre->breath), 0.3f);
    float bend = 0.05f * grit * rng_signed(rng) + timbre->waver * (1.3f * waver + quaver) -
                 timbre->scoop * square(1 - breath) + drawn.trill * note->trill.pitch * trill + 0.13f * rasp;
    float shape = (1 + singer->tilt * (2 * along - 1)) * (1 - singer->dip * (0.5f - 0.5f * waves[1]));
    shape *= 1 + grit * rng_signed(rng);
    float level = breath * shape * drawn.level * (1 + 0.25f * shimmer) * (1 - 0.6f * fabsf(rasp)) *
                  square(1 - drawn.trill * note->trill.level * (0.5f - 0.5f * trill));
    return (controls_t){contour_at(note->hz, along) * drawn.pitch * (1 + bend), level * singer->pressure,
                        breath, along};
}

static void add_whistle(singer_t *singer, controls_t to, float rate, lane_bits_t *bits, float *out) {
    int frames = step_frames(rate);
    float step = singer->hz / rate, half_bend = (to.hz - singer->hz) / (2 * rate * (float)frames);
    float turns = singer->turns, level = singer->level, slope = (to.level - level) / (float)frames;
    float noise = (singer->song.voice->timbre.breath + 0.08f * singer->note.harsh) * white_gain(rate);
    /* Overtones come with effort, so they start later than the note and end sooner. */
    lanes_t low = to.breath * lanes_load(singer->overtones),
            high = to.breath * lanes_load(singer->overtones + LANES);
    low[1] += singer->fundamental;
    lane_bits_t random = *bits;
    lanes_t at = LANE_INDEX;
    float ratio = singer->second.ratio + singer->second.glide * (to.along - 0.5f);
    for (int i = 0; i < frames; i += LANES, at += LANES) {
        random = lanes_shuffle(random);
        lanes_t turned = at * (step + at * half_bend);
        lanes_t x = lanes_cosine(turns + turned), x2 = x * x;
        lanes_t second = lanes_cosine(singer->second.turns + ratio * turned);
        lanes_t even = low[0] + x2 * (low[2] + x2 * (high[0] + x2 * high[2]));
        lanes_t odd = x * (low[1] + x2 * (low[3] + x2 * high[1]));
        lanes_t both = even + odd + second * (singer->second.alone + singer->second.mixed * (even + odd));
        lanes_store(out + i, (both + noise * lanes_signed(random)) * (level + slope * at));
    }
    *bits = random;
    float turned = at[0] * (step + at[0] * half_bend), second = singer->second.turns + ratio * turned;
    singer->turns = turns + turned - floorf(turns + turned);
    singer->second.turns = second - floorf(second);
}

/* The open beak sends part of the sound back down the windpipe, whose length is each bird's own. So overtones
 * flare and fade as the pitch carries them through its resonances. */
static void pass_tract(singer_t *singer, float rate, float sound[BLOCK_FRAMES]) {
    rng_t own = rng_make(~singer->song.dialect);
    float past[TRACT_FRAMES_MAX + BLOCK_FRAMES];
    memcpy(past, singer->tract, sizeof singer->tract);
    memcpy(past + TRACT_FRAMES_MAX, sound, sizeof(float) * BLOCK_FRAMES);
    memcpy(singer->tract, past + BLOCK_FRAMES, sizeof singer->tract);
    ramp_add(sound, past + TRACT_FRAMES_MAX - (int)(rng_in(&own, TRACT_SECONDS) * rate + 0.5f), -TRACT_ECHO,
             -TRACT_ECHO);
}

typedef struct {
    lanes_t back1, back2; /* of each formant's two-pole resonator */
    lanes_t strike, hiss; /* its gain for a pulse, and for noise */
} formants_t;

/* Neighbouring resonances of one body ring in opposite senses. Otherwise their skirts would add up to a
 * click, and cancel between them. */
static float polarity(const formant_t formants[LANES], float hz) {
    float sign = 1;
    for (int i = 0; i < LANES; i++) sign = formants[i].hz > hz ? -sign : sign;
    return sign;
}

static formants_t tune_formants(const singer_t *singer, controls_t now, float doppler, float rate) {
    const timbre_t *timbre = &singer->song.voice->timbre;
    float shift = singer->song.size * doppler * (1 + range_at(singer->note.vowel, now.along)) *
                  (1 - timbre->scoop * (1 - now.breath));
    lanes_t turns = {0}, keep = {0}, strike = {0}, hiss = {0};
#pragma GCC unroll 1
    for (int i = 0; i < LANES; i++) {
        if (timbre->formants[i].q == 0) break;
        const formant_t *formant = &timbre->formants[i];
        float hz = formant->hz * shift, ring_seconds = formant->q / (PI * hz);
        float gain = from_decibels(formant->decibels) * nyquist_fade(hz, rate) * (i ? singer->bright : 1);
        turns[i] = hz / rate;
        keep[i] = exponential(-1 / (ring_seconds * rate));
        /* Pulses that overlap add up, and so does noise for as long as a formant rings. */
        strike[i] = 2 * polarity(timbre->formants, formant->hz) * gain / sqrtf(1 + now.hz * ring_seconds);
        hiss[i] = 8 * gain * timbre->breath / sqrtf(ring_seconds * rate);
    }
    lanes_t even = lanes_cosine(turns - 0.25f); /* makes a pulse of 1 ring at 1 */
    return (formants_t){2 * keep * lanes_cosine(turns), -keep * keep, even * strike, even * hiss};
}

/* The pulses of one step, and the level of the noise that follows each. */
static void strike(singer_t *singer, controls_t to, float rate, rng_t *rng, float *pulses, float *bursts) {
    float step = to.hz / rate, keep = exponential(-LANES * step / BURST_SHARE), harsh = singer->note.harsh;
    pulses[0] = singer->late;
    for (int i = 0, frames = step_frames(rate); i < frames; i += LANES) {
        singer->burst = singer->burst * keep + DENORMAL_GUARD;
        singer->turns += LANES * step;
        if (singer->turns >= singer->period) {
            singer->turns -= singer->period;
            singer->period = 1 + (0.01f + 0.35f * harsh) * rng_signed(rng);
            singer->burst = to.level * (1 - (0.15f + 0.6f * harsh) * rng_unit(rng));
            /* A pulse that falls between two samples is shared between them. */
            float at = clampf(LANES - singer->turns / step, 0, LANES - 0.001f), late = at - floorf(at);
            pulses[i + (int)at] += singer->burst * (1 - late);
            pulses[i + (int)at + 1] += singer->burst * late;
        }
        bursts[i / LANES] = singer->burst;
    }
    singer->late = pulses[step_frames(rate)];
}

static void add_pulses(singer_t *singer, formants_t formants, controls_t to, float rate, rng_t *rng,
                       lane_bits_t *bits, float *out) {
    float pulses[STEP_FRAMES_MAX + 1] = {0}, bursts[STEP_FRAMES_MAX / LANES];
    strike(singer, to, rate, rng, pulses, bursts);
    lanes_t last = singer->rung[0], before = singer->rung[1];
    lane_bits_t random = *bits;
    for (int i = 0, frames = step_frames(rate); i < frames; i += LANES) {
        lanes_t hiss = formants.hiss * bursts[i / LANES] * 0x1p-31f, rung[LANES];
        random = lanes_shuffle(random);
        for (int j = 0; j < LANES; j++) {
            lanes_t push = formants.strike * pulses[i + j] + hiss * lanes_whole(random << (8 * j));
            rung[j] = push + formants.back2 * before + formants.back1 * last;
            before = last;
            last = rung[j];
        }
        lanes_store(out + i, lanes_sums(rung[0], rung[1], rung[2], rung[3]));
    }
    *bits = random;
    singer->rung[0] = last, singer->rung[1] = before;
}

bool singer_render(singer_t *singer, float doppler, float rate, rng_t *rng, float out[BLOCK_FRAMES]) {
    int frames = step_frames(rate);
    float seconds = (float)frames / rate;
    bool pulsed = timbre_pulsed(&singer->song.voice->timbre), tuned = false;
    lane_bits_t bits = lanes_seed(rng);
    formants_t formants = {0};
    memset(out, 0, sizeof(float) * BLOCK_FRAMES);
    for (int at = 0; at < BLOCK_FRAMES; at += frames) {
        bool due = singer->level == 0 && singer->clock * 1000 >= singer->note.ms + singer->note.gap_ms;
        if (due && !next_note(singer, rate, rng) && (singer_resting(singer) || singer->note.ms == 0))
            return false;
        singer->clock += seconds;
        if (singer_resting(singer)) {
            singer->rung[0] = singer->rung[1] = (lanes_t){0};
            singer->burst = 0;
            continue;
        }
        controls_t to = move_controls(singer, seconds, rng);
        if (to.along < 1) to.hz *= doppler;
        if (pulsed) {
            if (!tuned) formants = tune_formants(singer, to, doppler, rate);
            tuned = true;
            add_pulses(singer, formants, to, rate, rng, &bits, out + at);
        } else if (to.level > 0 || singer->level > 0) {
            add_whistle(singer, to, rate, &bits, out + at);
        }
        singer->hz = to.hz;
        singer->level = to.level;
    }
    if (!pulsed && !singer->song.voice->rigid) pass_tract(singer, rate, out);
    return true;
}
