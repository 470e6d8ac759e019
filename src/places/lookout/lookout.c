#include "places/lookout/lookout.h"

#include "building/steps.h"
#include "places/riverside.h"

#define ROUNDING 2.0f
#define STEPPED_GRADE 0.45f /* over which the path has steps */
#define VIEW_DIP (15 * DEGREES)
#define OPEN_RADIUS 30.0f

enum { SHORTEST_FLIGHT = 4, GRADE_REACH = 3 }; /* points */

typedef struct {
    const spur_t *spur;
    const planning_t *job;
} unpaved_t;

/* With the spur, but no path. */
static ground_t unpaved_ground(const void *owner, float x, float z) {
    const unpaved_t *land = owner;
    const landform_t before = {.ground = terrain_ground(&land->job->terrain, x, z),
                               .outside = riverside_of(land->job->country, v3(x, 0, z)).outside};
    return spur_shape(land->spur, x, z, &before);
}

static void plan_climb(lookout_t *lookout, const junctions_t *junctions, const terrain_t *terrain) {
    const spur_t *spur = &lookout->spur;
    const lead_t *lead = &junctions->upward;
    const v3_t foot = lead->corners[junctions->stair_foot], head = lead->corners[lead->count - 1];
    v3_t corners[LEAD_CORNER_MAX + ROUTE_CORNER_MAX + 2];
    memcpy(corners, lead->corners, sizeof lead->corners);
    int count = lead->count + route_find(&lookout->search, terrain, junctions->kept, head,
                                         v3_sub(head, lead->corners[lead->count - 2]), spur->summit,
                                         corners + lead->count);
    corners[count++] = v3_mix(spur->summit, spur->brink, 0.5f);
    corners[count++] = spur->brink;

    tread_t *tread = &lookout->tread;
    *tread = (tread_t){.seed = spur->seed + 20, .kept = junctions->kept};
    path_through(&tread->path, corners, count, ROUNDING);
    tread->raised = (range_t){path_nearest(&tread->path, foot.x, foot.z).along,
                              path_nearest(&tread->path, head.x, head.z).along};
    tread_grade(tread, terrain, STEPS_STEEPEST);
}

static void plan(void *state, const planning_t *job) {
    lookout_t *lookout = state;
    const junctions_t junctions = junctions_of(job->seed);
    lookout->temple = junctions.temple;
    spur_plan(&lookout->spur, job->seed, &junctions, &job->terrain, drainage_mouth(&job->country->drainage));
    plan_climb(lookout, &junctions, &(terrain_t){&(unpaved_t){&lookout->spur, job}, unpaved_ground});
}

static void shape(const void *state, float x, float z, landform_t *form) {
    const lookout_t *lookout = state;
    form->ground = spur_shape(&lookout->spur, x, z, form);
    if (!is_over(&lookout->tread.bounds, x, z)) return;
    /* The path needs no bench on the rock at its end, and must not bank that up. */
    const float share = smoothstep(9, 16, level_distance(v3(x, 0, z), lookout->spur.brink));
    form->ground = tread_shape(&lookout->tread, x, z, form->ground, share);
}

static bool is_steep(const path_t *path, int i) {
    const float rise =
        path_point(path, (float)(i + GRADE_REACH)).y - path_point(path, (float)(i - GRADE_REACH)).y;
    return fabsf(rise) > STEPPED_GRADE * 2 * GRADE_REACH * path->spacing;
}

static void build_steps(void *state, const furnishing_t *job) {
    lookout_t *lookout = state;
    const tread_t *tread = &lookout->tread;
    const path_t *path = &tread->path;
    rng_t rng = rng_make(tread->seed + 10);
    stonework_begin(&lookout->steps, path, job);
    /* The stair starts wherever the path leaves the ground. */
    range_t stair = tread->raised;
    while (stair.min > 1 && is_steep(path, (int)stair.min)) stair.min--;
    steps_lay(&lookout->steps.masonry, path, stair, true, &rng);
    for (int from = (int)stair.max + 1, to; from < path->count; from = to + 1) {
        for (to = from; to < path->count - 2 && is_steep(path, to);) to++;
        if (to - from >= SHORTEST_FLIGHT)
            steps_lay(&lookout->steps.masonry, path, (range_t){(float)from, (float)to}, false, &rng);
    }
    stonework_finish(&lookout->steps, path, tread->seed, job);
}

static void furnish(void *state, const furnishing_t *job) {
    const lookout_t *lookout = state;
    const spur_t *spur = &lookout->spur;
    scenery_t *scenery = job->scenery;
    ways_t *ways = &scenery->ways;
    const v3_t direction = v3_turn(spur->facing, V3_UP, -VIEW_DIP);
    APPEND(ways->views, ways->view_count) = (named_view_t){.name = "lookout",
                                                           .position = spur->brink,
                                                           .direction = direction,
                                                           .path = ways->path_count,
                                                           .share = 1,
                                                           .aimed = true,
                                                           .target = v3_step(spur->brink, direction, 1000)};
    APPEND(ways->paths, ways->path_count) = &lookout->tread.path;
    APPEND(scenery->open_areas, scenery->open_area_count) = (area_t){spur->brink, spur->facing, OPEN_RADIUS};
    APPEND(scenery->plant_rules, scenery->plant_rule_count) = lookout_plant_rules(lookout);
    lookout_heap_rocks(lookout, &job->terrain, scenery->boulders);
    tread_clear(&lookout->tread, scenery->boulders);
}

static const place_stage_t STAGES[] = {{.name = "ways", .run = build_steps},
                                       {.name = "ways", .run = furnish}};

const place_t LOOKOUT = {
    .state_bytes = sizeof(lookout_t),
    .plan = plan,
    .shape = shape,
    .stages = STAGES,
    .stage_count = COUNT(STAGES),
};
