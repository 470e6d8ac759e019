/* What is in the air round the camera: dust, rain and the sparks of lamps. */
#pragma once

#include "render/resources.h"
#include "render/tier.h"
#include "render/view.h"

#include "frame.h"

/* Over the resolved picture, in the pass that is under way. */
void particles_draw(resources_t *res, const view_t *unjittered, const tier_t *tier,
                    const frame_block_t *frame);
