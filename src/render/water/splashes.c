#include "render/water/splashes.h"

#include "render/water/nearest.h"

#include "frame.h"

#define SPLASH_REACH 10.0f /* metres, to the middle of a tile */

void splashes_draw(const scenery_t *scenery, const water_surface_t *surface, resources_t *res,
                   const view_t *unjittered) {
    const v3_t to_middle = v3(WATER_TILE_METRES / 2, 0, WATER_TILE_METRES / 2);
    nearest_t nearest = {.wanted = SPLASH_TILES};
    for (int i = 0; i < surface->count; i++) {
        const tile_instance_t *tile = &surface->tiles[i];
        const bool running = scenery->water_bodies[tile_of(scenery, tile)->body].course != NULL;
        const float distance = v3_length(v3_add(tile->corner, to_middle));
        if (running && distance < SPLASH_REACH) nearest_offer(&nearest, i, distance);
    }
    if (nearest.count == 0) return;

    float corners[SPLASH_TILES][3], numbers[SPLASH_TILES];
    for (int i = 0; i < nearest.count; i++) {
        const tile_instance_t *tile = &surface->tiles[nearest.items[i].index];
        vec3_set(corners[i], tile->corner);
        numbers[i] = tile->number;
    }
    pipeline_use(res, PIPELINE_SPLASH);
    set_view(res, unjittered->matrix[0]);
    gpu_set_uniform(res->gpu, "tile_corners", GPU_VEC3, (const float *)corners, nearest.count);
    gpu_set_uniform(res->gpu, "tile_numbers", GPU_SCALAR, numbers, nearest.count);
    gpu_draw(res->gpu, nearest.count * SPLASH_DROPS);
}
