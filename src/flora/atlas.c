#include "flora/atlas.h"

#include "core/arena.h"
#include "core/scalar.h"

/* Takes a rectangle whose lowest row is the first of `taken`. Returns its column, or -1. */
static int take(uint16_t *taken, int columns, int rows) {
    unsigned blocked = 0;
    for (int i = 0; i < rows; i++) blocked |= taken[i];
    for (int column = 0; column + columns <= ATLAS_CELLS; column++) {
        const unsigned wanted = ((1U << columns) - 1) << column;
        if (blocked & wanted) continue;
        for (int i = 0; i < rows; i++) taken[i] |= (uint16_t)wanted;
        return column;
    }
    return -1;
}

atlas_area_t atlas_book(atlas_t *atlas, int columns, int rows) {
    const float cell = 1.0f / ATLAS_CELLS;
    for (int layer = atlas->first_open;; layer++) {
        require_room(layer < MATERIAL_MAX, "the array of cards");
        for (int row = 0; row + rows <= ATLAS_CELLS; row++) {
            const int column = take(atlas->taken[layer] + row, columns, rows);
            if (column < 0) continue;
            atlas->layers = maxi(atlas->layers, layer + 1);
            return (atlas_area_t){layer, cell * (float)column, cell * (float)row, cell * (float)columns,
                                  cell * (float)rows};
        }
    }
}

int atlas_close_layers(atlas_t *atlas) {
    return atlas->first_open = atlas->layers;
}
