#include "flora/species.h"
#include "shared.h"

static void add_leaves(const growth_t *growth, const stem_t *cane, v3_t outward) {
    const cane_desc_t *desc = &growth->species->cane;
    rng_t *rng = growth->rng;
    float heading = rng_between(rng, 0, TAU), size = mixf(0.8f, 1, growth->maturity);
    float flush = rng_unit(rng);
    for (int i = 0; i < desc->leaves; i++) {
        float up = (float)(i + 1) / (float)desc->leaves, t = mixf(desc->bare, 1, up);
        node_t at = stem_at(cane, t);
        heading += desc->turn + 0.4f * rng_signed(rng);
        v3_t out = v3_heading(heading, 0);
        if (desc->turn == 0) out = v3_scale(v3_right_of(outward), i & 1 ? 1.0f : -1.0f);
        sheet_t leaf = {
            .origin = at.position, .foliage = (int)desc->foliage, .sway = at.sway, .phase = cane->phase};
        float forward = desc->turn == 0 ? 0.6f + 1.2f * square(square(up)) : 0.1f + 0.35f * up;
        leaf.along = v3_jitter(v3_step(out, stem_direction(cane, t), forward), 0.2f, rng);
        leaf.up = v3_jitter(v3_step(V3_UP, outward, 0.2f), 0.3f, rng);
        leaf.length = size * rng_in(rng, desc->leaf_length) * (1 - 0.4f * square(square(up)));
        leaf.arch = desc->arch * rng_between(rng, 0.5f, 1.4f);
        leaf.swerve = 0.3f * rng_signed(rng);
        leaf.twist = 0.8f * rng_signed(rng);
        leaf.fold = rng_between(rng, 0.05f, 0.4f);
        leaf.curl = rng_between(rng, 0, 0.9f);
        leaf.mirrored = rng_below(rng, 2);
        leaf.age = leaf_random_age(rng);
        if (up > 0.8f) leaf.age = mixf(AGE_MATURE - 0.07f, AGE_MATURE + 0.2f, flush);
        skeleton_add_sheet(growth->skeleton, leaf);
    }
}

void grow_canes(const growth_t *growth) {
    const cane_desc_t *desc = &growth->species->cane;
    rng_t *rng = growth->rng;
    int canes = maxi((int)((float)desc->canes * mixf(0.6f, 1, growth->maturity) + 0.5f), 1);
    for (int i = 0; i < canes; i++) {
        float rim = sqrtf((float)i / (float)canes),
              heading = GOLDEN_ANGLE * (float)i + 0.5f * rng_signed(rng);
        v3_t outward = v3_heading(heading, 0);
        shoot_t shoot = {.base = {v3_step(v3(0, -0.04f, 0), outward, rim * desc->clump_radius)},
                         .direction =
                             v3_heading(heading, mixf(desc->elevation.max, desc->elevation.min, rim)),
                         .tip_radius = maxf(0.3f * desc->radius, 0.0015f),
                         .rise = -desc->droop,
                         .crook = desc->crook,
                         .nodes = desc->length.max > 3 ? 11 : 6,
                         .bark = (int)desc->bark};
        shoot.base.radius = desc->radius * rng_between(rng, 0.7f, 1.1f);
        shoot.length = growth_size(growth, desc->length) * rng_between(rng, 0.55f, 1) + 0.04f;
        shoot.tip_sway = minf(0.3f * shoot.length, 0.8f);
        shoot.phase = rng_unit(rng);
        add_leaves(growth, skeleton_grow_stem(growth->skeleton, &shoot, rng), outward);
    }
}
