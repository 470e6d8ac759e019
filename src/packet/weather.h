/* The sun and the one wind, as functions of time and place. */
#pragma once

#include "core/vec.h"

#include "shared.h"

#define DEFAULT_HOUR 14.67f
/* Below this much `rain` the sky only clouds over. */
#define DRIZZLE 0.12f
#define WIND_DIRECTION ((v3_t){{WIND_X, 0.0f, WIND_Z}})
#define BREEZE 0.3f     /* the wind of fair weather */
#define GUST_SPEED 4.5f /* metres a second at which gusts travel */

/* The unit vector to the sun, which at night is below the horizon. */
v3_t sun_direction(float hour);
/* 0 to 1. */
float wind_gust(double seconds, float x, float z);
/* The same under a wind from 0 to 1. That above is for a BREEZE. No air is quite still. */
static inline float gust_in_wind(float gust, float wind) {
    return wind < BREEZE ? gust * maxf(wind / BREEZE, 0.01f) : mixf(gust, 1, wind - BREEZE);
}
/* The angle, 0 to TAU, of something that has turned at `hertz` for `seconds`; exact after any time. */
float phase_at(double seconds, double hertz);
/* The angles of a branch's slow sway and its quick one, and of a leaf's flutter. */
static inline v3_t wind_phases(double seconds) {
    return v3(phase_at(seconds, 0.43), phase_at(seconds, 1.09), phase_at(seconds, 2.9));
}
