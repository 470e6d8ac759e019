#include "places/valley/valley.h"

#include "core/noise.h"
#include "places/valley/rocks.h"

#define WIDEST_BLEND 240.0f /* metres beyond its rim */

static void plan(void *state, const planning_t *job) {
    valley_t *valley = state;
    site_plan(&valley->site, job->seed);
    drainage_take_brook(&job->country->drainage, valley->site.brook.points[0]);
}

static float beyond_rim(float x, float z) {
    return box_distance((box_t){v3(0, 0, 0), v3(SITE_WIDTH, 0, SITE_DEPTH)}, v3(x, 0, z));
}

static bool fills(const void *state, float x, float z) {
    (void)state;
    return beyond_rim(x, z) == 0;
}

/* It gives way to the country beyond its rim, and does so before it would bury a river. */
static void shape(const void *state, float x, float z, landform_t *form) {
    const valley_t *valley = state;
    const float beyond = beyond_rim(x, z);
    if (beyond > WIDEST_BLEND) return;
    /* In spurs and bays, so that no straight bank shows the rim. */
    const float ragged = 0.66f + 0.34f * noise_fbm(valley->site.seed + 38, x / 130, z / 130, 2) / 0.7f;
    const float share =
        smoothstep(clampf(0.8f * form->outside, 3, WIDEST_BLEND) * saturate(ragged), 0, beyond);
    if (share == 0) return;
    const ground_t own = site_ground(&valley->site, x, z);
    form->ground = share == 1 ? own : ground_mix(form->ground, own, share);
}

/* On the point's own side of the cliff. */
static water_t nearest_water(const void *state, v3_t point) {
    const site_t *site = &((const valley_t *)state)->site;
    return site_water(site, point.x, point.z, point.y > site->pool.centre.y + 0.8f * FALL_HEIGHT);
}

static void build_ruins(void *state, const furnishing_t *job) {
    valley_t *valley = state;
    ruins_build(&valley->ruins, &valley->site, job->scratch);
}

static void light_ruins(void *state, const furnishing_t *job) {
    valley_t *valley = state;
    shelter_trace(&valley->ruins.shelter, &valley->ruins.masonry, job->scratch);
}

static void overgrow_ruins(void *state, const furnishing_t *job) {
    valley_t *valley = state;
    ruins_overgrow(&valley->ruins, &valley->site, job->flora, job->kept, job->scratch);
}

static void shape_cliff(void *state, const furnishing_t *job) {
    valley_t *valley = state;
    cliff_shape(&valley->cliff, &valley->site);
    valley_list(valley, job->scenery);
}

static void dress_cliff(void *state, const furnishing_t *job) {
    valley_t *valley = state;
    cliff_plant(&valley->cliff, &valley->site, job->flora);
    rocks_scatter(job->scenery->boulders, &valley->site, &valley->cliff);
}

static void trace_currents(void *state, const furnishing_t *job) {
    valley_trace_currents(state, job->scenery);
}

static const place_stage_t STAGES[] = {
    {.name = "ruins", .run = build_ruins},    {.name = "ruins", .run = light_ruins},
    {.name = "ruins", .run = overgrow_ruins}, {.name = "waters", .run = shape_cliff},
    {.name = "waters", .run = dress_cliff},   {.name = "waters", .run = trace_currents},
};

const place_t VALLEY = {
    .state_bytes = sizeof(valley_t),
    .plan = plan,
    .shape = shape,
    .fills = fills,
    .water = nearest_water,
    .stages = STAGES,
    .stage_count = COUNT(STAGES),
};
