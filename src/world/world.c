#include "world/world.h"

#include "shore.h"

enum { KEPT_BYTES_PER_SLICE = 1 << 20 };

/* What the arena must have left after world_begin(): for what the slices keep, and for the largest scratch.
 */
#define WORKING_BYTES ((size_t)32 << 20)

/* The last place that fills a spot, or -1. */
static int filler_of(const world_t *world, float x, float z) {
    int i = world->place_count - 1;
    while (i >= 0 &&
           !(world->places[i].module->fills && world->places[i].module->fills(world->places[i].state, x, z)))
        i--;
    return i;
}

static landform_t open_country(const world_t *world, spot_t spot, float cell) {
    landform_t form = country_at(world->country, spot, cell);
    relics_shape(world->relics, spot, cell, &form);
    return form;
}

static landform_t shaped(const world_t *world, spot_t spot, float cell, bool from_chunks) {
    const float x = (float)spot.x, z = (float)spot.z;
    if (maxf(fabsf(x), fabsf(z)) > PLACE_REACH) return open_country(world, spot, cell);
    const int filler = filler_of(world, x, z);
    landform_t form = {.outside = 1e3f, .hollow = 0.5f, .inshore = SHORE_REACH};
    if (filler < 0) {
        form = open_country(world, spot, cell);
    } else if (from_chunks && x >= 0 && z >= 0 && x < (float)(world->columns * CHUNK_METRES) &&
               z < (float)(world->rows * CHUNK_METRES)) {
        form.ground = chunk_ground(
            &world->chunks[(int)(z / CHUNK_METRES) * world->columns + (int)(x / CHUNK_METRES)], x, z);
        return form;
    }
    for (int i = maxi(filler, 0); i < world->place_count; i++) {
        const placed_t *place = &world->places[i];
        if (place->module->shape) place->module->shape(place->state, x, z, &form);
    }
    return form;
}

static ground_t shaped_ground(const void *owner, float x, float z) {
    return shaped(owner, world_spot(owner, v3(x, 0, z)), 0, false).ground;
}

landform_t world_landform(const world_t *world, spot_t spot, float cell) {
    return shaped(world, spot, cell, true);
}

static landform_t landform_of(const void *owner, spot_t spot, float cell) {
    return world_landform(owner, spot, cell);
}

landscape_t world_landscape(const world_t *world) {
    return (landscape_t){world, landform_of};
}

world_t *world_begin(uint32_t seed, int columns, int rows, arena_t *arena) {
    return world_begin_with(seed, columns, rows, SPECIES, PLACES, arena);
}

world_t *world_begin_with(uint32_t seed, int columns, int rows, species_table_t species,
                          const place_t *const *places, arena_t *arena) {
    world_t *world = ARENA_NEW(arena, world_t, 1);
    world->country = ARENA_NEW(arena, country_t, 1);
    country_begin(world->country, seed);
    world->relics = relics_begin(world->country, arena);
    world->terrain = (terrain_t){world, shaped_ground};
    for (; *places; places++) {
        void *state = arena_push(arena, (*places)->state_bytes);
        (*places)->plan(state, &(planning_t){seed, world->country, world->terrain});
        APPEND(world->places, world->place_count) = (placed_t){*places, state};
    }
    world->vicinity = ARENA_NEW(arena, vicinity_t, 1);
    world->home_scenery = ARENA_NEW(arena, scenery_t, 1);
    world->scenery.boulders = ARENA_NEW(arena, rocks_t, 1);
    world->scenery.currents = ARENA_NEW(arena, currents_t, 1);
    APPEND(world->scenery.plant_rules, world->scenery.plant_rule_count) = relics_plant_rules(world->relics);
    world->seed = seed;
    world->columns = columns;
    world->rows = rows;
    world->chunks = ARENA_NEW(arena, chunk_t, columns * rows);
    light_volume_t *volume = &world->volume;
    volume->corner.y = VOLUME_FLOOR;
    volume->columns = (int)((float)(columns * CHUNK_METRES) / VOLUME_CELL);
    volume->rows = (int)((float)(rows * CHUNK_METRES) / VOLUME_CELL);
    volume->cells = ARENA_NEW(arena, light_cell_t, volume->columns * volume->rows * VOLUME_LAYERS);
    flora_reserve(&world->flora, species, WORKING_BYTES, arena);
    return world;
}

/* One slice of the work. They come in the order of these kinds. */
typedef struct {
    enum { SLICE_SHAPES, SLICE_SPECIES, SLICE_PLACE, SLICE_CHUNK, SLICE_LIGHT, SLICE_NONE } kind;
    int index; /* of the species, of the place's stage or of the chunk */
    const placed_t *place;
} slice_t;

static slice_t next_slice(const world_t *world) {
    int index = world->slices_done;
    if (index-- == 0) return (slice_t){.kind = SLICE_SHAPES};
    if (index < world->flora.species_count) return (slice_t){.kind = SLICE_SPECIES, .index = index};
    index -= world->flora.species_count;
    for (const placed_t *place = world->places; place < world->places + world->place_count; place++) {
        if (index < place->module->stage_count)
            return (slice_t){.kind = SLICE_PLACE, .index = index, .place = place};
        index -= place->module->stage_count;
    }
    const int chunks = world->columns * world->rows;
    return (slice_t){.kind = index < chunks    ? SLICE_CHUNK
                             : index == chunks ? SLICE_LIGHT
                                               : SLICE_NONE,
                     .index = index};
}

static int slice_count(const world_t *world) {
    int count = 1 + world->flora.species_count + world->columns * world->rows + 1;
    for (int i = 0; i < world->place_count; i++) count += world->places[i].module->stage_count;
    return count;
}

static void trace_light(world_t *world, arena_t scratch) {
    const int count = world->columns * world->rows;
    const chunk_t **chunks = (const chunk_t **)arena_push(&scratch, sizeof(void *) * (size_t)count);
    for (int i = 0; i < count; i++) chunks[i] = &world->chunks[i];
    light_volume_trace(&world->volume, chunks, count, &world->scenery, &world->flora, scratch);
}

float world_grow(world_t *world, arena_t *arena) {
    arena_t scratch = *arena;
    arena_t kept = arena_make(arena_push(&scratch, KEPT_BYTES_PER_SLICE), KEPT_BYTES_PER_SLICE);
    const slice_t slice = next_slice(world);
    switch (slice.kind) {
    case SLICE_SHAPES:
        flora_begin(&world->flora, world->seed, &kept, scratch);
        rocks_shape(world->scenery.boulders, world->seed);
        break;
    case SLICE_SPECIES: flora_grow_species(&world->flora, slice.index, &kept, scratch); break;
    case SLICE_PLACE: {
        const furnishing_t job = {&world->scenery, world->terrain, &world->flora, &kept, scratch};
        slice.place->module->stages[slice.index].run(slice.place->state, &job);
        break;
    }
    case SLICE_CHUNK:
        chunk_shape(&world->chunks[slice.index], &world->terrain, slice.index % world->columns,
                    slice.index / world->columns);
        chunk_plant(&world->chunks[slice.index], world_placement(world));
        break;
    case SLICE_LIGHT: trace_light(world, scratch); break;
    case SLICE_NONE: return 1;
    }
    arena->next = kept.next;
    return (float)++world->slices_done / (float)slice_count(world);
}

const char *world_next_stage(const world_t *world) {
    const slice_t slice = next_slice(world);
    if (slice.kind == SLICE_PLACE) return slice.place->module->stages[slice.index].name;
    return slice.kind < SLICE_PLACE    ? "flora"
           : slice.kind == SLICE_CHUNK ? "land and plants"
                                       : "light volume";
}

placement_t world_placement(const world_t *world) {
    const scenery_t *scenery = &world->scenery;
    return (placement_t){.seed = world->seed,
                         .origin = world->origin,
                         .flora = &world->flora,
                         .ways = &scenery->ways,
                         .rules = scenery->plant_rules,
                         .rule_count = scenery->plant_rule_count,
                         .landmarks = scenery->landmarks,
                         .landmark_count = scenery->landmark_count};
}

census_t world_census(const world_t *world) {
    unsigned counts[world->flora.species_count];
    memset(counts, 0, sizeof counts);
    for (const chunk_t *chunk = world->chunks; chunk < world->chunks + world->columns * world->rows;
         chunk++) {
        for (int i = 0; i < chunk->plant_count; i++)
            counts[world->flora.models[chunk->plants[i].model].species - world->flora.species]++;
    }
    const scenery_t *scenery = &world->scenery;
    for (int k = 0; k < scenery->planting_count; k++) {
        const plot_t *plot = scenery->plantings[k].plot;
        for (int i = 0; i < plot->count; i++)
            counts[world->flora.models[plot->plants[i].model].species - world->flora.species]++;
    }
    census_t census = {0};
    for (int i = 0; i < scenery->building_count; i++)
        census.blocks += (unsigned)scenery->buildings[i].masonry->count;
    for (int i = 0; i < world->flora.species_count; i++) {
        if (world->flora.species[i].dead) continue;
        census.plants += counts[i];
        census.species += counts[i] > 0 || (world->flora.species[i].layer == LAYER_COVER &&
                                            grows_in(&world->flora.species[i].habitat, BIOME_RAINFOREST));
    }
    return census;
}
