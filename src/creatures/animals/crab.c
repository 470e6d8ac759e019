/* A horned ghost crab, five times life size. */
#include "creatures/animals/rings.h"

/* clang-format off */
static const bone_t SKELETON[CRAB_BONES] = {
    {{0, 0, 0}, -1}, {{70, -20, 70}, CRAB_BODY}, {{80, -20, 0}, CRAB_BODY}, {{80, -20, 0}, CRAB_BODY}};

static const ring_t CRAB_SHELL[] = {
    {{0, 10, 92},  70,  4,  4,  60, ON(CRAB_BODY)}, {{0, 8, 78},   104, 36, 40, 60, ON(CRAB_BODY)},
    {{0, 2, 0},    102, 46, 44, 60, ON(CRAB_BODY)}, {{0, -6, -72}, 76,  26, 28, 50, ON(CRAB_BODY)},
    {{0, -8, -86}, 40,  2,  2,  ON(CRAB_BODY)},
};
static const ring_t CRAB_EYE[] = {{{36, 30, 78}, 8, 8, 8, ON(CRAB_BODY)}, {{44, 80, 82}, 15, 15, 15, ON(CRAB_BODY)},
                                  {{48, 135, 80}, 2, 2, 2, ON(CRAB_BODY)}};
static const ring_t CRAB_PINCER[] = {
    {{70, -22, 60}, 14, 14, 14, ON(CRAB_CLAW)}, {{128, -26, 118}, 19, 19, 19, ON(CRAB_CLAW)},
    {{92, -48, 160}, 20, 32, 32, ON(CRAB_CLAW)}, {{22, -84, 168}, 3, 4, 4, ON(CRAB_CLAW)}};
#define CRAB_LEG(name, z, sweep, bone)                                                                       \
    static const ring_t name[] = {{{80, -20, z}, 13, 15, 15, ON(bone)}, {{180, 36, (z) + (sweep)}, 11, 15, 15, ON(bone)}, \
        {{250, -22, (z) + 2 * (sweep)}, 8, 9, 9, ON(bone)}, {{285, -112, (z) + 5 * (sweep) / 2}, 2, 2, 2, ON(bone)}}
CRAB_LEG(FIRST_LEG, 40, 40, CRAB_ODD_LEGS);
CRAB_LEG(SECOND_LEG, 8, 8, CRAB_EVEN_LEGS);
CRAB_LEG(THIRD_LEG, -24, -22, CRAB_ODD_LEGS);
CRAB_LEG(FOURTH_LEG, -54, -48, CRAB_EVEN_LEGS);
#define LIMB .flags = PART_PAIRED | PART_SIDE_Z, .columns = 4, .row_height = 120, .fineness = 1

static const loft_t PARTS[] = {
    {RINGS(CRAB_SHELL), .paint = PAINT_BODY, .columns = 10, .row_height = 60, .fineness = 3},
    {RINGS(CRAB_EYE), .paint = PAINT_HORN, LIMB}, {RINGS(CRAB_PINCER), .paint = PAINT_FACE, LIMB},
    {RINGS(FIRST_LEG), .paint = PAINT_LEG, LIMB}, {RINGS(SECOND_LEG), .paint = PAINT_LEG, LIMB},
    {RINGS(THIRD_LEG), .paint = PAINT_LEG, LIMB}, {RINGS(FOURTH_LEG), .paint = PAINT_LEG, LIMB},
};
/* clang-format on */

const figure_model_t CRAB_MODEL = {
    .name = "crab",
    .bones = SKELETON,
    .bone_count = CRAB_BONES,
    .first_paired_bone = CRAB_CLAW,
    .parts = PARTS,
    .part_count = COUNT(PARTS),
    .size = 0.45f,
    .life = 0.22f,
};
