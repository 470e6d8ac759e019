/* What may be asked of a world once it is grown. Each query meets every place. */
#include "world/world.h"

#define OVERHEAD 9.0f /* metres above a point, beyond which a boulder is on top of a cliff */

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

v3_t world_slope(const world_t *world, float x, float z) {
    return ground_slope(chunk_grid(world_chunk(world, x, z)), x, z);
}

water_t world_water(const world_t *world, float x, float z) {
    const v3_t point = v3(x, world_ground(world, x, z).height, z);
    water_t nearest = {.outside = 1e9f, .from_still = 1e9f};
    for (int i = 0; i < world->place_count; i++) {
        if (!world->places[i].module->water) continue;
        const water_t water = world->places[i].module->water(world->places[i].state, point);
        if (water.outside < nearest.outside) nearest = water;
    }
    return nearest;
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

float world_water_depth(const world_t *world, float x, float z) {
    ground_t ground = world_ground(world, x, z);
    return ground.wetness < 0.85f ? 0 : maxf(water_surface(world_water(world, x, z)) - ground.height, 0);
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

int world_solids(const world_t *world, v3_t point, float reach, solid_t *solids, int room) {
    int count = 0;
    for (int i = 0; i < world->scenery.planting_count; i++) {
        const planting_t *planting = &world->scenery.plantings[i];
        if (planting->massive)
            count += add_solids(world, planting->plot, point, reach, solids + count, room - count);
    }
    for (int i = 0; i < 9; i++) {
        const plot_t *layers = world_plot(world, floori(point.x / PLOT_METRES) + i % 3 - 1,
                                          floori(point.z / PLOT_METRES) + i / 3 - 1);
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

int world_near_solids(const world_t *world, v3_t point, float reach, solid_t solids[NEAR_SOLID_MAX]) {
    const int count = world_solids(world, point, reach, solids, NEAR_SOLID_MAX);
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
