/* The callers that are neither birds nor insects. notation.h explains the phrases. For pulses, a note's
 * contour is their rate. */
#include "audio/voices/voice.h"

// clang-format off
const voice_t OTHER_VOICES[OTHER_VOICE_COUNT] = {
    /* Narrow-mouthed frog: a rattle of 0.4 s at 39 pulses a second, with peaks near 1.6 and 3.6 kHz.
     * They rise as the vocal sac tightens. */
    {.name = "chorus-frog", .decibels = 80, .variety = 0.05f, .picks = {1, 4},
      .timbre = {.attack = 0.35f, .release = 0.15f, .scoop = 0.05f, .waver = 0.02f, .breath = 0.02f,
        .formants = {{2850, 22, 0}, {1600, 16, -6}, {3600, 22, -6}, {5600, 12, -24}}},
      .habits = {.haunt = HAUNT_WATER, .metres = {4, 45}, .height = {0.2f, 0.4f},
        .callers = {2.8f, 0.25f, 0.02f, 0.01f, 0.06f, 1.5f}, .rain = 1.5f, .pause = {2, 12}, .stay = 45,
        .answer = 0.5f, .shy = 3},
      .phrases = "@33 41 40 34 :390 750 !0.3 ^-0.08 0.05 *1 2 |"
                 "@26 34 36 30 :130 220 -4 !0.4 ^-0.05 *1 3 >0 0.8",
      .falter = 1},

    /* Four-lined tree frog: a nasal quack, and sometimes a chuckle after it. */
    {.name = "tree-frog", .body = SOUND_BODY_FROG,
      .decibels = 88, .variety = 0.06f, .picks = {0, 0},
      .timbre = {.attack = 0.3f, .release = 0.65f, .scoop = 0.14f, .waver = 0.03f, .breath = 0.05f,
        .formants = {{1250, 7, -2}, {2150, 9, 0}, {3050, 9, -9}, {620, 5, -12}}},
      .habits = {.haunt = HAUNT_WATER, .metres = {30, 60}, .height = {0.6f, 2.5f},
        .callers = {2.2f, 0.2f, 0.03f, 0.02f, 0.1f, 1.2f}, .rain = 1.6f, .pause = {3, 16}, .stay = 50,
        .answer = 0.5f, .shy = 3},
      .phrases = "@95 120 110 80 :210 260 !0.1 ^0.12 -0.16 |"
                 "@70 80 75 60 :55 130 -7 !0.2 *0 4 >0 0.2 -4"},

    /* Banded bullfrog: a bellow like a cow's, mostly in the rain. */
    {.name = "bullfrog", .decibels = 82, .variety = 0.08f, .picks = {0, 0},
      .timbre = {.attack = 0.45f, .release = 0.12f, .scoop = 0.1f, .waver = 0.025f, .breath = 0.04f,
        .formants = {{370, 5, 0}, {720, 6, -9}, {1350, 6, -20}, {2100, 6, -30}}},
      .habits = {.haunt = HAUNT_WATER, .metres = {8, 60}, .height = {0.1f, 0.3f},
        .callers = {0.15f, 0.05f, 0.02f, 0.02f, 0.03f, 0.15f}, .rain = 7, .pause = {4, 14}, .stay = 50,
        .answer = 0.6f, .shy = 4},
      .phrases = "@85 122 135 105 :520 1500 0 !0.35 ^-0.16 0.1 *2 6",
      .falter = 2},

    /* A stream frog, whose chirps are high enough to carry over running water. */
    {.name = "stream-frog", .decibels = 75, .variety = 0.035f, .picks = {1, 2},
      .timbre = {.attack = 0.15f, .release = 0.5f, .scoop = 0.1f, .waver = 0.015f, .breath = 0.008f,
        .overtones = {-14, -25}},
      .habits = {.haunt = HAUNT_WATER, .metres = {4, 35}, .height = {0.2f, 0.8f},
        .callers = {1.6f, 0.7f, 0.3f, 0.2f, 0.4f, 1.3f}, .rain = 1.3f, .pause = {2.5f, 12}, .stay = 45,
        .answer = 0.4f, .shy = 3},
      .phrases = "@2900 3700 3600 3000 :60 150 ~170 0.06 0.7 !0.35 *1 4 >-0.04 0 -3 _300 |"
                 "@2400 2600 3100 3500 :110 300 -2 ~120 0.03 0.8"},

    /* Tokay gecko: two or three rattles, then 4 to 11 of "to-kay" on a fundamental near 100 Hz. */
    {.name = "tokay", .body = SOUND_BODY_GECKO,
      .decibels = 90, .variety = 0.015f, .picks = {0, 0},
      .timbre = {.attack = 0.12f, .release = 0.4f, .scoop = 0.08f, .waver = 0.015f, .breath = 0.06f,
        .formants = {{835, 6, 0}, {1450, 7, -3}, {2500, 7, -10}, {3600, 6, -18}}},
      .habits = {.haunt = HAUNT_RUINS, .metres = {30, 70}, .height = {2, 8},
        .callers = {1.0f, 0.15f, 0.02f, 0.02f, 0.04f, 0.8f}, .rain = 0.4f, .pause = {30, 70}, .stay = 40},
      .phrases = "@15 17 17 15 :520 650 -6 !0.15 *2 3 >0 0 5 _300 |"
                 "@105 118 112 98 :110 130 !0.08 ^0 -0.12 "
                 "@112 115 100 82 :330 950 !0.08 ^0.3 *4 11 >-0.1 0.3 -8"},

    /* Pileated gibbon: the female's great call of about 13 s, from long rising hoots to a bubbling
     * trill, and the male's short reply. They sing most in mid morning. */
    {.name = "gibbon", .body = SOUND_BODY_GIBBON,
      .decibels = 113, .variety = 0.012f, .picks = {0, 0},
      .timbre = {.attack = 0.25f, .release = 0.2f, .scoop = 0.06f, .waver = 0.006f, .breath = 0.001f,
        .overtones = {-21, -31, -42}},
      .habits = {.haunt = HAUNT_FOREST, .metres = {160, 330}, .height = {20, 35},
        .callers = {0, 0.5f, 0.8f, 0.2f, 0.15f, 0.02f}, .rain = 0, .pause = {12, 35}, .stay = 90,
        .answer = 0.3f},
      .phrases = "@560 620 680 800 :260 420 -9 *2 4 >0.03 0 2 _300 |"
                 "@600 690 830 1080 :1050 300 -2 *3 4 >0.1 -0.4 2 |"
                 "@700 820 1050 1350 :330 130 *4 6 >0.04 -0.62 |"
                 "@780 900 1130 1300 :78 48 -1 *30 48 >-0.13 -0.12 -8 _500 |"
                 "@620 700 950 1250 :190 70 -4 @720 680 620 560 :110 150 -10 *2 4"},

    /* Long-tailed macaque: an arched coo, and then grunts. */
    {.name = "macaque", .body = SOUND_BODY_MACAQUE, .decibels = 84, .variety = 0.04f,
      .timbre = {.attack = 0.2f, .release = 0.35f, .scoop = 0.08f, .waver = 0.015f, .breath = 0.05f,
        .formants = {{620, 3, 0}, {1500, 5, -9}, {2700, 6, -17}, {3900, 6, -25}}},
      .habits = {.metres = {10, 50}, .pause = {2, 9}, .stay = 20},
      .phrases = "@430 590 610 470 :340 100 |"
                 "@95 115 100 75 :110 90 -2 !0.5 ^0 -0.15 *2 3"},

    /* Chital: a high, hoarse yelp of alarm. */
    {.name = "chital", .body = SOUND_BODY_DEER, .decibels = 98, .variety = 0.025f,
      .timbre = {.attack = 0.08f, .release = 0.5f, .scoop = 0.12f, .waver = 0.015f, .breath = 0.15f,
        .formants = {{1050, 4, 0}, {1900, 5, -4}, {2900, 6, -11}, {4000, 6, -19}}},
      .habits = {.metres = {20, 90}, .pause = {2, 6}, .stay = 20},
      .phrases = "@760 1080 980 640 :300 900 !0.12 ^0.08 -0.12 *1 3"},

    /* Wild goat: a quavering bleat, on a vowel that opens. */
    {.name = "goat", .body = SOUND_BODY_GOAT, .decibels = 88, .variety = 0.03f,
      .timbre = {.attack = 0.1f, .release = 0.25f, .scoop = 0.1f, .waver = 0.015f, .breath = 0.08f,
        .formants = {{760, 5, 0}, {1800, 8, -1}, {2750, 9, -7}, {3900, 8, -15}}},
      .habits = {.metres = {15, 80}, .pause = {3, 12}, .stay = 20},
      .phrases = "@270 330 315 260 :820 300 ~11 0.05 0.45 !0.08 ^-0.1 0.06"},

    /* Python: a long breath out and a shorter one in. The pulses are so quick and uneven that they
     * are noise. */
    {.name = "python", .body = SOUND_BODY_SNAKE, .decibels = 62, .variety = 0.02f,
      .timbre = {.attack = 0.15f, .release = 0.35f, .scoop = 0.1f, .waver = 0.1f, .breath = 1,
        .formants = {{3400, 2, 0}, {5800, 2, -2}, {1500, 3, -8}, {8500, 2, -8}}},
      .habits = {.metres = {3, 10}, .pause = {2, 6}, .stay = 20},
      .phrases = "@1500 1700 1600 1400 :1300 120 !1 ^0.05 -0.08 @1500 1600 1600 1500 :600 200 -6 !1 ^-0.2 -0.1", .rigid = true},

    /* Two limbs that stick and slip on each other. */
    {.name = "creak", .decibels = 73, .variety = 0.1f, .picks = {1, 2},
      .timbre = {.attack = 0.3f, .release = 0.3f, .scoop = 0.04f, .waver = 0.14f, .breath = 0.02f,
        .formants = {{410, 14, 0}, {760, 18, -2}, {1330, 16, -6}, {2300, 10, -13}}},
      .habits = {.haunt = HAUNT_FOREST, .metres = {7, 35}, .height = {5, 18},
        .callers = {0.7f, 0.7f, 0.7f, 0.7f, 0.7f, 0.7f}, .rain = 1.5f, .pause = {2, 8}, .stay = 7,
        .windblown = true},
      .phrases = "@14 38 62 26 :1100 400 !0.3 |"
                 "@95 170 210 130 :620 350 -3 !0.08 |"
                 "@30 17 11 7 :900 300 1 !0.6"},

    /* A twig or a fruit, falling through the leaves to the ground. */
    {.name = "falling-twig", .decibels = 74, .variety = 0.15f, .picks = {0, 0},
      .timbre = {.attack = 0.05f, .release = 0.7f, .scoop = 0, .waver = 0.2f, .breath = 0.35f,
        .formants = {{2300, 2, -2}, {4800, 2, -3}, {900, 4, -4}, {260, 3, -6}}},
      .habits = {.haunt = HAUNT_FOREST, .metres = {5, 26}, .height = {0, 6},
        .callers = {0.01f, 0.01f, 0.012f, 0.012f, 0.012f, 0.01f}, .rain = 2, .pause = {0, 1}, .stay = 0.2f},
      .phrases = "@70 50 40 30 :90 150 -5 !1 *1 4 >0 -0.3 2 _350 |"
                 "@120 70 40 25 :170 0 2 !1 ^-0.45 -0.3"},

    /* House gecko: a run of chucks, which slows and fades. */
    {.name = "house-gecko", .decibels = 84, .variety = 0.03f,
      .timbre = {.attack = 0.12f, .release = 0.6f, .scoop = 0.12f, .waver = 0.04f, .breath = 0.25f,
        .formants = {{2900, 5, 0}, {4300, 6, -3}, {1700, 5, -7}, {7200, 4, -13}}},
      .habits = {.haunt = HAUNT_FOREST, .metres = {6, 35}, .height = {1, 6},
        .callers = {0.9f, 0.1f, 0, 0, 0.02f, 0.6f}, .rain = 0.3f, .pause = {6, 25}, .stay = 35,
          .answer = 0.4f,
        .shy = 3},
      .phrases = "@520 640 560 380 :45 135 !0.2 ^0.08 -0.1 *5 10 >-0.12 0.4 -9"},

    /* Bush frog: metallic tinks and clicks from the shrubs, far from any water. */
    {.name = "bush-frog", .decibels = 83, .variety = 0.03f, .picks = {1, 2},
      .timbre = {.attack = 0.06f, .release = 0.8f, .scoop = 0.03f, .waver = 0.012f, .breath = 0.012f,
        .overtones = {-27, -34}},
      .habits = {.haunt = HAUNT_FOREST, .metres = {5, 40}, .height = {0.5f, 3},
        .callers = {2, 0.1f, 0, 0, 0, 1.4f}, .rain = 1, .pause = {1, 8}, .stay = 45, .answer = 0.6f,
        .shy = 3},
      .phrases = "@2700 knnmml :55 380 *1 4 >0.04 |"
                 "@2600 lnm :22 75 -3 !0.4 *3 9 >0 0.3 3 _300", .falter = 2},

    /* Fruit bats, squabbling in a fig tree. */
    {.name = "fruit-bat", .decibels = 84, .variety = 0.07f, .picks = {2, 5},
      .timbre = {.attack = 0.15f, .release = 0.4f, .scoop = 0.12f, .waver = 0.03f, .breath = 0.03f,
        .overtones = {2, -4, -9, -16}},
      .habits = {.haunt = HAUNT_FOREST, .metres = {12, 50}, .height = {8, 20},
        .callers = {0.7f, 0.1f, 0, 0, 0, 0.4f}, .rain = 0.2f, .pause = {3, 16}, .stay = 25, .answer = 0.5f},
      .phrases = "@2500 hnpoplmi :210 140 ~75 0.05 0.6 !0.6 |"
                 "@3000 oqmh :40 60 -4 !0.5 *2 6 >-0.15 _200", .falter = 2},
};
// clang-format on
