/* A yellowback fusilier, and a sergeant major, which is a damselfish. Both are drawn as long as the mahseer.
 */
#include "creatures/animals/rings.h"

/* clang-format off */
static const ring_t SLIM_FLANK[] = {
    {{0, -2, 200}, 1,  1,  1,  ON(FISH_HEAD)},
    {{0, 0, 168},  15, 22, 21, ON(FISH_HEAD)},
    {{0, 0, 60},   26, 53, 50, BY(FISH_HEAD, FISH_BODY)},
    {{0, 0, -55},  18, 39, 37, BY(FISH_BODY, FISH_WAIST)},
    {{0, 0, -135}, 5,  12, 12, BY(FISH_WAIST, FISH_TAIL)},
    {{0, 0, -240}, 1,  72, 72, ON(FISH_TAIL)},
};
/* Its fins are part of its outline. */
static const ring_t DEEP_FLANK[] = {
    {{0, -4, 200}, 1,  2,   2,   ON(FISH_HEAD)},
    {{0, 0, 165},  19, 46,  40,  ON(FISH_HEAD)},
    {{0, 0, 70},   32, 104, 92,  BY(FISH_HEAD, FISH_BODY)},
    {{0, 0, -65},  16, 112, 100, BY(FISH_BODY, FISH_WAIST)},
    {{0, 0, -130}, 6,  22,  22,  BY(FISH_WAIST, FISH_TAIL)},
    {{0, 0, -240}, 1,  84,  84,  ON(FISH_TAIL)},
};
static const ring_t REEF_FIN[] = {VANE(22, -14, 100, 8, FISH_HEAD), VANE(46, -24, 70, 17, FISH_HEAD),
                                  VANE(66, -32, 36, 3, FISH_HEAD)};

static const loft_t SLIM_PARTS[] = {
    {RINGS(SLIM_FLANK), .paint = PAINT_BODY, .columns = 8, .row_height = 45, .fineness = 3},
    {RINGS(REEF_FIN), .paint = PAINT_WING, .flags = WING, .columns = 4, .row_height = 80, .fineness = 1},
};
static const loft_t DEEP_PARTS[] = {
    {RINGS(DEEP_FLANK), .paint = PAINT_BODY, .columns = 8, .row_height = 40, .fineness = 3},
    {RINGS(REEF_FIN), .paint = PAINT_WING, .flags = WING, .columns = 4, .row_height = 80, .fineness = 1},
};
/* clang-format on */

const figure_model_t FUSILIER_MODEL = {
    .name = "fusilier",
    .bones = FISH_SKELETON,
    .bone_count = FISH_BONES,
    .first_paired_bone = FISH_BONES,
    .parts = SLIM_PARTS,
    .part_count = COUNT(SLIM_PARTS),
    .size = 0.44f,
    .life = 0.52f,
};

const figure_model_t DAMSELFISH_MODEL = {
    .name = "damselfish",
    .bones = FISH_SKELETON,
    .bone_count = FISH_BONES,
    .first_paired_bone = FISH_BONES,
    .parts = DEEP_PARTS,
    .part_count = COUNT(DEEP_PARTS),
    .size = 0.44f,
    .life = 0.33f,
};
