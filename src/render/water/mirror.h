/* The mirror: the scene again, upside down and at half size, for one still body of water to reflect. */
#pragma once

#include "render/water/surface.h"

#include "frame.h"

typedef struct {
    float weight; /* 0 to 1: how much of the body's reflection comes from it. At 0 it is not drawn */
    float level;  /* of the body, in the world */
    box_t crop;   /* the body's bounds in x and y of clip space */
} mirror_t;

/* Gives it to the still body that fills most of the view, counting less as it gets far away. */
mirror_t mirror_choose(const scenery_t *scenery, const water_surface_t *surface, const view_t *view);

void mirror_resize(resources_t *res, int scene_width, int scene_height);
view_t mirror_view(const mirror_t *mirror, const resources_t *res, const view_t *unjittered,
                   const frame_block_t *frame);
/* The surfaces that are drawn between these two, with that view, show in it. So do the falls. */
void mirror_begin(const mirror_t *mirror, resources_t *res);
void mirror_end(const mirror_t *mirror, resources_t *res, const scenery_t *scenery, const view_t *view);
