#include "places/footpath/footpath.h"

#include "places/riverside.h"

#define ROUNDING 2.0f
#define STEEPEST 0.24f
#define FREEBOARD 0.35f /* of the tread over the water beside it */
#define BRIDGE_REACH 12.0f
#define OVER_SILL 0.5f   /* metres of water */
#define LANDING 2.0f     /* metres for which it is level at each end of a bridge */
#define UNDER_DECK 0.07f /* the earth that abuts one */

static float along_of(const path_t *path, v3_t point) {
    return path_nearest(path, point.x, point.z).along;
}

/* Gives each point the least height that it may have. */
static void keep_dry(footpath_t *footpath) {
    path_t *path = &footpath->tread.path;
    for (v3_t *point = path->points; point < path->points + path->count; point++) {
        if (box_distance(footpath->tread.kept, *point) > 0)
            point->y = maxf(riverside_of(footpath->country, *point).floor, 0) + FREEBOARD;
    }
    for (int k = 0; k < footpath->course.bridge_count; k++) {
        const bridge_t *bridge = &footpath->course.bridges[k];
        const range_t span = footpath->spans[k] =
            (range_t){along_of(path, bridge->from), along_of(path, bridge->to)};
        for (int i = (int)(span.min - LANDING); i <= (int)(span.max + LANDING) + 1; i++)
            path->points[i].y = bridge->from.y - UNDER_DECK;
    }
}

static void plan(void *state, const planning_t *job) {
    footpath_t *footpath = state;
    const junctions_t junctions = junctions_of(job->seed);
    footpath->country = job->country;
    course_plan(&footpath->course, job->country, &job->terrain, &junctions.downward);
    tread_t *tread = &footpath->tread;
    *tread = (tread_t){.seed = hash_key(job->seed, hash_name("footpath")), .kept = junctions.kept};
    path_through(&tread->path, footpath->course.corners, footpath->course.corner_count, ROUNDING);
    keep_dry(footpath);
    tread_grade(tread, &job->terrain, STEEPEST);
    footpath->view = footpath_find_rapids(footpath);
}

/* What the bridge by a point, if there is one, makes of the ground. */
typedef struct {
    float banked;  /* 0 under it and beside it, but 1 at its ends */
    float ceiling; /* of the earth, which falls away within its abutments, gently at first */
    float sill;    /* metres under water of the raised bed that it stands on, which can be waded */
} crossing_t;

static crossing_t crossing_at(const footpath_t *footpath, float x, float z) {
    for (int i = 0; i < footpath->course.bridge_count; i++) {
        const bridge_t *bridge = &footpath->course.bridges[i];
        const v3_t half = v3_scale(v3_sub(bridge->to, bridge->from), 0.5f),
                   from_middle = v3_flat(v3_sub(v3(x, 0, z), v3_add(bridge->from, half)));
        if (v3_dot(from_middle, from_middle) > 2 * (v3_dot(half, half) + square(BRIDGE_REACH))) continue;
        const v3_t axis = v3_unit(half);
        const float beyond = fabsf(v3_dot(from_middle, axis)) - v3_length(half),
                    aside = fabsf(v3_dot(from_middle, v3_right_of(axis)));
        if (aside > BRIDGE_REACH || beyond > BRIDGE_REACH) continue;
        /* Further along the bank, the path may pass by it. */
        const float within = maxf(-beyond, 0) * smoothstep(BRIDGE_REACH, BRIDGE_REACH / 2, aside);
        return (crossing_t){.banked = smoothstep(bridge->abutment + 1, bridge->abutment - 0.5f, within),
                            .ceiling =
                                bridge->from.y - 0.5f * within - maxf(within - 1.8f, 0) + maxf(beyond, 0),
                            .sill = OVER_SILL + 0.6f * maxf(maxf(aside - bridge->half_width - 1, beyond), 0)};
    }
    return (crossing_t){1, 1e9f, 1e9f};
}

static void shape(const void *state, float x, float z, landform_t *form) {
    const footpath_t *footpath = state;
    if (!is_over(&footpath->tread.bounds, x, z)) return;
    const crossing_t crossing = crossing_at(footpath, x, z);
    ground_t ground = tread_shape(&footpath->tread, x, z, form->ground, crossing.banked);
    /* Its banks keep out of the water's bed, and they are dry. */
    const float height = form->ground.height, share = maxf(smoothstep(-1.5f, 0.3f, form->outside),
                                                           smoothstep(6, 2.5f, fabsf(ground.from_path)));
    const float moved = share * (minf(ground.height, maxf(crossing.ceiling, height)) - height);
    ground.height = maxf(height + moved, form->level - crossing.sill);
    ground.wetness = mixf(ground.wetness, minf(ground.wetness, 0.75f),
                          smoothstep(0, 0.1f, moved) * smoothstep(0, 0.2f, ground.height - form->level));
    form->ground = ground;
}

static void build_bridges(void *state, const furnishing_t *job) {
    footpath_t *footpath = state;
    const tread_t *tread = &footpath->tread;
    stonework_begin(&footpath->bridges, &tread->path, job);
    for (int i = 0; i < footpath->course.bridge_count; i++)
        bridge_build(&footpath->bridges.masonry, &footpath->course.bridges[i], hash_cell(tread->seed, i, 0),
                     job->scratch);
    stonework_finish(&footpath->bridges, &tread->path, tread->seed, job);
}

static void furnish(void *state, const furnishing_t *job) {
    footpath_t *footpath = state;
    scenery_t *scenery = job->scenery;
    ways_t *ways = &scenery->ways;
    footpath->view.path = footpath->index = ways->path_count;
    APPEND(ways->paths, ways->path_count) = &footpath->tread.path;
    APPEND(ways->views, ways->view_count) = footpath->view;
    APPEND(scenery->plant_rules, scenery->plant_rule_count) = footpath_plant_rules(footpath);
    footpath_strew_rocks(footpath, scenery->boulders);
    tread_clear(&footpath->tread, scenery->boulders);
}

static const place_stage_t STAGES[] = {{.name = "ways", .run = build_bridges},
                                       {.name = "ways", .run = furnish}};

const place_t FOOTPATH = {
    .state_bytes = sizeof(footpath_t),
    .plan = plan,
    .shape = shape,
    .stages = STAGES,
    .stage_count = COUNT(STAGES),
};
