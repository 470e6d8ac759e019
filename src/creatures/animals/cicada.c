/* A large cicada with its wings shut, five times life size. */
#include "creatures/animals/rings.h"

/* clang-format off */
static const bone_t SKELETON[CLINGER_BONES] = {
    [CLINGER_BODY]     = {{0, 0, 0}, -1},
    [CLINGER_HEAD]     = {{0, 46, 90}, CLINGER_BODY},
    [CLINGER_THROAT]   = {{0, 42, 0}, CLINGER_HEAD},
};

static const ring_t BODY[] = {
    {{0, 30, 130},  1,   1,   1,   ON(CLINGER_HEAD)},
    {{0, 33, 123},  18,  13,  16,  ON(CLINGER_HEAD)},
    {{0, 36, 110},  42,  17,  20,  ON(CLINGER_HEAD)},
    {{0, 37, 96},   38,  20,  24,  ON(CLINGER_BODY)},
    {{0, 38, 70},   50,  28,  28,  ON(CLINGER_BODY)},
    {{0, 39, 62},   43,  27,  28,  ON(CLINGER_BODY)},
    {{0, 40, 34},   45,  36,  30,  ON(CLINGER_BODY)},
    {{0, 38, 2},    38,  25,  28,  ON(CLINGER_BODY)},
    {{0, 35, -30},  40,  28,  26,  ON(CLINGER_THROAT)},
    {{0, 33, -80},  30,  22,  22,  ON(CLINGER_THROAT)},
    {{0, 30, -120}, 11,  10,  9,   ON(CLINGER_THROAT)},
    {{0, 28, -132}, 1,   1,   1,   ON(CLINGER_THROAT)},
};

static const ring_t EYE[] = BALL(42, 41, 110, 11, CLINGER_HEAD);

static const fan_ray_t WING_RAY[] = {
    {{44, 52, 60}, {14, 40, -236}, 44, CLINGER_BODY, {8, 10, 0}, 42},
};

static const fan_ray_t LEGS[] = {
    {{26, 20, 84}, {54, -4, 146}, 4, CLINGER_BODY, {22, 12, -8}},
    {{28, 18, 50}, {88, -8, 30},  4, CLINGER_BODY, {6, 20, 14}},
    {{26, 18, 24}, {72, -6, -56}, 3, CLINGER_BODY, {14, 16, 8}},
};

static const loft_t PARTS[] = {
    {RINGS(BODY), .paint = PAINT_BODY, .columns = 20, .row_height = 9, .fineness = 13},
    {FAN(WING_RAY, 1), .paint = PAINT_WING, .flags = PART_PAIRED,
     .columns = 4, .row_height = 40, .fineness = 18, .cover = COVER_VANE},
    DIGITS(LEGS, 3, PART_SIDE_Y),
    EYES(EYE),
};

static const mark_t COAT[] = {
    {.colour = 0x4A4C2A, .roughness = 48},
    {.colour = 0x4C3820, .pattern = PATTERN_MOTTLED, .grain = 14, .sheer = 25},
    {{0, 70, 44}, {5, 30, 30}, .colour = 0x15130F, .blur = 20},
    {{16, 70, 50}, {6, 30, 16}, .colour = 0x15130F, .blur = 20},
    {{32, 60, 36}, {6, 30, 24}, .colour = 0x15130F, .blur = 20},
    {{6, 60, 86}, {3, 30, 13}, .colour = 0x15130F, .blur = 20},
    {{24, 56, 86}, {9, 30, 4}, .colour = 0x15130F, .blur = 30, .relief = -15},
    {{0, 50, 112}, {26, 14, 5}, .colour = 0x15130F, .blur = 30},
    {{0, 40, 62}, {0, 0, 2}, .colour = 0x15130F, .blur = 50, .relief = -20},
    {{0, 66, 8}, {14, 12, 6}, .colour = 0x6E6238, .blur = 40, .relief = 30},
    {{0, 40, -70}, {0, 0, 68}, .colour = 0x3A2A1A},
    {{0, 40, -70}, {0, 0, 68}, .colour = 0x14110E, .pattern = PATTERN_BARRED, .grain = 16, .relief = -15},
    {.colour = 0x747060, .pattern = PATTERN_MOTTLED, .grain = 4, .sheer = 72},
    {.colour = 0x3E3622, .on = ONLY(DIGIT)},
    /* The wing is a smoky film between dark veins. */
    {.colour = 0x6E6650, .roughness = 3, .on = ONLY(WING)},
    {.colour = 0x33281A, .pattern = PATTERN_VEINED, .grain = 30, .roughness = 40, .on = ONLY(WING)},
    IRIS(0x46301E),
};
/* clang-format on */

const figure_model_t CICADA_MODEL = {
    .name = "cicada",
    SKELETON_OF(SKELETON, CLINGER_BONES),
    PARTS_OF(PARTS),
    MARKS(COAT),
    .size = 0.38f,
    .life = 0.22f,
};
