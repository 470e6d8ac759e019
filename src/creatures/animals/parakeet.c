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
    {{0, 2, -170}, 1,   1,   1,   ON(BIRD_TAIL)},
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
    {{13, -55, 0},  3,   3,   3,   ON(BIRD_LEGS)},
    {{13, -46, -4}, 3,   3,   3,   ON(BIRD_LEGS)},
    {{13, -36, -8}, 7,   8,   8,   ON(BIRD_LEGS)},
    {{13, -19, -5}, 11,  13,  13,  ON(BIRD_LEGS)},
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
    {{20, 18, 22},  28,  7,   5,   ON(BIRD_ARM)},
    {{120, 18, 44}, 26,  6,   3,   BY(BIRD_ARM, BIRD_HAND)},
    {{190, 18, 42}, 1,   1,   1,   ON(BIRD_HAND)},
};

static const ring_t EYE[] = BALL(19, 22, 108, 4, BIRD_HEAD);

static const fan_ray_t SHUT[] = {
    {{20, 29, -4}, {8, 25, -64}, 7, BIRD_FOLD, {2, 3, 0}, 38},
    {{34, 13, 2}, {15, 17, -81}, 7, BIRD_FOLD, {6, 1, 0}, 66},
    {{37, -2, 9}, {8, 11, -156}, 6, BIRD_FOLD, {7, -2, 0}, 80},
    {{34, -14, 20}, {16, 2, -125}, 5, BIRD_FOLD, {6, -5, 0}, 96},
};

static const fan_ray_t COVERTS[] = {
    {{22, 28, 17}, {22, 29, -24}, 6, BIRD_FOLD, {2, 2, 0}, 36},
    {{36, 13, 22}, {37, 13, -20}, 6, BIRD_FOLD, {3, 0, 0}, 70},
    {{35, -9, 31}, {39, -8, -9}, 6, BIRD_FOLD, {3, 0, 0}, 92},
};

static const fan_ray_t TOES[] = {
    {{13, -51, 0}, {21, -64, 11}, 2, BIRD_LEGS, {0, 5, 5}},
    {{13, -51, 0}, {13, -66, 11}, 2, BIRD_LEGS, {0, 5, 6}},
    {{13, -51, 0}, {6, -64, 11}, 2, BIRD_LEGS, {0, 5, 5}},
    {{13, -51, 0}, {13, -64, -10}, 2, BIRD_LEGS, {0, 4, -5}},
};

static const fan_ray_t FLIGHT[] = {
    {{32, 19, 14},  {30, 14, -46},  13, BIRD_ARM},
    {{108, 19, 36}, {116, 12, -44}, 13, BIRD_ARM},
    {{130, 19, 42}, {212, 14, -44}, 13, BIRD_HAND},
    {{146, 19, 52}, {300, 18, -20}, 10, BIRD_HAND, {0, 0, 10}},
};

static const fan_ray_t TAIL[] = {
    {{1, 8, -100}, {2, -8, -400},  6, BIRD_TAIL, {0, 6, 0}, 40},
    {{4, 3, -100}, {9, -4, -290},  7, BIRD_TAIL, {0, 2, 0}, 48},
    {{8, -2, -100}, {15, -8, -220}, 7, BIRD_TAIL, {0, 0, 0}, 60},
};

static const loft_t PARTS[] = {
    {RINGS(BODY), .paint = PAINT_BODY, .columns = 20, .row_height = 10, .fineness = 15, .fur = 5, FEATHERS(8)},
    {RINGS(BILL), .paint = PAINT_HORN, .columns = 8, .row_height = 6, .fineness = 8},
    {RINGS(JAW), .paint = PAINT_HORN, .columns = 5, .row_height = 20, .fineness = 3},
    {RINGS(SHANK), .paint = PAINT_LEG, .flags = LEG, .columns = 5, .row_height = 40, .fineness = 4},
    {RINGS(FOLDED), .paint = PAINT_FOLDED_WING, .flags = PART_PAIRED,
     .columns = 10, .row_height = 22, .fineness = 7, FEATHERS(9)},
    QUILLS(SHUT, 10, FOLDED_WING, 3),
    QUILLS(COVERTS, 6, FOLDED_WING, 3),
    {RINGS(SPREAD), .paint = PAINT_WING, .flags = WING,
     .columns = 6, .row_height = 60, .fineness = 2, FEATHERS(12)},
    QUILLS(FLIGHT, 12, QUILL, 2),
    QUILLS(TAIL, 3, TAIL, 3),
    DIGITS(TOES, 4, 0),
    EYES(EYE),
};

static const mark_t COAT[] = {
    {.colour = 0x58783A, .roughness = 80},
    {{0, -30, 0}, {0, 34, 130}, .colour = 0x7C9050, .blur = 50, .on = ONLY(BODY)},
    {{0, 14, 104}, {0, 0, 30}, .colour = 0x527C3C, .blur = 50, .on = ONLY(BODY)},
    {{0, 26, 80}, {0, 22, 15}, .colour = 0x5E7468, .blur = 60, .sheer = 25, .on = ONLY(BODY)},
    {.colour = 0x5E6A34, .pattern = PATTERN_MOTTLED, .grain = 18, .sheer = 45, .on = ONLY(BODY)},
    {{0, 26, 62}, {0, 20, 5}, .colour = 0x94585A, .blur = 40, .on = ONLY(BODY)},
    {{0, -8, 92}, {0, 24, 5}, .tilt = 48, .colour = 0x151515, .blur = 30, .on = ONLY(BODY)},
    {.colour = 0x486A32, .roughness = 74, .on = WINGS},
    {{0, 8, -150}, {0, 0, 80}, .colour = 0x2C4430, .blur = 60, .on = ONLY(FOLDED_WING)},
    {{38, 14, 28}, {12, 8, 16}, .colour = 0x5E2828, .blur = 40, .on = ONLY(FOLDED_WING)},
    {{0, 2, -330}, {0, 0, 150}, .colour = 0x426A60, .blur = 60, .on = ONLY(TAIL)},
    {{0, 2, -400}, {0, 0, 30}, .colour = 0x8A8644, .blur = 60, .on = ONLY(TAIL)},
    {.colour = 0x7E241C, .roughness = 42, .on = ONLY(HORN)},
    {{0, -8, 136}, {0, 9, 0}, .colour = 0x9C6030, .blur = 60, .on = ONLY(HORN)},
    {{0, -60, 0}, {0, 19, 0}, .colour = 0x6A655E, .roughness = 60, .on = ONLY(LEG) | ONLY(DIGIT)},
    {{21, 22, 108}, {9, 7, 7}, .colour = 0x6E6438, .blur = 30, .roughness = 66, .on = ONLY(BODY)},
    IRIS(0xA89E60),
    PUPIL(23, 22, 109, 3),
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
