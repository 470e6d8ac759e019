#include "render/effects/motes.h"

#include "render/light/land_atlas.h"

enum { DUST_MOTES = 1400, FIREFLIES = 1500 };

typedef struct {
    float (*cells)[2];
    int width, height;
} roofs_t;

static void raise_roof(roofs_t *roofs, v3_t at) {
    int x = clampi(floori(at.x / ROOF_CELL), 0, roofs->width - 1),
        z = clampi(floori(at.z / ROOF_CELL), 0, roofs->height - 1);
    float *steps = roofs->cells[z * roofs->width + x];
    *steps = maxf(*steps, floorf((at.y - VOLUME_FLOOR) / ROOF_STEP) + 1);
}

void motes_upload(resources_t *res, const world_t *world, arena_t scratch) {
    const gpu_rect_t area = land_atlas_area(res, LAND_ROOFS);
    roofs_t roofs = {.width = area.width, .height = area.height};
    roofs.cells = arena_push(&scratch, sizeof *roofs.cells * (size_t)(roofs.width * roofs.height));
    const masonry_t *masonry = &world->ruins.masonry;
    for (const block_t *block = masonry->blocks; block < masonry->blocks + masonry->count; block++) {
        for (int i = 0; i < 27; i++) {
            int row = i / 9;
            v3_t share = v3(0.22f * (float)(i % 9 - 4), 1, 0.7f * (float)(row - 1));
            raise_roof(&roofs, masonry_to_world(masonry, block_point(block, share)));
        }
    }
    for (int i = 0; i < (CLIFF_ROWS - 1) * CLIFF_COLUMNS; i++) {
        const rock_point_t(*rows)[CLIFF_COLUMNS] = &world->waters.cliff.points[i / CLIFF_COLUMNS];
        v3_t at = v3_add(world->site.cliff.centre, rows[0][i % CLIFF_COLUMNS].position);
        raise_roof(&roofs, at);
        raise_roof(&roofs,
                   v3_mix(at, v3_add(world->site.cliff.centre, rows[1][i % CLIFF_COLUMNS].position), 0.5f));
    }
    land_atlas_write(res, LAND_ROOFS, roofs.cells);
}

void motes_draw(resources_t *res, const view_t *unjittered, const tier_t *tier, const frame_block_t *frame) {
    const struct {
        pipeline_id_t pipeline;
        int count;
        bool about;
    } kinds[] = {{PIPELINE_DUST, DUST_MOTES, true},
                 {PIPELINE_RAIN, tier->drops, frame->rainfall > 0},
                 {PIPELINE_FIREFLY, FIREFLIES, frame->firefly_share > 0}};
    for (int i = 0; i < COUNT(kinds); i++) {
        if (!kinds[i].about) continue;
        pipeline_use(res, kinds[i].pipeline);
        set_view(res, unjittered->matrix[0]);
        gpu_draw(res->gpu, kinds[i].count);
    }
}
