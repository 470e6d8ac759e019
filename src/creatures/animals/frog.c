/* A tree frog at rest, four times life size. */
#include "creatures/animals/rings.h"

/* clang-format off */
static const bone_t SKELETON[CLINGER_BONES] = {
    [CLINGER_BODY]     = {{0, 0, 0}, -1},
    [CLINGER_HEAD]     = {{0, 60, 40}, CLINGER_BODY},
    [CLINGER_THROAT]   = {{0, 66, 86}, CLINGER_HEAD},
};

static const ring_t BODY[] = {
    {{0, 74, 146},  1,   1,   1,   ON(CLINGER_HEAD)},
    {{0, 73, 141},  15,  9,   9,   ON(CLINGER_HEAD)},
    {{0, 72, 122},  34,  19,  16,  30, ON(CLINGER_HEAD)},
    {{0, 69, 88},   49,  25,  26,  30, ON(CLINGER_HEAD)},
    {{0, 60, 46},   50,  30,  38,  BY(CLINGER_HEAD, CLINGER_BODY)},
    {{0, 46, -6},   56,  38,  42,  ON(CLINGER_BODY)},
    {{0, 38, -56},  48,  42,  34,  ON(CLINGER_BODY)},
    {{0, 24, -104}, 26,  24,  20,  ON(CLINGER_BODY)},
    {{0, 16, -124}, 1,   1,   1,   ON(CLINGER_BODY)},
};

static const ring_t SAC[] = BALL(0, 58, 92, 22, CLINGER_THROAT);

static const ring_t ARM[] = {
    {{36, 50, 44}, 11,  11,  11,  ON(CLINGER_BODY)},
    {{58, 36, 22}, 10,  10,  10,  ON(CLINGER_BODY)},
    {{68, 24, 14}, 11,  11,  11,  ON(CLINGER_BODY)},
    {{66, 17, 36}, 12,  11,  11,  ON(CLINGER_BODY)},
    {{52, 7, 66},  7,   8,   8,   ON(CLINGER_BODY)},
    {{47, 4, 78},  3,   6,   6,   ON(CLINGER_BODY)},
};

static const ring_t HINDLEG[] = {
    {{10, 24, -106}, 17,  17,  17,  ON(CLINGER_BODY)},
    {{48, 28, -66},  22,  20,  20,  ON(CLINGER_BODY)},
    {{72, 36, -4},   12,  12,  12,  ON(CLINGER_BODY)},
    {{80, 33, -6},   13,  12,  12,  ON(CLINGER_BODY)},
    {{74, 28, -62},  18,  15,  15,  ON(CLINGER_BODY)},
    {{42, 16, -122}, 9,   9,   9,   ON(CLINGER_BODY)},
    {{52, 8, -116},  8,   8,   8,   ON(CLINGER_BODY)},
    {{78, 6, -62},   6,   8,   8,   ON(CLINGER_BODY)},
    {{84, 4, -44},   3,   7,   7,   ON(CLINGER_BODY)},
};

static const ring_t EYE[] = BALL(37, 90, 101, 16, CLINGER_HEAD);

static const fan_ray_t FINGERS[] = {
    {{49, 5, 72}, {18, 1, 82},  4, CLINGER_BODY, {0, 3, 0}},
    {{49, 5, 72}, {24, 0, 108}, 4, CLINGER_BODY, {3, 4, 0}},
    {{49, 5, 72}, {58, -1, 112}, 4, CLINGER_BODY, {-3, 4, 0}},
};

static const fan_ray_t TOES[] = {
    {{82, 5, -52}, {78, 0, -6},    4, CLINGER_BODY, {0, 3, 0}},
    {{82, 5, -52}, {92, -2, 16},  4, CLINGER_BODY, {-3, 5, 0}},
    {{82, 5, -52}, {108, -4, -14}, 4, CLINGER_BODY, {0, 5, 3}},
};

static const ring_t LID[] = {
    {{24, 84, 126}, 1,   1,   1,   ON(CLINGER_HEAD)},
    {{28, 90, 114}, 12,  13,  10,  ON(CLINGER_HEAD)},
    {{30, 92, 98},  16,  18,  14,  ON(CLINGER_HEAD)},
    {{32, 87, 80},  14,  14,  12,  ON(CLINGER_HEAD)},
    {{32, 80, 62},  1,   1,   1,   ON(CLINGER_HEAD)},
};

static const loft_t PARTS[] = {
    {RINGS(BODY), .paint = PAINT_BODY, .columns = 26, .row_height = 9, .fineness = 13, SCALES(4)},
    {RINGS(SAC), .paint = PAINT_THROAT, .columns = 12, .row_height = 10, .fineness = 3},
    {RINGS(LID), .paint = PAINT_FACE, .flags = PART_PAIRED,
     .columns = 10, .row_height = 8, .fineness = 9, .fillet = 10, SCALES(4)},
    {RINGS(ARM), .paint = PAINT_LEG, .flags = SPRAWLED,
     .columns = 8, .row_height = 12, .fineness = 8, .fillet = 20, SCALES(4)},
    {RINGS(HINDLEG), .paint = PAINT_LEG, .flags = SPRAWLED,
     .columns = 10, .row_height = 14, .fineness = 8, .fillet = 18, SCALES(4)},
    DIGITS(FINGERS, 4, PART_SIDE_Y | PART_PADDED),
    DIGITS(TOES, 4, PART_SIDE_Y | PART_PADDED),
    {RINGS(EYE), .paint = PAINT_EYE, .flags = PART_PAIRED, .columns = 14, .row_height = 6, .fineness = 22},
};

static const mark_t COAT[] = {
    {.colour = 0x586834, .roughness = 33},
    {.colour = 0x5E5430, .pattern = PATTERN_MOTTLED, .grain = 44, .sheer = 25},
    {.colour = 0x2E3A1C, .pattern = PATTERN_MOTTLED, .grain = 10, .sheer = 50, .relief = 7},
    {.colour = 0x7C8450, .pattern = PATTERN_SPOTTED, .grain = 5, .sheer = 70},
    {.colour = 0x242616, .pattern = PATTERN_SPOTTED, .grain = 19, .sheer = 25, .relief = 10},
    {.colour = 0x8E8664, .facing = -1},
    {{0, 50, 96}, {0, 16, 74}, .tilt = 14, .colour = 0x9A9474, .blur = 30, .on = ONLY(BODY)},
    {{50, 30, -10}, {16, 16, 56}, .colour = 0x2A2416, .pattern = PATTERN_BLOTCHED, .grain = 13, .blur = 40,
     .on = ONLY(BODY)},
    {{40, 76, 80}, {0, 6, 74}, .tilt = 10, .colour = 0x2C2416, .blur = 50, .on = ONLY(BODY)},
    {{49, 72, 68}, {9, 9, 9}, .colour = 0x5A4628, .blur = 25, .relief = -14, .on = ONLY(BODY)},
    {{0, 63, 112}, {0, 2, 46}, .tilt = 9, .colour = 0x4A442C, .blur = 60, .relief = -12, .on = ONLY(BODY)},
    {{11, 81, 134}, {3, 3, 3}, .colour = 0x14120C, .blur = 40},
    {{22, 76, -50}, {8, 14, 46}, .tilt = 14, .relief = 40, .blur = 90, .on = ONLY(BODY)},
    {.colour = 0x2A2C18, .pattern = PATTERN_BARRED, .grain = 28, .sheer = 40, .facing = 1, .on = ONLY(LEG)},
    {.colour = 0x6A6440, .sheer = 45, .on = ONLY(DIGIT)},
    {.colour = 0x9A9474, .on = ONLY(THROAT)},
    IRIS(0x7A6434),
    {.colour = 0x2A1C0E, .pattern = PATTERN_MOTTLED, .grain = 3, .sheer = 30, .on = ONLY(EYE)},
    {{51, 92, 106}, {12, 6, 11}, .colour = 0x0A0908, .on = ONLY(EYE)},
};
/* clang-format on */

const figure_model_t FROG_MODEL = {
    .name = "frog",
    SKELETON_OF(SKELETON, CLINGER_BONES),
    PARTS_OF(PARTS),
    MARKS(COAT),
    .size = 0.32f,
    .life = 0.26f,
};
