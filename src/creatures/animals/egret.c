/* An egret on the wing, with its neck drawn in and its legs trailing. */
#include "creatures/animals/rings.h"

/* clang-format off */
static const bone_t SKELETON[BIRD_BONES] = {
    {{0, 0, 0}, -1}, {{0, 10, 200}, BIRD_BODY}, {{0, 0, -130}, BIRD_BODY}, {{0, -25, -90}, BIRD_BODY},
    {{35, 22, 20}, BIRD_BODY}, {{250, 22, 40}, BIRD_ARM},
};

static const ring_t EGRET_BODY[] = {
    {{0, 22, 392},  1,  1,  1,  ON(BIRD_HEAD)},
    {{0, 31, 312},  6,  7,  7,  ON(BIRD_HEAD)},
    {{0, 36, 285},  13, 15, 14, ON(BIRD_HEAD)},
    {{0, 37, 255},  17, 19, 22, ON(BIRD_HEAD)},
    {{0, 26, 215},  21, 24, 74, BY(BIRD_HEAD, BIRD_BODY)},
    {{0, 14, 165},  26, 30, 84, ON(BIRD_BODY)},
    {{0, 4, 105},   38, 38, 52, ON(BIRD_BODY)},
    {{0, 0, 25},    52, 46, 56, ON(BIRD_BODY)},
    {{0, 0, -70},   45, 38, 46, ON(BIRD_BODY)},
    {{0, 4, -150},  34, 18, 24, BY(BIRD_BODY, BIRD_TAIL)},
    {{0, 6, -220},  44, 4,  5,  ON(BIRD_TAIL)},
    {{0, 6, -242},  8,  1,  1,  ON(BIRD_TAIL)},
};

static const ring_t EGRET_LEG[] = {
    {{16, -26, -90},  9, 9, 9, ON(BIRD_LEGS)},
    {{13, -28, -215}, 4, 5, 5, ON(BIRD_LEGS)},
    {{10, -28, -370}, 4, 4, 4, ON(BIRD_LEGS)},
    {{10, -30, -400}, 7, 6, 6, ON(BIRD_LEGS)},
    {{10, -32, -450}, 1, 1, 1, ON(BIRD_LEGS)},
};

static const ring_t EGRET_WING[] = {
    {{20, 20, -5},   92,  16, 10, ON(BIRD_BODY)},
    {{120, 22, -22},  98, 20, -4, ON(BIRD_ARM)},
    {{250, 22, 22},  110, 18, -8, BY(BIRD_ARM, BIRD_HAND)},
    {{380, 22, 4},   98, 11, -6, ON(BIRD_HAND)},
    {{470, 20, -30}, 76,  5,  -2, ON(BIRD_HAND)},
    {{530, 18, -66}, 44,  1,  1,  ON(BIRD_HAND)},
};

static const loft_t PARTS[] = {
    {RINGS(EGRET_BODY), .paint = PAINT_BODY, .columns = 10, .row_height = 34, .fineness = 5},
    {RINGS(EGRET_LEG), .paint = PAINT_LEG, .flags = PART_PAIRED,
     .columns = 4, .row_height = 200, .fineness = 2},
    {RINGS(EGRET_WING), .paint = PAINT_WING, .flags = WING, .columns = 12, .row_height = 65, .fineness = 5},
};
/* clang-format on */

const figure_model_t EGRET_MODEL = {
    .name = "egret",
    .bones = SKELETON,
    .bone_count = BIRD_BONES,
    .first_paired_bone = BIRD_ARM,
    .parts = PARTS,
    .part_count = COUNT(PARTS),
    .size = 0.9f,
    .life = 1,
    .thin = 0.6f,
};
