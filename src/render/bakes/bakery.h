/* What every bake works with, and the steps that several share. */
#pragma once

#include "render/scene/geometry.h"
#include "render/tier.h"

typedef struct {
    resources_t *res;
    const geometry_t *geometry;
    draw_list_t *list;
    const flora_t *flora;
    const tier_t *tier;
} bakery_t;

/* Begins a pass into one layer of each of two arrays. */
void pass_into_layers(resources_t *res, texture_id_t a, texture_id_t b, int layer, gpu_load_t load);
void make_both_mips(resources_t *res, texture_id_t a, texture_id_t b);
/* Draws the bakery's list into an area of the G-buffer. Its instances make it a frame of its own. */
void bakery_photograph(const bakery_t *bakery, const view_t *view, gpu_rect_t area);
