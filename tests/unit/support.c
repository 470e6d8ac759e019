#include "support.h"

#include "app/app.h"
#include "places/valley/rocks.h"

enum { SEEDS_PER_FLORA = 25 };

#define TRAIL_MARGIN 13.0f

arena_t test_heap(void) {
    static unsigned char heap[APP_HEAP_BYTES];
    return arena_make(heap, sizeof heap);
}

static bool near_trail(const site_t *site, int column, int row, float margin) {
    v3_t corner = v3((float)(column * CHUNK_METRES), -1e3f, (float)(row * CHUNK_METRES));
    box_t box = {corner, v3_add(corner, v3(CHUNK_METRES, 2e3f, CHUNK_METRES))};
    for (int i = 0; i < site->trail.count; i++) {
        if (box_distance(box, site->trail.points[i]) < margin) return true;
    }
    return box_distance(box, site->pool.centre) < site->pool.radius + 8;
}

world_t *whole_world(uint32_t seed, arena_t *arena) {
    world_t *world = world_begin(seed, WORLD_COLUMNS, WORLD_ROWS, arena);
    while (world_grow(world, arena) < 1) continue;
    return world;
}

world_t *trail_world(uint32_t seed) {
    return wide_world(seed, TRAIL_MARGIN);
}

world_t *wide_world(uint32_t seed, float margin) {
    static world_t *world;
    static arena_t scratch;
    uint32_t flora_seed = seed - seed % SEEDS_PER_FLORA;
    if (!world || world->flora.seed != flora_seed) {
        arena_t arena = test_heap();
        world = world_begin(flora_seed, WORLD_COLUMNS, WORLD_ROWS, &arena);
        for (int slice = 0; slice <= world->flora.species_count; slice++) world_grow(world, &arena);
        scratch = arena;
    }
    valley_t *valley = valley_of(world);
    scenery_t *scenery = &world->scenery;
    *scenery = (scenery_t){.boulders = scenery->boulders, .currents = scenery->currents};
    scenery->boulders->count = scenery->currents->count = 0;
    world->seed = seed;
    site_plan(&valley->site, seed);
    ruins_build(&valley->ruins, &valley->site, scratch);
    cliff_shape(&valley->cliff, &valley->site);
    valley_list(valley, scenery);
    rocks_scatter(scenery->boulders, &valley->site, &valley->cliff);
    for (int i = 0; i < WORLD_COLUMNS * WORLD_ROWS; i++) {
        chunk_t *chunk = &world->chunks[i];
        memset(chunk, 0, sizeof *chunk);
        if (!near_trail(&valley_of(world)->site, i % WORLD_COLUMNS, i / WORLD_COLUMNS, margin)) continue;
        chunk_shape(chunk, &world->terrain, i % WORLD_COLUMNS, i / WORLD_COLUMNS);
        chunk_plant(chunk, world_placement(world));
    }
    return world;
}

cover_t *fresh_cover(void) {
    static cover_t cover;
    return memset(&cover, 0, sizeof cover);
}
