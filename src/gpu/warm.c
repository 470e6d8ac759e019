/* Gives a pipeline its first draw: one triangle, into one texel of each of its formats. */
#include "gpu/state.h"

enum { STRIDE_MAX = 255 }; /* in WebGL */

static gpu_texture_t make_texel(gpu_t *gpu, gpu_format_t format) {
    if (!format) return (gpu_texture_t){0};
    return gpu_make_texture(gpu,
                            (gpu_texture_desc_t){.format = format, .width = 1, .height = 1, .nearest = true});
}

void gpu_warm_pipeline(gpu_t *gpu, gpu_pipeline_t pipeline, const gpu_texture_t *textures) {
    static const uint8_t ZEROS[STRIDE_MAX];
    const gpu_pipeline_desc_t *desc = &gpu->pipelines[pipeline.id].desc;
    if (gpu->pipelines[pipeline.id].drawn) return;
    gpu_pass_t pass = {.depth = make_texel(gpu, desc->target.depth), .load = GPU_CLEAR, .area = {0, 0, 1, 1}};
    for (int i = 0; i < GPU_COLOUR_MAX; i++) pass.colours[i] = make_texel(gpu, desc->target.colours[i]);
    const gpu_layout_t *layout = desc->layout;
    const bool instanced = layout && layout->per_instance;
    gpu_mesh_t mesh = {0};
    if (layout) mesh = gpu_make_mesh(gpu, (gpu_mesh_desc_t){layout, (uint16_t[3]){0}, 3, ZEROS, !instanced});

    gpu_begin_frame(gpu, NULL);
    const gpu_instances_t instance = gpu_stream(gpu, ZEROS, instanced, layout ? layout->stride : 0);
    gpu_begin_pass(gpu, pass);
    gpu_use(gpu, pipeline, textures);
    if (instanced)
        gpu_draw_instances(gpu, mesh, instance);
    else if (layout)
        gpu_draw_range(gpu, mesh, 0, 3, 1);
    else
        gpu_draw(gpu, 1);
    gpu_end_frame(gpu);

    gpu_free_mesh(gpu, mesh);
    gpu_free_texture(gpu, pass.depth);
    for (int i = 0; i < GPU_COLOUR_MAX; i++) gpu_free_texture(gpu, pass.colours[i]);
}
