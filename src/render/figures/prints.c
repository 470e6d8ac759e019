#include "render/figures/prints.h"

#define PRINT_REACH 0.17f /* from its middle, to which the cells must be filled */

void prints_allocate(resources_t *res) {
    texture_make(
        res, TEXTURE_prints,
        (gpu_texture_desc_t){
            .format = GPU_RGBA32UI, .width = PRINT_CELLS, .height = 2 * PRINT_CELLS, .nearest = true});
}

void prints_send(print_map_t *map, resources_t *res, const packet_t *packet, bool cut) {
    if (!cut && map->sent == packet->prints_made + packet->prints_washed) return;
    map->sent = packet->prints_made + packet->prints_washed;
    memset(map->cells, 0, sizeof map->cells);
    for (int age = mini((int)packet->prints_made, PRINT_MAX); age > 0; age--) {
        const print_t *print = &packet->prints[(packet->prints_made - (unsigned)age) % PRINT_MAX];
        v3_t middle = v3_step(print->point, v3_heading(print->heading, 0), 0.06f);
        const float cell[4] = {print->point.x, print->point.z, print->heading,
                               print->depth * saturate((float)(PRINT_MAX - age) / 16)};
        for (int i = 0; i < 9; i++) {
            int row = i / 3;
            int x = floori((middle.x + (float)(i % 3 - 1) * PRINT_REACH) / PRINT_CELL);
            int z = floori((middle.z + (float)(row - 1) * PRINT_REACH) / PRINT_CELL);
            memcpy(map->cells[wrapi(z, PRINT_CELLS) + print->right * PRINT_CELLS][wrapi(x, PRINT_CELLS)],
                   cell, sizeof cell);
        }
    }
    gpu_write_texture(res->gpu, res->textures[TEXTURE_prints],
                      (gpu_rect_t){0, 0, PRINT_CELLS, 2 * PRINT_CELLS}, map->cells);
}
