/* An Alexandrine parakeet, 0.5 m long with its tail. */
#include "creatures/animals/rings.h"

/* clang-format off */
static const bone_t SKELETON[BIRD_BONES] = {
    [BIRD_BODY] = {{0, 0, 0}, -1},
    [BIRD_NECK] = {{0, 6, 50}, BIRD_BODY},
    [BIRD_HEAD] = {{0, 10, 76}, BIRD_NECK},
    [BIRD_JAW]  = {{0, 2, 112}, BIRD_HEAD},
    [BIRD_TAIL] = {{0, 2, -80}, BIRD_BODY},
    [BIRD_LEGS] = {{0, 0, 0}, BIRD_BODY},
    [BIRD_FOLD] = {{10, 6, 20}, BIRD_BODY},
    [BIRD_ARM]  = {{22, 18, 28}, BIRD_BODY},
    [BIRD_HAND] = {{120, 18, 50}, BIRD_ARM},
};

static const ring_t BODY[] = {
    {{0, 16, 126}, 1,   1,   1,   ON(BIRD_HEAD)},
    {{0, 15, 121}, 13,  15,  14,  ON(BIRD_HEAD)},
    {{0, 14, 108}, 22,  24,  24,  ON(BIRD_HEAD)},
    {{0, 12, 90},  25,  27,  28,  ON(BIRD_HEAD)},
    {{0, 8, 66},   27,  28,  32,  BY(BIRD_HEAD, BIRD_NECK)},
    {{0, 2, 30},   35,  32,  42,  BY(BIRD_NECK, BIRD_BODY)},
    {{0, 0, -14},  34,  31,  39,  ON(BIRD_BODY)},
    {{0, 1, -60},  24,  20,  25,  ON(BIRD_BODY)},
    {{0, 2, -110}, 15,  9,   12,  BY(BIRD_BODY, BIRD_TAIL)},
    {{0, 2, -180}, 14,  5,   3,   ON(BIRD_TAIL)},
    {{0, 2, -270}, 7,   3,   1,   ON(BIRD_TAIL)},
    {{0, 2, -390}, 2,   1,   1,   ON(BIRD_TAIL)},
};

static const ring_t BILL[] = {
    {{0, -10, 136}, 1,   1,   1,   ON(BIRD_HEAD)},
    {{0, 2, 139},   5,   5,   4,   ON(BIRD_HEAD)},
    {{0, 14, 133},  9,   9,   8,   ON(BIRD_HEAD)},
    {{0, 18, 116},  11,  10,  10,  ON(BIRD_HEAD)},
};

static const ring_t JAW[] = {
    {{0, -2, 132}, 1,   1,   1,   ON(BIRD_JAW)},
    {{0, -3, 125}, 7,   5,   6,   ON(BIRD_JAW)},
    {{0, -2, 112}, 9,   6,   8,   ON(BIRD_JAW)},
};

static const ring_t SHANK[] = {
    {{13, -58, 4},  4,   10,  8,   ON(BIRD_LEGS)},
    {{13, -54, 2},  3,   6,   4,   ON(BIRD_LEGS)},
    {{13, -50, 0},  2,   2,   2,   ON(BIRD_LEGS)},
    {{13, -35, -9}, 2,   2,   2,   ON(BIRD_LEGS)},
    {{13, -19, -5}, 6,   6,   6,   ON(BIRD_LEGS)},
};

static const ring_t FOLDED[] = {
    {{24, 8, 54},   1,   1,   1,   ON(BIRD_FOLD)},
    {{28, 8, 38},   8,   16,  16,  ON(BIRD_FOLD)},
    {{29, 8, 0},    10,  23,  25,  ON(BIRD_FOLD)},
    {{23, 8, -48},  9,   19,  19,  ON(BIRD_FOLD)},
    {{13, 9, -104}, 5,   10,  10,  ON(BIRD_FOLD)},
    {{6, 9, -150},  1,   1,   1,   ON(BIRD_FOLD)},
};

static const ring_t SPREAD[] = {
    {{20, 18, 6},    44,  8,   4,   ON(BIRD_ARM)},
    {{120, 18, 20},  50,  7,   -2,  BY(BIRD_ARM, BIRD_HAND)},
    {{205, 18, 6},   42,  4,   -1,  ON(BIRD_HAND)},
    {{262, 18, -20}, 24,  2,   0,   ON(BIRD_HAND)},
    {{292, 18, -42}, 5,   1,   1,   ON(BIRD_HAND)},
};

static const ring_t EYE[] = BALL(18, 22, 108, 4, BIRD_HEAD);

static const loft_t PARTS[] = {
    {RINGS(BODY), .paint = PAINT_BODY, .columns = 14, .row_height = 14, .fineness = 9, .fur = 6},
    {RINGS(BILL), .paint = PAINT_HORN, .columns = 6, .row_height = 10, .fineness = 5},
    {RINGS(JAW), .paint = PAINT_HORN, .columns = 5, .row_height = 20, .fineness = 3},
    {RINGS(SHANK), .paint = PAINT_LEG, .flags = LEG, .columns = 4, .row_height = 40, .fineness = 2},
    {RINGS(FOLDED), .paint = PAINT_FOLDED_WING, .flags = PART_PAIRED,
     .columns = 8, .row_height = 24, .fineness = 7},
    {RINGS(SPREAD), .paint = PAINT_WING, .flags = WING, .columns = 8, .row_height = 45, .fineness = 4},
    EYES(EYE),
};

static const mark_t COAT[] = {
    {.colour = 0x527531, .roughness = 80},
    {{0, -30, 0}, {0, 34, 130}, .colour = 0x748E42, .blur = 50, .on = ONLY(BODY)},
    {{0, 14, 104}, {0, 0, 30}, .colour = 0x5C8A3E, .blur = 50, .on = ONLY(BODY)},
    {{0, 26, 76}, {0, 20, 13}, .colour = 0x5E7A6C, .blur = 60, .sheer = 30, .on = ONLY(BODY)},
    {{0, 2, -330}, {0, 0, 170}, .colour = 0x3F6F62, .blur = 60, .facing = 1, .on = ONLY(BODY)},
    {{0, 2, -260}, {0, 0, 150}, .colour = 0x8A8638, .blur = 40, .facing = -1, .on = ONLY(BODY)},
    {.colour = 0x33501F, .pattern = PATTERN_SCALED, .grain = 8, .sheer = 62, .on = ONLY(BODY)},
    {{0, 26, 62}, {0, 20, 5}, .colour = 0xA85A5E, .blur = 40, .on = ONLY(BODY)},
    {{0, -8, 92}, {0, 24, 5}, .tilt = 48, .colour = 0x151515, .blur = 30, .on = ONLY(BODY)},
    {.colour = 0x44672B, .on = WINGS},
    {{0, 8, -84}, {0, 0, 76}, .colour = 0x1F3A1C, .pattern = PATTERN_RIBBED, .grain = 9, .relief = -12,
     .roughness = 66, .on = ONLY(FOLDED_WING)},
    {{0, 8, 26}, {0, 0, 44}, .colour = 0x2C4A1D, .pattern = PATTERN_SCALED, .grain = 11, .sheer = 25,
     .relief = -10, .on = ONLY(FOLDED_WING)},
    {{38, 14, 22}, {12, 8, 18}, .colour = 0x70282A, .blur = 40, .on = ONLY(FOLDED_WING)},
    {{0, 18, -40}, {0, 0, 46}, .colour = 0x454C38, .blur = 50, .facing = -1, .on = ONLY(WING)},
    {.colour = 0x9C2219, .roughness = 35, .on = ONLY(HORN)},
    {.colour = 0x6A655E, .roughness = 60, .on = ONLY(LEG)},
    {{120, 18, 50}, {172, 0, 0}, .pattern = PATTERN_QUILLS, .grain = 8, .on = ONLY(WING)},
    IRIS(0xA89E60),
    PUPIL(22, 22, 109, 2),
};
/* clang-format on */

const figure_model_t PARAKEET_MODEL = {
    .name = "parakeet",
    SKELETON_OF(SKELETON, BIRD_FOLD),
    PARTS_OF(PARTS),
    MARKS(COAT),
    .size = 0.55f,
    .life = 1,
    .thin = 0.15f,
};
