/* Insects near enough to be told apart. The crowds behind them are in chorus.c, and notation.h explains
 * the phrases. For pulses, a note's contour is their rate. */
#include "audio/voices/voice.h"

// clang-format off
const voice_t INSECT_VOICES[INSECT_VOICE_COUNT] = {
    /* A large cicada: it holds a whine, breaks into throbs that quicken, and runs down. */
    {.name = "cicada", .body = SOUND_BODY_CICADA,
      .decibels = 85, .variety = 0.03f, .picks = {0, 0},
      .timbre = {.attack = 0.4f, .release = 0.3f, .scoop = 0.07f, .waver = 0.015f, .breath = 0.4f,
        .formants = {{4100, 24, 0}, {5300, 20, -7}, {8100, 14, -18}, {2700, 16, -20}}},
      .habits = {.haunt = HAUNT_FOREST, .metres = {30, 70}, .height = {5, 20},
        .callers = {0, 0.05f, 0.7f, 2.6f, 0.6f, 0.5f}, .rain = 0, .pause = {3, 18}, .stay = 45,
        .answer = 0.25f},
      .phrases = "@290 345 350 300 :3200 30 -2 ~6 0.04 0.45 !0.12 ^-0.04 0.02 |"
                 "@290 345 350 270 :230 35 0 !0.12 ^-0.05 0.05 *14 36 >0.05 -0.35 2 |"
                 "@340 345 320 230 :2200 0 0 ~11 0.03 0.3 !0.12 ^0.03 -0.12",
      .rigid = true},

    /* A small cicada: a dry, high sizzle that swells and fades. */
    {.name = "sizzling-cicada", .decibels = 75, .variety = 0.04f, .picks = {0, 0},
      .timbre = {.attack = 0.45f, .release = 0.4f, .scoop = 0.05f, .waver = 0.02f, .breath = 0.9f,
        .formants = {{7000, 9, 0}, {7900, 7, -4}, {10400, 5, -12}, {5900, 8, -8}}},
      .habits = {.haunt = HAUNT_EDGE, .metres = {9, 45}, .height = {3, 14},
        .callers = {0, 0, 0.6f, 2.4f, 0.35f, 0.2f}, .rain = 0, .pause = {3, 14}, .stay = 40, .answer = 0.2f},
      .phrases = "@150 185 190 140 :8000 ~19 0.08 0.2 !0.3 ^-0.03 0.02", .rigid = true},

    /* The cicada of dusk: a wail like a distant saw. */
    {.name = "dusk-cicada", .decibels = 88, .variety = 0.02f, .picks = {0, 0},
      .timbre = {.attack = 0.3f, .release = 0.25f, .scoop = 0.1f, .waver = 0.008f, .breath = 0.2f,
        .formants = {{1900, 12, 0}, {2850, 14, -3}, {3900, 10, -11}, {5900, 8, -21}}},
      .habits = {.haunt = HAUNT_FOREST, .metres = {25, 100}, .height = {10, 25},
        .callers = {0.03f, 0.3f, 0, 0, 0.02f, 2.0f}, .rain = 0.02f, .pause = {5, 18}, .stay = 40,
        .answer = 0.4f},
      .phrases = "@430 480 490 455 :2400 110 !0.05 ^-0.04 0.03 |"
                 "@440 495 480 420 :620 100 !0.06 *4 9 >-0.05 0.2 -5", .rigid = true},

    /* Field cricket: chirps of up to five wing strokes, each falling as the wing slows. */
    {.name = "cricket", .decibels = 87, .variety = 0.004f, .picks = {0, 0},
      .timbre = {.attack = 0.14f, .release = 0.45f, .scoop = 0.04f, .waver = 0.008f, .breath = 0.012f,
        .overtones = {-29, -29, -44}},
      .habits = {.haunt = HAUNT_EDGE, .metres = {2, 11}, .height = {0, 0.2f},
        .callers = {5.5f, 0, 0, 0, 0, 2}, .rain = 0.2f, .pause = {0.4f, 4}, .stay = 90, .answer = 0,
        .shy = 1.5f},
      .phrases = "@4500 4500 4400 4250 :7 22 -6 !1 @4560 4500 4400 4100 :18 12 -1 !0.15 "
                 "@4560 4500 4400 4050 :20 12 @4560 4500 4400 4050 :21 12 "
                 "@4560 4500 4400 4050 :19 250 -2 !0.2 *15 70",
      .falter = 1.7f, .rigid = true},

    /* Tree cricket: a long, soft trill. */
    {.name = "tree-cricket", .decibels = 68, .variety = 0.012f, .picks = {0, 0},
      .timbre = {.attack = 0.04f, .release = 0.01f, .scoop = 0.02f, .waver = 0.02f, .breath = 0.006f,
        .overtones = {-25, -30}},
      .habits = {.haunt = HAUNT_FOREST, .metres = {6, 35}, .height = {1, 6},
        .callers = {0.6f, 0.1f, 0, 0, 0, 0.6f}, .rain = 0.1f, .pause = {0.3f, 3}, .stay = 50,
        .answer = 0.2f, .shy = 2},
      .phrases = "@2950 2980 2970 2940 :6000 120 0 ~44 0.03 0.95 !0.08 *2 6", .falter = 8, .rigid = true},

    /* Sword-tailed cricket: a thin, silvery tinkle that goes on by day too. */
    {.name = "bell-cricket", .decibels = 66, .variety = 0.006f, .picks = {1, 3},
      .timbre = {.attack = 0.2f, .release = 0.5f, .scoop = 0.02f, .waver = 0.006f, .breath = 0.01f,
        .overtones = {-34}},
      .habits = {.haunt = HAUNT_FOREST, .metres = {7, 25}, .height = {0.2f, 2},
        .callers = {0.4f, 0.1f, 0.05f, 0, 0.02f, 0.4f}, .rain = 0.15f, .pause = {1, 8}, .stay = 40,
        .answer = 0, .shy = 2},
      .phrases = "@7050 6950 6800 6500 :11 9 0 !0.2 *30 260 >0.02 0.1 6 _500", .falter = 0.5f,
      .rigid = true},

    /* Katydid: harsh rasps in twos and threes, which a neighbour answers. */
    {.name = "katydid", .decibels = 73, .variety = 0.015f, .picks = {0, 0},
      .timbre = {.attack = 0.5f, .release = 0.2f, .scoop = 0.08f, .waver = 0.03f, .breath = 0.6f,
        .formants = {{8900, 26, 0}, {9900, 30, -5}, {12500, 22, -9}, {7600, 30, -12}}},
      .habits = {.haunt = HAUNT_FOREST, .metres = {10, 35}, .height = {2, 12},
        .callers = {0.8f, 0, 0, 0, 0, 0.4f}, .rain = 0.08f, .pause = {0.9f, 5}, .stay = 45, .answer = 0.6f,
        .shy = 2},
      .phrases = "@170 230 260 210 :55 60 -4 !0.4 @170 230 260 210 :65 65 -1 !0.4 "
                 "@170 230 260 190 :85 620 0 !0.4 *6 20", .rigid = true},

    /* Conehead katydid: ticks, and then a long buzz. */
    {.name = "conehead", .decibels = 68, .variety = 0.03f, .picks = {0, 0},
      .timbre = {.attack = 0.3f, .release = 0.12f, .scoop = 0.03f, .waver = 0.02f, .breath = 0.7f,
        .formants = {{11000, 45, 0}, {11900, 35, -6}, {10200, 40, -9}}},
      .habits = {.haunt = HAUNT_EDGE, .metres = {4, 24}, .height = {0.3f, 2},
        .callers = {0.3f, 0, 0, 0, 0, 0.3f}, .rain = 0.08f, .pause = {1.5f, 8}, .stay = 35,
        .answer = 0, .shy = 2},
      .phrases = "@260 260 260 260 :16 190 !0.4 *2 7 >0 -0.3 |"
                 "@85 92 93 88 :2300 0 -1 ~11 0.1 0.6 !0.2 ^0.015 -0.01",
          .rigid = true},

    /* A fly, which comes to look at the listener's head. */
    {.name = "fly", .decibels = 46, .variety = 0.08f, .picks = {0, 0},
      .timbre = {.attack = 0.15f, .release = 0.3f, .scoop = 0, .waver = 0.025f, .breath = 0.03f,
        .formants = {{230, 2, 0}, {620, 2.5f, -3}, {1500, 2.5f, -9}, {3400, 2, -17}}},
      .habits = {.haunt = HAUNT_AIR, .metres = {3, 4.5f}, .height = {1, 2.2f},
        .callers = {0, 0.01f, 0.05f, 0.08f, 0.05f, 0.04f}, .rain = 0, .pause = {0, 1}, .stay = 7},
      .phrases = "@185 198 180 192 :6500", .rigid = true},

    /* Mecopoda, a bush cricket as long as a finger: coarse rasps that swell, over the whole range
     * of hearing. */
    {.name = "bush-cricket", .decibels = 77, .variety = 0.035f, .picks = {1, 3},
      .timbre = {.attack = 0.7f, .release = 0.12f, .scoop = 0.06f, .waver = 0.08f, .breath = 0.3f,
        .formants = {{7700, 18, 0}, {10100, 22, -4}, {14200, 14, -5}, {11300, 25, -7}}},
      .habits = {.haunt = HAUNT_FOREST, .metres = {10, 32}, .height = {0.5f, 3},
        .callers = {0.3f, 0, 0, 0, 0, 0.2f}, .rain = 0.08f, .pause = {1, 7}, .stay = 45, .answer = 0.5f,
        .shy = 2},
      .phrases = "@18 24 30 36 :330 700 0 !0.5 ^-0.03 0.02 *3 9 >0 0.3 |"
                 "@30 24 30 36 :90 140 -6 !1 *1 4 >0 0 5 _500",
      .falter = 1.5f, .rigid = true},

    /* Leaf katydid: a run of ticks that quickens, and now and then a lisp. */
    {.name = "leaf-katydid", .decibels = 74, .variety = 0.04f, .picks = {1, 2},
      .timbre = {.attack = 0.2f, .release = 0.5f, .scoop = 0.08f, .waver = 0.05f, .breath = 0.7f,
        .formants = {{11800, 20, 0}, {13300, 24, -4}, {10400, 22, -7}}},
      .habits = {.haunt = HAUNT_FOREST, .metres = {8, 24}, .height = {1, 6},
        .callers = {0.6f, 0, 0, 0, 0, 0.3f}, .rain = 0.08f, .pause = {1, 8}, .stay = 35,
        .answer = 0.4f, .shy = 2},
      .phrases = "@400 400 400 400 :14 150 -3 !0.6 *3 13 >0 -0.55 5 _400 |"
                 "@220 300 340 260 :120 330 -5 !0.5 ^-0.08 0.06 *1 3",
      .falter = 1.5f, .rigid = true},

    /* A cricket of the shrubs: quick, ringing chirps of three strokes. */
    {.name = "ringing-cricket", .decibels = 72, .variety = 0.012f, .picks = {0, 0},
      .timbre = {.attack = 0.3f, .release = 0.25f, .scoop = 0.05f, .waver = 0.008f, .breath = 0.014f,
        .overtones = {-32, -36}},
      .habits = {.haunt = HAUNT_FOREST, .metres = {5, 28}, .height = {0.5f, 5},
        .callers = {0.7f, 0, 0, 0, 0, 0.4f}, .rain = 0.1f, .pause = {0.6f, 5}, .stay = 45, .answer = 0.5f,
        .shy = 2},
      .phrases = "@5800 5750 5600 5350 :14 8 -5 @5800 5750 5600 5350 :15 8 -1 "
                 "@5800 5750 5600 5350 :16 130 *20 90",
      .falter = 3, .rigid = true},
};
// clang-format on
