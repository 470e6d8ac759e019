/* Plants that the walker pushes aside, each on a spring until it has come to rest. */
#pragma once

#include "packet/traces.h"
#include "world/cover.h"

typedef struct {
    v3_t root; /* names the plant */
    v3_t bend, speed;
    v3_t push; /* where the walker holds it in this step */
} brushed_t;

typedef struct {
    brushed_t plants[BRUSHED_MAX];
    int count;
} brush_t;

void brush_step(brush_t *brush, const world_t *world, cover_t *cover, v3_t feet, float seconds);
