#include "gpu/state.h"

static bool is_canvas(const gpu_pass_t *pass) {
    return !pass->colours[0].id && !pass->depth.id;
}

/* Ends the pass that is under way. Returns whether another can begin. */
static bool end_pass(gpu_t *gpu) {
    gpu->uploading = gpu->in_pass = false;
    gpu->pipeline = NULL;
    return !gpu->failed;
}

static void invalidate(const gpu_pass_t *pass) {
    GLenum points[GPU_COLOUR_MAX + 1];
    GLsizei count = 0;
    for (; count < GPU_COLOUR_MAX && pass->colours[count].id; count++)
        points[count] = GL_COLOR_ATTACHMENT0 + (GLenum)count;
    if (pass->depth.id) points[count++] = GL_DEPTH_ATTACHMENT;
    glInvalidateFramebuffer(GL_FRAMEBUFFER, count, points);
}

void gpu_viewport(gpu_t *gpu, gpu_rect_t area) {
    if (gpu->in_pass) glViewport(area.x, area.y, area.width, area.height);
}

void gpu_scissor(gpu_t *gpu, gpu_rect_t area) {
    if (!gpu->in_pass) return;
    glScissor(area.x, area.y, area.width, area.height);
    device_switch(GL_SCISSOR_TEST, &gpu->bound.scissor, true);
}

static gpu_rect_t whole_target(const gpu_t *gpu, const gpu_pass_t *pass) {
    const gpu_texture_desc_t *desc = gpu_texture_desc(gpu, pass->depth.id ? pass->depth : pass->colours[0]);
    return (gpu_rect_t){0, 0, desc->width >> pass->level, desc->height >> pass->level};
}

void gpu_begin_pass(gpu_t *gpu, gpu_pass_t pass) {
    if (!end_pass(gpu)) return;
    framebuffer_bind(gpu, &pass);
    gpu->pass = pass;
    gpu->in_pass = true;
    gpu_viewport(gpu, pass.area.width ? pass.area : whole_target(gpu, &pass));
    if (pass.area.width && !is_canvas(&pass))
        gpu_scissor(gpu, pass.area);
    else
        device_switch(GL_SCISSOR_TEST, &gpu->bound.scissor, false);
    if (gpu->bound.clockwise != pass.mirrored) glFrontFace(pass.mirrored ? GL_CW : GL_CCW);
    gpu->bound.clockwise = pass.mirrored;
    if (pass.load == GPU_KEEP) return;
    /* Only a whole flat texture is invalidated, since a driver may not tell its layers apart. A browser
     * clears the canvas anyway, and lets this clear stand for its own. */
    const bool whole = !pass.area.width && gpu_texture_desc(gpu, pass.colours[0])->shape == GPU_FLAT;
    if (pass.load == GPU_OVERWRITE && whole)
        invalidate(&pass);
    else
        glClear((pass.depth.id ? GL_DEPTH_BUFFER_BIT : 0) |
                (pass.colours[0].id || is_canvas(&pass) ? GL_COLOR_BUFFER_BIT : 0));
}

void gpu_copy(gpu_t *gpu, gpu_texture_t from, gpu_texture_t to) {
    if (!end_pass(gpu)) return;
    const GLuint source = framebuffer_bind(gpu, &(gpu_pass_t){.colours = {from}});
    gpu_begin_pass(gpu, (gpu_pass_t){.colours = {to}, .load = GPU_OVERWRITE});
    const gpu_texture_desc_t *size = gpu_texture_desc(gpu, from);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, source);
    glBlitFramebuffer(0, 0, size->width, size->height, 0, 0, size->width, size->height, GL_COLOR_BUFFER_BIT,
                      GL_NEAREST);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, gpu->bound.framebuffer);
    end_pass(gpu);
}

void gpu_discard(gpu_t *gpu, gpu_pass_t pass) {
    if (!end_pass(gpu)) return;
    framebuffer_bind(gpu, &pass);
    invalidate(&pass);
}
