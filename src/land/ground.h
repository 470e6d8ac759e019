/* What the land is like at one point. */
#pragma once

typedef struct {
    float height;
    float from_path; /* distance from the nearest path's centre line in half-widths of its tread, signed */
    float wetness;   /* 0 to 1; over UNDER_WATER where water lies or laps */
    float clearing;  /* 0 in forest, 1 where no tree stands */
} ground_t;

#define UNDER_WATER 0.9f
