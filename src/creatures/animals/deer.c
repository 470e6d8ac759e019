/* A chital, 0.8 m at the shoulder. */
#include "creatures/animals/rings.h"

/* clang-format off */
static const bone_t SKELETON[DEER_BONES] = {
    [DEER_BODY]     = {{0, 640, -60}, -1},
    [DEER_NECK]     = {{0, 705, 300}, DEER_BODY},
    [DEER_NAPE]     = {{0, 895, 468}, DEER_NECK},
    [DEER_HEAD]     = {{0, 1040, 555}, DEER_NAPE},
    [DEER_ANTLERS]  = {{0, 1080, 590}, DEER_HEAD},
    [DEER_TAIL]     = {{0, 750, -455}, DEER_BODY},
    [DEER_EAR]      = {{36, 1092, 566}, DEER_HEAD},
    [DEER_SHOULDER] = {{70, 720, 255}, DEER_BODY},
    [DEER_FOREARM]  = {{80, 510, 205}, DEER_SHOULDER},
    [DEER_CANNON]   = {{68, 285, 236}, DEER_FOREARM},
    [DEER_HOOF]     = {{62, 82, 225}, DEER_CANNON},
    [DEER_THIGH]    = {{70, 710, -350}, DEER_BODY},
    [DEER_SHANK]    = {{88, 540, -300}, DEER_THIGH},
    [DEER_HOCK]     = {{76, 340, -455}, DEER_SHANK},
    [DEER_HEEL]     = {{72, 86, -428}, DEER_HOCK},
};

static const ring_t DEER_TRUNK[] = {
    {{0, 1085, 580}, 1,   1,   1,   ON(DEER_HEAD)},
    {{0, 1055, 562}, 46,  50,  60,  BY(DEER_HEAD, DEER_NAPE)},
    {{0, 985, 522},  54,  66,  78,  ON(DEER_NAPE)},
    {{0, 895, 468},  63,  84,  98,  BY(DEER_NAPE, DEER_NECK)},
    {{0, 800, 404},  76,  100, 126, ON(DEER_NECK)},
    {{0, 715, 325},  94,  114, 168, BY(DEER_NECK, DEER_BODY)},
    {{0, 662, 205},  108, 132, 212, ON(DEER_BODY)},
    {{0, 630, 50},   138, 148, 194, ON(DEER_BODY)},
    {{0, 622, -110}, 150, 156, 176, ON(DEER_BODY)},
    {{0, 655, -260}, 124, 146, 136, ON(DEER_BODY)},
    {{0, 672, -375}, 104, 126, 120, ON(DEER_BODY)},
    {{0, 665, -450}, 72,  92,  100, ON(DEER_BODY)},
    {{0, 660, -484}, 1,   1,   1,   ON(DEER_BODY)},
};

static const ring_t DEER_SKULL[] = {
    {{0, 990, 792},  1,  1,  1,  ON(DEER_HEAD)},
    {{0, 992, 786},  16, 15, 17, ON(DEER_HEAD)},
    {{0, 998, 764},  23, 22, 28, ON(DEER_HEAD)},
    {{0, 1016, 716}, 26, 28, 34, ON(DEER_HEAD)},
    {{0, 1040, 664}, 42, 43, 48, ON(DEER_HEAD)},
    {{0, 1056, 618}, 55, 54, 64, ON(DEER_HEAD)},
    {{0, 1062, 572}, 49, 52, 60, ON(DEER_HEAD)},
    {{0, 1058, 534}, 28, 30, 36, ON(DEER_HEAD)},
    {{0, 1056, 524}, 1,  1,  1,  ON(DEER_HEAD)},
};

/* A front that reaches backwards hollows it. */
static const ring_t DEER_EARS[] = {
    {{26, 1080, 568},  12, 10,  12, ON(DEER_HEAD)},
    {{50, 1106, 566},  17, 2,   17, ON(DEER_EAR)},
    {{78, 1136, 566},  31, -14, 22, ON(DEER_EAR)},
    {{108, 1168, 562}, 28, -10, 16, ON(DEER_EAR)},
    {{130, 1194, 556}, 13, -2,  6,  ON(DEER_EAR)},
    {{137, 1203, 554}, 1,  1,   1,  ON(DEER_EAR)},
};

static const ring_t DEER_FORELEG[] = {
    {{62, 0, 246},   1,  1,  1,  ON(DEER_HOOF)},
    {{62, 2, 246},   17, 27, 19, ON(DEER_HOOF)},
    {{62, 34, 238},  15, 18, 17, ON(DEER_HOOF)},
    {{62, 56, 231},  12, 13, 14, ON(DEER_HOOF)},
    {{62, 84, 225},  15, 15, 20, BY(DEER_HOOF, DEER_CANNON)},
    {{63, 128, 228}, 11, 12, 14, ON(DEER_CANNON)},
    {{66, 240, 232}, 11, 12, 14, ON(DEER_CANNON)},
    {{68, 285, 234}, 18, 20, 19, BY(DEER_CANNON, DEER_FOREARM)},
    {{70, 328, 231}, 15, 17, 18, ON(DEER_FOREARM)},
    {{76, 420, 224}, 23, 31, 33, ON(DEER_FOREARM)},
    {{76, 495, 218}, 33, 48, 54, BY(DEER_FOREARM, DEER_SHOULDER)},
    {{68, 585, 244}, 47, 88, 92, ON(DEER_SHOULDER)},
    {{52, 690, 248}, 48, 74, 84, BY(DEER_SHOULDER, DEER_BODY)},
    {{20, 775, 235}, 14, 24, 30, ON(DEER_BODY)},
};

static const ring_t DEER_HINDLEG[] = {
    {{72, 0, -406},   1,  1,   1,   ON(DEER_HEEL)},
    {{72, 2, -406},   16, 26,  18,  ON(DEER_HEEL)},
    {{72, 34, -414},  15, 17,  16,  ON(DEER_HEEL)},
    {{72, 58, -421},  12, 13,  14,  ON(DEER_HEEL)},
    {{72, 88, -428},  15, 15,  20,  BY(DEER_HEEL, DEER_HOCK)},
    {{73, 136, -432}, 11, 13,  15,  ON(DEER_HOCK)},
    {{75, 280, -448}, 11, 15,  17,  ON(DEER_HOCK)},
    {{76, 345, -454}, 17, 24,  33,  BY(DEER_HOCK, DEER_SHANK)},
    {{78, 392, -432}, 14, 26,  32,  ON(DEER_SHANK)},
    {{82, 462, -388}, 25, 48,  52,  ON(DEER_SHANK)},
    {{82, 545, -350}, 44, 92,  90,  BY(DEER_SHANK, DEER_THIGH)},
    {{70, 635, -346}, 64, 132, 128, ON(DEER_THIGH)},
    {{52, 720, -344}, 64, 122, 116, BY(DEER_THIGH, DEER_BODY)},
    {{24, 788, -340}, 20, 50,  50,  ON(DEER_BODY)},
};

static const ring_t DEER_SCUT[] = {
    {{0, 762, -425}, 20, 14, 14, ON(DEER_BODY)},
    {{0, 738, -474}, 22, 16, 16, ON(DEER_TAIL)},
    {{0, 660, -506}, 29, 18, 16, ON(DEER_TAIL)},
    {{0, 580, -508}, 21, 14, 12, ON(DEER_TAIL)},
    {{0, 525, -500}, 1,  1,  1,  ON(DEER_TAIL)},
};

#define HORN(x, y, z, r) {{x, y, z}, r, r, r, ON(DEER_ANTLERS)}
static const ring_t BEAM[] = {HORN(24, 1095, 604, 13), HORN(38, 1136, 588, 17), HORN(52, 1170, 570, 13),
                              HORN(135, 1300, 490, 11), HORN(185, 1440, 470, 10), HORN(190, 1560, 510, 7),
                              HORN(165, 1650, 575, 1)};
static const ring_t BROW[] = {HORN(46, 1158, 578, 11), HORN(64, 1196, 640, 8), HORN(74, 1285, 676, 1)};
static const ring_t TINE[] = {HORN(180, 1415, 470, 9), HORN(150, 1470, 432, 7), HORN(126, 1540, 420, 1)};

static const loft_t PARTS[] = {
    {RINGS(DEER_TRUNK), .paint = PAINT_BODY, .columns = 28, .row_height = 36, .fineness = 6},
    {RINGS(DEER_SKULL), .paint = PAINT_FACE, .columns = 18, .row_height = 18, .fineness = 11},
    {RINGS(DEER_EARS), .paint = PAINT_TUFT, .flags = PART_PAIRED,
     .columns = 10, .row_height = 26, .fineness = 7},
    {RINGS(DEER_FORELEG), .paint = PAINT_LEG, .flags = LEG, .columns = 12, .row_height = 40, .fineness = 5},
    {RINGS(DEER_HINDLEG), .paint = PAINT_LEG, .flags = LEG, .columns = 14, .row_height = 40, .fineness = 5},
    {RINGS(DEER_SCUT), .paint = PAINT_TAIL, .columns = 8, .row_height = 50, .fineness = 5},
    {RINGS(BEAM), .paint = PAINT_HORN, .flags = PART_PAIRED, .columns = 5, .row_height = 60, .fineness = 3},
    {RINGS(BROW), .paint = PAINT_HORN, .flags = PART_PAIRED, .columns = 5, .row_height = 40, .fineness = 3},
    {RINGS(TINE), .paint = PAINT_HORN, .flags = PART_PAIRED, .columns = 5, .row_height = 50, .fineness = 3},
};
/* clang-format on */

const figure_model_t DEER_MODEL = {
    .name = "deer",
    .bones = SKELETON,
    .bone_count = DEER_BONES,
    .first_paired_bone = DEER_EAR,
    .parts = PARTS,
    .part_count = COUNT(PARTS),
    .size = 1.7f,
    .life = 1,
};
