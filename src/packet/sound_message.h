/* All that the synthesizer knows of the world. It is copied as bytes between threads and between
 * modules, so it has a fixed size and holds no pointer. Metres and seconds; shares run from 0 to 1. */
#pragma once

#include "core/vec.h"

enum { SOUND_EVENT_MAX = 8, SOUND_SONG_MAX = 6, SOUND_BEARINGS = 16, SOUND_RINGS = 4, SOUND_QUARTERS = 4 };

/* The survey's rings lie at 3, 9, 27 and 81 m. */
#define SOUND_FIRST_RING 3.0f
#define SOUND_RING_GROWTH 3.0f
#define SOUND_SPEED 346.0f
#define SOUND_CROWN_METRES 14.0f /* to the crowns whose gusts are given */

typedef enum { SOUND_EVENT_STEP, SOUND_EVENT_JUMP, SOUND_EVENT_LAND, SOUND_EVENT_STROKE } sound_event_kind_t;

/* What a foot meets, other than masonry and water. */
typedef enum {
    SOUND_GROUND_FOREST, /* earth, leaves or mud */
    SOUND_GROUND_GRASS,
    SOUND_GROUND_GRAVEL,
    SOUND_GROUND_SAND, /* dry or wet */
    SOUND_GROUND_SNOW,
} sound_ground_t;

typedef struct {
    uint32_t kind;  /* sound_event_kind_t */
    float age;      /* between the event and the writing of the message */
    float strength; /* a walking step is about 0.5 */
    float side;     /* -1 for the left foot, 1 for the right, 0 for both */
    float litter;   /* 0 on bare earth, 1 on deep leaves */
    float wetness;
    float stone;     /* 1 on masonry and rock */
    float depth;     /* of water over the foot */
    uint32_t ground; /* sound_ground_t */
} sound_event_t;

/* The callers that have a body. */
typedef enum {
    SOUND_BODY_NONE,
    SOUND_BODY_BULBUL,
    SOUND_BODY_GULL,
    SOUND_BODY_HORNBILL,
    SOUND_BODY_PARAKEET,
    SOUND_BODY_EGRET,
    SOUND_BODY_VULTURE,
    SOUND_BODY_GIBBON,
    SOUND_BODY_MACAQUE,
    SOUND_BODY_DEER,
    SOUND_BODY_GOAT,
    SOUND_BODY_FROG,
    SOUND_BODY_GECKO,
    SOUND_BODY_SNAKE,
    SOUND_BODY_CICADA,
    SOUND_BODY_GOOSE,
    SOUND_BODY_COUNT,
} sound_body_t;

/* An animal that is calling. It is heard for as long as messages list it, from where they put it. */
typedef struct {
    uint32_t body;       /* sound_body_t */
    uint32_t individual; /* among its kind; the same number gives the same voice */
    v3_t position;
} sound_song_t;

typedef enum {
    SOUND_FALLS_LEFT, /* two sides of the plunge */
    SOUND_FALLS_RIGHT,
    SOUND_FALLS_FACE,
    SOUND_BROOK_BELOW, /* the nearest stretch, and its neighbours */
    SOUND_BROOK_NEAREST,
    SOUND_BROOK_ABOVE,
    SOUND_STILL_WATER,
    SOUND_BREAKERS,                   /* off four stretches of the shore */
    SOUND_SWASH = SOUND_BREAKERS + 4, /* on two */
    SOUND_OPEN_SEA = SOUND_SWASH + 2,
    SOUND_SOURCE_COUNT,
} sound_source_id_t;

typedef struct {
    v3_t position;
    float size;      /* radius, inside which it grows little louder */
    float occlusion; /* 0 in plain view, 1 behind a wall or a hill */
    float flow;      /* how hard the water runs; 0 where there is none */
} sound_source_t;

/* In what follows, a source's `flow` is the share of its sound that is there: 0 for none. */

enum { SOUND_TALKERS = 4, SOUND_ANVILS = 2, SOUND_BOATS = 2 };

/* One person, or many who are heard as one murmur. */
typedef struct {
    sound_source_t source;
    uint32_t individual;   /* the same number gives the same voice */
    float count;           /* of those who talk, as if all were equally near */
    float women, children; /* shares */
    float raised;          /* the share of their phrases that are called out */
} sound_voices_t;

/* Work that has a beat, at the moment whose sound is arriving. */
typedef struct {
    sound_source_t source;
    uint32_t individual; /* tunes an anvil, and composes an organ's music */
    uint32_t beats;      /* the whole ones so far */
    float phase;         /* the share of the next that is done */
    float hertz;         /* beats in a second of the listener's; 0 in a paused world */
    float blow;          /* 1 if the last beat ended in one */
} sound_work_t;

typedef struct {
    sound_source_t source;
    float stir;   /* how hard wind and water work on it */
    float rigged; /* 1 if it has a mast */
} sound_boat_t;

typedef struct {
    sound_work_t anvils[SOUND_ANVILS], organ;
    sound_boat_t boats[SOUND_BOATS];
    sound_source_t bell, fire;
} sound_town_t;

/* One place in the survey of the land round the listener. */
typedef struct {
    float rise; /* of its ground over the ground under the listener */
    float clearing, ruins;
    float occlusion;
} sound_spot_t;

typedef struct {
    v3_t position, forward; /* of the listener */
    v3_t origin;    /* from which every position is measured. It moves now and then, and they with it */
    float altitude; /* over the ground */
    float hour, rain;
    uint32_t thunder;            /* a roll starts when this changes to any number but 0 */
    float thunder_bearing;       /* radians */
    float wind;                  /* the gust at the listener */
    float gusts[SOUND_QUARTERS]; /* in the crowns to the north, east, south and west */
    float palms[SOUND_QUARTERS]; /* the share of each that is a palm */
    float submerged, reef;       /* the ears are under water; and a reef is near */
    float openness;              /* 0 under closed canopy, 1 in the clearing */
    float treeless;   /* 0 in a forest and its clearings, 1 in open country, at sea and in the air */
    float lifeless;   /* likewise, and also where it is too cold for the forest's birds and insects */
    float sheltered;  /* 1 where houses break the wind */
    float enclosure;  /* 1 in a stone room */
    float headphones; /* 1 if the listener wears them, and so needs the outer ear to be modelled */
    float brushing, brush_side; /* leaves against the body, and where: -1 left, 1 right */
    sound_source_t sources[SOUND_SOURCE_COUNT];
    sound_spot_t survey[SOUND_BEARINGS][SOUND_RINGS]; /* clockwise from north */
    uint32_t event_count, song_count;                 /* an event is in exactly one message */
    sound_event_t events[SOUND_EVENT_MAX];
    sound_song_t songs[SOUND_SONG_MAX];
    sound_voices_t talkers[SOUND_TALKERS];  /* the nearest */
    sound_voices_t murmurs[SOUND_QUARTERS]; /* the rest, to the north, east, south and west */
    sound_town_t town;
} sound_message_t;
