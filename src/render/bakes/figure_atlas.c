#include "render/bakes/figure_atlas.h"

void bake_figure_atlas(resources_t *res, const figure_meshes_t *meshes, gpu_mesh_t flattened, int size) {
    gpu_t *gpu = res->gpu;
    /* Past four levels, parts would run into one another. */
    const gpu_texture_desc_t atlas = {.format = GPU_RGBA8, .width = size, .height = size, .levels = 4};
    texture_make(res, TEXTURE_figure, atlas);
    texture_make(res, TEXTURE_figure_relief, atlas);
    texture_make(res, TEXTURE_surf, hdr_texture(size, size));
    gpu_begin_frame(gpu, NULL);
    gpu_begin_pass(gpu, (gpu_pass_t){.colours = {res->textures[TEXTURE_figure], res->textures[TEXTURE_surf]},
                                     .load = GPU_CLEAR});
    for (int kind = 0; kind < FIGURE_KINDS; kind++) {
        pipeline_use(res, kind == FIGURE_HIKER ? PIPELINE_PAINT_HIKER : PIPELINE_PAINT_ANIMAL);
        set_float(res, "figure_kind", (float)kind);
        gpu_draw_range(gpu, flattened, meshes->atlas_ranges[kind].first, meshes->atlas_ranges[kind].count, 1);
    }
    pass_into(res, TEXTURE_figure_relief, GPU_CLEAR);
    pipeline_use(res, PIPELINE_FIGURE_RELIEF);
    gpu_draw_range(gpu, flattened, 0, meshes->atlas_index_count, 1);
    gpu_make_mips(gpu, res->textures[TEXTURE_figure]);
    gpu_make_mips(gpu, res->textures[TEXTURE_figure_relief]);
    gpu_end_frame(gpu);
    texture_free(res, TEXTURE_surf);
}
