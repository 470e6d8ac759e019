#include "creatures/animals.h"

/* Each ring is a centre, its reach to the side, front and back, its squareness and two bones. Bodies run from
 * nose to tail and wings from root to tip, which puts the front of both on top. */
#define ON(bone)                                                                                             \
    0, {                                                                                                     \
        bone, bone                                                                                           \
    }
#define BY(first, second)                                                                                    \
    0, {                                                                                                     \
        first, second                                                                                        \
    }
#define RINGS(rings) rings, COUNT(rings)
#define PARTS(parts) parts, COUNT(parts), 0

enum { LEG = PART_PAIRED | PART_LEVEL, WING = PART_PAIRED | PART_SIDE_Z | PART_SPANWISE };

/* clang-format off */

/* A chital, 0.8 m at the shoulder. */
static const bone_t DEER_SKELETON[DEER_BONES] = {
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

static const loft_t DEER_PARTS[] = {
    /*                                                columns, row height, fineness */
    {RINGS(DEER_TRUNK),   PAINT_BODY,  0,             28, 36, 6},
    {RINGS(DEER_SKULL),   PAINT_FACE,  0,             18, 18, 11},
    {RINGS(DEER_EARS),    PAINT_TUFT,  PART_PAIRED,   10, 26, 7},
    {RINGS(DEER_FORELEG), PAINT_LEG,   LEG,           12, 40, 5},
    {RINGS(DEER_HINDLEG), PAINT_LEG,   LEG,           14, 40, 5},
    {RINGS(DEER_SCUT),    PAINT_TAIL,  0,             8,  50, 5},
    {RINGS(BEAM),         PAINT_HORN,  PART_PAIRED,   5,  60, 3},
    {RINGS(BROW),         PAINT_HORN,  PART_PAIRED,   5,  40, 3},
    {RINGS(TINE),         PAINT_HORN,  PART_PAIRED,   5,  50, 3},
};

/* An egret on the wing, with its neck drawn in and its legs trailing. */
static const bone_t EGRET_SKELETON[BIRD_BONES] = {
    {{0, 0, 0}, -1}, {{0, 10, 200}, BIRD_BODY}, {{0, 0, -130}, BIRD_BODY}, {{0, -25, -90}, BIRD_BODY},
    {{35, 22, 20}, BIRD_BODY}, {{250, 22, 40}, BIRD_ARM},
};

static const ring_t EGRET_BODY[] = {
    {{0, 22, 392},  1,  1,  1,  ON(BIRD_HEAD)},
    {{0, 31, 312},  6,  7,  7,  ON(BIRD_HEAD)},
    {{0, 36, 285},  13, 15, 14, ON(BIRD_HEAD)},
    {{0, 37, 255},  17, 19, 22, ON(BIRD_HEAD)},
    {{0, 26, 215},  21, 24, 74, BY(BIRD_HEAD, BIRD_BODY)},
    {{0, 14, 165},  26, 30, 84, ON(BIRD_BODY)},
    {{0, 4, 105},   38, 38, 52, ON(BIRD_BODY)},
    {{0, 0, 25},    52, 46, 56, ON(BIRD_BODY)},
    {{0, 0, -70},   45, 38, 46, ON(BIRD_BODY)},
    {{0, 4, -150},  34, 18, 24, BY(BIRD_BODY, BIRD_TAIL)},
    {{0, 6, -220},  44, 4,  5,  ON(BIRD_TAIL)},
    {{0, 6, -242},  8,  1,  1,  ON(BIRD_TAIL)},
};

static const ring_t EGRET_LEG[] = {
    {{16, -26, -90},  9, 9, 9, ON(BIRD_LEGS)},
    {{13, -28, -215}, 4, 5, 5, ON(BIRD_LEGS)},
    {{10, -28, -370}, 4, 4, 4, ON(BIRD_LEGS)},
    {{10, -30, -400}, 7, 6, 6, ON(BIRD_LEGS)},
    {{10, -32, -450}, 1, 1, 1, ON(BIRD_LEGS)},
};

static const ring_t EGRET_WING[] = {
    {{20, 20, -5},   92,  16, 10, ON(BIRD_BODY)},
    {{120, 22, -22},  98, 20, -4, ON(BIRD_ARM)},
    {{250, 22, 22},  110, 18, -8, BY(BIRD_ARM, BIRD_HAND)},
    {{380, 22, 4},   98, 11, -6, ON(BIRD_HAND)},
    {{470, 20, -30}, 76,  5,  -2, ON(BIRD_HAND)},
    {{530, 18, -66}, 44,  1,  1,  ON(BIRD_HAND)},
};

static const loft_t EGRET_PARTS[] = {
    {RINGS(EGRET_BODY), PAINT_BODY, 0,           10, 34, 5},
    {RINGS(EGRET_LEG),  PAINT_LEG,  PART_PAIRED, 4,  200, 2},
    {RINGS(EGRET_WING), PAINT_WING, WING,        12, 65, 5},
};

/* A red-whiskered bulbul, twice life size. Its folded wings are painted on its body. */
static const bone_t BULBUL_SKELETON[BIRD_BONES] = {
    {{0, 0, 0}, -1}, {{0, 10, 72}, BIRD_BODY}, {{0, 4, -84}, BIRD_BODY}, {{0, -30, -5}, BIRD_BODY},
    {{22, 20, 24}, BIRD_BODY}, {{112, 20, 36}, BIRD_ARM},
};

static const ring_t BULBUL_BODY[] = {
    {{0, 11, 158},  1,  1,  1,  ON(BIRD_HEAD)},
    {{0, 15, 134},  5,  5,  5,  ON(BIRD_HEAD)},
    {{0, 16, 124},  14, 16, 15, ON(BIRD_HEAD)},
    {{0, 16, 102},  24, 27, 27, ON(BIRD_HEAD)},
    {{0, 10, 72},   29, 31, 34, BY(BIRD_HEAD, BIRD_BODY)},
    {{0, 2, 34},    39, 37, 45, ON(BIRD_BODY)},
    {{0, 0, -12},   39, 35, 45, ON(BIRD_BODY)},
    {{0, 2, -60},   27, 22, 27, ON(BIRD_BODY)},
    {{0, 4, -104},  14, 9,  13, BY(BIRD_BODY, BIRD_TAIL)},
    {{0, 4, -150},  15, 4,  3,  ON(BIRD_TAIL)},
    {{0, 4, -235},  21, 3,  1,  ON(BIRD_TAIL)},
    {{0, 4, -248},  8,  1,  1,  ON(BIRD_TAIL)},
};

static const ring_t BULBUL_CREST[] = {
    {{0, 30, 104}, 11, 17, 20, ON(BIRD_HEAD)},
    {{0, 56, 99},  5,  8,  9,  ON(BIRD_HEAD)},
    {{0, 84, 108}, 1,  1,  1,  ON(BIRD_HEAD)},
};

static const ring_t BULBUL_LEG[] = {
    {{13, -73, -6}, 6, 12, 9, ON(BIRD_LEGS)},
    {{13, -70, -8}, 2, 3,  3, ON(BIRD_LEGS)},
    {{14, -46, -22}, 2, 3, 3, ON(BIRD_LEGS)},
    {{14, -26, -14}, 8, 9, 9, ON(BIRD_LEGS)},
};

static const ring_t BULBUL_WING[] = {
    {{22, 20, 0},    50, 8, 4,  ON(BIRD_ARM)},
    {{112, 20, 4},   64, 7, -2, BY(BIRD_ARM, BIRD_HAND)},
    {{185, 20, 4},   56, 4, -1, ON(BIRD_HAND)},
    {{240, 20, -10}, 34, 1, 1,  ON(BIRD_HAND)},
};

static const loft_t BULBUL_PARTS[] = {
    {RINGS(BULBUL_BODY),  PAINT_BODY, 0,          14, 18, 11},
    {RINGS(BULBUL_CREST), PAINT_TUFT, PART_LEVEL, 5,  20, 3},
    {RINGS(BULBUL_LEG),   PAINT_LEG,  LEG,        4,  40, 3},
    {RINGS(BULBUL_WING),  PAINT_WING, WING,       8,  45, 4},
};

/* Both insects are five times life size. Paint cuts the outlines of their wings. */
static const bone_t INSECT_SKELETON[INSECT_BONES] = {{{0, 0, 0}, -1}, {{6, 8, 0}, 0}, {{6, 8, 0}, 0}};

#define BEAD(y, z, r) {{0, y, z}, r, r, r, ON(INSECT_BODY)}
#define VANE(x, y, z, half_chord, bone) {{x, y, z}, half_chord, 1, 1, ON(bone)}

static const ring_t BUTTERFLY_BODY[] = {BEAD(2, 52, 1),  BEAD(2, 43, 9),    BEAD(1, 32, 7),    BEAD(0, 12, 13),
                                        BEAD(0, -14, 7), BEAD(-3, -55, 8), BEAD(-8, -92, 1)};
static const ring_t FEELER[] = {{{3, 6, 46}, 1, 1, 1, ON(0)}, {{28, 24, 104}, 1, 1, 1, ON(0)},
                                {{35, 26, 116}, 3, 3, 3, ON(0)}, {{38, 26, 121}, 1, 1, 1, ON(0)}};
static const ring_t BUTTERFLY_FORE[] = {
    VANE(6, 10, 14, 14, INSECT_FORE), VANE(70, 10, 30, 50, INSECT_FORE), VANE(150, 10, 42, 74, INSECT_FORE),
    VANE(190, 10, 76, 46, INSECT_FORE), VANE(226, 10, 102, 14, INSECT_FORE)};
static const ring_t BUTTERFLY_HIND[] = {
    VANE(6, 6, -36, 46, INSECT_HIND), VANE(50, 6, -60, 76, INSECT_HIND), VANE(110, 6, -56, 72, INSECT_HIND),
    VANE(146, 6, -42, 46, INSECT_HIND), VANE(160, 6, -32, 12, INSECT_HIND)};

static const loft_t BUTTERFLY_PARTS[] = {
    {RINGS(BUTTERFLY_BODY), PAINT_BODY, 0,           6,  40, 4},
    {RINGS(FEELER),         PAINT_LEG,  PART_PAIRED, 3,  90, 2},
    {RINGS(BUTTERFLY_FORE), PAINT_WING, WING,        10, 24, 11},
    {RINGS(BUTTERFLY_HIND), PAINT_TAIL, WING,        10, 20, 11},
};

static const ring_t DRAGONFLY_BODY[] = {
    BEAD(2, 62, 1), {{0, 2, 52}, 19, 14, 14, ON(0)}, BEAD(0, 38, 7), {{0, -2, 18}, 15, 15, 21, ON(0)},
    BEAD(0, -22, 11), BEAD(0, -50, 7), BEAD(2, -130, 5), BEAD(3, -190, 6), BEAD(3, -208, 1)};
static const ring_t DRAGONFLY_FORE[] = {
    VANE(6, 12, 20, 8, INSECT_FORE), VANE(40, 12, 24, 17, INSECT_FORE), VANE(110, 12, 36, 23, INSECT_FORE),
    VANE(176, 12, 48, 17, INSECT_FORE), VANE(194, 12, 52, 4, INSECT_FORE)};
static const ring_t DRAGONFLY_HIND[] = {
    VANE(6, 12, -10, 14, INSECT_HIND), VANE(36, 12, -26, 30, INSECT_HIND), VANE(110, 12, -28, 26, INSECT_HIND),
    VANE(170, 12, -30, 17, INSECT_HIND), VANE(188, 12, -30, 4, INSECT_HIND)};

static const loft_t DRAGONFLY_PARTS[] = {
    {RINGS(DRAGONFLY_BODY), PAINT_BODY, 0,    8, 16, 8},
    {RINGS(DRAGONFLY_FORE), PAINT_WING, WING, 8, 40, 11},
    {RINGS(DRAGONFLY_HIND), PAINT_WING, WING, 8, 40, 11},
};

/* A mahseer, the carp of pools under falls. */
static const bone_t FISH_SKELETON[FISH_BONES] = {
    {{0, 0, 60}, -1}, {{0, 0, 40}, FISH_HEAD}, {{0, 0, -60}, FISH_BODY}, {{0, 0, -140}, FISH_WAIST}};

static const ring_t FISH_FLANK[] = {
    {{0, -4, 200}, 1,  1,  1,  ON(FISH_HEAD)},
    {{0, -3, 190}, 11, 12, 11, ON(FISH_HEAD)},
    {{0, 0, 145},  22, 31, 29, ON(FISH_HEAD)},
    {{0, 0, 50},   28, 50, 46, BY(FISH_HEAD, FISH_BODY)},
    {{0, 0, -55},  20, 37, 35, BY(FISH_BODY, FISH_WAIST)},
    {{0, 0, -135}, 7,  18, 18, BY(FISH_WAIST, FISH_TAIL)},
    {{0, 0, -175}, 2,  38, 38, ON(FISH_TAIL)},
    {{0, 0, -235}, 1,  64, 64, ON(FISH_TAIL)},
};
static const ring_t FISH_SAIL[] = {{{0, 38, 20}, 2, 38, 38, ON(FISH_BODY)}, {{0, 66, 12}, 1, 26, 28, ON(FISH_BODY)},
                                   {{0, 100, 8}, 1, 2, 2, ON(FISH_BODY)}};
static const ring_t FISH_FIN[] = {VANE(18, -24, 108, 8, FISH_HEAD), VANE(46, -36, 86, 19, FISH_HEAD),
                                  VANE(74, -46, 62, 3, FISH_HEAD)};
static const ring_t FISH_KEEL[] = {VANE(8, -38, -10, 8, FISH_BODY), VANE(22, -54, -28, 16, FISH_BODY),
                                   VANE(36, -70, -48, 3, FISH_BODY)};

static const loft_t FISH_PARTS[] = {
    {RINGS(FISH_FLANK), PAINT_BODY, 0,          10, 28, 9},
    {RINGS(FISH_SAIL),  PAINT_WING, PART_LEVEL, 4,  40, 6},
    {RINGS(FISH_FIN),   PAINT_WING, WING,       4,  40, 5},
    {RINGS(FISH_KEEL),  PAINT_WING, WING,       4,  40, 5},
};

static const ring_t BLADE[] = {
    {{0, 16, 150}, 1, 1, 1, ON(0)},    {{0, 6, 110}, 16, -3, 5, ON(0)},  {{0, 0, 50}, 46, -14, 16, ON(0)},
    {{0, 0, -30}, 52, -16, 18, ON(0)}, {{0, 2, -90}, 26, -6, 8, ON(0)}, {{0, 4, -112}, 2, 2, 2, ON(0)},
    {{0, 12, -150}, 2, 2, 2, ON(0)}};
static const loft_t LEAF_PARTS[] = {{RINGS(BLADE), PAINT_BODY, 0, 8, 30, 6}};

const figure_model_t
    DEER         = {"deer", DEER_SKELETON, DEER_BONES, DEER_EAR, PARTS(DEER_PARTS), 1.7f, .life = 1},
    EGRET        = {"egret", EGRET_SKELETON, BIRD_BONES, BIRD_ARM, PARTS(EGRET_PARTS), 0.9f, .life = 1, .thin = 0.6f},
    BULBUL       = {"bulbul", BULBUL_SKELETON, BIRD_BONES, BIRD_ARM, PARTS(BULBUL_PARTS), 0.4f, .life = 0.5f},
    BUTTERFLY    = {"butterfly", INSECT_SKELETON, INSECT_BONES, INSECT_FORE, PARTS(BUTTERFLY_PARTS), 0.4f, .life = 0.21f, .thin = 0.8f},
    DRAGONFLY    = {"dragonfly", INSECT_SKELETON, INSECT_BONES, INSECT_FORE, PARTS(DRAGONFLY_PARTS), 0.4f, .life = 0.22f, .thin = 0.4f},
    FISH         = {"fish", FISH_SKELETON, FISH_BONES, FISH_BONES, PARTS(FISH_PARTS), 0.44f, .life = 0.9f},
    FALLING_LEAF = {"falling-leaf", INSECT_SKELETON, 1, 1, PARTS(LEAF_PARTS), 0.3f, .life = 0.5f, .thin = 0.9f};
/* clang-format on */
