/* The thin G-buffer that surfaces are drawn into: albedo, normal, motion and depth. */
#pragma once

#include "render/resources.h"

void gbuffer_resize(resources_t *res, int width, int height);
/* A pass that clears it. */
gpu_pass_t gbuffer_pass(const resources_t *res);
