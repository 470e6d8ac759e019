/* The daylight among masonry. A building may have a grid of it, and a frame is lit by the one nearest the
 * eye.
 */
#pragma once

#include "places/scenery.h"
#include "render/resources.h"

#include <cglm/types.h>

#include "frame.h"

typedef struct {
    gpu_texture_t grids[SCENERY_MAX]; /* by building */
} shelters_t;

void shelters_upload(shelters_t *shelters, resources_t *res, const scenery_t *scenery);
/* The building whose grid is nearest to a point, or -1 if there is none. */
int shelters_nearest(const scenery_t *scenery, v3_t point);
/* Lets shaders read the grid nearest to the eye as `shelter_map`, and tells the frame where it is. */
void shelters_choose(const shelters_t *shelters, resources_t *res, const scenery_t *scenery, v3_t eye,
                     frame_block_t *frame);
