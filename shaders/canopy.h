/* Far off, the forest is the ground itself, lifted to the height of the trees. For both C and GLSL. */
#pragma once

#include "bilingual.h"

/* Metres from the camera: within the first, ground is drawn as it is underfoot. */
#define NEAR_GROUND_END 105.0f
/* Its height under the crowns that are drawn one by one, and where it stands in for them. */
#define UNDER_CROWNS 12.5f
#define OVER_CROWNS 20.0f

/* 0 where the trees are all drawn, and 1 where none is. */
SHARED_FUNCTION float past_trees(float distance, float reach) {
    return ramp(0.6f * reach, reach + 1.0f, distance);
}

/* Metres, over closed forest. It rises out of the undergrowth where that is no longer drawn. */
SHARED_FUNCTION float canopy_lift(float distance, float reach) {
    float under = UNDER_CROWNS * ramp(NEAR_GROUND_END + 5.0f, 190.0f, distance);
    float past = past_trees(distance, reach) * ramp(NEAR_GROUND_END - 60.0f, NEAR_GROUND_END, distance);
    return under + (OVER_CROWNS - under) * past;
}
