/* A figure in meditation under the hood of a serpent, which faces +z. It is carved from the same stems as a
 * plant is grown from. */
#include "flora/species.h"

enum { CARVED_NODES_MAX = 8, HOOD_HEADS = 7 };

/* Nodes are x, y, z and a radius, in centimetres, and end with a radius of 0. */
typedef struct {
    int16_t nodes[CARVED_NODES_MAX][4];
    float thinner; /* the share by which it is flattened from front to back */
    bool paired;
} carved_t;

/* clang-format off */
static const carved_t FIGURE[] = {
    /* The trunk, the head, and the knot of hair. */
    {{{0, 0, -8, 27}, {0, 22, -8, 22}, {0, 42, -7, 19}, {0, 62, -6, 24}, {0, 76, -7, 25}, {0, 85, -8, 13}, {0, 88, -8, 7}}, 0.26f},
    {{{0, 82, -7, 9}, {0, 93, -5, 8}, {0, 97, -2, 11}, {0, 106, -3, 14}, {0, 117, -4, 15}, {0, 126, -5, 11}, {0, 130, -5, 2}}},
    {{{0, 117, -5, 15}, {0, 120, -5, 16}, {0, 127, -5, 13}, {0, 131, -6, 8}, {0, 137, -6, 6}, {0, 144, -6, 1}}},
    /* Arms, legs, and the hands in the lap. */
    {{{12, 79, -8, 6}, {27, 75, -8, 10}, {33, 58, -8, 8}, {36, 38, -4, 7}, {27, 27, 11, 6}, {12, 24, 22, 4}, {-4, 23, 24, 3}}, .paired = true},
    {{{10, 12, -8, 16}, {34, 11, 6, 14}, {53, 10, 20, 11}, {46, 10, 29, 10}, {16, 11, 33, 8}, {-12, 15, 31, 5}, {-27, 19, 27, 3}}, .paired = true},
    /* Nose, lips, brows, lowered lids, and long ears. */
    {{{0, 114, 9, 1}, {0, 109, 11, 2}, {0, 105, 11, 3}, {0, 103, 10, 1}}},
    {{{-5, 101, 8, 1}, {-2, 100, 9, 2}, {2, 100, 9, 2}, {5, 101, 8, 1}}},
    {{{0, 113, 10, 1}, {5, 115, 9, 1}, {10, 114, 6, 1}, {13, 112, 1, 1}}, .paired = true},
    {{{2, 110, 9, 1}, {6, 110, 8, 2}, {10, 110, 6, 1}}, .paired = true},
    {{{14, 116, -4, 1}, {16, 111, -4, 3}, {15, 102, -4, 2}, {14, 92, -3, 2}, {13, 90, -3, 1}}, .paired = true},
};
/* clang-format on */

static void carve(const growth_t *growth, const carved_t *part, float side) {
    int count = 0;
    while (count < CARVED_NODES_MAX && part->nodes[count][3] > 0) count++;
    stem_t *stem = skeleton_add_stem(growth->skeleton, BARK_SANDSTONE, count, rng_unit(growth->rng));
    for (int i = 0; i < count; i++) {
        const int16_t *node = part->nodes[i];
        stem->nodes[i] = (node_t){v3_scale(v3(side * node[0], node[1], node[2]), 0.01f), 0.01f * node[3],
                                  .press = v3(0, 0, -part->thinner)};
    }
    stem->lumps = 0.03f;
}

/* Each neck rises behind the figure, spreads, and bends its head forward. */
static void carve_hood(const growth_t *growth) {
    static const float NECK[][3] = {{0, 0.1f, -0.3f},      {0.4f, 0.11f, -0.3f},
                                    {0.7f, 0.14f, -0.28f}, {0.9f, 0.13f, -0.23f},
                                    {1, 0.085f, -0.13f},   {1.01f, 0.02f, -0.04f}}; /* share, radius and z */
    for (int head = 0; head < HOOD_HEADS; head++) {
        const float across = 2 * (float)head / (HOOD_HEADS - 1) - 1;
        stem_t *neck =
            skeleton_add_stem(growth->skeleton, BARK_SANDSTONE, COUNT(NECK), rng_unit(growth->rng));
        for (int i = 0; i < neck->count; i++) {
            const float share = NECK[i][0];
            const v3_t at = v3(across * (0.15f + 0.37f * square(share)),
                               share * (1.75f - 0.62f * square(across)), NECK[i][2]);
            neck->nodes[i] = (node_t){at, NECK[i][1], .press = v3(0, 0, -0.3f * saturate(5 * (1 - share)))};
        }
        neck->lumps = 0.08f;
    }
}

void grow_statue(const growth_t *growth) {
    for (const carved_t *part = FIGURE; part < FIGURE + COUNT(FIGURE); part++) {
        carve(growth, part, 1);
        if (part->paired) carve(growth, part, -1);
    }
    carve_hood(growth);
}
