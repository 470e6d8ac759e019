#include "render/effects/roofs.h"

#include "render/light/land_atlas.h"

#include "frame.h"

typedef struct {
    float (*cells)[2]; /* as LAND_ROOFS holds them */
    int width, height;
} roofs_t;

static void raise_roof(roofs_t *roofs, v3_t at) {
    const int x = floori(at.x / ROOF_CELL), z = floori(at.z / ROOF_CELL);
    if (x < 0 || z < 0 || x >= roofs->width || z >= roofs->height) return;
    float *steps = roofs->cells[z * roofs->width + x];
    *steps = maxf(*steps, floorf((at.y - VOLUME_FLOOR) / ROOF_STEP) + 1);
}

/* By a grid of nine points along the top of each block, and three across it. */
static void raise_over_masonry(roofs_t *roofs, const masonry_t *masonry) {
    for (const block_t *block = masonry->blocks; block < masonry->blocks + masonry->count; block++) {
        for (int across = -1; across <= 1; across++) {
            for (int along = -4; along <= 4; along++) {
                const v3_t share = v3(0.22f * (float)along, 1, 0.7f * (float)across);
                raise_roof(roofs, masonry_to_world(masonry, block_point(block, share)));
            }
        }
    }
}

/* An overhang's rows can be more than a cell apart, so the point halfway to the next counts too. */
static void raise_over_rock(roofs_t *roofs, const rock_face_t *face) {
    for (int row = 0; row < face->rows - 1; row++) {
        for (int column = 0; column < face->columns; column++) {
            const v3_t at = v3_add(face->origin, rock_face_point(face, column, row)->position),
                       next = v3_add(face->origin, rock_face_point(face, column, row + 1)->position);
            raise_roof(roofs, at);
            raise_roof(roofs, v3_mix(at, next, 0.5f));
        }
    }
}

void roofs_upload(resources_t *res, const scenery_t *scenery, arena_t scratch) {
    const gpu_rect_t area = land_atlas_area(res, LAND_ROOFS);
    roofs_t roofs = {.width = area.width, .height = area.height};
    roofs.cells = arena_push(&scratch, sizeof *roofs.cells * (size_t)(roofs.width * roofs.height));
    for (int i = 0; i < scenery->building_count; i++)
        raise_over_masonry(&roofs, scenery->buildings[i].masonry);
    for (int i = 0; i < scenery->rock_face_count; i++) raise_over_rock(&roofs, &scenery->rock_faces[i]);
    land_atlas_write(res, LAND_ROOFS, roofs.cells);
}
