#include "creatures/people/person.h"

#include "creatures/people/anatomy.h"

_Static_assert(HUMAN_PAIRED_BONES == HIKER_RIGHT && HUMAN_BONE_COUNT == HIKER_BONES + HIKER_RIGHT,
               "a crowd has this skeleton");

/* The trunk and the limbs are bare. Cloth stands off from them. */
/* clang-format off */
static const ring_t TORSO[] = {
    {{0, 990, 0},    146, 90,  94,  25, ON(PELVIS)},
    {{0, 1040, 0},   150, 96,  92,  25, ON(PELVIS)},
    {{0, 1100, 0},   147, 98,  88,  25, BY(PELVIS, WAIST)},
    {{0, 1170, 0},   150, 102, 94,  25, ON(WAIST)},
    {{0, 1260, 0},   158, 110, 106, 30, BY(WAIST, CHEST)},
    {{0, 1340, -2},  166, 106, 112, 30, ON(CHEST)},
    {{0, 1400, -8},  166, 88,  106, 25, ON(CHEST)},
    {{0, 1441, -15}, 150, 66,  86,  10, ON(CHEST)},
    {{0, 1474, -22}, 108, 56,  68,  0,  ON(CHEST)},
    {{0, 1500, -23}, 64,  58,  60,  0,  ON(CHEST)},
    {{0, 1524, -20}, 57,  57,  56,  0,  BY(CHEST, NECK)},
};

/* From the knuckles over the shoulder. */
static const ring_t ARM[] = {
    {{261, 770, 4},    30, 2,  2,  40, BY(HAND, FINGERS)},
    {{261, 784, 4},    42, 13, 12, 50, ON(HAND)},
    {{259, 825, 4},    40, 17, 14, 40, ON(HAND)},
    {{255, 878, 0},    28, 20, 20, 25, BY(HAND, FOREARM)},
    {{250, 935, -5},   30, 24, 24, 10, ON(FOREARM)},
    {{240, 1040, -14}, 41, 35, 36, 0,  ON(FOREARM)},
    {{231, 1130, -25}, 38, 36, 36, 0,  BY(FOREARM, ARM)},
    {{220, 1200, -23}, 43, 37, 39, 0,  ON(ARM)},
    {{202, 1290, -19}, 47, 39, 41, 0,  ON(ARM)},
    {{183, 1355, -15}, 49, 40, 42, 0,  ON(ARM)},
    {{164, 1398, -15}, 48, 33, 38, 0,  BY(ARM, COLLAR)},
    {{132, 1427, -17}, 54, 27, 38, 0,  ON(COLLAR)},
    {{90,  1448, -20}, 40, 18, 26, 0,  ON(CHEST)},
};

static const ring_t LEG[] = {
    {{110, 85, -4},  30,  36,  34,  0,  BY(SHIN, FOOT)},
    {{109, 180, -8}, 30,  33,  35,  0,  ON(SHIN)},
    {{106, 300, -8}, 45,  42,  58,  0,  ON(SHIN)},
    {{103, 400, -6}, 52,  48,  66,  0,  ON(SHIN)},
    {{101, 470, -2}, 48,  52,  52,  0,  ON(SHIN)},
    {{100, 520, 0},  50,  59,  50,  10, BY(SHIN, THIGH)},
    {{99,  575, 2},  57,  62,  58,  0,  ON(THIGH)},
    {{96,  680, 4},  70,  76,  74,  0,  ON(THIGH)},
    {{88,  785, 2},  82,  84,  86,  10, ON(THIGH)},
    {{55,  850, 0},  118, 88,  106, 40, BY(THIGH, PELVIS)},
    {{16,  930, 0},  152, 92,  114, 30, ON(PELVIS)},
    {{2,   1010, 0}, 150, 94,  98,  25, ON(PELVIS)},
    {{0,   1050, 0}, 138, 86,  82,  25, ON(PELVIS)},
};

/* Its vertices name the bones that it may hang from. */
static const ring_t SKIRT[] = {{{0, 0, 0}, 100, 100, 100, 0, BY(PELVIS, THIGH)},
                               {{0, 1000, 0}, 100, 100, 100, 0, BY(PELVIS, THIGH)}};

#define ROUND(x, y, z, radius, bone) {{x, y, z}, radius, radius, radius, 0, ON(bone)}
static const ring_t BUN[] = {ROUND(0, 1625, -108, 1, HEAD), ROUND(0, 1640, -110, 36, HEAD),
                             ROUND(0, 1670, -112, 48, HEAD), ROUND(0, 1700, -106, 36, HEAD),
                             ROUND(0, 1714, -100, 1, HEAD)};
#define BARREL(x, y, z, bone)                                                                   \
    {ROUND(x, (y) - 100, z, 1, bone), ROUND(x, (y) - 90, z, 70, bone), ROUND(x, y, z, 98, bone), \
     ROUND(x, (y) + 92, z, 84, bone), ROUND(x, (y) + 100, z, 1, bone)}
static const ring_t LOAD[] = BARREL(0, 1430, -130, PACK), TOOL[] = BARREL(-250, 760, 0, LANTERN);

#define FINGER(rings) {RINGS(rings), .paint = PAINT_FINGER, .flags = LIMB | PART_DETAIL, .columns = 4, .row_height = 60}
static const loft_t PARTS[] = {
    {RINGS(TORSO), .paint = PAINT_TORSO, .flags = PART_LEVEL, .columns = 24, .row_height = 32},
    {RINGS(ARM), .paint = PAINT_ARM, .flags = LIMB, .columns = 12, .row_height = 34},
    FINGER(FINGERS[0]), FINGER(FINGERS[1]), FINGER(FINGERS[2]), FINGER(FINGERS[3]), FINGER(THUMB),
    {RINGS(LEG), .paint = PAINT_TROUSERS, .flags = PART_PAIRED | PART_LEVEL, .columns = 12, .row_height = 42},
    {RINGS(BOOT), .paint = PAINT_BOOT, .flags = PART_PAIRED | PART_LEVEL, .columns = 12, .row_height = 200},
    {RINGS(SKIRT), .paint = PAINT_SKIRT, .flags = PART_LEVEL, .columns = 48, .row_height = 83},
    {RINGS(HEAD), .paint = PAINT_HEAD, .flags = PART_LEVEL | PART_FINE_FRONT, .columns = 24, .row_height = 11},
    {RINGS(EAR), .paint = PAINT_EAR, .flags = LIMB | PART_LEVEL | PART_DETAIL, .columns = 6, .row_height = 60},
    {RINGS(BUN), .paint = PAINT_BUN, .flags = PART_LEVEL, .columns = 8, .row_height = 60},
    {RINGS(HAT), .paint = PAINT_HAT, .flags = PART_LEVEL, .columns = 16, .row_height = 200},
    {RINGS(LOAD), .paint = PAINT_LOAD, .flags = PART_LEVEL, .columns = 12, .row_height = 200},
    {RINGS(TOOL), .paint = PAINT_TOOL, .flags = PART_LEVEL | PART_DETAIL, .columns = 6, .row_height = 200},
};
/* clang-format on */

const figure_model_t PERSON = {.name = "person",
                               .bones = HUMAN_BONES,
                               .bone_count = HIKER_BONES,
                               .first_paired_bone = BONE_COLLAR,
                               .parts = PARTS,
                               .part_count = COUNT(PARTS),
                               .size = 1.8f,
                               .adjust = anatomy_adjust,
                               .life = 1};
