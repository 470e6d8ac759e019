#include "audio/space/reverb.h"

/* Trunks tens of metres apart: most of the echo comes early, and a faint tail follows. */
const reverb_desc_t FOREST_REVERB = {{43.1f, 51.7f, 61.3f, 73.9f, 83.3f, 97.1f, 109.7f, 127.9f},
                                     {8.3f, 11.9f, 17.3f},
                                     {4, 130},
                                     .early_gain = 0.55f,
                                     .late_gain = 0.5f,
                                     .seconds = 1.5f,
                                     .treble_seconds = 1.2f,
                                     .bass_hz = 260,
                                     .sway = 0.5f};

/* A tall chamber a few metres wide. */
const reverb_desc_t STONE_REVERB = {{13.1f, 16.7f, 19.9f, 23.9f, 29.3f, 34.7f, 41.9f, 49.1f},
                                    {8.1f, 9.7f, 12.7f},
                                    {3, 32},
                                    .early_gain = 0.55f,
                                    .late_gain = 0.62f,
                                    .seconds = 2.1f,
                                    .treble_seconds = 0.8f,
                                    .bass_hz = 70};

#define DIFFUSION 0.6f
#define EARLY_GAINS ((range_t){1.9f, 0.3f}) /* of the first tap and the last */
#define DISTANT_GAIN 0.6f
#define TREBLE_HZ 6000.0f
#define SWAY_HZ 0.9f

/* No line is shorter than a block, so a whole block can be read before any of it is written. */
SELDOM static delay_line_t line_make(int *used, float ms, float rate) {
    delay_line_t line = {*used, maxi((int)(ms * rate / 1000), BLOCK_FRAMES), 0};
    *used += line.length;
    /* Not assert(), which prints: the Worker's module imports nothing. */
    if (*used > REVERB_SAMPLES) __builtin_trap();
    return line;
}

/* The block that began `delay` samples before the next to be written. */
static void line_read(const reverb_t *reverb, const delay_line_t *line, int delay, float out[BLOCK_FRAMES]) {
    int at = wrapi(line->at - delay, line->length), first = mini(BLOCK_FRAMES, line->length - at);
    memcpy(out, reverb->samples + line->start + at, sizeof(float) * first);
    memcpy(out + first, reverb->samples + line->start, sizeof(float) * (BLOCK_FRAMES - first));
}

static void line_write(reverb_t *reverb, delay_line_t *line, const float in[BLOCK_FRAMES]) {
    int first = mini(BLOCK_FRAMES, line->length - line->at);
    memcpy(reverb->samples + line->start + line->at, in, sizeof(float) * first);
    memcpy(reverb->samples + line->start, in + first, sizeof(float) * (BLOCK_FRAMES - first));
    line->at = (line->at + BLOCK_FRAMES) % line->length;
}

/* The pole of the low-pass filter that has this gain at TREBLE_HZ. */
static float pole_for(float gain, float rate) {
    float b = (1 - square(gain) * cosine(TAU * TREBLE_HZ / rate)) / (1 - square(gain));
    return b - sqrtf(square(b) - 1);
}

SELDOM void reverb_init(reverb_t *reverb, const reverb_desc_t *desc, float rate) {
    memset(reverb, 0, sizeof *reverb);
    reverb->desc = desc;
    reverb->rate = rate;
    int used = 0;
    for (int i = 0; i < REVERB_DIFFUSERS; i++)
        reverb->diffusers[i] = line_make(&used, desc->diffuser_ms[i], rate);
    reverb->early = line_make(&used, desc->early_ms.max + 1000 * block_seconds(rate) + 1, rate);
    for (int i = 0; i < REVERB_LINES; i++) {
        reverb->lines[i] = line_make(&used, desc->line_ms[i], rate);
        float decibel_seconds = -60 * desc->line_ms[i] / 1000;
        reverb->keep[i] = from_decibels(decibel_seconds / desc->seconds);
        reverb->damping[i] =
            pole_for(from_decibels(decibel_seconds / desc->treble_seconds) / reverb->keep[i], rate);
    }
    for (int i = 0; i < REVERB_TAPS; i++) {
        float late = ((float)i + rng_unit(&reverb->rng)) / REVERB_TAPS;
        float gain =
            desc->early_gain * range_ratio_at(EARLY_GAINS, late) * sqrtf((float)EAR_COUNT / REVERB_TAPS);
        reverb->taps[i].delay = BLOCK_FRAMES + (int)(range_at(desc->early_ms, late) * rate / 1000);
        reverb->taps[i].gain = copysignf(gain, rng_signed(&reverb->rng));
    }
}

/* Takes the bass out, and smears the rest through Schroeder's all-pass filters. */
static void diffuse(reverb_t *reverb, const float sound[BLOCK_FRAMES], float out[BLOCK_FRAMES]) {
    float share = low_pass_share(reverb->desc->bass_hz, reverb->rate), bass = reverb->bass;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        bass = (1 - share) * bass + (share * sound[i] + DENORMAL_GUARD);
        out[i] = sound[i] - bass;
    }
    reverb->bass = bass;
    for (delay_line_t *line = reverb->diffusers; line < reverb->diffusers + REVERB_DIFFUSERS; line++) {
        float held[BLOCK_FRAMES];
        line_read(reverb, line, line->length, held);
        for (int i = 0; i < BLOCK_FRAMES; i += LANES) {
            lanes_t delayed = lanes_load(held + i), fed = lanes_load(out + i) + DIFFUSION * delayed;
            lanes_store(held + i, fed);
            lanes_store(out + i, delayed - DIFFUSION * fed);
        }
        line_write(reverb, line, held);
    }
}

static void add_early(reverb_t *reverb, const float sound[BLOCK_FRAMES], float ears[][BLOCK_FRAMES]) {
    line_write(reverb, &reverb->early, sound);
    for (int i = 0; i < REVERB_TAPS; i++) {
        struct reverb_tap *tap = &reverb->taps[i];
        float sway = drift_next(&tap->sway, &reverb->rng, SWAY_HZ * block_seconds(reverb->rate));
        float gain = tap->gain * (1 + reverb->desc->sway * sway), echo[BLOCK_FRAMES];
        line_read(reverb, &reverb->early, tap->delay, echo);
        ramp_add(ears[i % EAR_COUNT], echo, tap->swayed, gain);
        tap->swayed = gain;
    }
}

static void damp(reverb_t *reverb, float echoes[REVERB_LINES][BLOCK_FRAMES]) {
    for (int first = 0; first < REVERB_LINES; first += LANES) {
        lanes_t pole = lanes_load(reverb->damping + first), held = lanes_load(reverb->damped + first);
        lanes_t gain = (1 - pole) * lanes_load(reverb->keep + first);
        float(*four)[BLOCK_FRAMES] = echoes + first;
        for (int i = 0; i < BLOCK_FRAMES; i++) {
            held = pole * held + gain * (lanes_t){four[0][i], four[1][i], four[2][i], four[3][i]};
            four[0][i] = held[0], four[1][i] = held[1], four[2][i] = held[2], four[3][i] = held[3];
        }
        lanes_store(reverb->damped + first, held);
    }
}

static void add_late(reverb_t *reverb, const float sound[BLOCK_FRAMES], float ears[][BLOCK_FRAMES]) {
    const float even = 1 / sqrtf(REVERB_LINES);
    float echoes[REVERB_LINES][BLOCK_FRAMES];
    for (int j = 0; j < REVERB_LINES; j++)
        line_read(reverb, &reverb->lines[j], reverb->lines[j].length, echoes[j]);
    damp(reverb, echoes);
    for (int i = 0; i < BLOCK_FRAMES; i += LANES) {
        lanes_t x[REVERB_LINES];
        for (int j = 0; j < REVERB_LINES; j++) x[j] = lanes_load(echoes[j] + i);
        lanes_add_to(ears[EAR_LEFT] + i, reverb->desc->late_gain * (x[0] - x[3] + x[5] - x[6]));
        lanes_add_to(ears[EAR_RIGHT] + i, reverb->desc->late_gain * (x[1] - x[2] + x[4] + x[7]));
        /* Hadamard's matrix, which feeds every line to every other and keeps their energy. */
        for (int span = 1; span < REVERB_LINES; span *= 2) {
            for (int pair = 0; pair < REVERB_LINES / 2; pair++) {
                int j = 2 * pair - (pair & (span - 1));
                lanes_t sum = x[j] + x[j + span];
                x[j + span] = x[j] - x[j + span];
                x[j] = sum;
            }
        }
        lanes_t fresh = lanes_load(sound + i) + DENORMAL_GUARD;
        for (int j = 0; j < REVERB_LINES; j++) lanes_store(echoes[j] + i, even * (x[j] + fresh));
    }
    for (int j = 0; j < REVERB_LINES; j++) line_write(reverb, &reverb->lines[j], echoes[j]);
}

void reverb_add(reverb_t *reverb, const float sound[BLOCK_FRAMES], const float *distant,
                float ears[][BLOCK_FRAMES]) {
    float diffused[BLOCK_FRAMES];
    diffuse(reverb, sound, diffused);
    add_early(reverb, diffused, ears);
    if (distant) ramp_add(diffused, distant, DISTANT_GAIN, DISTANT_GAIN);
    add_late(reverb, diffused, ears);
}
