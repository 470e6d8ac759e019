#include "audio/town/organ.h"

#define BARREL_TICKS (ORGAN_TUNES * WALTZ_TICKS)
#define SOUNDED_SHARE 0.72f /* of a note's last tick */
#define LILT_TICKS 0.16f    /* by which a bar's second beat comes early, as in Vienna */
#define BELLOWS_SECONDS 0.12f
#define RELEASE_SECONDS 0.016f
#define MISTUNED_CENTS 7.0f
#define SCOOP_CENTS 35.0f /* under its pitch, at which a pipe begins */
#define DECIBELS 84.0f    /* of the loudest rank */
#define HISS_HZ 3000.0f

enum { HARMONICS = 14 };
_Static_assert(BARREL_TICKS % ORGAN_TICKS_A_TURN == 0, "the barrel goes round in whole turns of the crank");

static const struct rank {
    waltz_part_t part;
    float cents, decibels;
    float slope; /* decibels from each harmonic to the next */
    float even;  /* the even harmonics' share, which a stopped pipe lacks */
} RANKS[ORGAN_RANKS] = {
    {WALTZ_MELODY, 0, 0, -6, 0.25f},       {WALTZ_MELODY, 11, -5, -2.6f, 1},
    {WALTZ_MELODY, 1200, -9, -9, 0.6f},    {WALTZ_SECOND, 0, -4, -5, 0.5f},
    {WALTZ_BASS, 0, 0, -2.8f, 0.6f},       {WALTZ_CHORD, 0, -6, -4.2f, 0.4f},
    {WALTZ_CHORD + 1, 0, -6, -4.2f, 0.4f}, {WALTZ_CHORD + 2, 0, -6, -4.2f, 0.4f},
};

/* The barrel runs on evenly between messages, and each draws it a little towards the crank. */
static void turn_barrel(organ_t *organ, const sound_work_t *crank, float seconds) {
    const double told =
        ORGAN_TICKS_A_TURN * (crank->beats % (BARREL_TICKS / ORGAN_TICKS_A_TURN) + (double)crank->phase);
    if (told != organ->told && crank->source.flow > 0) {
        const double behind = told - organ->ticks;
        organ->ticks += fabs(behind) > WALTZ_BAR ? behind : 0.03 * behind;
        organ->told = told;
    }
    organ->ticks += ORGAN_TICKS_A_TURN * crank->hertz * seconds;
    if (organ->ticks >= BARREL_TICKS) organ->ticks -= BARREL_TICKS;
    const uint32_t seed = hash_key(crank->individual, (uint32_t)organ->ticks / WALTZ_TICKS) | 1;
    if (seed != organ->seed && crank->source.flow > 0) waltz_compose(&organ->waltz, organ->seed = seed);
}

/* `note` is 0 while its valve is shut. Returns how much it hisses. */
static float blow_pipe(organ_t *organ, int index, int note, float pressure, float rate,
                       float out[BLOCK_FRAMES]) {
    const struct rank *rank = &RANKS[index];
    struct organ_pipe *pipe = &organ->pipes[index];
    if (note) pipe->note = note;
    if (!note && pipe->speech < FAINTEST_GAIN) return 0;
    rng_t own = rng_make(hash_cell(0, index, pipe->note));
    const float cents = 100 * (float)(pipe->note - 69) + rank->cents + MISTUNED_CENTS * rng_signed(&own) -
                        SCOOP_CENTS * (1 - pipe->speech) + 90 * (pressure - 1);
    const float hz = 440 * exponential(cents * (0.69314718f / 1200)), before = pipe->gain;
    /* A long pipe is slower to speak. */
    pipe->speech = mixf(pipe->speech, note > 0,
                        lag_share(block_seconds(rate), note ? 0.007f + 2.5f / hz : RELEASE_SECONDS));
    const float loudest = from_pressure(DECIBELS + rank->decibels + 2 * rng_signed(&own)) * square(pressure);
    pipe->gain = loudest * pipe->speech;
    const float fall = from_decibels(rank->slope);
    float levels[HARMONICS], level = 1;
    int count = 0;
    for (; count < HARMONICS && level > 0.01f && (float)(count + 1) * hz < 0.45f * rate;
         count++, level *= fall)
        levels[count] = level * (count & 1 ? rank->even : 1) * (count ? rng_between(&own, 0.4f, 1.2f) : 1);
    if (count) tone_add(out, &pipe->turns, hz / rate, levels, count, before, pipe->gain);
    return pipe->gain * (0.05f + (note ? 0.7f * (1 - pipe->speech) : 0));
}

bool organ_add(organ_t *organ, const sound_work_t *crank, float rate, rng_t *rng, float out[BLOCK_FRAMES]) {
    const float seconds = block_seconds(rate);
    turn_barrel(organ, crank, seconds);
    organ->wind =
        mixf(organ->wind, crank->hertz > 0 ? 1 : DENORMAL_GUARD, lag_share(seconds, BELLOWS_SECONDS));
    if (organ->wind < FAINTEST_GAIN) return false;

    /* The hand is quicker on its way down, and the bellows give two strokes to a turn. */
    const float ticks = (float)organ->ticks, angle = TAU * ticks / ORGAN_TICKS_A_TURN;
    const float pinned = ticks + 0.06f * sine(angle) + LILT_TICKS * sine(TAU * ticks / WALTZ_BAR);
    const float pressure = organ->wind * (1 + 0.025f * sine(2 * angle) +
                                          0.035f * drift_next(&organ->flutter, rng, 14 * seconds));
    const int tick = (int)pinned;
    float hiss = 0, noise[BLOCK_FRAMES] = {0};
    for (int i = 0; i < ORGAN_RANKS; i++) {
        const int note = organ->waltz.notes[tick % WALTZ_TICKS][RANKS[i].part];
        const bool open = note >= WALTZ_TIED || pinned - (float)tick < SOUNDED_SHARE;
        hiss += blow_pipe(organ, i, open ? note % WALTZ_TIED : 0, pressure, rate, out) * white_gain(rate);
    }
    noise_add(noise, rng, organ->hiss, hiss);
    organ->hiss = hiss;
    const float share = low_pass_share(HISS_HZ, rate);
    float held = organ->hissed;
    for (int i = 0; i < BLOCK_FRAMES; i++) out[i] += held += share * (noise[i] + DENORMAL_GUARD - held);
    organ->hissed = held;
    return true;
}
