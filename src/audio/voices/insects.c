/* Insects near enough to be told apart. The crowds behind them are in beds.c, and birds.c has a key to
 * the rows. For pulses, a note's contour is their rate. */
#include "audio/voices/voice.h"

// clang-format off
const voice_t INSECT_VOICES[INSECT_VOICE_COUNT] = {
    /* A large cicada: it winds up in throbs, holds a whine, and runs down. */
    {"cicada", 85, 0.03f, {0, 0},
     {0.4f, 0.3f, 0.07f, 0.015f, 0.4f, .formants = {{4100, 24, 0}, {5300, 20, -7}, {8100, 14, -18}, {2700, 16, -20}}},
     {HAUNT_FOREST, {14, 70}, {5, 20}, {0, 0.05f, 0.7f, 2.6f, 1.0f, 0.5f}, 0, {3, 18}, 45, 0.25f},
     {{{{{230, 270, 290, 250}, 420, 90, -15, {0}, 0.15f}}, {3, 7}, 0.1f, -0.3f, 6},
      {{{{290, 345, 350, 270}, 11000, 0, 0, {7.5f, 0.03f, 0.2f}, 0.12f, {-0.03f, 0.02f}}}}}, .rigid = true},

    /* A small cicada: a dry, high sizzle that swells and fades. */
    {"sizzling-cicada", 80, 0.04f, {0, 0},
     {0.45f, 0.4f, 0.05f, 0.02f, 0.9f, .formants = {{7000, 9, 0}, {9200, 7, -4}, {12000, 6, -12}, {5400, 10, -11}}},
     {HAUNT_EDGE, {9, 45}, {3, 14}, {0, 0, 0.8f, 2.4f, 0.9f, 0.2f}, 0, {3, 14}, 40, 0.2f},
     {{{{{150, 185, 190, 140}, 8000, 0, 0, {13, 0.05f, 0.35f}, 0.4f}}}}, .rigid = true},

    /* The cicada of dusk: a wail like a distant saw. */
    {"dusk-cicada", 88, 0.02f, {0, 0},
     {0.3f, 0.25f, 0.1f, 0.008f, 0.2f, .formants = {{1900, 12, 0}, {2850, 14, -3}, {3900, 10, -11}, {5900, 8, -21}}},
     {HAUNT_FOREST, {25, 100}, {10, 25}, {0.03f, 0.3f, 0, 0, 0.02f, 2.0f}, 0.02f, {5, 18}, 40, 0.4f},
     {{{{{430, 480, 490, 455}, 2400, 110, 0, {0}, 0.05f, {-0.04f, 0.03f}}}},
      {{{{440, 495, 480, 420}, 620, 100, 0, {0}, 0.06f}}, {4, 9}, -0.05f, 0.2f, -5}}, .rigid = true},

    /* Field cricket: chirps of four wing strokes, each falling as the wing slows. */
    {"cricket", 91, 0.004f, {0, 0},
     {0.3f, 0.45f, 0.04f, 0.008f, 0.012f, {-30, -27, -48}},
     {HAUNT_EDGE, {4, 30}, {0, 0.2f}, {6, 0.8f, 0.05f, 0, 0.1f, 3}, 0.2f, {0.3f, 5}, 60, 0, 2},
     {{{{{4550, 4500, 4400, 4150}, 15, 15, -7}, {{4580, 4520, 4400, 4100}, 18, 14, -2},
        {{4600, 4520, 4380, 4050}, 20, 14}, {{4580, 4500, 4350, 4000}, 21, 340}}, {3, 18}}}, .falter = 2.6f, .rigid = true},

    /* Tree cricket: a long, soft trill. */
    {"tree-cricket", 75, 0.012f, {0, 0},
     {0.1f, 0.06f, 0.02f, 0.005f, 0.006f, {-25, -30}},
     {HAUNT_FOREST, {6, 35}, {1, 6}, {2.2f, 0.5f, 0, 0, 0.05f, 1.2f}, 0.1f, {0.5f, 6}, 50, 0.2f, 2},
     {{{{{2950, 2980, 2970, 2940}, 1700, 500, 0, {44, 0.025f, 0.95f}}}, {1, 5}}}, .falter = 2, .rigid = true},

    /* Sword-tailed cricket: a thin, silvery tinkle that goes on by day too. */
    {"bell-cricket", 72, 0.014f, {2, 6},
     {0.12f, 0.2f, 0.02f, 0.006f, 0.01f, {-28}},
     {HAUNT_FOREST, {4, 22}, {0.2f, 2}, {1.3f, 0.4f, 0.25f, 0.1f, 0.3f, 1.1f}, 0.15f, {1, 8}, 40, 0, 2},
     {{{{{6900, 6920, 6900, 6880}, 260, 170, 0, {58, 0.025f, 0.95f}}}, {1, 4}, 0, 0.8f},
      {{{{6950, 6900, 6850, 6700}, 22, 70, -3}}, {2, 9}, 0, -0.3f, 4, 400},
      {{{{6850, 6900, 6920, 6900}, 1300, 700, -4, {58, 0.025f, 0.95f}}}}}, .falter = 5, .rigid = true},

    /* Katydid: harsh rasps in twos and threes, which a neighbour answers. */
    {"katydid", 79, 0.03f, {0, 0},
     {0.5f, 0.2f, 0.08f, 0.03f, 0.6f, .formants = {{7900, 7, 0}, {10000, 8, -2}, {13000, 8, -8}, {5400, 7, -12}}},
     {HAUNT_FOREST, {6, 35}, {2, 12}, {2.2f, 0.2f, 0, 0, 0, 0.7f}, 0.08f, {0.9f, 5}, 45, 0.6f, 2},
     {{{{{170, 230, 260, 210}, 75, 85, 0, {0}, 0.4f}}, {2, 4}, 0, 0.15f, 2}}, .rigid = true},

    /* Conehead katydid: ticks, and then a long buzz. */
    {"conehead", 68, 0.03f, {0, 0},
     {0.3f, 0.12f, 0.03f, 0.02f, 0.7f, .formants = {{11000, 16, 0}, {13000, 14, -6}, {9400, 16, -9}}},
     {HAUNT_EDGE, {4, 24}, {0.3f, 2}, {0.9f, 0.1f, 0.1f, 0.2f, 0.2f, 0.8f}, 0.08f, {1.5f, 8}, 35, 0, 2},
     {{{{{260, 260, 260, 260}, 16, 190, 0, {0}, 0.4f}}, {2, 7}, 0, -0.3f},
      {{{{85, 92, 93, 88}, 2300, 0, -1, {0}, 0.2f}}}}, .rigid = true},

    /* A fly, which comes to look at the listener's head. */
    {"fly", 46, 0.08f, {0, 0},
     {0.15f, 0.3f, 0, 0.025f, 0.03f, .formants = {{230, 2, 0}, {620, 2.5f, -3}, {1500, 2.5f, -9}, {3400, 2, -17}}},
     {HAUNT_AIR, {3, 4.5f}, {1, 2.2f}, {0, 0.04f, 0.12f, 0.16f, 0.14f, 0.08f}, 0, {0, 1}, 7},
     {{{{{185, 198, 180, 192}, 6500}}}}, .rigid = true},
};
// clang-format on
