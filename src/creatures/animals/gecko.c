/* A tokay gecko, twice life size. */
#include "creatures/animals/rings.h"

/* clang-format off */
static const bone_t SKELETON[CLINGER_BONES] = {
    [CLINGER_BODY]     = {{0, 0, 0}, -1},
    [CLINGER_HEAD]     = {{0, 30, 120}, CLINGER_BODY},
    [CLINGER_THROAT]   = {{0, 24, 160}, CLINGER_HEAD},
    [CLINGER_TAIL]     = {{0, 20, -130}, CLINGER_BODY},
    [CLINGER_TAIL_TIP] = {{0, 12, -250}, CLINGER_TAIL},
};

static const ring_t BODY[] = {
    {{0, 28, 238},  1,   1,   1,   ON(CLINGER_HEAD)},
    {{0, 28, 231},  12,  7,   8,   ON(CLINGER_HEAD)},
    {{0, 30, 204},  25,  14,  16,  ON(CLINGER_HEAD)},
    {{0, 32, 170},  38,  21,  22,  ON(CLINGER_HEAD)},
    {{0, 32, 142},  37,  21,  22,  ON(CLINGER_HEAD)},
    {{0, 29, 112},  27,  18,  20,  BY(CLINGER_HEAD, CLINGER_BODY)},
    {{0, 27, 66},   35,  21,  22,  ON(CLINGER_BODY)},
    {{4, 26, 0},    44,  24,  24,  ON(CLINGER_BODY)},
    {{6, 25, -64},  39,  22,  22,  ON(CLINGER_BODY)},
    {{0, 22, -122}, 24,  17,  18,  BY(CLINGER_BODY, CLINGER_TAIL)},
    {{0, 18, -170}, 18,  14,  14,  ON(CLINGER_TAIL)},
    {{0, 13, -250}, 13,  11,  11,  BY(CLINGER_TAIL, CLINGER_TAIL_TIP)},
    {{0, 9, -340},  8,   7,   7,   ON(CLINGER_TAIL_TIP)},
    {{0, 6, -410},  1,   1,   1,   ON(CLINGER_TAIL_TIP)},
};

static const ring_t SAC[] = BALL(0, 22, 164, 17, CLINGER_THROAT);

static const ring_t ARM[] = {
    {{22, 24, 80}, 12,  12,  12,  ON(CLINGER_BODY)},
    {{66, 24, 58}, 11,  11,  11,  ON(CLINGER_BODY)},
    {{76, 20, 68}, 10,  10,  10,  ON(CLINGER_BODY)},
    {{84, 8, 108}, 7,   7,   7,   ON(CLINGER_BODY)},
    TOE(86, 5, 114, -20, 24, 4), TOE(86, 5, 114, 0, 32, 4), TOE(86, 5, 114, 22, 24, 4),
    TOE(86, 5, 114, 30, 0, 4),
};

static const ring_t HINDLEG[] = {
    {{16, 22, -106}, 16,  16,  16,  ON(CLINGER_BODY)},
    {{70, 24, -80},  14,  14,  14,  ON(CLINGER_BODY)},
    {{84, 20, -90},  12,  12,  12,  ON(CLINGER_BODY)},
    {{92, 8, -134},  8,   8,   8,   ON(CLINGER_BODY)},
    TOE(96, 5, -140, 26, 18, 4), TOE(96, 5, -140, 34, -6, 4), TOE(96, 5, -140, 22, -28, 4),
    TOE(96, 5, -140, -4, -30, 4),
};

static const ring_t EYE[] = BALL(26, 43, 186, 10, CLINGER_HEAD);

static const loft_t PARTS[] = {
    {RINGS(BODY), .paint = PAINT_BODY, .columns = 16, .row_height = 14, .fineness = 7},
    {RINGS(SAC), .paint = PAINT_THROAT, .columns = 8, .row_height = 30, .fineness = 2},
    {RINGS(ARM), .paint = PAINT_LEG, .flags = SPRAWLED,
     .columns = 6, .row_height = 20, .fineness = 3, .fillet = 14},
    {RINGS(HINDLEG), .paint = PAINT_LEG, .flags = SPRAWLED,
     .columns = 6, .row_height = 20, .fineness = 3, .fillet = 14},
    EYES(EYE),
};

static const mark_t COAT[] = {
    {.colour = 0x545A5C, .roughness = 62},
    {.colour = 0x3E454C, .pattern = PATTERN_MOTTLED, .grain = 18, .sheer = 45},
    {{0, 0, -20}, {0, 0, 150}, .colour = 0x9AA3A3, .pattern = PATTERN_BARRED, .grain = 42, .sheer = 72},
    {{0, 0, -300}, {0, 0, 150}, .colour = 0x2E3236, .pattern = PATTERN_BARRED, .grain = 48, .sheer = 30},
    {.colour = 0x94502A, .pattern = PATTERN_SPOTTED, .grain = 14, .relief = 22},
    {.colour = 0xA0A39A, .facing = -1, .sheer = 20},
    {{0, 24, 200}, {0, 2, 62}, .colour = 0x26282A, .blur = 40, .on = ONLY(BODY)},
    {.pattern = PATTERN_SCALED, .grain = 4, .relief = 6},
    IRIS(0x94843C),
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
