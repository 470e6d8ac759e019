/* The plan of the valley: trail, watercourse and the places kept for the ruins. The ground is a pure
 * function of it. The trail runs roughly north, which is -z. */
#pragma once

#include "land/ground.h"
#include "land/water.h"
#include "land/ways.h"

enum { STOP_COUNT = 5, AXIS_POINTS = 65 };
#define TRAIL_LENGTH 425.0f
#define FALL_HEIGHT 18.0f
#define SITE_WIDTH 256.0f
#define SITE_DEPTH 512.0f

/* Towards the afternoon sun that the valley is laid out for: metres for each metre of height. */
#define SITE_SUNWARD ((v3_t){{-0.8f, 1, -0.16f}})

/* The share of the trail's length at which each stop lies. */
extern const float STOP_T[STOP_COUNT];

/* The temple's platform, which rises in steps of TERRACE_RISE, each TERRACE_SETBACK within the last. */
typedef struct {
    float half_width, half_depth;
    int steps;
} terrace_t;

#define TERRACE_RISE 0.9f
#define TERRACE_SETBACK 1.1f

typedef struct {
    uint32_t seed;
    path_t trail;            /* a point every metre, on the tread */
    path_t brook;            /* on its surface, from downstream up to the pool */
    path_t stream;           /* likewise, from just beyond the lip of the fall up to its spring */
    float axis[AXIS_POINTS]; /* x of the valley's middle, at even steps of z */
    area_t gate, temple;
    terrace_t terrace;
    area_t pool;  /* the centre is at water level */
    area_t cliff; /* the centre is under the lip of the fall, and the axis points into the rock */
} site_t;

void site_plan(site_t *site, uint32_t seed);
ground_t site_ground(const site_t *site, float x, float z);
terrain_t site_terrain(const site_t *site);

/* Below the cliff, or above it. */
water_t site_water(const site_t *site, float x, float z, bool above);

v3_t site_trail_point(const site_t *site, float t);
/* What a stop looks at. Returns false for one that looks along the trail. */
bool site_target(const site_t *site, int stop, v3_t *target);
/* The unit vector along which a visitor looks at `t`: down the trail, or at a stop, at its view. */
v3_t site_view(const site_t *site, float t);
