#include "more_species.h"

#include <stdio.h>

enum { ROW_MAX = 1024, NAME_BYTES = 24 };

species_t new_species(layer_t layer, int number) {
    static char names[LAYER_COUNT][ROW_MAX][NAME_BYTES];
    int row = -1;
    for (int turn = 0; turn <= number;
         turn += SPECIES.rows[row].layer == layer && grows_in(&SPECIES.rows[row].habitat, BIOME_RAINFOREST))
        row = (row + 1) % SPECIES.count;
    species_t species = SPECIES.rows[row];
    (void)snprintf(names[layer][number], NAME_BYTES, "new-%d-%d", (int)layer, number);
    species.name = names[layer][number];
    return species;
}

species_table_t species_with(const species_t *added, int count, int at) {
    static species_t rows[ROW_MAX];
    require_room(SPECIES.count + count <= ROW_MAX, "the test's table");
    for (int i = 0; i < SPECIES.count; i++) rows[i < at ? i : i + count] = SPECIES.rows[i];
    for (int i = 0; i < count; i++) rows[at + i] = added[i];
    return (species_table_t){rows, SPECIES.count + count};
}
