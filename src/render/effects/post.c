#include "render/effects/post.h"

enum { METER_SIZE = 16, BLOOM_LEVELS = 5 };

void post_resize(resources_t *res, int width, int height) {
    texture_make(res, TEXTURE_history, hdr_texture(width, height));
    texture_make(res, TEXTURE_resolved, hdr_texture(width, height));
    texture_make(res, TEXTURE_meter, hdr_texture(METER_SIZE, METER_SIZE));
    texture_make(res, TEXTURE_exposure, hdr_texture(1, 1));
    texture_make(res, TEXTURE_exposure_before, hdr_texture(1, 1));
    for (int level = 0; level < BLOOM_LEVELS; level++) {
        texture_make(res, TEXTURE_bloom + level, hdr_texture(width >> (level + 2), height >> (level + 2)));
    }
}

void post_resolve(resources_t *res) {
    texture_swap(res, TEXTURE_exposure, TEXTURE_exposure_before);
    pass_fill(res, PIPELINE_METER, TEXTURE_meter);
    pass_fill(res, PIPELINE_EXPOSURE, TEXTURE_exposure);
    pass_fill(res, PIPELINE_RESOLVE, TEXTURE_resolved);
    gpu_copy(res->gpu, res->textures[TEXTURE_resolved], res->textures[TEXTURE_history]);
}

void post_develop(resources_t *res, int width, int height) {
    for (int level = 0; level < BLOOM_LEVELS; level++) {
        texture_as_source(res, level ? TEXTURE_bloom + level - 1 : TEXTURE_resolved);
        pass_into(res, TEXTURE_bloom + level, GPU_OVERWRITE);
        pipeline_use(res, PIPELINE_BLOOM_DOWN);
        set_float(res, "is_first_step", level == 0);
        draw_cover(res);
    }
    for (int level = BLOOM_LEVELS - 2; level >= 0; level--) {
        texture_as_source(res, TEXTURE_bloom + level + 1);
        pass_into(res, TEXTURE_bloom + level, GPU_KEEP);
        pipeline_use(res, PIPELINE_BLOOM_UP);
        draw_cover(res);
    }
    pass_into_canvas(res, width, height);
    pipeline_use(res, PIPELINE_LENS);
    draw_cover(res);
}
