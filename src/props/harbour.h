/* What floats among the props, and where it may go. Heights are over still water. */
#pragma once

#include "land/path.h"

enum { SAILING_BOATS = 2, FERRY = 0, HULL_MAX = 32, KEEP_OUT_MAX = 4 };

/* It is measured in its joint's frame, from the middle of its waterline, with x to the bow. */
typedef struct {
    const char *name;
    int joint;
    float half_length, half_beam;
    float deck; /* a height */
    float mast; /* its x; 0 for a boat too small to stand in */
    v3_t helm;  /* the seat of whoever steers or rows */
} hull_t;

/* All the water within a radius of a level line. */
typedef struct {
    v3_t from, to;
    float radius;
} keep_out_t;

typedef struct {
    hull_t hulls[HULL_MAX]; /* those that sail come first */
    keep_out_t keep_outs[KEEP_OUT_MAX];
    int hull_count, keep_out_count;
    path_t course, swimmers_course; /* both closed */
    v3_t berth, berth_heading;      /* of the ferry */
    v3_t pier;                      /* where its passengers wait */
    int swimmer;                    /* his joint */
} harbour_t;

/* The point of its line that is nearest to another. */
static inline v3_t keep_out_nearest(keep_out_t zone, v3_t point) {
    const v3_t line = v3_sub(zone.to, zone.from);
    return v3_step(zone.from, line, saturate(v3_dot(v3_sub(point, zone.from), line) / v3_dot(line, line)));
}

/* Level metres beyond its edge; negative inside it. */
static inline float keep_out_distance(keep_out_t zone, v3_t point) {
    return level_distance(keep_out_nearest(zone, point), point) - zone.radius;
}

/* What a hull takes up, from stem to rudder, with its middle at a point. */
static inline keep_out_t hull_keep_out(const hull_t *hull, v3_t at, v3_t ahead) {
    const float bowsprit = hull->mast > 0 ? 0.2f * hull->half_length : 0;
    return (keep_out_t){v3_step(at, ahead, -0.75f * hull->half_length),
                        v3_step(at, ahead, 0.7f * hull->half_length + bowsprit), hull->half_beam};
}
