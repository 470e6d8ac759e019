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
    {{0, -52, 462}, 1,   1,   1,   ON(BIRD_HEAD)},
    {{0, -30, 446}, 11,  14,  14,  ON(BIRD_HEAD)},
    {{0, -22, 405}, 20,  24,  20,  ON(BIRD_HEAD)},
    {{0, -16, 360}, 34,  36,  38,  ON(BIRD_HEAD)},
    {{0, -10, 300}, 40,  42,  52,  BY(BIRD_HEAD, BIRD_NECK)},
    {{0, 0, 240},   84,  70,  96,  ON(BIRD_NECK)},
    {{0, 0, 110},   126, 88,  130, ON(BIRD_BODY)},
    {{0, 0, -70},   122, 80,  116, ON(BIRD_BODY)},
    {{0, 8, -240},  92,  44,  62,  BY(BIRD_BODY, BIRD_TAIL)},
    {{0, 12, -380}, 140, 10,  10,  ON(BIRD_TAIL)},
    {{0, 12, -500}, 170, 5,   2,   ON(BIRD_TAIL)},
    {{0, 12, -545}, 60,  1,   1,   ON(BIRD_TAIL)},
};

static const ring_t SPREAD[] = {
    {{70, 50, -50},   250, 34,  20,  ON(BIRD_BODY)},
    {{300, 50, -70},  290, 34,  -4,  ON(BIRD_ARM)},
    {{620, 50, -10},  305, 26,  -10, BY(BIRD_ARM, BIRD_HAND)},
    {{930, 50, -6},   270, 14,  -6,  ON(BIRD_HAND)},
    {{1190, 56, -20}, 232, 6,   -2,  ON(BIRD_HAND)},
    {{1380, 70, -40}, 170, 1,   1,   ON(BIRD_HAND)},
};

static const loft_t PARTS[] = {
    {RINGS(BODY), .paint = PAINT_BODY, .columns = 12, .row_height = 60, .fineness = 2, .fur = 24},
    {RINGS(SPREAD), .paint = PAINT_WING, .flags = WING, .columns = 10, .row_height = 130, .fineness = 2},
};

static const mark_t COAT[] = {
    {.colour = 0x94846A, .roughness = 84},
    {.colour = 0x5C4C38, .pattern = PATTERN_STREAKED, .grain = 18, .sheer = 45},
    {{0, 0, 380}, {0, 0, 90}, .colour = 0xA8A296, .blur = 30, .roughness = 72, .on = ONLY(BODY)},
    {{0, -40, 455}, {0, 0, 40}, .colour = 0x6E6A58, .roughness = 45, .on = ONLY(BODY)},
    {{0, 12, -480}, {0, 0, 190}, .colour = 0x211E1C, .blur = 14, .on = ONLY(BODY)},
    {.colour = 0x211E1C, .roughness = 74, .on = ONLY(WING)},
    {{0, 50, 150}, {960, 0, 235}, .colour = 0xA39880, .blur = 10, .on = ONLY(WING)},
    {{0, 50, 150}, {900, 0, 215}, .colour = 0x6A5A44, .pattern = PATTERN_MOTTLED, .grain = 40, .sheer = 45,
     .blur = 30, .on = ONLY(WING)},
    {{620, 50, 190}, {760, 0, 0}, .pattern = PATTERN_QUILLS, .grain = 330, .on = ONLY(WING)},
};
/* clang-format on */

const figure_model_t VULTURE_MODEL = {
    .name = "vulture",
    SKELETON_OF(SKELETON, BIRD_FOLD),
    PARTS_OF(PARTS),
    MARKS(COAT),
    .size = 2.2f,
    .life = 1,
    .thin = 0.2f,
};
