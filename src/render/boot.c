#include "render/boot.h"

#include "render/bakes/bake.h"
#include "render/effects/post.h"
#include "render/effects/roofs.h"
#include "render/light/land_atlas.h"
#include "render/scene/rock_map.h"

/* The side of the targets before the first frame. Like a canvas's, it is no power of two: some drivers
 * compile a shader again for a texture whose side is. */
enum { BOOT_SIDE = 200 };

static void upload_world(scene_t *scene, const world_t *world, arena_t scratch) {
    resources_t *res = &scene->res;
    gpu_begin_frame(res->gpu, &(frame_block_t){0});
    geometry_upload(&scene->geometry, res, &world->flora, scene->tier->finest_level == 0);
    land_maps_allocate(&scene->land, res);
    rock_map_upload(res, &world->scenery);
    shelters_upload(&scene->shelters, res, &world->scenery);
    land_atlas_allocate(res, world->columns * CHUNK_METRES, world->rows * CHUNK_METRES);
    water_upload(res, world, scratch);
    roofs_upload(res, &world->scenery, scratch);
    shadows_allocate(res, scene->tier);
    sky_allocate(res);
    weather_allocate(&scene->weather, res);
    prints_allocate(res);
    clusters_allocate(res);
    gpu_end_frame(res->gpu);
    gpu_poll_errors(res->gpu);
}

float boot_scene(scene_t *scene, int *steps_done, const world_t *world, const tier_t *tier, arena_t scratch) {
    resources_t *res = &scene->res;
    const int first_link = 1, first_bake = first_link + PIPELINE_COUNT;
    const int figures = first_bake + bake_step_count(&world->flora), first_warm = figures + 1;
    const int steps = first_warm + PIPELINE_COUNT, step = *steps_done;
    if (gpu_failed(res->gpu)) return -1;
    if (step == steps) return 1;
    bool done = true;
    if (step < first_link) {
        scene->tier = tier;
        upload_world(scene, world, scratch);
    } else if (step < first_bake) {
        done = gpu_finish_pipeline(res->gpu, res->pipelines[step - first_link]);
    } else if (step < figures) {
        bake_step(&(bakery_t){res, &scene->geometry, scene->list, &world->flora, tier}, step - first_bake);
    } else if (step < first_warm) {
        figures_bake(scene->figures, res, tier, scratch);
        post_resize(res, BOOT_SIDE, BOOT_SIDE);
        passes_resize(res, BOOT_SIDE, BOOT_SIDE);
    } else {
        resources_warm(res, (pipeline_id_t)(step - first_warm));
    }
    *steps_done += done;
    if (*steps_done == steps) gpu_poll_errors(res->gpu);
    return gpu_failed(res->gpu) ? -1 : (float)*steps_done / (float)steps;
}
