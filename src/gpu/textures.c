#include "gpu/state.h"

static const struct {
    GLenum stored, channels, type; /* the last two as uploaded */
    size_t bytes;
} FORMATS[GPU_FORMAT_COUNT] = {
    [GPU_R8] = {GL_R8, GL_RED, GL_UNSIGNED_BYTE, 1},
    [GPU_RG8] = {GL_RG8, GL_RG, GL_UNSIGNED_BYTE, 2},
    [GPU_RGBA8] = {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, 4},
    [GPU_RG16F] = {GL_RG16F, GL_RG, GL_FLOAT, 4},
    [GPU_RGBA16F] = {GL_RGBA16F, GL_RGBA, GL_FLOAT, 8},
    [GPU_RGBA32F] = {GL_RGBA32F, GL_RGBA, GL_FLOAT, 16},
    [GPU_RGBA16UI] = {GL_RGBA16UI, GL_RGBA_INTEGER, GL_UNSIGNED_SHORT, 8},
    [GPU_RGBA32UI] = {GL_RGBA32UI, GL_RGBA_INTEGER, GL_UNSIGNED_INT, 16},
    [GPU_DEPTH16] = {GL_DEPTH_COMPONENT16, .bytes = 2},
    [GPU_DEPTH24] = {GL_DEPTH_COMPONENT24, .bytes = 4},
};

GLenum texture_target(gpu_shape_t shape) {
    static const GLenum TARGETS[GPU_SHAPE_COUNT] = {[GPU_FLAT] = GL_TEXTURE_2D,
                                                    [GPU_ARRAY] = GL_TEXTURE_2D_ARRAY,
                                                    [GPU_VOLUME] = GL_TEXTURE_3D,
                                                    [GPU_CUBE] = GL_TEXTURE_CUBE_MAP};
    return TARGETS[shape];
}

static void bind_name(gpu_t *gpu, int unit, gpu_shape_t shape, GLuint name) {
    bound_t *bound = &gpu->bound;
    if (bound->textures[unit][shape] == name) return;
    if (bound->unit != unit) glActiveTexture(GL_TEXTURE0 + (GLenum)unit);
    glBindTexture(texture_target(shape), name);
    bound->unit = unit;
    bound->textures[unit][shape] = name;
}

void texture_bind(gpu_t *gpu, int unit, gpu_texture_t texture) {
    const texture_t *held = &gpu->textures[texture.id];
    if (held->name) {
        bind_name(gpu, unit, held->desc.shape, held->name);
        return;
    }
    for (gpu_shape_t shape = 0; shape < GPU_SHAPE_COUNT; shape++) bind_name(gpu, unit, shape, 0);
}

/* Makes it the texture that GL's calls change, and returns their target. */
static GLenum edit(gpu_t *gpu, gpu_texture_t texture) {
    texture_bind(gpu, gpu->bound.unit, texture);
    return texture_target(gpu->textures[texture.id].desc.shape);
}

static size_t texture_bytes(const gpu_texture_desc_t *desc) {
    size_t texels = 0, layers = desc->shape == GPU_CUBE ? 6 : (size_t)maxi(desc->layers, 1);
    for (int level = 0; level < desc->levels; level++) {
        texels += (size_t)maxi(desc->width >> level, 1) * (size_t)maxi(desc->height >> level, 1);
    }
    return texels * layers * FORMATS[desc->format].bytes;
}

static void set_sampling(GLenum target, const gpu_texture_desc_t *desc) {
    GLint filter = desc->nearest ? GL_NEAREST : GL_LINEAR, wrap = desc->repeat ? GL_REPEAT : GL_CLAMP_TO_EDGE;
    GLint mip_filter = desc->one_mip ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_LINEAR;
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, desc->levels > 1 ? mip_filter : filter);
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(target, GL_TEXTURE_WRAP_S, wrap);
    glTexParameteri(target, GL_TEXTURE_WRAP_T, wrap);
    glTexParameteri(target, GL_TEXTURE_WRAP_R, wrap);
    if (desc->compare) glTexParameteri(target, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
}

static bool can_make(gpu_t *gpu, const gpu_texture_desc_t *desc) {
    int side = gpu->largest_side[desc->shape], layers = gpu->most_layers[desc->shape];
    if (maxi(desc->width, desc->height) > side || desc->layers > layers) {
        device_fail(
            gpu,
            "The graphics device allows textures of %d by %d by %d, and one of %d by %d by %d is needed.",
            side, side, maxi(layers, 1), desc->width, desc->height, maxi(desc->layers, 1));
    }
    bool filters = desc->format <= GPU_RGBA16F || desc->compare;
    return device_require(gpu, filters || desc->nearest, "not every device can filter this format");
}

gpu_texture_t gpu_make_texture(gpu_t *gpu, gpu_texture_desc_t desc) {
    if (!can_make(gpu, &desc)) return (gpu_texture_t){0};
    gpu_texture_t made = {1};
    while (made.id < TEXTURE_MAX && gpu->textures[made.id].bytes) made.id++;
    require_room(made.id < TEXTURE_MAX, "the list of textures");
    if (desc.levels == GPU_ALL_LEVELS)
        desc.levels = 32 - __builtin_clz((unsigned)maxi(desc.width, desc.height));
    desc.levels = maxi(desc.levels, 1);
    texture_t *texture = &gpu->textures[made.id];
    *texture = (texture_t){.desc = desc, .bytes = texture_bytes(&desc)};
    texture->desc.texels = NULL;
    glGenTextures(1, &texture->name);
    const GLenum target = edit(gpu, made), stored = FORMATS[desc.format].stored;
    if (desc.layers)
        glTexStorage3D(target, desc.levels, stored, desc.width, desc.height, desc.layers);
    else
        glTexStorage2D(target, desc.levels, stored, desc.width, desc.height);
    set_sampling(target, &desc);
    if (desc.texels && desc.layers) {
        gpu_write_layers(gpu, made, (gpu_rect_t){0, 0, desc.width, desc.height}, 0, desc.layers, desc.texels);
    } else if (desc.texels) {
        gpu_write_texture(gpu, made, (gpu_rect_t){0, 0, desc.width, desc.height}, desc.texels);
    }
    return made;
}

void gpu_free_texture(gpu_t *gpu, gpu_texture_t texture) {
    texture_t *held = &gpu->textures[texture.id];
    if (!held->bytes) return;
    framebuffers_release(gpu, texture);
    glDeleteTextures(1, &held->name);
    for (int unit = 0; unit < UNIT_COUNT; unit++) {
        GLuint *bound = &gpu->bound.textures[unit][held->desc.shape];
        if (*bound == held->name) *bound = 0;
    }
    *held = (texture_t){0};
}

const gpu_texture_desc_t *gpu_texture_desc(const gpu_t *gpu, gpu_texture_t texture) {
    return &gpu->textures[texture.id].desc;
}

void gpu_write_texture(gpu_t *gpu, gpu_texture_t texture, gpu_rect_t area, const void *texels) {
    if (gpu->failed || area.height == 0) return;
    gpu_format_t format = gpu->textures[texture.id].desc.format;
    glTexSubImage2D(edit(gpu, texture), 0, area.x, area.y, area.width, area.height, FORMATS[format].channels,
                    FORMATS[format].type, texels);
}

void gpu_write_layers(gpu_t *gpu, gpu_texture_t texture, gpu_rect_t area, int first, int count,
                      const void *texels) {
    if (gpu->failed) return;
    gpu_format_t format = gpu->textures[texture.id].desc.format;
    glTexSubImage3D(edit(gpu, texture), 0, area.x, area.y, first, area.width, area.height, count,
                    FORMATS[format].channels, FORMATS[format].type, texels);
}

void gpu_make_mips(gpu_t *gpu, gpu_texture_t texture) {
    if (!gpu->failed) glGenerateMipmap(edit(gpu, texture));
}
