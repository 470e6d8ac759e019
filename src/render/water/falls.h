/* Waterfalls: the strands, drops and mist of each one in view. */
#pragma once

#include "places/scenery.h"
#include "render/resources.h"
#include "render/tier.h"
#include "render/view.h"

#include "frame.h"

/* Tells the frame of the NEAR_FALL_MAX nearest to the eye, which wet and stir what is round them. */
void falls_describe(const scenery_t *scenery, v3_t eye, frame_block_t *frame);
/* Over the resolved picture, in the pass that is under way. */
void falls_draw(const scenery_t *scenery, resources_t *res, const view_t *unjittered, const tier_t *tier);
/* Their strands alone, over the mirror's picture. */
void falls_draw_mirrored(const scenery_t *scenery, resources_t *res, const view_t *view);
