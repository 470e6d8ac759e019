/* Birds of lowland Cambodia. voice.h explains each field, and notation.h the phrases. */
#include "audio/voices/voice.h"

// clang-format off
const voice_t BIRD_VOICES[SOUND_BIRD_COUNT] = {
    /* White-rumped shama: rich, slurred phrases, made up anew for each song. */
    [SOUND_BIRD_SHAMA] = {.name = "shama", .decibels = 93, .variety = 0.035f, .picks = {1, 3},
      .motifs = 5,
      .timbre = {.attack = 0.08f, .release = 0.15f, .scoop = 0.06f, .waver = 0.008f, .breath = 0.004f,
        .overtones = {-24, -28, -36, -42}},
      .habits = {.haunt = HAUNT_FOREST, .metres = {6, 32}, .height = {2, 9},
        .callers = {0, 2.2f, 1.4f, 0.45f, 1.5f, 0.85f}, .rain = 0, .pause = {1.8f, 6}, .stay = 50,
        .answer = 0.4f},
      .phrases = "@1750 jkkkllmoru :200 25 -4 @2500 tqnmllmllj :180 20 "
                 "@4300 oqpponml :330 60 -2 ~27 0.35 1 !0.3 |"
                 "@2700 yuqnljiih :110 20 @4400 ztnid :26 20 -7 @2900 hlopponm :120 40 -2 *3 5 >-0.04 0 3 |"
                 "@1900 mmlm :110 15 -6 @2500 mmnm :90 10 @3100 ppomLKjjji :200 10 "
                 "@5200 knonmmlk :380 60 -3 ~33 0.35 1 !0.4 |"
                 "@3000 iijlptw :90 15 -2 @4100 xrmkklo :70 15 -4 @2600 nmmlj :110 30 *3 5 |"
                 "@1400 lmmmlk :200 45 -3 @2150 jmmmnm :130 25 @2900 qnmmmlh :210 70 |"
                 "@4400 ztnid :22 26 -5 !0.4 *6 14 >-0.1 0 4 |"
                 "@2500 smihhjnr :210 35 @6200 kopnj :160 60 -7 ~110 0.14 0.6 !0.3"},

    /* Stripe-throated bulbul: a throaty, bubbling chatter. */
    [SOUND_BIRD_BULBUL] = {.name = "bulbul", .body = SOUND_BODY_BULBUL,
      .decibels = 94, .variety = 0.03f, .picks = {3, 7},
      .timbre = {.attack = 0.12f, .release = 0.2f, .scoop = 0.12f, .waver = 0.012f, .breath = 0.008f,
        .overtones = {-20, -26, -35}},
      .habits = {.haunt = HAUNT_EDGE, .metres = {30, 80}, .height = {2, 12},
        .callers = {0, 2.25f, 1.25f, 0.5f, 1, 0.85f}, .rain = 0, .pause = {1.8f, 7}, .stay = 35,
        .answer = 0.45f},
      .phrases = "@2400 gmrsoh :80 60 *1 3 >0.08 |"
                 "@2600 irtmknqo :130 35 @1900 mpmif :65 60 -3 !0.15 |"
                 "@1900 imool :95 65 -3 ~95 0.1 0.6 !0.15 |"
                 "@2700 tojjmru :130 55 *1 2 >-0.05 |"
                 "@2400 ejpsSTsplh :150 70"},

    /* Dark-necked tailorbird: dry, rolled trills, in a run. */
    [SOUND_BIRD_TAILORBIRD] = {.name = "tailorbird", .decibels = 89, .variety = 0.018f, .picks = {1, 1},
      .motifs = 2,
      .timbre = {.attack = 0.1f, .release = 0.2f, .scoop = 0.08f, .waver = 0.01f, .breath = 0.008f,
        .overtones = {-26, -35, -46}},
      .habits = {.haunt = HAUNT_EDGE, .metres = {6, 38}, .height = {1, 5},
        .callers = {0, 1.3f, 1, 0.5f, 0.85f, 0.45f}, .rain = 0.01f, .pause = {2.5f, 9}, .stay = 30,
        .answer = 0.4f},
      .phrases = "@4300 jqkrkslskri :210 110 *4 9 >-0.04 0.15 |"
                 "@4600 fouqi :50 18 -2 @3100 qmkkl :70 15 @4000 nnoonmj :130 60 0 ~62 0.16 0.8 *4 7 >0 0 3"},

    /* Pin-striped tit-babbler: a level "chonk chonk chonk", to which its mate churrs. */
    [SOUND_BIRD_TIT_BABBLER] = {.name = "tit-babbler", .decibels = 90, .variety = 0.022f, .picks = {1, 2},
      .timbre = {.attack = 0.12f, .release = 0.45f, .scoop = 0.1f, .waver = 0.008f, .breath = 0.005f,
        .overtones = {-20, -27, -36}},
      .habits = {.haunt = HAUNT_FOREST, .metres = {12, 95}, .height = {2, 8},
        .callers = {0, 1.1f, 0.85f, 0.45f, 0.7f, 0.29f}, .rain = 0, .pause = {1.2f, 5}, .stay = 30,
        .answer = 0.3f},
      .phrases = "@1750 utqomlkjih :190 170 *5 11 >-0.06 0.1 -3 _120 |"
                 "@2600 pomi :60 50 -4 @1750 qnmllkk :140 190 *3 6 >0.04 |"
                 "@2800 kmnnmlj :240 70 -9 ~70 0.25 0.9 !1 *2 4"},

    /* Puff-throated babbler: a plaintive "pre-tee-sweet" from near the ground. */
    [SOUND_BIRD_BABBLER] = {.name = "babbler", .decibels = 89, .variety = 0.02f, .picks = {0, 0},
      .timbre = {.attack = 0.12f, .release = 0.2f, .scoop = 0.05f, .waver = 0.007f, .breath = 0.003f,
        .overtones = {-28, -34}},
      .habits = {.haunt = HAUNT_FOREST, .metres = {10, 90}, .height = {0.3f, 2},
        .callers = {0, 1.25f, 0.65f, 0.19f, 0.4f, 0.5f}, .rain = 0, .pause = {1.6f, 5}, .stay = 35,
        .answer = 0.4f},
      .phrases = "@3100 hmoonl :130 70 -4 @3400 pqqpnkh :180 80 @3000 ihijkmoqrp :330"},

    /* Hainan blue flycatcher: a hurried, tinkling warble. */
    [SOUND_BIRD_FLYCATCHER] = {.name = "flycatcher", .decibels = 89, .variety = 0.03f, .picks = {1, 3},
      .motifs = 4,
      .timbre = {.attack = 0.1f, .release = 0.15f, .scoop = 0.04f, .waver = 0.01f, .breath = 0.004f,
        .overtones = {-27, -38}},
      .habits = {.haunt = HAUNT_FOREST, .metres = {7, 42}, .height = {3, 10},
        .callers = {0, 1.3f, 0.7f, 0.25f, 0.55f, 0.6f}, .rain = 0, .pause = {2.5f, 8}, .stay = 45,
        .answer = 0.3f},
      .phrases = "@5600 nponlj :120 35 -3 @4100 nmllmmnp :160 45 |"
                 "@3500 kmnnmmlj :190 35 ~75 0.03 0.3 |"
                 "@5400 vqnlkk :70 35 -3 *1 3 >-0.14 |"
                 "@4500 hloljmrs :170 45 -1 |"
                 "@4800 gghgGMmnmmk :250 45 -1"},

    /* Black-naped monarch: a ringing "wii-wii-wii", or a rasp. */
    [SOUND_BIRD_MONARCH] = {.name = "monarch", .decibels = 91, .variety = 0.015f, .picks = {1, 1},
      .motifs = 1,
      .timbre = {.attack = 0.15f, .release = 0.15f, .scoop = 0.05f, .waver = 0.008f, .breath = 0.005f,
        .overtones = {-26, -35, -46}},
      .habits = {.haunt = HAUNT_FOREST, .metres = {9, 75}, .height = {4, 14},
        .callers = {0, 0.95f, 0.7f, 0.4f, 0.65f, 0.22f}, .rain = 0, .pause = {3, 10}, .stay = 35,
        .answer = 0.3f},
      .phrases = "@3200 kiikmoppm :120 62 *5 11 >0.04 -0.08 |"
                 "@4700 gmppnk :130 110 -4 ~140 0.16 0.7 !0.7 *2 3"},

    /* Crimson sunbird: thin, sharp chips. */
    [SOUND_BIRD_SUNBIRD] = {.name = "sunbird", .decibels = 89, .variety = 0.03f, .picks = {1, 4},
      .motifs = 3,
      .timbre = {.attack = 0.2f, .release = 0.4f, .scoop = 0.05f, .waver = 0.012f, .breath = 0.008f,
        .overtones = {-27, -40}},
      .habits = {.haunt = HAUNT_EDGE, .metres = {5, 45}, .height = {2, 12},
        .callers = {0, 0.9f, 0.9f, 0.5f, 0.7f, 0.35f}, .rain = 0.01f, .pause = {0.4f, 4}, .stay = 22,
        .answer = 0.3f},
      .phrases = "@7000 rspmif :55 260 *1 2 |"
                 "@6700 fmqqmi :55 60 -1 *2 6 >-0.1 _200 |"
                 "@7200 imoonnmlj :200 260 -3 ~150 0.03 0.4 |"
                 "@6000 cktp :20 330 -1 !0.4 *1 3"},

    /* Black-naped oriole: a few loud, liquid notes. */
    [SOUND_BIRD_ORIOLE] = {.name = "oriole", .decibels = 95, .variety = 0.02f, .picks = {1, 1},
      .timbre = {.attack = 0.22f, .release = 0.3f, .scoop = 0.07f, .waver = 0.007f, .breath = 0.002f,
        .overtones = {-22, -25, -39, -45}},
      .habits = {.haunt = HAUNT_EDGE, .metres = {22, 120}, .height = {12, 28},
        .callers = {0, 0.95f, 0.55f, 0.19f, 0.4f, 0.35f}, .rain = 0, .pause = {3.5f, 11}, .stay = 50,
        .answer = 0.4f},
      .phrases = "@950 1050 1080 1000 :130 35 -5 @1250 1750 1900 1700 :150 30 @1500 2000 1500 1050 :330 |"
                 "@1400 1550 1300 1100 :170 45 -2 @1000 1150 1600 2050 :210 25 @1750 1600 1350 1300 :240 0 -1 |"
                 "@1100 1700 1850 1250 :420 0 -1 ~22 0.02 0.2"},

    /* Greater racket-tailed drongo: bells, clanks and grating notes, each a few times over. */
    [SOUND_BIRD_DRONGO] = {.name = "drongo", .decibels = 92, .variety = 0.03f, .picks = {1, 3},
      .motifs = 4,
      .timbre = {.attack = 0.07f, .release = 0.55f, .scoop = 0.03f, .waver = 0.006f, .breath = 0.006f,
        .overtones = {-19, -24, -33, -41}},
      .habits = {.haunt = HAUNT_FOREST, .metres = {12, 80}, .height = {8, 22},
        .callers = {0, 1.25f, 0.4f, 0.15f, 0.35f, 0.7f}, .rain = 0, .pause = {2.5f, 10}, .stay = 35,
        .answer = 0.35f},
      .phrases = "@2150 2100 2080 2060 :110 45 @1480 1450 1440 1400 :150 150 -1 *2 4 _200 |"
                 "@1300 2200 2900 3100 :80 30 @2000 1900 1700 1500 :70 170 -3 !0.6 *2 3 _200 |"
                 "@1900 2100 2000 1700 :260 150 -5 ~58 0.1 0.9 !0.8 |"
                 "@3100 2500 2450 2400 :140 120 -1 *2 5 >-0.02 _200"},

    /* Coppersmith barbet: "tuk", 108 to 121 times a minute, starting softly. */
    [SOUND_BIRD_COPPERSMITH] = {.name = "coppersmith", .decibels = 94, .variety = 0.004f, .picks = {0, 0},
      .timbre = {.attack = 0.18f, .release = 0.6f, .scoop = 0.05f, .waver = 0.004f, .breath = 0.002f,
        .overtones = {-24, -33}},
      .habits = {.haunt = HAUNT_EDGE, .metres = {28, 130}, .height = {15, 30},
        .callers = {0, 0.3f, 0.55f, 0.5f, 0.5f, 0.14f}, .rain = 0, .pause = {5, 20}, .stay = 45,
        .answer = 0.2f},
      .phrases = "@800 850 835 800 :78 445 *14 45 >0.01 -0.03 2"},

    /* Lineated barbet: a mellow "poo-tok" about once a second. */
    [SOUND_BIRD_BARBET] = {.name = "barbet", .decibels = 99, .variety = 0.007f, .picks = {0, 0},
      .timbre = {.attack = 0.2f, .release = 0.4f, .scoop = 0.1f, .waver = 0.006f, .breath = 0.002f,
        .overtones = {-20, -28, -40}},
      .habits = {.haunt = HAUNT_FOREST, .metres = {30, 145}, .height = {15, 30},
        .callers = {0, 0.7f, 0.7f, 0.45f, 0.55f, 0.29f}, .rain = 0, .pause = {4, 16}, .stay = 50,
        .answer = 0.4f},
      .phrases = "@900 1000 1020 960 :420 600 -4 ~19 0.04 0.95 *0 1 |"
                 "@860 960 980 930 :85 70 -3 @1050 1260 1220 1020 :115 740 *5 14"},

    /* Asian koel: "ko-el", higher and more frantic each time. */
    [SOUND_BIRD_KOEL] = {.name = "koel", .decibels = 101, .variety = 0.01f, .picks = {0, 0},
      .timbre = {.attack = 0.2f, .release = 0.28f, .scoop = 0.07f, .waver = 0.006f, .breath = 0.002f,
        .overtones = {-19, -24, -36, -44}},
      .habits = {.haunt = HAUNT_EDGE, .metres = {45, 185}, .height = {10, 25},
        .callers = {0.03f, 0.8f, 0.27f, 0.07f, 0.21f, 0.35f}, .rain = 0.01f, .pause = {7, 22}, .stay = 40,
        .answer = 0.3f},
      .phrases = "@760 850 870 830 :150 45 -6 @980 1330 1390 1180 :410 800 *4 8 >0.2 -0.16 4"},

    /* Indian cuckoo: four hollow whistles, the last one lower. */
    [SOUND_BIRD_INDIAN_CUCKOO] = {.name = "indian-cuckoo", .decibels = 102, .variety = 0.006f,
      .picks = {0, 0},
      .timbre = {.attack = 0.22f, .release = 0.35f, .scoop = 0.08f, .waver = 0.005f, .breath = 0.002f,
        .overtones = {-26, -34}},
      .habits = {.haunt = HAUNT_FOREST, .metres = {50, 185}, .height = {18, 32},
        .callers = {0.05f, 0.7f, 0.27f, 0.09f, 0.21f, 0.35f}, .rain = 0, .pause = {1.4f, 3}, .stay = 28,
        .answer = 0.15f},
      .phrases = "@1500 1620 1600 1500 :125 105 @1330 1420 1400 1320 :120 125 -1 @1420 1540 1510 1400 :130 115 "
                 "@1130 1190 1150 1060 :175 0 -2"},

    /* Plaintive cuckoo: a few slow whistles that tumble into a falling run. */
    [SOUND_BIRD_PLAINTIVE_CUCKOO] = {.name = "plaintive-cuckoo", .decibels = 96, .variety = 0.008f,
      .picks = {0, 0},
      .timbre = {.attack = 0.25f, .release = 0.3f, .scoop = 0.04f, .waver = 0.006f, .breath = 0.002f,
        .overtones = {-30, -37}},
      .habits = {.haunt = HAUNT_EDGE, .metres = {30, 120}, .height = {6, 20},
        .callers = {0.02f, 0.5f, 0.3f, 0.19f, 0.28f, 0.29f}, .rain = 0.01f, .pause = {6, 16}, .stay = 40,
        .answer = 0.1f},
      .phrases = "@2550 2700 2690 2600 :340 210 *3 4 >-0.02 -0.15 |"
                 "@2480 2600 2540 2400 :130 85 *6 10 >-0.17 -0.45 -8"},

    /* Greater coucal: deep hoots that sink and slow. */
    [SOUND_BIRD_COUCAL] = {.name = "coucal", .decibels = 98, .variety = 0.008f, .picks = {0, 0},
      .timbre = {.attack = 0.3f, .release = 0.45f, .scoop = 0.1f, .waver = 0.006f, .breath = 0.001f,
        .overtones = {-25, -33}},
      .habits = {.haunt = HAUNT_EDGE, .metres = {35, 145}, .height = {1, 5},
        .callers = {0.02f, 0.6f, 0.27f, 0.09f, 0.21f, 0.45f}, .rain = 0.01f, .pause = {8, 25}, .stay = 35,
        .answer = 0.6f},
      .phrases = "@390 425 420 385 :150 135 *7 17 >-0.16 0.22 -1"},

    /* Emerald dove: a soft, mournful "tk-hoon". */
    [SOUND_BIRD_DOVE] = {.name = "dove", .decibels = 87, .variety = 0.008f, .picks = {0, 0},
      .timbre = {.attack = 0.3f, .release = 0.4f, .scoop = 0.07f, .waver = 0.007f, .breath = 0.002f,
        .overtones = {-24, -35}},
      .habits = {.haunt = HAUNT_RUINS, .metres = {14, 80}, .height = {3, 12},
        .callers = {0, 1, 0.9f, 0.55f, 0.85f, 0.45f}, .rain = 0.01f, .pause = {6, 18}, .stay = 40,
        .answer = 0.2f},
      .phrases = "@470 500 490 460 :45 70 -10 @470 545 540 490 :560 780 *4 11"},

    /* Red-breasted parakeet: nasal screeches. */
    [SOUND_BIRD_PARAKEET] = {.name = "parakeet", .body = SOUND_BODY_PARAKEET,
      .decibels = 89, .variety = 0.035f, .picks = {1, 3},
      .timbre = {.attack = 0.12f, .release = 0.3f, .scoop = 0.15f, .waver = 0.015f, .breath = 0.05f,
        .overtones = {5, 3, -3, -9, -16}},
      .habits = {.haunt = HAUNT_RUINS, .metres = {30, 100}, .height = {14, 30},
        .callers = {0, 1.45f, 0.65f, 0.19f, 0.65f, 1.15f}, .rain = 0.01f, .pause = {1, 7}, .stay = 14,
        .answer = 0.7f},
      .phrases = "@1150 1400 1380 1150 :240 260 ~120 0.05 0.4 !0.4 *1 3 |"
                 "@1250 1550 1450 1200 :95 95 -2 !0.5 *3 6 >-0.05 _300"},

    /* Oriental pied hornbill: a yelping cackle. */
    [SOUND_BIRD_HORNBILL] = {.name = "hornbill", .body = SOUND_BODY_HORNBILL,
      .decibels = 99, .variety = 0.03f, .picks = {0, 0},
      .timbre = {.attack = 0.15f, .release = 0.45f, .scoop = 0.12f, .waver = 0.015f, .breath = 0.2f,
        .formants = {{1650, 6, 0}, {2500, 7, -2}, {3600, 7, -9}, {5200, 6, -19}}},
      .habits = {.haunt = HAUNT_FOREST, .metres = {40, 155}, .height = {18, 32},
        .callers = {0, 0.3f, 0.24f, 0.06f, 0.17f, 0.25f}, .rain = 0, .pause = {6, 20}, .stay = 22,
        .answer = 0.5f},
      .phrases = "@640 830 820 660 :150 110 !0.06 *1 3 |"
                 "@660 800 770 620 :85 70 !0.1 *7 16 >-0.1 0.25 -6"},

    /* A flameback, drumming on a dead limb. */
    [SOUND_BIRD_WOODPECKER] = {.name = "woodpecker", .decibels = 103, .variety = 0.03f, .picks = {0, 0},
      .timbre = {.attack = 0.03f, .release = 0.75f, .scoop = 0, .waver = 0.01f, .breath = 0,
        .formants = {{690, 11, 0}, {1090, 10, -2}, {1750, 7, -8}, {3100, 3, -13}}},
      .habits = {.haunt = HAUNT_FOREST, .metres = {30, 130}, .height = {8, 22},
        .callers = {0, 0.3f, 0.3f, 0.09f, 0.21f, 0.08f}, .rain = 0, .pause = {9, 25}, .stay = 45,
        .answer = 0.25f},
      .phrases = "@16 18 20 23 :1500", .rigid = true},

    /* White-throated kingfisher: a falling whinny. */
    [SOUND_BIRD_KINGFISHER] = {.name = "kingfisher", .decibels = 88, .variety = 0.03f, .picks = {0, 0},
      .timbre = {.attack = 0.2f, .release = 0.35f, .scoop = 0.1f, .waver = 0.01f, .breath = 0.008f,
        .overtones = {-25, -32}},
      .habits = {.haunt = HAUNT_WATER, .metres = {10, 80}, .height = {3, 9},
        .callers = {0, 0.15f, 0.08f, 0.04f, 0.05f, 0.08f}, .rain = 0.01f, .pause = {9, 30}, .stay = 28,
        .answer = 0.15f, .shy = 6},
      .phrases = "@3100 hmpoonl :110 40 *1 2 |"
                 "@2900 gmqpmi :55 35 0 !0.2 *8 18 >-0.2 0.3 -7"},

    /* Collared scops owl: one soft, falling "buuo" in a long while. */
    [SOUND_BIRD_OWL] = {.name = "owl", .decibels = 91, .variety = 0.04f, .picks = {0, 0},
      .timbre = {.attack = 0.2f, .release = 0.45f, .scoop = 0.08f, .waver = 0.006f, .breath = 0.002f,
        .overtones = {-27, -36}},
      .habits = {.haunt = HAUNT_FOREST, .metres = {20, 100}, .height = {5, 15},
        .callers = {0.95f, 0.1f, 0, 0, 0, 0.22f}, .rain = 0.01f, .pause = {11, 22}, .stay = 90,
        .answer = 0.4f},
      .phrases = "@800 860 740 610 :260"},

    /* Large-tailed nightjar: a hollow "chonk", like an axe on wood. */
    [SOUND_BIRD_NIGHTJAR] = {.name = "nightjar", .decibels = 91, .variety = 0.008f, .picks = {0, 0},
      .timbre = {.attack = 0.1f, .release = 0.6f, .scoop = 0.05f, .waver = 0.008f, .breath = 0.004f,
        .overtones = {-20, -30}},
      .habits = {.haunt = HAUNT_EDGE, .metres = {28, 120}, .height = {1, 6},
        .callers = {0.35f, 0.15f, 0, 0, 0, 0.6f}, .rain = 0, .pause = {2, 9}, .stay = 40, .answer = 0.3f},
      .phrases = "@1250 980 850 790 :115 560 ~90 0.05 0.3 *3 9"},

    /* Brown-headed gull: a harsh, falling "kreeah", and a chuckle. Only those that can be seen call. */
    [SOUND_BIRD_GULL] = {.name = "gull", .body = SOUND_BODY_GULL,
      .decibels = 92, .variety = 0.05f, .picks = {1, 2},
      .timbre = {.attack = 0.12f, .release = 0.4f, .scoop = 0.1f, .waver = 0.015f, .breath = 0.02f,
        .overtones = {-1, -4, -10, -16, -24}},
      .habits = {.haunt = HAUNT_WATER, .metres = {15, 110}, .height = {6, 16}, .pause = {3, 12}, .stay = 20},
      .phrases = "@1150 1520 1380 980 :430 190 ~62 0.04 0.45 !0.55 *1 3 >-0.06 -0.2 -2 _200 |"
                 "@1050 1330 1240 1000 :120 95 -2 !0.6 *3 6 >-0.1 0 -4 _250"},

    /* Little egret: a dry, grating croak. */
    [SOUND_BIRD_EGRET] = {.name = "egret", .body = SOUND_BODY_EGRET, .decibels = 90, .variety = 0.04f,
      .timbre = {.attack = 0.12f, .release = 0.4f, .scoop = 0.1f, .waver = 0.03f, .breath = 0.3f,
        .formants = {{950, 5, 0}, {1700, 6, -2}, {2700, 6, -8}, {4100, 5, -17}}},
      .habits = {.metres = {15, 80}, .pause = {3, 12}, .stay = 20},
      .phrases = "@105 135 120 85 :420 170 !0.45 ^0.06 -0.1 *1 3"},

    /* A vulture has no syrinx to speak of: it grunts and wheezes. */
    [SOUND_BIRD_VULTURE] = {.name = "vulture", .body = SOUND_BODY_VULTURE, .decibels = 82, .variety = 0.04f,
      .timbre = {.attack = 0.2f, .release = 0.4f, .scoop = 0.1f, .waver = 0.04f, .breath = 0.9f,
        .formants = {{620, 4, 0}, {1400, 5, -3}, {2500, 4, -7}, {4100, 3, -13}}},
      .habits = {.metres = {10, 50}, .pause = {3, 12}, .stay = 20},
      .phrases = "@70 90 80 55 :190 110 !0.6 ^-0.1 -0.2 @150 190 180 130 :620 200 -3 !1 ^0.1 0.3 *1 2"},

    /* Indian white-eye: a querulous, falling "tseer", and a jingle. */
    [SOUND_BIRD_WHITE_EYE] = {.name = "white-eye", .decibels = 86, .variety = 0.03f,
      .picks = {1, 4}, .motifs = 3,
      .timbre = {.attack = 0.12f, .release = 0.2f, .scoop = 0.04f, .waver = 0.006f, .breath = 0.006f,
        .overtones = {-28, -38}},
      .habits = {.haunt = HAUNT_FOREST, .metres = {6, 40}, .height = {3, 14},
        .callers = {0, 1.2f, 0.9f, 0.4f, 0.8f, 0.4f}, .rain = 0.04f, .pause = {0.4f, 4}, .stay = 22,
        .answer = 0.5f},
      .phrases = "@4700 lqqponmlkjh :260 320 ~70 0.02 0.3 |"
                 "@5200 tpljjl :75 40 @4300 hnqoj :80 45 -2 *1 3 |"
                 "@5400 kqmh :35 240 -4 *1 3"},

    /* Scarlet minivet: piercing, rising "sweep-sweep-sweep". */
    [SOUND_BIRD_MINIVET] = {.name = "minivet", .decibels = 89, .variety = 0.02f,
      .picks = {1, 2},
      .timbre = {.attack = 0.12f, .release = 0.2f, .scoop = 0.04f, .waver = 0.006f, .breath = 0.003f,
        .overtones = {-28, -38}},
      .habits = {.haunt = HAUNT_FOREST, .metres = {12, 60}, .height = {10, 25},
        .callers = {0, 0.7f, 0.7f, 0.3f, 0.6f, 0.2f}, .rain = 0, .pause = {2, 8}, .stay = 22,
        .answer = 0.5f},
      .phrases = "@5200 lijklmoqrq :190 95 *2 6 >-0.05 _250 |"
                 "@5500 gnrqQNnmmlk :240 130 *1 4 _200"},

    /* Common iora: a long, thin whistle that drops at its end, or a chatter. */
    [SOUND_BIRD_IORA] = {.name = "iora", .decibels = 90, .variety = 0.02f,
      .picks = {1, 1},
      .timbre = {.attack = 0.12f, .release = 0.2f, .scoop = 0.04f, .waver = 0.006f, .breath = 0.003f,
        .overtones = {-24, -33, -44}},
      .habits = {.haunt = HAUNT_EDGE, .metres = {10, 70}, .height = {5, 16},
        .callers = {0, 0.6f, 0.6f, 0.4f, 0.6f, 0.2f}, .rain = 0, .pause = {3, 9}, .stay = 35,
        .answer = 0.5f},
      .phrases = "@2900 kmmmnmnnnnnoonoooonj :850 25 @2000 tnkjih :170 0 -1 |"
                 "@3300 hpsnh :50 42 -3 !0.35 *6 14 >-0.1"},

    /* Scarlet-backed flowerpecker: hard ticks, and a high, see-sawing song. */
    [SOUND_BIRD_FLOWERPECKER] = {.name = "flowerpecker", .decibels = 88, .variety = 0.03f,
      .picks = {1, 3},
      .timbre = {.attack = 0.12f, .release = 0.2f, .scoop = 0.04f, .waver = 0.006f, .breath = 0.006f,
        .overtones = {-24}},
      .habits = {.haunt = HAUNT_EDGE, .metres = {5, 35}, .height = {3, 14},
        .callers = {0, 0.8f, 0.8f, 0.5f, 0.8f, 0.3f}, .rain = 0.04f, .pause = {0.4f, 4}, .stay = 20,
        .answer = 0.5f}, .falter = 2,
      .phrases = "@6200 iwpgb :16 210 !0.5 *1 6 |"
                 "@7800 mqqpn :75 40 -2 @6400 rmjjk :65 110 -1 *2 5 >-0.06 _200"},

    /* Oriental magpie-robin: short, bright strophes that range widely, and a hiss. */
    [SOUND_BIRD_MAGPIE_ROBIN] = {.name = "magpie-robin", .decibels = 91, .variety = 0.03f,
      .picks = {1, 2}, .motifs = 5,
      .timbre = {.attack = 0.12f, .release = 0.2f, .scoop = 0.04f, .waver = 0.006f, .breath = 0.004f,
        .overtones = {-25, -32, -42}},
      .habits = {.haunt = HAUNT_EDGE, .metres = {6, 32}, .height = {2, 10},
        .callers = {0, 1.4f, 0.7f, 0.3f, 0.8f, 0.7f}, .rain = 0.02f, .pause = {1.8f, 6}, .stay = 45,
        .answer = 0.5f},
      .phrases = "@4400 ikmnooppq :160 20 -5 @3300 vrnkihh :90 15 @2500 lmnmmk :110 10 "
                 "@4700 lnonmmlk :300 50 -4 ~30 0.35 1 !0.3 |"
                 "@3600 jpsslhhmq :110 15 @5600 ztmgc :24 15 -9 @2700 omllm :80 30 -2 *3 5 >0 0 4 |"
                 "@2300 mmnmMTtsts :200 12 @3000 nmmLJjkj :150 15 @6200 mplplqkok :260 50 -8 ~130 0.15 0.6 |"
                 "@5200 lmnnmlk :380 80 -9 ~38 0.25 1 !0.7"},

    /* Canada goose: a nasal "a-honk", which breaks upwards from a grunt. Only those that can be seen call. */
    [SOUND_BIRD_GOOSE] = {.name = "goose", .body = SOUND_BODY_GOOSE, .decibels = 96, .variety = 0.04f,
      .picks = {1, 2},
      .timbre = {.attack = 0.12f, .release = 0.3f, .scoop = 0.08f, .waver = 0.005f, .breath = 0.006f,
        .formants = {{1000, 4, -1}, {1650, 6, 0}, {2600, 6, -5}, {3700, 6, -13}}},
      .habits = {.haunt = HAUNT_WATER, .metres = {20, 110}, .height = {15, 30}, .pause = {1, 6}, .stay = 20},
      .phrases = "@235 255 275 300 :65 1 -8 !0.1 ^-0.2 -0.1 @440 500 490 420 :150 190 ^0 0.04 *1 3 |"
                 "@400 520 515 440 :115 150 -2 !0.02 ^-0.05 0.05 *2 4 >-0.04 0 -2"},
};
// clang-format on
