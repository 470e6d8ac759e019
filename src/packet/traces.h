/* What a walker leaves behind: footprints, plants that are still swinging, and rings on the water. */
#pragma once

#include "core/vec.h"

typedef struct {
    v3_t point; /* under the ankle */
    float heading;
    float depth; /* 0 to 1, by how soft the ground is */
    bool right;
} print_t;

/* Older prints than these have faded. */
enum { PRINT_MAX = 128 };

enum { BRUSHED_MAX = 64 };
/* No plant further than this many metres from the camera is pushed or held. */
#define BRUSH_REACH 24.0f

typedef struct {
    v3_t root; /* names the plant */
    v3_t bend; /* metres, at its top */
    /* The share by which an animal holds it. It then moves by `bend` and `gust` alone, as the animal does. */
    float held, gust;
} bent_plant_t;

typedef struct {
    bent_plant_t plants[BRUSHED_MAX];
    int count;
} bends_t;

/* A wave that spreads from where a wader has been. */
typedef struct {
    float x, z, age, strength;
} ripple_t;
