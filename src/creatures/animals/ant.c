/* A large hunting ant, twenty times life size. */
#include "creatures/animals/rings.h"

/* clang-format off */
static const bone_t SKELETON[CRAB_BONES] = {
    [CRAB_BODY]      = {{0, 0, 0}, -1},
    [CRAB_CLAW]      = {{14, 10, 150}, CRAB_BODY},
    [CRAB_ODD_LEGS]  = {{14, -10, 20}, CRAB_BODY},
    [CRAB_EVEN_LEGS] = {{14, -10, 20}, CRAB_BODY},
};

static const ring_t BODY[] = {
    {{0, -26, 196},  1,   1,   1,   ON(CRAB_BODY)},
    {{0, -14, 174},  24,  15,  14,  ON(CRAB_BODY)},
    {{0, 2, 140},    38,  29,  28,  ON(CRAB_BODY)},
    {{0, 10, 110},   31,  25,  22,  ON(CRAB_BODY)},
    {{0, 6, 96},     9,   9,   9,   ON(CRAB_BODY)},
    {{0, 12, 72},    24,  25,  22,  ON(CRAB_BODY)},
    {{0, 10, 40},    23,  28,  28,  ON(CRAB_BODY)},
    {{0, 0, -14},    14,  18,  20,  ON(CRAB_BODY)},
    {{0, -4, -34},   6,   6,   6,   ON(CRAB_BODY)},
    {{0, 0, -46},    11,  24,  9,   ON(CRAB_BODY)},
    {{0, -2, -58},   7,   7,   7,   ON(CRAB_BODY)},
    {{0, 2, -78},    31,  32,  28,  ON(CRAB_BODY)},
    {{0, -2, -120},  43,  42,  40,  ON(CRAB_BODY)},
    {{0, -14, -166}, 29,  28,  26,  ON(CRAB_BODY)},
    {{0, -28, -194}, 1,   1,   1,   ON(CRAB_BODY)},
};

static const ring_t FEELER[] = {
    {{14, 10, 150},  4,   4,   4,   ON(CRAB_CLAW)},
    {{62, 60, 186},  4,   4,   4,   ON(CRAB_CLAW)},
    {{84, -10, 280}, 3,   3,   3,   ON(CRAB_CLAW)},
};

/* The fore and hind leg of a side step together, and against the middle one. */
static const ring_t ODD[] = {
    {{120, -80, 170},  4,   4,   4,   ON(CRAB_ODD_LEGS)},
    {{76, 26, 100},    6,   6,   6,   ON(CRAB_ODD_LEGS)},
    {{14, -10, 20},    7,   7,   7,   ON(CRAB_ODD_LEGS)},
    {{90, 40, -70},    6,   6,   6,   ON(CRAB_ODD_LEGS)},
    {{150, -80, -200}, 4,   4,   4,   ON(CRAB_ODD_LEGS)},
};

static const ring_t EVEN[] = {
    {{14, -10, 20}, 7,   7,   7,   ON(CRAB_EVEN_LEGS)},
    {{100, 34, 16}, 6,   6,   6,   ON(CRAB_EVEN_LEGS)},
    {{180, -80, 0}, 4,   4,   4,   ON(CRAB_EVEN_LEGS)},
};

static const loft_t PARTS[] = {
    {RINGS(BODY), .paint = PAINT_BODY, .columns = 10, .row_height = 24, .fineness = 3},
    {RINGS(FEELER), .paint = PAINT_LEG, .flags = SPRAWLED, .columns = 3, .row_height = 200, .fineness = 1},
    {RINGS(ODD), .paint = PAINT_LEG, .flags = SPRAWLED, .columns = 3, .row_height = 200, .fineness = 1},
    {RINGS(EVEN), .paint = PAINT_LEG, .flags = SPRAWLED, .columns = 3, .row_height = 200, .fineness = 1},
};

static const mark_t COAT[] = {
    {.colour = 0x20150F, .roughness = 52},
    {{0, 0, 20}, {0, 0, 80}, .colour = 0x3C1E10, .blur = 40, .on = ONLY(BODY)},
    {{0, 0, -130}, {0, 0, 66}, .colour = 0x44301C, .pattern = PATTERN_BARRED, .grain = 34, .sheer = 45},
    {.colour = 0x2C1A10, .roughness = 68, .on = ONLY(LEG)},
};
/* clang-format on */

const figure_model_t ANT_MODEL = {
    .name = "ant",
    SKELETON_OF(SKELETON, CRAB_CLAW),
    PARTS_OF(PARTS),
    MARKS(COAT),
    .size = 0.42f,
    .life = 0.075f,
};
