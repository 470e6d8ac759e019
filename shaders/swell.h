/* The waves of the open sea, for both C and GLSL. packet/sea.c takes them from a spectrum. */
#pragma once

#include "surf.h"

/* Each band of those that only tilt the surface is a pattern of this many wavelengths across, and this many
 * texels. */
#define CHOP_WAVELENGTHS 13.0f
#define CHOP_SIDE 256
/* The pattern holds slopes of up to this many standard deviations. */
#define CHOP_RANGE 3.2f
/* How far the water goes to and fro, against up and down. It sharpens the crests (Gerstner 1802). */
#define CHOPPINESS 1.25f

/* The share of a wave that is left so far out. The long ones give way to the surf first. */
SHARED_FUNCTION float swell_share(float wavelength, float offing) {
    return ramp(0.35f * wavelength + 1.0f, 3.0f * wavelength + 16.0f, offing);
}

/* Spray comes from a grid of this many cells a side, each so many metres wide, and from the nearest rocks. */
#define SPRAY_SIDE 104
#define SPRAY_CELL 1.0f
#define SPRAY_ROCKS 12
#define ROCK_PUFFS 28

/* The sea is drawn in patches like the ground's, but finer close by, and down to this level. */
#define FINEST_SEA_LEVEL (-2)

/* The metres within which a patch of sea with cells so wide is split. */
SHARED_FUNCTION float sea_split(float cell, float cells) {
    return cells * cell * (1.0f + 1.0f / (1.0f + cell / 4.0f) - 0.7f / (1.0f + 16.0f * cell * cell));
}
