#include "gpu/state.h"

static const struct {
    GLint count;
    GLenum type;
    GLboolean normalized;
} ATTRIBUTES[] = {
    [GPU_FLOAT] = {1, GL_FLOAT},
    [GPU_FLOAT2] = {2, GL_FLOAT},
    [GPU_FLOAT3] = {3, GL_FLOAT},
    [GPU_FLOAT4] = {4, GL_FLOAT},
    [GPU_UINT] = {1, GL_UNSIGNED_INT},
    [GPU_SHORT4_NORM] = {4, GL_SHORT, GL_TRUE},
    [GPU_BYTE4_NORM] = {4, GL_BYTE, GL_TRUE},
    [GPU_UBYTE4_NORM] = {4, GL_UNSIGNED_BYTE, GL_TRUE},
    [GPU_UBYTE4] = {4, GL_UNSIGNED_BYTE},
};

static GLuint attribute_count(const gpu_layout_t *layout) {
    GLuint count = 0;
    while (count < GPU_ATTRIBUTE_MAX && layout->attributes[count].type) count++;
    return count;
}

void layout_point(const gpu_layout_t *layout, size_t offset) {
    const GLsizei stride = (GLsizei)layout->stride;
    for (GLuint i = 0, count = attribute_count(layout); i < count; i++) {
        const gpu_attribute_type_t type = layout->attributes[i].type;
        const void *at = buffer_offset(offset + layout->attributes[i].offset);
        if (type == GPU_UINT)
            glVertexAttribIPointer(i, ATTRIBUTES[type].count, ATTRIBUTES[type].type, stride, at);
        else
            glVertexAttribPointer(i, ATTRIBUTES[type].count, ATTRIBUTES[type].type,
                                  ATTRIBUTES[type].normalized, stride, at);
    }
}

void buffer_bind(gpu_t *gpu, GLuint array_buffer) {
    if (gpu->bound.array_buffer != array_buffer) glBindBuffer(GL_ARRAY_BUFFER, array_buffer);
    gpu->bound.array_buffer = array_buffer;
}

void mesh_bind(gpu_t *gpu, gpu_mesh_t mesh) {
    GLuint array = gpu->meshes[mesh.id].array;
    if (gpu->bound.array != array) glBindVertexArray(array);
    gpu->bound.array = array;
}

gpu_mesh_t gpu_make_mesh(gpu_t *gpu, gpu_mesh_desc_t desc) {
    gpu_mesh_t made = {1};
    while (made.id < MESH_MAX && gpu->meshes[made.id].layout) made.id++;
    require_room(made.id < MESH_MAX, "the list of meshes");
    const size_t index_bytes = sizeof *desc.indices * (size_t)desc.index_count;
    const size_t vertex_bytes = desc.layout->stride * (size_t)desc.vertex_count;
    device_mesh_t *mesh = &gpu->meshes[made.id];
    *mesh = (device_mesh_t){
        .layout = desc.layout, .index_count = desc.index_count, .bytes = index_bytes + vertex_bytes};
    glGenVertexArrays(1, &mesh->array);
    glGenBuffers(desc.layout->per_instance ? 1 : 2, mesh->buffers);
    mesh_bind(gpu, made);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, mesh->buffers[0]);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)index_bytes, desc.indices, GL_STATIC_DRAW);
    for (GLuint i = 0, count = attribute_count(desc.layout); i < count; i++) {
        glEnableVertexAttribArray(i);
        glVertexAttribDivisor(i, desc.layout->per_instance);
    }
    if (desc.layout->per_instance) return made;
    buffer_bind(gpu, mesh->buffers[1]);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)vertex_bytes, desc.vertices, GL_STATIC_DRAW);
    layout_point(desc.layout, 0);
    return made;
}

void gpu_free_mesh(gpu_t *gpu, gpu_mesh_t mesh) {
    device_mesh_t *held = &gpu->meshes[mesh.id];
    if (!held->layout) return;
    mesh_bind(gpu, (gpu_mesh_t){0});
    buffer_bind(gpu, 0);
    glDeleteVertexArrays(1, &held->array);
    glDeleteBuffers(COUNT(held->buffers), held->buffers);
    *held = (device_mesh_t){0};
}

int gpu_mesh_triangles(const gpu_t *gpu, gpu_mesh_t mesh) {
    return gpu->meshes[mesh.id].index_count / 3;
}
