#include "render/scene/gbuffer.h"

#include "core/scalar.h"

static const texture_id_t COLOURS[] = {TEXTURE_albedo, TEXTURE_normal, TEXTURE_motion};

void gbuffer_resize(resources_t *res, int width, int height) {
    gpu_texture_desc_t desc = {
        .format = GBUFFER_FORMATS.depth, .width = width, .height = height, .nearest = true};
    texture_make(res, TEXTURE_depth, desc);
    for (int i = 0; i < COUNT(COLOURS); i++) {
        desc.format = GBUFFER_FORMATS.colours[i];
        texture_make(res, COLOURS[i], desc);
    }
}

gpu_pass_t gbuffer_pass(const resources_t *res) {
    gpu_pass_t pass = {.depth = res->textures[TEXTURE_depth], .load = GPU_CLEAR};
    for (int i = 0; i < COUNT(COLOURS); i++) pass.colours[i] = res->textures[COLOURS[i]];
    return pass;
}
