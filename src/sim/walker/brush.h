/* Plants that the walker pushes aside or an animal holds, each on a spring until it has come to rest. */
#pragma once

#include "packet/traces.h"
#include "world/cover.h"

typedef struct {
    v3_t root; /* names the plant */
    v3_t bend, speed;
    v3_t push;        /* where it is pushed to in this step */
    float held, gust; /* as in bent_plant_t */
} brushed_t;

typedef struct {
    brushed_t plants[BRUSHED_MAX];
    int count;
} brush_t;

/* The spring of the plant at a root, which is added if it has none. NULL if there is no room. */
brushed_t *brush_take(brush_t *brush, v3_t root);
/* Moves every spring on, and drops those that have come to rest. */
void brush_swing(brush_t *brush, float seconds);
/* Has the walker push the plants round their feet, and swings them. */
void brush_step(brush_t *brush, const world_t *world, cover_t *cover, v3_t feet, float seconds);
