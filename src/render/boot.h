/* Puts a world on the GPU in short steps: links, bakes, uploads, and a first draw with each pipeline but the
 * late ones. */
#pragma once

#include "render/passes.h"

/* Runs the next of the steps that need no world, if one is left and need not wait. */
void boot_ahead(scene_t *scene, int *steps_done, const tier_t *tier);
/* Runs the next step, and returns as renderer_boot() does. `steps_done` starts at 0. */
float boot_scene(scene_t *scene, int *steps_done, const world_t *world, const tier_t *tier, arena_t scratch);
