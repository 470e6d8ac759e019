#include "land/currents.h"

#include "core/arena.h"
#include "core/noise.h"

#define FELT_DEPTH 0.2f /* metres of water through which a stone still shows in the surface */

typedef struct {
    const reach_t *reach;
    const rocks_t *rocks;
    struct {
        solid_t solid;
        float depth; /* of water over it; negative if it stands out */
    } near[1024];    /* the rocks that reach the surface, or nearly, in or by this tile */
    int near_count;
} survey_t;

typedef struct {
    v3_t velocity;
    float foam;
    float bulge; /* metres by which stones have raised the surface, or lowered it */
} flow_t;

static water_t water_at(const survey_t *survey, float x, float z) {
    return survey->reach->water(survey->reach->owner, x, z);
}

/* Quickest in the middle and at a step, below which its foam thins away. */
static flow_t course_flow(const survey_t *survey, water_t water, v3_t at) {
    const path_t *path = survey->reach->course;
    if (!path) return (flow_t){0};
    const float along = water.course.along;
    float stirred = 0;
    for (int i = 0; i < 10; i++) {
        const float upstream = along + 0.3f * (float)i;
        const float drop =
            course_level(path, upstream + 0.15f, at) - course_level(path, upstream - 0.15f, at);
        /* It slides over a sill clear, and turns white at the foot. */
        stirred = maxf(stirred,
                       smoothstep(0.01f, 0.1f, drop) * (i ? 1.25f * exponential(-0.3f * (float)i) : 0.55f));
    }
    float middle = smoothstep(0.4f, -1.0f, water.outside),
          speed = (0.12f + 0.42f * middle + 0.75f * stirred) * smoothstep(-7, 1, water.from_still);
    float threads =
        0.75f + 0.6f * noise_perlin(survey->reach->seed + 85, along / 4, water.course.offset / 0.45f);
    return (flow_t){v3_scale(path_direction(path, along), -speed),
                    stirred * threads * (0.4f + 0.6f * middle)};
}

/* A fall drives still water outward, and rafts of its foam drift on towards the outlet. */
static flow_t plunge_flow(const survey_t *survey, v3_t at) {
    const fall_t *fall = survey->reach->fall;
    flow_t flow = {0};
    if (!fall) return flow;
    for (const spout_t *spout = fall->spouts; spout < fall->spouts + SPOUT_COUNT; spout++) {
        v3_t away = v3_flat(v3_sub(at, spout_landing(spout, fall)));
        float distance = v3_length(away), power = spout->flux * spout->half_width;
        flow.velocity =
            v3_step(flow.velocity, away, 3.4f * power / (square(distance) * (1 + 0.05f * distance) + 2));
        /* It comes up in tongues. */
        v3_t way = v3_unit(away);
        distance *=
            1 + 0.35f * noise_perlin(survey->reach->seed + 86, 3.5f * way.x + 0.2f * distance, 3.5f * way.z);
        flow.foam +=
            sqrtf(spout->flux) *
            (0.7f * exponential(-square(distance / (0.5f + 1.5f * spout->half_width + 1.5f * spout->flux))) +
             0.56f * minf(power, 1) * exponential(-square(distance / 10)));
    }
    return flow;
}

/* Flow round a cylinder, from potential theory, with a streak of foam behind it. */
static void part_round_rocks(const survey_t *survey, v3_t at, flow_t *flow) {
    float speed = v3_length(flow->velocity), wakes = 0;
    v3_t ahead = v3_flat(v3_unit(flow->velocity)), turned = ahead;
    for (int i = 0; i < survey->near_count; i++) {
        const solid_t solid = survey->near[i].solid;
        const float depth = survey->near[i].depth, felt = smoothstep(FELT_DEPTH, 0, depth);
        v3_t away = v3((at.x - solid.x) / solid.radius, 0, (at.z - solid.z) / solid.radius);
        float squared = maxf(v3_dot(away, away), 1), past = v3_dot(away, ahead);
        if (squared > 36) continue;
        turned =
            v3_step(turned, v3_step(ahead, away, -2 * past / squared), felt * (1 - squared / 36) / squared);
        float wake = smoothstep(-1.2f, 0.5f, past) * smoothstep(6, 0.5f, past) *
                     smoothstep(2.2f, 0.4f, squared - square(past));
        /* Water piles up on a stone, and drops into a hollow behind it, where it breaks. */
        const v3_t from_crest = v3_step(away, ahead, depth > 0 ? 0.2f : 0.8f),
                   from_hollow = v3_step(away, ahead, -1.6f);
        const float hollow = exponential(-1.2f * v3_dot(from_hollow, from_hollow));
        const float vigour = felt * smoothstep(0.12f, 0.7f, speed);
        flow->bulge += vigour * minf(0.3f * solid.radius, 0.08f) *
                       (exponential(-0.8f * v3_dot(from_crest, from_crest)) - 0.7f * hollow);
        wakes = maxf(wakes, vigour * (0.34f * wake * smoothstep(-0.5f, 1, past) + 0.3f * hollow));
    }
    flow->foam += wakes;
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
        water_t water = water_at(survey, solid.x, solid.z);
        if (water.outside >= 0 || solid.top <= water.level - FELT_DEPTH) continue;
        require_room(survey->near_count < COUNT(survey->near), "the rocks by a tile of water");
        survey->near[survey->near_count].solid = solid;
        survey->near[survey->near_count++].depth = water.level - solid.top;
    }
}

/* In steps that half floats hold exactly, so that tiles meet without a crack. */
static float exactly(float metres) {
    return floorf(metres * 512) / 512;
}

static current_t current_at(const survey_t *survey, v3_t at) {
    water_t water = water_at(survey, at.x, at.z);
    const reach_t *reach = survey->reach;
    const brink_t brink = reach->brink ? reach->brink(reach->owner, at) : (brink_t){.before = 1};
    const float level = water_surface(water) - brink.sunk - at.y;
    current_t current = {exactly(level)};
    current.foam = minf(brink.before, 0);
    if (water.outside > WATER_MARGIN + 0.5f) return current;
    flow_t flow = course_flow(survey, water, at);
    if (water.from_still < 3) {
        flow_t plunge = plunge_flow(survey, at);
        float in_channel = smoothstep(4, 1.5f, fabsf(water.course.offset));
        flow = (flow_t){v3_step(plunge.velocity, flow.velocity, in_channel), plunge.foam};
    }
    part_round_rocks(survey, at, &flow);
    current.level = exactly(level + clampf(flow.bulge, -WATER_BULGE, WATER_BULGE));
    current.flow[0] = flow.velocity.x;
    current.flow[1] = flow.velocity.z;
    current.foam = minf(saturate(flow.foam + minf(0.4f * brink.sunk, 0.5f)), brink.before);
    return current;
}

static void add_tile(currents_t *currents, survey_t *survey, v3_t corner) {
    const float half = WATER_TILE_METRES / 2, cell = WATER_TILE_METRES / WATER_TILE_CELLS;
    water_t water = water_at(survey, corner.x + half, corner.z + half);
    if (water.outside > 4 * half) return;
    float nearest = water.outside;
    for (int i = 0; i < 25; i++) {
        int row = i / 5;
        nearest = minf(
            nearest,
            water_at(survey, corner.x + half / 2 * (float)(i % 5), corner.z + half / 2 * (float)row).outside);
    }
    if (nearest > WATER_MARGIN) return;
    require_room(currents->count < WATER_TILE_MAX, "the tiles of water");
    int index = currents->count++;
    corner.y = floorf(water.level);
    const reach_t *reach = survey->reach;
    const bool still = !reach->course || water.from_still < 2;
    currents->tiles[index] = (water_tile_t){corner, still ? reach->still_body : reach->running_body};
    find_rocks(survey, v3_add(corner, v3(half, 0, half)));
    for (int row = 0; row <= WATER_TILE_CELLS; row++) {
        for (int column = 0; column <= WATER_TILE_CELLS; column++) {
            currents->atlas[index / WATER_ATLAS_TILES][row][index % WATER_ATLAS_TILES][column] =
                current_at(survey, v3_add(corner, v3(cell * (float)column, 0, cell * (float)row)));
        }
    }
}

void currents_trace(currents_t *currents, const reach_t *reach, const rocks_t *rocks) {
    const box_t bounds = reach->bounds;
    survey_t survey = {.reach = reach, .rocks = rocks};
    for (int row = floori(bounds.min.z / WATER_TILE_METRES); WATER_TILE_METRES * (float)row < bounds.max.z;
         row++) {
        for (int column = floori(bounds.min.x / WATER_TILE_METRES);
             WATER_TILE_METRES * (float)column < bounds.max.x; column++)
            add_tile(currents, &survey,
                     v3(WATER_TILE_METRES * (float)column, 0, WATER_TILE_METRES * (float)row));
    }
}
