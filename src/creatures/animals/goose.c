/* A Canada goose on the wing, with its neck stretched out and its feet under its tail. */
#include "creatures/animals/rings.h"

/* clang-format off */
static const bone_t SKELETON[BIRD_BONES] = {
    [BIRD_BODY] = {{0, 0, 0}, -1},
    [BIRD_NECK] = {{0, 4, 190}, BIRD_BODY},
    [BIRD_HEAD] = {{0, 26, 410}, BIRD_NECK},
    [BIRD_JAW]  = {{0, 20, 490}, BIRD_HEAD},
    [BIRD_TAIL] = {{0, 6, -240}, BIRD_BODY},
    [BIRD_LEGS] = {{0, -60, -150}, BIRD_BODY},
    [BIRD_ARM]  = {{60, 42, 40}, BIRD_BODY},
    [BIRD_HAND] = {{370, 42, 80}, BIRD_ARM},
};

static const ring_t BODY[] = {
    {{0, 17, 556},  1,   1,   1,   ON(BIRD_HEAD)},
    {{0, 20, 544},  9,   5,   3,   ON(BIRD_HEAD)},
    {{0, 27, 502},  12,  14,  8,   ON(BIRD_HEAD)},
    {{0, 33, 476},  21,  25,  24,  ON(BIRD_HEAD)},
    {{0, 34, 446},  25,  28,  31,  ON(BIRD_HEAD)},
    {{0, 27, 400},  22,  23,  25,  BY(BIRD_HEAD, BIRD_NECK)},
    {{0, 14, 320},  23,  24,  25,  ON(BIRD_NECK)},
    {{0, 3, 235},   33,  32,  38,  ON(BIRD_NECK)},
    {{0, -4, 160},  62,  52,  68,  BY(BIRD_NECK, BIRD_BODY)},
    {{0, -6, 60},   90,  70,  94,  ON(BIRD_BODY)},
    {{0, -4, -60},  90,  68,  94,  ON(BIRD_BODY)},
    {{0, 2, -175},  66,  48,  68,  ON(BIRD_BODY)},
    {{0, 8, -275},  40,  20,  30,  BY(BIRD_BODY, BIRD_TAIL)},
    {{0, 10, -345}, 1,   1,   1,   ON(BIRD_TAIL)},
};

static const ring_t JAW[] = {
    {{0, 14, 549}, 1,   1,   1,   ON(BIRD_JAW)},
    {{0, 16, 530}, 8,   2,   4,   ON(BIRD_JAW)},
    {{0, 17, 486}, 12,  4,   6,   ON(BIRD_JAW)},
};

static const ring_t FOOT[] = {
    {{34, -56, -160}, 12,  10,  10,  ON(BIRD_LEGS)},
    {{27, -46, -235}, 6,   7,   7,   ON(BIRD_LEGS)},
    {{24, -32, -300}, 13,  5,   5,   ON(BIRD_LEGS)},
    {{22, -24, -338}, 1,   1,   1,   ON(BIRD_LEGS)},
};

static const ring_t SPREAD[] = {
    {{40, 38, 25},   100, 26,  24,  ON(BIRD_BODY)},
    {{190, 42, 30},  88,  24,  8,   ON(BIRD_ARM)},
    {{370, 42, 72},  80,  18,  6,   BY(BIRD_ARM, BIRD_HAND)},
    {{500, 42, 66},  52,  10,  4,   ON(BIRD_HAND)},
    {{610, 42, 56},  1,   1,   1,   ON(BIRD_HAND)},
};

static const ring_t EYE[] = BALL(17, 43, 471, 4, BIRD_HEAD);

static const fan_ray_t SECONDARIES[] = {
    {{64, 43, -10},  {66, 34, -185},  30, BIRD_BODY},
    {{200, 44, 0},   {210, 24, -180}, 30, BIRD_ARM, {0, 8, 0}},
    {{362, 44, 50},  {396, 24, -146}, 30, BIRD_HAND, {0, 8, 0}},
};

static const fan_ray_t PRIMARIES[] = {
    {{384, 44, 54},  {440, 24, -142}, 30, BIRD_HAND, {0, 8, 0}},
    {{440, 44, 60},  {610, 28, -128}, 27, BIRD_HAND, {4, 6, 4}},
    {{480, 44, 72},  {770, 38, -84},  22, BIRD_HAND, {4, 3, 12}},
    {{490, 44, 94},  {830, 48, -14},  15, BIRD_HAND, {0, 0, 18}},
};

static const fan_ray_t TAIL[] = {
    {{6, 16, -255},  {12, 14, -400}, 20, BIRD_TAIL},
    {{26, 8, -255},  {62, 4, -372},  18, BIRD_TAIL},
};

static const loft_t PARTS[] = {
    {RINGS(BODY), .paint = PAINT_BODY, .columns = 14, .row_height = 28, .fineness = 4, FEATHERS(14)},
    {RINGS(JAW), .paint = PAINT_HORN, .columns = 4, .row_height = 60, .fineness = 2},
    {RINGS(FOOT), .paint = PAINT_LEG, .flags = PART_PAIRED, .columns = 4, .row_height = 200, .fineness = 1},
    {RINGS(SPREAD), .paint = PAINT_WING, .flags = WING,
     .columns = 10, .row_height = 70, .fineness = 2, .fillet = 40, FEATHERS(26)},
    QUILLS(SECONDARIES, 11, QUILL, 1),
    QUILLS(PRIMARIES, 10, QUILL, 1),
    QUILLS(TAIL, 3, TAIL, 1),
    EYES(EYE),
};

static const mark_t COAT[] = {
    {.colour = 0x52463A, .roughness = 88},
    {{0, -80, 90}, {0, 95, 210}, .colour = 0xA09888, .blur = 45, .on = ONLY(BODY)},
    {{0, 0, -20}, {0, 0, 170}, .colour = 0x807460, .pattern = PATTERN_BARRED, .grain = 24, .blur = 40,
     .sheer = 50, .on = ONLY(BODY)},
    {{0, -40, -260}, {0, 0, 125}, .colour = 0xC4C2BA, .blur = 12, .on = ONLY(BODY)},
    {{0, 52, -190}, {52, 40, 72}, .colour = 0x262422, .blur = 15, .on = ONLY(BODY)},
    {{0, 0, 420}, {0, 0, 205}, .colour = 0x201F1F, .blur = 3, .roughness = 66},
    {{0, 8, 454}, {0, 44, 19}, .tilt = 18, .colour = 0xC8C6BE, .blur = 10, .on = ONLY(BODY)},
    {{0, 20, 535}, {0, 0, 36}, .colour = 0x242424, .roughness = 40},
    {.colour = 0x4E4438, .on = WINGS},
    {.colour = 0x766A56, .pattern = PATTERN_BARRED, .grain = 44, .sheer = 60, .facing = 1, .on = ONLY(WING)},
    {.colour = 0x3E372F, .on = ONLY(QUILL)},
    {{800, 40, -60}, {330, 0, 0}, .colour = 0x302C28, .blur = 45, .on = ONLY(QUILL)},
    {.colour = 0x232222, .on = ONLY(TAIL) | ONLY(LEG)},
    IRIS(0x17100B),
};
/* clang-format on */

const figure_model_t GOOSE_MODEL = {
    .name = "goose",
    SKELETON_OF(SKELETON, BIRD_FOLD),
    PARTS_OF(PARTS),
    MARKS(COAT),
    .size = 0.98f,
    .life = 1,
    .thin = 0.15f,
};
