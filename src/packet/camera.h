/* Where a picture is taken from. Metres and radians. */
#pragma once

#include "core/vec.h"

enum { DEFAULT_FOV_DEGREES = 58 };
#define WALKER_FOV ((float)DEFAULT_FOV_DEGREES * DEGREES)

typedef struct {
    v3_t position, forward;
    float fov; /* vertical */
} camera_t;
