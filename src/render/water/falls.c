#include "render/water/falls.h"

#include "render/water/nearest.h"

#define FALL_REACH 190.0f /* metres within which one is drawn */
#define MIST_REACH 11.0f  /* metres by which mist may spread beyond the water */
/* Beyond this many metres, fewer drops stand for them all, down to this share. */
#define ALL_DROPS_REACH 45.0f
#define LEAST_DROP_SHARE 0.15f
/* A fall has as much water as this many drops, however many are drawn. */
#define DROPS_OF_WATER 48000.0f

enum {
    STRAND_TRIANGLES = 2 * SPOUT_COUNT * STRAND_SHEETS * STRAND_COLUMNS * STRAND_ROWS,
    MIST_TRIANGLES = 2 * (PLUMES + CHURN_PUFFS + MIST_PUFFS),
};

static v3_t middle_of(const fall_t *fall) {
    return v3_step(fall->foot, V3_UP, fall->height / 2);
}

/* Of a sphere round its middle, which holds all of it. */
static float radius_of(const fall_t *fall) {
    float radius = fall->height / 2;
    for (int i = 0; i < NOTCH_COUNT; i++) radius = maxf(radius, v3_length(v3_flat(fall->spouts[i].lip)));
    return radius + MIST_REACH;
}

void falls_describe(const scenery_t *scenery, v3_t eye, frame_block_t *frame) {
    nearest_t nearest = {.wanted = NEAR_FALL_MAX};
    for (int i = 0; i < scenery->fall_count; i++)
        nearest_offer(&nearest, i, v3_distance(middle_of(&scenery->falls[i]), eye));
    frame->near_fall_count = nearest.count;
    for (int i = 0; i < nearest.count; i++) {
        const fall_t *fall = &scenery->falls[nearest.items[i].index];
        vec3_set(frame->near_fall_feet[i], v3_sub(fall->foot, eye));
        vec3_set(frame->near_fall_axes[i], fall->axis);
        frame->near_fall_heights[i] = fall->height;
    }
}

static nearest_t falls_in_view(const scenery_t *scenery, const view_t *view) {
    nearest_t seen = {.wanted = SCENERY_MAX};
    for (int i = 0; i < scenery->fall_count; i++) {
        const fall_t *fall = &scenery->falls[i];
        const float distance = v3_distance(middle_of(fall), view->origin);
        if (distance <= FALL_REACH && view_sees_sphere(view, middle_of(fall), radius_of(fall)))
            nearest_offer(&seen, i, distance);
    }
    return seen;
}

/* Sets the uniforms of shaders/water/fall.glsl. */
static void use_for_fall(resources_t *res, pipeline_id_t pipeline, const fall_t *fall, const view_t *view) {
    float lips[SPOUT_COUNT][3], half_widths[SPOUT_COUNT], speeds[SPOUT_COUNT], fluxes[SPOUT_COUNT],
        drops[SPOUT_COUNT];
    for (int i = 0; i < SPOUT_COUNT; i++) {
        vec3_set(lips[i], fall->spouts[i].lip);
        half_widths[i] = fall->spouts[i].half_width;
        speeds[i] = fall->spouts[i].speed;
        fluxes[i] = fall->spouts[i].flux;
        drops[i] = fall->spouts[i].drop;
    }
    pipeline_use(res, pipeline);
    set_view(res, view->matrix[0]);
    set_vec3(res, "fall_foot", v3_sub(fall->foot, view->origin));
    set_vec3(res, "fall_axis", fall->axis);
    gpu_set_uniform(res->gpu, "spout_lips", GPU_VEC3, (const float *)lips, SPOUT_COUNT);
    gpu_set_uniform(res->gpu, "spout_half_widths", GPU_SCALAR, half_widths, SPOUT_COUNT);
    gpu_set_uniform(res->gpu, "spout_speeds", GPU_SCALAR, speeds, SPOUT_COUNT);
    gpu_set_uniform(res->gpu, "spout_fluxes", GPU_SCALAR, fluxes, SPOUT_COUNT);
    gpu_set_uniform(res->gpu, "spout_drops", GPU_SCALAR, drops, SPOUT_COUNT);
}

static void draw_strands(resources_t *res, const fall_t *fall, const view_t *view, bool in_mirror) {
    use_for_fall(res, PIPELINE_STRAND, fall, view);
    set_float(res, "in_mirror", in_mirror);
    gpu_draw(res->gpu, STRAND_TRIANGLES);
}

static void draw_drops(resources_t *res, const fall_t *fall, const view_t *view, float drops) {
    use_for_fall(res, PIPELINE_DROP, fall, view);
    set_float(res, "drop_weight", DROPS_OF_WATER / drops);
    gpu_draw(res->gpu, (int)drops);
}

static void draw_mist(resources_t *res, const fall_t *fall, const view_t *view) {
    use_for_fall(res, PIPELINE_MIST, fall, view);
    gpu_draw(res->gpu, MIST_TRIANGLES);
}

/* Falls are blended, so the furthest goes first. */
void falls_draw(const scenery_t *scenery, resources_t *res, const view_t *unjittered, const tier_t *tier) {
    const nearest_t seen = falls_in_view(scenery, unjittered);
    for (int i = seen.count - 1; i >= 0; i--) {
        const fall_t *fall = &scenery->falls[seen.items[i].index];
        const float share = square(ALL_DROPS_REACH / maxf(seen.items[i].distance, ALL_DROPS_REACH));
        draw_strands(res, fall, unjittered, false);
        draw_drops(res, fall, unjittered, maxf(share, LEAST_DROP_SHARE) * (float)tier->drops);
        draw_mist(res, fall, unjittered);
    }
}

void falls_draw_mirrored(const scenery_t *scenery, resources_t *res, const view_t *view) {
    const nearest_t seen = falls_in_view(scenery, view);
    for (int i = seen.count - 1; i >= 0; i--)
        draw_strands(res, &scenery->falls[seen.items[i].index], view, true);
}
