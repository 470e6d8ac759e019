/* The one definition of the sea's waves, for the picture and for all that floats. */
#pragma once

#include "world/world.h"

#include "swell.h"

/* One train of waves in deep water. */
typedef struct {
    float x, z;      /* radians for each metre, the way that it goes */
    float amplitude; /* metres */
    double hertz;
    float start; /* its phase at time 0 and the land's 0, in turns */
} wave_t;

/* The sea under one wind. Only the amplitudes depend on that, so it may change at any time. */
typedef struct {
    float wind; /* 0 to 1 */
    wave_t waves[SWELL_WAVES];
    float surf_height; /* of the usual wave that comes to a beach */
} sea_t;

sea_t sea_under(uint32_t seed, float wind);
/* Metres a second. */
float sea_wind_speed(float wind);
/* The square metres of variance in height that the spectrum has for each radian a second. */
float sea_spectrum(float wind, float frequency);
/* The standard deviation of the slope, from the waves between two lengths. */
float sea_slope(float wind, float shortest, float longest);

/* Radians, exact at any time and distance. */
float wave_phase(const wave_t *wave, spot_t spot, double time);
/* As surf.h takes them. */
float surf_clock_at(double time);
v3_t coast_place_of(spot_t spot);

/* The height of the surface at a spot, with its waves. Where there is no water, it is under or on the ground.
 */
float sea_height(const sea_t *sea, const world_t *world, spot_t spot, double time);
/* What the surf is doing off one point of the waterline. */
typedef struct {
    float offing; /* of the wave that makes most white water */
    float height; /* its own there; 0 if none has broken */
    float fury;   /* 1 as it breaks, and less as it rolls on */
    float edge;   /* metres inshore of the swash */
    float rush;   /* 0 to 1: how fast that runs, up or down */
} surf_t;

surf_t sea_surf(const sea_t *sea, spot_t waterline, float fresh, double time);

/* Whether the water at a spot, if there is any, is the sea. */
bool sea_reaches(const landform_t *form);
/* The height of any water's surface at a point, with the sea's waves, or the ground's where that is higher.
 */
float sea_or_floor(const sea_t *sea, const world_t *world, v3_t point, double time);
