/* The stripes that erosion cuts, for both C, which shapes the ground with them, and GLSL, which adds those
 * that are too fine for the far ground's samples. land/country/gullies.h describes the method. */
#pragma once

#define GULLY_OCTAVES 8
#define WIDEST_GULLY 1350.0f /* metres */
#define GULLY_NARROWING 0.47f
#define GULLY_FADING 0.86f /* of the steepness of their sides */
#define STRIPES_PER_CELL 0.95f
/* Each octave's lattice is this far from the last one's, in cells. */
#define GULLY_SHIFT 0.37f
/* Cells of the samples between which an octave comes to show in them. */
#define GULLY_LOST 2.0f
#define GULLY_KEPT 4.0f
