/* A spotted eagle ray. */
#include "creatures/animals/rings.h"

/* clang-format off */
static const bone_t SKELETON[FLAPPER_BONES] = {
    {{0, 0, 0}, -1}, {{0, 0, 260}, FLAPPER_BODY}, {{0, 0, -330}, FLAPPER_BODY}, {{0, 0, -300}, FLAPPER_BODY},
    {{150, 0, 0}, FLAPPER_BODY}, {{450, 0, -20}, FLAPPER_ARM},
};

static const ring_t RAY_BODY[] = {
    {{0, -26, 470}, 8,   3,  3,  ON(FLAPPER_HEAD)},
    {{0, -20, 420}, 52,  16, 14, ON(FLAPPER_HEAD)},
    {{0, 0, 330},   88,  58, 42, ON(FLAPPER_HEAD)},
    {{0, 0, 160},   150, 76, 58, ON(FLAPPER_BODY)},
    {{0, 0, -100},  150, 62, 48, ON(FLAPPER_BODY)},
    {{0, 0, -310},  70,  26, 22, ON(FLAPPER_BODY)},
    {{0, 0, -430},  16,  13, 13, ON(FLAPPER_TAIL)},
    {{0, 0, -800},  7,   7,  7,  ON(FLAPPER_TAIL)},
    {{0, 0, -1400}, 2,   2,  2,  ON(FLAPPER_TAIL)},
};
static const ring_t RAY_WING[] = {
    {{50, 0, 0},     310, 60, 44, ON(FLAPPER_BODY)},
    {{230, 0, -5},   245, 36, 22, BY(FLAPPER_BODY, FLAPPER_ARM)},
    {{450, 0, -20},  160, 17, 10, BY(FLAPPER_ARM, FLAPPER_HAND)},
    {{650, 0, -70},  80,  7,  4,  ON(FLAPPER_HAND)},
    {{800, 0, -160}, 4,   1,  1,  ON(FLAPPER_HAND)},
};

static const loft_t PARTS[] = {
    {RINGS(RAY_BODY), .paint = PAINT_BODY, .columns = 10, .row_height = 80, .fineness = 2},
    {RINGS(RAY_WING), .paint = PAINT_WING, .flags = WING, .columns = 12, .row_height = 60, .fineness = 2},
};
/* clang-format on */

const figure_model_t RAY_MODEL = {
    .name = "ray",
    .bones = SKELETON,
    .bone_count = FLAPPER_BONES,
    .first_paired_bone = FLAPPER_ARM,
    .parts = PARTS,
    .part_count = COUNT(PARTS),
    .size = 1.45f,
    .life = 1,
};
