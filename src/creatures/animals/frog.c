/* A tree frog at rest, four times life size. */
#include "creatures/animals/rings.h"

/* clang-format off */
static const bone_t SKELETON[CLINGER_BONES] = {
    [CLINGER_BODY]     = {{0, 0, 0}, -1},
    [CLINGER_HEAD]     = {{0, 76, 40}, CLINGER_BODY},
    [CLINGER_THROAT]   = {{0, 66, 84}, CLINGER_HEAD},
};

static const ring_t BODY[] = {
    {{0, 98, 150},  1,   1,   1,   ON(CLINGER_HEAD)},
    {{0, 97, 143},  19,  11,  11,  ON(CLINGER_HEAD)},
    {{0, 95, 120},  39,  21,  20,  ON(CLINGER_HEAD)},
    {{0, 90, 84},   52,  28,  30,  ON(CLINGER_HEAD)},
    {{0, 78, 40},   50,  32,  40,  BY(CLINGER_HEAD, CLINGER_BODY)},
    {{0, 60, -10},  55,  42,  44,  ON(CLINGER_BODY)},
    {{0, 46, -62},  47,  44,  36,  ON(CLINGER_BODY)},
    {{0, 30, -108}, 26,  26,  22,  ON(CLINGER_BODY)},
    {{0, 22, -128}, 1,   1,   1,   ON(CLINGER_BODY)},
};

static const ring_t SAC[] = BALL(0, 66, 92, 30, CLINGER_THROAT);

static const ring_t ARM[] = {
    {{38, 66, 36}, 13,  13,  13,  ON(CLINGER_BODY)},
    {{68, 46, 8},  12,  12,  12,  ON(CLINGER_BODY)},
    {{70, 34, 20}, 13,  13,  13,  ON(CLINGER_BODY)},
    {{52, 14, 58}, 10,  10,  10,  ON(CLINGER_BODY)},
    {{46, 7, 70},  8,   8,   8,   ON(CLINGER_BODY)},
    TOE(46, 6, 72, -34, 18, 4), TOE(46, 6, 72, -10, 44, 4), TOE(46, 6, 72, 22, 40, 4),
};

static const ring_t HINDLEG[] = {
    {{14, 28, -108}, 20,  20,  20,  ON(CLINGER_BODY)},
    {{56, 32, -66},  24,  24,  24,  ON(CLINGER_BODY)},
    {{90, 40, -4},   17,  17,  17,  ON(CLINGER_BODY)},
    {{98, 32, -14},  17,  17,  17,  ON(CLINGER_BODY)},
    {{84, 24, -66},  19,  19,  19,  ON(CLINGER_BODY)},
    {{52, 16, -122}, 11,  11,  11,  ON(CLINGER_BODY)},
    {{62, 9, -112},  9,   9,   9,   ON(CLINGER_BODY)},
    {{92, 8, -56},   8,   8,   8,   ON(CLINGER_BODY)},
    TOE(98, 6, -42, 4, 62, 4), TOE(98, 6, -42, 34, 54, 4), TOE(98, 6, -42, 48, 20, 4),
};

static const ring_t EYE[] = BALL(37, 114, 104, 19, CLINGER_HEAD);

static const loft_t PARTS[] = {
    {RINGS(BODY), .paint = PAINT_BODY, .columns = 20, .row_height = 12, .fineness = 5},
    {RINGS(SAC), .paint = PAINT_THROAT, .columns = 10, .row_height = 30, .fineness = 2},
    {RINGS(ARM), .paint = PAINT_LEG, .flags = SPRAWLED,
     .columns = 7, .row_height = 20, .fineness = 3, .fillet = 14},
    {RINGS(HINDLEG), .paint = PAINT_LEG, .flags = SPRAWLED,
     .columns = 8, .row_height = 20, .fineness = 3, .fillet = 14},
    {RINGS(EYE), .paint = PAINT_EYE, .flags = PART_PAIRED, .columns = 12, .row_height = 8, .fineness = 8},
};

static const mark_t COAT[] = {
    {.colour = 0x56702F, .roughness = 34},
    {.colour = 0x33481E, .pattern = PATTERN_MOTTLED, .grain = 16, .sheer = 45},
    {.colour = 0x24301A, .pattern = PATTERN_SPOTTED, .grain = 22, .sheer = 45},
    {.colour = 0xB0A880, .facing = -1},
    {{0, 68, 96}, {0, 18, 70}, .tilt = 14, .colour = 0xB8B28E, .blur = 30},
    {{52, 92, 56}, {16, 7, 70}, .tilt = 24, .colour = 0x3A2F1C, .blur = 40, .on = ONLY(BODY)},
    {{0, 87, 120}, {0, 2, 70}, .tilt = 10, .colour = 0x262014, .blur = 40, .relief = -15, .on = ONLY(BODY)},
    {.colour = 0x2E3A1C, .pattern = PATTERN_BARRED, .grain = 34, .sheer = 55, .facing = 1, .on = ONLY(LEG)},
    {{0, 0, 0}, {0, 13, 0}, .colour = 0x9C8A48, .blur = 30},
    {.colour = 0xB8B28E, .on = ONLY(THROAT)},
    {.pattern = PATTERN_SCALED, .grain = 5, .relief = 6},
    IRIS(0x94742C),
    {{54, 116, 111}, {14, 6, 14}, .colour = 0x0A0908, .on = ONLY(EYE)},
    {{24, 130, 98}, {20, 18, 26}, .colour = 0x4C652B, .blur = 15, .roughness = 34, .on = ONLY(EYE)},
};
/* clang-format on */

const figure_model_t FROG_MODEL = {
    .name = "frog",
    SKELETON_OF(SKELETON, CLINGER_BONES),
    PARTS_OF(PARTS),
    MARKS(COAT),
    .size = 0.32f,
    .life = 0.3f,
};
