#pragma once

/* An upright cylinder that the walker cannot enter. */
typedef struct {
    float x, z, radius;
    float top;
} solid_t;
