/* A great hornbill, 1.5 m across. */
#include "creatures/animals/rings.h"

/* clang-format off */
static const bone_t SKELETON[BIRD_BONES] = {
    [BIRD_BODY] = {{0, 0, 0}, -1},
    [BIRD_NECK] = {{0, 10, 120}, BIRD_BODY},
    [BIRD_HEAD] = {{0, 26, 270}, BIRD_NECK},
    [BIRD_JAW]  = {{0, 16, 335}, BIRD_HEAD},
    [BIRD_TAIL] = {{0, 6, -170}, BIRD_BODY},
    [BIRD_LEGS] = {{0, 0, 0}, BIRD_BODY},
    [BIRD_FOLD] = {{30, 14, 60}, BIRD_BODY},
    [BIRD_ARM]  = {{60, 44, 70}, BIRD_BODY},
    [BIRD_HAND] = {{350, 44, 120}, BIRD_ARM},
};

static const ring_t BODY[] = {
    {{0, 30, 365}, 1,   1,   1,   ON(BIRD_HEAD)},
    {{0, 30, 352}, 24,  30,  30,  ON(BIRD_HEAD)},
    {{0, 30, 318}, 36,  42,  44,  ON(BIRD_HEAD)},
    {{0, 27, 268}, 40,  46,  48,  BY(BIRD_HEAD, BIRD_NECK)},
    {{0, 20, 200}, 47,  50,  60,  ON(BIRD_NECK)},
    {{0, 8, 130},  62,  60,  78,  BY(BIRD_NECK, BIRD_BODY)},
    {{0, 0, 40},   88,  76,  102, ON(BIRD_BODY)},
    {{0, 0, -60},  84,  70,  92,  ON(BIRD_BODY)},
    {{0, 4, -160}, 54,  42,  54,  BY(BIRD_BODY, BIRD_TAIL)},
    {{0, 6, -240}, 36,  18,  24,  ON(BIRD_TAIL)},
    {{0, 6, -310}, 1,   1,   1,   ON(BIRD_TAIL)},
};

static const ring_t BILL[] = {
    {{0, -38, 606}, 1,   1,   1,   ON(BIRD_HEAD)},
    {{0, -4, 560},  7,   11,  6,   ON(BIRD_HEAD)},
    {{0, 22, 490},  14,  21,  10,  ON(BIRD_HEAD)},
    {{0, 34, 410},  21,  27,  14,  ON(BIRD_HEAD)},
    {{0, 36, 340},  25,  28,  16,  ON(BIRD_HEAD)},
};

static const ring_t JAW[] = {
    {{0, -40, 596}, 1,   1,   1,   ON(BIRD_JAW)},
    {{0, -14, 545}, 6,   5,   8,   ON(BIRD_JAW)},
    {{0, 4, 470},   13,  8,   15,  ON(BIRD_JAW)},
    {{0, 10, 400},  19,  9,   21,  ON(BIRD_JAW)},
    {{0, 10, 335},  23,  10,  24,  ON(BIRD_JAW)},
};

static const ring_t CASQUE[] = {
    {{0, 68, 478}, 1,   1,   1,   ON(BIRD_HEAD)},
    {{0, 70, 470}, 22,  12,  22,  40,   ON(BIRD_HEAD)},
    {{0, 74, 420}, 31,  19,  34,  40,   ON(BIRD_HEAD)},
    {{0, 76, 350}, 35,  20,  34,  40,   ON(BIRD_HEAD)},
    {{0, 76, 304}, 30,  15,  16,  40,  ON(BIRD_HEAD)},
    {{0, 74, 292}, 1,   1,   1,   ON(BIRD_HEAD)},
};

static const ring_t SHANK[] = {
    {{36, -146, 0},  10,  10,  10,  ON(BIRD_LEGS)},
    {{36, -128, -6}, 8,   9,   9,   ON(BIRD_LEGS)},
    {{36, -100, -22}, 15, 18,  18,  ON(BIRD_LEGS)},
    {{36, -50, -15}, 28,  34,  34,  ON(BIRD_LEGS)},
};

static const ring_t FOLDED[] = {
    {{60, 20, 140},  1,   1,   1,   ON(BIRD_FOLD)},
    {{70, 18, 104},  20,  42,  42,  ON(BIRD_FOLD)},
    {{74, 16, 10},   25,  60,  66,  ON(BIRD_FOLD)},
    {{62, 16, -100}, 22,  54,  56,  ON(BIRD_FOLD)},
    {{42, 18, -210}, 13,  32,  32,  ON(BIRD_FOLD)},
    {{30, 18, -290}, 1,   1,   1,   ON(BIRD_FOLD)},
};

static const ring_t SPREAD[] = {
    {{50, 44, 44},   90,  20,  14,  ON(BIRD_ARM)},
    {{350, 44, 96},  92,  16,  8,   BY(BIRD_ARM, BIRD_HAND)},
    {{480, 44, 116}, 56,  9,   5,   ON(BIRD_HAND)},
    {{560, 44, 130}, 1,   1,   1,   ON(BIRD_HAND)},
};

static const ring_t EYE[] = BALL(29, 40, 330, 8, BIRD_HEAD);

static const fan_ray_t SHUT[] = {
    {{53, 74, -10}, {22, 65, -168}, 19, BIRD_FOLD, {5, 7, 0}, 38},
    {{89, 34, 5}, {38, 46, -211}, 19, BIRD_FOLD, {14, 2, 0}, 66},
    {{96, -5, 24}, {22, 29, -305}, 14, BIRD_FOLD, {19, -5, 0}, 80},
    {{89, -36, 53}, {41, 5, -244}, 12, BIRD_FOLD, {17, -12, 0}, 96},
};

static const fan_ray_t COVERTS[] = {
    {{58, 72, 43}, {58, 77, -62}, 17, BIRD_FOLD, {5, 5, 0}, 36},
    {{94, 34, 58}, {96, 34, -53}, 17, BIRD_FOLD, {7, 0, 0}, 70},
    {{91, -24, 82}, {101, -22, -24}, 14, BIRD_FOLD, {7, 0, 0}, 92},
};

static const fan_ray_t TOES[] = {
    {{36, -137, 0}, {58, -172, 31}, 6, BIRD_LEGS, {0, 13, 13}},
    {{36, -137, 0}, {36, -179, 31}, 6, BIRD_LEGS, {0, 13, 18}},
    {{36, -137, 0}, {16, -172, 31}, 6, BIRD_LEGS, {0, 13, 13}},
    {{36, -137, 0}, {36, -172, -26}, 6, BIRD_LEGS, {0, 11, -13}},
};

static const fan_ray_t FLIGHT[] = {
    {{76, 46, 10},   {80, 36, -165},  36, BIRD_ARM},
    {{310, 46, 60},  {350, 30, -195}, 36, BIRD_ARM},
    {{400, 46, 84},  {640, 40, -130}, 34, BIRD_HAND},
    {{450, 46, 134}, {780, 80, 130},  22, BIRD_HAND, {0, -10, 12}},
};

static const fan_ray_t TAIL[] = {
    {{6, 22, -200},  {16, 14, -615},  30, BIRD_TAIL, {0, 4, 0}, 14},
    {{22, 0, -200},  {56, -20, -580}, 28, BIRD_TAIL, {0, 4, 0}, 48},
};

static const loft_t PARTS[] = {
    {RINGS(BODY), .paint = PAINT_BODY, .columns = 18, .row_height = 24, .fineness = 6, .fur = 22, FEATHERS(16)},
    {RINGS(BILL), .paint = PAINT_HORN, .columns = 10, .row_height = 26, .fineness = 8},
    {RINGS(JAW), .paint = PAINT_HORN, .columns = 8, .row_height = 36, .fineness = 6},
    {RINGS(CASQUE), .paint = PAINT_TUFT, .columns = 12, .row_height = 30, .fineness = 7},
    {RINGS(SHANK), .paint = PAINT_LEG, .flags = LEG, .columns = 6, .row_height = 80, .fineness = 2},
    {RINGS(FOLDED), .paint = PAINT_FOLDED_WING, .flags = PART_PAIRED,
     .columns = 10, .row_height = 50, .fineness = 3, FEATHERS(24)},
    QUILLS(SHUT, 10, FOLDED_WING, 3),
    QUILLS(COVERTS, 6, FOLDED_WING, 3),
    {RINGS(SPREAD), .paint = PAINT_WING, .flags = WING,
     .columns = 6, .row_height = 110, .fineness = 2, FEATHERS(30)},
    QUILLS(FLIGHT, 16, QUILL, 2),
    QUILLS(TAIL, 3, TAIL, 3),
    DIGITS(TOES, 4, 0),
    EYES(EYE),
};

static const mark_t COAT[] = {
    {.colour = 0x201F20, .roughness = 76},
    {.colour = 0x2A292A, .roughness = 68, .on = WINGS},
    {{0, 20, 235}, {0, 0, 82}, .colour = 0xA49668, .blur = 14, .roughness = 100, .on = ONLY(BODY)},
    {{0, 50, 290}, {0, 34, 30}, .colour = 0x9C8650, .blur = 30, .roughness = 100, .on = ONLY(BODY)},
    {{0, -60, -150}, {0, 60, 90}, .colour = 0xB0AB9C, .blur = 20, .roughness = 92, .on = ONLY(BODY)},
    {{0, 6, -440}, {0, 0, 250}, .colour = 0xB0AA98, .roughness = 72, .on = ONLY(BODY) | ONLY(TAIL)},
    {{0, 6, -460}, {0, 0, 48}, .colour = 0x171719, .blur = 8, .on = ONLY(TAIL)},
    {.colour = 0x4A4230, .pattern = PATTERN_STREAKED, .grain = 9, .sheer = 76, .on = ONLY(BODY) | ONLY(TAIL)},
    {{0, 16, -42}, {0, 0, 14}, .colour = 0xA89E80, .blur = 20, .on = ONLY(FOLDED_WING)},
    {{0, 16, -290}, {0, 0, 52}, .colour = 0xB0AC9E, .blur = 10, .on = ONLY(FOLDED_WING)},
    {{240, 44, -20}, {520, 0, 26}, .colour = 0xB8AE8E, .blur = 14, .on = ONLY(QUILL)},
    {{0, 44, -225}, {1100, 0, 100}, .colour = 0xBEBAB0, .on = ONLY(QUILL)},
    {.colour = 0x9A8040, .roughness = 54, .on = ONLY(HORN) | ONLY(TUFT)},
    {{0, -20, 470}, {0, 34, 0}, .tilt = -14, .colour = 0xB5AC8C, .blur = 30, .on = ONLY(HORN)},
    {{0, 0, 600}, {0, 0, 90}, .colour = 0xAD661E, .blur = 70, .sheer = 25, .on = ONLY(HORN)},
    {.colour = 0x8A5A1C, .pattern = PATTERN_MOTTLED, .grain = 22, .sheer = 40, .on = ONLY(HORN) | ONLY(TUFT)},
    {{0, 72, 294}, {0, 0, 20}, .colour = 0x1A1715, .blur = 30, .on = ONLY(TUFT)},
    {{0, 60, 474}, {0, 14, 30}, .colour = 0x1A1715, .blur = 30, .on = ONLY(TUFT)},
    {.colour = 0x4A3A20, .pattern = PATTERN_STREAKED, .grain = 5, .sheer = 60, .relief = -8,
     .on = ONLY(HORN) | ONLY(TUFT)},
    {{0, 14, 430}, {0, 4, 150}, .tilt = -7, .colour = 0x241C14, .blur = 60, .sheer = 20, .on = ONLY(HORN)},
    {{0, -150, 0}, {0, 50, 0}, .colour = 0x3E3F3A, .roughness = 60, .on = ONLY(LEG) | ONLY(DIGIT)},
    {{30, 36, 334}, {20, 22, 24}, .colour = 0x1A1715, .blur = 20, .roughness = 64, .on = ONLY(BODY)},
    IRIS(0x8E2A1A),
    PUPIL(37, 40, 331, 3),
};
/* clang-format on */

const figure_model_t HORNBILL_MODEL = {
    .name = "hornbill",
    SKELETON_OF(SKELETON, BIRD_FOLD),
    PARTS_OF(PARTS),
    MARKS(COAT),
    .size = 1.3f,
    .life = 0.95f,
    .thin = 0.2f,
};
