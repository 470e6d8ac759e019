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
    {{0, -14, 190},  1,   1,   1,   ON(CRAB_BODY)},
    {{0, 0, 140},    44,  34,  34,  ON(CRAB_BODY)},
    {{0, 6, 96},     10,  10,  10,  ON(CRAB_BODY)},
    {{0, 12, 56},    32,  34,  28,  ON(CRAB_BODY)},
    {{0, 0, -24},    22,  22,  22,  ON(CRAB_BODY)},
    {{0, 4, -52},    8,   8,   8,   ON(CRAB_BODY)},
    {{0, 0, -112},   48,  48,  48,  ON(CRAB_BODY)},
    {{0, -26, -190}, 1,   1,   1,   ON(CRAB_BODY)},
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
    {RINGS(BODY), .paint = PAINT_BODY, .columns = 6, .row_height = 200, .fineness = 1},
    {RINGS(FEELER), .paint = PAINT_LEG, .flags = SPRAWLED, .columns = 3, .row_height = 200, .fineness = 1},
    {RINGS(ODD), .paint = PAINT_LEG, .flags = SPRAWLED, .columns = 3, .row_height = 200, .fineness = 1},
    {RINGS(EVEN), .paint = PAINT_LEG, .flags = SPRAWLED, .columns = 3, .row_height = 200, .fineness = 1},
};

static const mark_t COAT[] = {
    {.colour = 0x1B1411, .roughness = 62},
    {{0, 0, -120}, {0, 0, 70}, .colour = 0x40200F, .blur = 40, .on = ONLY(BODY)},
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
