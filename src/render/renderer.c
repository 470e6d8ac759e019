#include "render/renderer.h"

#include "packet/weather.h"
#include "render/bakes/bake.h"
#include "render/effects/motes.h"
#include "render/effects/post.h"
#include "render/light/daylight.h"
#include "render/light/land_atlas.h"
#include "render/passes.h"

/* Asking the driver for errors waits for it, so that is done once in this many frames. */
enum { FRAMES_PER_POLL = 300 };
/* The side of the targets before the first frame. Like a canvas's, it is no power of two: some drivers
 * compile a shader again for a texture whose side is. */
enum { BOOT_SIDE = 200 };

/* What the last frame was, for motion vectors and history. */
typedef struct {
    v3_t position;
    view_axes_t axes;
    double time;
    bends_t bends;
    double eye_time;
} past_t;

struct renderer {
    scene_t scene;
    int boot_steps_done;
    int width, height;   /* that the targets were made for */
    daylight_t daylight; /* that the sky and the shadow caches were made for */
    int alone_model;     /* likewise; -1 for the whole forest */
    v3_t reset_at;       /* where the camera was when the shadow caches were last emptied */
    bool has_walked;     /* it or the sun has been elsewhere since */
    unsigned since_cut;  /* frames */
    unsigned drawn;      /* frames since boot */
    bool holding;
    past_t past;
};

static const char *const EFFECT_NAMES[EFFECT_COUNT] = {
    [EFFECT_SHADOWS] = "shadows",       [EFFECT_AMBIENT] = "ambient",
    [EFFECT_OCCLUSION] = "occlusion",   [EFFECT_TRANSLUCENCY] = "translucency",
    [EFFECT_GLINTS] = "glints",         [EFFECT_AIR] = "air",
    [EFFECT_SHAFTS] = "shafts",         [EFFECT_DUST] = "dust",
    [EFFECT_EXPOSURE] = "exposure",     [EFFECT_BLOOM] = "bloom",
    [EFFECT_DEFOCUS] = "defocus",       [EFFECT_SHUTTER] = "shutter",
    [EFFECT_GRADE] = "grade",           [EFFECT_VIGNETTE] = "vignette",
    [EFFECT_ABERRATION] = "aberration", [EFFECT_GRAIN] = "grain",
};

const char *renderer_effect_name(int effect) {
    return effect >= 0 && effect < EFFECT_COUNT ? EFFECT_NAMES[effect] : NULL;
}
const char *renderer_tile_name(int tile) {
    return tile_name(tile);
}

renderer_t *renderer_create(arena_t *arena) {
    renderer_t *renderer = ARENA_NEW(arena, renderer_t, 1);
    renderer->scene = (scene_t){.res.gpu = gpu_create(arena),
                                .list = ARENA_NEW(arena, draw_list_t, 1),
                                .figures = ARENA_NEW(arena, figures_t, 1),
                                .prints = ARENA_NEW(arena, print_map_t, 1)};
    return renderer;
}

void renderer_reset(renderer_t *renderer, bool context_lost) {
    const scene_t *old = &renderer->scene;
    gpu_close(old->res.gpu, context_lost);
    *renderer = (renderer_t){
        .scene = {
            .res.gpu = old->res.gpu, .list = old->list, .figures = old->figures, .prints = old->prints}};
}

const char *renderer_error(const renderer_t *renderer) {
    return gpu_error(renderer->scene.res.gpu);
}
void renderer_cut(renderer_t *renderer) {
    renderer->since_cut = 0;
}
void renderer_skip(renderer_t *renderer, unsigned frames) {
    if (renderer->since_cut) renderer->since_cut += frames;
}

void renderer_hold(renderer_t *renderer) {
    /* The history has seen drafts. */
    if (renderer->scene.shadows.pending) renderer_cut(renderer);
    renderer->holding = true;
}
bool renderer_holding(const renderer_t *renderer) {
    return renderer->holding;
}

render_stats_t renderer_stats(const renderer_t *renderer) {
    return scene_stats(&renderer->scene);
}

void renderer_prepare(renderer_t *renderer) {
    resources_open(&renderer->scene.res);
}

static void upload_world(scene_t *scene, const world_t *world, arena_t scratch) {
    resources_t *res = &scene->res;
    gpu_begin_frame(res->gpu, &(frame_block_t){0});
    geometry_upload(&scene->geometry, res, world, scene->tier->finest_level == 0, scratch);
    land_atlas_allocate(res, world->columns * CHUNK_METRES, world->rows * CHUNK_METRES);
    water_upload(res, world, scratch);
    motes_upload(res, world, scratch);
    shadows_allocate(res, scene->tier);
    sky_allocate(res);
    prints_allocate(res);
    gpu_end_frame(res->gpu);
    gpu_poll_errors(res->gpu);
}

float renderer_boot(renderer_t *renderer, const world_t *world, const tier_t *tier, arena_t scratch) {
    scene_t *scene = &renderer->scene;
    resources_t *res = &scene->res;
    const int first_link = 1, first_bake = first_link + PIPELINE_COUNT;
    const int figures = first_bake + bake_step_count(&world->flora), first_warm = figures + 1;
    const int steps = first_warm + PIPELINE_COUNT, step = renderer->boot_steps_done;
    if (gpu_failed(res->gpu)) return -1;
    if (step == steps) return 1;
    bool done = true;
    if (step < first_link) {
        scene->tier = tier;
        upload_world(scene, world, scratch);
    } else if (step < first_bake) {
        done = gpu_finish_pipeline(res->gpu, res->pipelines[step - first_link]);
    } else if (step < figures) {
        bake_step(&(bakery_t){res, &scene->geometry, scene->list, &world->flora, tier}, step - first_bake);
    } else if (step < first_warm) {
        figures_bake(scene->figures, res, tier, scratch);
        post_resize(res, BOOT_SIDE, BOOT_SIDE);
        passes_resize(res, BOOT_SIDE, BOOT_SIDE);
    } else {
        resources_warm(res, (pipeline_id_t)(step - first_warm));
    }
    renderer->boot_steps_done += done;
    if (renderer->boot_steps_done == steps) gpu_poll_errors(res->gpu);
    return gpu_failed(res->gpu) ? -1 : (float)renderer->boot_steps_done / (float)steps;
}

static int scaled(const output_t *output, int pixels) {
    return maxi((int)ceilf((float)pixels * output->render_scale), 1);
}

/* Returns whether any has been made. */
static bool fit_targets(renderer_t *renderer, const output_t *output) {
    resources_t *res = &renderer->scene.res;
    const bool new_canvas = renderer->width != output->width || renderer->height != output->height;
    if (new_canvas) {
        post_resize(res, output->width, output->height);
        renderer->width = output->width;
        renderer->height = output->height;
        renderer_cut(renderer);
    }
    const int width = scaled(output, output->width), height = scaled(output, output->height);
    const gpu_texture_desc_t *lit = texture_desc(res, TEXTURE_lit);
    const bool new_scene = lit->width != width || lit->height != height;
    if (new_scene) passes_resize(res, width, height);
    return new_canvas || new_scene;
}

static float halton(unsigned index, unsigned base) {
    float sum = 0, weight = 1;
    for (; index > 0; index /= base) {
        weight /= (float)base;
        sum += weight * (float)(index % base);
    }
    return sum;
}

static void set_size(vec2 size, vec2 pixel, int width, int height) {
    size[0] = (float)width;
    size[1] = (float)height;
    pixel[0] = 1 / size[0];
    pixel[1] = 1 / size[1];
}

static void describe_camera(const renderer_t *renderer, const packet_t *packet, const output_t *output,
                            view_axes_t axes, frame_block_t *frame) {
    const past_t *past = &renderer->past;
    view_t before = view_perspective(past->position, past->axes, 0, 0);
    v3_t moved = v3_sub(packet->camera.position, past->position);
    memcpy(frame->reproject, before.matrix, sizeof(mat4));
    for (int row = 0; row < 4; row++) {
        frame->reproject[3][row] +=
            v3_dot(moved, v3(before.matrix[0][row], before.matrix[1][row], before.matrix[2][row]));
    }
    vec3_set(frame->camera, packet->camera.position);
    vec3_set(frame->view_right, axes.right);
    vec3_set(frame->view_up, axes.up);
    vec3_set(frame->view_ahead, axes.ahead);
    frame->tan_half_fov = v3_length(axes.up);
    frame->solo = packet->alone != NULL;
    frame->inverse_focus = packet->focus > 0 ? 1 / packet->focus : 0;
    frame->adapting_seconds = (float)(packet->eye_time - past->eye_time);
    set_size(frame->scene_size, frame->scene_pixel, scaled(output, output->width),
             scaled(output, output->height));
    set_size(frame->canvas_size, frame->canvas_pixel, output->width, output->height);
    /* The count wraps to a point well after the start, so that it stays exact as a float. */
    unsigned count = renderer->since_cut < 128 ? renderer->since_cut : 64 + renderer->since_cut % 64;
    frame->frames_since_cut = (float)count;
    frame->jitter[0] = halton(count % 32 + 1, 2) - 0.5f;
    frame->jitter[1] = halton(count % 32 + 1, 3) - 0.5f;
    frame->mip_bias = log2f(output->render_scale) - 0.4f;
}

static v3_t wind_phases(double time) {
    return v3(phase_at(time, 0.43), phase_at(time, 1.09), phase_at(time, 2.9));
}

static void describe_world(const renderer_t *renderer, const packet_t *packet, const output_t *output,
                           frame_block_t *frame) {
    const daylight_t *light = &renderer->daylight;
    const tier_t *tier = renderer->scene.tier;
    const world_t *world = packet->world;
    double time = packet->time;
    frame->land_width = (float)(world->columns * CHUNK_METRES);
    frame->land_depth = (float)(world->rows * CHUNK_METRES);
    vec3_set(frame->masonry_origin, v3_sub(world->ruins.masonry.origin, packet->camera.position));
    vec3_set(frame->masonry_right, world->ruins.masonry.right);
    daylight_describe(light, frame);
    frame->rainfall = smoothstep(DRIZZLE, 1, packet->rain);
    frame->rain_wetness = smoothstep(0, 0.5f, packet->soak);
    frame->puddle_fullness = packet->soak;
    vec3_set(frame->wind_phases, wind_phases(time));
    vec3_set(frame->wind_phases_before, wind_phases(renderer->past.time));
    frame->wind_gust =
        wind_in_rain(wind_gust(time, packet->camera.position.x, packet->camera.position.z), packet->rain);
    frame->frame_seconds = (float)(time - renderer->past.time);
    const double breeze = 0.22 / AIR_PERIOD; /* periods a second; the air under the canopy barely moves */
    v3_t drift = v3(phase_at(time, breeze * WIND_DIRECTION.x), phase_at(time, breeze / 8),
                    phase_at(time, breeze * WIND_DIRECTION.z));
    vec3_set(frame->air_drift, v3_scale(drift, AIR_PERIOD / TAU));
    frame->mist_density = packet->alone ? 0 : light->mist;
    frame->shadow_taps = (float)tier->shadow_taps;
    frame->occlusion_taps = (float)tier->occlusion_taps;
    frame->air_steps = (float)tier->air_steps;
    frame->lens_taps = (float)tier->lens_taps;
    for (int i = 0; i < EFFECT_COUNT; i++)
        frame->effects[i / 4][i % 4] = output->effects_off >> i & 1 ? 0 : 1;
}

static void follow_daylight(renderer_t *renderer, const packet_t *packet) {
    shadows_t *shadows = &renderer->scene.shadows;
    const daylight_t light = daylight_at(packet->hour, packet->rain);
    const bool moved = v3_distance(light.direction, renderer->daylight.direction) > 0,
               cut = renderer->since_cut == 0;
    const int alone_model = packet->alone ? packet->alone->plants->model : -1;
    /* The frames after a cut must not depend on those before it, and a tile drawn from another place differs
     * in its last bits. Only a held picture, which never shows a draft, can keep those drawn from this one.
     */
    renderer->has_walked |= moved || v3_distance(packet->camera.position, renderer->reset_at) > 0;
    if (alone_model != renderer->alone_model || (cut && (renderer->has_walked || !renderer->holding))) {
        shadows_reset(shadows, light.direction);
        renderer->reset_at = packet->camera.position;
        renderer->has_walked = false;
    } else if (moved) {
        shadows_follow(shadows, light.direction, packet->camera.position);
    }
    sky_follow(&renderer->scene.sky, &renderer->daylight, &light, cut || renderer->holding);
    renderer->daylight = light;
    renderer->alone_model = alone_model;
}

void renderer_draw(renderer_t *renderer, const packet_t *packet, const output_t *output, pass_hook_t *hook) {
    scene_t *scene = &renderer->scene;
    gpu_t *gpu = scene->res.gpu;
    if (fit_targets(renderer, output) || renderer->drawn % FRAMES_PER_POLL == 1) gpu_poll_errors(gpu);
    renderer->drawn++;
    const view_axes_t axes = view_axes(packet->camera, (float)output->width / (float)output->height);
    const past_t now = {packet->camera.position, axes, packet->time, packet->bends, packet->eye_time};
    if (renderer->since_cut == 0) renderer->past = now;
    follow_daylight(renderer, packet);

    frame_t frame = {.packet = packet,
                     .output = output,
                     .unjittered = view_perspective(now.position, axes, 0, 0),
                     .motion = motion_between(renderer->past.time, now.time, &renderer->past.bends,
                                              &now.bends, packet->rain),
                     .cut = renderer->since_cut == 0,
                     .held = renderer->holding,
                     .hook = hook};
    frame_block_t *block = &frame.block;
    describe_camera(renderer, packet, output, axes, block);
    describe_world(renderer, packet, output, block);
    water_find(&scene->water, packet->world, &frame.unjittered, now.time, block);
    shadows_aim(&scene->shadows, scene->tier, packet->camera, block);
    frame.view = view_perspective(now.position, axes, 2 * block->jitter[0] * block->scene_pixel[0],
                                  2 * block->jitter[1] * block->scene_pixel[1]);

    gpu_begin_frame(gpu, block);
    renderer->holding = !passes_draw(scene, &frame);
    gpu_end_frame(gpu);
    if (renderer->holding) return;
    renderer->past = now;
    renderer->since_cut++;
}
