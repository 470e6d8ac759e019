/* A falling leaf, twice life size. It has one bone. */
#include "creatures/animals/rings.h"

/* clang-format off */
static const ring_t BLADE[] = {
    {{0, 16, 150}, 1, 1, 1, ON(0)},    {{0, 6, 110}, 16, -3, 5, ON(0)},  {{0, 0, 50}, 46, -14, 16, ON(0)},
    {{0, 0, -30}, 52, -16, 18, ON(0)}, {{0, 2, -90}, 26, -6, 8, ON(0)}, {{0, 4, -112}, 2, 2, 2, ON(0)},
    {{0, 12, -150}, 2, 2, 2, ON(0)}};
static const loft_t PARTS[] = {{RINGS(BLADE), .paint = PAINT_BODY, .columns = 8, .row_height = 30, .fineness = 6}};
/* clang-format on */

const figure_model_t LEAF_MODEL = {
    .name = "falling-leaf",
    .bones = INSECT_SKELETON,
    .bone_count = 1,
    .first_paired_bone = 1,
    .parts = PARTS,
    .part_count = COUNT(PARTS),
    .size = 0.3f,
    .life = 0.5f,
    .thin = 0.9f,
};
