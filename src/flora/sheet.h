/* Turns a leaf or a sprig into patches. */
#pragma once

#include "flora/foliage.h"
#include "mesh/mesh.h"

typedef struct {
    float tolerance; /* metres by which a surface may miss the true one */
    bool cards;      /* sprigs are cards however large their leaves */
} sheet_detail_t;

void sheet_mesh(mesh_builder_t *out, const foliage_form_t *forms, const sheet_t *sheet,
                sheet_detail_t detail);
box_t sheet_bounds(const foliage_form_t *forms, const sheet_t *sheet);
/* The point on the midrib at `t` of the length. */
v3_t sheet_point(const foliage_form_t *forms, const sheet_t *sheet, float t);
/* How far the wind carries that point, from 0 to 1. */
float sheet_sway(const sheet_t *sheet, float t);
/* Square metres of leaf. */
float sheet_area(const foliage_form_t *forms, const sheet_t *sheet);
