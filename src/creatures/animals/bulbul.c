/* A red-whiskered bulbul, twice life size. Its folded wings are painted on its body. */
#include "creatures/animals/rings.h"

/* clang-format off */
static const bone_t SKELETON[BIRD_BONES] = {
    {{0, 0, 0}, -1}, {{0, 10, 72}, BIRD_BODY}, {{0, 4, -84}, BIRD_BODY}, {{0, -30, -5}, BIRD_BODY},
    {{22, 20, 24}, BIRD_BODY}, {{112, 20, 36}, BIRD_ARM},
};

static const ring_t BULBUL_BODY[] = {
    {{0, 11, 158},  1,  1,  1,  ON(BIRD_HEAD)},
    {{0, 15, 134},  5,  5,  5,  ON(BIRD_HEAD)},
    {{0, 16, 124},  14, 16, 15, ON(BIRD_HEAD)},
    {{0, 16, 102},  24, 27, 27, ON(BIRD_HEAD)},
    {{0, 10, 72},   29, 31, 34, BY(BIRD_HEAD, BIRD_BODY)},
    {{0, 2, 34},    39, 37, 45, ON(BIRD_BODY)},
    {{0, 0, -12},   39, 35, 45, ON(BIRD_BODY)},
    {{0, 2, -60},   27, 22, 27, ON(BIRD_BODY)},
    {{0, 4, -104},  14, 9,  13, BY(BIRD_BODY, BIRD_TAIL)},
    {{0, 4, -150},  15, 4,  3,  ON(BIRD_TAIL)},
    {{0, 4, -235},  21, 3,  1,  ON(BIRD_TAIL)},
    {{0, 4, -248},  8,  1,  1,  ON(BIRD_TAIL)},
};

static const ring_t BULBUL_CREST[] = {
    {{0, 30, 104}, 11, 17, 20, ON(BIRD_HEAD)},
    {{0, 56, 99},  5,  8,  9,  ON(BIRD_HEAD)},
    {{0, 84, 108}, 1,  1,  1,  ON(BIRD_HEAD)},
};

static const ring_t BULBUL_LEG[] = {
    {{13, -73, -6}, 6, 12, 9, ON(BIRD_LEGS)},
    {{13, -70, -8}, 2, 3,  3, ON(BIRD_LEGS)},
    {{14, -46, -22}, 2, 3, 3, ON(BIRD_LEGS)},
    {{14, -26, -14}, 8, 9, 9, ON(BIRD_LEGS)},
};

static const ring_t BULBUL_WING[] = {
    {{22, 20, 0},    50, 8, 4,  ON(BIRD_ARM)},
    {{112, 20, 4},   64, 7, -2, BY(BIRD_ARM, BIRD_HAND)},
    {{185, 20, 4},   56, 4, -1, ON(BIRD_HAND)},
    {{240, 20, -10}, 34, 1, 1,  ON(BIRD_HAND)},
};

static const loft_t PARTS[] = {
    {RINGS(BULBUL_BODY), .paint = PAINT_BODY, .columns = 14, .row_height = 18, .fineness = 11},
    {RINGS(BULBUL_CREST), .paint = PAINT_TUFT, .flags = PART_LEVEL,
     .columns = 5, .row_height = 20, .fineness = 3},
    {RINGS(BULBUL_LEG), .paint = PAINT_LEG, .flags = LEG, .columns = 4, .row_height = 40, .fineness = 3},
    {RINGS(BULBUL_WING), .paint = PAINT_WING, .flags = WING, .columns = 8, .row_height = 45, .fineness = 4},
};
/* clang-format on */

const figure_model_t BULBUL_MODEL = {
    .name = "bulbul",
    .bones = SKELETON,
    .bone_count = BIRD_BONES,
    .first_paired_bone = BIRD_ARM,
    .parts = PARTS,
    .part_count = COUNT(PARTS),
    .size = 0.4f,
    .life = 0.5f,
};
