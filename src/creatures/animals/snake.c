/* A Burmese python, 2.8 m long, laid out straight on the ground. */
#include "creatures/animals/rings.h"

/* clang-format off */
/* Each is set apart from the others, so only the tongue has a parent. */
#define LINK(i) {{0, 0, -100 * (i)}, -1}
static const bone_t SKELETON[SNAKE_BONES] = {
    LINK(0), LINK(1), LINK(2), LINK(3), LINK(4), LINK(5), LINK(6), LINK(7), LINK(8), LINK(9),
    LINK(10), LINK(11), LINK(12), LINK(13), LINK(14), LINK(15), LINK(16), LINK(17), LINK(18), LINK(19),
    LINK(20), LINK(21), LINK(22), LINK(23), LINK(24), LINK(25), LINK(26), LINK(27),
    [SNAKE_TONGUE] = {{0, 18, 84}, SNAKE_HEAD},
};

#define COIL(i, r) {{0, 4 * (r) / 5, -100 * (i)}, r, r, 4 * (r) / 5, BY((i) - 1, i)}
static const ring_t BODY[] = {
    {{0, 20, 96},  1,   1,   1,   ON(SNAKE_HEAD)},
    {{0, 20, 91},  12,  8,   8,   ON(SNAKE_HEAD)},
    {{0, 21, 66},  19,  12,  12,  ON(SNAKE_HEAD)},
    {{0, 22, 30},  28,  16,  16,  ON(SNAKE_HEAD)},
    {{0, 21, 4},   27,  16,  16,  ON(SNAKE_HEAD)},
    {{0, 18, -30}, 19,  17,  15,  ON(SNAKE_HEAD)},
    COIL(1, 20), COIL(2, 23), COIL(3, 28), COIL(4, 33), COIL(5, 37), COIL(6, 41), COIL(7, 44),
    COIL(8, 47), COIL(9, 49), COIL(10, 50), COIL(11, 51), COIL(12, 51), COIL(13, 51), COIL(14, 50),
    COIL(15, 49), COIL(16, 47), COIL(17, 45), COIL(18, 42), COIL(19, 39), COIL(20, 35), COIL(21, 30),
    COIL(22, 25), COIL(23, 19), COIL(24, 14), COIL(25, 10), COIL(26, 6), COIL(27, 1),
};

static const ring_t TONGUE[] = {
    {{5, 16, 136}, 1,   1,   1,   ON(SNAKE_TONGUE)},
    {{1, 18, 116}, 1,   1,   1,   ON(SNAKE_TONGUE)},
    {{0, 18, 80},  2,   2,   2,   ON(SNAKE_TONGUE)},
};

static const ring_t EYE[] = BALL(17, 28, 60, 5, SNAKE_HEAD);

static const loft_t PARTS[] = {
    {RINGS(BODY), .paint = PAINT_BODY, .columns = 18, .row_height = 18, .fineness = 10, SCALES(7)},
    {RINGS(TONGUE), .paint = PAINT_THROAT, .flags = PART_PAIRED,
     .columns = 4, .row_height = 40, .fineness = 1},
    EYES(EYE),
};

static const mark_t COAT[] = {
    /* Brown blotches with black rims, in a net of tan. */
    {.colour = 0x726040, .roughness = 46},
    {{0, 60, -1500}, {0, 0, 1490}, .colour = 0x1C1610, .pattern = PATTERN_BLOTCHED, .grain = 84},
    {{0, 60, -1500}, {0, 0, 1490}, .colour = 0x4C3822, .pattern = PATTERN_SPOTTED, .grain = 84, .sheer = 10},
    {.colour = 0x3A2C1A, .pattern = PATTERN_MOTTLED, .grain = 14, .sheer = 45},
    {{0, 40, 10}, {17, 20, 74}, .colour = 0x3A2A1A, .blur = 12},
    {{24, 24, 24}, {10, 6, 60}, .tilt = 8, .colour = 0x2A1F14, .blur = 15},
    {.colour = 0x8E866C, .facing = -1},
    {{0, 16, 60}, {0, 1, 60}, .colour = 0x1C1610, .blur = 90, .sheer = 30},
    {.colour = 0x241416, .on = ONLY(THROAT)},
    IRIS(0x2A1D0E),
};
/* clang-format on */

const figure_model_t SNAKE_MODEL = {
    .name = "snake",
    SKELETON_OF(SKELETON, SNAKE_BONES),
    PARTS_OF(PARTS),
    MARKS(COAT),
    .size = 2.8f,
    .life = 1.15f,
};
