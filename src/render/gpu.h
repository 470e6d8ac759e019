/* Owns every GL object, so that all can be counted, freed, or forgotten after a lost context.
 * A shader names the textures that it wants, and using its program binds them. */
#pragma once

#include <GLES3/gl3.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Each is `NAME_map` in GLSL. */
/* clang-format off */
#define TEXTURE_LIST(X)                                                                                    \
    X(pool) X(height) X(field) X(volume) X(shelter)                                                        \
    X(noise) X(tile) X(tile_normal) X(leaf) X(leaf_detail) X(card) X(card_detail) X(surf)                  \
    X(figure) X(figure_relief) X(poses) X(prints)                                                          \
    X(rock) X(current) X(level) X(roof)                                                                    \
    X(mirror) X(mirror_albedo) X(mirror_normal) X(mirror_motion) X(mirror_depth)                           \
    X(sky) X(ambient) X(near_shadow) X(middle_shadow) X(far_shadow) X(overhead)                            \
    X(albedo) X(normal) X(motion) X(depth) X(occlusion) X(air) X(lit) X(history) X(resolved)               \
    X(meter) X(exposure) X(exposure_before) X(source) X(bloom) X(bloom1) X(bloom2) X(bloom3) X(bloom4)
/* clang-format on */

#define TEXTURE_ID(name) TEXTURE_##name,
typedef enum { TEXTURE_LIST(TEXTURE_ID) TEXTURE_COUNT } texture_id_t;

typedef enum {
    PROGRAM_WOOD,
    PROGRAM_LEAF,
    PROGRAM_CARD,
    PROGRAM_GROUND,
    PROGRAM_HILLS,
    PROGRAM_BLOCK,
    PROGRAM_BLOCK_DEPTH,
    PROGRAM_ROCK,
    PROGRAM_ROCK_DEPTH,
    PROGRAM_WOOD_DEPTH,
    PROGRAM_SHEET_DEPTH,
    PROGRAM_GROUND_DEPTH,
    PROGRAM_FIGURE,
    PROGRAM_FIGURE_DEPTH,
    PROGRAM_FIGURE_RELIEF,
    PROGRAM_PAINT_HIKER,
    PROGRAM_PAINT_ANIMAL,
    PROGRAM_BAKE_NOISE,
    PROGRAM_BAKE_LEAF,
    PROGRAM_BAKE_CARD,
    PROGRAM_BAKE_TILE,
    PROGRAM_SURF_MUD,
    PROGRAM_SURF_LITTER,
    PROGRAM_SURF_ROCK,
    PROGRAM_SURF_SMOOTH_BARK,
    PROGRAM_SURF_FURROWED_BARK,
    PROGRAM_SURF_RINGED_BARK,
    PROGRAM_SURF_MOSS,
    PROGRAM_SURF_SANDSTONE,
    PROGRAM_SURF_BANDS,
    PROGRAM_SURF_PANELS,
    PROGRAM_SURF_COBBLES,
    PROGRAM_SURF_RIPPLES,
    PROGRAM_SKY,
    PROGRAM_SKY_FILTER,
    PROGRAM_OCCLUSION,
    PROGRAM_AIR,
    PROGRAM_LIGHT,
    PROGRAM_BACKDROP,
    PROGRAM_MIRROR,
    PROGRAM_WATER,
    PROGRAM_STRAND,
    PROGRAM_DROP,
    PROGRAM_SPLASH,
    PROGRAM_MIST,
    PROGRAM_METER,
    PROGRAM_EXPOSURE,
    PROGRAM_RESOLVE,
    PROGRAM_DUST,
    PROGRAM_RAIN,
    PROGRAM_FIREFLY,
    PROGRAM_BLOOM_DOWN,
    PROGRAM_BLOOM_UP,
    PROGRAM_LENS,
    PROGRAM_SWATCH,
    PROGRAM_CHANNEL,
    PROGRAM_COUNT
} program_id_t;

typedef struct {
    GLenum target; /* GL_TEXTURE_2D when 0 */
    GLenum format;
    int width, height, depth;
    int levels;   /* 1 when 0; ALL_LEVELS for a full chain */
    bool nearest; /* as integer and depth formats must be, unless compared */
    bool repeat;
    bool compare;
    bool one_mip; /* for each fetch; see mips.glsl */
} texture_desc_t;

enum { ALL_LEVELS = -1, PROGRAM_SAMPLER_MAX = 16, GPU_BUFFER_MAX = 32, GPU_ERROR_MAX = 1200 };

typedef struct {
    GLuint name;
    texture_desc_t desc;
    size_t bytes;
} texture_t;

/* Plain uniforms, under the same names in every program that has them. */
typedef enum { UNIFORM_VIEW, UNIFORM_ARGS, UNIFORM_TABLE, UNIFORM_COUNT } uniform_id_t;

typedef struct {
    GLuint name;
    GLuint shaders[2]; /* kept, since WebGL gives no log for one that has been deleted */
    GLint uniforms[UNIFORM_COUNT];
    texture_id_t samplers[PROGRAM_SAMPLER_MAX];
    int sampler_count;
} program_t;

/* Somewhere to draw. Attachments are set when it is bound, and only when they have changed. */
typedef struct {
    GLuint name;
    GLuint attached[4]; /* three colours and depth */
    int layer, level;
} framebuffer_t;

typedef struct {
    int colour_count;
    texture_id_t colours[3];
    bool has_depth;
    texture_id_t depth;
    int layer; /* of an array or a volume, or the face of a cube */
    int level;
} target_t;

typedef struct {
    texture_t textures[TEXTURE_COUNT];
    framebuffer_t framebuffers[TEXTURE_COUNT]; /* by first attachment */
    program_t programs[PROGRAM_COUNT];
    const program_t *current;
    GLuint buffers[GPU_BUFFER_MAX], arrays[GPU_BUFFER_MAX];
    size_t buffer_bytes[GPU_BUFFER_MAX];
    int buffer_count, array_count;
    GLuint bare_array; /* for draws that need no attributes */
    unsigned draws, triangles;
    char error[GPU_ERROR_MAX];
} gpu_t;

/* Replaces whatever the slot held. */
void gpu_texture(gpu_t *gpu, texture_id_t id, texture_desc_t desc);
void gpu_free_texture(gpu_t *gpu, texture_id_t id);
void gpu_bind_texture(const gpu_t *gpu, texture_id_t id);
void gpu_make_mips(const gpu_t *gpu, texture_id_t id);
void gpu_swap(gpu_t *gpu, texture_id_t a, texture_id_t b);
/* Between two colour textures of one size. */
void gpu_copy(gpu_t *gpu, texture_id_t from, texture_id_t to);
/* Lets shaders read a texture as `source_map`. */
void gpu_source(gpu_t *gpu, texture_id_t id);

/* Returns a handle for gpu_fill(). */
int gpu_buffer(gpu_t *gpu);
/* Binds the buffer, and replaces its contents. */
void gpu_fill(gpu_t *gpu, int buffer, GLenum target, const void *data, size_t bytes, GLenum usage);
/* Makes a vertex array and binds it. */
GLuint gpu_vertex_array(gpu_t *gpu);

/* Binds the target and sets the viewport to all of it. */
void gpu_target(gpu_t *gpu, target_t target);
void gpu_target_texture(gpu_t *gpu, texture_id_t id);

/* Starts compiling every program; a driver may work on them in parallel until each is linked. */
void gpu_submit_programs(gpu_t *gpu);
/* Waits for one. On failure, returns false and fills `error`. */
bool gpu_link_program(gpu_t *gpu, program_id_t id);
void gpu_use(gpu_t *gpu, program_id_t id);
void gpu_args(const gpu_t *gpu, float x, float y, float z, float w);
void gpu_table(const gpu_t *gpu, const float *rows, int count);

/* One triangle over the viewport, with the current program. */
void gpu_cover(gpu_t *gpu);
/* gpu_cover() with a program, into all of one texture. */
void gpu_pass(gpu_t *gpu, program_id_t program, texture_id_t into);
/* Triangles that the vertex shader makes up, blended with premultiplied alpha. The target keeps its own
 * alpha. */
void gpu_overlay(gpu_t *gpu, const float *view_matrix, int triangles);
void gpu_draw_instances(gpu_t *gpu, int indices, int instances);

size_t gpu_bytes(const gpu_t *gpu);
void gpu_free_all(gpu_t *gpu);
