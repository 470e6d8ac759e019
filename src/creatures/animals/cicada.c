/* A large cicada with its wings shut, five times life size. */
#include "creatures/animals/rings.h"

/* clang-format off */
static const bone_t SKELETON[CLINGER_BONES] = {
    [CLINGER_BODY]     = {{0, 0, 0}, -1},
    [CLINGER_HEAD]     = {{0, 46, 90}, CLINGER_BODY},
    [CLINGER_THROAT]   = {{0, 42, 0}, CLINGER_HEAD},
};

static const ring_t BODY[] = {
    {{0, 40, 132},  1,   1,   1,   ON(CLINGER_HEAD)},
    {{0, 42, 122},  22,  15,  18,  ON(CLINGER_HEAD)},
    {{0, 44, 106},  44,  20,  24,  ON(CLINGER_HEAD)},
    {{0, 46, 80},   46,  28,  30,  ON(CLINGER_BODY)},
    {{0, 48, 40},   48,  38,  34,  ON(CLINGER_BODY)},
    {{0, 46, 4},    42,  30,  32,  ON(CLINGER_BODY)},
    {{0, 42, -30},  44,  32,  30,  ON(CLINGER_THROAT)},
    {{0, 40, -80},  34,  26,  24,  ON(CLINGER_THROAT)},
    {{0, 36, -122}, 12,  11,  10,  ON(CLINGER_THROAT)},
    {{0, 34, -134}, 1,   1,   1,   ON(CLINGER_THROAT)},
};

static const ring_t VANE[] = {
    {{44, 62, 56},   1,   1,   1,   ON(CLINGER_BODY)},
    {{47, 56, 20},   2,   22,  20,  ON(CLINGER_BODY)},
    {{43, 50, -60},  2,   38,  34,  ON(CLINGER_BODY)},
    {{28, 46, -150}, 2,   38,  32,  ON(CLINGER_BODY)},
    {{14, 42, -215}, 1,   20,  18,  ON(CLINGER_BODY)},
    {{10, 40, -236}, 1,   1,   1,   ON(CLINGER_BODY)},
};

/* One run of rings makes all three legs of a side. */
static const ring_t LEGS[] = {
    {{74, 2, 138},  3,   3,   3,   ON(CLINGER_BODY)},
    {{66, 28, 104}, 5,   5,   5,   ON(CLINGER_BODY)},
    {{26, 22, 80},  6,   6,   6,   ON(CLINGER_BODY)},
    {{26, 22, 50},  6,   6,   6,   ON(CLINGER_BODY)},
    {{80, 26, 48},  4,   4,   4,   ON(CLINGER_BODY)},
    {{98, 2, 34},   3,   3,   3,   ON(CLINGER_BODY)},
    {{80, 26, 46},  4,   4,   4,   ON(CLINGER_BODY)},
    {{26, 22, 30},  6,   6,   6,   ON(CLINGER_BODY)},
    {{72, 26, -4},  4,   4,   4,   ON(CLINGER_BODY)},
    {{84, 2, -48},  3,   3,   3,   ON(CLINGER_BODY)},
};

static const ring_t EYE[] = BALL(45, 50, 110, 13, CLINGER_HEAD);

static const loft_t PARTS[] = {
    {RINGS(BODY), .paint = PAINT_BODY, .columns = 12, .row_height = 20, .fineness = 4},
    {RINGS(VANE), .paint = PAINT_WING, .flags = PART_PAIRED, .columns = 8, .row_height = 50, .fineness = 4},
    {RINGS(LEGS), .paint = PAINT_LEG, .flags = SPRAWLED, .columns = 4, .row_height = 60, .fineness = 1},
    EYES(EYE),
};

static const mark_t COAT[] = {
    {.colour = 0x4E5C2E, .roughness = 42},
    {{0, 60, 60}, {0, 0, 60}, .colour = 0x1C1A14, .pattern = PATTERN_RIBBED, .grain = 26, .blur = 20},
    {{0, 60, 60}, {0, 0, 70}, .colour = 0x5C4022, .pattern = PATTERN_MOTTLED, .grain = 14, .sheer = 30},
    {{0, 40, -70}, {0, 0, 66}, .colour = 0x3A2A1A},
    {{0, 40, -70}, {0, 0, 66}, .colour = 0x14110E, .pattern = PATTERN_BARRED, .grain = 18, .relief = -15},
    /* Clear cells lie between the veins. */
    {.colour = 0x2E2A1A, .roughness = 30, .on = ONLY(WING)},
    {{0, 50, -110}, {0, 0, 150}, .colour = 0x77705C, .pattern = PATTERN_BLOTCHED, .grain = 30, .roughness = 4,
     .on = ONLY(WING)},
    {.colour = 0x4A4226, .on = ONLY(LEG)},
    IRIS(0x5A3A20),
};
/* clang-format on */

const figure_model_t CICADA_MODEL = {
    .name = "cicada",
    SKELETON_OF(SKELETON, CLINGER_BONES),
    PARTS_OF(PARTS),
    MARKS(COAT),
    .size = 0.38f,
    .life = 0.22f,
};
