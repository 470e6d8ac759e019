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
    BIOME_PALMS,    /* at the back of the beach */
    BIOME_FOREDUNE, /* sand that grass holds still */
    BIOME_DUNES,    /* that move */
    BIOME_REEF,
    BIOME_SEAGRASS,
    BIOME_ROCKY_SHORE,
    BIOME_STRANDLINE, /* where storms have left weed and shells */
    BIOME_COUNT
} biome_t;

/* A biome as a member of a set. */
#define IN(biome) (1U << BIOME_##biome)

#define UNDER_SEA (IN(SEA) | IN(REEF) | IN(SEAGRASS))
#define SANDY_SHORE (IN(BEACH) | IN(STRANDLINE) | IN(ROCKY_SHORE))

static inline const char *biome_name(biome_t biome) {
    static const char *const NAMES[BIOME_COUNT] = {
        "rainforest", "river-bank", "grassland", "coastal-scrub", "oak-forest",  "conifers",
        "moor",       "rock",       "snow",      "beach",         "sea",         "palm-grove",
        "foredune",   "dunes",      "reef",      "seagrass",      "rocky-shore", "strandline"};
    return NAMES[biome];
}
