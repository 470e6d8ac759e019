/* The shape of a beach, for both C and GLSL. A place is `inshore` by about its metres from the waterline,
 * which are negative at sea. Its `offing` is the same, counted the other way. */
#pragma once

#include "bilingual.h"

/* No place counts as further than this from the waterline. */
#define SHORE_REACH 1500.0f
#define BEACH_SLOPE 0.075f
/* The metres inshore that the highest swash reaches. */
#define SWASH_REACH 24.0f
/* And where storms have left a line of weed. */
#define WRACK_LINE 17.0f
/* Beyond this, grass grows on sand that lies still. */
#define FOREDUNE_START 42.0f
/* No wave and no swash comes this many metres over the still sea. */
#define HIGHEST_WAVE 3.5f
/* The level of a river at which it is no longer drawn as the sea is. */
#define TIDE_HEAD 0.3f

/* Patterns along the coast repeat after this many metres, in x and in z. */
#define COAST_PERIOD 4096.0f

/* It starts at BEACH_SLOPE, and flattens as waves have sorted the sand (Dean 1977). */
SHARED_FUNCTION float shore_depth(float offing) {
    return offing * (0.018f + (BEACH_SLOPE - 0.018f) / sqrtf(1.0f + offing / 4.0f));
}

/* A sine that repeats with COAST_PERIOD, in which it has whole numbers of waves along x and z. */
SHARED_FUNCTION float coast_wave(float x, float z, float along_x, float along_z, float turns) {
    float sum = (along_x * x + along_z * z) / COAST_PERIOD + turns;
    return sine(TAU * (sum - floorf(sum)));
}
