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
    {{0, 13, 153}, 1,   1,   1,   ON(BIRD_HEAD)},
    {{0, 16, 136}, 4,   4,   2,   ON(BIRD_HEAD)},
    {{0, 16, 126}, 11,  13,  12,  ON(BIRD_HEAD)},
    {{0, 16, 114}, 20,  22,  23,  ON(BIRD_HEAD)},
    {{0, 15, 96},  25,  27,  30,  ON(BIRD_HEAD)},
    {{0, 10, 70},  31,  31,  38,  BY(BIRD_HEAD, BIRD_NECK)},
    {{0, 2, 34},   39,  37,  47,  BY(BIRD_NECK, BIRD_BODY)},
    {{0, 0, -12},  39,  35,  46,  ON(BIRD_BODY)},
    {{0, 2, -60},  27,  23,  29,  ON(BIRD_BODY)},
    {{0, 4, -104}, 14,  10,  14,  BY(BIRD_BODY, BIRD_TAIL)},
    {{0, 4, -150}, 15,  6,   4,   ON(BIRD_TAIL)},
    {{0, 4, -235}, 22,  6,   0,   ON(BIRD_TAIL)},
    {{0, 4, -250}, 9,   1,   1,   ON(BIRD_TAIL)},
};

static const ring_t JAW[] = {
    {{0, 11, 150}, 1,   1,   1,   ON(BIRD_JAW)},
    {{0, 11, 134}, 4,   2,   3,   ON(BIRD_JAW)},
    {{0, 9, 118},  9,   4,   6,   ON(BIRD_JAW)},
};

static const ring_t CREST[] = {
    {{0, 30, 104}, 10,  17,  22,  ON(BIRD_HEAD)},
    {{0, 52, 98},  4,   9,   11,  ON(BIRD_HEAD)},
    {{0, 68, 100}, 2,   4,   5,   ON(BIRD_HEAD)},
    {{0, 80, 107}, 1,   1,   1,   ON(BIRD_HEAD)},
};

static const ring_t SHANK[] = {
    {{13, -70, 4},   4,   10,  8,   ON(BIRD_LEGS)},
    {{13, -66, 2},   3,   6,   4,   ON(BIRD_LEGS)},
    {{13, -62, 0},   2,   2,   2,   ON(BIRD_LEGS)},
    {{13, -43, -11}, 2,   2,   2,   ON(BIRD_LEGS)},
    {{13, -23, -6},  6,   6,   6,   ON(BIRD_LEGS)},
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
    {{22, 20, 0},    50,  8,   4,   ON(BIRD_ARM)},
    {{112, 20, 4},   64,  7,   -2,  BY(BIRD_ARM, BIRD_HAND)},
    {{185, 20, 4},   58,  4,   -1,  ON(BIRD_HAND)},
    {{240, 20, -10}, 36,  1,   1,   ON(BIRD_HAND)},
};

static const ring_t EYE[] = BALL(16, 23, 113, 5, BIRD_HEAD);

static const loft_t PARTS[] = {
    {RINGS(BODY), .paint = PAINT_BODY, .columns = 16, .row_height = 12, .fineness = 9, .fur = 9},
    {RINGS(JAW), .paint = PAINT_HORN, .columns = 4, .row_height = 20, .fineness = 3},
    {RINGS(CREST), .paint = PAINT_TUFT, .flags = PART_LEVEL,
     .columns = 5, .row_height = 20, .fineness = 3, .fur = 6},
    {RINGS(SHANK), .paint = PAINT_LEG, .flags = LEG, .columns = 4, .row_height = 40, .fineness = 2},
    {RINGS(FOLDED), .paint = PAINT_FOLDED_WING, .flags = PART_PAIRED,
     .columns = 8, .row_height = 22, .fineness = 8},
    {RINGS(SPREAD), .paint = PAINT_WING, .flags = WING, .columns = 8, .row_height = 45, .fineness = 4},
    EYES(EYE),
};

static const mark_t COAT[] = {
    {.colour = 0x4C3E2E, .roughness = 84},
    {{0, -30, 30}, {0, 34, 140}, .tilt = 8, .colour = 0xB8B2A4, .blur = 20, .roughness = 100,
     .on = ONLY(BODY)},
    {{40, -16, -10}, {18, 24, 70}, .colour = 0x80705A, .blur = 60, .sheer = 25, .on = ONLY(BODY)},
    {{0, -14, -92}, {0, 14, 28}, .colour = 0xA8301F, .blur = 30, .on = ONLY(BODY)},
    {{0, 4, -230}, {0, 0, 110}, .colour = 0x211B15, .pattern = PATTERN_RIBBED, .grain = 14, .blur = 30,
     .sheer = 15, .on = ONLY(BODY)},
    {{30, 6, 66}, {24, 36, 9}, .tilt = -20, .colour = 0x261F18, .blur = 50, .on = ONLY(BODY)},
    {{0, 40, 118}, {0, 23, 48}, .colour = 0x161516, .blur = 15, .roughness = 74},
    {{22, 16, 98}, {12, 5, 8}, .colour = 0xA82A1C, .blur = 30, .on = ONLY(BODY)},
    {{20, 4, 104}, {14, 2, 22}, .tilt = 18, .colour = 0x1C1917, .blur = 40, .on = ONLY(BODY)},
    {{0, 14, 146}, {0, 0, 20}, .colour = 0x151414, .roughness = 40},
    {.colour = 0x2A2118, .pattern = PATTERN_STREAKED, .grain = 4, .sheer = 70, .on = ONLY(BODY)},
    {{0, 8, -70}, {0, 0, 70}, .colour = 0x1E1812, .pattern = PATTERN_RIBBED, .grain = 9, .relief = -12,
     .roughness = 66, .on = ONLY(FOLDED_WING)},
    {{0, 8, 30}, {0, 0, 44}, .colour = 0x2B231A, .pattern = PATTERN_SCALED, .grain = 11, .sheer = 25,
     .relief = -10, .on = ONLY(FOLDED_WING)},
    {.colour = 0x1C1A19, .roughness = 50, .on = ONLY(LEG)},
    {{112, 20, 36}, {128, 0, 0}, .pattern = PATTERN_QUILLS, .grain = 8, .on = ONLY(WING)},
    IRIS(0x17100B),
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
