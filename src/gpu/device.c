/* The life of the device and of a frame, its limits, and its faults. */
#include "gpu/state.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum {
    CONTEXT_LOST_WEBGL = 0x9242, /* the host hears of that by an event */
    ERROR_KINDS = 8,             /* GL keeps one flag for each */
};

gpu_t *gpu_create(arena_t *arena) {
    return ARENA_NEW(arena, gpu_t, 1);
}

static int limit(GLenum name) {
    GLint values[2] = {0, INT32_MAX}; /* a viewport has two */
    glGetIntegerv(name, values);
    return mini(values[0], values[1]);
}

void gpu_open(gpu_t *gpu, const gpu_desc_t *desc) {
    require_room(desc->block_bytes <= BLOCK_BYTES_MAX, "the uniform block");
    /* Errors that are left over are those of objects that have gone. */
    for (int i = 0; i < ERROR_KINDS && glGetError() != GL_NO_ERROR; i++) continue;
    gpu->desc = *desc;
    gpu->largest_side[GPU_FLAT] = gpu->largest_side[GPU_ARRAY] =
        mini(limit(GL_MAX_TEXTURE_SIZE), limit(GL_MAX_VIEWPORT_DIMS));
    gpu->largest_side[GPU_CUBE] = limit(GL_MAX_CUBE_MAP_TEXTURE_SIZE);
    gpu->largest_side[GPU_VOLUME] = gpu->most_layers[GPU_VOLUME] = limit(GL_MAX_3D_TEXTURE_SIZE);
    gpu->most_layers[GPU_ARRAY] = limit(GL_MAX_ARRAY_TEXTURE_LAYERS);
    const char *extensions = (const char *)glGetString(GL_EXTENSIONS);
    gpu->compiles_in_parallel = extensions && strstr(extensions, "KHR_parallel_shader_compile");
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glActiveTexture(GL_TEXTURE0);
    rings_open(gpu);
}

void gpu_close(gpu_t *gpu, bool context_lost) {
    if (gpu->desc.block_bytes && !context_lost) {
        for (int id = 1; id < TEXTURE_MAX; id++) gpu_free_texture(gpu, (gpu_texture_t){id});
        for (int id = 1; id < MESH_MAX; id++) gpu_free_mesh(gpu, (gpu_mesh_t){id});
        pipelines_close(gpu);
        rings_close(gpu);
    }
    memset(gpu, 0, sizeof *gpu);
}

int gpu_largest_side(const gpu_t *gpu) {
    return gpu->largest_side[GPU_FLAT];
}

gpu_stats_t gpu_stats(const gpu_t *gpu) {
    size_t bytes = gpu->rings.bytes;
    for (int id = 1; id < TEXTURE_MAX; id++) bytes += gpu->textures[id].bytes;
    for (int id = 1; id < MESH_MAX; id++) bytes += gpu->meshes[id].bytes;
    return (gpu_stats_t){gpu->draws, gpu->triangles, bytes};
}

void device_fail(gpu_t *gpu, const char *format, ...) {
    if (gpu->failed) return;
    gpu->failed = true;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(gpu->error, sizeof gpu->error, format, arguments);
    va_end(arguments);
}

bool device_require(gpu_t *gpu, bool holds, const char *rule) {
    if (!holds) device_fail(gpu, "The renderer broke a rule of the graphics device: %s.", rule);
    return !gpu->failed;
}

void gpu_poll_errors(gpu_t *gpu) {
    for (int i = 0; i < ERROR_KINDS; i++) {
        GLenum error = glGetError();
        if (error == GL_NO_ERROR || error == CONTEXT_LOST_WEBGL) return;
        /* GL skips a call that it refuses and goes on, but after this one its state is undefined. */
        if (error == GL_OUT_OF_MEMORY) device_fail(gpu, "The graphics device has run out of memory.");
        if (gpu->error[0]) continue;
        (void)snprintf(gpu->error, sizeof gpu->error, "The graphics driver refused a call (GL error 0x%04x).",
                       error);
    }
}

const char *gpu_error(const gpu_t *gpu) {
    return gpu->error;
}

bool gpu_failed(const gpu_t *gpu) {
    return gpu->failed;
}

void device_switch(GLenum capability, bool *now, bool wanted) {
    if (*now == wanted) return;
    *now = wanted;
    if (wanted)
        glEnable(capability);
    else
        glDisable(capability);
}

void gpu_begin_frame(gpu_t *gpu, const void *block) {
    gpu->draws = gpu->triangles = 0;
    gpu->uploading = true;
    rings_begin_frame(gpu, block);
}

/* Between frames, whoever else uses the context finds its switches as a new one has them. */
void gpu_end_frame(gpu_t *gpu) {
    gpu->uploading = gpu->in_pass = false;
    gpu->pipeline = NULL;
    framebuffer_bind(gpu, &(gpu_pass_t){0});
    mesh_bind(gpu, (gpu_mesh_t){0});
    pipeline_set_state(gpu, &(gpu_pipeline_desc_t){0});
    device_switch(GL_SCISSOR_TEST, &gpu->bound.scissor, false);
    if (gpu->bound.clockwise) glFrontFace(GL_CCW);
    gpu->bound.clockwise = false;
    glFlush(); /* a watchdog times each batch that it is handed */
}
