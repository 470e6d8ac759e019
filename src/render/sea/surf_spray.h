/* The spray of breakers and of waves on rocks, and sand that streams off dunes. */
#pragma once

#include "render/resources.h"
#include "render/view.h"
#include "world/world.h"

/* In the pass that is under way. It draws nothing far from a shore. */
void surf_spray_draw(resources_t *res, const world_t *world, const view_t *unjittered);
