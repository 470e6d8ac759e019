#include "render/sea/surf_spray.h"

#include "render/water/nearest.h"

#include "swell.h"

#define SPRAY_SEEN 190.0f /* metres */

enum { PLOTS_SEARCHED = 8 /* to each side */ };

/* The nearest large rocks that stand in the water. */
static void find_rocks(const world_t *world, v3_t eye, vec4 rocks[SPRAY_ROCKS]) {
    enum { SIDE = 2 * PLOTS_SEARCHED + 1 };
    const plant_t *found[SIDE * SIDE];
    nearest_t nearest = {.wanted = SPRAY_ROCKS};
    for (int i = 0; i < SIDE * SIDE; i++) {
        const plot_t *canopy = world_plot(world, floori(eye.x / PLOT_METRES) + i % SIDE - PLOTS_SEARCHED,
                                          floori(eye.z / PLOT_METRES) + i / SIDE - PLOTS_SEARCHED);
        if (!canopy || canopy->count == 0 || canopy->plants->position.y > -0.2f) continue;
        found[i] = canopy->plants;
        nearest_offer(&nearest, i, level_distance(found[i]->position, eye));
    }
    for (int i = 0; i < nearest.count; i++) {
        const plant_t *rock = found[nearest.items[i].index];
        const v3_t at = v3_sub(rock->position, eye);
        vec4_set(rocks[i], v3(at.x, at.z, 0.5f * world->flora.models[rock->model].spread * rock->scale), 0);
    }
}

void surf_spray_draw(resources_t *res, const world_t *world, const view_t *unjittered) {
    const v3_t eye = unjittered->origin;
    if (eye.y > SPRAY_SEEN) return;
    const landform_t form = world_landform(world, world_spot(world, eye), 8);
    if (fabsf(form.inshore) > SPRAY_SEEN && form.windswept == 0) return;
    vec4 rocks[SPRAY_ROCKS] = {0};
    find_rocks(world, eye, rocks);
    pipeline_use(res, PIPELINE_SURF_SPRAY);
    set_view(res, unjittered->matrix[0]);
    set_vec3(res, "fall_foot", v3(0, -eye.y - 0.3f, 0));
    gpu_set_uniform(res->gpu, "rocks", GPU_VEC4, (const float *)rocks, SPRAY_ROCKS);
    gpu_draw(res->gpu, SPRAY_SIDE * SPRAY_SIDE + SPRAY_ROCKS * ROCK_PUFFS);
}
