#include "creatures/hiker.h"

/* clang-format off */
static const bone_t BONES[HIKER_BONES] = {
    [BONE_PELVIS]     = {{0, 935, 0}, -1},
    [BONE_WAIST]      = {{0, 1070, -20}, BONE_PELVIS},
    [BONE_CHEST]      = {{0, 1230, -25}, BONE_WAIST},
    [BONE_NECK]       = {{0, 1500, -30}, BONE_CHEST},
    [BONE_HEAD]       = {{0, 1620, 0}, BONE_NECK},
    [BONE_PACK]       = {{0, 1430, -130}, BONE_CHEST},
    [BONE_LANTERN]    = {{-250, 760, 0}, BONE_PELVIS},
    [BONE_COLLAR]     = {{25, 1450, 10}, BONE_CHEST},
    [BONE_ARM]        = {{180, 1425, -15}, BONE_COLLAR},
    [BONE_FOREARM]    = {{230, 1130, -25}, BONE_ARM},
    [BONE_HAND]       = {{255, 875, 0}, BONE_FOREARM},
    [BONE_FINGERS]    = {{262, 782, 5}, BONE_HAND},
    [BONE_FINGERTIPS] = {{252, 740, 5}, BONE_FINGERS},
    [BONE_THUMB]      = {{248, 850, 22}, BONE_HAND},
    [BONE_THIGH]      = {{90, 935, 0}, BONE_PELVIS},
    [BONE_SHIN]       = {{100, 520, 0}, BONE_THIGH},
    [BONE_FOOT]       = {{110, 105, 0}, BONE_SHIN},
    [BONE_TOES]       = {{110, 0, 135}, BONE_FOOT},
};

/* Each ring is a centre, its reach to the side, front and back, its squareness and two bones. */
#define ON(bone) {BONE_##bone, BONE_##bone}
#define BY(first, second) {BONE_##first, BONE_##second}

static const ring_t SHIRT[] = {
    {{0, 1022, 0},    146, 88,  86,  30, ON(PELVIS)},
    {{0, 1046, 0},    163, 106, 102, 30, ON(PELVIS)},
    {{0, 1085, 0},    170, 114, 106, 30, BY(PELVIS, WAIST)},
    {{0, 1170, 0},    168, 116, 108, 35, ON(WAIST)},
    {{0, 1260, 0},    172, 122, 118, 40, BY(WAIST, CHEST)},
    {{0, 1340, -2},   178, 118, 122, 40, ON(CHEST)},
    {{0, 1400, -8},   172, 100, 116, 35, ON(CHEST)},
    {{0, 1441, -15},  152, 76,  96,  15, ON(CHEST)},
    {{0, 1476, -22},  118, 60,  76,  0,  ON(CHEST)},
    {{0, 1505, -30},  68,  46,  56,  0,  ON(CHEST)},
    {{0, 1508, -30},  1,   1,   1,   0,  ON(CHEST)},
};

static const ring_t COLLAR[] = {
    {{0, 1492, -24}, 70, 70, 62, 0, ON(CHEST)},
    {{0, 1486, -24}, 92, 90, 81, 0, ON(CHEST)},
    {{0, 1490, -24}, 93, 91, 82, 0, ON(CHEST)},
    {{0, 1534, -22}, 70, 70, 66, 0, BY(CHEST, NECK)},
    {{0, 1535, -22}, 64, 65, 61, 0, BY(CHEST, NECK)},
    {{0, 1495, -24}, 62, 62, 60, 0, ON(CHEST)},
};

/* Rolled to below the elbow. It runs on over the shoulder, and ends inside the shirt. */
static const ring_t SLEEVE[] = {
    {{236, 1084, -20}, 34, 32, 32, 0, ON(FOREARM)},
    {{236, 1072, -19}, 48, 45, 45, 0, ON(FOREARM)},
    {{235, 1088, -21}, 53, 49, 49, 0, ON(FOREARM)},
    {{233, 1112, -23}, 52, 48, 48, 0, ON(FOREARM)},
    {{232, 1119, -24}, 48, 44, 44, 0, BY(FOREARM, ARM)},
    {{229, 1145, -25}, 53, 46, 47, 0, BY(FOREARM, ARM)},
    {{220, 1200, -23}, 57, 46, 49, 0, ON(ARM)},
    {{202, 1290, -19}, 55, 43, 46, 0, ON(ARM)},
    {{183, 1355, -15}, 54, 42, 45, 0, ON(ARM)},
    {{166, 1398, -15}, 52, 35, 42, 0, BY(ARM, COLLAR)},
    {{134, 1429, -17}, 60, 30, 42, 0, ON(COLLAR)},
    {{90,  1450, -20}, 44, 20, 28, 0, ON(CHEST)},
};

/* From the knuckles to the sleeve. The palm faces the thigh. */
static const ring_t ARM[] = {
    {{261, 770, 4},    30, 2,  2,  40, BY(HAND, FINGERS)},
    {{261, 777, 4},    40, 11, 10, 60, BY(HAND, FINGERS)},
    {{261, 792, 4},    43, 14, 13, 50, ON(HAND)},
    {{259, 825, 4},    41, 18, 14, 40, ON(HAND)},
    {{256, 855, 2},    35, 21, 16, 25, ON(HAND)},
    {{255, 878, 0},    30, 21, 21, 25, BY(HAND, FOREARM)},
    {{252, 915, -3},   31, 23, 23, 15, BY(HAND, FOREARM)},
    {{246, 975, -9},   36, 29, 29, 0,  ON(FOREARM)},
    {{240, 1040, -14}, 44, 37, 38, 0,  ON(FOREARM)},
    {{235, 1095, -21}, 42, 38, 38, 0,  ON(FOREARM)},
};

/* Relaxed, the fingers curl more from the first to the last. */
#define FINGER(z, short, curl, r) {                                                       \
    {{243 - 3 * (curl), 688 + (short) + (curl), (z) * 8 / 10 + 4}, 1, 1, 1, 0, ON(FINGERTIPS)},       \
    {{245 - 3 * (curl), 692 + (short) + (curl), (z) * 8 / 10 + 4}, (r) - 3, (r) - 4, (r) - 4, 10, ON(FINGERTIPS)}, \
    {{254 - 2 * (curl), 710 + (short), (z) * 9 / 10 + 4}, (r) - 1, (r) - 2, (r) - 2, 20, ON(FINGERTIPS)},   \
    {{262 - (curl), 738 + (short) / 2, (z) + 4}, r, r, r, 20, BY(FINGERS, FINGERTIPS)},                   \
    {{263, 765, (z) + 4}, r, r, r, 20, ON(FINGERS)},                                                      \
    {{263, 786, (z) + 4}, (r) + 1, r, (r) + 2, 10, BY(HAND, FINGERS)},                                    \
    {{261, 805, (z) * 9 / 10 + 4}, 7, 7, 7, 0, ON(HAND)}}
static const ring_t FINGERS[4][7] = {FINGER(31, 6, 0, 10), FINGER(10, 0, 2, 10), FINGER(-11, 4, 4, 10),
                                     FINGER(-30, 20, 5, 9)};

static const ring_t THUMB[] = {
    {{236, 752, 57}, 1,  1,  1,  0,  ON(THUMB)},
    {{236, 757, 57}, 7,  8,  8,  10, ON(THUMB)},
    {{238, 782, 55}, 10, 11, 11, 20, ON(THUMB)},
    {{242, 812, 46}, 13, 13, 13, 0,  ON(THUMB)},
    {{247, 840, 28}, 19, 18, 17, 0,  BY(THUMB, HAND)},
    {{253, 872, 10}, 14, 12, 12, 0,  ON(HAND)},
};

/* As in real trousers, each leg runs up to the waist and meets the other at a seam. */
static const ring_t TROUSERS[] = {
    {{110, 155, -6}, 42,  46,  46,  0,  BY(SHIN, FOOT)},
    {{110, 134, -4}, 57,  68,  66,  0,  BY(SHIN, FOOT)},
    {{109, 190, -8}, 60,  66,  69,  0,  ON(SHIN)},
    {{106, 300, -8}, 59,  63,  71,  0,  ON(SHIN)},
    {{103, 400, -6}, 63,  65,  76,  0,  ON(SHIN)},
    {{101, 470, -2}, 64,  69,  68,  0,  ON(SHIN)},
    {{100, 520, 0},  65,  73,  66,  10, BY(SHIN, THIGH)},
    {{99,  575, 2},  69,  74,  71,  0,  ON(THIGH)},
    {{96,  680, 4},  80,  84,  84,  0,  ON(THIGH)},
    {{88,  785, 2},  93,  92,  97,  10, ON(THIGH)},
    {{55,  850, 0},  129, 98,  116, 40, BY(THIGH, PELVIS)},
    {{16,  930, 0},  164, 102, 124, 30, ON(PELVIS)},
    {{4,   1000, 0}, 164, 103, 106, 30, ON(PELVIS)},
    {{0,   1036, 0}, 161, 101, 98,  30, ON(PELVIS)},
    {{0,   1038, 0}, 140, 84,  82,  30, ON(PELVIS)},
};

/* In slices from the sole up, so the toes are weighted by adjust(). */
static const ring_t BOOT[] = {
    {{110, 1, 60},   1,  1,   1,   0,  ON(FOOT)},
    {{110, 0, 60},   49, 148, 131, 55, ON(FOOT)},
    {{110, 5, 60},   54, 154, 137, 55, ON(FOOT)},
    {{110, 24, 60},  54, 155, 137, 55, ON(FOOT)},
    {{110, 28, 60},  49, 149, 132, 50, ON(FOOT)},
    {{110, 48, 56},  48, 146, 131, 45, ON(FOOT)},
    {{110, 63, 45},  44, 122, 118, 30, ON(FOOT)},
    {{110, 82, 20},  42, 88,  88,  20, ON(FOOT)},
    {{110, 112, 2},  43, 66,  62,  10, ON(FOOT)},
    {{110, 150, -5}, 45, 56,  54,  10, BY(FOOT, SHIN)},
    {{110, 180, -6}, 42, 50,  50,  0,  ON(SHIN)},
};

static const ring_t PACK[] = {
    {{0, 1062, -180}, 1,   1,  1,   0,  BY(PACK, WAIST)},
    {{0, 1066, -180}, 105, 55, 60,  50, BY(PACK, WAIST)},
    {{0, 1100, -184}, 140, 80, 92,  60, BY(PACK, WAIST)},
    {{0, 1180, -190}, 146, 82, 100, 60, ON(PACK)},
    {{0, 1320, -195}, 138, 78, 86,  55, ON(PACK)},
    {{0, 1420, -188}, 122, 70, 68,  45, ON(PACK)},
    {{0, 1466, -174}, 88,  54, 44,  30, ON(PACK)},
    {{0, 1480, -168}, 1,   1,  1,   0,  ON(PACK)},
};

static const ring_t BOTTLE[] = {
    {{158, 1095, -190}, 1,  1,  1,  0, ON(PACK)},
    {{158, 1102, -190}, 36, 38, 38, 0, ON(PACK)},
    {{166, 1250, -194}, 35, 35, 35, 0, ON(PACK)},
    {{168, 1276, -195}, 19, 19, 19, 0, ON(PACK)},
    {{169, 1302, -196}, 20, 20, 20, 0, ON(PACK)},
    {{169, 1305, -196}, 1,  1,  1,  0, ON(PACK)},
};

/* A storm lantern: tank, glass and cap, and a wire handle that runs up from the tank and over the top. */
#define LANTERN_RING(height, radius) {{-250, height, 0}, radius, radius, radius, 0, ON(LANTERN)}
static const ring_t LANTERN[] = {
    LANTERN_RING(488, 1),  LANTERN_RING(490, 56), LANTERN_RING(518, 56), LANTERN_RING(532, 30),
    LANTERN_RING(545, 32), LANTERN_RING(580, 46), LANTERN_RING(632, 31), LANTERN_RING(638, 47),
    LANTERN_RING(654, 24), LANTERN_RING(680, 22), LANTERN_RING(688, 1),
};
#define WIRE_RING(x, height) {{-250 + (x), height, 0}, 4, 4, 4, 0, ON(LANTERN)}
static const ring_t LANTERN_HANDLE[] = {
    WIRE_RING(-52, 515), WIRE_RING(-62, 600), WIRE_RING(-54, 690), WIRE_RING(-30, 745), WIRE_RING(0, 760),
    WIRE_RING(30, 745),  WIRE_RING(54, 690),  WIRE_RING(62, 600),  WIRE_RING(52, 515),
};

static const ring_t STRAP[] = {
    {{143, 1232, 88},  8,  2, 2, 60, BY(WAIST, CHEST)},
    {{138, 1250, 95},  21, 6, 6, 60, BY(WAIST, CHEST)},
    {{116, 1330, 110}, 25, 7, 7, 70, ON(CHEST)},
    {{108, 1400, 87},  26, 7, 7, 70, ON(CHEST)},
    {{110, 1457, 43},  26, 7, 7, 70, ON(CHEST)},
    {{112, 1485, -18}, 26, 7, 7, 70, ON(CHEST)},
    {{100, 1470, -84}, 26, 7, 7, 70, ON(CHEST)},
    {{70, 1435, -140}, 28, 6, 6, 70, ON(PACK)},
};

static const ring_t WEBBING[] = {
    {{120, 1100, -125}, 3, 10, 10, 80, BY(PACK, WAIST)},
    {{168, 1130, -58},  3, 10, 10, 80, ON(WAIST)},
    {{175, 1175, 20},   3, 10, 10, 80, ON(WAIST)},
    {{158, 1220, 74},   5, 8,  8,  80, BY(WAIST, CHEST)},
    {{138, 1256, 98},   9, 4,  4,  80, BY(WAIST, CHEST)},
};

/* The features of the face are painted relief. */
static const ring_t HEAD[] = {
    {{0, 1455, -22}, 70, 74,  60, 0,   ON(CHEST)},
    {{0, 1495, -22}, 64, 60,  62, 0,   BY(CHEST, NECK)},
    {{0, 1524, -16}, 57, 58,  55, 0,   ON(NECK)},
    {{0, 1539, -11}, 56, 68,  64, -20, BY(NECK, HEAD)},
    {{0, 1548, -6},  55, 86,  67, -60, BY(NECK, HEAD)},
    {{0, 1565, -2},  59, 93,  73, -55, ON(HEAD)},
    {{0, 1595, 0},   66, 95,  80, -28, ON(HEAD)},
    {{0, 1635, 0},   73, 91,  95, 22,  ON(HEAD)},
    {{0, 1680, 0},   75, 92,  100, 35, ON(HEAD)},
    {{0, 1722, 0},   71, 86,  92, 20,  ON(HEAD)},
};

static const ring_t EAR[] = {
    {{71, 1613, -7},  1,  1, 1, 0,  ON(HEAD)},
    {{72, 1616, -7},  8,  4, 4, 20, ON(HEAD)},
    {{75, 1636, -12}, 15, 7, 5, 50, ON(HEAD)},
    {{79, 1658, -17}, 17, 7, 5, 50, ON(HEAD)},
    {{79, 1668, -18}, 11, 4, 4, 20, ON(HEAD)},
    {{78, 1671, -18}, 1,  1, 1, 0,  ON(HEAD)},
};

/* Out along the underside of the brim, back over its top, and up the crown. */
static const ring_t HAT[] = {
    {{0, 1708, -2}, 72,  88,  92,  15, ON(HEAD)},
    {{0, 1701, -2}, 84,  102, 104, 15, ON(HEAD)},
    {{0, 1681, -2}, 142, 164, 164, 5,  ON(HEAD)},
    {{0, 1685, -2}, 143, 165, 165, 5,  ON(HEAD)},
    {{0, 1705, -2}, 90,  108, 110, 15, ON(HEAD)},
    {{0, 1712, -2}, 84,  102, 104, 15, ON(HEAD)},
    {{0, 1764, -3}, 78,  93,  95,  15, ON(HEAD)},
    {{0, 1779, -3}, 66,  80,  82,  15, ON(HEAD)},
    {{0, 1791, -3}, 1,   1,   1,   0,  ON(HEAD)},
};

enum { LIMB = PART_PAIRED | PART_SIDE_Z, HEAD_PARTS = 3 };

static const loft_t PARTS[] = {
    {RINGS(SHIRT), .paint = PAINT_SHIRT, .flags = PART_LEVEL | PART_FINE_FRONT,
     .columns = 48, .row_height = 16, .fineness = 19},
    {RINGS(COLLAR), .paint = PAINT_COLLAR, .flags = PART_LEVEL,
     .columns = 32, .row_height = 18, .fineness = 10},
    {RINGS(SLEEVE), .paint = PAINT_SLEEVE, .flags = LIMB, .columns = 20, .row_height = 13, .fineness = 11},
    {RINGS(ARM), .paint = PAINT_ARM, .flags = LIMB, .columns = 14, .row_height = 17, .fineness = 16},
    {RINGS(FINGERS[0]), .paint = PAINT_FINGER, .flags = LIMB, .columns = 7, .row_height = 20, .fineness = 16},
    {RINGS(FINGERS[1]), .paint = PAINT_FINGER, .flags = LIMB, .columns = 7, .row_height = 20, .fineness = 16},
    {RINGS(FINGERS[2]), .paint = PAINT_FINGER, .flags = LIMB, .columns = 7, .row_height = 20, .fineness = 16},
    {RINGS(FINGERS[3]), .paint = PAINT_FINGER, .flags = LIMB, .columns = 7, .row_height = 20, .fineness = 16},
    {RINGS(THUMB), .paint = PAINT_FINGER, .flags = LIMB, .columns = 8, .row_height = 16, .fineness = 16},
    {RINGS(TROUSERS), .paint = PAINT_TROUSERS, .flags = PART_PAIRED | PART_LEVEL,
     .columns = 26, .row_height = 18, .fineness = 8},
    {RINGS(BOOT), .paint = PAINT_BOOT, .flags = PART_PAIRED | PART_LEVEL,
     .columns = 24, .row_height = 22, .fineness = 10},
    {RINGS(PACK), .paint = PAINT_PACK, .flags = PART_LEVEL, .columns = 36, .row_height = 22, .fineness = 9},
    {RINGS(BOTTLE), .paint = PAINT_BOTTLE, .flags = PART_LEVEL,
     .columns = 12, .row_height = 50, .fineness = 7},
    {RINGS(LANTERN), .paint = PAINT_LANTERN, .flags = PART_LEVEL,
     .columns = 12, .row_height = 15, .fineness = 5},
    {RINGS(LANTERN_HANDLE), .paint = PAINT_WIRE, .flags = PART_SIDE_Z,
     .columns = 6, .row_height = 30, .fineness = 4},
    {RINGS(STRAP), .paint = PAINT_STRAP, .flags = PART_PAIRED,
     .columns = 8, .row_height = 26, .fineness = 13},
    {RINGS(WEBBING), .paint = PAINT_WEBBING, .flags = PART_PAIRED,
     .columns = 4, .row_height = 40, .fineness = 6},
    {RINGS(HEAD), .paint = PAINT_HEAD, .flags = PART_LEVEL | PART_FINE_FRONT,
     .columns = 44, .row_height = 6, .fineness = 26, .fur = 9},
    {RINGS(EAR), .paint = PAINT_EAR, .flags = LIMB | PART_LEVEL,
     .columns = 10, .row_height = 9, .fineness = 18},
    {RINGS(HAT), .paint = PAINT_HAT, .flags = PART_LEVEL, .columns = 32, .row_height = 22, .fineness = 9},
};
/* clang-format on */

static void adjust(figure_vertex_t *vertex) {
    v3_t *at = &vertex->position;
    switch ((int)vertex->paint) {
    case PAINT_TROUSERS: at->x = maxf(at->x, -0.004f - 0.01f * (0.1f - fabsf(at->z))); break;
    case PAINT_COLLAR: { /* it lies open down the chest */
        float open = smoothstep(0.22f, 0.02f, fabsf(vertex->turn - 0.5f));
        at->y -= 0.22f * (at->z + 0.06f) + 0.022f * open;
        at->x += copysignf(0.02f * open * (vertex->ring < 2.5f ? 1.3f : 0.7f), at->x);
        if (fabsf(vertex->turn - 0.5f) < 0.04f) *at = v3(0.8f * at->x, 1.44f, 0.02f);
        break;
    }
    case PAINT_STRAP: /* it lies on the slope of the shoulder and the curve of the chest */
        at->y -= 0.38f * (at->x - 0.11f) * smoothstep(1.42f, 1.48f, at->y);
        at->z -=
            0.4f * (at->x - 0.115f) * smoothstep(0, 0.08f, at->z) - 0.012f * smoothstep(1.33f, 1.25f, at->y);
        break;
    case PAINT_HEAD: /* the jaw rises to the ear */
        at->y += 0.3f * clampf(0.075f - at->z, 0, 0.085f) * smoothstep(-0.06f, -0.01f, at->z) *
                 smoothstep(1.49f, 1.545f, at->y) * smoothstep(1.66f, 1.55f, at->y);
        /* The chin goes with the head, though the nape at its height bends with the neck. */
        if (at->z > 0.01f && vertex->ring > 2.9f) memset(vertex->bones, BONE_HEAD, 4);
        break;
    case PAINT_ARM: /* bone shows at the wrist, and the hand is slighter than the tables have it */
        at->x += 0.003f * smoothstep(0.02f, 0, fabsf(at->y - 0.89f)) * smoothstep(0.25f, 0.27f, at->x);
        __attribute__((fallthrough));
    case PAINT_FINGER: at->z *= mixf(1, 0.88f, smoothstep(0.88f, 0.83f, at->y)); break;
    case PAINT_EAR: at->x -= 0.35f * (at->z + 0.005f); break;
    case PAINT_HAT: {
        float brim = smoothstep(1, 2, vertex->ring) * smoothstep(4, 3, vertex->ring),
              angle = TAU * vertex->turn;
        at->y += 0.12f * at->z + 0.03f * at->x - 0.003f +
                 brim * (0.006f * sine(3 * angle + 1) + 0.004f * sine(5 * angle));
        break;
    }
    case PAINT_BOOT: {
        /* It is narrow at the heel, curves in at the big toe, and springs up at the tip. */
        float toe = smoothstep(0.1f, 0.22f, at->z);
        at->x = 0.11f +
                (at->x - 0.11f) *
                    mixf(mixf(0.8f, 1.06f, smoothstep(0, 0.12f, at->z)), 1, smoothstep(0.06f, 0.11f, at->y)) -
                0.008f * toe;
        at->y += 0.01f * toe * toe;
        if (at->z < 0.1f) break;
        uint8_t share = (uint8_t)(255 * smoothstep(0.1f, 0.16f, at->z));
        memcpy(vertex->bones, (uint8_t[]){BONE_FOOT, BONE_TOES, BONE_FOOT, BONE_FOOT}, 4);
        memcpy(vertex->weights, (uint8_t[]){(uint8_t)(255 - share), share, 0, 0}, 4);
        break;
    }
    default: break;
    }
}

const figure_model_t HIKER = {.name = "hiker",
                              .bones = BONES,
                              .bone_count = HIKER_BONES,
                              .first_paired_bone = BONE_COLLAR,
                              .parts = PARTS,
                              .part_count = COUNT(PARTS),
                              .uneven = true,
                              .head_parts = HEAD_PARTS,
                              .size = 1.8f,
                              .adjust = adjust,
                              .life = 1};
