/* The clock, and the rain that comes and goes by it. */
#pragma once

#include "world/world.h"

#include "core/vec.h"

#define DAY_SECONDS 2400.0
#define FASTEST_CLOCK 30.0f

typedef struct {
    double hour;
    float rain;
    float soak;  /* 0 to 1: the rain that has not yet dried */
    float speed; /* of the clock; at 1 a day lasts DAY_SECONDS */
    bool running;
    bool chosen; /* it has been started or stopped, so reaching the falls no longer starts it */
    bool rain_held;
    bool wind_held;
    float wind;     /* while it is held */
    double seconds; /* that the clock has run, at a speed of 1 */
} climate_t;

/* Dry, and stopped at the best hour. */
climate_t climate_start(void);
/* How wet so much rain leaves things in the end. */
float climate_soak_of(float rain);
/* From now on, and as if it had been so for a while. */
void climate_hold_rain(climate_t *climate, float rain);
void climate_advance(climate_t *climate, uint32_t seed, double seconds);
/* From 0 to 1, where there is so much rain. */
float climate_wind(const climate_t *climate, float rain);
/* The same everywhere while it is held, and otherwise more where the land has a shower of its own. */
float climate_rain_at(const climate_t *climate, const world_t *world, v3_t point);
