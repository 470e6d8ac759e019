/* A great hornbill, 1.5 m across. */
#include "creatures/animals/rings.h"

/* clang-format off */
static const bone_t SKELETON[BIRD_BONES] = {
    [BIRD_BODY] = {{0, 0, 0}, -1},
    [BIRD_NECK] = {{0, 10, 120}, BIRD_BODY},
    [BIRD_HEAD] = {{0, 26, 270}, BIRD_NECK},
    [BIRD_JAW]  = {{0, 16, 335}, BIRD_HEAD},
    [BIRD_TAIL] = {{0, 6, -170}, BIRD_BODY},
    [BIRD_LEGS] = {{0, 0, 0}, BIRD_BODY},
    [BIRD_FOLD] = {{30, 14, 60}, BIRD_BODY},
    [BIRD_ARM]  = {{60, 44, 70}, BIRD_BODY},
    [BIRD_HAND] = {{350, 44, 120}, BIRD_ARM},
};

static const ring_t BODY[] = {
    {{0, 30, 365}, 1,   1,   1,   ON(BIRD_HEAD)},
    {{0, 30, 352}, 24,  30,  30,  ON(BIRD_HEAD)},
    {{0, 30, 318}, 36,  42,  44,  ON(BIRD_HEAD)},
    {{0, 27, 268}, 40,  46,  48,  BY(BIRD_HEAD, BIRD_NECK)},
    {{0, 20, 200}, 43,  46,  54,  ON(BIRD_NECK)},
    {{0, 8, 130},  62,  60,  78,  BY(BIRD_NECK, BIRD_BODY)},
    {{0, 0, 40},   88,  76,  102, ON(BIRD_BODY)},
    {{0, 0, -60},  84,  70,  92,  ON(BIRD_BODY)},
    {{0, 4, -160}, 54,  42,  54,  BY(BIRD_BODY, BIRD_TAIL)},
    {{0, 6, -250}, 48,  18,  16,  ON(BIRD_TAIL)},
    {{0, 6, -420}, 60,  12,  0,   ON(BIRD_TAIL)},
    {{0, 6, -570}, 66,  9,   0,   ON(BIRD_TAIL)},
    {{0, 6, -600}, 26,  2,   1,   ON(BIRD_TAIL)},
};

static const ring_t BILL[] = {
    {{0, -38, 606}, 1,   1,   1,   ON(BIRD_HEAD)},
    {{0, -4, 560},  7,   11,  6,   ON(BIRD_HEAD)},
    {{0, 22, 490},  14,  21,  10,  ON(BIRD_HEAD)},
    {{0, 34, 410},  21,  27,  14,  ON(BIRD_HEAD)},
    {{0, 36, 340},  25,  28,  16,  ON(BIRD_HEAD)},
};

static const ring_t JAW[] = {
    {{0, -40, 596}, 1,   1,   1,   ON(BIRD_JAW)},
    {{0, -14, 545}, 6,   5,   8,   ON(BIRD_JAW)},
    {{0, 4, 470},   13,  8,   15,  ON(BIRD_JAW)},
    {{0, 10, 400},  19,  9,   21,  ON(BIRD_JAW)},
    {{0, 10, 335},  23,  10,  24,  ON(BIRD_JAW)},
};

static const ring_t CASQUE[] = {
    {{0, 78, 478}, 1,   1,   1,   ON(BIRD_HEAD)},
    {{0, 76, 470}, 24,  12,  12,  60,  ON(BIRD_HEAD)},
    {{0, 74, 420}, 33,  20,  22,  60,  ON(BIRD_HEAD)},
    {{0, 76, 350}, 37,  21,  22,  60,  ON(BIRD_HEAD)},
    {{0, 76, 304}, 30,  15,  16,  40,  ON(BIRD_HEAD)},
    {{0, 74, 292}, 1,   1,   1,   ON(BIRD_HEAD)},
};

static const ring_t SHANK[] = {
    {{36, -157, 14}, 14,  35,  28,  ON(BIRD_LEGS)},
    {{36, -143, 7},  10,  21,  14,  ON(BIRD_LEGS)},
    {{36, -129, 0},  7,   7,   7,   ON(BIRD_LEGS)},
    {{36, -94, -25}, 7,   7,   7,   ON(BIRD_LEGS)},
    {{36, -50, -15}, 21,  21,  21,  ON(BIRD_LEGS)},
};

static const ring_t FOLDED[] = {
    {{60, 20, 140},  1,   1,   1,   ON(BIRD_FOLD)},
    {{70, 18, 104},  20,  42,  42,  ON(BIRD_FOLD)},
    {{74, 16, 10},   25,  60,  66,  ON(BIRD_FOLD)},
    {{62, 16, -100}, 22,  54,  56,  ON(BIRD_FOLD)},
    {{42, 18, -210}, 13,  32,  32,  ON(BIRD_FOLD)},
    {{30, 18, -290}, 1,   1,   1,   ON(BIRD_FOLD)},
};

static const ring_t SPREAD[] = {
    {{50, 44, -10},  140, 22,  12,  ON(BIRD_ARM)},
    {{190, 44, -14}, 168, 20,  -4,  ON(BIRD_ARM)},
    {{350, 44, 6},   180, 16,  -6,  BY(BIRD_ARM, BIRD_HAND)},
    {{540, 44, 4},   170, 10,  -4,  ON(BIRD_HAND)},
    {{690, 44, -12}, 134, 4,   -1,  ON(BIRD_HAND)},
    {{770, 44, -30}, 84,  1,   1,   ON(BIRD_HAND)},
};

static const ring_t EYE[] = BALL(27, 40, 330, 8, BIRD_HEAD);

static const loft_t PARTS[] = {
    {RINGS(BODY), .paint = PAINT_BODY, .columns = 16, .row_height = 30, .fineness = 4, .fur = 20},
    {RINGS(BILL), .paint = PAINT_HORN, .columns = 8, .row_height = 40, .fineness = 4},
    {RINGS(JAW), .paint = PAINT_HORN, .columns = 6, .row_height = 50, .fineness = 3},
    {RINGS(CASQUE), .paint = PAINT_TUFT, .columns = 10, .row_height = 40, .fineness = 4},
    {RINGS(SHANK), .paint = PAINT_LEG, .flags = LEG, .columns = 5, .row_height = 80, .fineness = 1},
    {RINGS(FOLDED), .paint = PAINT_FOLDED_WING, .flags = PART_PAIRED,
     .columns = 10, .row_height = 50, .fineness = 4},
    {RINGS(SPREAD), .paint = PAINT_WING, .flags = WING, .columns = 10, .row_height = 90, .fineness = 3},
    EYES(EYE),
};

static const mark_t COAT[] = {
    {.colour = 0x19191B, .roughness = 76},
    {{0, 20, 235}, {0, 0, 82}, .colour = 0xB8A56C, .blur = 14, .roughness = 100, .on = ONLY(BODY)},
    {{0, 50, 290}, {0, 34, 30}, .colour = 0xB09650, .blur = 30, .roughness = 100, .on = ONLY(BODY)},
    {{0, -60, -150}, {0, 60, 90}, .colour = 0xB0AB9C, .blur = 20, .roughness = 92, .on = ONLY(BODY)},
    {{0, 6, -440}, {0, 0, 230}, .colour = 0xBAB5A6, .roughness = 68, .on = ONLY(BODY)},
    {{0, 6, -440}, {0, 0, 48}, .colour = 0x171719, .blur = 8, .on = ONLY(BODY)},
    {{0, 6, -440}, {0, 0, 210}, .colour = 0x4A463E, .pattern = PATTERN_RIBBED, .grain = 44, .sheer = 60,
     .relief = -20, .on = ONLY(BODY)},
    {.colour = 0x4A4230, .pattern = PATTERN_STREAKED, .grain = 9, .sheer = 76, .on = ONLY(BODY)},
    {{0, 16, -30}, {0, 0, 16}, .tilt = -20, .colour = 0xB5AA88, .blur = 20, .on = ONLY(FOLDED_WING)},
    {{0, 16, -280}, {0, 0, 52}, .colour = 0xB8B4A8, .blur = 10, .on = ONLY(FOLDED_WING)},
    {{0, 16, -150}, {0, 0, 130}, .colour = 0x08080A, .pattern = PATTERN_RIBBED, .grain = 24, .sheer = 35,
     .relief = -30, .roughness = 52, .on = ONLY(FOLDED_WING)},
    {{0, 16, 70}, {0, 0, 90}, .colour = 0x2A2B30, .pattern = PATTERN_SCALED, .grain = 26, .sheer = 30,
     .relief = 20, .roughness = 58, .on = ONLY(FOLDED_WING)},
    {{240, 44, 6}, {520, 0, 30}, .colour = 0xB8AE8E, .blur = 14, .on = ONLY(WING)},
    {{0, 44, -215}, {1100, 0, 100}, .colour = 0xBEBAB0, .on = ONLY(WING)},
    {.colour = 0xB89430, .roughness = 42, .on = ONLY(HORN) | ONLY(TUFT)},
    {{0, -20, 470}, {0, 34, 0}, .tilt = -14, .colour = 0xB5AC8C, .blur = 30, .on = ONLY(HORN)},
    {{0, 0, 600}, {0, 0, 90}, .colour = 0xAD661E, .blur = 70, .sheer = 25, .on = ONLY(HORN)},
    {.colour = 0x8A5A1C, .pattern = PATTERN_MOTTLED, .grain = 22, .sheer = 60, .on = ONLY(HORN) | ONLY(TUFT)},
    {{0, 72, 294}, {0, 0, 20}, .colour = 0x1A1715, .blur = 30, .on = ONLY(TUFT)},
    {{0, 60, 474}, {0, 14, 30}, .colour = 0x1A1715, .blur = 30, .on = ONLY(TUFT)},
    {.colour = 0x3E3F3A, .roughness = 60, .on = ONLY(LEG)},
    {{350, 44, 120}, {420, 0, 0}, .pattern = PATTERN_QUILLS, .grain = 130, .on = ONLY(WING)},
    IRIS(0x701A12),
    PUPIL(35, 40, 331, 4),
};
/* clang-format on */

const figure_model_t HORNBILL_MODEL = {
    .name = "hornbill",
    SKELETON_OF(SKELETON, BIRD_FOLD),
    PARTS_OF(PARTS),
    MARKS(COAT),
    .size = 1.3f,
    .life = 0.95f,
    .thin = 0.2f,
};
