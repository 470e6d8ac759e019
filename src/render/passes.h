/* A frame, pass by pass. */
#pragma once

#include "render/figures/crowd.h"
#include "render/figures/figures.h"
#include "render/figures/prints.h"
#include "render/land/land_maps.h"
#include "render/light/clusters.h"
#include "render/light/shadows.h"
#include "render/light/sky.h"
#include "render/light/weather.h"
#include "render/renderer.h"
#include "render/scene/shelters.h"
#include "render/water/water.h"

/* What the passes keep from one frame to the next. */
typedef struct {
    resources_t res;
    const tier_t *tier;
    geometry_t geometry;
    land_maps_t land;
    horizon_t *horizon;
    shelters_t shelters;
    shadows_t shadows;
    sky_t sky;
    weather_map_t weather;
    water_view_t water;
    draw_list_t *list;
    figures_t *figures;
    crowd_view_t *crowd;
    print_map_t *prints;
    clusters_t *clusters;
} scene_t;

typedef struct {
    const packet_t *packet;
    const output_t *output;
    frame_block_t block;
    view_t view, unjittered;
    motion_t motion;
    cull_t cull; /* of the camera */
    bool cut;    /* its figures and prints have no past */
    bool held;   /* it draws no picture while shadows are pending */
    pass_hook_t *hook;
} frame_t;

render_stats_t scene_stats(const scene_t *scene);

/* The targets that have the size of the scene, before it is scaled up to the canvas. */
void passes_resize(resources_t *res, int width, int height);
/* Within a frame of the device. Returns whether it drew a picture. */
bool passes_draw(scene_t *scene, const frame_t *frame);
