#include "render/light/shadows.h"

/* The caches are centred on a point of a grid with these many metres: those along the sun's ray, and the
 * other. */
#define SUN_GRID 256.0f
#define OVERHEAD_GRID 16.0f
/* Radians that the sun may move before the tile under the eye is drawn again: 2 cm of a crown's shadow. */
#define STALE_ANGLE 0.0008f

/* The most tiles that a frame draws, while a fast clock runs away from them. */
enum { HURRIED_TILES = 4 };
/* And no further tile once they have cost this many triangles, at a detail of 1. */
#define HURRIED_TRIANGLES 250000.0f
/* What a frame may spend on the caches after a cut, at a detail of 1: a little less than a view costs. */
#define REFILL_TRIANGLES 880000.0f
/* A window that lacks more tiles than a step across a corner uncovers is drafted afresh. */
enum { MOST_MISSING = 2 * CACHE_TILES };
/* The distance at which a draft's casters are detailed, where every tree is an impostor. */
#define DRAFT_DISTANCE 1000.0f

typedef struct {
    float span, depth; /* metres across, and along the ray */
    struct {
        int x, y, side;
    } square;       /* of the caches' texture, in halves of its width, where sun_cache.glsl looks for it */
    float distance; /* at which its casters are detailed */
    layer_t largest, smallest;
    float patience; /* scales how long its tiles wait, against those of the other caches */
    bool overhead;
} cache_desc_t;

static const cache_desc_t CACHES[CACHE_COUNT] = {
    {.square = {.x = 0, .y = 0, .side = 2},
     .span = MIDDLE_CACHE_SPAN,
     .depth = SUN_CACHE_DEPTH,
     .distance = 50,
     .largest = LAYER_CANOPY,
     .smallest = LAYER_SHRUB,
     .patience = 1},
    {.square = {.x = 0, .y = 2, .side = 1},
     .span = FAR_CACHE_SPAN,
     .depth = SUN_CACHE_DEPTH,
     .distance = DRAFT_DISTANCE,
     .largest = LAYER_CANOPY,
     .smallest = LAYER_UNDERSTORY,
     .patience = 3},
    {.square = {.x = 1, .y = 2, .side = 1},
     .span = OVERHEAD_SPAN,
     .depth = OVERHEAD_DEPTH,
     .distance = 23,
     .largest = LAYER_SHRUB,
     .smallest = LAYER_HERB,
     .patience = 0.8f,
     .overhead = true},
};

void shadows_allocate(resources_t *res, const tier_t *tier) {
    int size = tier->near_shadow_size;
    texture_make(res, TEXTURE_near_shadow,
                 (gpu_texture_desc_t){.format = GPU_DEPTH16, .width = size, .height = size, .compare = true});
    int half = tier->cached_shadow_size / 2;
    while (3 * half > gpu_largest_side(res->gpu)) half /= 2;
    texture_make(
        res, TEXTURE_shadow_cache,
        (gpu_texture_desc_t){.format = GPU_DEPTH16, .width = 2 * half, .height = 3 * half, .nearest = true});
}

static light_axes_t axes_towards(v3_t sun) {
    v3_t right = v3_square_to(sun, v3(0, 0, -1));
    return (light_axes_t){sun, right, v3_cross(sun, right)};
}

/* Along `right`, `up` and `toward`. */
static v3_t place_in(const light_axes_t *axes, v3_t point) {
    point = v3_sub(point, axes->origin);
    return v3(v3_dot(point, axes->right), v3_dot(point, axes->up), v3_dot(point, axes->toward));
}

static v3_t point_at(const light_axes_t *axes, v3_t place) {
    return v3_step(v3_step(v3_step(axes->origin, axes->right, place.x), axes->up, place.y), axes->toward,
                   place.z);
}

static light_axes_t zenith_over(v3_t eye) {
    return (light_axes_t){V3_UP, v3(1, 0, 0), v3(0, 0, -1),
                          v3(0, OVERHEAD_GRID * roundf(eye.y / OVERHEAD_GRID), 0)};
}

void shadows_reset(shadows_t *shadows, v3_t sun, v3_t eye) {
    *shadows = (shadows_t){axes_towards(sun), zenith_over(eye)};
    for (int i = 0; i < 3; i++) shadows->sun.origin.raw[i] = SUN_GRID * roundf(eye.raw[i] / SUN_GRID);
}

void shadows_follow(shadows_t *shadows, v3_t sun, v3_t eye) {
    if (fabsf(eye.y - shadows->zenith.origin.y) > OVERHEAD_DEPTH / 4) {
        shadows->zenith = zenith_over(eye);
        for (int i = 0; i < CACHE_COUNT; i++) {
            if (CACHES[i].overhead) memset(shadows->tiles[i], 0, sizeof shadows->tiles[i]);
        }
    }
    v3_t place = place_in(&shadows->sun, eye);
    if (fabsf(place.z) > SUN_CACHE_DEPTH / 2 - CASTER_REACH) {
        shadows_reset(shadows, sun, eye);
        return;
    }
    if (v3_distance(sun, shadows->sun.toward) == 0) return;
    shadows->sun = axes_towards(sun);
    shadows->sun.origin = eye;
    shadows->sun.origin = point_at(&shadows->sun, v3_scale(place, -1));
}

#define LEAST_NEAR_SPAN 3.0f /* metres, which still hold the blockers that soft_sun() leaves to it */
#define CROWD_SEEN 0.03f     /* of the frame's height, that the nearest person spans */
#define CROWD_WIDENING 2.5f

void shadows_aim(shadows_t *shadows, const tier_t *tier, const packet_t *packet, frame_block_t *frame) {
    const light_axes_t *sun = &shadows->sun;
    const camera_t camera = packet->camera;
    const float focus = packet->focus;
    /* No cache has people in it, and a street has no leaves that need fine shadows. */
    const bool among_people = packet->crowd.count > 0 && packet->crowd.people->span > CROWD_SEEN;
    const float span = tier->near_shadow_span * (among_people ? CROWD_WIDENING : 1);
    /* Through a long lens only what is in focus shows a sharp shadow, so the near map closes in on that. */
    const bool close_up = focus > 0 && camera.fov < WALKER_FOV / 2;
    const float wanted = close_up ? maxf(2.5f * focus * camera.fov, LEAST_NEAR_SPAN) : INFINITY;
    shadows->near_span = minf(ceilf(wanted), span);
    /* The near map moves by whole texels, so that the edges of shadows do not crawl. */
    float texel = shadows->near_span / (float)tier->near_shadow_size;
    v3_t centre = close_up ? v3_step(camera.position, camera.forward, focus)
                           : v3_step(v3_step(camera.position, camera.forward, 0.36f * span), V3_UP, -0.6f);
    v3_t place = place_in(sun, centre), eye = place_in(sun, camera.position);
    centre = v3_step(v3_step(centre, sun->right, -remainderf(place.x, texel)), sun->up,
                     -remainderf(place.y, texel));
    shadows->near_centre = centre;
    vec3_set(frame->near_shadow_centre, v3_sub(centre, camera.position));
    frame->near_shadow_half_span = shadows->near_span / 2;
    vec3_set(frame->sun_right, sun->right);
    vec3_set(frame->sun_up, sun->up);
    frame->camera_along_sun_right = eye.x;
    frame->camera_along_sun_up = eye.y;
    frame->overhead_top = shadows->zenith.origin.y + OVERHEAD_DEPTH / 2;
    frame->camera_sun_depth = 0.5f - eye.z / SUN_CACHE_DEPTH;
}

/* A rectangle of one cache's tiles, which does not wrap. */
typedef struct {
    int cache, column, row, columns, rows;
} tiles_t;

/* One frame's planning. */
typedef struct {
    shadows_t *shadows;
    const shadow_job_t *job;
    shadow_plan_t *plan;
    int spent; /* triangles */
} planner_t;

static const light_axes_t *axes_of(const shadows_t *shadows, int cache) {
    return CACHES[cache].overhead ? &shadows->zenith : &shadows->sun;
}

static cache_tile_t *tile_at(shadows_t *shadows, int cache, int column, int row) {
    return &shadows->tiles[cache][wrapi(row, CACHE_TILES)][wrapi(column, CACHE_TILES)];
}

/* In tiles. */
static v3_t place_in_cache(const shadows_t *shadows, int cache, v3_t point) {
    return v3_scale(place_in(axes_of(shadows, cache), point), CACHE_TILES / CACHES[cache].span);
}

/* The tiles that a cache should hold. Unlike other rectangles, it may wrap. */
static tiles_t window_of(const planner_t *planner, int cache) {
    const v3_t eye = place_in_cache(planner->shadows, cache, planner->job->cull.eye);
    return (tiles_t){cache, floori(eye.x + 0.5f) - CACHE_TILES / 2, floori(eye.y + 0.5f) - CACHE_TILES / 2,
                     CACHE_TILES, CACHE_TILES};
}

static view_t view_of(const planner_t *planner, tiles_t tiles) {
    const cache_desc_t *cache = &CACHES[tiles.cache];
    const light_axes_t *axes = axes_of(planner->shadows, tiles.cache);
    const float metres = cache->span / CACHE_TILES, across = 0.5f * (float)tiles.columns,
                up = 0.5f * (float)tiles.rows;
    const v3_t centre =
        point_at(axes, v3(((float)tiles.column + across) * metres, ((float)tiles.row + up) * metres, 0));
    return view_box(planner->job->cull.eye, centre, axes->right, axes->up,
                    v3(across * metres, up * metres, cache->depth / 2));
}

static void list_casters(draw_list_t *list, const view_t *view, const cull_t *cull) {
    if (cull->largest == LAYER_CANOPY) cull_blocks(list, view, cull, true);
    if (cull->largest == LAYER_CANOPY) cull_rocks(list, view, cull);
    cull_props(list, view, cull);
    cull_plants(list, view, cull);
}

static void list_final(const shadow_job_t *job, const cache_desc_t *cache, const view_t *view, cull_t cull) {
    /* Of the caches' texels, against those of `high`. */
    const float coarseness = maxf(2048.0f / (float)job->tier->cached_shadow_size, 1);
    cull.nearest = cache->distance * (cache->overhead ? 1 : coarseness);
    cull.smallest = cache->smallest;
    /* A climber is lost in a texel of the far cache, and with them one tile would cost more than a view. */
    cull.hosts_only = cache->distance >= DRAFT_DISTANCE;
    if (!cache->overhead) cull_ground(job->list, view, &cull);
    list_casters(job->list, view, &cull);
}

/* The land and the crowns keep out most of the sun. What grows on the trees would cost ten times as much. */
static void list_draft(const shadow_job_t *job, const cache_desc_t *cache, const view_t *view, cull_t cull) {
    cull.nearest = DRAFT_DISTANCE;
    cull.hosts_only = true;
    const bool close = cache->distance < DRAFT_DISTANCE;
    cull.smallest = close ? LAYER_UNDERSTORY : LAYER_CANOPY;
    cull_plants(job->list, view, &cull);
    if (!close) return;
    cull_props(job->list, view, &cull);
    cull_blocks(job->list, view, &cull, true);
    cull_rocks(job->list, view, &cull);
    cull_ground(job->list, view, &cull);
}

static gpu_rect_t texels_of(const resources_t *res, tiles_t tiles) {
    const cache_desc_t *cache = &CACHES[tiles.cache];
    const int half = texture_desc(res, TEXTURE_shadow_cache)->width / 2;
    const int tile = cache->square.side * half / CACHE_TILES;
    return (gpu_rect_t){.x = cache->square.x * half + wrapi(tiles.column, CACHE_TILES) * tile,
                        .y = cache->square.y * half + wrapi(tiles.row, CACHE_TILES) * tile,
                        .width = tiles.columns * tile,
                        .height = tiles.rows * tile};
}

/* Adds tiles to the plan, unless they would take what has been spent past `budget`. Returns whether it did.
 */
static bool cast(planner_t *planner, tiles_t tiles, cached_t kind, float budget) {
    const shadow_job_t *job = planner->job;
    const cache_desc_t *cache = &CACHES[tiles.cache];
    const v3_t toward = axes_of(planner->shadows, tiles.cache)->toward;
    const view_t view = view_of(planner, tiles);
    cull_t cull = job->cull;
    cull.uniform = true;
    cull.horizon = NULL;
    cull.ground_reach = CASTER_REACH;
    cull.blend = false;
    cull.largest = cache->largest;
    cull.motion = NULL;
    cull.joints = NULL;
    draw_list_clear(job->list);
    if (kind == CACHED_FINAL) list_final(job, cache, &view, cull);
    if (kind == CACHED_DRAFT && !cache->overhead) list_draft(job, cache, &view, cull);
    /* A low sun would cross so much forest that no beam got through, so fewer branches stand in its way. */
    job->list->shading_share = clampf(toward.y * 2.1f - 0.42f, 0.22f, 1);

    shadow_plan_t *plan = planner->plan;
    const int spent = planner->spent + geometry_triangles(job->geometry, job->res->gpu, job->list);
    if (plan->cached_count == CAST_MAX || (plan->cached_count > 0 && (float)spent > budget)) return false;
    planner->spent = spent;
    plan->cached[plan->cached_count++] = (cast_t){.casters = geometry_stage(job->res->gpu, job->list, &view),
                                                  .area = texels_of(job->res, tiles)};
    for (int row = tiles.row; row < tiles.row + tiles.rows; row++) {
        for (int column = tiles.column; column < tiles.column + tiles.columns; column++)
            *tile_at(planner->shadows, tiles.cache, column, row) = (cache_tile_t){kind, column, row, toward};
    }
    return true;
}

/* The window wraps round the map's edges, which cut it in four. */
static void draft_window(planner_t *planner, int cache) {
    const tiles_t window = window_of(planner, cache);
    const int left = CACHE_TILES - wrapi(window.column, CACHE_TILES),
              lower = CACHE_TILES - wrapi(window.row, CACHE_TILES);
    for (int i = 0; i < 4; i++) {
        const bool right = i & 1, upper = i & 2;
        const tiles_t part = {cache, window.column + right * left, window.row + upper * lower,
                              right ? CACHE_TILES - left : left, upper ? CACHE_TILES - lower : lower};
        if (part.columns && part.rows) cast(planner, part, CACHED_DRAFT, INFINITY);
    }
}

typedef struct {
    int missing[CACHE_COUNT]; /* tiles that are needed now, and hold another place or none */
    int owed;                 /* those, and drafts */
    tiles_t first_owed, stalest;
    float wait;    /* of the first owed: its distance from what is looked at */
    float urgency; /* of the stalest; over 1 if it is due */
} survey_t;

static float tiles_away(tiles_t tile, v3_t from) {
    return maxf(fabsf((float)tile.column + 0.5f - from.x), fabsf((float)tile.row + 0.5f - from.y));
}

static void survey_cache(const planner_t *planner, int index, survey_t *survey) {
    const cache_desc_t *cache = &CACHES[index];
    const shadow_job_t *job = planner->job;
    const tiles_t window = window_of(planner, index);
    const v3_t eye = place_in_cache(planner->shadows, index, job->cull.eye);
    const v3_t ahead = place_in_cache(planner->shadows, index,
                                      v3_step(job->cull.eye, job->forward, 0.6f * cache->span / CACHE_TILES));
    for (int i = 0; i < CACHE_TILES * CACHE_TILES; i++) {
        const tiles_t tile = {index, window.column + i % CACHE_TILES, window.row + i / CACHE_TILES, 1, 1};
        const cache_tile_t *held = tile_at(planner->shadows, index, tile.column, tile.row);
        const float away = tiles_away(tile, eye);
        const bool elsewhere = held->column != tile.column || held->row != tile.row;
        /* Tiles enter the window before they are needed, so while walking one a frame is enough. */
        const bool missing = held->holds == CACHED_NOTHING || (elsewhere && away < CACHE_REACH_TILES + 0.6f);
        survey->missing[index] += missing;
        if (missing || held->holds == CACHED_DRAFT) {
            const float wait = missing ? 0 : cache->patience * (0.5f + tiles_away(tile, ahead));
            if (survey->owed++ > 0 && wait >= survey->wait) continue;
            survey->first_owed = tile;
            survey->wait = wait;
            continue;
        }
        /* A shadow's error is judged against its distance, and against the size of a texel. */
        const float allowed = STALE_ANGLE * (1 + 3.5f * away) * cache->span / MIDDLE_CACHE_SPAN;
        const float urgency =
            elsewhere ? 2 : v3_distance(held->toward, axes_of(planner->shadows, index)->toward) / allowed;
        if (urgency <= survey->urgency) continue;
        survey->stalest = tile;
        survey->urgency = urgency;
    }
}

static survey_t survey_caches(const planner_t *planner) {
    survey_t survey = {0};
    for (int index = 0; index < CACHE_COUNT; index++) survey_cache(planner, index, &survey);
    return survey;
}

static void plan_caches(planner_t *planner) {
    const float detail = planner->job->tier->detail;
    survey_t survey = survey_caches(planner);
    for (int index = 0; index < CACHE_COUNT; index++) {
        if (survey.missing[index] <= MOST_MISSING) continue;
        draft_window(planner, index);
        survey = survey_caches(planner);
    }
    while (survey.owed > 0 && cast(planner, survey.first_owed, CACHED_FINAL, REFILL_TRIANGLES * detail))
        survey = survey_caches(planner);
    planner->shadows->pending = survey.owed;
    for (int i = 0; survey.owed == 0 && i < HURRIED_TILES && survey.urgency >= (i ? 4 : 1); i++) {
        if ((float)planner->spent > HURRIED_TRIANGLES * detail ||
            !cast(planner, survey.stalest, CACHED_FINAL, REFILL_TRIANGLES * detail))
            break;
        survey = survey_caches(planner);
    }
}

static staged_list_t stage_near(const shadows_t *shadows, const shadow_job_t *job) {
    cull_t cull = job->cull;
    cull.blend = false;
    cull.horizon = NULL;
    cull.nearest = LEVEL_START[2];
    cull.detail *= 0.35f;
    cull.smallest = LAYER_COVER;
    const float half = shadows->near_span / 2;
    const view_t view =
        view_box(cull.eye, shadows->near_centre, shadows->sun.right, shadows->sun.up, v3(half, half, half));
    draw_list_clear(job->list);
    list_casters(job->list, &view, &cull);
    return geometry_stage(job->res->gpu, job->list, &view);
}

void shadows_plan(shadows_t *shadows, const shadow_job_t *job, shadow_plan_t *plan) {
    plan->cached_count = 0;
    plan_caches(&(planner_t){shadows, job, plan});
    plan->near = stage_near(shadows, job);
}

void shadows_draw_caches(const shadow_plan_t *plan, resources_t *res, const geometry_t *geometry) {
    const gpu_texture_t caches = res->textures[TEXTURE_shadow_cache];
    for (const cast_t *cast = plan->cached; cast < plan->cached + plan->cached_count; cast++) {
        gpu_begin_pass(res->gpu, (gpu_pass_t){.depth = caches, .load = GPU_CLEAR, .area = cast->area});
        geometry_draw(geometry, res, &cast->casters, DRAW_DEPTH);
    }
}

gpu_pass_t shadows_near_pass(const resources_t *res) {
    return (gpu_pass_t){.depth = res->textures[TEXTURE_near_shadow], .load = GPU_CLEAR};
}
