/* A brown-headed gull in winter, on the wing. */
#include "creatures/animals/rings.h"

/* clang-format off */
static const bone_t SKELETON[BIRD_BONES] = {
    [BIRD_BODY] = {{0, 0, 0}, -1},
    [BIRD_NECK] = {{0, 4, 85}, BIRD_BODY},
    [BIRD_HEAD] = {{0, 8, 125}, BIRD_NECK},
    [BIRD_JAW]  = {{0, 5, 186}, BIRD_HEAD},
    [BIRD_TAIL] = {{0, 0, -110}, BIRD_BODY},
    [BIRD_ARM]  = {{30, 20, 25}, BIRD_BODY},
    [BIRD_HAND] = {{240, 20, 60}, BIRD_ARM},
};

static const ring_t BODY[] = {
    {{0, 3, 232},  1,   1,   1,   ON(BIRD_HEAD)},
    {{0, 10, 198}, 5,   5,   3,   ON(BIRD_HEAD)},
    {{0, 12, 184}, 14,  15,  14,  ON(BIRD_HEAD)},
    {{0, 13, 164}, 21,  22,  22,  ON(BIRD_HEAD)},
    {{0, 9, 128},  26,  25,  30,  BY(BIRD_HEAD, BIRD_NECK)},
    {{0, 0, 55},   46,  38,  50,  ON(BIRD_BODY)},
    {{0, 0, -35},  42,  33,  42,  ON(BIRD_BODY)},
    {{0, 2, -115}, 26,  14,  20,  BY(BIRD_BODY, BIRD_TAIL)},
    {{0, 4, -200}, 46,  3,   3,   ON(BIRD_TAIL)},
    {{0, 4, -214}, 20,  1,   1,   ON(BIRD_TAIL)},
};

static const ring_t JAW[] = {
    {{0, 1, 226}, 1,   1,   1,   ON(BIRD_JAW)},
    {{0, 4, 204}, 4,   2,   4,   ON(BIRD_JAW)},
    {{0, 4, 184}, 6,   3,   4,   ON(BIRD_JAW)},
};

static const ring_t SPREAD[] = {
    {{20, 18, 10},   68,  14,  9,   ON(BIRD_BODY)},
    {{120, 20, 14},  72,  15,  -3,  ON(BIRD_ARM)},
    {{240, 20, 44},  72,  12,  -5,  BY(BIRD_ARM, BIRD_HAND)},
    {{360, 20, 14},  60,  7,   -3,  ON(BIRD_HAND)},
    {{450, 18, -32}, 38,  3,   -1,  ON(BIRD_HAND)},
    {{520, 16, -84}, 8,   1,   1,   ON(BIRD_HAND)},
};

static const ring_t EYE[] = BALL(14, 19, 175, 4, BIRD_HEAD);

static const loft_t PARTS[] = {
    {RINGS(BODY), .paint = PAINT_BODY, .columns = 10, .row_height = 26, .fineness = 4, .fur = 6},
    {RINGS(JAW), .paint = PAINT_HORN, .columns = 4, .row_height = 40, .fineness = 2},
    {RINGS(SPREAD), .paint = PAINT_WING, .flags = WING,
     .columns = 10, .row_height = 60, .fineness = 4, .fillet = 24},
    EYES(EYE),
};

static const mark_t COAT[] = {
    {.colour = 0xCCCCCA, .roughness = 78},
    {{0, 34, 0}, {0, 16, 95}, .colour = 0x8C9096, .blur = 40, .on = ONLY(BODY)},
    {{20, 14, 152}, {12, 9, 8}, .colour = 0x4A4540, .blur = 60, .sheer = 20, .on = ONLY(BODY)},
    {{0, 6, 216}, {0, 0, 24}, .colour = 0x9C4022, .roughness = 42},
    {.colour = 0x8C9096, .sheer = 60, .on = ONLY(WING)},
    {{0, 20, 30}, {330, 0, 0}, .colour = 0x868B92, .facing = 1, .blur = 25, .on = ONLY(WING)},
    {{520, 16, -60}, {125, 0, 0}, .colour = 0x1E1E20, .blur = 10, .on = ONLY(WING)},
    {{475, 18, -40}, {12, 0, 14}, .colour = 0xC8C8C8, .on = ONLY(WING)},
    {{240, 20, 60}, {290, 0, 0}, .pattern = PATTERN_QUILLS, .grain = 10, .on = ONLY(WING)},
    IRIS(0x17100B),
};
/* clang-format on */

const figure_model_t GULL_MODEL = {
    .name = "gull",
    SKELETON_OF(SKELETON, BIRD_FOLD),
    PARTS_OF(PARTS),
    MARKS(COAT),
    .size = 0.6f,
    .life = 1.05f,
    .thin = 0.4f,
};
