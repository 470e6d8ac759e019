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
    {{0, -190, 4}, 1,   1,   1,   ON(BEAST_RUMP)},
    {{0, -174, 2}, 42,  34,  38,  ON(BEAST_RUMP)},
    {{0, -125, 0}, 60,  54,  50,  ON(BEAST_RUMP)},
    {{0, -50, 0},  66,  68,  52,  ON(BEAST_BELLY)},
    {{0, 40, 0},   80,  68,  62,  ON(BEAST_CHEST)},
    {{0, 105, 0},  80,  48,  54,  ON(BEAST_CHEST)},
    {{0, 148, 0},  56,  32,  50,  ON(BEAST_NECK)},
    {{0, 190, 6},  42,  26,  42,  ON(BEAST_HEAD)},
    {{0, 215, 12}, 1,   1,   1,   ON(BEAST_HEAD)},
};

static const ring_t SKULL[] = {
    {{0, 208, 78},  1,   1,   1,   ON(BEAST_HEAD)},
    {{0, 208, 76},  11,  11,  9,   ON(BEAST_HEAD)},
    {{0, 209, 68},  19,  16,  15,  ON(BEAST_HEAD)},
    {{0, 214, 59},  28,  24,  25,  ON(BEAST_HEAD)},
    {{0, 220, 54},  38,  34,  36,  ON(BEAST_HEAD)},
    {{0, 222, 40},  47,  43,  46,  ON(BEAST_HEAD)},
    {{0, 225, 14},  51,  47,  52,  ON(BEAST_HEAD)},
    {{0, 224, -16}, 42,  40,  42,  ON(BEAST_HEAD)},
    {{0, 222, -38}, 1,   1,   1,   ON(BEAST_HEAD)},
};

static const ring_t JAW[] = {
    {{0, 196, 73}, 1,   1,   1,   ON(BEAST_JAW)},
    {{0, 195, 66}, 15,  7,   8,   ON(BEAST_JAW)},
    {{0, 192, 48}, 24,  14,  16,  ON(BEAST_JAW)},
    {{0, 186, 20}, 26,  16,  20,  ON(BEAST_HEAD)},
};

static const ring_t ARM[] = {
    {{50, 112, -20}, 1,   1,   1,   ON(BEAST_SHOULDER)},
    {{74, 118, 0},   35,  35,  35,  BY(BEAST_SHOULDER, BEAST_ARM)},
    {{80, 115, 70},  34,  34,  34,  ON(BEAST_ARM)},
    {{80, 111, 170}, 29,  29,  29,  ON(BEAST_ARM)},
    {{80, 108, 255}, 22,  22,  22,  BY(BEAST_ARM, BEAST_FOREARM)},
    {{80, 111, 330}, 23,  23,  23,  ON(BEAST_FOREARM)},
    {{79, 115, 450}, 17,  17,  17,  ON(BEAST_FOREARM)},
    {{78, 118, 545}, 13,  13,  13,  BY(BEAST_FOREARM, BEAST_HAND)},
    {{78, 118, 600}, 19,  10,  10,  ON(BEAST_HAND)},
    {{78, 118, 636}, 20,  8,   8,   ON(BEAST_HAND)},
    {{78, 118, 646}, 1,   1,   1,   ON(BEAST_HAND)},
};

static const ring_t HINDLEG[] = {
    {{36, -146, -28}, 1,   1,   1,    ON(BEAST_RUMP)},
    {{48, -155, 10},  42,  42,  42,  BY(BEAST_HIP, BEAST_LEG)},
    {{62, -170, 100}, 35,  35,  35,  ON(BEAST_LEG)},
    {{72, -186, 176}, 27,  27,  27,  BY(BEAST_LEG, BEAST_SHIN)},
    {{70, -222, 170}, 25,  25,  25,  ON(BEAST_SHIN)},
    {{62, -282, 128}, 20,  20,  20,  ON(BEAST_SHIN)},
    {{55, -335, 96},  14,  14,  14,  BY(BEAST_SHIN, BEAST_FOOT)},
    {{54, -372, 126}, 17,  10,  10,  ON(BEAST_FOOT)},
    {{52, -394, 146}, 16,  7,   7,   ON(BEAST_FOOT)},
    {{52, -400, 150}, 1,   1,   1,   ON(BEAST_FOOT)},
};

static const ring_t EYE[] = BALL(15, 228, 57, 7, BEAST_HEAD);

static const fan_ray_t FINGERS[] = {
    {{63, 118, 630}, {62, 68, 676}, 6, BEAST_HAND, {0, 22, 26}},
    {{93, 118, 628}, {96, 74, 668}, 5, BEAST_HAND, {0, 20, 24}},
};

static const fan_ray_t TOES[] = {
    {{40, -388, 142}, {36, -436, 132}, 5, BEAST_FOOT, {0, -4, 16}},
    {{64, -388, 142}, {68, -430, 134}, 5, BEAST_FOOT, {0, -4, 14}},
};

static const loft_t PARTS[] = {
    {RINGS(TRUNK), .paint = PAINT_BODY, .flags = PART_LEVEL,
     .columns = 18, .row_height = 24, .fineness = 5, .fur = 46},
    {RINGS(SKULL), .paint = PAINT_FACE,
     .columns = 26, .row_height = 5, .fineness = 22, .fur = 24, .fillet = 20},
    {RINGS(JAW), .paint = PAINT_FACE, .columns = 6, .row_height = 30, .fineness = 6, .fur = 12},
    {RINGS(ARM), .paint = PAINT_LEG, .flags = PART_PAIRED,
     .columns = 10, .row_height = 26, .fineness = 4, .fur = 34, .fillet = 34},
    {RINGS(HINDLEG), .paint = PAINT_TAIL, .flags = PART_PAIRED,
     .columns = 10, .row_height = 26, .fineness = 4, .fur = 34, .fillet = 34},
    DIGITS(FINGERS, 4, 0),
    DIGITS(TOES, 4, 0),
    EYES(EYE),
};

static const mark_t COAT[] = {
    /* This is the dark coat, which paleness turns buff. Both have a white ring round the face. */
    {.colour = 0x382D21, .roughness = 100},
    {.colour = 0x281F17, .pattern = PATTERN_MOTTLED, .grain = 60, .sheer = 35},
    {{0, 0, 70}, {50, 150, 50}, .colour = 0x241D17, .blur = 70, .sheer = 25, .on = ONLY(BODY)},
    {{0, 216, 60}, {41, 38, 30}, .colour = 0x7A756A, .blur = 18, .roughness = 79, .on = ONLY(FACE)},
    {{14, 229, 60}, {19, 14, 30}, .colour = 0x2E2A28, .blur = 15, .roughness = 52, .on = ONLY(FACE)},
    {{0, 208, 68}, {25, 24, 30}, .colour = 0x322E2C, .blur = 15, .roughness = 52, .on = ONLY(FACE)},
    {{15, 239, 56}, {15, 4, 14}, .blur = 70, .relief = 25, .on = ONLY(FACE)},
    {{15, 229, 60}, {10, 7, 14}, .colour = 0x151211, .blur = 50, .relief = -25, .on = ONLY(FACE)},
    {{0, 218, 70}, {7, 8, 14}, .colour = 0x403A37, .blur = 60, .relief = 30, .on = ONLY(FACE)},
    {{4, 213, 76}, {3, 2, 8}, .colour = 0x0C0A0A, .blur = 40, .relief = -20, .on = ONLY(FACE)},
    {{0, 200, 72}, {18, 1, 16}, .colour = 0x0C0A0A, .blur = 70, .on = ONLY(FACE)},
    {{78, 110, 630}, {0, 0, 60}, .colour = 0x585246, .blur = 50, .roughness = 78, .on = ONLY(LEG)},
    {{52, -400, 150}, {0, 40, 0}, .colour = 0x585246, .blur = 50, .roughness = 78, .on = ONLY(TAIL)},
    {.colour = 0x46413A, .roughness = 66, .on = ONLY(DIGIT)},
    IRIS(0x3A2412),
    PUPIL(15, 228, 64, 3),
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
