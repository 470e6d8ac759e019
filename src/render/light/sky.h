/* The sky, baked to a cube and filtered into a second one, so that what is seen and what lights the
 * forest are one function. While the light changes, the faces take turns at being drawn again. */
#pragma once

#include "render/light/daylight.h"
#include "render/resources.h"

/* Counts faces: the sky's six, then those of each level of the filtered cube. */
typedef struct {
    int next; /* whose turn it is */
    int owed; /* until every one shows the present light */
    int due;  /* in this frame */
} sky_t;

void sky_allocate(resources_t *res);
/* Decides how many faces this frame draws: the more the light has changed, the more, or `at_once` all. */
void sky_follow(sky_t *sky, const daylight_t *before, const daylight_t *now, bool at_once);
/* Reads the daylight from the frame's uniform block. */
void sky_bake(sky_t *sky, resources_t *res);
