/* What changes every frame: the uniform block, and instances. Frames take turns at sets of buffers, so that
 * none is written while the GPU may still be reading it. */
#include "gpu/state.h"

enum { PAGE_BYTES = GPU_STREAM_BYTES_MAX, STREAM_ALIGNMENT = 16 };

void rings_open(gpu_t *gpu) {
    rings_t *rings = &gpu->rings;
    glGenBuffers(RING_FRAMES, rings->blocks);
    for (int i = 0; i < RING_FRAMES; i++) {
        glBindBuffer(GL_UNIFORM_BUFFER, rings->blocks[i]);
        glBufferData(GL_UNIFORM_BUFFER, (GLsizeiptr)gpu->desc.block_bytes, NULL, GL_DYNAMIC_DRAW);
        rings->bytes += gpu->desc.block_bytes;
    }
}

void rings_close(gpu_t *gpu) {
    glDeleteBuffers(RING_FRAMES, gpu->rings.blocks);
    for (int turn = 0; turn < RING_FRAMES; turn++) glDeleteBuffers(PAGE_MAX, gpu->rings.pages[turn]);
}

void rings_begin_frame(gpu_t *gpu, const void *block) {
    rings_t *rings = &gpu->rings;
    rings->turn = (rings->turn + 1) % RING_FRAMES;
    rings->page = 0;
    rings->filled = 0;
    if (!block) return;
    rings->block = (rings->block + 1) % RING_FRAMES;
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, rings->blocks[rings->block]);
    glBufferSubData(GL_UNIFORM_BUFFER, 0, (GLsizeiptr)gpu->desc.block_bytes, block);
}

gpu_instances_t gpu_stream(gpu_t *gpu, const void *instances, int count, size_t stride) {
    if (count == 0 ||
        !device_require(gpu, gpu->uploading, "instances are streamed before a frame's first pass"))
        return (gpu_instances_t){0};
    rings_t *rings = &gpu->rings;
    const size_t bytes = stride * (size_t)count;
    if (rings->filled + bytes > PAGE_BYTES) {
        rings->page++;
        rings->filled = 0;
    }
    require_room(bytes <= PAGE_BYTES && rings->page < PAGE_MAX, "a frame's instances");
    GLuint *page = &rings->pages[rings->turn][rings->page];
    const bool fresh = !*page;
    if (fresh) glGenBuffers(1, page);
    buffer_bind(gpu, *page);
    if (fresh) {
        glBufferData(GL_ARRAY_BUFFER, PAGE_BYTES, NULL, GL_DYNAMIC_DRAW);
        rings->bytes += PAGE_BYTES;
    }
    glBufferSubData(GL_ARRAY_BUFFER, (GLintptr)rings->filled, (GLsizeiptr)bytes, instances);
    const gpu_instances_t streamed = {rings->page, rings->filled, count};
    rings->filled += (bytes + STREAM_ALIGNMENT - 1) / STREAM_ALIGNMENT * STREAM_ALIGNMENT;
    return streamed;
}
