#include "world/world.h"

enum { KEPT_BYTES_PER_SLICE = 1 << 20, RUIN_SLICES = 3, WATER_SLICES = 3 };

/* What the arena must have left after world_begin(): for what the slices keep, and for the largest scratch.
 */
#define WORKING_BYTES ((size_t)32 << 20)

world_t *world_begin(uint32_t seed, int columns, int rows, arena_t *arena) {
    return world_begin_with(seed, columns, rows, SPECIES, arena);
}

world_t *world_begin_with(uint32_t seed, int columns, int rows, species_table_t species, arena_t *arena) {
    world_t *world = ARENA_NEW(arena, world_t, 1);
    site_plan(&world->site, seed);
    world->seed = seed;
    world->bounds.max = v3((float)(columns * CHUNK_METRES), GROUND_HEIGHT_MAX, (float)(rows * CHUNK_METRES));
    world->columns = columns;
    world->rows = rows;
    world->chunks = ARENA_NEW(arena, chunk_t, columns * rows);
    volume_t *volume = &world->volume;
    volume->columns = (int)((float)(columns * CHUNK_METRES) / VOLUME_CELL);
    volume->rows = (int)((float)(rows * CHUNK_METRES) / VOLUME_CELL);
    volume->cells = ARENA_NEW(arena, light_cell_t, volume->columns * volume->rows * VOLUME_LAYERS);
    flora_reserve(&world->flora, species, WORKING_BYTES, arena);
    return world;
}

static void list_scenery(world_t *world) {
    static const char *const NAMES[STOP_COUNT] = {"trailhead", "narrows", "gate", "temple", "falls"};
    const site_t *site = &world->site;
    const ruins_t *ruins = &world->ruins;
    const cliff_t *cliff = &world->waters.cliff;
    scenery_t *scenery = &world->scenery;
    *scenery = (scenery_t){
        .buildings = {{&ruins->masonry, &ruins->shelter, masonry_to_world(&ruins->masonry, v3(0, 0, 50)),
                       100}},
        .rock_faces = {{site->cliff.centre, site->cliff.axis, CLIFF_HALF_WIDTH + 12, CLIFF_COLUMNS,
                        CLIFF_ROWS, (const rock_point_t *)cliff->points}},
        .plantings = {{&ruins->figs, LAYER_CANOPY, LAYER_CANOPY, true},
                      {&ruins->growth, LAYER_HERB, LAYER_SHRUB},
                      {&cliff->trees, LAYER_CANOPY, LAYER_CANOPY},
                      {&cliff->growth, LAYER_SHRUB, LAYER_UNDERSTORY}},
        .water_bodies = {{NULL, site->pool.centre, site->pool.radius}, {&site->brook}, {&site->stream}},
        .falls = {{site->cliff.centre, site->cliff.axis, FALL_HEIGHT}},
        .paths = {&site->trail},
        .building_count = 1,
        .rock_face_count = 1,
        .planting_count = 4,
        .water_body_count = 3,
        .fall_count = 1,
        .path_count = 1,
        .view_count = STOP_COUNT,
        .boulders = &world->waters.rocks,
        .currents = &world->waters.currents};
    memcpy(scenery->falls[0].spouts, cliff->spouts, sizeof cliff->spouts);
    for (int i = 0; i < STOP_COUNT; i++)
        scenery->views[i] = (named_view_t){NAMES[i], 0, STOP_T[i], site_view(site, STOP_T[i])};
}

float world_grow(world_t *world, arena_t *arena) {
    arena_t scratch = *arena;
    arena_t kept = arena_make(arena_push(&scratch, KEPT_BYTES_PER_SLICE), KEPT_BYTES_PER_SLICE);
    int chunks = world->columns * world->rows,
        slices = 1 + world->flora.species_count + RUIN_SLICES + WATER_SLICES + chunks + 1;
    int slice = world->slices_done, ruin = slice - 1 - world->flora.species_count, water = ruin - RUIN_SLICES,
        chunk = water - WATER_SLICES;
    waters_t *waters = &world->waters;
    if (slice == slices) return 1;
    if (slice == 0) {
        flora_begin(&world->flora, world->site.seed, &kept, scratch);
    } else if (ruin < 0) {
        flora_grow_species(&world->flora, slice - 1, &kept, scratch);
    } else if (ruin == 0) {
        ruins_build(&world->ruins, &world->site, scratch);
    } else if (ruin == 1) {
        shelter_trace(&world->ruins.shelter, &world->ruins.masonry, scratch);
    } else if (ruin == 2) {
        ruins_overgrow(&world->ruins, &world->site, &world->flora, &kept, scratch);
    } else if (water == 0) {
        cliff_shape(&waters->cliff, &world->site);
    } else if (water == 1) {
        cliff_plant(&waters->cliff, &world->site, &world->flora);
        rocks_shape(&waters->rocks, world->site.seed);
        rocks_scatter(&waters->rocks, &world->site, &waters->cliff);
    } else if (water == 2) {
        currents_trace(&waters->currents, &world->site, &waters->cliff, &waters->rocks);
        list_scenery(world);
    } else if (chunk < chunks) {
        chunk_shape(&world->chunks[chunk], &world->site, chunk % world->columns, chunk / world->columns);
        chunk_plant(&world->chunks[chunk], &world->site, &world->flora, &world->ruins);
    } else {
        volume_trace(&world->volume, world->chunks, chunks, &world->ruins.figs, &world->flora, scratch);
    }
    arena->next = kept.next;
    return (float)++world->slices_done / (float)slices;
}

const char *world_next_stage(const world_t *world) {
    int ruin = world->slices_done - 1 - world->flora.species_count, chunk = ruin - RUIN_SLICES - WATER_SLICES;
    if (chunk < 0) return ruin < 0 ? "flora" : ruin < RUIN_SLICES ? "ruins" : "waters";
    return chunk < world->columns * world->rows ? "land and plants" : "light volume";
}

const chunk_t *world_chunk(const world_t *world, float x, float z) {
    int column = clampi(floori(x / CHUNK_METRES), 0, world->columns - 1);
    return &world->chunks[clampi(floori(z / CHUNK_METRES), 0, world->rows - 1) * world->columns + column];
}

const plot_t *world_plot(const world_t *world, int column, int row) {
    if (column < 0 || row < 0 || column >= world->columns * CHUNK_PLOTS || row >= world->rows * CHUNK_PLOTS)
        return NULL;
    const chunk_t *chunk = &world->chunks[row / CHUNK_PLOTS * world->columns + column / CHUNK_PLOTS];
    return chunk->plots[row % CHUNK_PLOTS * CHUNK_PLOTS + column % CHUNK_PLOTS];
}

ground_t world_ground(const world_t *world, float x, float z) {
    return chunk_ground(world_chunk(world, x, z), x, z);
}

water_t world_water(const world_t *world, float x, float z) {
    return site_water(&world->site, x, z,
                      world_ground(world, x, z).height > world->site.pool.centre.y + 0.8f * FALL_HEIGHT);
}

float world_water_depth(const world_t *world, float x, float z) {
    ground_t ground = world_ground(world, x, z);
    return ground.wetness < 0.85f ? 0 : maxf(water_surface(world_water(world, x, z)) - ground.height, 0);
}

float world_floor(const world_t *world, v3_t point) {
    return world_ground(world, point.x, point.z).height + world_water_depth(world, point.x, point.z);
}

static float solid_top(const world_t *world, const plant_t *plant, const solid_t *solid, v3_t at) {
    if (!plant->on_stone) return world_ground(world, at.x, at.z).height + solid->top * plant->scale;
    /* Wood well over a plant's foot is taken for a trunk, but on the ruins it is a root that lies on stone.
     */
    return plant->position.y + minf(solid->top, SOLID_BAND + 2 * solid->radius) * plant->scale;
}

static int add_solids(const world_t *world, const plot_t *plot, v3_t point, float reach, solid_t *solids,
                      int room) {
    int count = 0;
    if (plot->count == 0 || box_distance(plot->bounds, point) > reach + 2) return 0;
    for (const plant_t *plant = plot->plants; plant < plot->plants + plot->count; plant++) {
        const model_t *model = &world->flora.models[plant->model];
        for (const solid_t *solid = model->solids; solid < model->solids + model->solid_count; solid++) {
            v3_t at = plant_point(plant, v3(solid->x, 0, solid->z));
            float radius = solid->radius * plant->scale;
            if (count == room || level_distance(at, point) > reach + radius) continue;
            solids[count++] = (solid_t){at.x, at.z, radius, solid_top(world, plant, solid, at)};
        }
    }
    return count;
}

int world_solids(const world_t *world, v3_t point, float reach, solid_t *solids, int room) {
    int count = add_solids(world, &world->ruins.figs, point, reach, solids, room);
    for (int i = 0; i < 9; i++) {
        const plot_t *layers = world_plot(world, floori(point.x / PLOT_METRES) + i % 3 - 1,
                                          floori(point.z / PLOT_METRES) + i / 3 - 1);
        for (int layer = 0; layers && layer <= LAYER_SHRUB; layer++) {
            count += add_solids(world, &layers[layer], point, reach, solids + count, room - count);
        }
    }
    const rocks_t *rocks = &world->waters.rocks;
    for (const rock_t *rock = rocks_from(rocks, point.z - reach);
         rock < rocks->rocks + rocks->count && rock->centre.z < point.z + reach + ROCK_RADIUS_MAX; rock++) {
        solid_t solid = rock_solid(rock);
        bool overhead = rock->centre.y > point.y + FALL_HEIGHT / 2; /* on the lip */
        if (count < room && !overhead && level_distance(rock->centre, point) < reach + solid.radius)
            solids[count++] = solid;
    }
    return count;
}

census_t world_census(const world_t *world) {
    unsigned counts[world->flora.species_count];
    memset(counts, 0, sizeof counts);
    for (const chunk_t *chunk = world->chunks; chunk < world->chunks + world->columns * world->rows;
         chunk++) {
        for (int i = 0; i < chunk->plant_count; i++)
            counts[world->flora.models[chunk->plants[i].model].species - world->flora.species]++;
    }
    for (int i = 0; i < FIG_MAX + world->ruins.growth.count; i++)
        counts[world->flora.models[world->ruins.plants[i].model].species - world->flora.species]++;
    const plot_t *on_cliff[] = {&world->waters.cliff.trees, &world->waters.cliff.growth};
    for (int k = 0; k < COUNT(on_cliff); k++) {
        for (int i = 0; i < on_cliff[k]->count; i++)
            counts[world->flora.models[on_cliff[k]->plants[i].model].species - world->flora.species]++;
    }
    census_t census = {.blocks = (unsigned)world->ruins.masonry.count};
    for (int i = 0; i < world->flora.species_count; i++) {
        if (world->flora.species[i].dead) continue;
        census.plants += counts[i];
        census.species += counts[i] > 0 || world->flora.species[i].layer == LAYER_COVER;
    }
    return census;
}
