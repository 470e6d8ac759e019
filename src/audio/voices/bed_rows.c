/* What each bed sounds like. A bubble of radius r rings at 3.26 m/s over r (Minnaert), for about ten
 * cycles, and rises in pitch as it nears the surface (van den Doel). texture.h explains each field. */
#include "audio/beds.h"

// clang-format off
const bed_desc_t BEDS[BED_COUNT] = {
    /* The whole forest from afar: a rumble, and a faint, even hush up to the top of hearing. */
    {.name = "air", .cue = CUE_AIR, .first_post = POST_FLOOR, .posts = 4, .waves = {0.3f, 1}, .texture = {
        .bands = {{.hz = {70, 85}, .q = 0.6f, .decibels = {49, 57}, .swell = {0.7f, 6},
            .flutter = {4, 6}},
          {.hz = {240, 280}, .q = 0.9f, .decibels = {37, 43}, .swell = {0.5f, 4}, .flutter = {3, 4}},
          {.hz = {2600, 2600}, .q = 0.4f, .decibels = {32, 36}, .swell = {0.2f, 1}, .flutter = {2, 1}},
          {.hz = {13000, 13000}, .q = 0.25f, .decibels = {40, 42}, .swell = {0.3f, 1}, .flutter = {2, 1}}},
        .showers = {{.rate = {0.7f, 1}, .hz = {55, 260}, .cycles = 3.5f, .noise = 0.3f, .decibels = 69,
          .spread = 16,
            .surge = 1, .lulls = 1}}}},

    {.name = "canopy-wind", .cue = CUE_CANOPY, .first_post = POST_CROWNS, .posts = 4, .texture = {
        .bands = {{.hz = {300, 480}, .q = 0.5f, .decibels = {44, 65}, .swell = {0.2f, 2},
            .flutter = {1.1f, 1}},
          {.hz = {900, 1500}, .q = 0.5f, .decibels = {39, 67}, .swell = {0.3f, 3}, .flutter = {1.7f, 1.5f},
            .grain_rate = {300, 1500}, .grain_ms = 5},
          {.hz = {2800, 3800}, .q = 0.55f, .decibels = {43, 67}, .swell = {0.5f, 4}, .flutter = {7, 4},
            .grain_rate = {150, 800}, .grain_ms = 5},
          {.hz = {8000, 9500}, .q = 0.5f, .decibels = {45, 60}, .swell = {0.6f, 4}, .flutter = {9, 5},
            .grain_rate = {150, 700}, .grain_ms = 4}},
        .flurries = {.rate = {1, 6}, .ms = {40, 400}, .gain = 2.3f}}},

    {.name = "rustle", .cue = CUE_RUSTLE, .first_post = POST_FLOOR, .posts = 4, .waves = {0.6f, 3},
      .texture = {
        .bands = {{.hz = {1900, 2500}, .q = 0.7f, .decibels = {38, 59}, .swell = {0.7f, 7},
            .flutter = {4, 4}, .grain_rate = {1, 50}, .grain_ms = 7},
          {.hz = {4500, 5500}, .q = 0.6f, .decibels = {33, 57}, .swell = {0.6f, 7}, .flutter = {6, 5},
            .grain_rate = {8, 400}, .grain_ms = 3}},
        .flurries = {.rate = {1, 7}, .ms = {15, 140}, .gain = 3.5f}},
      .patter = {.rate = {0.1f, 1.2f}, .hz = {300, 1800}, .decibels = 76, .spread = 26, .splash_ms = 50,
        .bounce = 0.6f}},

    {.name = "brush", .cue = CUE_BRUSH, .first_post = POST_BODY, .posts = 1, .lag = 0.05f,
      .texture = {
        .bands = {{.hz = {2200, 3200}, .q = 0.6f, .decibels = {38, 56}, .swell = {5, 4}, .flutter = {19, 4},
            .grain_rate = {300, 2000}, .grain_ms = 4},
          {.hz = {5500, 7500}, .q = 0.7f, .decibels = {34, 53}, .swell = {6, 5}, .flutter = {25, 4},
            .grain_rate = {200, 1500}, .grain_ms = 2},
          {.hz = {600, 900}, .q = 0.8f, .decibels = {34, 51}, .swell = {7, 5}, .flutter = {17, 4},
            .grain_rate = {15, 70}, .grain_ms = 12}},
        .showers = {{.rate = {2, 30}, .hz = {700, 4000}, .cycles = 2, .rise = 0, .noise = 0.6f,
            .decibels = 66, .spread = 18, .surge = 1}}}},

    {.name = "cicada-chorus", .cue = CUE_INSECTS, .first_post = POST_CROWNS, .posts = 4,
      .hours = {0, 0.15f, 0.6f, 1, 0.5f, 0.6f}, .waves = {0.07f, 4}, .texture = {
        .bands = {{.hz = {4900, 5000}, .q = 9, .decibels = {50, 62}, .swell = {0.2f, 12},
            .flutter = {9, 7}, .grain_rate = {20, 40}, .grain_ms = 45},
          {.hz = {5800, 6000}, .q = 2.5f, .decibels = {38, 53}, .swell = {0.17f, 9}, .flutter = {14, 3},
            .grain_rate = {120, 200}, .grain_ms = 12}}}},

    /* The haze behind those of chorus.c. */
    {.name = "cricket-chorus", .cue = CUE_INSECTS, .first_post = POST_CROWNS, .posts = 4,
      .hours = {1, 0.55f, 0.1f, 0, 0.12f, 0.7f}, .waves = {0.1f, 2}, .texture = {
        .bands = {{.hz = {4350, 4350}, .q = 11, .decibels = {47, 61}, .swell = {0.3f, 4}, .flutter = {7, 6},
            .grain_rate = {25, 45}, .grain_ms = 35},
          {.hz = {6800, 6800}, .q = 12, .decibels = {37, 50}, .swell = {0.3f, 6}, .flutter = {5, 4},
            .grain_rate = {20, 40}, .grain_ms = 45},
          {.hz = {9000, 9000}, .q = 7, .decibels = {39, 50}, .swell = {0.3f, 6}, .flutter = {6, 4},
            .grain_rate = {40, 90}, .grain_ms = 9}}}},

    {.name = "brook", .cue = CUE_FLOW, .first_post = SOUND_BROOK_BELOW, .posts = 3, .texture = {
        .bands = {{.hz = {500, 650}, .q = 0.7f, .decibels = {42, 58}, .swell = {0.8f, 4}, .flutter = {9, 4}},
          {.hz = {1700, 2300}, .q = 0.6f, .decibels = {45, 65}, .swell = {1.1f, 4}, .flutter = {14, 5},
            .grain_rate = {200, 900}, .grain_ms = 3},
          {.hz = {5000, 6000}, .q = 0.6f, .decibels = {40, 63}, .swell = {1.3f, 3}, .flutter = {17, 4},
            .grain_rate = {150, 900}, .grain_ms = 1.5f}},
        .showers = {{.rate = {4, 24}, .hz = {280, 800}, .cycles = 7, .rise = 0.05f, .noise = 0.3f,
            .decibels = 73, .spread = 22, .surge = 1.2f, .lulls = 1.9f},
          {.rate = {12, 150}, .hz = {700, 2600}, .cycles = 9, .rise = 0.03f, .noise = 0.6f, .decibels = 71,
            .spread = 32, .surge = 1, .lulls = 1.9f},
          {.rate = {14, 230}, .hz = {2200, 8500}, .cycles = 7, .rise = 0.04f, .noise = 0.25f,
            .decibels = 72, .spread = 32, .surge = 0.8f, .lulls = 1.3f}},
        .flurries = {.rate = {3, 12}, .ms = {15, 110}, .gain = 1.5f}}},

    {.name = "falls-roar", .cue = CUE_FLOW, .first_post = SOUND_FALLS_LEFT, .posts = 2, .waves = {0.7f, 1},
      .texture = {
        .bands = {{.hz = {62, 58}, .q = 0.8f, .decibels = {82, 92}, .swell = {0.5f, 2}, .flutter = {4, 3}},
          {.hz = {210, 190}, .q = 0.6f, .decibels = {82, 92}, .swell = {0.6f, 1.5f}, .flutter = {6, 2}},
          {.hz = {700, 640}, .q = 0.5f, .decibels = {82, 91.5f}, .swell = {0.7f, 1.2f}, .flutter = {9, 1.5f}},
          {.hz = {2100, 2000}, .q = 0.5f, .decibels = {81.5f, 91}, .swell = {0.9f, 1.5f},
            .flutter = {13, 2}, .grain_rate = {3000, 5000}, .grain_ms = 4}},
        .showers = {{.rate = {6, 14}, .hz = {70, 260}, .cycles = 3, .rise = 0.1f, .noise = 0,
            .decibels = 99, .spread = 12, .surge = 1},
          {.rate = {60, 130}, .hz = {350, 2200}, .cycles = 7, .rise = 0.08f, .noise = 0.1f, .decibels = 98,
            .spread = 16, .surge = 0.8f}}}},

    {.name = "falls-spray", .cue = CUE_FLOW, .first_post = SOUND_FALLS_FACE, .posts = 1, .texture = {
        .bands = {{.hz = {1500, 1400}, .q = 0.5f, .decibels = {77.5f, 86.5f}, .swell = {0.6f, 2},
            .flutter = {7, 2}},
          {.hz = {4200, 4000}, .q = 0.5f, .decibels = {84.5f, 93.5f}, .swell = {0.8f, 2},
            .flutter = {11, 2.5f}, .grain_rate = {2000, 4000}, .grain_ms = 3},
          {.hz = {9500, 9000}, .q = 0.6f, .decibels = {84.5f, 93.5f}, .swell = {1.0f, 2.5f},
            .flutter = {15, 3}, .grain_rate = {1500, 3000}, .grain_ms = 2}},
        .showers = {{.rate = {30, 70}, .hz = {1500, 7000}, .cycles = 3, .rise = 0, .noise = 1,
            .decibels = 103, .spread = 16, .surge = 1.2f}}}},

    {.name = "pool", .cue = CUE_FLOW, .first_post = SOUND_STILL_WATER, .posts = 1, .texture = {
        .bands = {{.hz = {450, 520}, .q = 0.9f, .decibels = {58, 66}, .swell = {0.9f, 7}, .flutter = {5, 4}}},
        .showers = {{.rate = {3, 14}, .hz = {300, 1400}, .cycles = 10, .rise = 0.1f, .noise = 0,
            .decibels = 84, .spread = 18, .surge = 1.8f, .lulls = 1.2f}}}},

    {.name = "drips", .cue = CUE_DRIPS, .first_post = POST_FLOOR, .posts = 4, .texture = {.showers =
        {{.rate = {0.004f, 0.5f}, .hz = {900, 2400}, .cycles = 22, .rise = 0.14f, .noise = 0,
            .decibels = 66, .spread = 14}}},
      .patter = {.rate = {0.05f, 4}, .hz = {250, 1400}, .decibels = 81, .spread = 24, .splash_ms = 18,
        .bounce = 0.35f, .drips = 1}},

    {.name = "temple-drips", .cue = CUE_SEEPAGE, .first_post = POST_VAULT, .posts = 1, .texture = {.showers =
        {{.rate = {0.25f, 2}, .hz = {900, 2200}, .cycles = 24, .rise = 0.15f, .noise = 0.01f,
            .decibels = 68, .spread = 12},
          {.rate = {0.35f, 3}, .hz = {1800, 4500}, .cycles = 3, .rise = 0, .noise = 0.5f, .decibels = 73,
            .spread = 14}}}},

    {.name = "rain-canopy", .cue = CUE_RAIN_CANOPY, .first_post = POST_CROWNS, .posts = 4,
      .waves = {0.35f, 4}, .texture = {
        .bands = {{.hz = {600, 480}, .q = 0.5f, .decibels = {47, 66}, .swell = {0.25f, 1.5f},
            .flutter = {2, 1}},
          {.hz = {1900, 1600}, .q = 0.5f, .decibels = {59, 73}, .swell = {0.3f, 2}, .flutter = {3, 1},
            .grain_rate = {900, 6000}, .grain_ms = 2.5f},
          {.hz = {5000, 4500}, .q = 0.5f, .decibels = {59, 72}, .swell = {0.35f, 2.5f},
            .flutter = {5, 1.5f}, .grain_rate = {700, 5000}, .grain_ms = 1.5f},
          {.hz = {11000, 10000}, .q = 0.6f, .decibels = {58, 71}, .swell = {0.4f, 2}, .flutter = {7, 2},
            .grain_rate = {500, 4000}, .grain_ms = 1}},
        .flurries = {.rate = {0.3f, 1.5f}, .ms = {150, 900}, .gain = 0.8f}}},

    {.name = "rain-leaves", .cue = CUE_RAIN_LEAVES, .first_post = POST_FLOOR, .posts = 4,
      .waves = {0.35f, 2.5f}, .texture = {
        .bands = {{.hz = {1300, 1200}, .q = 0.5f, .decibels = {51, 62}, .swell = {0.5f, 2},
            .flutter = {6, 2}, .grain_rate = {60, 700}, .grain_ms = 3},
          {.hz = {4300, 4100}, .q = 0.7f, .decibels = {54, 65}, .swell = {0.5f, 2}, .flutter = {16, 3},
            .grain_rate = {60, 900}, .grain_ms = 1.5f},
          {.hz = {8200, 8000}, .q = 0.8f, .decibels = {57, 67}, .swell = {0.6f, 2}, .flutter = {21, 4},
            .grain_rate = {200, 1800}, .grain_ms = 1.3f},
          {.hz = {14500, 14000}, .q = 0.8f, .decibels = {58, 69}, .swell = {0.6f, 2}, .flutter = {21, 4},
            .grain_rate = {200, 2200}, .grain_ms = 1}},
        .showers = {{.rate = {8, 60}, .hz = {1500, 13000}, .cycles = 1, .rise = 0, .noise = 0.7f,
            .decibels = 79, .spread = 26, .surge = 0.7f, .lulls = 1},
          {.rate = {0.2f, 1.5f}, .hz = {900, 4200}, .cycles = 26, .rise = 0.1f, .noise = 0.05f,
            .decibels = 71,
            .spread = 20, .surge = 1.2f, .lulls = 1}},
        .flurries = {.rate = {1.5f, 6}, .ms = {15, 250}, .gain = 2.3f, .tint = 0.3f}},
      .patter = {.rate = {7, 44}, .hz = {350, 3600}, .decibels = 91, .spread = 24, .splash_ms = 45,
        .bounce = 0.45f, .drips = 2.5f}},

    {.name = "rain-stone", .cue = CUE_RAIN_STONE, .first_post = POST_FLOOR, .posts = 4, .texture = {
        .bands = {{.hz = {6500, 5500}, .q = 0.6f, .decibels = {54, 65}, .swell = {0.4f, 2},
            .flutter = {7, 2}, .grain_rate = {200, 3500}, .grain_ms = 0.6f},
          {.hz = {2200, 1900}, .q = 0.7f, .decibels = {44, 58}, .swell = {0.5f, 2}, .flutter = {6, 2},
            .grain_rate = {100, 1500}, .grain_ms = 0.8f}},
        .showers = {{.rate = {10, 160}, .hz = {3000, 10000}, .cycles = 1.8f, .rise = 0, .noise = 2,
            .decibels = 83, .spread = 26, .surge = 0.4f},
          {.rate = {0.5f, 14}, .hz = {1200, 4000}, .cycles = 12, .rise = 0.1f, .noise = 0, .decibels = 64,
            .spread = 14, .surge = 1},
          {.rate = {0.4f, 2.4f}, .hz = {1800, 6500}, .cycles = 3, .rise = 0, .noise = 4, .decibels = 79,
            .spread = 17, .surge = 1.2f, .lulls = 1}},
        .flurries = {.rate = {2, 9}, .ms = {8, 45}, .gain = 2.2f}}},

    /* Small drops trap bubbles that all ring near 14 kHz; large ones make deeper bubbles at random. */
    {.name = "rain-water", .cue = CUE_RAIN_WATER, .first_post = SOUND_BROOK_NEAREST, .posts = 3, .texture = {
        .bands = {{.hz = {13500, 13000}, .q = 2, .decibels = {56, 66}, .swell = {0.4f, 2},
            .flutter = {6, 2}, .grain_rate = {400, 3000}, .grain_ms = 1.5f},
          {.hz = {4500, 3800}, .q = 0.6f, .decibels = {52, 67}, .swell = {0.4f, 2}, .flutter = {6, 2},
            .grain_rate = {200, 2500}, .grain_ms = 1}},
        .showers = {{.rate = {6, 110}, .hz = {1300, 12000}, .cycles = 12, .rise = 0.07f, .noise = 0.2f,
            .decibels = 70, .spread = 24, .surge = 0.4f}}}},

    /* With no leaves to hiss in, it is a rush and a thin moan that both rise with the gust, and the
     * tick of blown stalks and grit. */
    {.name = "open-wind", .cue = CUE_OPEN_WIND, .first_post = POST_FLOOR, .posts = 4, .waves = {0.3f, 3},
      .texture = {
        .bands = {{.hz = {70, 130}, .q = 0.5f, .decibels = {52, 66}, .swell = {0.6f, 6},
            .flutter = {4, 5}},
          {.hz = {340, 700}, .q = 0.7f, .decibels = {44, 60}, .swell = {0.35f, 4}, .flutter = {1.8f, 2}},
          {.hz = {560, 1150}, .q = 9, .decibels = {28, 48}, .swell = {0.25f, 8}, .flutter = {1.2f, 3}},
          {.hz = {2600, 4200}, .q = 0.5f, .decibels = {37, 53}, .swell = {0.5f, 4}, .flutter = {4, 2},
            .grain_rate = {20, 250}, .grain_ms = 2}},
        .showers = {{.rate = {1, 25}, .hz = {3000, 10000}, .cycles = 2.5f, .rise = 0, .noise = 0.6f,
            .decibels = 62, .spread = 22, .surge = 1.5f, .lulls = 1}},
        .flurries = {.rate = {0.5f, 3}, .ms = {80, 700}, .gain = 1.2f}}},

    /* A thud and a crash as the crest falls, and then a roar that grows thinner as the bore shrinks. */
    {.name = "breaker", .cue = CUE_FLOW, .first_post = SOUND_BREAKERS, .posts = 4, .waves = {1.1f, 6},
      .lag = 0.3f, .linger = 2.2f, .texture = {
        .bands = {{.hz = {260, 170}, .q = 0.5f, .decibels = {50, 85}, .swell = {1.1f, 3}, .flutter = {6, 3}},
          {.hz = {480, 720}, .q = 0.65f, .decibels = {65, 96}, .swell = {0.9f, 2}, .flutter = {8, 3},
            .grain_rate = {100, 250}, .grain_ms = 20},
          {.hz = {1800, 1900}, .q = 0.6f, .decibels = {61, 96}, .swell = {1.2f, 2}, .flutter = {11, 3},
            .grain_rate = {150, 500}, .grain_ms = 14},
          {.hz = {6500, 3900}, .q = 0.6f, .decibels = {59, 97}, .swell = {1.4f, 2}, .flutter = {15, 3},
            .grain_rate = {200, 700}, .grain_ms = 10}},
        .showers = {{.rate = {0.1f, 7}, .hz = {55, 190}, .cycles = 3, .rise = 0.1f, .noise = 0.1f,
            .decibels = 88, .spread = 12, .surge = 1.5f},
          {.rate = {0, 32}, .hz = {300, 4500}, .cycles = 14, .rise = 0, .noise = 2, .decibels = 97,
            .spread = 22, .surge = 1.6f}},
        .flurries = {.rate = {1.5f, 5}, .ms = {200, 800}, .gain = 4, .tint = 0.2f}}},

    /* Foam fizzes over the sand, and small bubbles burst as it drains. */
    {.name = "swash", .cue = CUE_FLOW, .first_post = SOUND_SWASH, .posts = 2, .waves = {0.9f, 5},
      .lag = 0.35f, .linger = 4, .texture = {
        .bands = {{.hz = {750, 650}, .q = 0.8f, .decibels = {65, 85}, .swell = {1, 3}, .flutter = {9, 4},
            .grain_rate = {60, 400}, .grain_ms = 14},
          {.hz = {2400, 2200}, .q = 0.7f, .decibels = {62, 84}, .swell = {1.2f, 3}, .flutter = {14, 4},
            .grain_rate = {80, 700}, .grain_ms = 8},
          {.hz = {5500, 5400}, .q = 1, .decibels = {62, 82}, .swell = {1.4f, 3}, .flutter = {17, 4},
            .grain_rate = {120, 900}, .grain_ms = 6},
          {.hz = {11000, 10000}, .q = 0.4f, .decibels = {69, 73}, .swell = {1.4f, 2}, .flutter = {17, 3},
            .grain_rate = {300, 1000}, .grain_ms = 3}},
        .showers = {{.rate = {35, 90}, .hz = {300, 3800}, .cycles = 11, .rise = 0.04f, .noise = 0.4f,
            .decibels = 90, .spread = 28, .surge = 1.4f},
          {.rate = {1, 30}, .hz = {1500, 8000}, .cycles = 25, .rise = 0, .noise = 4, .decibels = 79,
            .spread = 28, .surge = 1.5f, .lulls = 1}},
        .flurries = {.rate = {3, 8}, .ms = {130, 700}, .gain = 4}},
      .patter = {.rate = {5, 25}, .hz = {250, 1300}, .decibels = 99, .spread = 22, .splash_ms = 70,
        .bounce = 0.5f}},

    {.name = "open-sea", .cue = CUE_FLOW, .first_post = SOUND_OPEN_SEA, .posts = 1, .waves = {0.35f, 4},
      .texture = {
        .bands = {{.hz = {380, 300}, .q = 0.8f, .decibels = {63, 80}, .swell = {0.8f, 7}, .flutter = {5, 4}},
          {.hz = {1900, 1500}, .q = 0.5f, .decibels = {52, 80}, .swell = {0.5f, 8}, .flutter = {9, 3},
            .grain_rate = {300, 3000}, .grain_ms = 3}},
        .showers = {{.rate = {6, 30}, .hz = {260, 1500}, .cycles = 8, .rise = 0.1f, .noise = 0.04f,
            .decibels = 86, .spread = 20, .surge = 1.9f, .lulls = 1.2f}},
        .flurries = {.rate = {1, 4}, .ms = {60, 500}, .gain = 2}}},

    /* Stiff leaflets patter on each other, like light rain. */
    {.name = "palm-wind", .cue = CUE_PALMS, .first_post = POST_CROWNS, .posts = 4, .texture = {
        .bands = {{.hz = {1500, 2000}, .q = 0.8f, .decibels = {56, 79}, .swell = {0.6f, 5},
            .flutter = {8, 5}, .grain_rate = {12, 260}, .grain_ms = 5},
          {.hz = {4200, 5200}, .q = 0.6f, .decibels = {55, 81}, .swell = {0.5f, 5}, .flutter = {11, 4},
            .grain_rate = {60, 1100}, .grain_ms = 2.5f}},
        .showers = {{.rate = {1, 40}, .hz = {1100, 3600}, .cycles = 2.5f, .rise = 0, .noise = 0.9f,
            .decibels = 88, .spread = 20, .surge = 1.7f}},
        .flurries = {.rate = {1, 6}, .ms = {40, 300}, .gain = 1.5f}}},

    /* A low wash, the diver's own bubbles, and over a reef the crackle of snapping shrimps. */
    {.name = "under-water", .cue = CUE_SUBMERGED, .first_post = POST_EARS, .posts = 1, .waves = {0.3f, 2},
      .lag = 0.05f, .texture = {
        .bands = {{.hz = {70, 70}, .q = 0.8f, .decibels = {62, 62}, .swell = {0.4f, 4}, .flutter = {3, 2}},
          {.hz = {230, 230}, .q = 0.9f, .decibels = {55, 55}, .swell = {0.6f, 5}, .flutter = {6, 3}}},
        .showers = {{.rate = {3, 3}, .hz = {220, 900}, .cycles = 11, .rise = 0.12f, .noise = 0,
            .decibels = 66, .spread = 14, .surge = 2, .lulls = 1.5f},
          {.rate = {0.3f, 70}, .hz = {2500, 9000}, .cycles = 1.6f, .rise = 0, .noise = 0.8f, .decibels = 66,
            .spread = 24, .surge = 0.4f}}}},
};
// clang-format on
