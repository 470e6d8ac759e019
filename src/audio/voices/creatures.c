/* The callers that are neither birds nor insects. birds.c has a key to the rows. For pulses, a note's
 * contour is their rate. */
#include "audio/voices/voice.h"

// clang-format off
const voice_t OTHER_VOICES[OTHER_VOICE_COUNT] = {
    /* Narrow-mouthed frog: a rattle of 0.4 s at 39 pulses a second, with peaks near 1.6 and 3.6 kHz. */
    {"chorus-frog", 87, 0.025f, {0, 0},
     {0.35f, 0.15f, 0.05f, 0.02f, 0.02f, .formants = {{2850, 13, 0}, {1600, 10, -5}, {3600, 14, -4}, {5600, 9, -22}}},
     {HAUNT_WATER, {4, 45}, {0.2f, 0.4f}, {2.8f, 0.25f, 0.02f, 0.01f, 0.06f, 1.5f}, 1.5f, {2, 12}, 45, 0.5f, 3},
     {{{{{36, 40, 40, 37}, 390, 750, 0, {0}, 0.05f}}, {2, 8}}}, .falter = 1},

    /* Four-lined tree frog: a nasal quack, and sometimes a chuckle after it. */
    {"tree-frog", 88, 0.06f, {0, 0},
     {0.3f, 0.65f, 0.14f, 0.03f, 0.05f, .formants = {{1250, 7, -2}, {2150, 9, 0}, {3050, 9, -9}, {620, 5, -12}}},
     {HAUNT_WATER, {5, 45}, {0.6f, 2.5f}, {2.2f, 0.2f, 0.03f, 0.02f, 0.1f, 1.2f}, 1.6f, {3, 16}, 50, 0.5f, 3},
     {{{{{95, 120, 110, 80}, 210, 260, 0, {0}, 0.1f, {0.12f, -0.16f}}}},
      {{{{70, 80, 75, 60}, 55, 130, -7, {0}, 0.2f}}, {0, 4}, 0, 0.2f, -4}}},

    /* Banded bullfrog: a bellow like a cow's, mostly in the rain. */
    {"bullfrog", 86, 0.05f, {0, 0},
     {0.3f, 0.25f, 0.1f, 0.025f, 0.04f, .formants = {{370, 5, 0}, {720, 6, -9}, {1350, 6, -20}, {2100, 6, -30}}},
     {HAUNT_WATER, {8, 60}, {0.1f, 0.3f}, {0.7f, 0.15f, 0.04f, 0.04f, 0.06f, 0.4f}, 4, {4, 14}, 50, 0.6f, 4},
     {{{{{112, 128, 131, 120}, 560, 1500, 0, {0}, 0.02f}}, {2, 6}}}, .falter = 1},

    /* A stream frog, whose chirps are high enough to carry over running water. */
    {"stream-frog", 80, 0.035f, {1, 2},
     {0.15f, 0.5f, 0.1f, 0.015f, 0.008f, {-14, -25}},
     {HAUNT_WATER, {4, 35}, {0.2f, 0.8f}, {1.6f, 0.7f, 0.3f, 0.2f, 0.4f, 1.3f}, 1.3f, {2.5f, 12}, 45, 0.4f, 3},
     {{{{{2900, 3700, 3600, 3000}, 60, 150}}, {1, 4}, -0.04f, 0, -3, 300},
      {{{{2400, 2600, 3100, 3500}, 110, 300, -2, {120, 0.03f, 0.8f}}}}}},

    /* Tokay gecko: two or three rattles, then 4 to 11 of "to-kay" on a fundamental near 100 Hz. */
    {"tokay", 90, 0.015f, {0, 0},
     {0.12f, 0.4f, 0.08f, 0.015f, 0.06f, .formants = {{835, 6, 0}, {1450, 7, -3}, {2500, 7, -10}, {3600, 6, -18}}},
     {HAUNT_RUINS, {12, 60}, {2, 8}, {1.0f, 0.15f, 0.02f, 0.02f, 0.04f, 0.8f}, 0.4f, {30, 70}, 40},
     {{{{{15, 17, 17, 15}, 520, 650, -6, {0}, 0.15f}}, {2, 3}, 0, 0, 5, 300},
      {{{{105, 118, 112, 98}, 110, 130, 0, {0}, 0.08f, {0, -0.12f}},
        {{112, 115, 100, 82}, 330, 950, 0, {0}, 0.08f, {0.3f, 0}}}, {4, 11}, -0.1f, 0.3f, -8}}},

    /* Pileated gibbon: the female's great call of about 13 s, from long rising hoots to a bubbling
     * trill, and the male's short reply. They sing most in mid morning. */
    {"gibbon", 113, 0.012f, {0, 0},
     {0.25f, 0.2f, 0.06f, 0.006f, 0.001f, {-21, -31, -42}},
     {HAUNT_FOREST, {160, 330}, {20, 35}, {0, 0.5f, 0.8f, 0.2f, 0.15f, 0.02f}, 0, {12, 35}, 90, 0.3f},
     {{{{{560, 620, 680, 800}, 260, 420, -9}}, {2, 4}, 0.03f, 0, 2, 300},
      {{{{600, 690, 830, 1080}, 1050, 300, -2}}, {3, 4}, 0.1f, -0.4f, 2},
      {{{{700, 820, 1050, 1350}, 330, 130}}, {4, 6}, 0.04f, -0.62f},
      {{{{780, 900, 1130, 1300}, 78, 48, -1}}, {30, 48}, -0.13f, -0.12f, -8, 500},
      {{{{620, 700, 950, 1250}, 190, 70, -4}, {{720, 680, 620, 560}, 110, 150, -10}}, {2, 4}}}},

    /* Two limbs that stick and slip on each other. */
    {"creak", 73, 0.1f, {1, 2},
     {0.3f, 0.3f, 0.04f, 0.14f, 0.02f, .formants = {{410, 14, 0}, {760, 18, -2}, {1330, 16, -6}, {2300, 10, -13}}},
     {HAUNT_FOREST, {7, 35}, {5, 18}, {0.7f, 0.7f, 0.7f, 0.7f, 0.7f, 0.7f}, 1.5f, {2, 8}, 7, .windblown = true},
     {{{{{14, 38, 62, 26}, 1100, 400, 0, {0}, 0.3f}}},
      {{{{95, 170, 210, 130}, 620, 350, -3, {0}, 0.08f}}},
      {{{{30, 17, 11, 7}, 900, 300, 1, {0}, 0.6f}}}}},

    /* A twig or a fruit, falling through the leaves to the ground. */
    {"falling-twig", 74, 0.15f, {0, 0},
     {0.05f, 0.7f, 0, 0.2f, 0.35f, .formants = {{2300, 2, -2}, {4800, 2, -3}, {900, 4, -4}, {260, 3, -6}}},
     {HAUNT_FOREST, {5, 26}, {0, 6}, {0.01f, 0.01f, 0.012f, 0.012f, 0.012f, 0.01f}, 2, {0, 1}, 0.2f},
     {{{{{70, 50, 40, 30}, 90, 150, -5, {0}, 1}}, {1, 4}, 0, -0.3f, 2, 350},
      {{{{120, 70, 40, 25}, 170, 0, 2, {0}, 1, {-0.45f, -0.3f}}}}}},
};
// clang-format on
