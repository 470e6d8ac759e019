/* What each kind of relic says of itself. All of it is in the relic's own frame, which is its masonry's: the
 * origin is in its middle at the level of its court, x is to a visitor's right and z towards them. */
#pragma once

#include "places/relics.h"
#include "places/relics/works.h"

#define APRON 10.0f /* metres by which the court is wider than the stonework, on every side */
#define NO_POND 1e3f

/* What the builders made of the ground at a point. */
typedef struct {
    float height;
    float from_stone; /* level metres, or 0 and less under it */
    float from_pond;  /* likewise, or NO_POND */
    float pond_level;
    float wild; /* 1 where the forest was left standing */
} earthwork_t;

typedef struct {
    const char *name;
    /* Sets its count, its half width and its half depth. */
    void (*size)(relic_t *relic, rng_t *rng);
    earthwork_t (*earthwork)(const relic_t *relic, float x, float z);
    /* Lays it as it was when new, and says where it is weak. */
    void (*build)(works_t *works, const relic_t *relic);
} relic_plan_t;

extern const relic_plan_t SHRINE_PLAN, PYRAMID_PLAN, CAUSEWAY_PLAN, TANK_PLAN, TOMBS_PLAN;
extern const relic_plan_t *const RELIC_PLANS[RELIC_KINDS];

static inline plan_t relic_extent(const relic_t *relic) {
    return plan_around(0, 0, relic->half_width, relic->half_depth);
}

/* Metres beyond the nearest side, so that it has square corners; negative inside. */
static inline float plan_beyond(plan_t plan, float x, float z) {
    return maxf(maxf(plan.x0 - x, x - plan.x1), maxf(plan.z0 - z, z - plan.z1));
}

static inline spot_t relic_spot(const relic_t *relic, float x, float z) {
    const v3_t out = v3_step(v3_scale(v3_right_of(relic->axis), x), relic->axis, -z);
    return spot_step(relic->spot, out.x, out.z);
}

/* The inverse, at a height of 0. */
static inline v3_t relic_point(const relic_t *relic, spot_t spot) {
    const v3_t out = spot_offset(relic->spot, spot);
    return v3(v3_dot(out, v3_right_of(relic->axis)), 0, -v3_dot(out, relic->axis));
}
