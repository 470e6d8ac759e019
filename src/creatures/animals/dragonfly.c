/* A dragonfly, five times life size. */
#include "creatures/animals/rings.h"

/* clang-format off */
static const ring_t DRAGONFLY_BODY[] = {
    BEAD(2, 62, 1), {{0, 2, 52}, 19, 14, 14, ON(0)}, BEAD(0, 38, 7), {{0, -2, 18}, 15, 15, 21, ON(0)},
    BEAD(0, -22, 11), BEAD(0, -50, 7), BEAD(2, -130, 5), BEAD(3, -190, 6), BEAD(3, -208, 1)};
static const ring_t DRAGONFLY_FORE[] = {
    VANE(6, 12, 20, 8, INSECT_FORE), VANE(40, 12, 24, 17, INSECT_FORE), VANE(110, 12, 36, 23, INSECT_FORE),
    VANE(176, 12, 48, 17, INSECT_FORE), VANE(194, 12, 52, 4, INSECT_FORE)};
static const ring_t DRAGONFLY_HIND[] = {
    VANE(6, 12, -10, 14, INSECT_HIND), VANE(36, 12, -26, 30, INSECT_HIND), VANE(110, 12, -28, 26, INSECT_HIND),
    VANE(170, 12, -30, 17, INSECT_HIND), VANE(188, 12, -30, 4, INSECT_HIND)};

static const loft_t PARTS[] = {
    {RINGS(DRAGONFLY_BODY), .paint = PAINT_BODY, .columns = 8, .row_height = 16, .fineness = 8},
    {RINGS(DRAGONFLY_FORE), .paint = PAINT_WING, .flags = WING,
     .columns = 8, .row_height = 40, .fineness = 11},
    {RINGS(DRAGONFLY_HIND), .paint = PAINT_WING, .flags = WING,
     .columns = 8, .row_height = 40, .fineness = 11},
};
/* clang-format on */

const figure_model_t DRAGONFLY_MODEL = {
    .name = "dragonfly",
    .bones = INSECT_SKELETON,
    .bone_count = INSECT_BONES,
    .first_paired_bone = INSECT_FORE,
    .parts = PARTS,
    .part_count = COUNT(PARTS),
    .size = 0.4f,
    .life = 0.22f,
    .thin = 0.4f,
};
