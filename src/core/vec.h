/* Short names for the cglm calls that generators use. They touch neither libm's transcendental
 * functions nor cglm's SSE paths, so they give the same bits natively and in WASM. */
#pragma once

#include "core/rng.h"
#include "core/scalar.h"

#include <cglm/struct/vec3.h>

typedef vec3s v3_t;

#define V3_UP ((v3_t){{0.0f, 1.0f, 0.0f}})

static inline v3_t v3(float x, float y, float z) {
    return (v3_t){{x, y, z}};
}
static inline v3_t v3_add(v3_t a, v3_t b) {
    return glms_vec3_add(a, b);
}
static inline v3_t v3_sub(v3_t a, v3_t b) {
    return glms_vec3_sub(a, b);
}
static inline v3_t v3_scale(v3_t a, float s) {
    return glms_vec3_scale(a, s);
}
static inline v3_t v3_step(v3_t from, v3_t along, float s) {
    return glms_vec3_muladds(along, s, from);
}
static inline v3_t v3_mix(v3_t a, v3_t b, float t) {
    return v3_step(a, v3_sub(b, a), t);
}
static inline v3_t v3_cross(v3_t a, v3_t b) {
    return glms_vec3_cross(a, b);
}
static inline v3_t v3_min(v3_t a, v3_t b) {
    return glms_vec3_minv(a, b);
}
static inline v3_t v3_max(v3_t a, v3_t b) {
    return glms_vec3_maxv(a, b);
}
static inline float v3_dot(v3_t a, v3_t b) {
    return glms_vec3_dot(a, b);
}
static inline float v3_length(v3_t a) {
    return glms_vec3_norm(a);
}
static inline float v3_distance(v3_t a, v3_t b) {
    return v3_length(v3_sub(a, b));
}
static inline v3_t v3_flat(v3_t a) {
    return v3(a.x, 0.0f, a.z);
}
static inline float level_distance(v3_t a, v3_t b) {
    return sqrtf(square(a.x - b.x) + square(a.z - b.z));
}

/* Up, for a vector too short to have a direction. */
static inline v3_t v3_unit(v3_t a) {
    float length = v3_length(a);
    return length > 1e-12f ? v3_scale(a, 1.0f / length) : V3_UP;
}

/* The unit vector nearest to `hint` that is square to the unit vector `axis`. */
static inline v3_t v3_square_to(v3_t axis, v3_t hint) {
    v3_t rest = v3_step(hint, axis, -v3_dot(hint, axis));
    if (v3_dot(rest, rest) > 1e-8f) return v3_unit(rest);
    return v3_unit(v3_cross(axis, fabsf(axis.x) < 0.9f ? v3(1, 0, 0) : v3(0, 0, 1)));
}

/* Turns `from` by `angle` radians towards `to`, which is square to it. */
static inline v3_t v3_turn(v3_t from, v3_t to, float angle) {
    return v3_step(v3_scale(from, cosine(angle)), to, sine(angle));
}

/* Turns any vector by `angle` radians about a unit axis, anticlockwise as seen from the axis's tip. */
static inline v3_t v3_spin(v3_t a, v3_t axis, float angle) {
    const v3_t along = v3_scale(axis, v3_dot(a, axis));
    return v3_add(along, v3_turn(v3_sub(a, along), v3_cross(axis, a), angle));
}

/* Heading 0 is north (-z) and grows to the east (+x); elevation is from the horizon. Radians. */
static inline v3_t v3_heading(float heading, float elevation) {
    float level = cosine(elevation);
    return v3(sine(heading) * level, sine(elevation), -cosine(heading) * level);
}

/* The level direction to the right of someone facing `forward`. */
static inline v3_t v3_right_of(v3_t forward) {
    return v3_unit(v3(-forward.z, 0.0f, forward.x));
}

/* Moves a point by up to `amount` along each axis. */
static inline v3_t v3_jitter(v3_t a, float amount, rng_t *rng) {
    a.x += amount * rng_signed(rng);
    a.y += amount * rng_signed(rng);
    a.z += amount * rng_signed(rng);
    return a;
}

typedef struct {
    v3_t min, max;
} box_t;

#define BOX_EMPTY ((box_t){{{1e9f, 1e9f, 1e9f}}, {{-1e9f, -1e9f, -1e9f}}})

static inline box_t box_with(box_t box, v3_t point, float margin) {
    v3_t pad = v3(margin, margin, margin);
    return (box_t){v3_min(box.min, v3_sub(point, pad)), v3_max(box.max, v3_add(point, pad))};
}

static inline box_t box_join(box_t a, box_t b) {
    return (box_t){v3_min(a.min, b.min), v3_max(a.max, b.max)};
}
static inline v3_t box_centre(box_t box) {
    return v3_mix(box.min, box.max, 0.5f);
}
static inline v3_t box_size(box_t box) {
    return v3_sub(box.max, box.min);
}

static inline float box_distance(box_t box, v3_t point) {
    return v3_distance(point, v3_min(v3_max(point, box.min), box.max));
}
