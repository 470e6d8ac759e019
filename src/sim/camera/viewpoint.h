/* A view of the world as a value, which can be written to a link and read back to give the same picture.
 * Taking one up leaves alone whatever it does not hold. */
#pragma once

#include "sim/camera/photo.h"
#include "sim/camera/snapshot.h"
#include "sim/travel.h"

/* Besides a kind of figure, and ANY_ANIMAL for the one that the camera has or the nearest. */
enum { NEXT_ANIMAL = -2 };

typedef struct {
    camera_mode_t mode;
    lens_t lens;
    bool flying; /* as the rig has it */
    int subject;
    float distance; /* to the pivot or the figure; 0 lets the camera choose its own place by them */

    bool has_share, has_camera, has_walker, has_time, has_animals;
    const char *place;    /* one of the views at home, or NULL. It wins over `share`, and `camera` over it */
    bool holds_timescale; /* even if a ride would set the world going */
    bool stays_down;      /* even at a place that is in the air */
    int path;             /* that `share` and the tour are on */
    float share;          /* of its length; `camera` wins over it */
    outlook_t camera;     /* on foot, the walker's */
    outlook_t walker;     /* who has stayed behind */
    double time;
    snapshot_t animals;
} viewpoint_t;

/* With the camera's mode and lens, and nothing else. */
viewpoint_t viewpoint_unchanged(const camera_rig_t *rig);
/* All that the present picture needs. Finding its animals is the slow part. */
viewpoint_t viewpoint_of(const sim_t *sim, bool with_animals);
/* On foot, the walker's. */
outlook_t viewpoint_outlook(const sim_t *sim);
/* In photo mode a new place is the camera's alone, and otherwise the walker's too. */
void viewpoint_take_up(sim_t *sim, const viewpoint_t *viewpoint);
