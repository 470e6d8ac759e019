/* Weighted rendezvous hashing: each candidate for a spot draws a time from
 * the spot's ticket and its own key, and divides it by its weight. The earliest wins. Each then wins in
 * proportion to its weight, and a new candidate changes no spot but those that it wins. */
#pragma once

#include "core/rng.h"

/* Exponentially distributed, with a mean of 1, and never 0. */
static inline float rendezvous_time(uint32_t ticket, uint32_t key) {
    /* It is -ln of a uniform number, which is some halvings of a mantissa between 0.5 and 1. */
    const uint32_t bits = hash_u32(ticket + key) | 1;
    const int halvings = __builtin_clz(bits);
    const float mantissa = hash_unit(bits << halvings);
    const float s = (1 - mantissa) / (1 + mantissa);
    return 0.69314718f * (float)halvings + 2 * s * (1 + s * s * (1.0f / 3 + s * s * 0.2f));
}
