/* The whole world for one seed: its places, the land and plants round them, and one set of queries. It
 * has no end. Its positions are floats, measured from an origin that is moved when the visitor goes far.
 *
 * The places lie round the land's 0, and are furnished only while the origin is there, which is called being
 * home. There a rectangle of chunks is always kept, from 0 towards +x and +z. */
#pragma once

#include "places/place.h"
#include "places/relics.h"
#include "world/vicinity/vicinity.h"

enum { WORLD_COLUMNS = 8, WORLD_ROWS = 16 }; /* of the chunks that are kept */
#define WORLD_WIDTH ((float)(WORLD_COLUMNS * CHUNK_METRES))
#define WORLD_DEPTH ((float)(WORLD_ROWS * CHUNK_METRES))

typedef struct {
    const place_t *module;
    void *state;
} placed_t;

typedef struct {
    uint32_t seed;
    spot_t origin;
    country_t *country;
    vicinity_t *vicinity;    /* a cache, which changes even where the world is const */
    scenery_t scenery;       /* away from home, it holds a relic at most */
    scenery_t *home_scenery; /* kept there meanwhile */
    relics_t *relics;
    bool has_relic; /* at the ends of the scenery's lists */
    placed_t places[WORLD_PLACE_MAX];
    int place_count;
    terrain_t terrain; /* as the places shape it, before the chunks sample it */
    flora_t flora;
    int columns, rows; /* of chunks */
    chunk_t *chunks;
    light_volume_t volume;
    int slices_done;
    double clock; /* the seconds that it has run, by which the dunes have moved */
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

static inline bool world_is_home(const world_t *world) {
    return world->origin.x == 0 && world->origin.z == 0;
}
/* Wherever the origin is. Its positions are from the land's 0. */
static inline const scenery_t *world_home_scenery(const world_t *world) {
    return world_is_home(world) ? &world->scenery : world->home_scenery;
}
/* Metres beyond the chunks that are kept at home; 0 among them. */
static inline float world_beyond_kept(spot_t spot) {
    return box_distance((box_t){v3(0, 0, 0), v3(WORLD_WIDTH, 0, WORLD_DEPTH)},
                        spot_offset((spot_t){0}, spot));
}
static inline spot_t world_spot(const world_t *world, v3_t point) {
    return spot_step(world->origin, point.x, point.z);
}
/* The inverse, at a height. */
static inline v3_t world_point(const world_t *world, spot_t spot, float y) {
    return v3_step(spot_offset(world->origin, spot), V3_UP, y);
}
/* Whether a point is near enough to the origin. For one that is not, move that. */
bool world_is_within_reach(v3_t point);
/* Where the origin belongs for someone who arrives at a spot. */
spot_t world_origin_for(spot_t spot);
/* Takes a result of that. Returns what must be added to every position that is held outside the world. */
v3_t world_move_origin(world_t *world, spot_t origin);
/* Drops the plants that a move of the origin has rounded, so that they are made again as on a first visit. */
void world_drop_shifted(const world_t *world);

/* The land anywhere, as the places have shaped it, with the country's own water. `cell` is as for
 * country_at().
 */
landform_t world_landform(const world_t *world, spot_t spot, float cell);
landscape_t world_landscape(const world_t *world);

/* All that placing plants needs but the ground. */
placement_t world_placement(const world_t *world);

/* The chunk under a point, or NULL if it is not there now. */
const chunk_t *world_chunk(const world_t *world, float x, float z);
/* The PLACED_LAYERS of one plot, or NULL likewise. */
const plot_t *world_plot(const world_t *world, int column, int row);

/* Makes each chunk within `reach` of the camera that is not there yet. */
void world_need_chunks(const world_t *world, v3_t eye, float reach);

/* Takes any other relic out of the scenery, and does up to so many steps of building this one, which may be
 * NULL. It is entered once it is whole. Returns the steps that were done. */
int world_build_relic(world_t *world, const relic_t *relic, int most_steps);
/* Does all of that at once for any relic that a body at a spot could meet. */
void world_need_relic(world_t *world, spot_t spot);
/* Whether there is such a relic, and it is not in the scenery. */
bool world_lacks_relic(const world_t *world, spot_t spot);

/* Where a spot is now in the frame that dunes.h has: x along the wind, and z across it. */
v3_t world_dune_place(const world_t *world, spot_t spot);

typedef struct {
    ground_t ground;
    float depth; /* of the water on it */
} sounding_t;

/* What world_ground() and world_water_depth() give at a spot, wherever the origin is. */
sounding_t world_sounding(const world_t *world, spot_t spot);

/* All that follow give the same answers wherever the camera is, but meet only the relic that is built. */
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
 * `room`, there may be more. It alone leaves out the plants of chunks that are not there now. */
int world_solids(const world_t *world, v3_t point, float reach, solid_t *solids, int room);

enum { NEAR_SOLID_MAX = 1024 };

/* The same for a reach of a few metres, within which all fit. It makes any chunk that it lacks. */
int world_near_solids(const world_t *world, v3_t point, float reach, solid_t solids[NEAR_SOLID_MAX]);

/* The share of skylight at a point, 0 to 1. Beyond the chunks that are kept, it goes by the clearing. */
float world_sky(const world_t *world, v3_t point);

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
