/* A palm of the shore. Wind and soft sand have tipped it towards the sea, and it has turned back up to the
 * light.
 */
#include "flora/species.h"

enum { TRUNK_NODES = 12 };

static const stem_t *add_trunk(const growth_t *growth) {
    const rosette_desc_t *desc = &growth->species->rosette;
    rng_t *rng = growth->rng;
    const float length = growth_size(growth, desc->trunk_height), lean = growth_size(growth, desc->lean);
    const float aside = 0.16f * rng_signed(rng);
    stem_t *trunk = skeleton_add_stem(growth->skeleton, (int)desc->bark, TRUNK_NODES, rng_unit(rng));
    trunk->lumps = 0.05f;
    v3_t at = v3(0, -0.3f, 0);
    for (int i = 0; i < TRUNK_NODES; i++) {
        /* The nodes crowd at the swollen foot. */
        const float t = square((float)(i + 2) / (TRUNK_NODES + 1)),
                    next = square((float)(i + 3) / (TRUNK_NODES + 1));
        const float swell = 1.05f * exponential(-(float)i / 1.3f);
        trunk->nodes[i] = (node_t){at, desc->radius * (mixf(1, 0.68f, t) + swell), .sway = 0.12f * t * t};
        const float tilt = lean * (1 - 0.85f * t);
        at = v3_step(at, v3_unit(v3(sine(tilt), cosine(tilt), aside * sine(4 * t))), length * (next - t));
    }
    return trunk;
}

void grow_shore_palm(const growth_t *growth) {
    const rosette_desc_t *desc = &growth->species->rosette;
    const stem_t *trunk = add_trunk(growth);
    const node_t top = stem_at(trunk, 1);
    rosette_add_head(growth, desc, trunk, (perch_t){top, trunk->phase}, stem_direction(trunk, 1), 1);
    for (int i = 0; i < desc->nuts; i++) {
        const v3_t out = v3_heading(GOLDEN_ANGLE * (float)i, 0);
        const v3_t centre =
            v3_step(v3_step(top.position, out, 0.24f), V3_UP, -rng_between(growth->rng, 0.45f, 0.85f));
        stem_t *nut = spindle_add(growth, BARK_SHEATH, centre, v3(0, 0.15f, 0), 0.12f);
        nut->phase = trunk->phase;
        for (int k = 0; k < nut->count; k++) nut->nodes[k].sway = top.sway;
    }
}
