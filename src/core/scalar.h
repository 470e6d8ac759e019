/* Scalar maths that gives the same bits natively and in WASM. libm's transcendental functions do not,
 * so generators use these; sqrtf, floorf and fabsf are exact everywhere. */
#pragma once

#include <cglm/util.h>
#include <math.h>
#include <stdint.h>
#include <string.h>

#define PI 3.14159265f
#define TAU 6.28318531f
#define DEGREES (PI / 180.0f)
#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

static inline float minf(float a, float b) {
    return glm_min(a, b);
}
static inline float maxf(float a, float b) {
    return glm_max(a, b);
}
static inline int mini(int a, int b) {
    return a < b ? a : b;
}
static inline int maxi(int a, int b) {
    return a > b ? a : b;
}
static inline float clampf(float x, float low, float high) {
    return glm_clamp(x, low, high);
}
static inline int clampi(int x, int low, int high) {
    return mini(maxi(x, low), high);
}
static inline float saturate(float x) {
    return glm_clamp_zo(x);
}
static inline float mixf(float a, float b, float t) {
    return glm_lerp(a, b, t);
}
static inline float square(float x) {
    return glm_pow2(x);
}

static inline int floori(float x) {
    int truncated = (int)x;
    return truncated - (x < (float)truncated);
}

/* The remainder that is never negative. */
static inline int wrapi(int x, int period) {
    return (x % period + period) % period;
}

/* The quotient that goes with that. */
static inline int floor_divide(int x, int period) {
    return (x - wrapi(x, period)) / period;
}

/* Falls instead of rising when `from` is the larger. */
static inline float smoothstep(float from, float to, float x) {
    return glm_smoothstep(from, to, x);
}

/* Taylor series on a quarter turn; absolute error under 4e-6 near the origin. */
static inline float sine(float angle) {
    float turns = angle * (1.0f / TAU);
    turns -= (float)floori(turns + 0.5f);
    if (turns > 0.25f) turns = 0.5f - turns;
    if (turns < -0.25f) turns = -0.5f - turns;
    float x = turns * TAU, x2 = x * x;
    return x * (1.0f + x2 * (-1.0f / 6 + x2 * (1.0f / 120 + x2 * (-1.0f / 5040 + x2 * (1.0f / 362880)))));
}

static inline float cosine(float angle) {
    return sine(angle + PI / 2);
}

/* e to the x; relative error under 2e-5. */
static inline float exponential(float x) {
    float octaves = clampf(x * 1.44269504f, -120.0f, 120.0f);
    int whole = floori(octaves + 0.5f);
    float r = (octaves - (float)whole) * 0.69314718f;
    uint32_t bits = (uint32_t)(whole + 127) << 23;
    float scale;
    memcpy(&scale, &bits, sizeof scale);
    return scale * (1.0f + r * (1.0f + r * (0.5f + r * (1.0f / 6 + r * (1.0f / 24 + r * (1.0f / 120))))));
}
