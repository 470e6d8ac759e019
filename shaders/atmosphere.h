/* The atmosphere, for both C, which finds the sun's colour, and GLSL, which draws the sky. A "rise" is the
 * sine of an angle above the horizon. */
#pragma once

#include "bilingual.h"

/* Optical depth of the whole atmosphere, straight up, in red, green and blue. */
#define RAYLEIGH_DEPTH 0.046f, 0.108f, 0.265f
#define AEROSOL_DEPTH 0.07f, 0.11f, 0.17f
/* The radiance of a clear night sky: enough to show the ground in the moon's shadow. */
#define NIGHT_GLOW 0.0024f, 0.0042f, 0.0084f
/* The rises between which a sinking sun comes to shine through the haze that lies on low ground. */
#define LOW_SUN_START 0.55f
#define LOW_SUN_FULL 0.25f
/* The cloud cover between which heaps of cloud close up into a grey sky. */
#define OVERCAST_START 0.55f
#define OVERCAST_FULL 0.95f

/* Rozenberg's formula for the length of a ray's path through the air, as a multiple of that straight up. */
SHARED_FUNCTION float air_mass(float rise) {
    return 1.0f / (rise + 0.025f * expf(-11.0f * rise));
}
