/* What the files of the device layer share. A handle indexes one of these tables, whose first row is empty.
 */
#pragma once

#include "core/scalar.h"
#include "gpu/gpu.h"

#include <GLES3/gl3.h>

enum {
    TEXTURE_MAX = 128,
    MESH_MAX = 64,
    PIPELINE_MAX = 128,
    FRAMEBUFFER_MAX = 64,
    /* Frames between two writes of one buffer, by when the GPU has done with it. */
    RING_FRAMES = 3,
    PAGE_MAX = 32, /* of streamed instances in one frame */
    ERROR_MAX = 1200,
    /* What WebGL2 guarantees. */
    SAMPLER_MAX = 16,
    UNIT_COUNT = 32,
    BLOCK_BYTES_MAX = 16384,
};

typedef struct {
    GLuint name;
    gpu_texture_desc_t desc;
    size_t bytes;
} texture_t;

typedef struct {
    GLuint array, buffers[2]; /* indices and vertices */
    const gpu_layout_t *layout;
    int index_count;
    size_t bytes;
} device_mesh_t;

typedef struct {
    GLuint program;
    GLuint shaders[2]; /* kept, since WebGL gives no log for one that has been deleted */
    gpu_pipeline_desc_t desc;
    bool finished, drawn;
    struct uniform {
        const char *name;
        GLint location;
        float held[4]; /* its value or its first element, unless it is a matrix */
    } uniforms[GPU_UNIFORM_MAX];
    int uniform_count;
    struct {
        int index, unit; /* in the device's list of samplers, and in GL's */
    } samplers[SAMPLER_MAX];
    int sampler_count;
} pipeline_t;

/* One serves every layer and level of its textures. */
typedef struct {
    GLuint name;
    gpu_texture_t colours[GPU_COLOUR_MAX], depth;
    int layer, level;
} framebuffer_t;

/* Buffers of fixed size, made when first needed and never resized. */
typedef struct {
    GLuint blocks[RING_FRAMES];
    int block; /* in use */
    GLuint pages[RING_FRAMES][PAGE_MAX];
    int turn, page; /* being filled */
    size_t filled;  /* bytes of that page */
    size_t bytes;
} rings_t;

/* GL's own state, so that a call that would change nothing is left out. All zero in a new context. */
typedef struct {
    GLuint framebuffer, program, array, array_buffer;
    int unit;
    GLuint textures[UNIT_COUNT][GPU_SHAPE_COUNT];
    bool depth_test, cull, scissor, clockwise;
    gpu_blend_t blend;
} bound_t;

struct gpu {
    gpu_desc_t desc;
    int largest_side[GPU_SHAPE_COUNT], most_layers[GPU_SHAPE_COUNT];
    bool compiles_in_parallel;
    texture_t textures[TEXTURE_MAX];
    device_mesh_t meshes[MESH_MAX];
    pipeline_t pipelines[PIPELINE_MAX];
    int pipeline_count;
    framebuffer_t framebuffers[FRAMEBUFFER_MAX];
    rings_t rings;
    bound_t bound;
    bool uploading; /* the frame has had no pass yet */
    bool in_pass;
    gpu_pass_t pass;
    pipeline_t *pipeline; /* in use in that pass */
    unsigned draws, triangles;
    bool failed;
    char error[ERROR_MAX];
};

/* Notes a fault after which nothing can be drawn. */
void device_fail(gpu_t *gpu, const char *format, ...) __attribute__((format(printf, 2, 3)));
/* Fails the device unless a rule of gpu.h holds. Returns whether it can go on. */
bool device_require(gpu_t *gpu, bool holds, const char *rule);
/* Switches one of GL's capabilities, whose state is kept in `now`. */
void device_switch(GLenum capability, bool *now, bool wanted);

GLenum texture_target(gpu_shape_t shape);
/* No texture empties the unit. */
void texture_bind(gpu_t *gpu, int unit, gpu_texture_t texture);

/* Binds the pass's textures, or the canvas, to be drawn into. Returns GL's name for them. */
GLuint framebuffer_bind(gpu_t *gpu, const gpu_pass_t *pass);
/* Frees every framebuffer that holds a texture, since one would keep its memory alive. */
void framebuffers_release(gpu_t *gpu, gpu_texture_t texture);

void buffer_bind(gpu_t *gpu, GLuint array_buffer);
void mesh_bind(gpu_t *gpu, gpu_mesh_t mesh);
/* Points the bound mesh's attributes at the bound buffer. */
void layout_point(const gpu_layout_t *layout, size_t offset);

void rings_open(gpu_t *gpu);
void rings_begin_frame(gpu_t *gpu, const void *block);
void rings_close(gpu_t *gpu);

/* Sets the depth test, the culling and the blending of a pipeline. */
void pipeline_set_state(gpu_t *gpu, const gpu_pipeline_desc_t *desc);
void pipelines_close(gpu_t *gpu);

/* GL takes an offset into a buffer as a pointer. */
static inline const void *buffer_offset(size_t bytes) {
    return (const void *)bytes; /* NOLINT(performance-no-int-to-ptr) */
}
