/* The camera, as one tagged state. Metres, seconds and radians. */
#pragma once

#include "packet/camera.h"

typedef enum {
    CAMERA_WALK,
    CAMERA_TOUR,
    CAMERA_FIXED,    /* where a script, a link or a solo subject has put it */
    CAMERA_AIRBORNE, /* the visitor flies, and the world goes on as on foot */
    CAMERA_FLY,      /* this and those below are photo mode */
    CAMERA_ORBIT,
    CAMERA_FOLLOW,
    CAMERA_RIDE,
} camera_mode_t;

typedef struct {
    float fov;       /* 0 for the one that the visitor walks with */
    float focus;     /* 0 for automatic */
    float timescale; /* the world's speed in photo mode; 0 pauses it */
    bool chosen;     /* the visitor has set `fov`, so it stays when an animal is followed */
} lens_t;

typedef struct {
    int path, next_view; /* the second counts along the path */
    float lingered;      /* seconds, at that view */
    float yaw_rate, pitch_rate;
    float zoom;         /* the share of the field of view that it has given up, to look at an animal */
    float focus;        /* metres to that, or 0 */
    unsigned encounter; /* the latest, */
    float watched;      /* and the seconds that it has been looked at */
} tour_t;

typedef struct {
    float forward, right, up; /* -1 to 1 */
    bool hurry;
} flight_intent_t;

typedef struct {
    float heading, pitch; /* when riding, the heading is from the figure's own */
    v3_t pivot;           /* what it turns about: its own place, unless it orbits or follows */
    float distance;       /* from the pivot, as asked for */
    float reach;          /* likewise, as trunks and stone allow */

    flight_intent_t intent;
    v3_t velocity;
    int doublings; /* of its speed in flight */
    bool pushed;   /* forward */
    float rested;  /* seconds since it was */

    const struct prop *carrier; /* whose seat it rides in as it flies, or turns about as it orbits; or NULL */

    int slot, kind; /* of the figure that it goes with */
    float course;   /* that figure's heading, steadied */
    v3_t chosen_at; /* figures are ranked by their distance from here, */
    int rank;       /* and each round of the kinds takes the next */
} photo_t;

typedef struct {
    camera_mode_t mode;
    lens_t lens;
    v3_t position, forward; /* while it is free */
    bool walker_hidden;     /* a link gave no place for the walker, who stays out of its picture */
    bool flying;            /* it is airborne, or will be again after photo mode. There is then no walker */
    union {
        tour_t tour;
        bool hovering; /* a fixed camera lets go when the visitor moves */
        photo_t photo; /* also while it is airborne */
    };
} camera_rig_t;

/* Whether it has left the walker. */
static inline bool camera_is_free(camera_mode_t mode) {
    return mode >= CAMERA_FIXED;
}
/* Whether it is the visitor's own eyes, on foot or in the air. */
static inline bool camera_is_visitors(camera_mode_t mode) {
    return !camera_is_free(mode) || mode == CAMERA_AIRBORNE;
}
/* Whether input goes to it, and not to the walker. */
static inline bool camera_is_steered(camera_mode_t mode) {
    return mode >= CAMERA_AIRBORNE;
}
static inline bool camera_is_photo(camera_mode_t mode) {
    return mode >= CAMERA_FLY;
}
static inline bool camera_has_pivot(camera_mode_t mode) {
    return mode == CAMERA_ORBIT || mode == CAMERA_FOLLOW;
}
static inline bool camera_has_subject(camera_mode_t mode) {
    return mode >= CAMERA_FOLLOW;
}
