/* A Himalayan griffon on the wing, 2.7 m across. */
#include "creatures/animals/rings.h"

/* clang-format off */
static const bone_t SKELETON[BIRD_BONES] = {
    [BIRD_BODY] = {{0, 0, 0}, -1},
    [BIRD_NECK] = {{0, 0, 200}, BIRD_BODY},
    [BIRD_HEAD] = {{0, -10, 300}, BIRD_NECK},
    [BIRD_JAW]  = {{0, -36, 385}, BIRD_HEAD},
    [BIRD_TAIL] = {{0, 10, -240}, BIRD_BODY},
    [BIRD_ARM]  = {{90, 50, 60}, BIRD_BODY},
    [BIRD_HAND] = {{620, 50, 190}, BIRD_ARM},
};

static const ring_t BODY[] = {
    {{0, -66, 432}, 1,   1,   1,   ON(BIRD_HEAD)},
    {{0, -44, 424}, 9,   12,  12,  ON(BIRD_HEAD)},
    {{0, -34, 388}, 21,  26,  22,   ON(BIRD_HEAD)},
    {{0, -26, 345}, 37,  38,  39,   ON(BIRD_HEAD)},
    {{0, -20, 295}, 42,  42,  52,   BY(BIRD_HEAD, BIRD_NECK)},
    {{0, -4, 255},  76,  62,  84,  ON(BIRD_NECK)},
    {{0, 0, 190},   88,  70,  108, ON(BIRD_BODY)},
    {{0, 0, 70},    116, 78,  118, ON(BIRD_BODY)},
    {{0, 4, -90},   108, 70,  92,  ON(BIRD_BODY)},
    {{0, 12, -240}, 88,  44,  70,  BY(BIRD_BODY, BIRD_TAIL)},
    {{0, 16, -350}, 66,  20,  28,  ON(BIRD_TAIL)},
    {{0, 18, -430}, 1,   1,   1,   ON(BIRD_TAIL)},
};

static const ring_t SPREAD[] = {
    {{50, 44, 10},   200, 34,  30,  ON(BIRD_BODY)},
    {{300, 50, 10},  190, 36,  14,  ON(BIRD_ARM)},
    {{620, 50, 90},  190, 30,  12,  BY(BIRD_ARM, BIRD_HAND)},
    {{820, 50, 120}, 135, 20,  10,  ON(BIRD_HAND)},
    {{980, 52, 160}, 55,  10,  6,   ON(BIRD_HAND)},
    {{1030, 54, 180}, 1,  1,   1,   ON(BIRD_HAND)},
};

static const fan_ray_t SECONDARIES[] = {
    {{90, 52, -40},  {105, 44, -330}, 52, BIRD_BODY},
    {{270, 54, -30}, {310, 40, -440}, 52, BIRD_ARM, {0, 10, 0}},
    {{450, 54, 20},  {530, 40, -425}, 52, BIRD_ARM, {0, 10, 0}},
    {{620, 54, 70},  {740, 44, -350}, 44, BIRD_HAND, {0, 10, 0}},
};

static const fan_ray_t PRIMARIES[] = {
    {{660, 54, 80},  {810, 44, -325},  44, BIRD_HAND},
    {{750, 54, 90},  {1080, 54, -285}, 44, BIRD_HAND, {10, 0, 10}},
    {{820, 54, 120}, {1350, 170, -110}, 33, BIRD_HAND, {10, -44, 36}},
    {{860, 54, 180}, {1330, 250, 200}, 27, BIRD_HAND, {16, -60, 30}},
};

/* The row that overlaps those from below. */
static const fan_ray_t COVERTS[] = {
    {{110, 22, -60}, {130, 30, -240}, 32, BIRD_BODY},
    {{370, 32, -40}, {410, 34, -250}, 40, BIRD_ARM},
    {{620, 36, 20},  {690, 36, -175}, 32, BIRD_HAND},
    {{800, 38, 90},  {990, 42, -30},  28, BIRD_HAND},
};

static const fan_ray_t TAIL[] = {
    {{8, 24, -260},  {22, 22, -570},  40, BIRD_TAIL},
    {{34, 18, -260}, {120, 14, -545}, 40, BIRD_TAIL},
    {{60, 12, -250}, {190, 4, -480},  36, BIRD_TAIL},
};

static const loft_t PARTS[] = {
    {RINGS(BODY), .paint = PAINT_BODY, .columns = 14, .row_height = 50, .fineness = 3, .fur = 44, FEATHERS(30)},
    {RINGS(SPREAD), .paint = PAINT_WING, .flags = WING,
     .columns = 12, .row_height = 90, .fineness = 2, .fillet = 70, FEATHERS(42)},
    QUILLS(SECONDARIES, 13, QUILL, 1),
    QUILLS(PRIMARIES, 10, QUILL, 1),
    QUILLS(COVERTS, 15, TUFT, 1),
    QUILLS(TAIL, 5, TAIL, 1),
};

static const mark_t COAT[] = {
    {.colour = 0x9C826C, .roughness = 84},
    {.colour = 0x4C3C2A, .pattern = PATTERN_STREAKED, .grain = 18, .sheer = 35},
    {{0, 0, 360}, {0, 0, 85}, .colour = 0x948E84, .blur = 30, .roughness = 72, .on = ONLY(BODY)},
    {{0, -40, 425}, {0, 0, 40}, .colour = 0x5A5648, .roughness = 45, .on = ONLY(BODY)},
    {{34, -16, 362}, {16, 10, 14}, .colour = 0x1C1916, .blur = 50, .on = ONLY(BODY)},
    {{36, -60, -290}, {24, 50, 70}, .colour = 0x403C3A, .blur = 40, .on = ONLY(BODY)},
    {.colour = 0xA89686, .on = ONLY(WING)},
    {.colour = 0x6E5A48, .pattern = PATTERN_MOTTLED, .grain = 130, .sheer = 55, .on = ONLY(WING)},
    {{0, 50, 110}, {800, 0, 34}, .colour = 0xB0A894, .blur = 70, .sheer = 25, .on = ONLY(WING)},
    {{900, 50, 60}, {200, 0, 190}, .colour = 0x3A3128, .blur = 50, .sheer = 15, .on = ONLY(WING)},
    {{0, 50, -190}, {0, 0, 80}, .colour = 0x4A3F32, .blur = 60, .sheer = 55, .on = ONLY(WING)},
    {.colour = 0x74665C, .roughness = 72, .on = ONLY(TUFT)},
    {.colour = 0x3C3634, .roughness = 70, .on = ONLY(QUILL) | ONLY(TAIL)},
};
/* clang-format on */

const figure_model_t VULTURE_MODEL = {
    .name = "vulture",
    SKELETON_OF(SKELETON, BIRD_FOLD),
    PARTS_OF(PARTS),
    MARKS(COAT),
    .size = 2.2f,
    .life = 1,
    .thin = 0.3f,
};
