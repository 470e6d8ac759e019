/* What boats and fires sound like. texture.h, patter.h and voice.h explain the fields. */
#include "audio/town/town_sound.h"

// clang-format off
/* Wavelets slap the planks, and close pockets of air under them that gulp. */
const bed_desc_t HULL_BED = {.texture = {
    .bands = {{.hz = {210, 260}, .q = 1.3f, .decibels = {52, 63}, .swell = {1.2f, 6}, .flutter = {7, 4}},
      {.hz = {700, 900}, .q = 0.8f, .decibels = {50, 63}, .swell = {1.4f, 6}, .flutter = {11, 5},
        .grain_rate = {30, 160}, .grain_ms = 14},
      {.hz = {2800, 3200}, .q = 0.6f, .decibels = {45, 61}, .swell = {1.6f, 6}, .flutter = {15, 5},
        .grain_rate = {50, 400}, .grain_ms = 5}},
    .showers = {{.rate = {2, 6}, .hz = {130, 480}, .cycles = 7, .rise = 0.13f, .noise = 0.15f, .decibels = 84,
        .spread = 16, .surge = 1.8f, .lulls = 0.8f},
      {.rate = {6, 35}, .hz = {500, 3200}, .cycles = 10, .rise = 0.08f, .noise = 0.2f, .decibels = 78,
        .spread = 24, .surge = 1.9f, .lulls = 1.2f}},
    .flurries = {.rate = {2, 5}, .ms = {70, 320}, .gain = 5, .tint = 0.2f}}};

/* Shrouds sing at a pitch that rises with the wind, loose canvas flaps, and blocks knock on the mast. */
const bed_desc_t RIGGING_BED = {.texture = {
    .bands = {{.hz = {280, 720}, .q = 22, .decibels = {22, 60}, .swell = {0.5f, 8}, .flutter = {3, 3}},
      {.hz = {470, 1250}, .q = 26, .decibels = {16, 56}, .swell = {0.4f, 8}, .flutter = {4, 3}},
      {.hz = {200, 320}, .q = 0.6f, .decibels = {38, 70}, .swell = {0.5f, 6}, .flutter = {3, 3},
        .grain_rate = {1, 14}, .grain_ms = 22}}},
  .patter = {.rate = {0.15f, 1.5f}, .hz = {420, 1300}, .decibels = 92, .spread = 14, .splash_ms = 3,
    .bounce = 0.55f, .drips = 1.6f}};

/* Rope and timber stick and slip as a boat rolls one way, and then back. */
const voice_t CREAK_VOICE = {.decibels = 70, .variety = 0.15f, .picks = {1, 2},
  .timbre = {.attack = 0.3f, .release = 0.25f, .scoop = 0.3f, .waver = 0.12f, .breath = 0.03f,
    .formants = {{390, 9, 0}, {830, 12, -1}, {1480, 11, -5}, {2600, 8, -11}}},
  .phrases = "@22 55 70 30 :700 500 !0.2 @45 38 25 14 :450 100 -5 !0.2 ^-0.1 -0.15 |"
             "@14 26 34 18 :900 300 -2 !0.3 |"
             "@90 190 230 140 :380 650 -3 !0.15 ^0.1 0.2 @120 100 60 30 :300 100 -7 !0.2"};

/* The flames' flutter, the hiss of sap, and ticks and snaps as the wood splits. */
const bed_desc_t FIRE_BED = {.texture = {
    .bands = {{.hz = {90, 120}, .q = 0.6f, .decibels = {55, 63}, .swell = {1.2f, 3}, .flutter = {9, 4}},
      {.hz = {420, 520}, .q = 0.5f, .decibels = {45, 52}, .swell = {1, 3}, .flutter = {11, 3}},
      {.hz = {2400, 2400}, .q = 0.4f, .decibels = {56, 59}, .swell = {0.8f, 3}, .flutter = {8, 4},
        .grain_rate = {70, 120}, .grain_ms = 1.5f},
      {.hz = {9500, 9500}, .q = 0.5f, .decibels = {63, 65}, .swell = {0.6f, 4}, .flutter = {7, 4},
        .grain_rate = {500, 800}, .grain_ms = 1}},
    .showers = {{.rate = {9, 15}, .hz = {900, 9000}, .cycles = 1.2f, .noise = 1.2f, .decibels = 85,
        .spread = 30, .surge = 1.6f, .lulls = 1}},
    .flurries = {.rate = {1, 2}, .ms = {20, 300}, .gain = 2, .tint = 0.4f}},
  .patter = {.rate = {1, 2}, .hz = {500, 1800}, .decibels = 92, .spread = 20, .splash_ms = 6, .bounce = 0.4f}};
// clang-format on
