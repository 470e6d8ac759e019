#include "render/scene/draw_list.h"

#include "render/scene/draw_list_clusters.h"

void draw_list_clear(draw_list_t *list) {
    memset(list->counts, 0, sizeof list->counts);
    memset(list->block_counts, 0, sizeof list->block_counts);
    memset(list->patch_counts, 0, sizeof list->patch_counts);
    memset(list->piece_counts, 0, sizeof list->piece_counts);
    list->rock_count = 0;
    list->shading_share = 1;
}

void draw_list_add(draw_list_t *list, const mesh_t *mesh, v3_t position, float extent) {
    const instance_bits_t instance = {{position.x, position.y, position.z}, {extent}, (uint64_t)128 << 32};
    add_clusters(list, mesh, instance, 255 << 8);
}
