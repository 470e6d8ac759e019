/* The kinds of country, by what grows there. */
#pragma once

typedef enum {
    BIOME_RAINFOREST,
    BIOME_RIVER_BANK, /* gravel bars, and the open strip beside them */
    BIOME_GRASSLAND,
    BIOME_SCRUB, /* behind the beach */
    BIOME_OAK_FOREST,
    BIOME_CONIFERS,
    BIOME_MOOR,
    BIOME_ROCK,
    BIOME_SNOW,
    BIOME_BEACH,
    BIOME_SEA,
    BIOME_COUNT
} biome_t;

/* A biome as a member of a set. */
#define IN(biome) (1U << BIOME_##biome)

static inline const char *biome_name(biome_t biome) {
    static const char *const NAMES[BIOME_COUNT] = {"rainforest", "river-bank", "grassland", "coastal-scrub",
                                                   "oak-forest", "conifers",   "moor",      "rock",
                                                   "snow",       "beach",      "sea"};
    return NAMES[biome];
}
