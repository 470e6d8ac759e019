#include "audio/voices/song.h"

#define SIZE_REACH 0.07f   /* share by which individuals differ in pitch */
#define INSECT_REACH 0.05f /* the warmth of the perch adds to that */
#define TEMPO_REACH 0.1f
#define WARM_UP_DECIBELS 6.0f
#define HEAVE_DECIBELS 7.0f      /* from the strongest repeat to the weakest */
#define SHORT_CHANCE 0.17f       /* that a stroke ends its chirp */
#define MOTIF_HIGHEST_HZ 5000.0f /* that its syllables are spread round */
#define MOTIF_PITCHES ((range_t){0.75f, 1.35f})
#define MOTIF_MS 1200.0f /* that its repeats fill */
#define SONG_TYPES 3     /* of a bird with no motifs */
#define BREAK_CHANCE 0.25f
#define BURR_CHANCE 0.7f /* that a bird roughens a drawn note of its own */
#define BURR_HZ ((range_t){28, 200})
#define SLIP_CHANCE 0.025f /* of each kind of slip, in a note */

static int whole_in(rng_t *rng, range_t range) {
    return (int)rng_between(rng, range.min, range.max + 1);
}

static float varied(rng_t *rng, float reach) {
    return 1 + reach * rng_signed(rng);
}

/* The share of its pitch by which a note's shape may differ. Even a bird with one call never makes it
 * twice. */
static float looseness(const voice_t *voice) {
    return 0.36f * sqrtf(voice->variety);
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
    /* It has a few types of song, and a favourite. Now and then it breaks one off. */
    song.order = rng_make(
        hash_key(individual, (uint32_t)((float)(SONG_TYPES + 4 * voice->motifs) * square(rng_unit(rng)))));
    song.phrases_left =
        voice->picks.max > 0 ? whole_in(&song.order, voice->picks) : notation_count(voice->phrases);
    song.phrases_left -= voice->picks.max > 0 && song.phrases_left > 1 && rng_unit(rng) < BREAK_CHANCE;
    return song;
}

/* A figure of unlike syllables round the voice's own pitch. The simpler it is, the more often it is sung. */
static phrase_t make_motif(const song_t *song, int written) {
    static const char SYLLABLES[] = "@1 hmnmmmnmmmlmk :190 30 |@1 lmmm :110 20 |"   /* whistles */
                                    "@1 xtpmkihggf :95 35 |@1 ghhijlnqtu :120 30 |" /* slurs */
                                    "@1 wqlihhhijm :130 35 |"                       /* a hook */
                                    "@1 kkkKPppoOmmml :240 25 |"                    /* a yodel */
                                    "@1 jrtoihmrsmg :150 35 |"                      /* a wave */
                                    "@1 ssrrRKjjijh :150 30 |"                      /* a step */
                                    "@1 vogGVuogGJlmmn :170 30 -1 |"           /* two strokes and a tail */
                                    "@1 iqjrksltmuq :180 35 -2 |"              /* a climbing zigzag */
                                    "@1 pqqpnmlk :300 35 -3 ~36 0.25 1 !0.1 |" /* a buzz */
                                    "@1 ztmgc :24 32 -2";                      /* a tick */
    rng_t own = rng_make(hash_cell(song->dialect, song->phrase, PHRASE_NOTES));
    const int count = 2 + rng_below(&own, 3);
    const note_t model = notation_read(song->voice->phrases, rng_below(&own, written)).notes[0];
    const float middle = minf(model.hz[1], MOTIF_HIGHEST_HZ), pace = rng_between(&own, 0.55f, 1.0f);
    phrase_t motif = {.count = count,
                      .pitch = 0.12f * rng_signed(&own),
                      .length = -0.1f,
                      .decibels = 6 * rng_signed(&own),
                      .rest_ms = 40};
    float ms = 0;
    for (note_t *note = motif.notes; note < motif.notes + count; note++) {
        *note = notation_read(SYLLABLES, rng_below(&own, notation_count(SYLLABLES))).notes[0];
        const float hz = middle * range_ratio_at(MOTIF_PITCHES, rng_unit(&own));
        for (int i = 0; i < CONTOUR_POINTS; i++) note->hz[i] = hz;
        note->ms *= pace;
        note->gap_ms *= 0.6f * pace;
        note->decibels -= 9 * square(rng_unit(&own));
        note->trill.hz *= varied(&own, 0.5f);
        ms += note->ms + note->gap_ms;
    }
    motif.repeats = (range_t){1 + floorf(0.4f * MOTIF_MS / ms), 1 + floorf(MOTIF_MS / ms)};
    return motif;
}

static void next_phrase(song_t *song, rng_t *rng) {
    const voice_t *voice = song->voice;
    bool improvised = voice->picks.max > 0;
    const int written = notation_count(voice->phrases);
    song->phrase = improvised ? rng_below(&song->order, written + voice->motifs) : song->phrase + 1;
    song->sung =
        song->phrase < written ? notation_read(voice->phrases, song->phrase) : make_motif(song, written);
    song->transposed = improvised ? varied(&song->order, 2 * voice->variety) : 1;
    song->phrases_left--;
    range_t repeats = song->sung.repeats;
    song->repeats = repeats.max > 0 ? whole_in(rng, repeats) : 1;
    song->repeat = 0;
    song->sag = 1.6f * rng_signed(rng);
}

/* Each individual has its own way with each note, and that wanders as the song goes on. */
static void reshape(song_t *song, rng_t *rng, note_t *note) {
    static const float SLOPE[CONTOUR_POINTS] = {-1, -0.33f, 0.33f, 1},
                       ARCH[CONTOUR_POINTS] = {-1, 0.4f, 0.4f, -1};
    float loose = looseness(song->voice), middle = (note->hz[1] + note->hz[2]) / 2;
    rng_t own = rng_make(hash_cell(song->dialect, song->phrase, song->note));
    float slope = drift_next(&song->slope, rng, 0.55f), arch = drift_next(&song->arch, rng, 0.7f);
    float sweep = varied(rng, 4 * loose);
    for (int i = 0; i < CONTOUR_POINTS; i++) {
        float hz = mixf(middle, note->hz[i], sweep);
        note->hz[i] =
            hz * (1 + loose * (0.6f * (slope * SLOPE[i] + arch * ARCH[i]) + 0.7f * rng_signed(&own)));
    }
    note->ms *= varied(&own, 2 * loose);
    note->ms *= varied(rng, 1.2f * loose);
    note->gap_ms *= varied(rng, 1.5f * loose);
    if (note->shape && note->trill.hz == 0 && rng_unit(&own) < BURR_CHANCE) {
        note->trill.hz = range_ratio_at(BURR_HZ, rng_unit(&own));
        note->trill.pitch = 0.15f * rng_unit(&own);
        note->trill.level = 0.5f * rng_unit(&own);
    }
    note->vowel.min += 0.6f * loose * slope;
    note->vowel.max += 0.6f * loose * arch;
    note->decibels += 45 * loose * rng_signed(rng);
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
    const phrase_t *phrase = &song->sung;
    float variety = song->voice->variety, along = (float)song->repeat / (float)maxi(song->repeats - 1, 1);
    along += song->sag * along * (1 - along);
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
    if (song->note == 0) song->heave = HEAVE_DECIBELS * (0.3f - square(rng_unit(rng)));
    out->decibels += phrase->decibels * along + 3.5f * effort + song->heave + 1.5f * rng_signed(rng);
    if (song->repeats > 3) out->decibels -= WARM_UP_DECIBELS / square((float)song->repeat + 1);

    const int last = phrase->count - 1;
    /* A chirp is often a stroke or two short. */
    if (song->voice->rigid && song->note > 0 && song->note < last && rng_unit(rng) < SHORT_CHANCE) {
        song->note = last;
        out->gap_ms = phrase->notes[last].gap_ms * length;
    }
    if (song->note++ == last) {
        song->note = 0;
        out->gap_ms *= 1 + (song->voice->falter + 12 * variety) * square(square(rng_unit(rng)));
        if (++song->repeat == song->repeats) out->gap_ms += phrase->rest_ms * varied(rng, 0.4f);
    }
    return true;
}
