#include "creatures/people/hiker.h"

/* clang-format off */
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

enum { HEAD_PARTS = 3 };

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
    {HEAD, COUNT(HEAD) - CROWN_RINGS, .paint = PAINT_HEAD, .flags = PART_LEVEL | PART_FINE_FRONT,
     .columns = 44, .row_height = 6, .fineness = 26, .fur = 9},
    {RINGS(EAR), .paint = PAINT_EAR, .flags = LIMB | PART_LEVEL,
     .columns = 10, .row_height = 9, .fineness = 18},
    {RINGS(HAT), .paint = PAINT_HAT, .flags = PART_LEVEL, .columns = 32, .row_height = 22, .fineness = 9},
};
/* clang-format on */

static void adjust(figure_vertex_t *vertex) {
    v3_t *at = &vertex->position;
    switch ((int)vertex->paint) {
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
    case PAINT_HAT: {
        float brim = smoothstep(1, 2, vertex->ring) * smoothstep(4, 3, vertex->ring),
              angle = TAU * vertex->turn;
        at->y += 0.12f * at->z + 0.03f * at->x - 0.003f +
                 brim * (0.006f * sine(3 * angle + 1) + 0.004f * sine(5 * angle));
        break;
    }
    default: anatomy_adjust(vertex);
    }
}

const figure_model_t HIKER = {.name = "hiker",
                              .bones = HUMAN_BONES,
                              .bone_count = HIKER_BONES,
                              .first_paired_bone = BONE_COLLAR,
                              .parts = PARTS,
                              .part_count = COUNT(PARTS),
                              .uneven = true,
                              .head_parts = HEAD_PARTS,
                              .size = 1.8f,
                              .adjust = adjust,
                              .life = 1};
