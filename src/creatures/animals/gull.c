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
    {{0, 4, -175}, 1,   1,   1,   ON(BIRD_TAIL)},
};

static const ring_t JAW[] = {
    {{0, 1, 226}, 1,   1,   1,   ON(BIRD_JAW)},
    {{0, 4, 204}, 4,   2,   4,   ON(BIRD_JAW)},
    {{0, 4, 184}, 6,   3,   4,   ON(BIRD_JAW)},
};

static const ring_t SPREAD[] = {
    {{20, 18, 28},  50,  14,  12,  ON(BIRD_BODY)},
    {{120, 20, 36}, 48,  13,  4,   ON(BIRD_ARM)},
    {{240, 20, 70}, 46,  10,  3,   BY(BIRD_ARM, BIRD_HAND)},
    {{320, 20, 56}, 32,  6,   3,   ON(BIRD_HAND)},
    {{390, 20, 42}, 1,   1,   1,   ON(BIRD_HAND)},
};

static const ring_t EYE[] = BALL(14, 19, 175, 4, BIRD_HEAD);

static const fan_ray_t SECONDARIES[] = {
    {{36, 21, 10},  {38, 14, -72},  17, BIRD_BODY},
    {{130, 22, 20}, {134, 12, -70}, 17, BIRD_ARM},
    {{232, 22, 56}, {250, 12, -48}, 17, BIRD_HAND},
};

static const fan_ray_t PRIMARIES[] = {
    {{246, 22, 58}, {280, 12, -48}, 17, BIRD_HAND},
    {{282, 22, 56}, {400, 14, -62}, 16, BIRD_HAND, {4, 0, 4}},
    {{310, 22, 70}, {540, 18, -66}, 13, BIRD_HAND, {6, 0, 16}},
};

static const fan_ray_t TAIL[] = {
    {{4, 8, -110},  {9, 6, -218},  15, BIRD_TAIL},
    {{16, 3, -110}, {52, 2, -208}, 14, BIRD_TAIL},
};

static const loft_t PARTS[] = {
    {RINGS(BODY), .paint = PAINT_BODY, .columns = 14, .row_height = 20, .fineness = 6, FEATHERS(9)},
    {RINGS(JAW), .paint = PAINT_HORN, .columns = 4, .row_height = 40, .fineness = 2},
    {RINGS(SPREAD), .paint = PAINT_WING, .flags = WING,
     .columns = 10, .row_height = 45, .fineness = 3, .fillet = 24, FEATHERS(15)},
    QUILLS(SECONDARIES, 10, QUILL, 2),
    QUILLS(PRIMARIES, 9, QUILL, 3),
    QUILLS(TAIL, 4, TAIL, 1),
    EYES(EYE),
};

static const mark_t COAT[] = {
    {.colour = 0xCCCCCA, .roughness = 78},
    {{0, 34, 0}, {0, 16, 95}, .colour = 0x8C9096, .blur = 40, .on = ONLY(BODY)},
    {{20, 14, 152}, {12, 9, 8}, .colour = 0x4A4540, .blur = 60, .sheer = 20, .on = ONLY(BODY)},
    {{0, 6, 216}, {0, 0, 24}, .colour = 0x9C4022, .roughness = 42},
    {{14, -36, -95}, {8, 16, 28}, .colour = 0x8A4A30, .blur = 30, .on = ONLY(BODY)},
    {.colour = 0x8C9096, .sheer = 50, .on = WINGS},
    {.colour = 0x868B92, .facing = 1, .on = ONLY(WING)},
    {{0, 20, -10}, {400, 0, 50}, .colour = 0x7A7E86, .blur = 30, .on = ONLY(QUILL)},
    {{520, 16, -60}, {135, 0, 0}, .colour = 0x262628, .blur = 20, .on = ONLY(QUILL)},
    {{490, 18, -30}, {12, 0, 10}, .colour = 0xC8C8C8, .on = ONLY(QUILL)},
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
