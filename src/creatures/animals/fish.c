/* A mahseer, the carp of pools under falls. */
#include "creatures/animals/rings.h"

/* clang-format off */
static const ring_t FISH_FLANK[] = {
    {{0, -4, 200}, 1,  1,  1,  ON(FISH_HEAD)},
    {{0, -3, 190}, 11, 12, 11, ON(FISH_HEAD)},
    {{0, 0, 145},  22, 31, 29, ON(FISH_HEAD)},
    {{0, 0, 50},   28, 50, 46, BY(FISH_HEAD, FISH_BODY)},
    {{0, 0, -55},  20, 37, 35, BY(FISH_BODY, FISH_WAIST)},
    {{0, 0, -135}, 7,  18, 18, BY(FISH_WAIST, FISH_TAIL)},
    {{0, 0, -175}, 2,  38, 38, ON(FISH_TAIL)},
    {{0, 0, -235}, 1,  64, 64, ON(FISH_TAIL)},
};
static const ring_t FISH_SAIL[] = {{{0, 38, 20}, 2, 38, 38, ON(FISH_BODY)}, {{0, 66, 12}, 1, 26, 28, ON(FISH_BODY)},
                                   {{0, 100, 8}, 1, 2, 2, ON(FISH_BODY)}};
static const ring_t FISH_FIN[] = {VANE(18, -24, 108, 8, FISH_HEAD), VANE(46, -36, 86, 19, FISH_HEAD),
                                  VANE(74, -46, 62, 3, FISH_HEAD)};
static const ring_t FISH_KEEL[] = {VANE(8, -38, -10, 8, FISH_BODY), VANE(22, -54, -28, 16, FISH_BODY),
                                   VANE(36, -70, -48, 3, FISH_BODY)};

static const loft_t PARTS[] = {
    {RINGS(FISH_FLANK), .paint = PAINT_BODY, .columns = 10, .row_height = 28, .fineness = 9},
    {RINGS(FISH_SAIL), .paint = PAINT_WING, .flags = PART_LEVEL,
     .columns = 4, .row_height = 40, .fineness = 6},
    {RINGS(FISH_FIN), .paint = PAINT_WING, .flags = WING, .columns = 4, .row_height = 40, .fineness = 5},
    {RINGS(FISH_KEEL), .paint = PAINT_WING, .flags = WING, .columns = 4, .row_height = 40, .fineness = 5},
};
/* clang-format on */

const figure_model_t FISH_MODEL = {
    .name = "fish",
    .bones = FISH_SKELETON,
    .bone_count = FISH_BONES,
    .first_paired_bone = FISH_BONES,
    .parts = PARTS,
    .part_count = COUNT(PARTS),
    .size = 0.44f,
    .life = 0.9f,
};
