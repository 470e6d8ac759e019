#include "creatures/people/anatomy.h"

/* clang-format off */
const bone_t HUMAN_BONES[HIKER_BONES] = {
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

/* Relaxed, the fingers curl more from the first to the last. */
#define FINGER(z, short, curl, r) {                                                       \
    {{243 - 3 * (curl), 688 + (short) + (curl), (z) * 8 / 10 + 4}, 1, 1, 1, 0, ON(FINGERTIPS)},       \
    {{245 - 3 * (curl), 692 + (short) + (curl), (z) * 8 / 10 + 4}, (r) - 3, (r) - 4, (r) - 4, 10, ON(FINGERTIPS)}, \
    {{254 - 2 * (curl), 710 + (short), (z) * 9 / 10 + 4}, (r) - 1, (r) - 2, (r) - 2, 20, ON(FINGERTIPS)},   \
    {{262 - (curl), 738 + (short) / 2, (z) + 4}, r, r, r, 20, BY(FINGERS, FINGERTIPS)},                   \
    {{263, 765, (z) + 4}, r, r, r, 20, ON(FINGERS)},                                                      \
    {{263, 786, (z) + 4}, (r) + 1, r, (r) + 2, 10, BY(HAND, FINGERS)},                                    \
    {{261, 805, (z) * 9 / 10 + 4}, 7, 7, 7, 0, ON(HAND)}}
const ring_t FINGERS[4][7] = {FINGER(31, 6, 0, 10), FINGER(10, 0, 2, 10), FINGER(-11, 4, 4, 10),
                                     FINGER(-30, 20, 5, 9)};

const ring_t THUMB[] = {
    {{236, 752, 57}, 1,  1,  1,  0,  ON(THUMB)},
    {{236, 757, 57}, 7,  8,  8,  10, ON(THUMB)},
    {{238, 782, 55}, 10, 11, 11, 20, ON(THUMB)},
    {{242, 812, 46}, 13, 13, 13, 0,  ON(THUMB)},
    {{247, 840, 28}, 19, 18, 17, 0,  BY(THUMB, HAND)},
    {{253, 872, 10}, 14, 12, 12, 0,  ON(HAND)},
};

/* In slices from the sole up, so the toes are weighted by anatomy_adjust(). */
const ring_t BOOT[] = {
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

/* The features of the face are painted relief. */
const ring_t HEAD[] = {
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
    {{0, 1750, -4},  55, 66,  74, 5,   ON(HEAD)},
    {{0, 1765, -6},  28, 34,  38, 0,   ON(HEAD)},
    {{0, 1769, -6},  1,  1,   1,  0,   ON(HEAD)},
};

const ring_t EAR[] = {
    {{71, 1613, -7},  1,  1, 1, 0,  ON(HEAD)},
    {{72, 1616, -7},  8,  4, 4, 20, ON(HEAD)},
    {{75, 1636, -12}, 15, 7, 5, 50, ON(HEAD)},
    {{79, 1658, -17}, 17, 7, 5, 50, ON(HEAD)},
    {{79, 1668, -18}, 11, 4, 4, 20, ON(HEAD)},
    {{78, 1671, -18}, 1,  1, 1, 0,  ON(HEAD)},
};

/* Out along the underside of the brim, back over its top, and up the crown. */
const ring_t HAT[] = {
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

/* clang-format on */

void anatomy_adjust(figure_vertex_t *vertex) {
    v3_t *at = &vertex->position;
    switch ((int)vertex->paint) {
    case PAINT_TROUSERS: at->x = maxf(at->x, -0.004f - 0.01f * (0.1f - fabsf(at->z))); break;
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
