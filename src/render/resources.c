#include "render/resources.h"

#include <cglm/types.h>

#include "frame.h"

#define TEXTURE_NAME(name) #name "_map",
static const char *const TEXTURE_NAMES[TEXTURE_COUNT] = {TEXTURE_LIST(TEXTURE_NAME)};

void resources_open(resources_t *res) {
    if (res->pipelines->id) return;
    gpu_open(res->gpu, &(gpu_desc_t){.samplers = TEXTURE_NAMES,
                                     .sampler_count = TEXTURE_COUNT,
                                     .block_bytes = sizeof(frame_block_t)});
    for (pipeline_id_t id = 0; id < PIPELINE_COUNT; id++) {
        const gpu_pipeline_desc_t desc = pipeline_desc(id);
        res->pipelines[id] = gpu_make_pipeline(res->gpu, &desc);
    }
}

/* Some drivers compile a shader for the shape and the filter of each texture, so the source is a real one. */
static texture_id_t usual_source(pipeline_id_t id) {
    switch (id) {
    case PIPELINE_SHEET_DEPTH: return TEXTURE_card;
    case PIPELINE_BACKDROP:
    case PIPELINE_SEA:
    case PIPELINE_SUBMERGED:
    case PIPELINE_WATER: return TEXTURE_occlusion;
    default: return TEXTURE_resolved;
    }
}

void resources_warm(resources_t *res, pipeline_id_t id) {
    texture_as_source(res, usual_source(id));
    gpu_warm_pipeline(res->gpu, res->pipelines[id], res->textures);
}

void texture_make(resources_t *res, texture_id_t id, gpu_texture_desc_t desc) {
    texture_free(res, id);
    res->textures[id] = gpu_make_texture(res->gpu, desc);
}

void texture_free(resources_t *res, texture_id_t id) {
    gpu_free_texture(res->gpu, res->textures[id]);
    if (res->textures[TEXTURE_source].id == res->textures[id].id) res->textures[TEXTURE_source].id = 0;
    res->textures[id].id = 0;
}

const gpu_texture_desc_t *texture_desc(const resources_t *res, texture_id_t id) {
    return gpu_texture_desc(res->gpu, res->textures[id]);
}

void texture_swap(resources_t *res, texture_id_t a, texture_id_t b) {
    const gpu_texture_t held = res->textures[a];
    res->textures[a] = res->textures[b];
    res->textures[b] = held;
}

void texture_as_source(resources_t *res, texture_id_t id) {
    res->textures[TEXTURE_source] = res->textures[id];
}

gpu_texture_desc_t hdr_texture(int width, int height) {
    return (gpu_texture_desc_t){.format = GPU_RGBA16F, .width = maxi(width, 1), .height = maxi(height, 1)};
}

void pipeline_use(resources_t *res, pipeline_id_t id) {
    gpu_use(res->gpu, res->pipelines[id], res->textures);
}

void set_view(resources_t *res, const float *matrix) {
    gpu_set_uniform(res->gpu, "view", GPU_MAT4, matrix, 1);
}

void set_float(resources_t *res, const char *name, float value) {
    gpu_set_uniform(res->gpu, name, GPU_SCALAR, &value, 1);
}

void set_vec3(resources_t *res, const char *name, v3_t value) {
    gpu_set_uniform(res->gpu, name, GPU_VEC3, value.raw, 1);
}

void pass_into(resources_t *res, texture_id_t id, gpu_load_t load) {
    gpu_begin_pass(res->gpu, (gpu_pass_t){.colours = {res->textures[id]}, .load = load});
}

void pass_into_canvas(resources_t *res, int width, int height) {
    gpu_begin_pass(res->gpu, (gpu_pass_t){.load = GPU_OVERWRITE, .area = {0, 0, width, height}});
}

void draw_cover(resources_t *res) {
    gpu_draw(res->gpu, 1);
}

void pass_fill(resources_t *res, pipeline_id_t pipeline, texture_id_t into) {
    pass_into(res, into, GPU_OVERWRITE);
    pipeline_use(res, pipeline);
    draw_cover(res);
}
