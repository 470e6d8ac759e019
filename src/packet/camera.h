/* Where a picture is taken from. Metres and radians. */
#pragma once

#include "core/vec.h"

/* The default field of view. */
#define WALKER_FOV (58.0f * DEGREES)

typedef struct {
    v3_t position, forward;
    float fov; /* vertical */
} camera_t;
