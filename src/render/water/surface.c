#include "render/water/surface.h"

/* Metres within which tiles are drawn for an eye at their level, and more for each metre that it is above. */
#define SURFACE_REACH 110.0f
#define REACH_PER_HEIGHT 3.0f
/* Metres by which a tile's surface may be under or over its corner. */
#define TILE_BELOW 0.6f
#define TILE_ABOVE 1.6f

enum { ATLAS_SIDE = WATER_ATLAS_TILES * (WATER_TILE_CELLS + 1) };

_Static_assert(sizeof(tile_instance_t) == 4 * sizeof(float), "an instance is one attribute");

void surface_upload(resources_t *res, const currents_t *currents) {
    texture_make(
        res, TEXTURE_current,
        (gpu_texture_desc_t){
            .format = GPU_RGBA16F, .width = ATLAS_SIDE, .height = ATLAS_SIDE, .texels = currents->atlas});
}

void surface_find(water_surface_t *surface, const currents_t *currents, const view_t *view) {
    surface->count = 0;
    for (int i = 0; i < currents->count; i++) {
        const v3_t corner = currents->tiles[i].corner;
        const box_t box = {v3_step(corner, V3_UP, -TILE_BELOW),
                           v3_add(corner, v3(WATER_TILE_METRES, TILE_ABOVE, WATER_TILE_METRES))};
        const float reach = SURFACE_REACH + REACH_PER_HEIGHT * maxf(view->origin.y - corner.y, 0);
        if (box_distance(box, view->origin) > reach || !view_sees_box(view, box)) continue;
        surface->tiles[surface->count++] =
            (tile_instance_t){.corner = v3_sub(corner, view->origin), .number = (float)i};
    }
}

void surface_stage(water_surface_t *surface, gpu_t *gpu) {
    /* A near tile is drawn in quarters, which are fine enough to show a step or a bulge. */
    tile_instance_t pieces[4 * WATER_TILE_MAX];
    int count = 0;
    for (const tile_instance_t *tile = surface->tiles; tile < surface->tiles + surface->count; tile++) {
        const box_t square = {v3_flat(tile->corner),
                              v3_add(v3_flat(tile->corner), v3(WATER_TILE_METRES, 0, WATER_TILE_METRES))};
        const bool near = box_distance(square, v3(0, 0, 0)) < FINE_WATER_METRES;
        for (int quarter = near; quarter <= 4 * near; quarter++)
            pieces[count++] = (tile_instance_t){tile->corner, tile->number + (float)quarter / 8};
    }
    surface->staged = gpu_stream(gpu, pieces, count, sizeof *pieces);
}

static void set_rings(gpu_t *gpu, const ripple_t rings[RING_MAX], v3_t origin) {
    float centres[RING_MAX][2], ages[RING_MAX], strengths[RING_MAX];
    for (int i = 0; i < RING_MAX; i++) {
        centres[i][0] = rings[i].x - origin.x;
        centres[i][1] = rings[i].z - origin.z;
        ages[i] = rings[i].age;
        strengths[i] = rings[i].strength;
    }
    gpu_set_uniform(gpu, "ring_centres", GPU_VEC2, (const float *)centres, RING_MAX);
    gpu_set_uniform(gpu, "ring_ages", GPU_SCALAR, ages, RING_MAX);
    gpu_set_uniform(gpu, "ring_strengths", GPU_SCALAR, strengths, RING_MAX);
}

void surface_draw(const water_surface_t *surface, resources_t *res, const geometry_t *geometry,
                  const view_t *view, const ripple_t rings[RING_MAX], gpu_instances_t country) {
    if (surface->staged.count + country.count == 0) return;
    /* The occlusion has been used up, so its texture now holds the scene that the water looks through to. */
    gpu_copy(res->gpu, res->textures[TEXTURE_lit], res->textures[TEXTURE_occlusion]);
    texture_as_source(res, TEXTURE_occlusion);
    pass_into(res, TEXTURE_lit, GPU_KEEP);
    pipeline_use(res, PIPELINE_WATER);
    set_rings(res->gpu, rings, view->origin);
    if (country.count) geometry_draw_squares(geometry, res, view, country);
    if (surface->staged.count) geometry_draw_squares(geometry, res, view, surface->staged);
}
