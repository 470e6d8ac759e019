#include "render/frame_block.h"

#include "packet/weather.h"
#include "render/figures/body_shade.h"

/* What a full flash adds to the sky, and the most that it may as a multiple of a dark one. */
#define LIGHTNING_RADIANCE 0.25f
#define BRIGHTEST_LIGHTNING 8.0f

/* A sequence that covers 0 to 1 evenly however much of it is taken (Halton 1960). */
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

void describe_camera(const packet_t *packet, view_axes_t axes, const moment_t *past, frame_block_t *frame) {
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
    frame->adapting_seconds = packet->flash > 0 ? 0 : (float)(packet->eye_time - past->eye_time);
}

void describe_sampling(const output_t *output, const tier_t *tier, unsigned since_cut, frame_block_t *frame) {
    set_size(frame->scene_size, frame->scene_pixel, scene_pixels(output, output->width),
             scene_pixels(output, output->height));
    set_size(frame->canvas_size, frame->canvas_pixel, output->width, output->height);
    /* The count wraps to a point well after the start, so that it stays exact as a float. */
    unsigned count = since_cut < 128 ? since_cut : 64 + since_cut % 64;
    frame->frames_since_cut = (float)count;
    frame->jitter[0] = halton(count % 32 + 1, 2) - 0.5f;
    frame->jitter[1] = halton(count % 32 + 1, 3) - 0.5f;
    frame->mip_bias = log2f(output->render_scale) - 0.4f;
    frame->shadow_taps = (float)tier->shadow_taps;
    frame->occlusion_taps = (float)tier->occlusion_taps;
    frame->air_steps = (float)tier->air_steps;
    frame->lens_taps = (float)tier->lens_taps;
    for (int i = 0; i < EFFECT_COUNT; i++)
        frame->effects[i / 4][i % 4] = output->effects_off >> i & 1 ? 0 : 1;
}

/* Grey, red or buff sandstone, pale limestone, or dark and greenish. */
static v3_t stone_tint(uint32_t seed) {
    static const v3_t TINTS[] = {{{1, 1, 1}},
                                 {{1.13f, 0.96f, 0.88f}},
                                 {{1.15f, 1.08f, 0.92f}},
                                 {{1.15f, 1.2f, 1.3f}},
                                 {{0.8f, 0.88f, 0.92f}}};
    rng_t rng = rng_named(seed, "stone", 0, 0);
    return TINTS[rng_below(&rng, COUNT(TINTS))];
}

void describe_world(const packet_t *packet, const daylight_t *light, const moment_t *past,
                    frame_block_t *frame) {
    const world_t *world = packet->world;
    double time = packet->time;
    frame->land_width = world_is_home(world) ? (float)(world->columns * CHUNK_METRES) : 0;
    frame->land_depth = (float)(world->rows * CHUNK_METRES);
    vec3_set(frame->stone_tint, stone_tint(world->seed));
    daylight_describe(light, frame);
    frame->lightning = packet->flash * minf(LIGHTNING_RADIANCE / light->sky, BRIGHTEST_LIGHTNING);
    vec3_set(frame->to_lightning, v3_heading(packet->flash_bearing, 30 * DEGREES));
    frame->rainfall = smoothstep(DRIZZLE, 1, packet->rain);
    frame->rain_wetness = smoothstep(0, 0.5f, packet->soak);
    frame->puddle_fullness = packet->soak;
    vec3_set(frame->wind_phases, wind_phases(time));
    vec3_set(frame->wind_phases_before, wind_phases(past->time));
    frame->wind_gust = gust_in_wind(wind_gust(time, packet->camera.position.x, packet->camera.position.z),
                                    packet->sea->wind);
    frame->frame_seconds = (float)(time - past->time);
    const double breeze = 0.22 / AIR_PERIOD; /* periods a second; the air under the canopy barely moves */
    v3_t drift = v3(phase_at(time, breeze * WIND_DIRECTION.x), phase_at(time, breeze / 8),
                    phase_at(time, breeze * WIND_DIRECTION.z));
    vec3_set(frame->air_drift, v3_scale(drift, AIR_PERIOD / TAU));
    describe_body_shade(packet, frame);
    frame->mist_density = packet->alone ? 0 : light->mist;
}
