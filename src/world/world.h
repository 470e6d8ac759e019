/* The whole valley for one seed. It spans from the origin towards +x and +z. */
#pragma once

#include "places/scenery.h"
#include "places/valley/ruins.h"
#include "places/valley/waters.h"
#include "world/volume.h"

enum { WORLD_COLUMNS = 8, WORLD_ROWS = 16 }; /* of chunks */
#define WORLD_WIDTH ((float)(WORLD_COLUMNS * CHUNK_METRES))
#define WORLD_DEPTH ((float)(WORLD_ROWS * CHUNK_METRES))

typedef struct {
    uint32_t seed;
    box_t bounds; /* of the chunks, from the sea up to GROUND_HEIGHT_MAX */
    scenery_t scenery;
    site_t site;
    flora_t flora;
    ruins_t ruins;
    waters_t waters;
    int columns, rows; /* of chunks */
    chunk_t *chunks;
    volume_t volume;
    int slices_done;
} world_t;

/* Plans the site. The rest is made by calling world_grow() until it returns 1. */
world_t *world_begin(uint32_t seed, int columns, int rows, arena_t *arena);
/* The same, with another table of species. It must have those that the places ask for by name. */
world_t *world_begin_with(uint32_t seed, int columns, int rows, species_table_t species, arena_t *arena);
/* Does one short slice of the work, and returns the share that is done. It borrows the arena's far end. */
float world_grow(world_t *world, arena_t *arena);
/* What the next slice makes. */
const char *world_next_stage(const world_t *world);

/* The chunk under a point, or the nearest. */
const chunk_t *world_chunk(const world_t *world, float x, float z);
/* The PLACED_LAYERS of one plot, or NULL outside the world. */
const plot_t *world_plot(const world_t *world, int column, int row);
ground_t world_ground(const world_t *world, float x, float z);

/* The water nearest to a point, on its own side of the cliff. */
water_t world_water(const world_t *world, float x, float z);
/* Metres of water over the ground; 0 on land. */
float world_water_depth(const world_t *world, float x, float z);
/* The height of the ground under a point, or of the water on it. */
float world_floor(const world_t *world, v3_t point);

/* Lists the solids that come within `reach` of a point, with their tops in world height. */
int world_solids(const world_t *world, v3_t point, float reach, solid_t *solids, int room);

typedef struct {
    unsigned plants, species; /* that are alive and placed; ground cover adds its species but no plants */
    unsigned blocks;
} census_t;

census_t world_census(const world_t *world);
