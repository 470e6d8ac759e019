/* An egret on the wing, with its neck drawn in and its legs trailing. */
#include "creatures/animals/rings.h"

/* clang-format off */
static const bone_t SKELETON[BIRD_BONES] = {
    [BIRD_BODY] = {{0, 0, 0}, -1},
    [BIRD_NECK] = {{0, 6, 100}, BIRD_BODY},
    [BIRD_HEAD] = {{0, 40, 170}, BIRD_NECK},
    [BIRD_JAW]  = {{0, 41, 250}, BIRD_HEAD},
    [BIRD_TAIL] = {{0, 0, -130}, BIRD_BODY},
    [BIRD_LEGS] = {{0, -25, -90}, BIRD_BODY},
    [BIRD_ARM]  = {{35, 22, 20}, BIRD_BODY},
    [BIRD_HAND] = {{250, 22, 40}, BIRD_ARM},
};

static const ring_t BODY[] = {
    {{0, 34, 338}, 1,   1,   1,   ON(BIRD_HEAD)},
    {{0, 45, 262}, 6,   6,   3,   ON(BIRD_HEAD)},
    {{0, 49, 236}, 12,  14,  13,  ON(BIRD_HEAD)},
    {{0, 50, 206}, 16,  18,  20,  ON(BIRD_HEAD)},
    {{0, 40, 170}, 17,  22,  26,  BY(BIRD_HEAD, BIRD_NECK)},
    {{0, 18, 130}, 26,  30,  34,  ON(BIRD_NECK)},
    {{0, 2, 85},   40,  38,  50,  ON(BIRD_BODY)},
    {{0, 0, 15},   50,  42,  56,  ON(BIRD_BODY)},
    {{0, 0, -70},  42,  34,  44,  ON(BIRD_BODY)},
    {{0, 4, -150}, 28,  16,  24,  BY(BIRD_BODY, BIRD_TAIL)},
    {{0, 6, -205}, 1,   1,   1,   ON(BIRD_TAIL)},
};

static const ring_t JAW[] = {
    {{0, 32, 334}, 1,   1,   1,   ON(BIRD_JAW)},
    {{0, 39, 270}, 5,   2,   4,   ON(BIRD_JAW)},
    {{0, 39, 240}, 8,   4,   5,   ON(BIRD_JAW)},
};

static const ring_t SHANK[] = {
    {{16, -26, -90},  9,   9,   9,   ON(BIRD_LEGS)},
    {{15, -32, -205}, 4,   4,   4,   ON(BIRD_LEGS)},
    {{15, -33, -228}, 6,   7,   7,   ON(BIRD_LEGS)},
    {{15, -36, -250}, 4,   4,   4,   ON(BIRD_LEGS)},
    {{16, -44, -370}, 4,   4,   4,   ON(BIRD_LEGS)},
    {{16, -46, -392}, 7,   6,   6,   ON(BIRD_LEGS)},
    {{18, -62, -450}, 1,   1,   1,   ON(BIRD_LEGS)},
};

static const ring_t SPREAD[] = {
    {{20, 20, 20},  66,  16,  14,  ON(BIRD_BODY)},
    {{120, 22, 12}, 62,  16,  5,   ON(BIRD_ARM)},
    {{250, 22, 62}, 66,  13,  4,   BY(BIRD_ARM, BIRD_HAND)},
    {{340, 22, 62}, 44,  8,   3,   ON(BIRD_HAND)},
    {{410, 22, 62}, 1,   1,   1,   ON(BIRD_HAND)},
};

static const ring_t EYE[] = BALL(9, 54, 238, 4, BIRD_HEAD);

/* The loop of its folded neck. */
static const ring_t CROOK[] = {
    {{0, 44, 170},  12,  12,  12,  ON(BIRD_HEAD)},
    {{0, 12, 180},  16,  19,  19,  ON(BIRD_NECK)},
    {{0, -22, 184}, 18,  23,  23,  ON(BIRD_NECK)},
    {{0, -40, 156}, 21,  26,  26,  ON(BIRD_NECK)},
    {{0, -38, 110}, 24,  26,  26,  ON(BIRD_BODY)},
    {{0, -14, 50},  28,  28,  28,  ON(BIRD_BODY)},
};

static const fan_ray_t SECONDARIES[] = {
    {{40, 23, 0},   {44, 14, -125},  27, BIRD_BODY},
    {{130, 24, 0},  {142, 6, -150},  27, BIRD_ARM, {0, 6, 0}},
    {{245, 24, 50}, {282, 8, -128},  27, BIRD_HAND, {0, 6, 0}},
};

static const fan_ray_t PRIMARIES[] = {
    {{260, 24, 52}, {312, 8, -124}, 27, BIRD_HAND, {0, 6, 0}},
    {{300, 24, 58}, {440, 10, -104}, 26, BIRD_HAND, {4, 5, 4}},
    {{325, 24, 70}, {535, 18, -30}, 22, BIRD_HAND, {0, 2, 10}},
    {{330, 24, 88}, {520, 24, 52},  13, BIRD_HAND, {0, 0, 8}},
};

static const fan_ray_t TAIL[] = {
    {{4, 10, -130}, {9, 8, -245},  16, BIRD_TAIL},
    {{18, 4, -130}, {40, 2, -232}, 15, BIRD_TAIL},
};

static const loft_t PARTS[] = {
    {RINGS(BODY), .paint = PAINT_BODY, .columns = 14, .row_height = 24, .fineness = 6, .fur = 10, FEATHERS(12)},
    {RINGS(CROOK), .paint = PAINT_BODY, .columns = 8, .row_height = 24, .fineness = 2, .fur = 12, .fillet = 34, FEATHERS(10)},
    {RINGS(JAW), .paint = PAINT_HORN, .columns = 4, .row_height = 60, .fineness = 2},
    {RINGS(SHANK), .paint = PAINT_LEG, .flags = PART_PAIRED, .columns = 4, .row_height = 200, .fineness = 1},
    {RINGS(SPREAD), .paint = PAINT_WING, .flags = WING,
     .columns = 10, .row_height = 45, .fineness = 2, .fillet = 24, FEATHERS(20)},
    QUILLS(SECONDARIES, 10, QUILL, 1),
    QUILLS(PRIMARIES, 10, QUILL, 1),
    QUILLS(TAIL, 3, TAIL, 1),
    EYES(EYE),
};

static const mark_t COAT[] = {
    {.colour = 0xB0ACA4, .roughness = 80},
    {.colour = 0x8C8A86, .pattern = PATTERN_MOTTLED, .grain = 60, .sheer = 50, .on = WINGS},
    {.colour = 0x99968A, .pattern = PATTERN_STREAKED, .grain = 8, .sheer = 86, .on = ONLY(BODY)},
    {{0, 30, 298}, {0, 0, 54}, .colour = 0xC09A30, .roughness = 45},
    {.colour = 0x242322, .roughness = 55, .on = ONLY(LEG)},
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
    .thin = 0.45f,
};
