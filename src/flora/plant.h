/* A model set down in the world, and a list of such plants. */
#pragma once

#include "flora/flora.h"
#include "shared.h"

typedef struct {
    v3_t position;
    float scale;
    float cos_turn, sin_turn; /* a point at +x in the model goes to (cos, 0, sin) */
    int8_t lean[2];           /* metres in x and z for each metre of height, in steps of PLANT_LEAN_STEP */
    uint8_t tint;
    bool on_stone; /* so it is not draped over the ground */
    int32_t model;
} plant_t;

/* A tint from the darker part of the range that plant_tint() in foliage.glsl makes of them. */
static inline uint8_t plant_dull_tint(rng_t *rng) {
    float hue = (float)rng_below(rng, 7);
    return (uint8_t)(255.0f / 7 * (hue + rng_between(rng, 0.04f, 0.4f)));
}

/* Where a point of a plant's model is in the world. */
static inline v3_t plant_point(const plant_t *plant, v3_t point) {
    v3_t turned = v3(point.x * plant->cos_turn - point.z * plant->sin_turn, point.y,
                     point.x * plant->sin_turn + point.z * plant->cos_turn);
    turned.x += point.y * PLANT_LEAN_STEP * (float)plant->lean[0];
    turned.z += point.y * PLANT_LEAN_STEP * (float)plant->lean[1];
    return v3_step(plant->position, turned, plant->scale);
}

enum { PLOT_METRES = 8 };

/* The plants of one layer whose feet are in one small square. Guests are listed with their hosts. */
typedef struct {
    plant_t *plants;
    int count;
    box_t bounds;
} plot_t;

/* The caller has made sure of the room. */
void plot_add(plot_t *plot, plant_t plant, const flora_t *flora);
