#include "places/valley/currents.h"

#include "core/noise.h"

typedef struct {
    const site_t *site;
    const cliff_t *cliff;
    const rocks_t *rocks;
    const rock_t *near[256]; /* those that break the surface in or by this tile */
    int near_count;
    bool above;
} survey_t;

typedef struct {
    v3_t velocity;
    float foam;
} flow_t;

v3_t spout_landing(const spout_t *spout, const site_t *site) {
    float seconds = sqrtf(2 * spout->lip.y / GRAVITY);
    return v3_step(v3_add(site->cliff.centre, v3_flat(spout->lip)), site->cliff.axis,
                   -spout->speed * seconds);
}

/* Quickest in the middle and down a step, below which its foam thins away. */
static flow_t course_flow(const survey_t *survey, water_t water, v3_t at) {
    const path_t *path = survey->above ? &survey->site->stream : &survey->site->brook;
    float along = water.course.along + 0.5f * noise_perlin(survey->site->seed + 84, at.x / 0.9f, at.z / 0.9f),
          stirred = 0;
    for (int i = 0; i < 8; i++) {
        float upstream = along + 0.5f * (float)i;
        float drop = path_point(path, upstream + 0.2f).y - path_point(path, upstream - 0.3f).y;
        stirred = maxf(stirred, smoothstep(0.005f, 0.1f, drop) * exponential(-0.42f * (float)i));
    }
    float middle = smoothstep(0.4f, -1.0f, water.outside),
          speed = (0.12f + 0.42f * middle + 0.75f * stirred) * smoothstep(-7, 1, water.from_still);
    float threads =
        0.75f + 0.6f * noise_perlin(survey->site->seed + 85, along / 4, water.course.offset / 0.45f);
    return (flow_t){v3_scale(path_direction(path, along), -speed),
                    stirred * threads * (0.4f + 0.6f * middle)};
}

/* The fall drives the pool outward, and rafts of its foam drift on towards the outlet. */
static flow_t pool_flow(const survey_t *survey, v3_t at) {
    flow_t flow = {0};
    for (const spout_t *spout = survey->cliff->spouts; spout < survey->cliff->spouts + SPOUT_COUNT; spout++) {
        v3_t away = v3_flat(v3_sub(at, spout_landing(spout, survey->site)));
        float distance = v3_length(away), power = spout->flux * spout->half_width;
        flow.velocity =
            v3_step(flow.velocity, away, 3.4f * power / (square(distance) * (1 + 0.05f * distance) + 2));
        /* It comes up in tongues. */
        v3_t way = v3_unit(away);
        distance *=
            1 + 0.55f * noise_perlin(survey->site->seed + 86, 3.5f * way.x + 0.2f * distance, 3.5f * way.z);
        flow.foam +=
            sqrtf(spout->flux) *
            (0.7f * exponential(-square(distance / (0.5f + 1.5f * spout->half_width + 1.5f * spout->flux))) +
             0.62f * minf(power, 1) * exponential(-square(distance / 11)));
    }
    return flow;
}

/* Flow round a cylinder, from potential theory, with a streak of foam behind it. */
static void part_round_rocks(const survey_t *survey, v3_t at, flow_t *flow) {
    float speed = v3_length(flow->velocity);
    v3_t ahead = v3_flat(v3_unit(flow->velocity)), turned = ahead;
    for (int i = 0; i < survey->near_count; i++) {
        solid_t solid = rock_solid(survey->near[i]);
        v3_t away = v3((at.x - solid.x) / solid.radius, 0, (at.z - solid.z) / solid.radius);
        float squared = maxf(v3_dot(away, away), 1), past = v3_dot(away, ahead);
        if (squared > 36) continue;
        turned = v3_step(turned, v3_step(ahead, away, -2 * past / squared), (1 - squared / 36) / squared);
        float wake = smoothstep(-1.2f, 0.5f, past) * smoothstep(6, 0.5f, past) *
                     smoothstep(2.2f, 0.4f, squared - square(past));
        flow->foam += 0.42f * wake * smoothstep(0.12f, 0.6f, speed);
    }
    flow->velocity = v3_scale(turned, speed / maxf(0.6f * v3_length(turned), 1));
}

static void find_rocks(survey_t *survey, v3_t middle) {
    const float reach = WATER_TILE_METRES / 2 + 6 * 0.76f * ROCK_RADIUS_MAX;
    const rock_t *end = survey->rocks->rocks + survey->rocks->count;
    survey->near_count = 0;
    for (const rock_t *rock = rocks_from(survey->rocks, middle.z - reach);
         rock < end && rock->centre.z < middle.z + reach; rock++) {
        solid_t solid = rock_solid(rock);
        if (maxf(fabsf(solid.x - middle.x), fabsf(solid.z - middle.z)) >
            WATER_TILE_METRES / 2 + 6 * solid.radius)
            continue;
        water_t water = site_water(survey->site, solid.x, solid.z, survey->above);
        if (water.outside < 0 && solid.top > water.level - 0.04f && survey->near_count < COUNT(survey->near))
            survey->near[survey->near_count++] = rock;
    }
}

static current_t current_at(const survey_t *survey, v3_t at) {
    water_t water = site_water(survey->site, at.x, at.z, survey->above);
    float before_lip = 1, sunk = 0;
    if (survey->above) {
        cliff_place_t place = land_cliff_place(survey->site, at.x, at.z);
        lip_t lip = cliff_lip(survey->cliff, survey->site, place.across);
        before_lip = 2 * (place.behind - lip.behind - 0.1f -
                          4 * smoothstep(-0.6f, 0, fabsf(place.across) - LIP_HALF_WIDTH));
        sunk = lip_sinking(lip, place.behind);
    }
    /* In steps that half floats hold exactly, so that tiles meet without a crack. */
    current_t current = {floorf((water_surface(water) - sunk - at.y) * 512) / 512};
    current.foam = minf(before_lip, 0);
    if (water.outside > WATER_MARGIN + 0.5f) return current;
    flow_t flow = course_flow(survey, water, at);
    if (water.from_still < 3) {
        flow_t pool = pool_flow(survey, at);
        float in_channel = smoothstep(4, 1.5f, fabsf(water.course.offset));
        flow = (flow_t){v3_step(pool.velocity, flow.velocity, in_channel), pool.foam};
    }
    part_round_rocks(survey, at, &flow);
    current.flow[0] = flow.velocity.x;
    current.flow[1] = flow.velocity.z;
    current.foam = minf(saturate(flow.foam + 0.7f * sunk), before_lip);
    return current;
}

static void add_tile(currents_t *currents, survey_t *survey, v3_t corner) {
    const float half = WATER_TILE_METRES / 2, cell = WATER_TILE_METRES / WATER_TILE_CELLS;
    water_t water = site_water(survey->site, corner.x + half, corner.z + half, survey->above);
    if (water.outside > 4 * half) return;
    float nearest = water.outside;
    for (int i = 0; i < 25; i++) {
        int row = i / 5;
        nearest = minf(nearest, site_water(survey->site, corner.x + half / 2 * (float)(i % 5),
                                           corner.z + half / 2 * (float)row, survey->above)
                                    .outside);
    }
    if (nearest > WATER_MARGIN) return;
    require_room(currents->count < WATER_TILE_MAX, "the tiles of water");
    int index = currents->count++;
    corner.y = floorf(water.level);
    currents->tiles[index] = (water_tile_t){corner, water.from_still < 2,
                                            water.from_still < 2 ? 0
                                            : survey->above      ? 2
                                                                 : 1};
    find_rocks(survey, v3_add(corner, v3(half, 0, half)));
    for (int row = 0; row <= WATER_TILE_CELLS; row++) {
        for (int column = 0; column <= WATER_TILE_CELLS; column++) {
            currents->atlas[index / WATER_ATLAS_TILES][row][index % WATER_ATLAS_TILES][column] =
                current_at(survey, v3_add(corner, v3(cell * (float)column, 0, cell * (float)row)));
        }
    }
}

void currents_trace(currents_t *currents, const site_t *site, const cliff_t *cliff, const rocks_t *rocks) {
    const int columns = (int)(SITE_WIDTH / WATER_TILE_METRES), rows = (int)(SITE_DEPTH / WATER_TILE_METRES);
    currents->count = 0;
    for (int i = 0; i < 2 * columns * rows; i++) {
        int row = i / columns % rows;
        survey_t survey = {site, cliff, rocks, .above = i >= columns * rows};
        add_tile(currents, &survey,
                 v3(WATER_TILE_METRES * (float)(i % columns), 0, WATER_TILE_METRES * (float)row));
    }
}
