/* Pitches are counted in steps of the major scale from the tonic, and a chord is named by its root's. */
#include "audio/town/waltz.h"

#include "core/rng.h"
#include "core/scalar.h"

#include <stdbool.h>
#include <stdlib.h>

enum { DOMINANT = 4, OCTAVE = 7, PHRASE = 4, LOWEST_BASS = 43, LOWEST_CHORD = 55 };

/* A strain is four phrases: a call, an answer, the call again and a close. Each digit is a bar's chord. */
static const char CALLS_AND_ANSWERS[][2 * PHRASE + 1] = {"11555511", "11155551", "11152255",
                                                         "11445511", "11622555", "15514155"};
static const char CLOSES[][PHRASE + 1] = {"4151", "2551", "6251", "4251"};
/* In a bar, x starts a note and a dash holds it. */
static const char RHYTHMS[][WALTZ_BAR + 1] = {"x---x-", "x-x---", "x-x-x-", "x--xx-",
                                              "x-x-x-", "x---xx", "x-xxxx", "x-xxx-"};
/* The steps near which each bar of a phrase begins. */
static const int8_t ARCHES[][PHRASE] = {{2, 4, 7, 6}, {4, 7, 5, 3}, {7, 4, 6, 3},
                                        {2, 5, 4, 1}, {4, 2, 6, 4}, {0, 4, 7, 4}};

typedef struct {
    int chord, first; /* the second is the melody's note on the downbeat */
    const char *rhythm;
    int side; /* 1 if the melody comes round to the next bar from above, and -1 from below */
} bar_t;

static bool is_in_chord(int step, int chord) {
    const int over = wrapi(step - chord, OCTAVE);
    return over % 2 == 0 && (over < 6 || chord == DOMINANT);
}

/* The first from `step` on, going up or down. */
static int chord_note(int step, int chord, int way) {
    while (!is_in_chord(step, chord)) step += way;
    return step;
}

static int pitch_of(int step, int tonic) {
    static const uint8_t MAJOR[OCTAVE] = {0, 2, 4, 5, 7, 9, 11};
    return tonic + 12 * floor_divide(step, OCTAVE) + MAJOR[wrapi(step, OCTAVE)];
}

/* Every phrase has one rhythm and one arch, moved up or down to suit its chords, which makes it a tune. */
static void plan_strain(bar_t bars[WALTZ_STRAIN], int quickest, rng_t *rng) {
    const char *chords = CALLS_AND_ANSWERS[rng_below(rng, COUNT(CALLS_AND_ANSWERS))];
    const char *close = CLOSES[rng_below(rng, COUNT(CLOSES))];
    const int8_t *arch = ARCHES[rng_below(rng, COUNT(ARCHES))];
    const char *figure = RHYTHMS[2 + rng_below(rng, quickest - 2)], *reply = RHYTHMS[rng_below(rng, 4)];
    const uint32_t choices = rng_u32(rng);
    const int lifts[] = {0, choices & 4 ? 1 : -1, 0, 1};
    for (int i = 0; i < WALTZ_STRAIN; i++) {
        const int phrase = i / PHRASE, bar = i % PHRASE, side = choices >> (bar & 1) & 1 ? 1 : -1;
        const int chord = (phrase == 3 ? close[bar] : chords[i % (2 * PHRASE)]) - '1';
        const char *rhythm = bar == 3 ? (phrase & 1 ? "x---  " : "x---x-") : bar == 1 ? reply : figure;
        bars[i] = (bar_t){chord, chord_note(arch[bar] + lifts[phrase], chord, side), rhythm, side};
    }
    /* It comes home by a step. */
    const int home = bars[WALTZ_STRAIN - 3].first > 3 ? OCTAVE : 0;
    bars[WALTZ_STRAIN - 2].first = home + 1;
    bars[WALTZ_STRAIN - 1].first = home;
}

static void write_note(uint8_t ticks[][WALTZ_PARTS], int part, int length, int pitch) {
    for (int i = 0; i < length; i++) ticks[i][part] = (uint8_t)(pitch + (i + 1 < length ? WALTZ_TIED : 0));
}

/* It is written backwards, so that a passing note always leads by a step into the one after it. */
static void write_melody(uint8_t ticks[][WALTZ_PARTS], const bar_t *bar, int next, int tonic,
                         bool in_thirds) {
    int length = 0;
    for (int tick = WALTZ_BAR - 1; tick >= 0; tick--) {
        length += bar->rhythm[tick] != ' ';
        if (bar->rhythm[tick] != 'x') continue;
        const int gap = bar->first - next, back = gap == 0 ? bar->side : gap > 0 ? 1 : -1;
        /* Where there is no room for a run, it turns round the note; and a wide leap is made in two. */
        const int way = abs(gap) == 1 && tick < 4 ? -back : back;
        int step = abs(gap) > 4 && tick == 4 && length > 1 ? chord_note(next + gap / 2, bar->chord, -way)
                                                           : next + way;
        if (tick == 2 && length > 1) step = chord_note(step, bar->chord, way);
        if (tick == 0) step = bar->first;
        const int under = is_in_chord(step, bar->chord) ? chord_note(step - 2, bar->chord, -1) : step - 2;
        write_note(ticks + tick, WALTZ_MELODY, length, pitch_of(step, tonic));
        if (in_thirds) write_note(ticks + tick, WALTZ_SECOND, length, pitch_of(under, tonic));
        next = step;
        length = 0;
    }
}

/* Oom on the first beat, and pah on so many of the other two. */
static void write_accompaniment(uint8_t ticks[][WALTZ_PARTS], int chord, bool on_fifth, int tonic, int pahs) {
    write_note(ticks, WALTZ_BASS, 2,
               LOWEST_BASS + wrapi(pitch_of(chord + 4 * on_fifth, tonic) - LOWEST_BASS, 12));
    for (int i = 0; i < 3 * pahs; i++) {
        const int step = chord + 2 * (i % 3) + (chord == DOMINANT && i % 3 == 2 ? 2 : 0);
        ticks[2 + 2 * (i / 3)][WALTZ_CHORD + i % 3] =
            (uint8_t)(LOWEST_CHORD + wrapi(pitch_of(step, tonic) - LOWEST_CHORD, 12));
    }
}

void waltz_compose(waltz_t *waltz, uint32_t seed) {
    rng_t rng = rng_make(seed);
    bar_t strains[2][WALTZ_STRAIN];
    plan_strain(strains[0], 6, &rng);
    plan_strain(strains[1], COUNT(RHYTHMS), &rng);
    const int key = 65 + rng_below(&rng, 6);
    memset(waltz, 0, sizeof *waltz);
    uint8_t(*ticks)[WALTZ_PARTS] = waltz->notes;
    for (int i = 0; i < WALTZ_OPENING; i++, ticks += WALTZ_BAR) write_accompaniment(ticks, 0, i & 1, key, 2);
    for (int i = 0; i < 3 * WALTZ_STRAIN; i++, ticks += WALTZ_BAR) {
        const int strain = i / WALTZ_STRAIN, at = i % WALTZ_STRAIN, tonic = key + 5 * (strain & 1);
        const bar_t *bars = strains[strain & 1], *bar = &bars[at];
        const bool on_fifth = at & 1 && bar[-1].chord == bar->chord;
        write_melody(ticks, bar, bars[(at + 1) % WALTZ_STRAIN].first, tonic, i >= 3 * WALTZ_STRAIN / 2);
        write_accompaniment(ticks, bar->chord, on_fifth, tonic, at == WALTZ_STRAIN - 1 ? 1 : 2);
    }
}
