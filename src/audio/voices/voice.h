/* A voice is a row that says what a caller sings, how that sounds, and when and where it is heard. */
#pragma once

#include "audio/hearing.h"
#include "audio/voices/notation.h"

enum { OVERTONES = 5 };

typedef struct {
    float hz, q, decibels;
} formant_t;

/* There are two models. With formants, a train of pulses rings them: frogs, cicadas, wings and wood.
 * Without, it is a whistle with overtones: birds, crickets and gibbons. */
typedef struct {
    float attack, release;      /* as shares of a note's length */
    float scoop;                /* share by which the pitch sags as the breath does */
    float waver;                /* share by which the pitch wanders */
    float breath;               /* noise that goes with the sound: 0 to 1 */
    float overtones[OVERTONES]; /* decibels; 0 for none */
    formant_t formants[LANES];
} timbre_t;

static inline bool timbre_pulsed(const timbre_t *timbre) {
    return timbre->formants[0].q > 0;
}

typedef enum { HAUNT_FOREST, HAUNT_EDGE, HAUNT_RUINS, HAUNT_WATER, HAUNT_AIR } haunt_t;

typedef struct {
    haunt_t haunt;
    range_t metres, height;        /* from the listener, and over the ground */
    float callers[DAY_PART_COUNT]; /* the mean number within earshot: at night, dawn, morning, noon, afternoon
                                      and dusk */
    float rain;                    /* multiplies that in a downpour */
    range_t pause;                 /* seconds between songs */
    float stay;                    /* mean seconds before it falls silent */
    float answer;                  /* the chance that a neighbour takes turns with it */
    float shy;                     /* it stops when the listener is this near */
    bool windblown;                /* it sounds in gusts */
} habits_t;

typedef struct {
    const char *name;
    float decibels;
    float variety; /* share by which pitch differs from call to call; time differs by more */
    range_t picks; /* phrases chosen at random for a song; none to sing them all in order */
    timbre_t timbre;
    habits_t habits;
    const char *phrases; /* as notation.h explains */
    float falter;        /* the longest hesitation between repeats, as a share of the gap; most are short */
    int motifs;          /* phrases that each individual makes up, and picks from along with those above */
    bool rigid; /* its notes come from a wing or a drum, which cannot change their shape as a throat can */
    sound_body_t body; /* the animal that is seen to make it, if there is one */
} voice_t;

typedef enum {
    SOUND_BIRD_SHAMA,
    SOUND_BIRD_BULBUL,
    SOUND_BIRD_TAILORBIRD,
    SOUND_BIRD_TIT_BABBLER,
    SOUND_BIRD_BABBLER,
    SOUND_BIRD_FLYCATCHER,
    SOUND_BIRD_MONARCH,
    SOUND_BIRD_SUNBIRD,
    SOUND_BIRD_ORIOLE,
    SOUND_BIRD_DRONGO,
    SOUND_BIRD_COPPERSMITH,
    SOUND_BIRD_BARBET,
    SOUND_BIRD_KOEL,
    SOUND_BIRD_INDIAN_CUCKOO,
    SOUND_BIRD_PLAINTIVE_CUCKOO,
    SOUND_BIRD_COUCAL,
    SOUND_BIRD_DOVE,
    SOUND_BIRD_PARAKEET,
    SOUND_BIRD_HORNBILL,
    SOUND_BIRD_WOODPECKER,
    SOUND_BIRD_KINGFISHER,
    SOUND_BIRD_OWL,
    SOUND_BIRD_NIGHTJAR,
    SOUND_BIRD_GULL,
    SOUND_BIRD_EGRET,
    SOUND_BIRD_VULTURE,
    SOUND_BIRD_WHITE_EYE,
    SOUND_BIRD_MINIVET,
    SOUND_BIRD_IORA,
    SOUND_BIRD_FLOWERPECKER,
    SOUND_BIRD_MAGPIE_ROBIN,
    SOUND_BIRD_GOOSE,
    SOUND_BIRD_COUNT,
} sound_bird_t;

enum {
    INSECT_VOICE_COUNT = 12,
    OTHER_VOICE_COUNT = 15,
    VOICE_COUNT = SOUND_BIRD_COUNT + INSECT_VOICE_COUNT + OTHER_VOICE_COUNT,
};

extern const voice_t BIRD_VOICES[SOUND_BIRD_COUNT], INSECT_VOICES[INSECT_VOICE_COUNT],
    OTHER_VOICES[OTHER_VOICE_COUNT];

static inline const voice_t *voice_at(int index) {
    int insect = index - SOUND_BIRD_COUNT, other = insect - INSECT_VOICE_COUNT;
    return insect < 0 ? &BIRD_VOICES[index] : other < 0 ? &INSECT_VOICES[insect] : &OTHER_VOICES[other];
}
