/* The sky, baked to a cube and filtered into a second one, so that what is seen and what lights the
 * forest are one function. */
#pragma once

#include "render/gpu.h"

/* Reads the daylight from the frame's uniform block. */
void sky_bake(gpu_t *gpu);
