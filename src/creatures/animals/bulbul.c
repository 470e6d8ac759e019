/* A red-whiskered bulbul, twice life size. */
#include "creatures/animals/rings.h"

/* clang-format off */
static const bone_t SKELETON[BIRD_BONES] = {
    [BIRD_BODY] = {{0, 0, 0}, -1},
    [BIRD_NECK] = {{0, 6, 48}, BIRD_BODY},
    [BIRD_HEAD] = {{0, 12, 78}, BIRD_NECK},
    [BIRD_JAW]  = {{0, 12, 122}, BIRD_HEAD},
    [BIRD_TAIL] = {{0, 4, -84}, BIRD_BODY},
    [BIRD_LEGS] = {{0, 0, 0}, BIRD_BODY},
    [BIRD_FOLD] = {{10, 6, 20}, BIRD_BODY},
    [BIRD_ARM]  = {{22, 20, 24}, BIRD_BODY},
    [BIRD_HAND] = {{112, 20, 36}, BIRD_ARM},
};

static const ring_t BODY[] = {
    {{0, 13, 151}, 1,   1,   1,   ON(BIRD_HEAD)},
    {{0, 17, 137}, 4,   4,   3,   ON(BIRD_HEAD)},
    {{0, 17, 127}, 7,   7,   6,   ON(BIRD_HEAD)},
    {{0, 16, 119}, 16,  18,  19,  ON(BIRD_HEAD)},
    {{0, 15, 100}, 24,  26,  30,  ON(BIRD_HEAD)},
    {{0, 10, 72},  29,  28,  38,  BY(BIRD_HEAD, BIRD_NECK)},
    {{0, 0, 36},   38,  36,  50,  BY(BIRD_NECK, BIRD_BODY)},
    {{0, -2, -8},  38,  35,  51,  ON(BIRD_BODY)},
    {{0, 0, -56},  26,  24,  33,  ON(BIRD_BODY)},
    {{0, 3, -104}, 14,  10,  16,  BY(BIRD_BODY, BIRD_TAIL)},
    {{0, 4, -150}, 1,   1,   1,   ON(BIRD_TAIL)},
};

static const ring_t JAW[] = {
    {{0, 11, 150}, 1,   1,   1,   ON(BIRD_JAW)},
    {{0, 11, 134}, 4,   2,   3,   ON(BIRD_JAW)},
    {{0, 9, 118},  9,   4,   6,   ON(BIRD_JAW)},
};

static const fan_ray_t CREST[] = {
    {{2, 30, 116}, {0, 72, 100}, 3, BIRD_HEAD, {0, 0, -5}, 80},
    {{5, 32, 102}, {0, 66, 96},  4, BIRD_HEAD, {0, 0, -3}, 80},
    {{6, 32, 86},  {1, 54, 90},  4, BIRD_HEAD, {0, 0, 0}, 80},
};

static const ring_t SHANK[] = {
    {{13, -67, 0},   3,   3,   3,   ON(BIRD_LEGS)},
    {{13, -60, -2},  2,   2,   2,   ON(BIRD_LEGS)},
    {{13, -40, -16}, 2,   3,   3,   ON(BIRD_LEGS)},
    {{13, -20, -10}, 7,   7,   7,   ON(BIRD_LEGS)},
};

static const ring_t FOLDED[] = {
    {{27, 8, 52},   1,   1,   1,   ON(BIRD_FOLD)},
    {{31, 8, 36},   8,   16,  16,  ON(BIRD_FOLD)},
    {{32, 8, 0},    11,  24,  26,  ON(BIRD_FOLD)},
    {{26, 8, -44},  9,   20,  20,  ON(BIRD_FOLD)},
    {{16, 8, -92},  5,   10,  10,  ON(BIRD_FOLD)},
    {{11, 6, -128}, 1,   1,   1,   ON(BIRD_FOLD)},
};

static const ring_t SPREAD[] = {
    {{22, 20, 20},  30,  7,   5,   ON(BIRD_ARM)},
    {{112, 20, 36}, 30,  6,   3,   BY(BIRD_ARM, BIRD_HAND)},
    {{170, 20, 46}, 1,   1,   1,   ON(BIRD_HAND)},
};

static const ring_t EYE[] = BALL(17, 23, 113, 5, BIRD_HEAD);

static const fan_ray_t SHUT[] = {
    {{22, 31, -4}, {9, 27, -70}, 8, BIRD_FOLD, {2, 3, 0}, 38},
    {{37, 14, 2}, {16, 19, -88}, 8, BIRD_FOLD, {6, 1, 0}, 66},
    {{40, -2, 10}, {9, 12, -132}, 6, BIRD_FOLD, {8, -2, 0}, 80},
    {{37, -15, 22}, {17, 2, -106}, 5, BIRD_FOLD, {7, -5, 0}, 96},
};

static const fan_ray_t COVERTS[] = {
    {{24, 30, 18}, {24, 32, -26}, 7, BIRD_FOLD, {2, 2, 0}, 36},
    {{39, 14, 24}, {40, 14, -22}, 7, BIRD_FOLD, {3, 0, 0}, 70},
    {{38, -10, 34}, {42, -9, -10}, 6, BIRD_FOLD, {3, 0, 0}, 92},
};

static const fan_ray_t TOES[] = {
    {{13, -64, 0}, {20, -76, 10}, 2, BIRD_LEGS, {0, 4, 4}},
    {{13, -64, 0}, {13, -78, 10}, 2, BIRD_LEGS, {0, 4, 6}},
    {{13, -64, 0}, {6, -76, 10}, 2, BIRD_LEGS, {0, 4, 4}},
    {{13, -64, 0}, {13, -76, -9}, 2, BIRD_LEGS, {0, 4, -4}},
};

static const fan_ray_t FLIGHT[] = {
    {{34, 21, 14},  {32, 16, -62},  14, BIRD_ARM},
    {{100, 21, 30}, {116, 14, -72}, 14, BIRD_ARM},
    {{120, 21, 36}, {208, 16, -50}, 14, BIRD_HAND},
    {{130, 21, 50}, {250, 20, 40},  11, BIRD_HAND},
};

static const fan_ray_t TAIL[] = {
    {{2, 10, -90}, {5, 9, -256},  10, BIRD_TAIL, {0, 0, 0}, 14},
    {{7, 2, -90},  {19, -3, -240}, 9, BIRD_TAIL, {0, 0, 0}, 40},
};

static const loft_t PARTS[] = {
    {RINGS(BODY), .paint = PAINT_BODY, .columns = 20, .row_height = 10, .fineness = 15, .fur = 10, FEATHERS(8)},
    {RINGS(JAW), .paint = PAINT_HORN, .columns = 4, .row_height = 20, .fineness = 3},
    QUILLS(CREST, 7, TUFT, 1),
    {RINGS(SHANK), .paint = PAINT_LEG, .flags = LEG, .columns = 4, .row_height = 40, .fineness = 2},
    {RINGS(FOLDED), .paint = PAINT_FOLDED_WING, .flags = PART_PAIRED,
     .columns = 10, .row_height = 22, .fineness = 4, FEATHERS(10)},
    QUILLS(SHUT, 10, FOLDED_WING, 2),
    QUILLS(COVERTS, 6, FOLDED_WING, 2),
    {RINGS(SPREAD), .paint = PAINT_WING, .flags = WING,
     .columns = 6, .row_height = 60, .fineness = 2, FEATHERS(12)},
    QUILLS(FLIGHT, 12, QUILL, 2),
    QUILLS(TAIL, 3, TAIL, 3),
    DIGITS(TOES, 4, 0),
    EYES(EYE),
};

static const mark_t COAT[] = {
    {.colour = 0x4C3E2E, .roughness = 84},
    {{0, -30, 30}, {0, 34, 140}, .tilt = 8, .colour = 0xB8B2A4, .blur = 20, .roughness = 100,
     .on = ONLY(BODY)},
    {{40, -16, -10}, {18, 24, 70}, .colour = 0x80705A, .blur = 60, .sheer = 25, .on = ONLY(BODY)},
    {{0, -14, -92}, {0, 14, 28}, .colour = 0x823626, .blur = 30, .on = ONLY(BODY)},
    {{30, 6, 66}, {24, 36, 9}, .tilt = -20, .colour = 0x261F18, .blur = 50, .on = ONLY(BODY)},
    {{0, 40, 118}, {0, 23, 48}, .colour = 0x1C1A1A, .blur = 15, .roughness = 74},
    {.colour = 0x1C1A1A, .roughness = 74, .on = ONLY(TUFT)},
    {{22, 16, 98}, {12, 5, 8}, .colour = 0x7C281E, .blur = 30, .on = ONLY(BODY)},
    {{20, 4, 104}, {14, 2, 22}, .tilt = 18, .colour = 0x1C1917, .blur = 40, .on = ONLY(BODY)},
    {{0, 14, 146}, {0, 0, 20}, .colour = 0x151414, .roughness = 40},
    {.colour = 0x2A2118, .pattern = PATTERN_STREAKED, .grain = 4, .sheer = 82, .on = ONLY(BODY)},
    {.colour = 0x3E3327, .roughness = 74, .on = WINGS},
    {.colour = 0x2E261E, .roughness = 72, .on = ONLY(TAIL)},
    {{20, 0, -250}, {12, 0, 16}, .colour = 0xA8A294, .blur = 20, .on = ONLY(TAIL)},
    {.colour = 0x1C1A19, .roughness = 50, .on = ONLY(LEG) | ONLY(DIGIT)},
    IRIS(0x2C1A10),
};
/* clang-format on */

const figure_model_t BULBUL_MODEL = {
    .name = "bulbul",
    SKELETON_OF(SKELETON, BIRD_FOLD),
    PARTS_OF(PARTS),
    MARKS(COAT),
    .size = 0.4f,
    .life = 0.5f,
};
