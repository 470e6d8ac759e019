#include "world/vicinity/pieces.h"

enum { APRON_CELLS = 5 }; /* round a chunk, whose plants count towards its light */
#define UNDER_GROUND 4.0f /* metres below a chunk's lowest ground, at which its light starts */

static int origin_column(const world_t *world) {
    return (int)(world->origin.x / CHUNK_METRES);
}

static int origin_row(const world_t *world) {
    return (int)(world->origin.z / CHUNK_METRES);
}

const grove_t *vicinity_grove(const vicinity_t *vicinity, int column, int row) {
    const grove_t *grove = &vicinity->groves[row & (GROVE_SIDE - 1)][column & (GROVE_SIDE - 1)];
    return grove->made && grove->column == column && grove->row == row ? grove : NULL;
}

const chunk_light_t *vicinity_light(const vicinity_t *vicinity, int column, int row) {
    const chunk_light_t *light = &vicinity->lights[wrapi(row, NEAR_SIDE)][wrapi(column, NEAR_SIDE)];
    return light->serial && light->column == column && light->row == row ? light : NULL;
}

bool pieces_is_home(const world_t *world, int column, int row) {
    return world_is_home(world) && column >= 0 && row >= 0 && column < world->columns && row < world->rows;
}

static bool holds(const near_chunk_t *slot, int column, int row) {
    return slot->steps_done == CHUNK_STEPS && slot->column == column && slot->row == row;
}

const chunk_t *pieces_chunk(const world_t *world, int column, int row) {
    if (pieces_is_home(world, column, row)) return &world->chunks[row * world->columns + column];
    const near_chunk_t *slot = &world->vicinity->chunks[wrapi(row, NEAR_SIDE)][wrapi(column, NEAR_SIDE)];
    return holds(slot, column, row) ? &slot->chunk : NULL;
}

const chunk_t *pieces_need_chunk(const world_t *world, int column, int row) {
    const chunk_t *chunk = pieces_chunk(world, column, row);
    if (chunk) return chunk;
    near_chunk_t *spare = &world->vicinity->spares[wrapi(row, SPARE_SIDE)][wrapi(column, SPARE_SIDE)];
    while (!holds(spare, column, row)) pieces_step_chunk(world, spare, column, row);
    return &spare->chunk;
}

/* A canopy tree asks the land itself, so that a grove and a chunk agree on it. */
static placement_t roaming_placement(const world_t *world) {
    placement_t placement = world_placement(world);
    placement.canopy_ground = &world->terrain;
    return placement;
}

void pieces_make_grove(const world_t *world, int column, int row) {
    grove_t *grove = &world->vicinity->groves[row & (GROVE_SIDE - 1)][column & (GROVE_SIDE - 1)];
    placement_t placement = roaming_placement(world);
    placement.hosts_only = true;
    grove->made = true;
    grove->column = column;
    grove->row = row;
    grove->bounds = BOX_EMPTY;
    int used = 0;
    for (int i = 0; i < GROVE_CHUNKS * GROVE_CHUNKS; i++) {
        const int chunk_column = column * GROVE_CHUNKS + i % GROVE_CHUNKS,
                  chunk_row = row * GROVE_CHUNKS + i / GROVE_CHUNKS;
        plot_t *trees = &grove->chunks[i / GROVE_CHUNKS][i % GROVE_CHUNKS];
        *trees = (plot_t){grove->plants + used, 0, BOX_EMPTY};
        if (pieces_is_home(world, chunk_column, chunk_row)) continue;
        for (int k = 0; k < CHUNK_PLOTS * CHUNK_PLOTS; k++) {
            const plot_t plot =
                place_layer(&placement, LAYER_CANOPY,
                            (chunk_column - origin_column(world)) * CHUNK_PLOTS + k % CHUNK_PLOTS,
                            (chunk_row - origin_row(world)) * CHUNK_PLOTS + k / CHUNK_PLOTS,
                            grove->plants + used, GROVE_PLANT_MAX - used);
            used += plot.count;
            trees->count += plot.count;
            trees->bounds = box_join(trees->bounds, plot.bounds);
        }
        grove->bounds = box_join(grove->bounds, trees->bounds);
    }
}

bool pieces_step_chunk(const world_t *world, near_chunk_t *slot, int column, int row) {
    if (slot->column != column || slot->row != row) slot->steps_done = 0;
    slot->column = column;
    slot->row = row;
    chunk_step(&slot->chunk, slot->steps_done++, &world->terrain, roaming_placement(world),
               column - origin_column(world), row - origin_row(world));
    return slot->steps_done == CHUNK_STEPS;
}

bool pieces_can_light(const world_t *world, int column, int row) {
    for (int i = 0; i < 9; i++) {
        if (!pieces_chunk(world, column + i % 3 - 1, row + i / 3 - 1)) return false;
    }
    return true;
}

static light_volume_t trace_round(const world_t *world, int column, int row, arena_t *scratch) {
    const chunk_t *chunks[9];
    for (int i = 0; i < 9; i++) chunks[i] = pieces_chunk(world, column + i % 3 - 1, row + i / 3 - 1);
    const box_t ground = chunks[4]->ground_bounds;
    const int side = CHUNK_LIGHT_CELLS + 2 * APRON_CELLS;
    light_volume_t volume = {.corner = v3(ground.min.x - APRON_CELLS * VOLUME_CELL,
                                          VOLUME_CELL * floorf((ground.min.y - UNDER_GROUND) / VOLUME_CELL),
                                          ground.min.z - APRON_CELLS * VOLUME_CELL),
                             .columns = side,
                             .rows = side,
                             .cells = ARENA_NEW(scratch, light_cell_t, side * side * VOLUME_LAYERS)};
    light_volume_trace(&volume, chunks, 9, &world->scenery, &world->flora, *scratch);
    return volume;
}

void pieces_light_chunk(const world_t *world, int column, int row, arena_t scratch) {
    const light_volume_t volume =
        pieces_is_home(world, column, row) ? world->volume : trace_round(world, column, row, &scratch);
    chunk_light_t *light = &world->vicinity->lights[wrapi(row, NEAR_SIDE)][wrapi(column, NEAR_SIDE)];
    light->serial = ++world->vicinity->lit;
    light->column = column;
    light->row = row;
    light->floor = (int)(volume.corner.y / VOLUME_CELL);
    const int x = (column - origin_column(world)) * CHUNK_LIGHT_CELLS - (int)(volume.corner.x / VOLUME_CELL),
              z = (row - origin_row(world)) * CHUNK_LIGHT_CELLS - (int)(volume.corner.z / VOLUME_CELL);
    for (int layer = 0; layer < VOLUME_LAYERS; layer++) {
        for (int i = 0; i < CHUNK_LIGHT_CELLS; i++) {
            memcpy(light->cells[wrapi(light->floor + layer, VOLUME_LAYERS)][i],
                   volume.cells + (layer * volume.rows + z + i) * volume.columns + x,
                   sizeof light->cells[0][0]);
        }
    }
}

void pieces_drop_plants(vicinity_t *vicinity) {
    for (int i = 0; i < GROVE_SIDE * GROVE_SIDE; i++)
        vicinity->groves[i / GROVE_SIDE][i % GROVE_SIDE].made = false;
    for (int i = 0; i < NEAR_SIDE * NEAR_SIDE; i++) {
        vicinity->chunks[i / NEAR_SIDE][i % NEAR_SIDE].steps_done = 0;
        vicinity->lights[i / NEAR_SIDE][i % NEAR_SIDE].serial = 0;
    }
    vicinity->shifted = false;
}
