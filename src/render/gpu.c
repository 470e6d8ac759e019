#include "render/gpu.h"

#include "core/arena.h"
#include "core/scalar.h"

static size_t texel_bytes(GLenum format) {
    switch (format) {
    case GL_R8: return 1;
    case GL_RG8:
    case GL_DEPTH_COMPONENT16: return 2;
    case GL_RGBA16F:
    case GL_RGBA16UI: return 8;
    case GL_RGBA32F:
    case GL_RGBA32UI: return 16;
    default: return 4;
    }
}

static size_t texture_bytes(texture_desc_t desc) {
    size_t texels = 0, layers = desc.target == GL_TEXTURE_CUBE_MAP ? 6 : (size_t)maxi(desc.depth, 1);
    for (int level = 0; level < desc.levels; level++) {
        texels += (size_t)maxi(desc.width >> level, 1) * (size_t)maxi(desc.height >> level, 1);
    }
    return texels * layers * texel_bytes(desc.format);
}

void gpu_free_texture(gpu_t *gpu, texture_id_t id) {
    GLuint name = gpu->textures[id].name;
    if (!name) return;
    /* A framebuffer would keep the texture's memory alive. */
    for (framebuffer_t *at = gpu->framebuffers; at < gpu->framebuffers + TEXTURE_COUNT; at++) {
        bool holds = false;
        for (int i = 0; i < COUNT(at->attached); i++) holds |= at->attached[i] == name;
        if (!holds) continue;
        glDeleteFramebuffers(1, &at->name);
        *at = (framebuffer_t){0};
    }
    glDeleteTextures(1, &name);
    if (gpu->textures[TEXTURE_source].name == name) gpu->textures[TEXTURE_source] = (texture_t){0};
    gpu->textures[id] = (texture_t){0};
}

void gpu_texture(gpu_t *gpu, texture_id_t id, texture_desc_t desc) {
    gpu_free_texture(gpu, id);
    if (!desc.target) desc.target = GL_TEXTURE_2D;
    if (desc.levels == ALL_LEVELS) desc.levels = 32 - __builtin_clz((unsigned)maxi(desc.width, desc.height));
    desc.levels = maxi(desc.levels, 1);
    texture_t *texture = &gpu->textures[id];
    *texture = (texture_t){0, desc, texture_bytes(desc)};
    glGenTextures(1, &texture->name);
    glBindTexture(desc.target, texture->name);
    if (desc.depth) {
        glTexStorage3D(desc.target, desc.levels, desc.format, desc.width, desc.height, desc.depth);
    } else {
        glTexStorage2D(desc.target, desc.levels, desc.format, desc.width, desc.height);
    }
    GLint filter = desc.nearest ? GL_NEAREST : GL_LINEAR, wrap = desc.repeat ? GL_REPEAT : GL_CLAMP_TO_EDGE;
    GLint mip_filter = desc.one_mip ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_LINEAR;
    glTexParameteri(desc.target, GL_TEXTURE_MIN_FILTER, desc.levels > 1 ? mip_filter : filter);
    glTexParameteri(desc.target, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(desc.target, GL_TEXTURE_WRAP_S, wrap);
    glTexParameteri(desc.target, GL_TEXTURE_WRAP_T, wrap);
    glTexParameteri(desc.target, GL_TEXTURE_WRAP_R, wrap);
    if (desc.compare) glTexParameteri(desc.target, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
}

void gpu_bind_texture(const gpu_t *gpu, texture_id_t id) {
    const texture_t *texture = &gpu->textures[id];
    if (texture->name) glBindTexture(texture->desc.target, texture->name);
}

void gpu_make_mips(const gpu_t *gpu, texture_id_t id) {
    gpu_bind_texture(gpu, id);
    glGenerateMipmap(gpu->textures[id].desc.target);
}

void gpu_swap(gpu_t *gpu, texture_id_t a, texture_id_t b) {
    texture_t texture = gpu->textures[a];
    gpu->textures[a] = gpu->textures[b];
    gpu->textures[b] = texture;
    framebuffer_t framebuffer = gpu->framebuffers[a];
    gpu->framebuffers[a] = gpu->framebuffers[b];
    gpu->framebuffers[b] = framebuffer;
}

void gpu_source(gpu_t *gpu, texture_id_t id) {
    gpu->textures[TEXTURE_source] = gpu->textures[id];
    gpu->textures[TEXTURE_source].bytes = 0;
}

int gpu_buffer(gpu_t *gpu) {
    require_room(gpu->buffer_count < GPU_BUFFER_MAX, "the list of buffers");
    glGenBuffers(1, &gpu->buffers[gpu->buffer_count]);
    return gpu->buffer_count++;
}

void gpu_fill(gpu_t *gpu, int buffer, GLenum target, const void *data, size_t bytes, GLenum usage) {
    glBindBuffer(target, gpu->buffers[buffer]);
    glBufferData(target, (GLsizeiptr)bytes, data, usage);
    gpu->buffer_bytes[buffer] = bytes;
}

GLuint gpu_vertex_array(gpu_t *gpu) {
    require_room(gpu->array_count < GPU_BUFFER_MAX, "the list of vertex arrays");
    GLuint *array = &gpu->arrays[gpu->array_count++];
    glGenVertexArrays(1, array);
    glBindVertexArray(*array);
    return *array;
}

static void attach(const texture_t *texture, GLenum point, int layer, int level) {
    if (texture->desc.depth) {
        glFramebufferTextureLayer(GL_FRAMEBUFFER, point, texture->name, level, layer);
        return;
    }
    bool cube = texture->desc.target == GL_TEXTURE_CUBE_MAP;
    GLenum face = cube ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + (GLenum)layer : GL_TEXTURE_2D;
    glFramebufferTexture2D(GL_FRAMEBUFFER, point, face, texture->name, level);
}

void gpu_target(gpu_t *gpu, target_t target) {
    static const GLenum COLOURS[] = {GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1, GL_COLOR_ATTACHMENT2};
    texture_id_t first = target.colour_count ? target.colours[0] : target.depth;
    framebuffer_t *framebuffer = &gpu->framebuffers[first];
    bool fresh = !framebuffer->name;
    if (fresh) glGenFramebuffers(1, &framebuffer->name);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer->name);
    if (fresh || framebuffer->layer != target.layer || framebuffer->level != target.level) {
        for (int i = 0; i < target.colour_count; i++) {
            attach(&gpu->textures[target.colours[i]], COLOURS[i], target.layer, target.level);
            framebuffer->attached[i] = gpu->textures[target.colours[i]].name;
        }
        if (target.has_depth) {
            attach(&gpu->textures[target.depth], GL_DEPTH_ATTACHMENT, 0, 0);
            framebuffer->attached[3] = gpu->textures[target.depth].name;
        }
        glDrawBuffers(maxi(target.colour_count, 1), target.colour_count ? COLOURS : &(GLenum){GL_NONE});
        framebuffer->layer = target.layer;
        framebuffer->level = target.level;
    }
    const texture_desc_t *desc = &gpu->textures[first].desc;
    glViewport(0, 0, desc->width >> target.level, desc->height >> target.level);
}

void gpu_target_texture(gpu_t *gpu, texture_id_t id) {
    gpu_target(gpu, (target_t){1, {id}});
}

void gpu_copy(gpu_t *gpu, texture_id_t from, texture_id_t to) {
    const texture_desc_t *size = &gpu->textures[from].desc;
    gpu_target_texture(gpu, from);
    gpu_target_texture(gpu, to);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, gpu->framebuffers[from].name);
    glBlitFramebuffer(0, 0, size->width, size->height, 0, 0, size->width, size->height, GL_COLOR_BUFFER_BIT,
                      GL_NEAREST);
}

void gpu_overlay(gpu_t *gpu, const float *view_matrix, int triangles) {
    glUniformMatrix4fv(gpu->current->uniforms[UNIFORM_VIEW], 1, GL_FALSE, view_matrix);
    glBindVertexArray(gpu->bare_array);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    glDrawArrays(GL_TRIANGLES, 0, 3 * triangles);
    glDisable(GL_BLEND);
    gpu->draws++;
    gpu->triangles += (unsigned)triangles;
}

void gpu_cover(gpu_t *gpu) {
    glBindVertexArray(gpu->bare_array);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    gpu->draws++;
    gpu->triangles++;
}

void gpu_pass(gpu_t *gpu, program_id_t program, texture_id_t into) {
    gpu_target_texture(gpu, into);
    gpu_use(gpu, program);
    gpu_cover(gpu);
}

void gpu_draw_instances(gpu_t *gpu, int indices, int instances) {
    glDrawElementsInstanced(GL_TRIANGLES, indices, GL_UNSIGNED_SHORT, NULL, instances);
    gpu->draws++;
    gpu->triangles += (unsigned)(indices / 3 * instances);
}

size_t gpu_bytes(const gpu_t *gpu) {
    size_t bytes = 0;
    for (int i = 0; i < TEXTURE_COUNT; i++) bytes += gpu->textures[i].bytes;
    for (int i = 0; i < gpu->buffer_count; i++) bytes += gpu->buffer_bytes[i];
    return bytes;
}

void gpu_free_all(gpu_t *gpu) {
    gpu->textures[TEXTURE_source] = (texture_t){0};
    for (texture_id_t id = 0; id < TEXTURE_COUNT; id++) gpu_free_texture(gpu, id);
    for (const program_t *at = gpu->programs; at < gpu->programs + PROGRAM_COUNT && at->name; at++) {
        glDeleteProgram(at->name);
        for (int i = 0; i < COUNT(at->shaders); i++) glDeleteShader(at->shaders[i]);
    }
    if (gpu->buffer_count) glDeleteBuffers(gpu->buffer_count, gpu->buffers);
    if (gpu->array_count) glDeleteVertexArrays(gpu->array_count, gpu->arrays);
    *gpu = (gpu_t){0};
}
