/* A leaf-nosed bat, twice life size, with the simplest of wings. Paint cuts the scallops of its wings. */
#include "creatures/animals/rings.h"

/* clang-format off */
static const bone_t SKELETON[FLAPPER_BONES] = {
    {{0, 0, 0}, -1}, {{0, 4, 48}, FLAPPER_BODY}, {{0, 0, -60}, FLAPPER_BODY}, {{0, 0, -60}, FLAPPER_BODY},
    {{22, 8, 28}, FLAPPER_BODY}, {{150, 8, 56}, FLAPPER_ARM},
};

static const ring_t BAT_BODY[] = {
    {{0, 0, 102},  2,  2,  2,  ON(FLAPPER_HEAD)},
    {{0, 1, 94},   11, 10, 10, ON(FLAPPER_HEAD)},
    {{0, 4, 72},   20, 20, 18, ON(FLAPPER_HEAD)},
    {{0, 2, 48},   22, 20, 20, BY(FLAPPER_HEAD, FLAPPER_BODY)},
    {{0, 0, 16},   33, 25, 28, ON(FLAPPER_BODY)},
    {{0, 0, -36},  26, 19, 22, ON(FLAPPER_BODY)},
    {{0, 0, -72},  12, 7,  8,  ON(FLAPPER_BODY)},
    {{0, 0, -112}, 3,  2,  2,  ON(FLAPPER_TAIL)},
};

static const ring_t BAT_EAR[] = {
    {{12, 14, 70}, 8,  5, 5, ON(FLAPPER_HEAD)},
    {{19, 34, 76}, 12, 3, 4, ON(FLAPPER_HEAD)},
    {{25, 56, 82}, 1,  1, 1, ON(FLAPPER_HEAD)},
};

static const ring_t BAT_WING[] = {
    VANE(18, 8, -24, 66, FLAPPER_BODY), VANE(80, 8, -16, 62, FLAPPER_ARM),
    {{150, 8, -6}, 72, 2, 1, BY(FLAPPER_ARM, FLAPPER_HAND)},
    VANE(240, 8, 2, 54, FLAPPER_HAND), VANE(330, 8, 8, 6, FLAPPER_HAND),
};

static const loft_t PARTS[] = {
    {RINGS(BAT_BODY), .paint = PAINT_BODY, .columns = 8, .row_height = 26, .fineness = 3, .fur = 12},
    {RINGS(BAT_EAR), .paint = PAINT_TUFT, .flags = LEG, .columns = 4, .row_height = 22, .fineness = 2},
    {RINGS(BAT_WING), .paint = PAINT_WING, .flags = WING, .columns = 6, .row_height = 45, .fineness = 3},
};
/* clang-format on */

const figure_model_t BAT_MODEL = {
    .name = "bat",
    .bones = SKELETON,
    .bone_count = FLAPPER_BONES,
    .first_paired_bone = FLAPPER_ARM,
    .parts = PARTS,
    .part_count = COUNT(PARTS),
    .size = 0.5f,
    .life = 0.55f,
    .thin = 0.3f,
};
