/* A long-tailed macaque, 0.4 m at the shoulder. */
#include "creatures/animals/rings.h"

/* clang-format off */
static const bone_t SKELETON[BEAST_BONES] = {
    [BEAST_BODY]        = {{0, 330, 0}, -1},
    [BEAST_CHEST]       = {{0, 345, 30}, BEAST_BODY},
    [BEAST_RUMP]        = {{0, 350, -40}, BEAST_BODY},
    [BEAST_BELLY]       = {{0, 320, 0}, BEAST_BODY},
    [BEAST_NECK]        = {{0, 355, 160}, BEAST_CHEST},
    [BEAST_NAPE]        = {{0, 376, 196}, BEAST_NECK},
    [BEAST_HEAD]        = {{0, 396, 226}, BEAST_NAPE},
    [BEAST_JAW]         = {{0, 384, 258}, BEAST_HEAD},
    [BEAST_TAIL]        = {{0, 385, -205}, BEAST_RUMP},
    [BEAST_TAIL_MIDDLE] = {{0, 385, -350}, BEAST_TAIL},
    [BEAST_TAIL_TIP]    = {{0, 385, -530}, BEAST_TAIL_MIDDLE},
    [BEAST_EAR]         = {{46, 412, 226}, BEAST_HEAD},
    [BEAST_SHOULDER]    = {{42, 380, 125}, BEAST_CHEST},
    [BEAST_ARM]         = {{62, 322, 148}, BEAST_SHOULDER},
    [BEAST_FOREARM]     = {{68, 182, 106}, BEAST_ARM},
    [BEAST_HAND]        = {{56, 34, 140}, BEAST_FOREARM},
    [BEAST_HIP]         = {{30, 380, -140}, BEAST_RUMP},
    [BEAST_LEG]         = {{52, 342, -160}, BEAST_HIP},
    [BEAST_SHIN]        = {{70, 195, -92}, BEAST_LEG},
    [BEAST_FOOT]        = {{56, 40, -185}, BEAST_SHIN},
};

static const ring_t TRUNK[] = {
    {{0, 408, 246},  1,   1,   1,   ON(BEAST_HEAD)},
    {{0, 394, 220},  38,  34,  42,  BY(BEAST_HEAD, BEAST_NAPE)},
    {{0, 368, 186},  46,  42,  52,  BY(BEAST_NAPE, BEAST_NECK)},
    {{0, 340, 140},  60,  58,  78,  ON(BEAST_CHEST)},
    {{0, 326, 70},   68,  70,  88,  ON(BEAST_CHEST)},
    {{0, 324, -10},  68,  76,  78,  ON(BEAST_BELLY)},
    {{0, 338, -90},  56,  68,  56,  BY(BEAST_BELLY, BEAST_RUMP)},
    {{0, 348, -160}, 54,  54,  56,  ON(BEAST_RUMP)},
    {{0, 346, -204}, 36,  36,  40,  ON(BEAST_RUMP)},
    {{0, 346, -218}, 1,   1,   1,   ON(BEAST_RUMP)},
};

static const ring_t SKULL[] = {
    {{0, 388, 317}, 1,   1,   1,   ON(BEAST_HEAD)},
    {{0, 388, 314}, 12,  11,  7,   ON(BEAST_HEAD)},
    {{0, 389, 304}, 19,  17,  10,  ON(BEAST_HEAD)},
    {{0, 391, 290}, 24,  22,  16,  ON(BEAST_HEAD)},
    {{0, 396, 280}, 33,  30,  27,  ON(BEAST_HEAD)},
    {{0, 400, 272}, 41,  40,  38,  ON(BEAST_HEAD)},
    {{0, 404, 254}, 47,  44,  48,  ON(BEAST_HEAD)},
    {{0, 406, 228}, 48,  43,  50,  ON(BEAST_HEAD)},
    {{0, 405, 204}, 37,  34,  41,  ON(BEAST_HEAD)},
    {{0, 404, 188}, 1,   1,   1,   ON(BEAST_HEAD)},
};

static const ring_t JAW[] = {
    {{0, 374, 310}, 1,   1,   1,   ON(BEAST_JAW)},
    {{0, 374, 304}, 14,  7,   8,   ON(BEAST_JAW)},
    {{0, 374, 284}, 21,  11,  13,  ON(BEAST_JAW)},
    {{0, 378, 255}, 26,  14,  16,  ON(BEAST_HEAD)},
};

static const ring_t EAR[] = {
    {{46, 394, 228}, 1,   1,   1,   ON(BEAST_EAR)},
    {{50, 402, 224}, 5,   9,   11,  ON(BEAST_EAR)},
    {{55, 414, 220}, 5,   12,  14,  ON(BEAST_EAR)},
    {{56, 426, 218}, 3,   7,   9,   ON(BEAST_EAR)},
    {{56, 432, 216}, 1,   1,   1,   ON(BEAST_EAR)},
};

static const ring_t ARM[] = {
    {{56, 0, 158},   1,   1,   1,   ON(BEAST_HAND)},
    {{56, 2, 158},   18,  22,  22,  ON(BEAST_HAND)},
    {{56, 13, 156},  19,  22,  22,  ON(BEAST_HAND)},
    {{56, 26, 148},  16,  18,  18,  ON(BEAST_HAND)},
    {{56, 42, 139},  13,  14,  14,  BY(BEAST_HAND, BEAST_FOREARM)},
    {{60, 90, 128},  16,  18,  18,  ON(BEAST_FOREARM)},
    {{66, 148, 114}, 21,  25,  25,  ON(BEAST_FOREARM)},
    {{68, 184, 108}, 21,  24,  26,  BY(BEAST_FOREARM, BEAST_ARM)},
    {{68, 240, 124}, 24,  30,  30,  ON(BEAST_ARM)},
    {{60, 312, 142}, 29,  38,  38,  ON(BEAST_ARM)},
    {{46, 362, 132}, 28,  36,  40,  ON(BEAST_SHOULDER)},
    {{24, 388, 122}, 10,  16,  16,  ON(BEAST_CHEST)},
};

static const ring_t HINDLEG[] = {
    {{56, 0, -140},   1,   1,   1,   ON(BEAST_FOOT)},
    {{56, 2, -150},   19,  42,  48,  ON(BEAST_FOOT)},
    {{56, 14, -154},  19,  40,  46,  ON(BEAST_FOOT)},
    {{56, 28, -176},  15,  24,  24,  ON(BEAST_FOOT)},
    {{56, 48, -181},  13,  17,  17,  BY(BEAST_FOOT, BEAST_SHIN)},
    {{62, 100, -152}, 17,  22,  26,  ON(BEAST_SHIN)},
    {{68, 155, -120}, 22,  28,  36,  ON(BEAST_SHIN)},
    {{70, 197, -100}, 24,  30,  34,  BY(BEAST_SHIN, BEAST_LEG)},
    {{68, 250, -124}, 30,  46,  46,  ON(BEAST_LEG)},
    {{56, 320, -152}, 36,  56,  52,  ON(BEAST_LEG)},
    {{40, 368, -154}, 30,  42,  42,  ON(BEAST_HIP)},
    {{20, 392, -150}, 10,  16,  16,  ON(BEAST_RUMP)},
};

static const ring_t TAIL[] = {
    {{0, 376, -175}, 18,  18,  18,  ON(BEAST_RUMP)},
    {{0, 385, -215}, 16,  16,  16,  ON(BEAST_TAIL)},
    {{0, 385, -290}, 12,  12,  12,  ON(BEAST_TAIL)},
    {{0, 385, -350}, 11,  11,  11,  BY(BEAST_TAIL, BEAST_TAIL_MIDDLE)},
    {{0, 385, -440}, 9,   9,   9,   ON(BEAST_TAIL_MIDDLE)},
    {{0, 385, -530}, 8,   8,   8,   BY(BEAST_TAIL_MIDDLE, BEAST_TAIL_TIP)},
    {{0, 385, -640}, 6,   6,   6,   ON(BEAST_TAIL_TIP)},
    {{0, 385, -720}, 5,   5,   5,   ON(BEAST_TAIL_TIP)},
    {{0, 385, -728}, 1,   1,   1,   ON(BEAST_TAIL_TIP)},
};

static const ring_t EYE[] = BALL(14, 414, 279, 7, BEAST_HEAD);

static const fan_ray_t FINGERS[] = {
    {{44, 10, 160}, {24, 3, 182}, 5, BEAST_HAND},
    {{48, 12, 172}, {42, 3, 214}, 5, BEAST_HAND, {0, 5, 0}},
    {{70, 11, 168}, {84, 3, 202}, 4, BEAST_HAND, {0, 5, 0}},
};

static const fan_ray_t TOES[] = {
    {{44, 10, -142}, {18, 3, -112}, 6, BEAST_FOOT},
    {{48, 11, -118}, {44, 3, -72},  5, BEAST_FOOT, {0, 5, 0}},
    {{70, 10, -122}, {80, 3, -84},  4, BEAST_FOOT, {0, 5, 0}},
};

static const loft_t PARTS[] = {
    {RINGS(TRUNK), .paint = PAINT_BODY, .columns = 20, .row_height = 22, .fineness = 7, .fur = 30},
    {RINGS(SKULL), .paint = PAINT_FACE,
     .columns = 30, .row_height = 4, .fineness = 28, .fur = 17, .fillet = 16},
    {RINGS(JAW), .paint = PAINT_FACE, .columns = 8, .row_height = 20, .fineness = 10, .fur = 10},
    {RINGS(EAR), .paint = PAINT_TUFT, .flags = LEG, .columns = 6, .row_height = 12, .fineness = 8},
    {RINGS(ARM), .paint = PAINT_LEG, .flags = LEG,
     .columns = 12, .row_height = 18, .fineness = 6, .fur = 24, .fillet = 44},
    {RINGS(HINDLEG), .paint = PAINT_LEG, .flags = LEG,
     .columns = 14, .row_height = 18, .fineness = 6, .fur = 26, .fillet = 46},
    {RINGS(TAIL), .paint = PAINT_TAIL, .columns = 6, .row_height = 40, .fineness = 4, .fur = 14, .fillet = 20},
    DIGITS(FINGERS, 5, 0),
    DIGITS(TOES, 5, 0),
    EYES(EYE),
};

static const mark_t COAT[] = {
    {.colour = 0x665844, .roughness = 96},
    {{0, 420, 0}, {0, 100, 0}, .colour = 0x58462E, .facing = 1, .sheer = 25, .blur = 60},
    {{0, 130, 0}, {0, 130, 0}, .colour = 0x625C52, .blur = 70, .sheer = 25, .roughness = 90},
    {{0, 250, 20}, {50, 50, 190}, .colour = 0x7E796E, .blur = 60, .sheer = 15, .on = ONLY(BODY)},
    {.colour = 0x7A756A, .inner = 1, .sheer = 45, .on = ONLY(LEG)},
    {.colour = 0x2A231A, .pattern = PATTERN_MOTTLED, .grain = 40, .sheer = 50},
    {{0, 0, 0}, {0, 26, 0}, .colour = 0x38322E, .blur = 40, .roughness = 62},
    {{0, 385, -640}, {0, 0, 330}, .colour = 0x3B352D, .blur = 70, .sheer = 25, .on = ONLY(TAIL)},
    /* Whiskers frame a bare face. */
    {{0, 384, 268}, {56, 34, 26}, .colour = 0x7A7468, .blur = 40, .roughness = 100, .on = ONLY(FACE)},
    {{0, 448, 240}, {26, 22, 44}, .colour = 0x453824, .blur = 60, .roughness = 100, .on = ONLY(FACE)},
    {{0, 398, 296}, {27, 32, 34}, .colour = 0x5E4E48, .blur = 22, .roughness = 58, .on = ONLY(FACE)},
    {{0, 376, 306}, {20, 12, 22}, .colour = 0x645850, .blur = 50, .sheer = 30, .on = ONLY(FACE)},
    {{0, 429, 277}, {34, 5, 14}, .colour = 0x4A4036, .blur = 60, .relief = 30, .roughness = 70,
     .on = ONLY(FACE)},
    {{14, 416, 281}, {12, 9, 14}, .colour = 0x30241F, .blur = 50, .relief = -25, .on = ONLY(FACE)},
    {{14, 423, 280}, {8, 2, 12}, .colour = 0x9C9088, .blur = 50, .sheer = 30, .on = ONLY(FACE)},
    {{0, 402, 302}, {6, 9, 14}, .tilt = -35, .colour = 0x57463F, .blur = 60, .relief = 25, .on = ONLY(FACE)},
    {{4, 395, 313}, {3, 3, 6}, .colour = 0x17110F, .blur = 40, .on = ONLY(FACE)},
    {{0, 381, 304}, {24, 2, 22}, .colour = 0x261B18, .blur = 50, .on = ONLY(FACE)},
    {.colour = 0x5E4E47, .roughness = 60, .on = ONLY(TUFT)},
    IRIS(0x442A14),
    PUPIL(14, 414, 286, 3),
};
/* clang-format on */

const figure_model_t MACAQUE_MODEL = {
    .name = "macaque",
    SKELETON_OF(SKELETON, BEAST_EAR),
    PARTS_OF(PARTS),
    MARKS(COAT),
    .size = 0.9f,
    .life = 1.1f,
};
