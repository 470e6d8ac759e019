/* Hands input and time to the camera, whichever state it is in. */
#pragma once

#include "sim/sim.h"

typedef struct {
    float forward, right; /* -1 to 1 */
    bool sprint, jump;    /* held; a jump shorter than one step of the simulation still counts */
    bool sink;            /* in the air, where a jump rises; it wins over a sprint */
} rig_input_t;

/* Ends whatever mode it is in, for a caller who is about to put the walker somewhere. */
void rig_leave(sim_t *sim);
/* Back in the walker's head, with their own lens. */
void rig_return(sim_t *sim);
/* Ends a flight, on the ground below or the nearest footing. */
void rig_land(sim_t *sim);
/* Puts the camera there. In photo mode it flies on, and otherwise it stays. */
void rig_fix(sim_t *sim, camera_t camera);
/* A step or a jump takes over from a tour or a hovering camera. Returns true if that is a cut. */
bool rig_steer(sim_t *sim, rig_input_t input);
/* Radians, right and up. It takes over from a tour. */
void rig_look(sim_t *sim, float yaw, float pitch);
/* The seconds of world time for each of the visitor's. */
float rig_timescale(const camera_rig_t *rig);
/* Advances the world and the camera by the visitor's seconds. Returns true after a cut. */
bool rig_advance(sim_t *sim, double seconds);
/* The metres that the lens must hold in focus, or 0 if it may choose. */
float rig_focus(const camera_rig_t *rig);
