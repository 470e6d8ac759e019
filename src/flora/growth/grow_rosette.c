#include "flora/species.h"
#include "shared.h"

/* Boat-shaped bracts that alternate up a stalk, as on a heliconia. */
static void add_flower(const growth_t *growth, v3_t base, float height) {
    enum { BRACTS = 7 };
    rng_t *rng = growth->rng;
    shoot_t shoot = {.base = {base, 0.011f},
                     .length = height,
                     .tip_radius = 0.005f,
                     .tip_sway = 0.2f,
                     .crook = 0.03f,
                     .nodes = 5,
                     .bark = BARK_STALK};
    shoot.direction = v3_jitter(V3_UP, 0.36f, rng);
    shoot.phase = rng_unit(rng);
    const stem_t *stalk = skeleton_grow_stem(growth->skeleton, &shoot, rng);
    v3_t side = v3_heading(rng_between(rng, 0, TAU), 0);
    for (int i = 0; i < BRACTS; i++) {
        float up = (float)i / (BRACTS - 1);
        node_t at = stem_at(stalk, 1 - 0.36f * (1 - up) / height);
        v3_t along = v3_turn(v3_scale(side, i & 1 ? 1.0f : -1.0f), V3_UP, 0.35f + 0.55f * up);
        skeleton_add_sheet(growth->skeleton, (sheet_t){.origin = at.position,
                                                       .along = along,
                                                       .up = V3_UP,
                                                       .foliage = LEAF_BRACT,
                                                       .length = 0.19f - 0.09f * up,
                                                       .arch = -0.5f,
                                                       .fold = 1.15f,
                                                       .age = 0.35f,
                                                       .sway = at.sway,
                                                       .phase = shoot.phase});
    }
}

static void add_leaf(const growth_t *growth, const rosette_desc_t *desc, perch_t at, v3_t direction,
                     float size, float age) {
    rng_t *rng = growth->rng;
    bool dead = age > AGE_DEAD;
    sheet_t leaf = {.origin = at.node.position,
                    .along = direction,
                    .foliage = (int)desc->foliage,
                    .age = age,
                    .sway = at.node.sway};
    /* Leaves on a swaying branch must keep its time. */
    leaf.phase = at.node.sway > 0 ? at.phase : rng_unit(rng);
    if (desc->stalk_length.max > 0) {
        shoot_t shoot = {.base = at.node,
                         .direction = direction,
                         .tip_radius = 0.5f * desc->stalk_radius * size,
                         .rise = -0.3f,
                         .crook = 0.04f,
                         .nodes = 5,
                         .bark = dead ? BARK_TWIG : BARK_STALK,
                         .phase = leaf.phase};
        shoot.base.radius = desc->stalk_radius * size;
        shoot.length = size * rng_in(rng, desc->stalk_length);
        shoot.tip_sway = 0.25f * shoot.length;
        const stem_t *stalk = skeleton_grow_stem(growth->skeleton, &shoot, rng);
        node_t tip = stem_at(stalk, 1);
        leaf.origin = tip.position;
        leaf.sway = tip.sway;
        leaf.along = stem_direction(stalk, 1);
    }
    /* The face looks up and back at the heart of the rosette. */
    v3_t up =
        v3_square_to(leaf.along, v3_step(V3_UP, v3_unit(v3_flat(direction)), direction.y > 0 ? -0.5f : 0.5f));
    float tilt = desc->tilt * rng_between(rng, 0.75f, 1.2f);
    leaf.up = v3_jitter(v3_turn(up, leaf.along, tilt), 0.2f, rng);
    leaf.along = v3_turn(leaf.along, up, -tilt);
    leaf.length = size * rng_in(rng, desc->length) *
                  (dead ? 0.8f : mixf(0.72f, 1.04f, smoothstep(AGE_MATURE, 0.42f, age)));
    leaf.arch = dead ? 0.7f : desc->arch * rng_between(rng, 0.6f, 1.45f);
    leaf.swerve = 0.55f * rng_signed(rng);
    leaf.twist = 0.8f * rng_signed(rng);
    if (dead) leaf.twist *= 1.8f;
    leaf.fold = dead ? -0.95f : desc->fold * rng_between(rng, 0.5f, 1.3f);
    leaf.curl = desc->curl * rng_between(rng, 0.5f, 1.3f);
    leaf.mirrored = rng_below(rng, 2);
    skeleton_add_sheet(growth->skeleton, leaf);
}

void rosette_add_head(const growth_t *growth, const rosette_desc_t *desc, const stem_t *trunk, perch_t at,
                      v3_t axis, float size) {
    rng_t *rng = growth->rng;
    int leaves = (int)((float)desc->leaves * rng_between(rng, 0.8f, 1.15f) + 0.5f);
    v3_t north = v3_square_to(axis, v3(0, 0, -1)), east = v3_cross(north, axis);
    float heading = rng_between(rng, 0, TAU);
    for (int i = -desc->dead_leaves; i < leaves; i++) {
        float youth = (float)i / (float)maxi(leaves - 1, 1);
        heading += GOLDEN_ANGLE + 0.6f * rng_signed(rng);
        float elevation = mixf(desc->elevation.min, desc->elevation.max, youth) + 0.2f * rng_signed(rng);
        if (i < 0) elevation = at.node.position.y > 1 ? -0.85f : 0.3f;
        /* Outer leaves are the older and the more worn. */
        float age =
            mixf(AGE_WORN + 0.01f, AGE_MATURE + 0.02f, sqrtf(maxf(youth, 0))) + 0.09f * rng_signed(rng);
        v3_t direction = v3_turn(v3_turn(north, east, heading), axis, elevation);
        perch_t seat = at;
        if (trunk) { /* older leaves left it lower down */
            float below =
                minf(0.12f * desc->length.max + 0.15f, 0.4f * stem_length(trunk)) * (1 - youth) * 0.8f;
            seat.node = stem_at(trunk, 0.995f - below / stem_length(trunk));
        }
        add_leaf(growth, desc, seat, direction, size,
                 i < 0 ? 0.87f + 0.04f * rng_unit(rng) : maxf(age, AGE_MATURE));
    }
}

static void add_stilts(const growth_t *growth, const stem_t *trunk, float height) {
    const rosette_desc_t *desc = &growth->species->rosette;
    for (int i = 0; i < desc->stilts; i++) {
        float y = height * rng_between(growth->rng, 0.75f, 1.5f);
        v3_t top = stem_at(trunk, stem_reaches(trunk, y)).position;
        v3_t out =
            v3_scale(v3_heading(GOLDEN_ANGLE * (float)i, 0), y * rng_between(growth->rng, 0.3f, 0.55f));
        stem_t *stilt = skeleton_add_stem(growth->skeleton, BARK_PALM, 5, rng_unit(growth->rng));
        float radius = rng_between(growth->rng, 0.014f, 0.032f);
        stilt->moss = 0.5f;
        for (int k = 0; k < stilt->count; k++) {
            float t = (float)k / (float)(stilt->count - 1);
            v3_t at = v3_step(v3_step(top, out, t * (1.6f - 0.6f * t)), V3_UP, -(top.y + 0.2f) * t);
            stilt->nodes[k] = (node_t){v3_jitter(at, 0.04f * t, growth->rng), radius};
        }
    }
}

static const stem_t *add_trunk(const growth_t *growth, v3_t foot, float height) {
    const rosette_desc_t *desc = &growth->species->rosette;
    float stilt_height = desc->stilts ? 0.6f + 0.07f * height : 0;
    foot.y = desc->stilts ? 0.6f * stilt_height : -0.2f;
    shoot_t shoot = {.base = {foot, desc->radius},
                     .length = height - foot.y,
                     .tip_radius = 0.7f * desc->radius,
                     .rise = 0.3f,
                     .crook = 0.07f,
                     .nodes = 9,
                     .bark = (int)desc->bark};
    shoot.direction = v3_jitter(v3_step(V3_UP, v3_flat(foot), 0.6f), 0.13f, growth->rng);
    if (desc->radius < 0.03f) shoot.crook = 0.16f;
    shoot.phase = rng_unit(growth->rng);
    stem_t *trunk = skeleton_grow_stem(growth->skeleton, &shoot, growth->rng);
    trunk->lumps = desc->bark == BARK_FIBROUS ? 0.35f : 0.1f;
    for (int i = 0; i < trunk->count; i++) trunk->nodes[i].radius *= rng_between(growth->rng, 0.88f, 1.12f);
    trunk->nodes[0].radius *= desc->stilts ? 0.3f : 1.8f;
    add_stilts(growth, trunk, stilt_height);
    return trunk;
}

/* Branches that leave the trunk and turn up, as a screw pine's do. */
static void add_forks(const growth_t *growth, const stem_t *trunk, float size) {
    const rosette_desc_t *desc = &growth->species->rosette;
    rng_t *rng = growth->rng;
    for (int i = 0; i < desc->forks; i++) {
        shoot_t shoot = {.base = stem_at(trunk, rng_between(rng, 0.4f, 0.75f)),
                         .tip_radius = 0.6f * desc->radius,
                         .tip_sway = 0.2f,
                         .rise = 0.7f,
                         .crook = 0.12f,
                         .nodes = 6,
                         .bark = (int)desc->bark,
                         .phase = trunk->phase};
        shoot.base.radius *= 0.8f;
        shoot.direction = v3_heading(GOLDEN_ANGLE * (float)i, rng_between(rng, 0, 0.5f));
        shoot.length = stem_length(trunk) * rng_between(rng, 0.35f, 0.6f);
        const stem_t *branch = skeleton_grow_stem(growth->skeleton, &shoot, rng);
        rosette_add_head(growth, desc, branch, (perch_t){stem_at(branch, 1), trunk->phase},
                         stem_direction(branch, 1), 0.9f * size);
    }
}

void grow_rosette(const growth_t *growth) {
    const rosette_desc_t *desc = &growth->species->rosette;
    rng_t *rng = growth->rng;
    for (int i = 0; i < maxi(desc->clump, 1); i++) {
        float vigour = i ? rng_between(rng, 0.35f, 0.85f) : 1;
        float out = i ? desc->clump_radius * rng_between(rng, 0.4f, 1) : 0;
        perch_t head = {{v3_step(v3(0, -0.02f, 0), v3_heading(GOLDEN_ANGLE * (float)i, 0), out)}};
        const stem_t *trunk = NULL;
        if (desc->trunk_height.max > 0) {
            trunk = add_trunk(growth, head.node.position, vigour * growth_size(growth, desc->trunk_height));
            head = (perch_t){stem_at(trunk, 1), trunk->phase};
        }
        float size = mixf(0.78f, 1, growth->maturity) * mixf(0.55f, 1, vigour);
        rosette_add_head(growth, desc, trunk, head, v3_unit(v3_jitter(V3_UP, 0.16f, rng)), size);
        if (trunk) add_forks(growth, trunk, size);
        if (i < desc->flowers) add_flower(growth, head.node.position, size * rng_between(rng, 1.5f, 2.0f));
    }
}
