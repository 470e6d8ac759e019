/* A GL that draws nothing, and notes what a real driver would mind. A program that includes this once gets it
 * in place of the system's, whose other functions do nothing while there is no context. */
#pragma once

#include "core/arena.h"
#include "core/scalar.h"

#include <GLES3/gl3.h>
#include <string.h>

enum { OBJECT_MAX = 4096, VARIANT_MAX = 256, DEPTH_POINT = 4, POINTS = 5, COMPLETION_STATUS = 0x91B1 };

/* Objects of every kind take their names from one count. Name 0 stands for the canvas. */
typedef struct {
    bool alive;
    GLenum format; /* of a texture */
    bool cube;
    bool prepared, spent; /* it was cleared or invalidated in this frame; invalidated since its last draw */
    bool cleared_whole;   /* in this frame */
    GLuint attached[POINTS]; /* to a framebuffer */
    int checks;
    GLsizeiptr bytes;        /* of a buffer */
    unsigned attributes[16]; /* of a vertex array: each one's type and size */
    bool discards;           /* a shader, or a program that has one */
    int polls;               /* of a program, while it compiles */
} gl_object_t;

/* What one frame did. */
typedef struct {
    int draws, triangles, cube_draws;
    int new_variants;     /* draws that make a driver compile */
    int late_writes;      /* to a buffer, after a draw */
    int unprepared_draws; /* into what was neither cleared nor invalidated */
    int late_opaque;      /* draws with depth that follow a cut-out in their pass */
    int waits;            /* for an answer from the driver */
} gl_frame_t;

static struct {
    /* What a test may set. */
    GLint largest_texture;
    int polls_to_compile; /* 0 for a driver that cannot be polled */
    GLenum error, status;

    gl_frame_t frame;
    int resized_buffers, odd_attributes, unchecked_draws, second_checks, blocking_links, largest_made;
    unsigned variants[VARIANT_MAX];
    int variant_count;
    gl_object_t objects[OBJECT_MAX];
    GLuint names, program, array, framebuffer, texture, array_buffer, other_buffer;
    bool scissor, has_cut_out;
} gl;

static void gl_new_context(void) {
    memset(&gl, 0, sizeof gl);
    gl.largest_texture = 16384;
    gl.status = GL_FRAMEBUFFER_COMPLETE;
}

static void gl_new_frame(void) {
    gl.frame = (gl_frame_t){0};
    for (GLuint i = 0; i <= gl.names; i++) gl.objects[i].prepared = gl.objects[i].cleared_whole = false;
}

static GLuint gl_make(void) {
    require_room(gl.names + 1 < OBJECT_MAX, "the recorded objects");
    gl.objects[++gl.names].alive = true;
    return gl.names;
}

static void gl_make_many(GLsizei count, GLuint *names) {
    while (count--) *names++ = gl_make();
}

static void gl_delete(GLsizei count, const GLuint *names) {
    while (count--) gl.objects[*names++].alive = false;
}

/* NULL if there is nothing at that point of the bound framebuffer. */
static gl_object_t *gl_target(int point) {
    if (!gl.framebuffer) return point ? NULL : gl.objects;
    GLuint name = gl.objects[gl.framebuffer].attached[point];
    return name ? &gl.objects[name] : NULL;
}

static int gl_point(GLenum attachment) {
    return attachment == GL_DEPTH_ATTACHMENT ? DEPTH_POINT : (int)(attachment - GL_COLOR_ATTACHMENT0);
}

static void gl_write_targets(void) {
    gl.unchecked_draws += gl.framebuffer && !gl.objects[gl.framebuffer].checks;
    for (int point = 0; point < POINTS; point++) {
        if (!gl_target(point)) continue;
        gl.frame.unprepared_draws += !gl_target(point)->prepared;
        gl_target(point)->spent = false;
    }
}

/* Direct3D compiles a program for each layout of attributes and each set of targets. */
static void gl_draw(int triangles) {
    unsigned variant = gl.program;
    for (int i = 0; i < 16; i++) variant = variant * 31 + gl.objects[gl.array].attributes[i];
    for (int i = 0; i < POINTS; i++) variant = variant * 65599 + (gl_target(i) ? gl_target(i)->format : 1);
    int at = 0;
    while (at < gl.variant_count && gl.variants[at] != variant) at++;
    require_room(at < VARIANT_MAX, "the recorded variants");
    gl.variants[at] = variant;
    gl.frame.new_variants += at == gl.variant_count;
    gl.variant_count = maxi(gl.variant_count, at + 1);
    const bool discards = gl.objects[gl.program].discards;
    gl.frame.late_opaque += gl_target(DEPTH_POINT) && gl.has_cut_out && !discards;
    gl.has_cut_out |= discards;
    gl.frame.draws++;
    gl.frame.triangles += triangles;
    gl.frame.cube_draws += gl_target(0) && gl_target(0)->cube;
    gl_write_targets();
}

static void gl_attribute(GLuint index, GLint size, GLenum type, GLsizei stride, const void *offset) {
    int bytes = type == GL_BYTE || type == GL_UNSIGNED_BYTE ? 1 : type == GL_SHORT ? 2 : 4;
    gl.odd_attributes += (size * bytes) % 4 || stride % 4 || (size_t)offset % 4;
    gl.objects[gl.array].attributes[index] = type * 8 + (unsigned)size;
}

static void gl_store(GLenum target, GLenum format, GLsizei width, GLsizei height) {
    gl.objects[gl.texture].format = format;
    gl.objects[gl.texture].cube = target == GL_TEXTURE_CUBE_MAP;
    gl.largest_made = maxi(gl.largest_made, maxi(width, height));
}

static gl_object_t *gl_buffer(GLenum target) {
    return &gl.objects[target == GL_ARRAY_BUFFER ? gl.array_buffer : gl.other_buffer];
}

static void gl_fill(GLenum target, GLsizeiptr bytes) {
    gl.resized_buffers += gl_buffer(target)->bytes && gl_buffer(target)->bytes != bytes;
    gl_buffer(target)->bytes = bytes;
    gl.frame.late_writes += gl.frame.draws > 0;
}

static void gl_clear(GLbitfield mask) {
    gl.has_cut_out = false;
    for (int point = 0; point < POINTS; point++) {
        if (!gl_target(point) || !(mask & (point == DEPTH_POINT ? GL_DEPTH_BUFFER_BIT : GL_COLOR_BUFFER_BIT)))
            continue;
        gl_target(point)->prepared = true;
        gl_target(point)->cleared_whole = !gl.scissor;
    }
}

static void gl_invalidate(GLsizei count, const GLenum *attachments) {
    while (count--) {
        gl_object_t *target = gl_target(gl_point(*attachments++));
        target->prepared = target->spent = true;
    }
}

static GLint gl_program_status(GLuint program, GLenum name) {
    int *polls = &gl.objects[program].polls;
    if (name == COMPLETION_STATUS) return ++*polls >= gl.polls_to_compile;
    gl.blocking_links += *polls < gl.polls_to_compile;
    return 1;
}

static void gl_limit(GLenum name, GLint *values) {
    *values =
        name == GL_MAX_3D_TEXTURE_SIZE || name == GL_MAX_ARRAY_TEXTURE_LAYERS ? 256 : gl.largest_texture;
    if (name == GL_MAX_VIEWPORT_DIMS) values[1] = *values;
}

static GLenum gl_take_error(void) {
    GLenum error = gl.error;
    gl.error = GL_NO_ERROR;
    gl.frame.waits++;
    return error;
}

static GLenum gl_check(void) {
    gl.second_checks += gl.objects[gl.framebuffer].checks++ > 0;
    gl.frame.waits++;
    return gl.status;
}

#pragma GCC diagnostic ignored "-Wunused-parameter"
#define CALL(type, name, parameters, ...)                                                                    \
    type name parameters {                                                                                   \
        __VA_ARGS__;                                                                                         \
    }

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */
/* clang-format off */
CALL(void, glGenBuffers, (GLsizei n, GLuint *names), gl_make_many(n, names))
CALL(void, glGenTextures, (GLsizei n, GLuint *names), gl_make_many(n, names))
CALL(void, glGenFramebuffers, (GLsizei n, GLuint *names), gl_make_many(n, names))
CALL(void, glGenVertexArrays, (GLsizei n, GLuint *names), gl_make_many(n, names))
CALL(GLuint, glCreateProgram, (void), return gl_make())
CALL(GLuint, glCreateShader, (GLenum stage), return gl_make())
CALL(void, glDeleteBuffers, (GLsizei n, const GLuint *names), gl_delete(n, names))
CALL(void, glDeleteTextures, (GLsizei n, const GLuint *names), gl_delete(n, names))
CALL(void, glDeleteFramebuffers, (GLsizei n, const GLuint *names), gl_delete(n, names))
CALL(void, glDeleteVertexArrays, (GLsizei n, const GLuint *names), gl_delete(n, names))
CALL(void, glDeleteProgram, (GLuint name), gl_delete(1, &name))
CALL(void, glDeleteShader, (GLuint name), gl_delete(1, &name))

CALL(void, glShaderSource, (GLuint name, GLsizei n, const GLchar *const *texts, const GLint *lengths), while (n--) gl.objects[name].discards |= !!strstr(texts[n], "discard"))
CALL(void, glAttachShader, (GLuint program, GLuint shader), gl.objects[program].discards |= gl.objects[shader].discards)
CALL(void, glUseProgram, (GLuint name), gl.program = name)
CALL(void, glBindVertexArray, (GLuint name), gl.array = name)
CALL(void, glBindTexture, (GLenum target, GLuint name), gl.texture = name)
CALL(void, glBindFramebuffer, (GLenum target, GLuint name), if (target != GL_READ_FRAMEBUFFER) gl.framebuffer = name)
CALL(void, glBindBuffer, (GLenum target, GLuint name), *(target == GL_ARRAY_BUFFER ? &gl.array_buffer : &gl.other_buffer) = name)
CALL(void, glBindBufferBase, (GLenum target, GLuint index, GLuint name), gl.other_buffer = name)
CALL(void, glEnable, (GLenum what), gl.scissor |= what == GL_SCISSOR_TEST)
CALL(void, glDisable, (GLenum what), gl.scissor &= what != GL_SCISSOR_TEST)

CALL(void, glBufferData, (GLenum target, GLsizeiptr bytes, const void *data, GLenum usage), gl_fill(target, bytes))
CALL(void, glBufferSubData, (GLenum target, GLintptr at, GLsizeiptr bytes, const void *data), gl_fill(target, gl_buffer(target)->bytes))
CALL(void, glVertexAttribPointer, (GLuint i, GLint size, GLenum type, GLboolean normalized, GLsizei stride, const void *at), gl_attribute(i, size, type, stride, at))
CALL(void, glVertexAttribIPointer, (GLuint i, GLint size, GLenum type, GLsizei stride, const void *at), gl_attribute(i, size, type, stride, at))
CALL(void, glTexStorage2D, (GLenum target, GLsizei levels, GLenum format, GLsizei w, GLsizei h), gl_store(target, format, w, h))
CALL(void, glTexStorage3D, (GLenum target, GLsizei levels, GLenum format, GLsizei w, GLsizei h, GLsizei d), gl_store(target, format, w, h))
CALL(void, glFramebufferTexture2D, (GLenum target, GLenum point, GLenum face, GLuint name, GLint level), gl.objects[gl.framebuffer].attached[gl_point(point)] = name)
CALL(void, glFramebufferTextureLayer, (GLenum target, GLenum point, GLuint name, GLint level, GLint layer), gl.objects[gl.framebuffer].attached[gl_point(point)] = name)

CALL(void, glClear, (GLbitfield mask), gl_clear(mask))
CALL(void, glInvalidateFramebuffer, (GLenum target, GLsizei n, const GLenum *points), gl_invalidate(n, points))
CALL(void, glBlitFramebuffer, (GLint a, GLint b, GLint c, GLint d, GLint e, GLint f, GLint g, GLint h, GLbitfield mask, GLenum filter), gl_write_targets())
CALL(void, glDrawArrays, (GLenum mode, GLint first, GLsizei count), gl_draw(count / 3))
CALL(void, glDrawElementsInstanced, (GLenum mode, GLsizei count, GLenum type, const void *at, GLsizei copies), gl_draw(count / 3 * copies))

CALL(GLenum, glGetError, (void), return gl_take_error())
CALL(GLenum, glCheckFramebufferStatus, (GLenum target), return gl_check())
CALL(void, glGetIntegerv, (GLenum name, GLint *values), gl_limit(name, values))
CALL(void, glGetProgramiv, (GLuint program, GLenum name, GLint *value), *value = gl_program_status(program, name))
CALL(GLint, glGetUniformLocation, (GLuint program, const GLchar *name), return strstr(name, "_map") ? -1 : 0)
CALL(const GLubyte *, glGetString, (GLenum name), return (const GLubyte *)(gl.polls_to_compile ? "GL_KHR_parallel_shader_compile" : ""))
/* clang-format on */
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
