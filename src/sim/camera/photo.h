/* The camera in photo mode. It flies, orbits a point, or goes with a figure. Its seconds are the visitor's,
 * which pass while the world is paused. */
#pragma once

#include "sim/camera/flight.h"

enum { ANY_ANIMAL = -1 };

#define PHOTO_FOV_MIN (10 * DEGREES)
#define PHOTO_FOV_MAX (110 * DEGREES)
#define FARTHEST_ORBIT 150.0f

/* Flies on from wherever the camera is, in any mode. The calls below need photo mode. */
void photo_begin(sim_t *sim);
/* To any of photo mode's. One that needs a figure takes the nearest animal, or else the walker. */
void photo_set_mode(sim_t *sim, camera_mode_t mode);
/* Follows the nearest of a kind, or the best seen of its herd, or rides it if it was riding. With none near,
 * it goes to a resident. Returns false if there is none about. */
bool photo_choose(sim_t *sim, int kind);
/* Likewise for the next kind that is about. A falling leaf is not counted as one. */
void photo_choose_next(sim_t *sim);
/* Takes up a mode without moving the camera, whose pivot is `distance` ahead. Returns false if the mode needs
 * a figure, and the one in `slot` is not there. */
bool photo_resume(sim_t *sim, camera_mode_t mode, int slot, float distance);

/* Radians, right and up. */
void photo_look(photo_t *photo, float yaw, float pitch);
/* Drags the picture by shares of its height, and magnifies it: by going closer if there is a pivot to go to,
 * and otherwise by the lens. */
void photo_shift(sim_t *sim, float right, float up, float zoom);
/* Moves the camera. If its figure has left, it flies on from where it is. Returns true after a leap. */
bool photo_advance(sim_t *sim, float seconds);
