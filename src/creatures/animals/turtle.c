/* A green turtle. */
#include "creatures/animals/rings.h"

/* clang-format off */
static const bone_t SKELETON[FLAPPER_BONES] = {
    {{0, 0, 0}, -1}, {{0, 0, 380}, FLAPPER_BODY}, {{0, -20, -380}, FLAPPER_BODY}, {{0, -30, -340}, FLAPPER_BODY},
    {{220, -30, 270}, FLAPPER_BODY}, {{430, -30, 330}, FLAPPER_ARM},
};

static const ring_t TURTLE_SHELL[] = {
    {{0, 0, 400},    70,  40,  40, ON(FLAPPER_BODY)},
    {{0, 0, 340},    210, 85,  70, ON(FLAPPER_BODY)},
    {{0, -10, 180},  325, 165, 95, ON(FLAPPER_BODY)},
    {{0, -15, -30},  345, 180, 95, ON(FLAPPER_BODY)},
    {{0, -20, -260}, 270, 125, 60, ON(FLAPPER_BODY)},
    {{0, -25, -430}, 120, 45,  20, ON(FLAPPER_BODY)},
    {{0, -28, -490}, 6,   3,   3,  ON(FLAPPER_BODY)},
};
static const ring_t TURTLE_HEAD[] = {
    {{0, 4, 612},   6,  8,  8,  ON(FLAPPER_HEAD)},
    {{0, 8, 590},   34, 34, 34, ON(FLAPPER_HEAD)},
    {{0, 10, 530},  60, 56, 52, ON(FLAPPER_HEAD)},
    {{0, 2, 460},   58, 50, 52, ON(FLAPPER_HEAD)},
    {{0, -10, 350}, 95, 58, 60, BY(FLAPPER_HEAD, FLAPPER_BODY)},
};
static const ring_t TURTLE_FLIPPER[] = {
    {{170, -30, 270}, 70, 42, 36, ON(FLAPPER_BODY)},
    {{320, -30, 315}, 56, 27, 22, ON(FLAPPER_ARM)},
    {{430, -30, 325}, 82, 19, 13, BY(FLAPPER_ARM, FLAPPER_HAND)},
    {{570, -30, 270}, 72, 11, 7,  ON(FLAPPER_HAND)},
    {{690, -30, 175}, 42, 5,  4,  ON(FLAPPER_HAND)},
    {{750, -30, 95},  4,  1,  1,  ON(FLAPPER_HAND)},
};
static const ring_t TURTLE_PADDLE[] = {
    {{130, -45, -320}, 48, 24, 24, ON(FLAPPER_BODY)}, {{180, -48, -450}, 68, 12, 12, ON(FLAPPER_LEGS)},
    {{195, -50, -540}, 54, 6, 6, ON(FLAPPER_LEGS)}, {{190, -50, -585}, 6, 1, 1, ON(FLAPPER_LEGS)}};

static const loft_t PARTS[] = {
    {RINGS(TURTLE_SHELL), .paint = PAINT_BODY, .columns = 18, .row_height = 55, .fineness = 3},
    {RINGS(TURTLE_HEAD), .paint = PAINT_FACE, .columns = 10, .row_height = 30, .fineness = 4},
    {RINGS(TURTLE_FLIPPER), .paint = PAINT_WING, .flags = WING, .columns = 8, .row_height = 50, .fineness = 3},
    {RINGS(TURTLE_PADDLE), .paint = PAINT_LEG, .flags = PART_PAIRED, .columns = 6, .row_height = 70, .fineness = 2},
};
/* clang-format on */

const figure_model_t TURTLE_MODEL = {
    .name = "turtle",
    .bones = SKELETON,
    .bone_count = FLAPPER_BONES,
    .first_paired_bone = FLAPPER_ARM,
    .parts = PARTS,
    .part_count = COUNT(PARTS),
    .size = 1,
    .life = 0.95f,
};
