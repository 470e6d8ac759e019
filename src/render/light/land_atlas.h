/* The maps of the whole land that say where it is wet, side by side in one texture so that they take one
 * sampler. shaders/lib/land_atlas.glsl reads them. */
#pragma once

#include "render/resources.h"

/* In order from the left. A texel of either is two floats. */
typedef enum {
    LAND_ROOFS,  /* the height of the highest stone, in ROOF_STEPs above VOLUME_FLOOR; the second is spare */
    LAND_LEVELS, /* the nearest water's level above WATER_DATUM, and 1 if it is near */
    LAND_MAP_COUNT
} land_map_t;

/* For a land of this many metres in x and in z. */
void land_atlas_allocate(resources_t *res, int width, int depth);
/* Where a map lies. Its texels are ROOF_CELL or LEVEL_CELL metres wide, and cover the land. */
gpu_rect_t land_atlas_area(const resources_t *res, land_map_t map);
void land_atlas_write(resources_t *res, land_map_t map, const void *texels);
