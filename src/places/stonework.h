/* The masonry along a path, such as steps and bridges, and what grows in its joints. It has no rooms. */
#pragma once

#include "building/overgrowth.h"
#include "places/place.h"

typedef struct {
    masonry_t masonry;
    overgrowth_t overgrowth;
} stonework_t;

/* Its frame is square to the world's, at the start of the path. */
void stonework_begin(stonework_t *stonework, const path_t *path, const furnishing_t *job);
/* Overgrows it but for the path, and enters it in the scenery. */
void stonework_finish(stonework_t *stonework, const path_t *path, uint32_t seed, const furnishing_t *job);
bool stonework_excludes(const stonework_t *stonework, layer_t layer, const berth_t *berth);
