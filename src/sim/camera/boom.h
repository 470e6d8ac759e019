/* Holds a camera behind the walker, clear of trunks, stone and ground. */
#pragma once

#include "world/world.h"

#define BOOM_LENGTH 3.0f
#define BOOM_MARGIN 0.16f /* the least that it keeps, which holds the corners of the near plane */
/* Any closer, and it would be inside the walker's hat or pack. */
#define BOOM_SHORTEST 0.62f

/* The unit vector from the walker's eyes to the camera. */
v3_t boom_direction(float heading, float pitch);
/* How far it can go from `eye` and stay `margin` metres from everything, up to `length`. */
float boom_room(const world_t *world, v3_t eye, v3_t direction, float length, float margin);
