/* What may be asked of a world once it is grown. Each query meets every place. */
#include "world/vicinity/pieces.h"

#include "dunes.h"

#define OVERHEAD 9.0f /* metres above a point, beyond which a boulder is on top of a cliff */

/* These count from the origin. A chunk that is needed is made if it is not there. */
static const chunk_t *chunk_at(const world_t *world, int column, int row, bool needed) {
    column += (int)(world->origin.x / CHUNK_METRES);
    row += (int)(world->origin.z / CHUNK_METRES);
    return needed ? pieces_need_chunk(world, column, row) : pieces_chunk(world, column, row);
}

static const plot_t *plot_at(const world_t *world, int column, int row, bool needed) {
    const chunk_t *chunk =
        chunk_at(world, floor_divide(column, CHUNK_PLOTS), floor_divide(row, CHUNK_PLOTS), needed);
    return chunk ? chunk->plots[wrapi(row, CHUNK_PLOTS) * CHUNK_PLOTS + wrapi(column, CHUNK_PLOTS)] : NULL;
}

const chunk_t *world_chunk(const world_t *world, float x, float z) {
    return chunk_at(world, floori(x / CHUNK_METRES), floori(z / CHUNK_METRES), false);
}

const plot_t *world_plot(const world_t *world, int column, int row) {
    return plot_at(world, column, row, false);
}

void world_need_chunks(const world_t *world, v3_t eye, float reach) {
    const spot_t spot = world_spot(world, eye);
    const lattice_t first = lattice_at(spot_step(spot, -reach, -reach), CHUNK_METRES),
                    last = lattice_at(spot_step(spot, reach, reach), CHUNK_METRES);
    for (int row = first.row; row <= last.row; row++) {
        for (int column = first.column; column <= last.column; column++) {
            const v3_t corner = spot_offset(spot, (spot_t){column * CHUNK_METRES, row * CHUNK_METRES});
            const box_t square = {corner, v3_add(corner, v3(CHUNK_METRES, 0, CHUNK_METRES))};
            if (pieces_chunk(world, column, row) || box_distance(square, v3(0, 0, 0)) >= reach) continue;
            near_chunk_t *slot = &world->vicinity->chunks[wrapi(row, NEAR_SIDE)][wrapi(column, NEAR_SIDE)];
            while (!pieces_step_chunk(world, slot, column, row)) continue;
            world->vicinity->changes++;
        }
    }
}

v3_t world_dune_place(const world_t *world, spot_t spot) {
    return v3((float)remainder(WIND_X * spot.x + WIND_Z * spot.z - DUNE_SPEED * world->clock, COAST_PERIOD),
              0, (float)remainder(WIND_X * spot.z - WIND_Z * spot.x, COAST_PERIOD));
}

/* The ground with any dune that is on it now. */
static ground_t drifted(const world_t *world, spot_t spot, ground_t ground) {
    if (ground.biome != BIOME_DUNES) return ground;
    const v3_t place = world_dune_place(world, spot);
    ground.height +=
        dune_at(place.x, place.z, world_landform(world, spot, 0).dunes, BRINK_ROUNDING * GROUND_CELL).height;
    return ground;
}

ground_t world_ground(const world_t *world, float x, float z) {
    const chunk_t *chunk = world_chunk(world, x, z);
    return drifted(world, spot_step(world->origin, x, z),
                   chunk ? chunk_ground(chunk, x, z) : terrain_sample(&world->terrain, x, z));
}

static v3_t slope_of_dune(const world_t *world, float x, float z) {
    const float step = GROUND_CELL / 2;
    return v3_scale(v3(world_ground(world, x + step, z).height - world_ground(world, x - step, z).height, 0,
                       world_ground(world, x, z + step).height - world_ground(world, x, z - step).height),
                    1 / (2 * step));
}

v3_t world_slope(const world_t *world, float x, float z) {
    if (world_ground(world, x, z).biome == BIOME_DUNES) return slope_of_dune(world, x, z);
    const chunk_t *chunk = world_chunk(world, x, z);
    return chunk ? ground_slope(chunk_grid(chunk), x, z) : terrain_slope(&world->terrain, x, z);
}

float world_sky(const world_t *world, v3_t point) {
    const lattice_t at = lattice_at(world_spot(world, point), CHUNK_METRES);
    if (pieces_is_home(world, at.column, at.row)) return light_volume_sky(&world->volume, point);
    const ground_t ground = world_ground(world, point.x, point.z);
    return maxf(maxf(ground.clearing, 0.1f), smoothstep(8, 28, point.y - ground.height));
}

/* Nearest to the ground at a spot, which is so high. */
static water_t water_at(const world_t *world, spot_t spot, float height) {
    const v3_t point = v3((float)spot.x, height, (float)spot.z);
    const landform_t form = world_landform(world, spot, 0);
    const bool still = v3_length(form.flow) == 0 && form.outside < 0;
    water_t nearest = {
        .level = form.level, .outside = form.outside, .from_still = still ? form.outside : 1e9f};
    for (int i = 0; i < world->place_count && maxf(fabsf(point.x), fabsf(point.z)) <= PLACE_REACH; i++) {
        if (!world->places[i].module->water) continue;
        const water_t water = world->places[i].module->water(world->places[i].state, point);
        if (water.outside < nearest.outside) nearest = water;
    }
    return nearest;
}

water_t world_water(const world_t *world, float x, float z) {
    return water_at(world, spot_step(world->origin, x, z), world_ground(world, x, z).height);
}

const water_body_t *world_still_water(const world_t *world, v3_t point) {
    const water_body_t *nearest = NULL;
    float least = 1e18f;
    for (int i = 0; i < world->scenery.water_body_count; i++) {
        const water_body_t *body = &world->scenery.water_bodies[i];
        const float distance = level_distance(point, body->centre) - body->radius;
        if (!body->course && distance < least) least = distance, nearest = body;
    }
    return nearest;
}

static float depth_over(const world_t *world, spot_t spot, ground_t ground) {
    if (ground.wetness < 0.85f) return 0;
    return maxf(water_surface(water_at(world, spot, ground.height)) - ground.height, 0);
}

float world_water_depth(const world_t *world, float x, float z) {
    return depth_over(world, spot_step(world->origin, x, z), world_ground(world, x, z));
}

typedef struct {
    const world_t *world;
    spot_t corner;
} patch_t;

static ground_t patch_ground(const void *owner, float x, float z) {
    const patch_t *patch = owner;
    return world_landform(patch->world, spot_step(patch->corner, x, z), 0).ground;
}

sounding_t world_sounding(const world_t *world, spot_t spot) {
    const patch_t patch = {world, {floor(spot.x), floor(spot.z)}};
    const v3_t at = spot_offset(patch.corner, spot);
    const ground_t ground =
        drifted(world, spot, terrain_sample(&(terrain_t){&patch, patch_ground}, at.x, at.z));
    return (sounding_t){ground, depth_over(world, spot, ground)};
}

float world_floor(const world_t *world, v3_t point) {
    return world_ground(world, point.x, point.z).height + world_water_depth(world, point.x, point.z);
}

static float solid_top(const world_t *world, const plant_t *plant, const solid_t *solid, v3_t at) {
    if (!plant->on_stone) return world_ground(world, at.x, at.z).height + solid->top * plant->scale;
    /* Wood well over a plant's foot is taken for a trunk, but on masonry it is a root that lies there. */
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

static int list_solids(const world_t *world, v3_t point, float reach, solid_t *solids, int room,
                       bool needed) {
    int count = 0;
    for (int i = 0; i < world->scenery.planting_count; i++) {
        const planting_t *planting = &world->scenery.plantings[i];
        if (planting->massive)
            count += add_solids(world, planting->plot, point, reach, solids + count, room - count);
    }
    for (int i = 0; i < 9; i++) {
        const plot_t *layers = plot_at(world, floori(point.x / PLOT_METRES) + i % 3 - 1,
                                       floori(point.z / PLOT_METRES) + i / 3 - 1, needed);
        for (int layer = 0; layers && layer <= LAYER_SHRUB; layer++) {
            count += add_solids(world, &layers[layer], point, reach, solids + count, room - count);
        }
    }
    const rocks_t *rocks = world->scenery.boulders;
    for (const rock_t *rock = rocks_from(rocks, point.z - reach);
         rock < rocks->rocks + rocks->count && rock->centre.z < point.z + reach + ROCK_RADIUS_MAX; rock++) {
        solid_t solid = rock_solid(rock);
        bool overhead = rock->centre.y > point.y + OVERHEAD;
        if (count < room && !overhead && level_distance(rock->centre, point) < reach + solid.radius)
            solids[count++] = solid;
    }
    return count;
}

int world_solids(const world_t *world, v3_t point, float reach, solid_t *solids, int room) {
    return list_solids(world, point, reach, solids, room, false);
}

int world_near_solids(const world_t *world, v3_t point, float reach, solid_t solids[NEAR_SOLID_MAX]) {
    const int count = list_solids(world, point, reach, solids, NEAR_SOLID_MAX, true);
    require_room(count < NEAR_SOLID_MAX, "the list of near solids");
    return count;
}

float world_stone_top(const world_t *world, v3_t point) {
    float top = NO_STONE;
    for (int i = 0; i < world->scenery.building_count; i++) {
        const masonry_t *masonry = world->scenery.buildings[i].masonry;
        top = maxf(top, masonry_top(masonry, masonry_from_world(masonry, point)) + masonry->origin.y);
    }
    return top;
}

float world_stone_distance(const world_t *world, v3_t point, float reach) {
    for (int i = 0; i < world->scenery.building_count; i++) {
        const masonry_t *masonry = world->scenery.buildings[i].masonry;
        v3_t nearest;
        reach = masonry_distance(masonry, masonry_from_world(masonry, point), reach, &nearest);
    }
    return reach;
}

float world_stone_light(const world_t *world, v3_t point) {
    float light = 1;
    for (int i = 0; i < world->scenery.building_count; i++) {
        const building_t *building = &world->scenery.buildings[i];
        light = minf(light, shelter_light(building->shelter, masonry_from_world(building->masonry, point)));
    }
    return light;
}

rock_overlap_t world_rock_overlap(const world_t *world, v3_t feet, float height, float radius) {
    rock_overlap_t deepest = {0};
    for (int i = 0; i < world->scenery.rock_face_count; i++) {
        const rock_face_t *face = &world->scenery.rock_faces[i];
        const float depth = face->overlap(face->owner, feet, height, radius);
        if (fabsf(depth) > fabsf(deepest.depth)) deepest = (rock_overlap_t){depth, face->axis};
    }
    return deepest;
}

float world_rock_top(const world_t *world, v3_t point) {
    float top = NO_STONE;
    for (int i = 0; i < world->scenery.rock_face_count; i++) {
        const rock_face_t *face = &world->scenery.rock_faces[i];
        if (face->covers(face->owner, point)) top = maxf(top, face->top);
    }
    return top;
}
