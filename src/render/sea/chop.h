/* The sea's small waves, which tilt its surface and do not move it. */
#pragma once

#include "packet/sea.h"
#include "render/resources.h"
#include "render/view.h"

#include "frame.h"

void chop_upload(resources_t *res, arena_t scratch);
void chop_describe(float wind, spot_t camera, double time, frame_block_t *frame);
