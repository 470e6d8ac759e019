/* Hashes and a seeded generator. C leaves the order of a call's arguments and of an initialiser's
 * members open, so make one draw per statement. */
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef struct {
    uint32_t state;
} rng_t;

typedef struct {
    float min, max;
} range_t;

/* The constants are Wellons's "lowbias32". */
static inline uint32_t hash_u32(uint32_t x) {
    x = (x ^ (x >> 16)) * 0x7feb352dU;
    x = (x ^ (x >> 15)) * 0x846ca68bU;
    return x ^ (x >> 16);
}

static inline uint32_t hash_cell(uint32_t seed, int x, int y) {
    return hash_u32(hash_u32(seed + (uint32_t)x * 0x9e3779b1U) + (uint32_t)y * 0x85ebca77U);
}

static inline uint32_t hash_bytes(uint32_t seed, const void *data, size_t size) {
    const unsigned char *bytes = data;
    for (size_t i = 0; i < size; i++) seed = (seed ^ bytes[i]) * 16777619U + 1;
    return hash_u32(seed);
}

/* A name's key. Streams are told apart by keys and coordinates, and never by an index or by their order, so
 * that adding a row to a table changes no other row's numbers. */
static inline uint32_t hash_name(const char *name) {
    return hash_bytes(0, name, strlen(name));
}

/* A seed of its own for whatever has this key. */
static inline uint32_t hash_key(uint32_t seed, uint32_t key) {
    return hash_u32(hash_u32(seed) + key);
}

/* From 0 up to but not including 1. */
static inline float hash_unit(uint32_t hash) {
    return (float)(hash >> 8) * (1.0f / 16777216.0f);
}

static inline rng_t rng_make(uint32_t seed) {
    return (rng_t){hash_u32(seed)};
}
static inline rng_t rng_named(uint32_t seed, const char *name, int x, int y) {
    return rng_make(hash_cell(hash_key(seed, hash_name(name)), x, y));
}
static inline uint32_t rng_u32(rng_t *rng) {
    return hash_u32(rng->state += 0x9e3779b9U);
}
static inline float rng_unit(rng_t *rng) {
    return hash_unit(rng_u32(rng));
}
static inline float rng_between(rng_t *rng, float min, float max) {
    return min + (max - min) * rng_unit(rng);
}
static inline float rng_in(rng_t *rng, range_t range) {
    return rng_between(rng, range.min, range.max);
}
static inline float rng_signed(rng_t *rng) {
    return rng_between(rng, -1.0f, 1.0f);
}
static inline int rng_below(rng_t *rng, int count) {
    return (int)(rng_u32(rng) % (uint32_t)count);
}
