/* Growth forms that only the ruins have. */
#include "flora/species.h"
#include "shared.h"

/* A stone bar, turned on a lathe into rings and bulbs. */
void grow_baluster(const growth_t *growth) {
    enum { NODES = 41 };
    const debris_desc_t *desc = &growth->species->debris;
    stem_t *bar = skeleton_add_stem(growth->skeleton, BARK_SANDSTONE, NODES, 0);
    for (int i = 0; i < NODES; i++) {
        float t = (float)i / (NODES - 1), swell = 0.5f + 0.5f * cosine(4 * TAU * t);
        float radius = mixf(desc->radius.min, desc->radius.max, 0.6f * swell + (i & 1 ? 0 : 0.4f));
        bar->nodes[i] = (node_t){v3(0, mixf(-0.02f, desc->length.max + 0.02f, t), 0), radius};
    }
}

/* Strands that spill from one point over an edge towards +z, and hang. */
void grow_hanging_vine(const growth_t *growth) {
    const cane_desc_t *desc = &growth->species->cane;
    rng_t *rng = growth->rng;
    for (int i = 0; i < desc->canes; i++) {
        shoot_t shoot = {.base = {v3(0, 0, 0), desc->radius},
                         .tip_radius = 0.6f * desc->radius,
                         .tip_sway = 0.5f,
                         .rise = -30,
                         .crook = desc->crook,
                         .nodes = 10,
                         .bark = (int)desc->bark};
        shoot.direction = v3_heading(PI + 1.3f * rng_signed(rng), -0.3f);
        shoot.length = growth_size(growth, desc->length) * rng_between(rng, 0.35f, 1);
        shoot.phase = rng_unit(rng);
        const stem_t *strand = skeleton_grow_stem(growth->skeleton, &shoot, rng);
        for (int k = 0; k < (int)((float)desc->leaves * shoot.length); k++) {
            node_t at = stem_at(strand, square(rng_unit(rng)));
            sheet_t leaf = {.origin = at.position,
                            .foliage = (int)desc->foliage,
                            .arch = desc->arch,
                            .fold = 0.2f,
                            .sway = at.sway,
                            .phase = shoot.phase};
            leaf.along = v3_jitter(v3(0, -1.1f, 0.35f), 0.7f, rng);
            leaf.up = v3_jitter(v3(0, 0.6f, 1), 0.5f, rng);
            leaf.length = rng_in(rng, desc->leaf_length);
            leaf.age = leaf_random_age(rng);
            skeleton_add_sheet(growth->skeleton, leaf);
        }
    }
}
