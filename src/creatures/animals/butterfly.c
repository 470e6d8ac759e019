/* A butterfly, five times life size. Paint cuts the outlines of its wings. */
#include "creatures/animals/rings.h"

/* clang-format off */
static const ring_t BUTTERFLY_BODY[] = {BEAD(2, 52, 1),  BEAD(2, 43, 9),    BEAD(1, 32, 7),    BEAD(0, 12, 13),
                                        BEAD(0, -14, 7), BEAD(-3, -55, 8), BEAD(-8, -92, 1)};
static const ring_t FEELER[] = {{{3, 6, 46}, 1, 1, 1, ON(0)}, {{28, 24, 104}, 1, 1, 1, ON(0)},
                                {{35, 26, 116}, 3, 3, 3, ON(0)}, {{38, 26, 121}, 1, 1, 1, ON(0)}};
static const ring_t BUTTERFLY_FORE[] = {
    VANE(6, 10, 14, 14, INSECT_FORE), VANE(70, 10, 30, 50, INSECT_FORE), VANE(150, 10, 42, 74, INSECT_FORE),
    VANE(190, 10, 76, 46, INSECT_FORE), VANE(226, 10, 102, 14, INSECT_FORE)};
static const ring_t BUTTERFLY_HIND[] = {
    VANE(6, 6, -36, 46, INSECT_HIND), VANE(50, 6, -60, 76, INSECT_HIND), VANE(110, 6, -56, 72, INSECT_HIND),
    VANE(146, 6, -42, 46, INSECT_HIND), VANE(160, 6, -32, 12, INSECT_HIND)};

static const loft_t PARTS[] = {
    {RINGS(BUTTERFLY_BODY), .paint = PAINT_BODY, .columns = 6, .row_height = 40, .fineness = 4},
    {RINGS(FEELER), .paint = PAINT_LEG, .flags = PART_PAIRED, .columns = 3, .row_height = 90, .fineness = 2},
    {RINGS(BUTTERFLY_FORE), .paint = PAINT_WING, .flags = WING,
     .columns = 10, .row_height = 24, .fineness = 11},
    {RINGS(BUTTERFLY_HIND), .paint = PAINT_TAIL, .flags = WING,
     .columns = 10, .row_height = 20, .fineness = 11},
};
/* clang-format on */

const figure_model_t BUTTERFLY_MODEL = {
    .name = "butterfly",
    .bones = INSECT_SKELETON,
    .bone_count = INSECT_BONES,
    .first_paired_bone = INSECT_FORE,
    .parts = PARTS,
    .part_count = COUNT(PARTS),
    .size = 0.4f,
    .life = 0.21f,
    .thin = 0.8f,
};
