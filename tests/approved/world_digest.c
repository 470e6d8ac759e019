/* Prints hashes of generated worlds: of what they hold, and not of how it is laid out in memory. */
#include "places/valley/valley.h"
#include "world/cover.h"
#include "world/vicinity/pieces.h"

#include <stdio.h>
#include <stdlib.h>

/* The heap holds a whole world, and beside it the start of another. */
enum { HEAP_BYTES = 384 << 20, SEEDS = 50, SEEDS_PER_WORLD = 25 };

static uint32_t hash_plants(uint32_t hash, const plant_t *plants, int count) {
    for (const plant_t *plant = plants; plant < plants + count; plant++) {
        const int look[] = {plant->lean[0], plant->lean[1], plant->tint, plant->model, (int)plant->on_stone};
        hash = hash_bytes(hash_bytes(hash, plant, offsetof(plant_t, lean)), look, sizeof look);
    }
    return hash;
}

static uint32_t hash_chunk(uint32_t hash, const chunk_t *chunk) {
    return hash_plants(hash_bytes(hash, chunk->ground, sizeof chunk->ground), chunk->plants,
                       chunk->plant_count);
}

static uint32_t hash_path(uint32_t hash, const path_t *path) {
    return hash_bytes(hash, path->points, sizeof *path->points * (size_t)path->count);
}

static uint32_t hash_blocks(const masonry_t *masonry) {
    return hash_bytes(0, masonry->blocks, sizeof *masonry->blocks * (size_t)masonry->count);
}

static uint32_t hash_meshes(const flora_t *flora) {
    return hash_bytes(0, flora->pool.vertices + flora->pool.first,
                      sizeof(packed_vertex_t) * (flora->pool.end - flora->pool.first));
}

static world_t *print_world(uint32_t seed, arena_t *arena) {
    cover_t *cover = ARENA_NEW(arena, cover_t, 1);
    world_t *world = world_begin(seed, WORLD_COLUMNS, WORLD_ROWS, arena);
    while (world_grow(world, arena) < 1) continue;
    const valley_t *valley = world->places[0].state;
    uint32_t land = hash_plants(0, valley->ruins.overgrowth.plants,
                                FIG_MAX + valley->ruins.overgrowth.growth.count),
             floor = 0;
    for (int i = 0; i < WORLD_COLUMNS * WORLD_ROWS; i++) land = hash_chunk(land, &world->chunks[i]);
    for (int i = 0; i < valley->site.trail.count; i += PLOT_METRES) {
        v3_t at = valley->site.trail.points[i];
        const cover_plot_t *plot = cover_plot(cover, world, (int)at.x / PLOT_METRES, (int)at.z / PLOT_METRES);
        floor = hash_plants(floor, plot->plants, plot->layers[0].count + plot->layers[1].count);
    }
    const rocks_t *rocks = world->scenery.boulders;
    land = hash_bytes(land, valley->cliff.points, sizeof valley->cliff.points);
    land = hash_plants(land, valley->cliff.trees.plants, valley->cliff.trees.count);
    land = hash_plants(land, valley->cliff.growth.plants, valley->cliff.growth.count);
    land = hash_bytes(land, rocks->rocks, sizeof *rocks->rocks * (size_t)rocks->count);
    land = hash_bytes(land, world->scenery.currents->atlas, sizeof world->scenery.currents->atlas);
    const light_volume_t *volume = &world->volume;
    size_t cells = (size_t)volume->columns * (size_t)volume->rows * VOLUME_LAYERS;
    printf("world %u: meshes %08x, land %08x, cover %08x, light %08x\n", seed, hash_meshes(&world->flora),
           land, floor, hash_bytes(0, volume->cells, sizeof *volume->cells * cells));
    const props_t *props = world->scenery.props;
    printf("town %u: pieces %08x, joints %08x, sky %08x\n", seed,
           hash_bytes(0, props->pieces, sizeof props->pieces),
           hash_bytes(0, props->joints, sizeof props->joints),
           hash_bytes(0, props->street_sky, sizeof props->street_sky));
    return world;
}

/* A whole world takes seconds, so most seeds give their site, one species, and the chunk at one stop. */
static void print_sample(uint32_t seed, const flora_t *flora, arena_t arena) {
    world_t *world = world_begin(seed, 0, 0, &arena);
    valley_t *valley = world->places[0].state;
    chunk_t *chunk = ARENA_NEW(&arena, chunk_t, 1);
    world_grow(world, &arena);
    arena_t kept = arena_make(arena_push(&arena, 1 << 20), 1 << 20);
    flora_grow_species(&world->flora, (int)seed % SPECIES.count, &kept, arena);
    v3_t stop = site_trail_point(&valley->site, STOP_T[seed % STOP_COUNT]);
    chunk_shape(chunk, &world->terrain, (int)stop.x / CHUNK_METRES, (int)stop.z / CHUNK_METRES);
    ruins_build(&valley->ruins, &valley->site, arena);
    valley_list(valley, &world->scenery);
    placement_t placement = world_placement(world);
    placement.flora = flora;
    chunk_plant(chunk, placement);
    printf("seed %u: site %08x, meshes %08x, chunk %08x\n", seed,
           hash_path(hash_path(0, &valley->site.trail), &valley->site.brook), hash_meshes(&world->flora),
           hash_chunk(hash_blocks(&valley->ruins.masonry), chunk));
}

/* Near the origin, and 900 km out in each quadrant: a tile of relief, and a chunk with its plants. */
static void print_country(world_t *world) {
    static const spot_t SPOTS[] = {{-900, -9000}, {9e5, 9e5}, {-9e5, 9e5}, {9e5, -9e5}, {-9e5, -9e5}};
    for (int i = 0; i < COUNT(SPOTS); i++) {
        world_move_origin(world, world_origin_for(SPOTS[i]));
        uint32_t relief = 0;
        for (int level = 0; level < RELIEF_LEVELS; level++) {
            const lattice_t at = lattice_at(SPOTS[i], RELIEF_TILE * relief_cell(level));
            relief_make_tile(&world->vicinity->relief, world_landscape(world), level, at.column, at.row);
            const relief_tile_t *tile = relief_tile(&world->vicinity->relief, level, at.column, at.row);
            relief = hash_bytes(hash_bytes(relief, tile->corners, sizeof tile->corners), tile->fields,
                                sizeof tile->fields);
        }
        const lattice_t at = lattice_at(SPOTS[i], CHUNK_METRES);
        printf("country %u at %.0f, %.0f: relief %08x, chunk %08x\n", world->seed, SPOTS[i].x, SPOTS[i].z,
               relief, hash_chunk(0, pieces_need_chunk(world, at.column, at.row)));
    }
}

int main(void) {
    void *heap = malloc(HEAP_BYTES);
    if (!heap) return 1;
    for (uint32_t first = 0; first < SEEDS; first += SEEDS_PER_WORLD) {
        arena_t arena = arena_make(heap, HEAP_BYTES);
        world_t *world = print_world(first, &arena);
        print_country(world);
        for (uint32_t seed = first; seed < first + SEEDS_PER_WORLD; seed++)
            print_sample(seed, &world->flora, arena);
    }
    free(heap);
    return 0;
}
