#include "audio/people/speech.h"

#define TALK_DECIBELS 67.0f
#define CALL_DECIBELS 72.0f
#define LAUGH_SHARE 0.035f

/* A man's first three formants, in hertz, as in: father, bed, sofa, bit, beat, bought, boot and bat. */
static const int16_t VOWELS[][3] = {{730, 1150, 2450}, {530, 1840, 2480}, {500, 1450, 2450},
                                    {400, 1950, 2550}, {290, 2250, 2950}, {540, 880, 2420},
                                    {330, 900, 2250},  {660, 1680, 2420}};

static const struct consonant {
    int16_t formants[3], hiss_hz;
    uint8_t ms, voice, breath, hiss; /* the last three are percent */
    uint8_t burst;                   /* percent of hiss as it is released */
} CONSONANTS[] = {
    {{600, 1400, 2500}, 1500, 70, 0, 60, 0, 0},  /* h, which a laugh has */
    {{250, 1000, 2200}, 1000, 70, 45, 0, 0, 0},  /* m */
    {{250, 1500, 2600}, 1000, 60, 45, 0, 0, 0},  /* n */
    {{280, 1700, 2600}, 5600, 95, 0, 0, 22, 0},  /* s */
    {{300, 1700, 2650}, 4200, 55, 0, 0, 0, 30},  /* t */
    {{340, 1100, 2750}, 1000, 60, 65, 0, 0, 0},  /* l */
    {{330, 1150, 1650}, 1000, 60, 65, 0, 0, 0},  /* r */
    {{280, 1900, 2500}, 3100, 90, 0, 0, 18, 0},  /* sh */
    {{280, 1950, 2350}, 2000, 60, 0, 0, 0, 26},  /* k */
    {{220, 1700, 2600}, 3600, 45, 18, 0, 0, 14}, /* d */
    {{210, 850, 2200}, 900, 55, 18, 0, 0, 10},   /* b */
    {{300, 650, 2200}, 1000, 65, 60, 0, 0, 0},   /* w */
    {{270, 2150, 2950}, 1000, 55, 65, 0, 0, 0},  /* y */
    {{260, 1100, 2300}, 6500, 60, 25, 0, 5, 0},  /* v */
};
enum { CODAS = 6 }; /* so many of those after the first may end a syllable */

void speech_begin(speech_t *speech, const sound_voices_t *among, uint32_t individual, rng_t *rng) {
    static const struct {
        range_t hz, size;
    } BUILDS[] = {{{92, 135}, {0.94f, 1.04f}}, {{175, 235}, {1.12f, 1.2f}}, {{255, 320}, {1.27f, 1.38f}}};
    rng_t own = rng_make(individual);
    const bool woman = rng_unit(&own) < among->women;
    const int build = rng_unit(&own) < among->children ? 2 : woman;
    const float chance = rng_unit(rng), small = rng_unit(&own);
    *speech = (speech_t){.stage = SPEECH_CODA,
                         .manner = chance < among->raised     ? MANNER_CALL
                                   : chance > 1 - LAUGH_SHARE ? MANNER_LAUGH
                                                              : MANNER_TALK,
                         .pitch = range_at(BUILDS[build].hz, small),
                         .size = range_at(BUILDS[build].size, small)};
    speech->pace = rng_between(&own, 0.85f, 1.2f);
    speech->breathy = rng_between(&own, 0.1f, 0.25f) * (build ? 1.5f : 1);
    speech->syllables =
        speech->manner == MANNER_CALL ? 2 + rng_below(rng, 4) : 3 + rng_below(rng, speech->manner ? 5 : 11);
    speech->asks = rng_unit(rng) < 0.25f;
    speech->pitch *= rng_between(rng, 0.93f, 1.12f) * (speech->manner ? 1.55f : 1);
    speech->gain = from_pressure((speech->manner ? CALL_DECIBELS : TALK_DECIBELS) + 3 * rng_signed(rng));
}

/* The second formant keeps a part of the vowel's, as the tongue is already on its way there. */
static void shape(const speech_t *speech, const int16_t formants[3], float aims[THROAT_CONTROLS]) {
    for (int i = 0; i < THROAT_FORMANTS; i++) {
        const float hz =
            i < 3 ? mixf(formants[i], VOWELS[speech->vowel][i], i ? 0.3f : 0) : 950 * (float)i + 600;
        aims[THROAT_FORMANT + i] = speech->size * hz;
    }
}

static void say_consonant(speech_t *speech, float aims[THROAT_CONTROLS]) {
    const struct consonant *consonant = &CONSONANTS[speech->consonant];
    shape(speech, consonant->formants, aims);
    aims[THROAT_HISS_HZ] = speech->size * (float)consonant->hiss_hz;
    aims[THROAT_VOICE] = 0.01f * (float)consonant->voice;
    aims[THROAT_BREATH] = 0.01f * (float)consonant->breath;
    aims[THROAT_HISS] = 0.01f * (float)consonant->hiss;
    speech->left = 0.001f * (float)consonant->ms;
}

/* The pitch sinks through a phrase, leaps on a stress, and at the end falls or, in a question, rises. */
static void say_vowel(speech_t *speech, float aims[THROAT_CONTROLS], rng_t *rng) {
    const bool last = speech->syllable == speech->syllables, calls = speech->manner == MANNER_CALL;
    const float along = (float)speech->syllable / (float)speech->syllables;
    float rise = 0.12f - 0.24f * along + (speech->stressed ? 0.3f : 0.07f) * rng_unit(rng);
    if (last) rise = speech->asks ? 0.35f : -0.22f;
    shape(speech, VOWELS[speech->vowel], aims);
    aims[THROAT_FORMANT] *= rng_between(rng, 0.9f, 1.1f) + (speech->manner ? 0.12f : 0);
    aims[THROAT_FORMANT + 1] *= rng_between(rng, 0.94f, 1.06f);
    aims[THROAT_PITCH] = speech->pitch * exponential(rise);
    aims[THROAT_VOICE] = (speech->stressed ? 1 : rng_between(rng, 0.5f, 0.8f)) * (1.1f - 0.45f * along);
    aims[THROAT_BREATH] = speech->breathy * (speech->manner == MANNER_LAUGH ? 3 : 1);
    speech->left = rng_between(rng, 0.055f, 0.11f);
    if (speech->manner != MANNER_LAUGH)
        speech->left *= (speech->stressed ? 1.6f : 1) * (last ? 1.7f : 1) * (calls ? 1.9f : 1);
}

static void begin_syllable(speech_t *speech, rng_t *rng) {
    const bool laughs = speech->manner == MANNER_LAUGH;
    speech->syllable++;
    speech->stressed = !laughs && !speech->stressed && rng_unit(rng) < 0.55f;
    speech->consonant = laughs ? 0 : rng_below(rng, COUNT(CONSONANTS));
    speech->vowel = laughs ? 0 : rng_below(rng, speech->stressed ? COUNT(VOWELS) : 4);
}

static void next_stage(speech_t *speech, float aims[THROAT_CONTROLS], rng_t *rng) {
    const uint8_t burst = CONSONANTS[speech->consonant].burst;
    if (speech->stage == SPEECH_CONSONANT && burst) {
        speech->stage = SPEECH_RELEASE;
        speech->left = 0.001f * (float)burst;
        aims[THROAT_HISS] = 0.01f * (float)burst;
        aims[THROAT_BREATH] = 0.3f;
    } else if (speech->stage < SPEECH_VOWEL) {
        speech->stage = SPEECH_VOWEL;
        say_vowel(speech, aims, rng);
    } else if (speech->stage == SPEECH_VOWEL && !speech->manner && rng_unit(rng) < 0.3f) {
        speech->stage = SPEECH_CODA;
        speech->consonant = 1 + rng_below(rng, CODAS);
        say_consonant(speech, aims);
    } else if (speech->syllable < speech->syllables) {
        speech->stage = SPEECH_CONSONANT;
        begin_syllable(speech, rng);
        say_consonant(speech, aims);
        aims[THROAT_PITCH] = speech->syllable == 1 ? speech->pitch : 0.94f * aims[THROAT_PITCH];
    } else {
        speech->stage = SPEECH_PAUSE;
    }
}

void speech_step(speech_t *speech, throats_t *throats, int lane, float seconds, rng_t *rng) {
    speech->left -= seconds * (speech->stage == SPEECH_PAUSE ? 1 : speech->pace);
    if (speech->left > 0 || speech->stage == SPEECH_PAUSE) return;
    float aims[THROAT_CONTROLS] = {0};
    for (int i = 0; i < THROAT_VOICE; i++) aims[i] = throats->aims[i][lane];
    const bool begins = speech->syllable == 0;
    next_stage(speech, aims, rng);
    /* Formants in a row make an open mouth far louder than it is. */
    const float opening = 500 * speech->size / maxf(aims[THROAT_FORMANT], 300);
    aims[THROAT_VOICE] *= opening, aims[THROAT_BREATH] *= opening;
    for (int i = 0; i < THROAT_CONTROLS; i++) {
        throats->aims[i][lane] = aims[i] * (i < THROAT_VOICE ? 1 : speech->gain);
        /* A new speaker does not glide from the last. */
        if (begins && i < THROAT_VOICE) throats->controls[i][lane] = aims[i];
    }
}
