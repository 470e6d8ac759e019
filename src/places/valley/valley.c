#include "places/valley/valley.h"

#include "places/valley/rocks.h"

static void plan(void *state, uint32_t seed) {
    valley_t *valley = state;
    site_plan(&valley->site, seed);
}

/* The valley fills the world, so nothing is left of the ground before it. */
static ground_t shape(const void *state, float x, float z, ground_t before) {
    const valley_t *valley = state;
    (void)before;
    return site_ground(&valley->site, x, z);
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
    .water = nearest_water,
    .stages = STAGES,
    .stage_count = COUNT(STAGES),
};
