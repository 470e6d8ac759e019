/* A lar gibbon, upright, with its arms held out ahead and its knees drawn up. */
#include "creatures/animals/rings.h"

/* clang-format off */
static const bone_t SKELETON[BEAST_BONES] = {
    [BEAST_BODY]        = {{0, 0, 0}, -1},
    [BEAST_CHEST]       = {{0, 30, 0}, BEAST_BODY},
    [BEAST_RUMP]        = {{0, -50, 0}, BEAST_BODY},
    [BEAST_BELLY]       = {{0, -20, 0}, BEAST_BODY},
    [BEAST_NECK]        = {{0, 140, 4}, BEAST_CHEST},
    [BEAST_NAPE]        = {{0, 165, 8}, BEAST_NECK},
    [BEAST_HEAD]        = {{0, 190, 12}, BEAST_NAPE},
    [BEAST_JAW]         = {{0, 200, 40}, BEAST_HEAD},
    [BEAST_SHOULDER]    = {{30, 120, 0}, BEAST_CHEST},
    [BEAST_ARM]         = {{78, 118, 0}, BEAST_SHOULDER},
    [BEAST_FOREARM]     = {{80, 108, 255}, BEAST_ARM},
    [BEAST_HAND]        = {{78, 118, 545}, BEAST_FOREARM},
    [BEAST_HIP]         = {{25, -140, 0}, BEAST_RUMP},
    [BEAST_LEG]         = {{48, -155, 8}, BEAST_HIP},
    [BEAST_SHIN]        = {{72, -185, 185}, BEAST_LEG},
    [BEAST_FOOT]        = {{55, -335, 95}, BEAST_SHIN},
};

static const ring_t TRUNK[] = {
    {{0, -200, 4}, 1,   1,   1,   ON(BEAST_RUMP)},
    {{0, -182, 2}, 48,  40,  42,  ON(BEAST_RUMP)},
    {{0, -130, 0}, 72,  68,  60,  ON(BEAST_RUMP)},
    {{0, -50, 0},  82,  84,  66,  ON(BEAST_BELLY)},
    {{0, 40, 0},   88,  76,  70,  ON(BEAST_CHEST)},
    {{0, 105, 0},  82,  52,  54,  ON(BEAST_CHEST)},
    {{0, 148, 4},  64,  44,  54,  ON(BEAST_NECK)},
    {{0, 190, 10}, 46,  32,  46,  ON(BEAST_HEAD)},
    {{0, 215, 12}, 1,   1,   1,   ON(BEAST_HEAD)},
};

static const ring_t SKULL[] = {
    {{0, 208, 84},  1,   1,   1,   ON(BEAST_HEAD)},
    {{0, 208, 81},  13,  12,  11,  ON(BEAST_HEAD)},
    {{0, 210, 71},  21,  18,  19,  ON(BEAST_HEAD)},
    {{0, 216, 60},  34,  32,  31,  ON(BEAST_HEAD)},
    {{0, 222, 46},  45,  43,  44,  ON(BEAST_HEAD)},
    {{0, 225, 16},  50,  48,  50,  ON(BEAST_HEAD)},
    {{0, 224, -16}, 42,  40,  42,  ON(BEAST_HEAD)},
    {{0, 222, -38}, 1,   1,   1,   ON(BEAST_HEAD)},
};

static const ring_t JAW[] = {
    {{0, 194, 78}, 1,   1,   1,   ON(BEAST_JAW)},
    {{0, 193, 70}, 15,  7,   8,   ON(BEAST_JAW)},
    {{0, 192, 48}, 24,  14,  16,  ON(BEAST_JAW)},
    {{0, 186, 20}, 26,  16,  20,  ON(BEAST_HEAD)},
};

static const ring_t ARM[] = {
    {{56, 116, -34}, 14,  14,  14,  ON(BEAST_CHEST)},
    {{74, 118, 0},   35,  35,  35,  BY(BEAST_SHOULDER, BEAST_ARM)},
    {{80, 115, 70},  34,  34,  34,  ON(BEAST_ARM)},
    {{80, 111, 170}, 29,  29,  29,  ON(BEAST_ARM)},
    {{80, 108, 255}, 22,  22,  22,  BY(BEAST_ARM, BEAST_FOREARM)},
    {{80, 111, 330}, 23,  23,  23,  ON(BEAST_FOREARM)},
    {{79, 115, 450}, 17,  17,  17,  ON(BEAST_FOREARM)},
    {{78, 118, 545}, 13,  13,  13,  BY(BEAST_FOREARM, BEAST_HAND)},
    {{78, 118, 600}, 19,  10,  10,  ON(BEAST_HAND)},
    {{78, 116, 650}, 19,  8,   8,   ON(BEAST_HAND)},
    {{78, 96, 680},  17,  7,   7,   ON(BEAST_HAND)},
    {{78, 66, 672},  14,  5,   5,   ON(BEAST_HAND)},
    {{78, 58, 666},  1,   1,   1,   ON(BEAST_HAND)},
};

static const ring_t HINDLEG[] = {
    {{36, -146, -28}, 16,  16,  16,  ON(BEAST_RUMP)},
    {{48, -155, 10},  42,  42,  42,  BY(BEAST_HIP, BEAST_LEG)},
    {{62, -170, 100}, 35,  35,  35,  ON(BEAST_LEG)},
    {{72, -186, 176}, 27,  27,  27,  BY(BEAST_LEG, BEAST_SHIN)},
    {{70, -222, 170}, 25,  25,  25,  ON(BEAST_SHIN)},
    {{62, -282, 128}, 20,  20,  20,  ON(BEAST_SHIN)},
    {{55, -335, 96},  14,  14,  14,  BY(BEAST_SHIN, BEAST_FOOT)},
    {{54, -372, 126}, 17,  10,  10,  ON(BEAST_FOOT)},
    {{52, -412, 160}, 16,  7,   7,   ON(BEAST_FOOT)},
    {{50, -436, 158}, 1,   1,   1,   ON(BEAST_FOOT)},
};

static const ring_t EYE[] = BALL(15, 229, 56, 7, BEAST_HEAD);

static const loft_t PARTS[] = {
    {RINGS(TRUNK), .paint = PAINT_BODY, .flags = PART_LEVEL,
     .columns = 16, .row_height = 30, .fineness = 5, .fur = 48},
    {RINGS(SKULL), .paint = PAINT_FACE,
     .columns = 16, .row_height = 10, .fineness = 13, .fur = 24, .fillet = 20},
    {RINGS(JAW), .paint = PAINT_FACE, .columns = 6, .row_height = 30, .fineness = 6, .fur = 12},
    {RINGS(ARM), .paint = PAINT_LEG, .flags = PART_PAIRED,
     .columns = 8, .row_height = 36, .fineness = 4, .fur = 40, .fillet = 34},
    {RINGS(HINDLEG), .paint = PAINT_TAIL, .flags = PART_PAIRED,
     .columns = 8, .row_height = 36, .fineness = 4, .fur = 40, .fillet = 34},
    EYES(EYE),
};

static const mark_t COAT[] = {
    /* This is the dark coat, which paleness turns buff. Both have a white ring round the face. */
    {.colour = 0x332B21, .roughness = 100},
    {.colour = 0x251E17, .pattern = PATTERN_MOTTLED, .grain = 45, .sheer = 45},
    {{0, 0, 70}, {58, 150, 50}, .colour = 0x2A2118, .blur = 70, .sheer = 30, .on = ONLY(BODY)},
    {{0, 216, 60}, {44, 42, 26}, .colour = 0x8E897D, .blur = 15, .roughness = 76, .on = ONLY(FACE)},
    {{0, 215, 68}, {35, 31, 34}, .colour = 0x2A2624, .blur = 15, .roughness = 50, .on = ONLY(FACE)},
    {{15, 229, 60}, {10, 8, 12}, .blur = 50, .relief = -30, .on = ONLY(FACE)},
    {{78, 110, 660}, {0, 0, 70}, .colour = 0x6E6A60, .blur = 30, .roughness = 76, .on = ONLY(LEG)},
    {{52, -420, 150}, {0, 40, 0}, .colour = 0x6E6A60, .blur = 30, .roughness = 76, .on = ONLY(TAIL)},
    {.colour = 0x18130E, .pattern = PATTERN_STREAKED, .grain = 7, .sheer = 65,
     .on = ONLY(BODY) | ONLY(LEG) | ONLY(TAIL)},
    IRIS(0x24170E),
};
/* clang-format on */

const figure_model_t GIBBON_MODEL = {
    .name = "gibbon",
    SKELETON_OF(SKELETON, BEAST_EAR),
    PARTS_OF(PARTS),
    MARKS(COAT),
    .size = 0.95f,
    .life = 1,
};
