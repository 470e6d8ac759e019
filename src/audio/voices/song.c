#include "audio/voices/song.h"

#define SIZE_REACH 0.07f  /* share by which individuals differ in pitch */
#define INSECT_REACH 0.1f /* the warmth of the perch adds to that */
#define TEMPO_REACH 0.1f
#define WARM_UP_DECIBELS 6.0f
#define SLIP_CHANCE 0.07f /* of each kind of slip, in a note */

static int count_phrases(const voice_t *voice) {
    int count = 0;
    while (count < VOICE_PHRASES && voice->phrases[count].notes[0].ms > 0) count++;
    return count;
}

static int whole_in(rng_t *rng, range_t range) {
    return (int)rng_between(rng, range.min, range.max + 1);
}

static float varied(rng_t *rng, float reach) {
    return 1 + reach * rng_signed(rng);
}

/* The share of its pitch by which a note's shape may differ. Even a bird with one call never makes it
 * twice. */
static float looseness(const voice_t *voice) {
    return 0.5f * sqrtf(voice->variety);
}

song_t song_begin(const voice_t *voice, uint32_t individual, rng_t *rng) {
    rng_t own = rng_make(individual);
    song_t song = {.voice = voice,
                   .phrase = -1,
                   .size = varied(&own, voice->rigid ? INSECT_REACH : SIZE_REACH),
                   .dialect = individual};
    song.length = varied(&own, TEMPO_REACH);
    song.length *= varied(rng, 2 * voice->variety);
    song.pitch = song.size * varied(rng, voice->variety);
    song.phrases_left = voice->picks.max > 0 ? whole_in(rng, voice->picks) : count_phrases(voice);
    return song;
}

static void next_phrase(song_t *song, rng_t *rng) {
    const voice_t *voice = song->voice;
    bool improvised = voice->picks.max > 0;
    song->phrase = improvised ? rng_below(rng, count_phrases(voice)) : song->phrase + 1;
    song->transposed = improvised ? varied(rng, 2 * voice->variety) : 1;
    song->phrases_left--;
    range_t repeats = voice->phrases[song->phrase].repeats;
    song->repeats = repeats.max > 0 ? whole_in(rng, repeats) : 1;
    song->repeat = 0;
}

/* Each individual has its own way with each note, and that wanders as the song goes on. */
static void reshape(song_t *song, rng_t *rng, note_t *note) {
    static const float SLOPE[CONTOUR_POINTS] = {-1, -0.33f, 0.33f, 1},
                       ARCH[CONTOUR_POINTS] = {-1, 0.4f, 0.4f, -1};
    float loose = looseness(song->voice), middle = (note->hz[1] + note->hz[2]) / 2;
    rng_t own = rng_make(hash_cell(song->dialect, song->phrase, song->note));
    float slope = drift_next(&song->slope, rng, 0.55f), arch = drift_next(&song->arch, rng, 0.7f);
    float sweep = varied(rng, 6 * loose);
    for (int i = 0; i < CONTOUR_POINTS; i++) {
        float hz = mixf(middle, note->hz[i], sweep);
        note->hz[i] = hz * (1 + loose * (slope * SLOPE[i] + arch * ARCH[i] + 0.7f * rng_signed(&own)));
    }
    note->ms *= varied(&own, 2 * loose);
    note->ms *= varied(rng, 2.5f * loose);
    note->gap_ms *= varied(rng, 2.5f * loose);
    note->decibels += 35 * loose * rng_signed(rng);
}

/* Now and then a note is swallowed, cracks, quavers or is drawn out. */
static void slip(const voice_t *voice, rng_t *rng, note_t *note) {
    float size = rng_between(rng, 0.4f, 1);
    switch ((int)(rng_unit(rng) / SLIP_CHANCE)) {
    case 0:
        note->gap_ms += 0.55f * size * note->ms;
        note->ms *= 1 - 0.55f * size;
        note->decibels -= 11 * size;
        break;
    case 1:
        if (voice->timbre.breath > 0) note->harsh = maxf(note->harsh, 0.45f * size);
        break;
    case 2:
        if (note->trill.hz > 0) break;
        note->trill.hz = rng_between(rng, 25, 110);
        note->trill.pitch = 0.05f * size;
        note->trill.level = 0.5f * size;
        break;
    case 3:
        note->ms *= 1 + 0.5f * size;
        note->hz[CONTOUR_POINTS - 1] *= varied(rng, 0.16f);
        break;
    default: break;
    }
}

bool song_next(song_t *song, rng_t *rng, note_t *out) {
    while (song->repeat == song->repeats) {
        if (song->phrases_left == 0) return false;
        next_phrase(song, rng);
    }
    const phrase_t *phrase = &song->voice->phrases[song->phrase];
    float variety = song->voice->variety, along = (float)song->repeat / (float)maxi(song->repeats - 1, 1);
    /* A caller that pushes harder is louder, higher and quicker all at once. */
    float effort = drift_next(&song->effort, rng, 0.3f);
    float pitch =
        song->pitch * song->transposed * (1 + phrase->pitch * along) * (1 + 0.6f * variety * effort);
    float length = song->length * (1 + phrase->length * along) * (1 - 2 * variety * effort);

    *out = phrase->notes[song->note];
    if (!song->voice->rigid) {
        reshape(song, rng, out);
        slip(song->voice, rng, out);
    }
    for (int i = 0; i < CONTOUR_POINTS; i++) out->hz[i] *= pitch * varied(rng, 0.7f * variety);
    out->ms *= length * varied(rng, 0.04f + 3 * variety);
    out->gap_ms *= length * varied(rng, 0.04f + 4 * variety);
    out->trill.hz *= varied(rng, 3 * variety);
    out->decibels += phrase->decibels * along + 2.5f * effort + 2 * rng_signed(rng);
    if (song->repeats > 3) out->decibels -= WARM_UP_DECIBELS / square((float)song->repeat + 1);

    if (++song->note == PHRASE_NOTES || phrase->notes[song->note].ms == 0) {
        song->note = 0;
        out->gap_ms *= 1 + (song->voice->falter + 12 * variety) * square(square(rng_unit(rng)));
        if (++song->repeat == song->repeats) out->gap_ms += phrase->rest_ms * varied(rng, 0.4f);
    }
    return true;
}
