#include "render/scene/gbuffer.h"

#include "core/scalar.h"

/* The first two targets are layers of one texture, so that they take one sampler. */
static const texture_id_t COLOURS[] = {TEXTURE_surface, TEXTURE_surface, TEXTURE_motion};

void gbuffer_resize(resources_t *res, int width, int height) {
    gpu_texture_desc_t desc = {
        .format = GBUFFER_FORMATS.depth, .width = width, .height = height, .nearest = true};
    texture_make(res, TEXTURE_depth, desc);
    desc.format = GBUFFER_FORMATS.colours[2];
    texture_make(res, TEXTURE_motion, desc);
    desc.format = GBUFFER_FORMATS.colours[0];
    desc.shape = GPU_ARRAY;
    desc.layers = 2;
    texture_make(res, TEXTURE_surface, desc);
}

gpu_pass_t gbuffer_pass(const resources_t *res) {
    gpu_pass_t pass = {.depth = res->textures[TEXTURE_depth], .load = GPU_CLEAR};
    for (int i = 0; i < COUNT(COLOURS); i++) pass.colours[i] = res->textures[COLOURS[i]];
    return pass;
}
