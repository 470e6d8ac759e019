/* An egret on the wing, with its neck drawn in and its legs trailing. */
#include "creatures/animals/rings.h"

/* clang-format off */
static const bone_t SKELETON[BIRD_BONES] = {
    [BIRD_BODY] = {{0, 0, 0}, -1},
    [BIRD_NECK] = {{0, 6, 130}, BIRD_BODY},
    [BIRD_HEAD] = {{0, 20, 215}, BIRD_NECK},
    [BIRD_JAW]  = {{0, 29, 300}, BIRD_HEAD},
    [BIRD_TAIL] = {{0, 0, -130}, BIRD_BODY},
    [BIRD_LEGS] = {{0, -25, -90}, BIRD_BODY},
    [BIRD_ARM]  = {{35, 22, 20}, BIRD_BODY},
    [BIRD_HAND] = {{250, 22, 40}, BIRD_ARM},
};

static const ring_t BODY[] = {
    {{0, 25, 392}, 1,   1,   1,   ON(BIRD_HEAD)},
    {{0, 33, 312}, 6,   6,   3,   ON(BIRD_HEAD)},
    {{0, 36, 285}, 13,  15,  14,  ON(BIRD_HEAD)},
    {{0, 37, 255}, 17,  19,  22,  ON(BIRD_HEAD)},
    {{0, 26, 215}, 20,  24,  66,  BY(BIRD_HEAD, BIRD_NECK)},
    {{0, 14, 165}, 25,  30,  80,  ON(BIRD_NECK)},
    {{0, 4, 105},  38,  38,  54,  ON(BIRD_BODY)},
    {{0, 0, 25},   52,  46,  56,  ON(BIRD_BODY)},
    {{0, 0, -70},  45,  38,  46,  ON(BIRD_BODY)},
    {{0, 4, -150}, 34,  18,  24,  BY(BIRD_BODY, BIRD_TAIL)},
    {{0, 6, -220}, 44,  4,   5,   ON(BIRD_TAIL)},
    {{0, 6, -242}, 8,   1,   1,   ON(BIRD_TAIL)},
};

static const ring_t JAW[] = {
    {{0, 23, 388}, 1,   1,   1,   ON(BIRD_JAW)},
    {{0, 27, 320}, 5,   2,   4,   ON(BIRD_JAW)},
    {{0, 27, 290}, 8,   4,   5,   ON(BIRD_JAW)},
};

static const ring_t SHANK[] = {
    {{16, -26, -90},  9,   9,   9,   ON(BIRD_LEGS)},
    {{13, -28, -215}, 4,   5,   5,   ON(BIRD_LEGS)},
    {{10, -28, -370}, 4,   4,   4,   ON(BIRD_LEGS)},
    {{10, -30, -400}, 7,   6,   6,   ON(BIRD_LEGS)},
    {{10, -32, -450}, 1,   1,   1,   ON(BIRD_LEGS)},
};

static const ring_t SPREAD[] = {
    {{20, 20, -5},   92,  16,  10,  ON(BIRD_BODY)},
    {{120, 22, -22}, 98,  20,  -4,  ON(BIRD_ARM)},
    {{250, 22, 22},  110, 18,  -8,  BY(BIRD_ARM, BIRD_HAND)},
    {{380, 22, 4},   98,  11,  -6,  ON(BIRD_HAND)},
    {{470, 20, -30}, 76,  5,   -2,  ON(BIRD_HAND)},
    {{530, 18, -66}, 44,  1,   1,   ON(BIRD_HAND)},
};

static const ring_t EYE[] = BALL(10, 41, 288, 4, BIRD_HEAD);

static const loft_t PARTS[] = {
    {RINGS(BODY), .paint = PAINT_BODY, .columns = 12, .row_height = 28, .fineness = 5, .fur = 14},
    {RINGS(JAW), .paint = PAINT_HORN, .columns = 4, .row_height = 60, .fineness = 2},
    {RINGS(SHANK), .paint = PAINT_LEG, .flags = PART_PAIRED, .columns = 4, .row_height = 200, .fineness = 1},
    {RINGS(SPREAD), .paint = PAINT_WING, .flags = WING,
     .columns = 12, .row_height = 55, .fineness = 4, .fillet = 24},
    EYES(EYE),
};

static const mark_t COAT[] = {
    {.colour = 0xC6C5C0, .roughness = 80},
    {.colour = 0x99968A, .pattern = PATTERN_STREAKED, .grain = 8, .sheer = 72},
    {{0, 30, 350}, {0, 0, 52}, .colour = 0xC09A30, .roughness = 45},
    {.colour = 0x242322, .roughness = 55, .on = ONLY(LEG)},
    {{250, 22, 40}, {280, 0, 0}, .pattern = PATTERN_QUILLS, .grain = 30, .on = ONLY(WING)},
    IRIS(0x2A2612),
};
/* clang-format on */

const figure_model_t EGRET_MODEL = {
    .name = "egret",
    SKELETON_OF(SKELETON, BIRD_FOLD),
    PARTS_OF(PARTS),
    MARKS(COAT),
    .size = 0.9f,
    .life = 1,
    .thin = 0.6f,
};
