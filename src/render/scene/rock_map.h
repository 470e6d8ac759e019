/* The shapes of boulders and rock faces, as one texture. */
#pragma once

#include "render/resources.h"
#include "world/world.h"

void rock_map_upload(resources_t *res, const scenery_t *scenery);
