#include "gpu/state.h"

/* Binds the mesh and counts the draw, if it can be made. */
static bool begin_draw(gpu_t *gpu, gpu_mesh_t mesh, int triangles) {
    const bool fits = gpu->pipeline && gpu->pipeline->desc.layout == gpu->meshes[mesh.id].layout;
    if (!device_require(gpu, fits, "a draw has a pipeline with its mesh's layout") || triangles == 0)
        return false;
    mesh_bind(gpu, mesh);
    gpu->pipeline->drawn = true;
    gpu->draws++;
    gpu->triangles += (unsigned)triangles;
    return true;
}

void gpu_draw(gpu_t *gpu, int triangles) {
    if (begin_draw(gpu, (gpu_mesh_t){0}, triangles)) glDrawArrays(GL_TRIANGLES, 0, 3 * triangles);
}

void gpu_draw_instances(gpu_t *gpu, gpu_mesh_t mesh, gpu_instances_t instances) {
    const device_mesh_t *held = &gpu->meshes[mesh.id];
    if (!begin_draw(gpu, mesh, held->index_count / 3 * instances.count)) return;
    /* WebGL2 cannot start a draw at an instance, so the attributes are moved there. */
    buffer_bind(gpu, gpu->rings.pages[gpu->rings.turn][instances.page]);
    layout_point(held->layout, instances.offset);
    glDrawElementsInstanced(GL_TRIANGLES, held->index_count, GL_UNSIGNED_SHORT, NULL, instances.count);
}

void gpu_draw_range(gpu_t *gpu, gpu_mesh_t mesh, int first, int count, int copies) {
    if (!begin_draw(gpu, mesh, count / 3 * copies)) return;
    glDrawElementsInstanced(GL_TRIANGLES, count, GL_UNSIGNED_SHORT,
                            buffer_offset(sizeof(uint16_t) * (size_t)first), copies);
}
