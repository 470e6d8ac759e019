#include "render/renderer.h"

#include "render/bake.h"
#include "render/daylight.h"
#include "render/figures.h"
#include "render/hills.h"
#include "render/motes.h"
#include "render/post.h"
#include "render/prints.h"
#include "render/shadows.h"
#include "render/sky.h"
#include "render/water.h"
#include "sim/weather.h"

/* What the last frame was, for motion vectors and history. */
typedef struct {
    v3_t position;
    view_axes_t axes;
    double time;
    brush_t brush;
    double eye_time;
} past_t;

struct renderer {
    gpu_t gpu;
    geometry_t geometry;
    shadows_t shadows;
    draw_list_t *list;
    figures_t *figures;
    print_map_t *prints;
    water_view_t water;
    const tier_t *tier;
    int frame_buffer;
    int stages_done;
    int width, height;   /* that the targets were made for */
    daylight_t daylight; /* that the sky and the shadow caches were made for */
    int alone_model;     /* likewise; -1 for the whole forest */
    v3_t reset_at;       /* where the camera was when the shadow caches were last emptied */
    bool has_walked;     /* it or the sun has been elsewhere since */
    unsigned since_cut;  /* frames */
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
    renderer->list = ARENA_NEW(arena, draw_list_t, 1);
    renderer->figures = ARENA_NEW(arena, figures_t, 1);
    renderer->prints = ARENA_NEW(arena, print_map_t, 1);
    return renderer;
}

void renderer_reset(renderer_t *renderer, bool context_lost) {
    if (!context_lost) gpu_free_all(&renderer->gpu);
    *renderer =
        (renderer_t){.list = renderer->list, .figures = renderer->figures, .prints = renderer->prints};
}

const char *renderer_error(const renderer_t *renderer) {
    return renderer->gpu.error;
}
void renderer_cut(renderer_t *renderer) {
    renderer->since_cut = 0;
}
void renderer_skip(renderer_t *renderer, unsigned frames) {
    if (renderer->since_cut) renderer->since_cut += frames;
}

render_stats_t renderer_stats(const renderer_t *renderer) {
    return (render_stats_t){renderer->gpu.draws, renderer->gpu.triangles, gpu_bytes(&renderer->gpu)};
}

static void send_frame(renderer_t *renderer, const frame_block_t *frame) {
    gpu_fill(&renderer->gpu, renderer->frame_buffer, GL_UNIFORM_BUFFER, frame, sizeof *frame,
             GL_DYNAMIC_DRAW);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, renderer->gpu.buffers[renderer->frame_buffer]);
}

void renderer_prepare(renderer_t *renderer) {
    gpu_submit_programs(&renderer->gpu);
}

float renderer_boot(renderer_t *renderer, const world_t *world, const tier_t *tier, arena_t scratch) {
    gpu_t *gpu = &renderer->gpu;
    int stage = renderer->stages_done, stages = 2 + PROGRAM_COUNT + bake_step_count(&world->flora);
    if (stage == stages) return 1;
    if (stage == 0) {
        renderer->tier = tier;
        gpu->bare_array = gpu_vertex_array(gpu);
        renderer->frame_buffer = gpu_buffer(gpu);
        send_frame(renderer, &(frame_block_t){0});
        geometry_upload(&renderer->geometry, gpu, world, tier->finest_level == 0, scratch);
        water_upload(gpu, world, scratch);
        motes_upload(gpu, world, scratch);
        shadows_allocate(gpu, tier);
    } else if (stage < 1 + PROGRAM_COUNT) {
        if (!gpu_link_program(gpu, (program_id_t)(stage - 1))) return -1;
    } else if (stage == stages - 1) {
        figures_bake(renderer->figures, gpu, tier, scratch);
    } else {
        bake_step(&(bakery_t){gpu, &renderer->geometry, renderer->list, &world->flora, tier},
                  stage - 1 - PROGRAM_COUNT);
    }
    return (float)++renderer->stages_done / (float)stages;
}

static int scaled(const shot_t *shot, int pixels) {
    return maxi((int)ceilf((float)pixels * shot->render_scale), 1);
}

static void fit_targets(renderer_t *renderer, const shot_t *shot) {
    gpu_t *gpu = &renderer->gpu;
    if (renderer->width != shot->width || renderer->height != shot->height) {
        post_resize(gpu, shot->width, shot->height);
        renderer->width = shot->width;
        renderer->height = shot->height;
        renderer_cut(renderer);
    }
    int width = scaled(shot, shot->width), height = scaled(shot, shot->height);
    const texture_desc_t *lit = &gpu->textures[TEXTURE_lit].desc;
    if (lit->width == width && lit->height == height) return;
    gbuffer_resize(gpu, width, height);
    water_resize(gpu, width, height);
    gpu_texture(gpu, TEXTURE_occlusion, (texture_desc_t){0, GL_RGBA16F, width, height, .nearest = true});
    gpu_texture(gpu, TEXTURE_air, (texture_desc_t){0, GL_RGBA16F, (width + 1) / 2, (height + 1) / 2});
    gpu_texture(gpu, TEXTURE_lit, (texture_desc_t){0, GL_RGBA16F, width, height});
}

static float halton(unsigned index, unsigned base) {
    float sum = 0, weight = 1;
    for (; index > 0; index /= base) {
        weight /= (float)base;
        sum += weight * (float)(index % base);
    }
    return sum;
}

static void set_size(vec4 out, int width, int height) {
    vec4_set(out, v3((float)width, (float)height, 1 / (float)width), 1 / (float)height);
}

static void describe_camera(const renderer_t *renderer, const shot_t *shot, view_axes_t axes,
                            frame_block_t *frame) {
    const past_t *past = &renderer->past;
    view_t before = view_perspective(past->position, past->axes, 0, 0);
    v3_t moved = v3_sub(shot->camera.position, past->position);
    memcpy(frame->reproject, before.matrix, sizeof(mat4));
    for (int row = 0; row < 4; row++) {
        frame->reproject[3][row] +=
            v3_dot(moved, v3(before.matrix[0][row], before.matrix[1][row], before.matrix[2][row]));
    }
    vec4_set(frame->camera, shot->camera.position, v3_length(axes.up));
    vec4_set(frame->view_right, axes.right, 0);
    vec4_set(frame->view_up, axes.up, 0);
    vec4_set(frame->view_ahead, axes.ahead, shot->alone != NULL);
    frame->lens[0] = shot->focus > 0 ? 1 / shot->focus : 0;
    frame->lens[1] = (float)(shot->eye_time - past->eye_time);
    set_size(frame->scene_size, scaled(shot, shot->width), scaled(shot, shot->height));
    set_size(frame->canvas_size, shot->width, shot->height);
    /* The count wraps to a point well after the start, so that it stays exact as a float. */
    unsigned count = renderer->since_cut < 128 ? renderer->since_cut : 64 + renderer->since_cut % 64;
    v3_t jitter = v3(halton(count % 32 + 1, 2) - 0.5f, halton(count % 32 + 1, 3) - 0.5f, (float)count);
    vec4_set(frame->jitter, jitter, log2f(shot->render_scale) - 0.4f);
}

static v3_t wind_phases(double time) {
    return v3(phase_at(time, 0.43), phase_at(time, 1.09), phase_at(time, 2.9));
}

static void describe_world(const renderer_t *renderer, const shot_t *shot, frame_block_t *frame) {
    const daylight_t *light = &renderer->daylight;
    const tier_t *tier = renderer->tier;
    const world_t *world = shot->sim->world;
    double time = shot->sim->time;
    vec4_set(frame->land_size,
             v3((float)(world->columns * CHUNK_METRES), (float)(world->rows * CHUNK_METRES), 0), 0);
    vec4_set(frame->ruins, v3_sub(world->ruins.masonry.origin, shot->camera.position), 0);
    vec4_set(frame->ruins_right, world->ruins.masonry.right, 0);
    daylight_describe(light, frame);
    vec4_set(frame->weather,
             v3(smoothstep(DRIZZLE, 1, shot->rain), smoothstep(0, 0.5f, shot->soak), shot->soak),
             light->fireflies);
    vec4_set(frame->wind, wind_phases(time),
             wind_in_rain(wind_gust(time, shot->camera.position.x, shot->camera.position.z), shot->rain));
    vec4_set(frame->wind_before, wind_phases(renderer->past.time), (float)(time - renderer->past.time));
    const double breeze = 0.22 / AIR_PERIOD; /* periods a second; the air under the canopy barely moves */
    v3_t drift = v3(phase_at(time, breeze * WIND_DIRECTION.x), phase_at(time, breeze / 8),
                    phase_at(time, breeze * WIND_DIRECTION.z));
    vec4_set(frame->drift, v3_scale(drift, AIR_PERIOD / TAU), shot->alone ? 0 : light->mist);
    vec4_set(frame->taps, v3((float)tier->shadow_taps, (float)tier->occlusion_taps, (float)tier->air_steps),
             (float)tier->lens_taps);
    for (int i = 0; i < EFFECT_COUNT; i++) frame->effects[i / 4][i % 4] = shot->effects_off >> i & 1 ? 0 : 1;
}

/* Returns whether the sky must be baked again. */
static bool follow_daylight(renderer_t *renderer, const shot_t *shot) {
    daylight_t light = daylight_at(shot->hour, shot->rain);
    const daylight_t *old = &renderer->daylight;
    bool moved = v3_distance(light.direction, old->direction) > 0;
    bool changed =
        v3_distance(light.sun, old->sun) > 0 || light.cloud != old->cloud || light.colour.y != old->colour.y;
    int alone_model = shot->alone ? shot->alone->plants->model : -1;
    /* A tile drawn from another place differs in its last bits, and a frame after a cut must not. */
    renderer->has_walked |= moved || v3_distance(shot->camera.position, renderer->reset_at) > 0;
    if (alone_model != renderer->alone_model || (renderer->since_cut == 0 && renderer->has_walked)) {
        shadows_reset(&renderer->shadows, light.direction);
        renderer->reset_at = shot->camera.position;
        renderer->has_walked = false;
    } else if (moved) {
        shadows_follow(&renderer->shadows, light.direction, shot->camera.position);
    }
    renderer->daylight = light;
    renderer->alone_model = alone_model;
    return changed;
}

static void end_pass(const renderer_t *renderer, pass_hook_t *hook, const char *name) {
    if (!hook) return;
    render_stats_t stats = renderer_stats(renderer);
    hook(name, &stats);
}

/* The mirror has half the pixels each way and is seen through ripples, so it takes coarser models. */
static void draw_mirror(renderer_t *renderer, const view_t *unjittered, const frame_block_t *frame,
                        cull_t cull) {
    gpu_t *gpu = &renderer->gpu;
    view_t view = water_begin_mirror(&renderer->water, gpu, unjittered, frame);
    cull.detail *= 0.27f;
    cull.blend = false;
    cull.smallest = LAYER_SHRUB;
    cull.motion = NULL;
    draw_list_clear(renderer->list);
    cull_ground(renderer->list, &view, &cull);
    cull_rocks(renderer->list, &view, &cull);
    cull_blocks(renderer->list, &view, &cull, false);
    cull_plants(renderer->list, &view, &cull);
    figures_draw(renderer->figures, gpu, &view, DRAW_SURFACES, false);
    geometry_draw(&renderer->geometry, gpu, renderer->list, &view, DRAW_SURFACES);
    water_end_mirror(&renderer->water, gpu, &view);
}

static void draw_scene(renderer_t *renderer, const shot_t *shot, const view_t *view, const view_t *unjittered,
                       const frame_block_t *frame, pass_hook_t *hook) {
    gpu_t *gpu = &renderer->gpu;
    const sim_t *sim = shot->sim;
    const motion_t motion =
        motion_between(renderer->past.time, sim->time, &renderer->past.brush, &sim->brush, shot->rain);
    /* A narrower field of view brings everything closer. */
    float zoom = clampf(tanf(WALKER_FOV / 2) / tanf(shot->camera.fov / 2), 1, 4);
    const cull_t cull = {.world = sim->world,
                         .cover = sim->cover,
                         .alone = shot->alone,
                         .eye = view->origin,
                         .detail = renderer->tier->detail * zoom,
                         .cover_reach = renderer->tier->cover_reach,
                         .nearest = (1 + BLEND_WIDTH) * LEVEL_START[renderer->tier->finest_level],
                         .blend = true,
                         .smallest = LAYER_LITTER,
                         .motion = &motion};
    figures_pose(renderer->figures, gpu, shot, renderer->since_cut == 0);
    prints_send(renderer->prints, gpu, sim, renderer->since_cut == 0);
    view_t near =
        shadows_draw(&renderer->shadows, renderer->tier, gpu, &renderer->geometry, renderer->list, &cull);
    figures_draw(renderer->figures, gpu, &near, DRAW_DEPTH, false);
    end_pass(renderer, hook, "shadows");
    if (renderer->water.mirrored > 0 && !shot->alone) draw_mirror(renderer, unjittered, frame, cull);
    end_pass(renderer, hook, "mirror");
    draw_list_clear(renderer->list);
    cull_ground(renderer->list, view, &cull);
    cull_rocks(renderer->list, view, &cull);
    cull_blocks(renderer->list, view, &cull, false);
    cull_plants(renderer->list, view, &cull);
    end_pass(renderer, hook, "cull");
    gbuffer_begin(gpu);
    figures_draw(renderer->figures, gpu, view, DRAW_SURFACES, renderer->figures->own_eyes);
    geometry_draw(&renderer->geometry, gpu, renderer->list, view, DRAW_SURFACES);
    if (!shot->alone) hills_draw(&renderer->geometry, gpu, sim->world, view);
    end_pass(renderer, hook, "surfaces");
    gpu_pass(gpu, PROGRAM_OCCLUSION, TEXTURE_occlusion);
    end_pass(renderer, hook, "occlusion");
    gpu_pass(gpu, PROGRAM_AIR, TEXTURE_air);
    end_pass(renderer, hook, "air");
    gpu_pass(gpu, PROGRAM_LIGHT, TEXTURE_lit);
    gpu_pass(gpu, PROGRAM_BACKDROP, TEXTURE_lit);
    end_pass(renderer, hook, "light");
    if (!shot->alone) water_draw_surface(&renderer->water, gpu, &renderer->geometry, view, &sim->walker);
    end_pass(renderer, hook, "water");
    post_resolve(gpu);
    end_pass(renderer, hook, "resolve");
    if (!shot->alone) water_draw_spray(&renderer->water, gpu, unjittered, renderer->tier);
    motes_draw(gpu, unjittered, renderer->tier, frame);
    end_pass(renderer, hook, "spray");
    post_develop(gpu, shot->width, shot->height);
    end_pass(renderer, hook, "lens");
    if (!shot->channel) return;
    gpu_use(gpu, PROGRAM_CHANNEL);
    gpu_args(gpu, (float)shot->channel, 0, 0, 0);
    gpu_cover(gpu);
}

static void draw_swatch(gpu_t *gpu, const shot_t *shot) {
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(0, 0, shot->width, shot->height);
    gpu_use(gpu, PROGRAM_SWATCH);
    gpu_args(gpu, (float)shot->swatch.kind, (float)shot->swatch.layer, shot->swatch.aspect, 0);
    gpu_cover(gpu);
}

void renderer_draw(renderer_t *renderer, const shot_t *shot, pass_hook_t *hook) {
    renderer->gpu.draws = renderer->gpu.triangles = 0;
    fit_targets(renderer, shot);
    view_axes_t axes = view_axes(shot->camera, (float)shot->width / (float)shot->height);
    const past_t now = {shot->camera.position, axes, shot->sim->time, shot->sim->brush, shot->eye_time};
    if (renderer->since_cut == 0) renderer->past = now;
    bool sky_changed = follow_daylight(renderer, shot);

    frame_block_t frame = {0};
    describe_camera(renderer, shot, axes, &frame);
    describe_world(renderer, shot, &frame);
    const view_t unjittered = view_perspective(now.position, axes, 0, 0);
    water_find(&renderer->water, shot->sim->world, &unjittered, shot->sim->time, &frame);
    shadows_aim(&renderer->shadows, renderer->tier, shot->camera, &frame);
    send_frame(renderer, &frame);
    if (sky_changed) sky_bake(&renderer->gpu);

    view_t view = view_perspective(now.position, axes, 2 * frame.jitter[0] * frame.scene_size[2],
                                   2 * frame.jitter[1] * frame.scene_size[3]);
    if (shot->swatch.kind && shot->swatch.kind != SWATCH_FIGURE)
        draw_swatch(&renderer->gpu, shot);
    else
        draw_scene(renderer, shot, &view, &unjittered, &frame, hook);
    renderer->past = now;
    renderer->since_cut++;
}
