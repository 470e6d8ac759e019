#include "render/water/mirror.h"

#include "render/scene/gbuffer.h"
#include "render/water/falls.h"

/* Metres beyond a body's shore at which its mirror has faded out; trees hide it by then. */
#define MIRROR_REACH 39.5f
#define MIRROR_FADE 7.8f
/* Metres. An eye that is any lower sees the water edge on, or from below. */
#define LEAST_EYE_HEIGHT 0.05f
/* In clip space. Ripples look this far beyond the shore. */
#define CROP_MARGIN 0.15f

/* The mirror's G-buffer takes the scene's names while it is drawn, so that the same shaders serve both. */
static const texture_id_t SWAPS[][2] = {{TEXTURE_surface, TEXTURE_mirror_surface},
                                        {TEXTURE_motion, TEXTURE_mirror_motion},
                                        {TEXTURE_depth, TEXTURE_mirror_depth}};

static void swap_gbuffers(resources_t *res) {
    for (int i = 0; i < COUNT(SWAPS); i++) texture_swap(res, SWAPS[i][0], SWAPS[i][1]);
}

static box_t crop_to_body(const scenery_t *scenery, int body, const water_surface_t *surface,
                          const view_t *view) {
    const float level = scenery->water_bodies[body].centre.y;
    box_t crop = BOX_EMPTY;
    for (int i = 0; i < surface->count; i++) {
        const water_tile_t *tile = tile_of(scenery, &surface->tiles[i]);
        if (tile->body != body) continue;
        for (int corner = 0; corner < 4; corner++) {
            const v3_t point = v3(tile->corner.x + (corner & 1 ? WATER_TILE_METRES : 0), level,
                                  tile->corner.z + (corner & 2 ? WATER_TILE_METRES : 0));
            crop = box_with(crop, view_project(view, point), CROP_MARGIN);
        }
    }
    return (box_t){v3_max(crop.min, v3(-1, -1, 0)), v3_min(crop.max, v3(1, 1, 0))};
}

mirror_t mirror_choose(const scenery_t *scenery, const water_surface_t *surface, const view_t *view) {
    mirror_t best = {0};
    float best_merit = 0;
    for (int i = 0; i < scenery->water_body_count; i++) {
        const water_body_t *body = &scenery->water_bodies[i];
        if (body->course || view->origin.y <= body->centre.y + LEAST_EYE_HEIGHT) continue;
        const float from_shore = v3_distance(view->origin, body->centre) - body->radius;
        const float weight = smoothstep(MIRROR_REACH, MIRROR_REACH - MIRROR_FADE, from_shore);
        if (weight == 0) continue;
        const box_t crop = crop_to_body(scenery, i, surface, view);
        const float merit = weight * maxf(box_size(crop).x, 0) * maxf(box_size(crop).y, 0);
        if (merit <= best_merit) continue;
        best = (mirror_t){.weight = weight, .level = body->centre.y, .crop = crop};
        best_merit = merit;
    }
    return best;
}

void mirror_resize(resources_t *res, int scene_width, int scene_height) {
    const int width = (scene_width + 1) / 2, height = (scene_height + 1) / 2;
    swap_gbuffers(res);
    gbuffer_resize(res, width, height);
    swap_gbuffers(res);
    texture_make(res, TEXTURE_mirror, hdr_texture(width, height));
}

/* Its pixels for each unit of clip space. */
static v3_t half_size(const resources_t *res) {
    const gpu_texture_desc_t *size = texture_desc(res, TEXTURE_mirror);
    return v3(0.5f * (float)size->width, 0.5f * (float)size->height, 0);
}

view_t mirror_view(const mirror_t *mirror, const resources_t *res, const view_t *unjittered,
                   const frame_block_t *frame) {
    const v3_t half = half_size(res);
    return view_mirrored(unjittered, mirror->level, mirror->crop, frame->jitter[0] / half.x,
                         frame->jitter[1] / half.y);
}

static void scissor_to_crop(const mirror_t *mirror, resources_t *res) {
    const v3_t half = half_size(res), corner = mirror->crop.min, size = box_size(mirror->crop);
    gpu_scissor(res->gpu, (gpu_rect_t){.x = (int)((corner.x + 1) * half.x),
                                       .y = (int)((corner.y + 1) * half.y),
                                       .width = (int)(size.x * half.x) + 2,
                                       .height = (int)(size.y * half.y) + 2});
}

void mirror_begin(const mirror_t *mirror, resources_t *res) {
    swap_gbuffers(res);
    gpu_pass_t pass = gbuffer_pass(res);
    pass.mirrored = true;
    gpu_begin_pass(res->gpu, pass);
    scissor_to_crop(mirror, res);
}

void mirror_end(const mirror_t *mirror, resources_t *res, const scenery_t *scenery, const view_t *view) {
    pass_into(res, TEXTURE_mirror, GPU_CLEAR);
    scissor_to_crop(mirror, res);
    pipeline_use(res, PIPELINE_MIRROR);
    draw_cover(res);
    falls_draw_mirrored(scenery, res, view);
    gpu_discard(res->gpu, gbuffer_pass(res));
    swap_gbuffers(res);
}
