#include "building/steps.h"

#define RISE 0.21f /* at most */
#define LONGEST_TREAD 0.85f
#define PROUD 0.05f      /* of the path, at the back of a tread */
#define FIRST_SUNK 0.13f /* so that a foot on the slope before it can reach it */
#define TUCKED 0.14f     /* under the next step */
#define COURSE 0.42f
#define WALL_THICKNESS 0.6f
#define KERB_DROP 0.7f /* the least that has a kerb over it */

static const range_t WEAR = {0.5f, 1.05f};

typedef struct {
    masonry_t *masonry;
    const path_t *path;
    float half_width;
    bool kerbed;
    rng_t *rng;
} flight_t;

/* A stretch of the path, in the masonry's frame. */
typedef struct {
    v3_t middle, ahead, right;
    float half_length, low, high;
} span_t;

static span_t span_of(const flight_t *flight, float from, float to) {
    const v3_t start = masonry_from_world(flight->masonry, path_point(flight->path, from)),
               end = masonry_from_world(flight->masonry, path_point(flight->path, to));
    const v3_t ahead = v3_unit(v3_flat(v3_sub(end, start)));
    return (span_t){v3_mix(start, end, 0.5f), ahead,
                    v3_right_of(ahead),       level_distance(start, end) / 2,
                    minf(start.y, end.y),     maxf(start.y, end.y)};
}

static void lay(const flight_t *flight, v3_t centre, v3_t half, v3_t along, v3_t up, uint32_t flags) {
    const block_t block = {.centre = centre,
                           .half = half,
                           .axes = {along, up, v3_cross(along, up)},
                           .wear = rng_in(flight->rng, WEAR),
                           .flags = flags};
    masonry_add(flight->masonry, block);
}

/* Of one stone or two, each a little askew. */
static void lay_step(const flight_t *flight, span_t span, float proud) {
    rng_t *rng = flight->rng;
    const float thickness = flight->kerbed ? 2 * COURSE : COURSE, ragged = flight->kerbed ? 0.04f : 0.16f;
    float edges[3] = {-flight->half_width, 0, flight->half_width};
    edges[0] += ragged * rng_signed(rng);
    edges[1] += 0.5f * flight->half_width * rng_signed(rng);
    edges[2] += ragged * rng_signed(rng);
    for (int i = 0, stride = rng_below(rng, 3) ? 1 : 2; i < 2; i += stride) {
        v3_t centre = v3_step(span.middle, span.right, (edges[i] + edges[i + stride]) / 2);
        centre = v3_step(centre, span.ahead, TUCKED / 2 + 0.025f * rng_signed(rng));
        centre.y = span.high + proud - thickness / 2 + 0.012f * rng_signed(rng);
        const v3_t up = v3_unit(v3_jitter(V3_UP, 0.018f, rng));
        const v3_t along = v3_square_to(up, v3_jitter(span.right, ragged / 3 + 0.02f, rng));
        lay(flight, centre,
            v3((edges[i + stride] - edges[i]) / 2, thickness / 2, span.half_length + TUCKED / 2), along, up,
            BLOCK_BEDDED);
    }
}

/* Fills the space between the walls, in which someone who was set down there would be shut. */
static void lay_core(const flight_t *flight, span_t span) {
    const float bottom = masonry_ground(flight->masonry, span.middle).height - 1, top = span.low - COURSE;
    if (top < bottom + 1) return;
    lay(flight, v3(span.middle.x, (bottom + top) / 2, span.middle.z),
        v3(flight->half_width - 0.1f, (top - bottom) / 2, span.half_length + TUCKED / 2), span.right, V3_UP,
        BLOCK_BEDDED);
}

static float step_end(const flight_t *flight, float from, float last) {
    const float pace = 0.02f, start = path_point(flight->path, from).y;
    const float rise = RISE * rng_between(flight->rng, 0.8f, 1);
    float to = from + pace;
    while (to < from + LONGEST_TREAD && fabsf(path_point(flight->path, to + pace).y - start) < rise)
        to += pace;
    return minf(to, last + 0.2f);
}

/* One course of the wall on one side, in the stretches where it is between the ground and the steps. */
static void lay_course(const flight_t *flight, range_t along, float side, float bottom) {
    for (float from = along.min, to; from < along.max; from = to) {
        to = from + rng_between(flight->rng, 0.55f, 1.15f);
        const span_t span = span_of(flight, from, minf(to, along.max + 0.2f));
        if (bottom + COURSE > span.low + 0.1f || bottom < span.low - 12) continue;
        /* It is wider towards its foot. */
        const float face = flight->half_width + 0.3f + 0.05f * (span.low - bottom);
        if (bottom + COURSE <
            masonry_ground(flight->masonry, v3_step(span.middle, span.right, side * face)).height - 0.3f)
            continue;
        v3_t centre = v3_step(span.middle, span.right, side * (face - WALL_THICKNESS / 2));
        centre.y = bottom + COURSE / 2;
        lay(flight, centre, v3(span.half_length + 0.02f, COURSE / 2, WALL_THICKNESS / 2),
            v3_scale(span.ahead, side), V3_UP, BLOCK_BEDDED);
    }
}

/* Its stones lie along the slope, and some are gone. */
static void lay_kerb(const flight_t *flight, range_t along, float side) {
    for (float from = along.min, to; from < along.max - 1; from = to) {
        to = from + rng_between(flight->rng, 0.7f, 1.3f);
        const span_t span = span_of(flight, from, to);
        const v3_t centre = v3_step(span.middle, span.right, side * (flight->half_width + 0.13f));
        const float drop =
            centre.y - masonry_ground(flight->masonry, v3_step(centre, span.right, side)).height;
        const float height = rng_below(flight->rng, 5) == 0 || drop < KERB_DROP ? 0.1f : 0.42f, depth = 0.62f;
        const v3_t climb = v3_sub(path_point(flight->path, to), path_point(flight->path, from));
        const v3_t slope = v3_unit(v3_step(span.ahead, V3_UP, climb.y / (2 * span.half_length)));
        const v3_t up = v3_square_to(slope, v3_jitter(V3_UP, 0.04f, flight->rng));
        lay(flight, v3_step(centre, up, (height - depth) / 2),
            v3(v3_length(climb) / 2, (height + depth) / 2, 0.21f), v3_scale(slope, side), up, BLOCK_BEDDED);
    }
}

void steps_lay(masonry_t *masonry, const path_t *path, range_t along, bool kerbed, rng_t *rng) {
    const flight_t flight = {masonry, path, kerbed ? 0.85f : 0.72f, kerbed, rng};
    range_t heights = {1e9f, -1e9f};
    for (float from = along.min, to; from < along.max; from = to) {
        to = step_end(&flight, from, along.max);
        const span_t span = span_of(&flight, from, to);
        lay_step(&flight, span, PROUD - FIRST_SUNK * smoothstep(1.5f, 0, from - along.min));
        if (kerbed) lay_core(&flight, span);
        heights = (range_t){minf(heights.min, span.low), maxf(heights.max, span.high)};
    }
    for (int side = -1; side <= 1 && kerbed; side += 2) {
        lay_kerb(&flight, along, (float)side);
        for (int course = floori(heights.min / COURSE) - 2; COURSE * (float)course < heights.max; course++)
            lay_course(&flight, along, (float)side, COURSE * (float)course);
    }
}
