#include "render/passes.h"

#include "render/effects/particles.h"
#include "render/effects/post.h"
#include "render/scene/gbuffer.h"
#include "render/scene/streets.h"
#include "render/sea/sea_passes.h"
#include "render/sea/surf_spray.h"

/* Everything that a frame streams, which it must before its first pass. */
typedef struct {
    shadow_plan_t shadows;
    bool has_mirror;
    staged_list_t mirror, surfaces;
} frame_plan_t;

render_stats_t scene_stats(const scene_t *scene) {
    const gpu_stats_t stats = gpu_stats(scene->res.gpu);
    return (render_stats_t){.draws = stats.draws,
                            .triangles = stats.triangles,
                            .gpu_bytes = stats.bytes,
                            .dropped = scene->list->dropped,
                            .lights = scene->clusters->count,
                            .people = scene->crowd->first_people[CROWD_LEVELS],
                            .pending = scene->shadows.pending};
}

void passes_resize(resources_t *res, int width, int height) {
    gbuffer_resize(res, width, height);
    mirror_resize(res, width, height);
    gpu_texture_desc_t occlusion = hdr_texture(width, height);
    occlusion.nearest = true;
    texture_make(res, TEXTURE_occlusion, occlusion);
    texture_make(res, TEXTURE_air, hdr_texture((width + 1) / 2, (height + 1) / 2));
    texture_make(res, TEXTURE_lit, hdr_texture(width, height));
}

#define MIRRORED_GROUND 260.0f /* metres */

/* The mirror has half the pixels each way and is seen through ripples, so it takes coarser models. */
static cull_t mirror_cull(cull_t cull) {
    cull.detail *= 0.27f;
    cull.blend = false;
    cull.smallest = LAYER_SHRUB;
    cull.motion = NULL;
    cull.horizon = NULL;
    cull.ground_reach = MIRRORED_GROUND;
    return cull;
}

static staged_list_t stage_view(scene_t *scene, view_t view, cull_t cull) {
    cull_all(scene->list, &view, &cull);
    return geometry_stage(scene->res.gpu, scene->list, &view);
}

static void plan_picture(scene_t *scene, const frame_t *frame, cull_t cull, frame_plan_t *plan) {
    resources_t *res = &scene->res;
    const packet_t *packet = frame->packet;
    figures_pose(scene->figures, res, packet, scene->tier, frame->cut);
    crowd_pose(scene->crowd, res, packet, &frame->unjittered, scene->tier->detail, frame->cut);
    prints_send(scene->prints, res, packet, frame->cut);
    clusters_send(scene->clusters, res);
    plan->has_mirror = scene->water.mirror.weight > 0 && !packet->alone;
    if (plan->has_mirror) {
        const view_t mirror = mirror_view(&scene->water.mirror, res, &frame->unjittered, &frame->block);
        plan->mirror = stage_view(scene, mirror, mirror_cull(cull));
    }
    plan->surfaces =
        stage_view(scene, frame->view, sea_covers_lens(&frame->block) ? cull_for_diver(cull) : cull);
    surface_stage(&scene->water.surface, res->gpu);
}

typedef enum { SEEN_FROM_OUTSIDE, SEEN_IN_MIRROR, SEEN_BY_WALKER } seen_t;

/* A view's plants, land and stone, with the figures. */
static void draw_view(scene_t *scene, const staged_list_t *list, draw_mode_t mode, seen_t seen) {
    geometry_draw_opaque(&scene->geometry, &scene->res, list, mode);
    figures_draw(scene->figures, &scene->res, &list->view, mode, seen == SEEN_BY_WALKER);
    crowd_draw(scene->crowd, &scene->res, &list->view, mode, seen == SEEN_IN_MIRROR);
    geometry_draw_cutouts(&scene->geometry, &scene->res, list, mode);
    geometry_draw_far_ground(&scene->geometry, &scene->res, list);
}

/* The rows of the scene that may have sky in them. The land covers the rest. */
static gpu_rect_t sky_rows(const frame_t *frame) {
    const frame_block_t *block = &frame->block;
    const float dip = 0.05f + 1.5f * maxf(block->camera[1], 0) / LAND_HORIZON;
    const v3_t right = v3(block->view_right[0], block->view_right[1], block->view_right[2]),
               up = v3(block->view_up[0], block->view_up[1], block->view_up[2]);
    const float longest_ray = sqrtf(1 + v3_dot(right, right) + v3_dot(up, up));
    /* From -1 at the foot of the frame to 1 at its top. */
    const float lowest = -(dip * longest_ray + block->view_ahead[1] + fabsf(right.y)) / maxf(up.y, 1e-4f);
    const int height = (int)block->scene_size[1];
    const int row = frame->packet->alone ? 0 : (int)(saturate(0.5f + 0.5f * lowest) * (float)(height - 1));
    return (gpu_rect_t){0, row, (int)block->scene_size[0], height - row};
}

/* The occlusion has been used up, so its texture holds the samples. */
static void draw_open_air(resources_t *res, const frame_t *frame, bool for_sky) {
    pass_into(res, TEXTURE_occlusion, GPU_OVERWRITE);
    if (for_sky) gpu_scissor(res->gpu, sky_rows(frame));
    pipeline_use(res, PIPELINE_OPEN_AIR);
    set_float(res, "for_sky", for_sky);
    draw_cover(res);
    texture_as_source(res, TEXTURE_occlusion);
    pass_into(res, TEXTURE_lit, GPU_KEEP);
    if (for_sky) gpu_scissor(res->gpu, sky_rows(frame));
    pipeline_use(res, PIPELINE_BACKDROP);
    set_float(res, "for_sky", for_sky);
    draw_cover(res);
}

/* These two show the workings, over the canvas. */
static void draw_channel(resources_t *res, int channel) {
    pipeline_use(res, PIPELINE_CHANNEL);
    set_float(res, "channel", (float)channel);
    draw_cover(res);
}

static void draw_swatch(resources_t *res, const swatch_t *swatch) {
    pipeline_use(res, PIPELINE_SWATCH);
    set_float(res, "is_leaf", swatch->kind == SWATCH_LEAF);
    set_float(res, "is_card", swatch->kind == SWATCH_CARD);
    set_float(res, "swatch_layer", (float)swatch->layer);
    set_float(res, "swatch_aspect", swatch->aspect);
    draw_cover(res);
}

static void report(const scene_t *scene, const frame_t *frame, const char *pass) {
    if (!frame->hook) return;
    const render_stats_t stats = scene_stats(scene);
    frame->hook(pass, &stats);
}

static void draw_picture(scene_t *scene, const frame_t *frame, const frame_plan_t *plan) {
    resources_t *res = &scene->res;
    const packet_t *packet = frame->packet;
    const output_t *output = frame->output;

    sky_bake(&scene->sky, res);
    shadows_draw_caches(&plan->shadows, res, &scene->geometry);
    gpu_begin_pass(res->gpu, shadows_near_pass(res));
    draw_view(scene, &plan->shadows.near, DRAW_DEPTH, SEEN_FROM_OUTSIDE);
    report(scene, frame, "shadows");

    if (plan->has_mirror) {
        mirror_begin(&scene->water.mirror, res);
        draw_view(scene, &plan->mirror, DRAW_SURFACES, SEEN_IN_MIRROR);
        mirror_end(&scene->water.mirror, res, scene->water.scenery, &plan->mirror.view);
    }
    report(scene, frame, "mirror");

    gpu_begin_pass(res->gpu, gbuffer_pass(res));
    draw_view(scene, &plan->surfaces, DRAW_SURFACES, packet->own_eyes ? SEEN_BY_WALKER : SEEN_FROM_OUTSIDE);
    report(scene, frame, "surfaces");

    pass_fill(res, PIPELINE_OCCLUSION, TEXTURE_occlusion);
    report(scene, frame, "occlusion");

    pass_fill(res, PIPELINE_AIR, TEXTURE_air);
    report(scene, frame, "air");

    pass_fill(res, PIPELINE_LIGHT, TEXTURE_lit);
    const bool in_air = !sea_covers_lens(&frame->block);
    if (in_air) draw_open_air(res, frame, true);
    report(scene, frame, "light");

    if (!packet->alone && in_air)
        surface_draw(&scene->water.surface, res, &scene->geometry, &frame->view, packet->rings,
                     plan->surfaces.ground[GROUND_WATER]);
    report(scene, frame, "water");

    if (!packet->alone)
        sea_draw(res, &scene->geometry, &frame->view, &frame->block, plan->surfaces.ground[GROUND_SEA]);
    report(scene, frame, "sea");

    if (in_air) draw_open_air(res, frame, false);
    report(scene, frame, "distance");

    post_resolve(res);
    report(scene, frame, "resolve");

    pass_into(res, TEXTURE_resolved, GPU_KEEP);
    if (!packet->alone && in_air) water_draw_spray(&scene->water, res, &frame->unjittered, scene->tier);
    if (!packet->alone && in_air && plan->surfaces.ground[GROUND_SAND].count)
        surf_spray_draw(res, packet->world, &frame->unjittered);
    if (packet->props && in_air) streets_draw_smoke(res, packet, &frame->unjittered);
    if (in_air) particles_draw(res, &frame->unjittered, scene->tier, &frame->block);
    report(scene, frame, "spray");

    post_develop(res, output->width, output->height);
    if (output->channel) draw_channel(res, output->channel);
    gpu_discard(res->gpu, gbuffer_pass(res));
    gpu_discard(res->gpu, shadows_near_pass(res));
    report(scene, frame, "lens");
}

bool passes_draw(scene_t *scene, const frame_t *frame) {
    resources_t *res = &scene->res;
    const packet_t *packet = frame->packet;
    const output_t *output = frame->output;
    const swatch_t *swatch = &packet->swatch;
    if (swatch->kind && swatch->kind != SWATCH_FIGURE) {
        sky_bake(&scene->sky, res);
        pass_into_canvas(res, output->width, output->height);
        draw_swatch(res, swatch);
        return true;
    }
    frame_plan_t plan;
    scene->list->dropped = 0;
    cull_t cull = frame->cull;
    cull.horizon = scene->horizon;
    horizon_survey(scene->horizon, cull.world, cull.eye);
    weather_send(&scene->weather, res, packet);
    land_maps_send(&scene->land, res, cull.world->vicinity);
    const shadow_job_t job = {res, &scene->geometry, scene->list, scene->tier, cull, packet->camera.forward};
    shadows_plan(&scene->shadows, &job, &plan.shadows);
    if (frame->held && scene->shadows.pending) {
        shadows_draw_caches(&plan.shadows, res, &scene->geometry);
        return false;
    }
    plan_picture(scene, frame, cull, &plan);
    report(scene, frame, "cull");
    draw_picture(scene, frame, &plan);
    return true;
}
