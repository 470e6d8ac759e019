/* The whole world for one seed: its places, the land and plants round them, and one set of queries. It
 * spans from the origin towards +x and +z. */
#pragma once

#include "places/place.h"
#include "world/light_volume.h"

enum { WORLD_COLUMNS = 8, WORLD_ROWS = 16 }; /* of chunks */
#define WORLD_WIDTH ((float)(WORLD_COLUMNS * CHUNK_METRES))
#define WORLD_DEPTH ((float)(WORLD_ROWS * CHUNK_METRES))

typedef struct {
    const place_t *module;
    void *state;
} placed_t;

typedef struct {
    uint32_t seed;
    box_t bounds; /* of the chunks, from the sea up to GROUND_HEIGHT_MAX */
    scenery_t scenery;
    placed_t places[WORLD_PLACE_MAX];
    int place_count;
    terrain_t terrain; /* as the places shape it, before the chunks sample it */
    flora_t flora;
    int columns, rows; /* of chunks */
    chunk_t *chunks;
    light_volume_t volume;
    int slices_done;
} world_t;

/* Plans the PLACES. The rest is made by calling world_grow() until it returns 1. */
world_t *world_begin(uint32_t seed, int columns, int rows, arena_t *arena);
/* The same, with other species or places. The first must have those that the places ask for by name, and the
 * second ends with NULL. */
world_t *world_begin_with(uint32_t seed, int columns, int rows, species_table_t species,
                          const place_t *const *places, arena_t *arena);
/* Does one short slice of the work, and returns the share that is done. It borrows the arena's far end. */
float world_grow(world_t *world, arena_t *arena);
/* What the next slice makes. */
const char *world_next_stage(const world_t *world);

/* All that placing plants needs but the ground. */
placement_t world_placement(const world_t *world);

/* The chunk under a point, or the nearest. */
const chunk_t *world_chunk(const world_t *world, float x, float z);
/* The PLACED_LAYERS of one plot, or NULL outside the world. */
const plot_t *world_plot(const world_t *world, int column, int row);
ground_t world_ground(const world_t *world, float x, float z);

/* Rise in x and in z for each metre. */
v3_t world_slope(const world_t *world, float x, float z);

/* The water nearest to the ground at a point. */
water_t world_water(const world_t *world, float x, float z);
/* The body of still water whose shore is nearest to a point, or NULL. */
const water_body_t *world_still_water(const world_t *world, v3_t point);
/* Metres of water over the ground; 0 on land. */
float world_water_depth(const world_t *world, float x, float z);
/* The height of the ground under a point, or of the water on it. */
float world_floor(const world_t *world, v3_t point);

/* Lists the solids that come within `reach` of a point, with their tops in world height. If it returns
 * `room`, there may be more. */
int world_solids(const world_t *world, v3_t point, float reach, solid_t *solids, int room);

enum { NEAR_SOLID_MAX = 1024 };

/* The same for a reach of a few metres, within which all fit. */
int world_near_solids(const world_t *world, v3_t point, float reach, solid_t solids[NEAR_SOLID_MAX]);

/* The height of the first masonry straight below a point, or about NO_STONE. */
float world_stone_top(const world_t *world, v3_t point);
/* The distance to the nearest masonry, up to `reach`. */
float world_stone_distance(const world_t *world, v3_t point, float reach);
/* The share of daylight that masonry lets in to a point. */
float world_stone_light(const world_t *world, v3_t point);

typedef struct {
    float depth; /* as rock_face_t's overlap() gives it */
    v3_t axis;   /* of that face */
} rock_overlap_t;

/* The deepest overlap of an upright body with any rock face. */
rock_overlap_t world_rock_overlap(const world_t *world, v3_t feet, float height, float radius);
/* The height that clears the rock faces over or under a point, or NO_STONE if there is none. */
float world_rock_top(const world_t *world, v3_t point);

typedef struct {
    unsigned plants, species; /* that are alive and placed; ground cover adds its species but no plants */
    unsigned blocks;
} census_t;

census_t world_census(const world_t *world);
