/* A tokay gecko, twice life size. */
#include "creatures/animals/rings.h"

/* clang-format off */
static const bone_t SKELETON[CLINGER_BONES] = {
    [CLINGER_BODY]     = {{0, 0, 0}, -1},
    [CLINGER_CHEST]    = {{0, 26, 50}, CLINGER_BODY},
    [CLINGER_HIPS]     = {{0, 24, -80}, CLINGER_BODY},
    [CLINGER_HEAD]     = {{0, 30, 120}, CLINGER_CHEST},
    [CLINGER_THROAT]   = {{0, 24, 160}, CLINGER_HEAD},
    [CLINGER_TAIL]     = {{0, 20, -130}, CLINGER_HIPS},
    [CLINGER_TAIL_TIP] = {{0, 12, -250}, CLINGER_TAIL},
};

static const ring_t BODY[] = {
    {{0, 28, 238},  1,   1,   1,   ON(CLINGER_HEAD)},
    {{0, 28, 231},  12,  7,   8,   ON(CLINGER_HEAD)},
    {{0, 30, 204},  25,  14,  16,  ON(CLINGER_HEAD)},
    {{0, 32, 170},  38,  21,  22,  ON(CLINGER_HEAD)},
    {{0, 32, 142},  37,  21,  22,  ON(CLINGER_HEAD)},
    {{0, 29, 112},  27,  18,  20,  BY(CLINGER_HEAD, CLINGER_CHEST)},
    {{0, 27, 66},   35,  21,  22,  ON(CLINGER_CHEST)},
    {{4, 26, 0},    44,  24,  24,  ON(CLINGER_BODY)},
    {{6, 25, -64},  39,  22,  22,  BY(CLINGER_BODY, CLINGER_HIPS)},
    {{0, 22, -122}, 24,  17,  18,  BY(CLINGER_HIPS, CLINGER_TAIL)},
    {{0, 18, -170}, 18,  14,  14,  ON(CLINGER_TAIL)},
    {{0, 13, -250}, 13,  11,  11,  BY(CLINGER_TAIL, CLINGER_TAIL_TIP)},
    {{0, 9, -340},  8,   7,   7,   ON(CLINGER_TAIL_TIP)},
    {{0, 6, -410},  1,   1,   1,   ON(CLINGER_TAIL_TIP)},
};

static const ring_t SAC[] = BALL(0, 22, 164, 17, CLINGER_THROAT);

static const ring_t ARM[] = {
    {{20, 22, 78}, 12,  13,  13,  ON(CLINGER_CHEST)},
    {{48, 20, 62}, 10,  12,  12,  ON(CLINGER_CHEST)},
    {{68, 14, 52}, 8,   9,   9,   ON(CLINGER_CHEST)},
    {{72, 6, 76},  9,   10,  10,  ON(CLINGER_CHEST)},
    {{68, -5, 102}, 5,  7,   7,   ON(CLINGER_CHEST)},
    {{68, -8, 114}, 3,  9,   9,   ON(CLINGER_CHEST)},
};

static const ring_t HINDLEG[] = {
    {{14, 20, -110}, 15,  17,  17,  ON(CLINGER_HIPS)},
    {{48, 19, -92},  13,  17,  17,  ON(CLINGER_HIPS)},
    {{76, 12, -78},  9,   10,  10,  ON(CLINGER_HIPS)},
    {{80, 3, -102},  10,  11,  11,  ON(CLINGER_HIPS)},
    {{74, -7, -132}, 5,   7,   7,   ON(CLINGER_HIPS)},
    {{76, -11, -142}, 3,  9,   9,   ON(CLINGER_HIPS)},
};

static const ring_t EYE[] = BALL(26, 43, 186, 10, CLINGER_HEAD);

static const fan_ray_t FINGERS[] = {
    {{66, -6, 110}, {40, 0, 120},   4, CLINGER_CHEST, {0, 2, 0}},
    {{68, -6, 112}, {74, -12, 146}, 5, CLINGER_CHEST, {0, 2, 0}},
    {{70, -7, 110}, {94, -24, 102}, 4, CLINGER_CHEST, {0, 2, 0}},
};

static const fan_ray_t TOES[] = {
    {{76, -9, -136},  {96, -25, -118},  4, CLINGER_HIPS, {0, 2, 0}},
    {{78, -10, -140}, {102, -27, -162}, 5, CLINGER_HIPS, {0, 2, 0}},
    {{74, -9, -140},  {56, -4, -168},   4, CLINGER_HIPS, {0, 2, 0}},
};

static const loft_t PARTS[] = {
    {RINGS(BODY), .paint = PAINT_BODY, .columns = 20, .row_height = 10, .fineness = 13, SCALES(4)},
    {RINGS(SAC), .paint = PAINT_THROAT, .columns = 8, .row_height = 30, .fineness = 2},
    {RINGS(ARM), .paint = PAINT_LEG, .flags = SPRAWLED,
     .columns = 8, .row_height = 12, .fineness = 9, .fillet = 14, SCALES(4)},
    {RINGS(HINDLEG), .paint = PAINT_LEG, .flags = SPRAWLED,
     .columns = 8, .row_height = 12, .fineness = 9, .fillet = 14, SCALES(4)},
    DIGITS(FINGERS, 5, PART_SIDE_Y | PART_PADDED),
    DIGITS(TOES, 5, PART_SIDE_Y | PART_PADDED),
    EYES(EYE),
};

static const mark_t COAT[] = {
    {.colour = 0x4E5658, .roughness = 56},
    {.colour = 0x3C4246, .pattern = PATTERN_MOTTLED, .grain = 18, .sheer = 45},
    {{0, 0, -20}, {0, 0, 150}, .colour = 0x9CA6A6, .pattern = PATTERN_SPOTTED, .grain = 23, .sheer = 25},
    {{0, 0, -300}, {0, 0, 150}, .colour = 0x202326, .pattern = PATTERN_BARRED, .grain = 48, .sheer = 30},
    {.colour = 0x7C4628, .pattern = PATTERN_SPOTTED, .grain = 13, .relief = 14},
    {.colour = 0x70736A, .facing = -1, .sheer = 20},
    {{0, 24, 200}, {0, 2, 62}, .colour = 0x26282A, .blur = 40, .on = ONLY(BODY)},
    {{0, 50, -20}, {4, 12, 130}, .relief = 22, .blur = 90},
    {{42, 20, -10}, {10, 3, 80}, .colour = 0x202326, .relief = -20, .blur = 80, .sheer = 40},
    {{22, 51, 186}, {11, 8, 15}, .relief = 50, .blur = 70, .on = ONLY(BODY)},
    {{37, 34, 146}, {6, 5, 3}, .colour = 0x121212, .relief = -20, .blur = 40},
    IRIS(0x766A36),
    {{36, 44, 188}, {7, 9, 2}, .colour = 0x0A0908, .on = ONLY(EYE)},
};
/* clang-format on */

const figure_model_t GECKO_MODEL = {
    .name = "gecko",
    SKELETON_OF(SKELETON, CLINGER_BONES),
    PARTS_OF(PARTS),
    MARKS(COAT),
    .size = 0.68f,
    .life = 0.52f,
};
