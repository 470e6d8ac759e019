/* Keeps a framebuffer for each set of textures that is drawn into. */
#include "gpu/state.h"

#include <string.h>

static void bind_name(gpu_t *gpu, GLuint name) {
    if (gpu->bound.framebuffer != name) glBindFramebuffer(GL_FRAMEBUFFER, name);
    gpu->bound.framebuffer = name;
}

static void attach(const texture_t *texture, GLenum point, int layer, int level) {
    if (texture->desc.layers) {
        glFramebufferTextureLayer(GL_FRAMEBUFFER, point, texture->name, level, layer);
        return;
    }
    bool cube = texture->desc.shape == GPU_CUBE;
    GLenum face = cube ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + (GLenum)layer : GL_TEXTURE_2D;
    glFramebufferTexture2D(GL_FRAMEBUFFER, point, face, texture->name, level);
}

static void attach_all(gpu_t *gpu, framebuffer_t *framebuffer, int layer, int level) {
    const gpu_texture_t *colours = framebuffer->colours;
    for (int i = 0, repeats = 0; i < GPU_COLOUR_MAX && colours[i].id; i++) {
        repeats = i > 0 && colours[i].id == colours[i - 1].id ? repeats + 1 : 0;
        attach(&gpu->textures[colours[i].id], GL_COLOR_ATTACHMENT0 + (GLenum)i, layer + repeats, level);
    }
    if (framebuffer->depth.id) attach(&gpu->textures[framebuffer->depth.id], GL_DEPTH_ATTACHMENT, 0, 0);
    framebuffer->layer = layer;
    framebuffer->level = level;
}

static void check_complete(gpu_t *gpu) {
    GLenum status = glCheckFramebufferStatus(GL_FRAMEBUFFER);
    if (status == GL_FRAMEBUFFER_COMPLETE) return;
    gpu_poll_errors(gpu); /* a texture that found no memory is the likeliest cause */
    device_fail(gpu,
                "The graphics driver cannot draw to a target that the picture needs (status 0x%04x). "
                "Update the driver, or try another browser.",
                status);
}

static framebuffer_t *make_framebuffer(gpu_t *gpu, const gpu_pass_t *pass) {
    framebuffer_t *made = gpu->framebuffers;
    while (made < gpu->framebuffers + FRAMEBUFFER_MAX && (made->colours[0].id || made->depth.id)) made++;
    require_room(made < gpu->framebuffers + FRAMEBUFFER_MAX, "the list of framebuffers");
    memcpy(made->colours, pass->colours, sizeof made->colours);
    made->depth = pass->depth;
    glGenFramebuffers(1, &made->name);
    bind_name(gpu, made->name);
    attach_all(gpu, made, pass->layer, pass->level);
    GLenum outputs[GPU_COLOUR_MAX] = {GL_NONE};
    int count = 0;
    for (; count < GPU_COLOUR_MAX && pass->colours[count].id; count++)
        outputs[count] = GL_COLOR_ATTACHMENT0 + (GLenum)count;
    glDrawBuffers(maxi(count, 1), outputs);
    check_complete(gpu);
    return made;
}

static framebuffer_t *find_framebuffer(gpu_t *gpu, const gpu_pass_t *pass) {
    for (framebuffer_t *at = gpu->framebuffers; at < gpu->framebuffers + FRAMEBUFFER_MAX; at++) {
        if (at->depth.id == pass->depth.id && !memcmp(at->colours, pass->colours, sizeof at->colours))
            return at;
    }
    return make_framebuffer(gpu, pass);
}

GLuint framebuffer_bind(gpu_t *gpu, const gpu_pass_t *pass) {
    if (!pass->colours[0].id && !pass->depth.id) {
        bind_name(gpu, 0);
        return 0;
    }
    framebuffer_t *framebuffer = find_framebuffer(gpu, pass);
    bind_name(gpu, framebuffer->name);
    if (framebuffer->layer != pass->layer || framebuffer->level != pass->level)
        attach_all(gpu, framebuffer, pass->layer, pass->level);
    return framebuffer->name;
}

void framebuffers_release(gpu_t *gpu, gpu_texture_t texture) {
    for (framebuffer_t *at = gpu->framebuffers; at < gpu->framebuffers + FRAMEBUFFER_MAX; at++) {
        bool holds = at->depth.id == texture.id;
        for (int i = 0; i < GPU_COLOUR_MAX; i++) holds |= at->colours[i].id == texture.id;
        if (!holds) continue;
        if (gpu->bound.framebuffer == at->name) bind_name(gpu, 0);
        glDeleteFramebuffers(1, &at->name);
        *at = (framebuffer_t){0};
    }
}
