/* A brown-headed gull in winter, on the wing. */
#include "creatures/animals/rings.h"

/* clang-format off */
static const bone_t SKELETON[BIRD_BONES] = {
    {{0, 0, 0}, -1}, {{0, 8, 110}, BIRD_BODY}, {{0, 0, -110}, BIRD_BODY}, {{0, -25, -90}, BIRD_BODY},
    {{30, 20, 25}, BIRD_BODY}, {{240, 20, 60}, BIRD_ARM},
};

static const ring_t GULL_BODY[] = {
    {{0, 2, 232},   1,  1,  1,  ON(BIRD_HEAD)},
    {{0, 9, 196},   5,  6,  6,  ON(BIRD_HEAD)},
    {{0, 13, 172},  19, 21, 19, ON(BIRD_HEAD)},
    {{0, 9, 130},   26, 25, 28, BY(BIRD_HEAD, BIRD_BODY)},
    {{0, 0, 55},    46, 38, 50, ON(BIRD_BODY)},
    {{0, 0, -35},   42, 33, 42, ON(BIRD_BODY)},
    {{0, 2, -115},  26, 14, 20, BY(BIRD_BODY, BIRD_TAIL)},
    {{0, 4, -200},  46, 3,  3,  ON(BIRD_TAIL)},
    {{0, 4, -214},  20, 1,  1,  ON(BIRD_TAIL)},
};

static const ring_t GULL_WING[] = {
    {{20, 18, 10},   66, 14, 9,  ON(BIRD_BODY)},
    {{120, 20, 16},  68, 15, -3, ON(BIRD_ARM)},
    {{240, 20, 44},  66, 12, -5, BY(BIRD_ARM, BIRD_HAND)},
    {{360, 20, 14},  54, 7,  -3, ON(BIRD_HAND)},
    {{450, 18, -32}, 34, 3,  -1, ON(BIRD_HAND)},
    {{520, 16, -84}, 6,  1,  1,  ON(BIRD_HAND)},
};

static const loft_t PARTS[] = {
    {RINGS(GULL_BODY), .paint = PAINT_BODY, .columns = 8, .row_height = 40, .fineness = 3},
    {RINGS(GULL_WING), .paint = PAINT_WING, .flags = WING, .columns = 8, .row_height = 75, .fineness = 3},
};
/* clang-format on */

const figure_model_t GULL_MODEL = {
    .name = "gull",
    .bones = SKELETON,
    .bone_count = BIRD_BONES,
    .first_paired_bone = BIRD_ARM,
    .parts = PARTS,
    .part_count = COUNT(PARTS),
    .size = 0.6f,
    .life = 1.05f,
    .thin = 0.4f,
};
