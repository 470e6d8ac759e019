#include "support.h"

#include "app/app.h"
#include "places/valley/rocks.h"
#include "world/vicinity/pieces.h"

enum { SEEDS_PER_FLORA = 25 };

#define TRAIL_MARGIN 13.0f

arena_t test_heap(void) {
    static unsigned char heap[APP_HEAP_BYTES];
    return arena_make(heap, sizeof heap);
}

static box_t chunk_box(int column, int row) {
    v3_t corner = v3((float)(column * CHUNK_METRES), -1e3f, (float)(row * CHUNK_METRES));
    return (box_t){corner, v3_add(corner, v3(CHUNK_METRES, 2e3f, CHUNK_METRES))};
}

static bool near_path(const path_t *path, int column, int row, float margin) {
    for (int i = 0; i < path->count; i++) {
        if (box_distance(chunk_box(column, row), path->points[i]) < margin) return true;
    }
    return false;
}

static bool near_trail(const site_t *site, int column, int row, float margin) {
    return near_path(&site->trail, column, row, margin) ||
           box_distance(chunk_box(column, row), site->pool.centre) < site->pool.radius + 8;
}

world_t *whole_world(uint32_t seed, arena_t *arena) {
    world_t *world = world_begin(seed, WORLD_COLUMNS, WORLD_ROWS, arena);
    while (world_grow(world, arena) < 1) continue;
    return world;
}

world_t *trail_world(uint32_t seed) {
    return wide_world(seed, TRAIL_MARGIN);
}

/* Plans these places for a seed, the first being the valley, and furnishes that as far as a walker needs. */
static world_t *replan(uint32_t seed, const place_t *const *places, arena_t *left) {
    static world_t *world;
    static arena_t scratch;
    uint32_t flora_seed = seed - seed % SEEDS_PER_FLORA;
    if (!world || world->flora.seed != flora_seed) {
        arena_t arena = test_heap();
        world = world_begin(flora_seed, WORLD_COLUMNS, WORLD_ROWS, &arena);
        for (int slice = 0; slice <= world->flora.species_count; slice++) world_grow(world, &arena);
        scratch = arena;
    }
    *left = scratch;
    valley_t *valley = valley_of(world);
    scenery_t *scenery = &world->scenery;
    *scenery = (scenery_t){.boulders = scenery->boulders, .currents = scenery->currents};
    scenery->boulders->count = scenery->currents->count = 0;
    world->seed = seed;
    country_begin(world->country, seed);
    pieces_drop_plants(world->vicinity);
    for (world->place_count = 0; places[world->place_count]; world->place_count++) {
        void *state = world->places[world->place_count].state;
        if (world->place_count > 0) memset(state, 0, places[world->place_count]->state_bytes);
        places[world->place_count]->plan(state, &(planning_t){seed, world->country, world->terrain});
    }
    ruins_build(&valley->ruins, &valley->site, scratch);
    cliff_shape(&valley->cliff, &valley->site);
    valley_list(valley, scenery);
    rocks_scatter(scenery->boulders, &valley->site, &valley->cliff);
    return world;
}

static void make_chunk(world_t *world, int index) {
    chunk_shape(&world->chunks[index], &world->terrain, index % WORLD_COLUMNS, index / WORLD_COLUMNS);
    chunk_plant(&world->chunks[index], world_placement(world));
}

world_t *wide_world(uint32_t seed, float margin) {
    arena_t scratch;
    world_t *world = replan(seed, (const place_t *const[]){&VALLEY, NULL}, &scratch);
    for (int i = 0; i < WORLD_COLUMNS * WORLD_ROWS; i++) {
        memset(&world->chunks[i], 0, sizeof *world->chunks);
        if (near_trail(&valley_of(world)->site, i % WORLD_COLUMNS, i / WORLD_COLUMNS, margin))
            make_chunk(world, i);
    }
    return world;
}

world_t *ways_world(uint32_t seed) {
    arena_t scratch;
    world_t *world = replan(seed, PLACES, &scratch);
    for (const placed_t *place = world->places + 1; place < world->places + world->place_count; place++) {
        for (int i = 0; i < place->module->stage_count; i++) {
            const furnishing_t job = {&world->scenery, world->terrain, &world->flora, &scratch, scratch};
            place->module->stages[i].run(place->state, &job);
        }
    }
    return world;
}

void make_chunks_along(world_t *world, const path_t *path) {
    for (int i = 0; i < WORLD_COLUMNS * WORLD_ROWS; i++) {
        if (near_path(path, i % WORLD_COLUMNS, i / WORLD_COLUMNS, TRAIL_MARGIN)) make_chunk(world, i);
    }
}

cover_t *fresh_cover(void) {
    static cover_t cover;
    return memset(&cover, 0, sizeof cover);
}
