#include "places/valley/site.h"

#include "core/noise.h"
#include "places/valley/land.h"

const float STOP_T[STOP_COUNT] = {0.02f, 0.36f, 0.783f, 0.872f, 0.995f};

#define GATE_METRES 346
#define STREAM_LENGTH 80

/* A value given at distances along the trail, and how far a seed may move it. */
typedef struct {
    float metres, value, play;
} knot_t;

/* Degrees. The trail faces the afternoon sun at the second stop, and has it behind from the gate on. */
static const knot_t HEADINGS[] = {
    {0, -14, 10},  {28, 6, 12},   {66, 40, 14},   {108, 4, 14}, {146, -60, 5}, {166, -58, 6},
    {198, -8, 14}, {232, 30, 16}, {272, -28, 16}, {304, 0, 8},  {326, 34, 0},  {368, 34, 0},
    {380, 98, 2},  {394, 80, 3},  {408, 52, 3},   {425, 50, 3},
};

/* Metres from the trail to the brook, positive on the right. The sign changes once, at the ford. */
static const knot_t BROOK_OFFSETS[] = {
    {0, -13, 2},  {60, -10, 2}, {110, -8, 1},      {150, -3.9f, 0.2f}, {168, -4.2f, 0.2f}, {200, -7, 1},
    {227, -6, 1}, {245, 6, 1},  {272, 4.6f, 0.3f}, {300, 10, 2},       {370, 11, 1},       {425, 9, 1},
};

static float knots_at(const knot_t *knots, int count, uint32_t seed, float metres) {
    int i = 0;
    while (i < count - 2 && metres > knots[i + 1].metres) i++;
    float from = knots[i].value + knots[i].play * (2 * hash_unit(hash_cell(seed, i, 0)) - 1);
    float to = knots[i + 1].value + knots[i + 1].play * (2 * hash_unit(hash_cell(seed, i + 1, 0)) - 1);
    return mixf(from, to, smoothstep(knots[i].metres, knots[i + 1].metres, metres));
}

static void plan_trail(site_t *site) {
    path_t *trail = &site->trail;
    trail->count = (int)TRAIL_LENGTH + 1;
    v3_t at = v3(0, 0, TRAILHEAD_Z);
    box_t bounds = BOX_EMPTY;
    for (int i = 0; i < trail->count; i++) {
        trail->points[i] = at;
        bounds = box_with(bounds, at, 0);
        float metres = (float)i, heading = knots_at(HEADINGS, COUNT(HEADINGS), site->seed + 20, metres);
        float wander = 0.04f + 0.96f * smoothstep(328, 310, metres);
        heading += 24 * wander * noise_perlin(site->seed + 21, metres / 9, 0.5f);
        at = v3_add(at, v3_heading(heading * DEGREES, 0));
    }
    for (int i = 0; i < trail->count; i++) trail->points[i].x += SITE_WIDTH / 2 - box_centre(bounds).x;
}

static void plan_places(site_t *site) {
    const v3_t *points = site->trail.points;
    v3_t axis = v3_unit(v3_sub(points[GATE_METRES + 8], points[GATE_METRES - 12]));
    site->gate = (area_t){points[GATE_METRES], axis, 5};
    site->temple = (area_t){v3_step(site->gate.centre, axis, 52), axis, 15};
    site->temple.centre = v3_step(site->temple.centre, v3_right_of(axis), -2);
    site->temple.centre.y = land_floor(site->temple.centre.z);
    uint32_t random_bits = hash_cell(site->seed, 24, 0);
    site->terrace = (terrace_t){.steps = 2 + (int)(random_bits % 2)};
    site->terrace.half_width = 10.2f + 0.6f * (float)site->terrace.steps + 0.9f * hash_unit(random_bits);
    site->terrace.half_depth =
        6.5f + 0.9f * (float)site->terrace.steps + 0.4f * hash_unit(hash_u32(random_bits));
    v3_t end = points[site->trail.count - 1], onward = v3_unit(v3_sub(end, points[site->trail.count - 4]));
    site->pool = (area_t){v3_step(end, onward, 14.8f), onward, 12.5f};
    site->pool.centre.y = site->temple.centre.y - 0.55f;
    site->cliff = (area_t){v3_step(site->pool.centre, onward, 11), onward, 30};

    for (int row = 0; row < AXIS_POINTS; row++) {
        float z = SITE_DEPTH * (float)row / (AXIS_POINTS - 1), sum = 0, total = 0;
        for (int i = 0; i < site->trail.count; i++) {
            float weight = 1 / square(1 + square((points[i].z - z) / 14));
            sum += weight * points[i].x;
            total += weight;
        }
        site->axis[row] = sum / total;
    }
}

static void plan_brook(site_t *site) {
    enum { RUN_OUT = 60, OUTLET = 14 }; /* points below the trailhead, and from the trail's end to the pool */
    path_t *brook = &site->brook;
    for (int i = 0; i < site->trail.count; i++) {
        v3_t along = v3_sub(path_mean(&site->trail, i + 4, 12), path_mean(&site->trail, i - 4, 12));
        float offset = knots_at(BROOK_OFFSETS, COUNT(BROOK_OFFSETS), site->seed + 22, (float)i);
        offset *= 1 + 0.22f * noise_perlin(site->seed + 23, (float)i / 8, 0.5f);
        brook->points[RUN_OUT + i] = v3_step(path_mean(&site->trail, i, 5), v3_right_of(along), offset);
    }
    for (int i = 0; i < RUN_OUT; i++) {
        float below = (float)(RUN_OUT - i);
        brook->points[i] = v3_add(brook->points[RUN_OUT], v3(2 * sine(below / 7), 0, 1.4f * below));
    }
    brook->count = RUN_OUT + site->trail.count;
    v3_t last = brook->points[brook->count - 1];
    for (int i = 1; i <= OUTLET; i++) {
        brook->points[brook->count++] = v3_mix(last, site->pool.centre, (float)i / OUTLET);
    }
    rng_t rng = rng_make(site->seed + 25);
    float level = site->pool.centre.y, step = 0.1f;
    for (int i = brook->count - 1; i >= 0; i--) {
        v3_t *point = &brook->points[i];
        /* The water lies nearly level behind each sill, and then drops over it. */
        float wanted = minf(land_floor(point->z), land_unshaped(site, point->x, point->z)) - 0.5f;
        bool clear_of_pool = level_distance(*point, site->pool.centre) > site->pool.radius + 9;
        bool at_ford = fabsf(path_nearest(&site->trail, point->x, point->z).offset) < 3;
        if (clear_of_pool) level -= 0.004f;
        if (clear_of_pool && !at_ford && wanted < level - step) {
            level -= step;
            step = rng_between(&rng, 0.07f, 0.3f);
        }
        point->y = level;
    }
}

static void plan_stream(site_t *site) {
    path_t *stream = &site->stream;
    rng_t rng = rng_make(site->seed + 26);
    float level = site->pool.centre.y + FALL_HEIGHT;
    for (stream->count = 0; stream->count < STREAM_LENGTH; stream->count++) {
        float behind = (float)stream->count - 2;
        float across = 9 * smoothstep(8, 30, behind) * noise_perlin(site->seed + 27, behind / 19, 0.5f);
        v3_t *point = &stream->points[stream->count];
        *point = v3_step(v3_step(site->cliff.centre, site->cliff.axis, behind), v3_right_of(site->cliff.axis),
                         across);
        float random = rng_unit(&rng);
        level += behind > 8 && random < 0.2f ? 0.12f + random : 0.004f;
        point->y = level;
    }
}

/* Lays the trail on the carved ground, smoothed as feet smooth it. */
static void grade_trail(site_t *site) {
    path_t rough = site->trail;
    for (int i = 0; i < rough.count; i++) {
        v3_t *point = &rough.points[i];
        point->y = land_carved(site, point->x, point->z);
    }
    for (int i = 0; i < rough.count; i++) {
        v3_t *point = &site->trail.points[i];
        point->y = maxf(path_mean(&rough, i, 2).y, site_water(site, point->x, point->z, false).level + 0.22f);
    }
    site->gate.centre.y = site->trail.points[GATE_METRES].y;
}

void site_plan(site_t *site, uint32_t seed) {
    site->seed = seed;
    plan_trail(site);
    plan_places(site);
    plan_brook(site);
    plan_stream(site);
    grade_trail(site);
}

v3_t site_trail_point(const site_t *site, float t) {
    return path_point(&site->trail, t * TRAIL_LENGTH);
}

bool site_target(const site_t *site, int stop, v3_t *target) {
    switch (stop) {
    case 2: *target = v3_step(site->gate.centre, V3_UP, 3.6f); return true;
    case 3:
        *target = v3_step(v3_step(site->temple.centre, v3_right_of(site->temple.axis), 3), V3_UP, 6.5f);
        return true;
    case 4: *target = v3_step(site->cliff.centre, V3_UP, 6); return true;
    default: return false;
    }
}

v3_t site_view(const site_t *site, float t) {
    for (int stop = 0; stop < STOP_COUNT; stop++) {
        v3_t target;
        if (fabsf(t - STOP_T[stop]) < AT_VIEW && site_target(site, stop, &target))
            return v3_unit(v3_sub(target, site_trail_point(site, t)));
    }
    return path_ahead(&site->trail, t * TRAIL_LENGTH);
}
