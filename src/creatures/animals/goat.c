/* An ibex, 0.9 m at the shoulder. */
#include "creatures/animals/rings.h"

/* clang-format off */
static const bone_t SKELETON[BEAST_BONES] = {
    [BEAST_BODY]        = {{0, 660, -40}, -1},
    [BEAST_CHEST]       = {{0, 700, 40}, BEAST_BODY},
    [BEAST_RUMP]        = {{0, 710, -150}, BEAST_BODY},
    [BEAST_BELLY]       = {{0, 660, -40}, BEAST_BODY},
    [BEAST_NECK]        = {{0, 740, 320}, BEAST_CHEST},
    [BEAST_NAPE]        = {{0, 850, 470}, BEAST_NECK},
    [BEAST_HEAD]        = {{0, 950, 570}, BEAST_NAPE},
    [BEAST_JAW]         = {{0, 905, 650}, BEAST_HEAD},
    [BEAST_HORNS]       = {{0, 1000, 620}, BEAST_HEAD},
    [BEAST_TAIL]        = {{0, 815, -470}, BEAST_RUMP},
    [BEAST_TAIL_MIDDLE] = {{0, 820, -520}, BEAST_TAIL},
    [BEAST_TAIL_TIP]    = {{0, 815, -560}, BEAST_TAIL_MIDDLE},
    [BEAST_EAR]         = {{50, 985, 580}, BEAST_HEAD},
    [BEAST_SHOULDER]    = {{80, 760, 280}, BEAST_CHEST},
    [BEAST_ARM]         = {{92, 490, 220}, BEAST_SHOULDER},
    [BEAST_FOREARM]     = {{80, 262, 262}, BEAST_ARM},
    [BEAST_HAND]        = {{74, 84, 250}, BEAST_FOREARM},
    [BEAST_HIP]         = {{80, 740, -350}, BEAST_RUMP},
    [BEAST_LEG]         = {{100, 520, -290}, BEAST_HIP},
    [BEAST_SHIN]        = {{88, 315, -462}, BEAST_LEG},
    [BEAST_FOOT]        = {{82, 88, -430}, BEAST_SHIN},
};

static const ring_t TRUNK[] = {
    {{0, 985, 610},  1,   1,   1,   ON(BEAST_HEAD)},
    {{0, 955, 580},  56,  56,  70,  BY(BEAST_HEAD, BEAST_NAPE)},
    {{0, 895, 520},  68,  76,  96,  ON(BEAST_NAPE)},
    {{0, 820, 440},  88,  104, 134, BY(BEAST_NAPE, BEAST_NECK)},
    {{0, 740, 345},  116, 140, 200, BY(BEAST_NECK, BEAST_CHEST)},
    {{0, 690, 215},  138, 205, 258, ON(BEAST_CHEST)},
    {{0, 660, 50},   176, 200, 246, BY(BEAST_CHEST, BEAST_BELLY)},
    {{0, 650, -110}, 192, 196, 232, ON(BEAST_BELLY)},
    {{0, 685, -270}, 158, 180, 176, BY(BEAST_BELLY, BEAST_RUMP)},
    {{0, 700, -390}, 124, 152, 140, ON(BEAST_RUMP)},
    {{0, 695, -470}, 80,  104, 110, ON(BEAST_RUMP)},
    {{0, 690, -505}, 1,   1,   1,   ON(BEAST_RUMP)},
};

static const ring_t SKULL[] = {
    {{0, 858, 800}, 1,   1,   1,   ON(BEAST_HEAD)},
    {{0, 861, 793}, 26,  22,  17,  ON(BEAST_HEAD)},
    {{0, 872, 770}, 32,  31,  23,  ON(BEAST_HEAD)},
    {{0, 900, 728}, 39,  43,  38,  ON(BEAST_HEAD)},
    {{0, 936, 680}, 52,  53,  58,  ON(BEAST_HEAD)},
    {{0, 960, 632}, 66,  62,  76,  ON(BEAST_HEAD)},
    {{0, 968, 584}, 56,  54,  68,  ON(BEAST_HEAD)},
    {{0, 966, 548}, 1,   1,   1,   ON(BEAST_HEAD)},
};

static const ring_t JAW[] = {
    {{0, 842, 784}, 1,   1,   1,   ON(BEAST_JAW)},
    {{0, 846, 772}, 18,  11,  11,  ON(BEAST_JAW)},
    {{0, 868, 715}, 27,  20,  19,  ON(BEAST_JAW)},
    {{0, 905, 640}, 40,  30,  28,  ON(BEAST_HEAD)},
};

static const ring_t BEARD[] = {
    {{0, 770, 706}, 1,   1,   1,   ON(BEAST_HORNS)},
    {{0, 805, 710}, 10,  14,  14,   ON(BEAST_HORNS)},
    {{0, 850, 716}, 20,  30,  30,  ON(BEAST_HORNS)},
};

static const ring_t EAR[] = {
    {{44, 980, 584},   12,  10,  12,  ON(BEAST_HEAD)},
    {{76, 992, 576},   18,  0,   15,  ON(BEAST_EAR)},
    {{112, 1008, 566}, 23,  -8,  15,  ON(BEAST_EAR)},
    {{146, 1026, 556}, 12,  -1,  6,   ON(BEAST_EAR)},
    {{156, 1032, 553}, 1,   1,   1,   ON(BEAST_EAR)},
};

static const ring_t FORELEG[] = {
    {{74, 0, 268},   1,   1,   1,   ON(BEAST_HAND)},
    {{74, 2, 268},   27,  36,  26,  ON(BEAST_HAND)},
    {{74, 40, 260},  24,  26,  24,  ON(BEAST_HAND)},
    {{74, 62, 254},  20,  21,  22,  ON(BEAST_HAND)},
    {{74, 86, 250},  25,  24,  30,  BY(BEAST_HAND, BEAST_FOREARM)},
    {{75, 130, 252}, 21,  23,  26,  ON(BEAST_FOREARM)},
    {{78, 218, 258}, 21,  23,  25,  ON(BEAST_FOREARM)},
    {{80, 262, 262}, 32,  37,  30,  BY(BEAST_FOREARM, BEAST_ARM)},
    {{82, 306, 256}, 28,  32,  33,  ON(BEAST_ARM)},
    {{88, 395, 240}, 41,  56,  56,   ON(BEAST_ARM)},
    {{92, 485, 228}, 44,  64,  72,  BY(BEAST_ARM, BEAST_SHOULDER)},
    {{88, 595, 262}, 56,  112, 110, ON(BEAST_SHOULDER)},
    {{66, 730, 266}, 58,  88,  100, BY(BEAST_SHOULDER, BEAST_CHEST)},
    {{26, 850, 246}, 16,  28,  34,  ON(BEAST_CHEST)},
};

static const ring_t HINDLEG[] = {
    {{82, 0, -412},    1,   1,   1,   ON(BEAST_FOOT)},
    {{82, 2, -412},    25,  34,  24,  ON(BEAST_FOOT)},
    {{82, 40, -420},   23,  25,  23,  ON(BEAST_FOOT)},
    {{82, 64, -426},   19,  20,  21,  ON(BEAST_FOOT)},
    {{82, 90, -430},   24,  23,  29,  BY(BEAST_FOOT, BEAST_SHIN)},
    {{83, 136, -436},  20,  23,  26,  ON(BEAST_SHIN)},
    {{86, 255, -454},  20,  26,  29,  ON(BEAST_SHIN)},
    {{88, 318, -462},  25,  34,  44,  BY(BEAST_SHIN, BEAST_LEG)},
    {{90, 370, -436},  27,  47,  52,   ON(BEAST_LEG)},
    {{96, 445, -386},  46,  80,  80,   ON(BEAST_LEG)},
    {{100, 535, -346}, 58,  116, 112, BY(BEAST_LEG, BEAST_HIP)},
    {{90, 645, -352},  72,  150, 144, ON(BEAST_HIP)},
    {{66, 750, -356},  70,  132, 120, BY(BEAST_HIP, BEAST_RUMP)},
    {{28, 835, -350},  22,  54,  54,  ON(BEAST_RUMP)},
};

static const ring_t SCUT[] = {
    {{0, 812, -440}, 24,  16,  16,  ON(BEAST_RUMP)},
    {{0, 815, -500}, 24,  15,  15,  ON(BEAST_TAIL)},
    {{0, 800, -555}, 20,  12,  12,  ON(BEAST_TAIL_MIDDLE)},
    {{0, 770, -600}, 1,   1,   1,   ON(BEAST_TAIL_TIP)},
};

static const ring_t HORN[] = {
    {{28, 990, 640},   22,  36,  34,  ON(BEAST_HORNS)},
    {{40, 1100, 618},  23,  40,  36,  ON(BEAST_HORNS)},
    {{64, 1225, 540},  21,  38,  33,  ON(BEAST_HORNS)},
    {{98, 1310, 405},  18,  32,  28,  ON(BEAST_HORNS)},
    {{134, 1322, 255}, 14,  25,  22,  ON(BEAST_HORNS)},
    {{165, 1255, 125}, 9,   16,  14,  ON(BEAST_HORNS)},
    {{182, 1150, 62},  1,   1,   1,   ON(BEAST_HORNS)},
};

static const ring_t EYE[] = BALL(53, 968, 660, 13, BEAST_HEAD);

static const loft_t PARTS[] = {
    {RINGS(TRUNK), .paint = PAINT_BODY, .columns = 24, .row_height = 40, .fineness = 4, .fur = 28},
    {RINGS(SKULL), .paint = PAINT_FACE,
     .columns = 14, .row_height = 20, .fineness = 8, .fur = 12, .fillet = 30},
    {RINGS(JAW), .paint = PAINT_FACE, .columns = 6, .row_height = 40, .fineness = 4, .fur = 12},
    {RINGS(BEARD), .paint = PAINT_THROAT, .flags = PART_LEVEL,
     .columns = 6, .row_height = 40, .fineness = 3, .fur = 28},
    {RINGS(EAR), .paint = PAINT_TUFT, .flags = PART_PAIRED,
     .columns = 6, .row_height = 40, .fineness = 4, .fur = 8},
    {RINGS(FORELEG), .paint = PAINT_LEG, .flags = LEG,
     .columns = 12, .row_height = 44, .fineness = 4, .fur = 24, .fillet = 56},
    {RINGS(HINDLEG), .paint = PAINT_LEG, .flags = LEG,
     .columns = 12, .row_height = 44, .fineness = 4, .fur = 24, .fillet = 56},
    {RINGS(SCUT), .paint = PAINT_TAIL, .columns = 6, .row_height = 50, .fineness = 3, .fur = 40},
    {RINGS(HORN), .paint = PAINT_HORN, .flags = PART_PAIRED, .columns = 8, .row_height = 20, .fineness = 4},
    EYES(EYE),
};

static const mark_t COAT[] = {
    {.colour = 0x6A5A47, .roughness = 90},
    /* A pale saddle. */
    {{0, 720, -120}, {0, 150, 190}, .colour = 0x94866E, .blur = 70, .sheer = 30, .on = ONLY(BODY)},
    {{0, 780, 380}, {0, 260, 170}, .colour = 0x4A3D30, .blur = 70, .sheer = 20, .roughness = 100},
    {.colour = 0x40342A, .pattern = PATTERN_MOTTLED, .grain = 60, .sheer = 50},
    {{0, 880, 0}, {24, 90, 0}, .colour = 0x2B231C, .blur = 70, .sheer = 20, .on = ONLY(BODY)},
    {{0, 500, -30}, {0, 40, 300}, .colour = 0x372D24, .blur = 70, .sheer = 30, .on = ONLY(BODY)},
    {{0, 400, -60}, {0, 70, 330}, .colour = 0xA89F8D, .blur = 45, .sheer = 15, .on = ONLY(BODY)},
    {{0, 180, 0}, {0, 250, 0}, .colour = 0x372E25, .blur = 50, .sheer = 15, .roughness = 78, .on = ONLY(LEG)},
    {{0, 460, 0}, {0, 220, 0}, .colour = 0xA0967F, .inner = 1, .sheer = 30, .blur = 40, .on = ONLY(LEG)},
    {{0, 690, -505}, {66, 130, 50}, .colour = 0xA89F8D, .blur = 40},
    {{0, 0, 0}, {0, 42, 0}, .colour = 0x1C1916, .roughness = 50},
    {{140, 630, 270}, {80, 140, 70}, .tilt = -18, .relief = 100, .blur = 90},
    {{160, 620, 116}, {80, 140, 26}, .relief = -80, .blur = 100, .colour = 0x30241A, .sheer = 75},
    {{160, 600, -215}, {80, 130, 24}, .relief = -90, .blur = 100, .colour = 0x30241A, .sheer = 70},
    {{140, 745, -190}, {80, 55, 60}, .relief = -120, .blur = 100},
    {{0, 950, 730}, {40, 50, 100}, .tilt = -40, .colour = 0x40352A, .blur = 60, .sheer = 20,
     .on = ONLY(FACE)},
    {{0, 850, 790}, {0, 26, 30}, .colour = 0x968C7A, .blur = 50, .sheer = 30, .on = ONLY(FACE)},
    {{0, 868, 798}, {16, 10, 13}, .colour = 0x151312, .roughness = 35, .on = ONLY(FACE)},
    {.colour = 0x2B231C, .roughness = 100, .on = ONLY(THROAT) | ONLY(TAIL)},
    {.colour = 0x5C5346, .roughness = 62, .on = ONLY(HORN)},
    {.colour = 0x38322A, .pattern = PATTERN_MOTTLED, .grain = 50, .sheer = 35, .on = ONLY(HORN)},
    {.colour = 0x2E2922, .pattern = PATTERN_BARRED, .grain = 44, .sheer = 45, .relief = -26,
     .on = ONLY(HORN)},
    {{58, 968, 662}, {24, 15, 26}, .tilt = -25, .colour = 0x241D17, .blur = 40, .roughness = 66,
     .on = ONLY(FACE)},
    IRIS(0x70501C),
    PUPIL(66, 968, 663, 9),
};
/* clang-format on */

const figure_model_t GOAT_MODEL = {
    .name = "goat",
    SKELETON_OF(SKELETON, BEAST_EAR),
    PARTS_OF(PARTS),
    MARKS(COAT),
    .size = 1.6f,
    .life = 1,
};
