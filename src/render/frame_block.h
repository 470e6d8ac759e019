/* Fills the uniform block that every shader shares, but for the members that shadows, water and shelters own.
 */
#pragma once

#include "render/light/daylight.h"
#include "render/renderer.h"
#include "render/view.h"

/* What a frame was, for the next one's motion vectors and history. */
typedef struct {
    v3_t position;
    view_axes_t axes;
    double time, eye_time;
    bends_t bends;
} moment_t;

/* The scene's pixels along a side of the canvas that has this many. */
static inline int scene_pixels(const output_t *output, int canvas_pixels) {
    return maxi((int)ceilf((float)canvas_pixels * output->render_scale), 1);
}

void describe_camera(const packet_t *packet, view_axes_t axes, const moment_t *past, frame_block_t *frame);
/* `since_cut` counts frames. */
void describe_sampling(const output_t *output, const tier_t *tier, unsigned since_cut, frame_block_t *frame);
void describe_world(const packet_t *packet, const daylight_t *light, const moment_t *past,
                    frame_block_t *frame);
