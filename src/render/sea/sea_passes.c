#include "render/sea/sea_passes.h"

#include "packet/weather.h"
#include "render/sea/chop.h"

#define LENS_REACH 0.3f  /* metres from the eye, beyond which no corner of the near plane is */
#define NO_WATER (-1e4f) /* as the level at the lens */
#define SAND_SPEED 5.0   /* metres a second */

/* The surface at the camera, as a plane. */
static void describe_dive(const packet_t *packet, frame_block_t *frame) {
    const world_t *world = packet->world;
    const v3_t eye = packet->camera.position;
    frame->dive_level = NO_WATER;
    if (packet->alone || eye.y > world->vicinity->floor + HIGHEST_WAVE + LENS_REACH) return;
    const float level = sea_or_floor(packet->sea, world, eye, packet->time), step = 0.05f;
    if (level <= world_ground(world, eye.x, eye.z).height || eye.y > level + LENS_REACH) return;
    frame->dive_level = level - eye.y;
    frame->dive_salt = smoothstep(TIDE_HEAD, 0, world_floor(world, eye));
    for (int i = 0; i < 2; i++) {
        const v3_t beside = v3_add(eye, v3(i ? 0 : step, 0, i ? step : 0));
        frame->dive_slope[i] = (sea_or_floor(packet->sea, world, beside, packet->time) - level) / step;
    }
}

static void describe_wakes(const packet_t *packet, frame_block_t *frame) {
    for (int i = 0; i < WAKE_MAX; i++) {
        const wake_t *wake = &packet->wakes[i];
        float reach = 0;
        for (int j = 0; j < WAKE_POINTS; j++) {
            const wake_point_t *point = &wake->points[j];
            const v3_t at = v3_sub(point->at, packet->camera.position);
            vec4_set(frame->wake_points[i * WAKE_POINTS + j], v3(at.x, at.z, point->age), point->speed);
            reach =
                maxf(reach, level_distance(point->at, wake->points->at) + 0.4f * point->speed * point->age);
        }
        vec4_set(frame->wake_shapes[i], v3(wake->half_length, wake->half_beam, reach), 0);
    }
}

void sea_describe(const packet_t *packet, frame_block_t *frame) {
    const sea_t *sea = packet->sea;
    const spot_t camera = world_spot(packet->world, packet->camera.position);
    const v3_t place = coast_place_of(camera);
    frame->coast_place[0] = place.x;
    frame->coast_place[1] = place.z;
    frame->surf_clock = surf_clock_at(packet->time);
    frame->surf_height = sea->surf_height;
    frame->wind_strength = sea->wind;
    frame->sand_drift = (float)fmod(SAND_SPEED * packet->time, AIR_PERIOD);
    for (int i = 0; i < SWELL_WAVES; i++) {
        const wave_t *wave = &sea->waves[i];
        vec4_set(frame->swell_waves[i], v3(wave->x, wave->z, wave->amplitude),
                 wave_phase(wave, camera, packet->time));
    }
    chop_describe(sea->wind, camera, packet->time, frame);
    describe_dive(packet, frame);
    describe_wakes(packet, frame);
}

bool sea_wets_lens(const frame_block_t *frame) {
    return frame->dive_level > -LENS_REACH;
}

bool sea_covers_lens(const frame_block_t *frame) {
    return frame->dive_level > LENS_REACH;
}

void sea_draw(resources_t *res, const geometry_t *geometry, const view_t *view, const frame_block_t *frame,
              gpu_instances_t patches) {
    if (patches.count == 0 && !sea_wets_lens(frame)) return;
    pass_fill(res, PIPELINE_SEABED, TEXTURE_occlusion);
    texture_as_source(res, TEXTURE_occlusion);
    if (patches.count) {
        gpu_begin_pass(res->gpu, (gpu_pass_t){.colours = {res->textures[TEXTURE_lit]},
                                              .depth = res->textures[TEXTURE_depth],
                                              .load = GPU_KEEP});
        pipeline_use(res, PIPELINE_SEA);
        geometry_draw_squares(geometry, res, view, patches);
    }
    if (!sea_wets_lens(frame)) return;
    pass_into(res, TEXTURE_lit, GPU_KEEP);
    pipeline_use(res, PIPELINE_SUBMERGED);
    draw_cover(res);
}
