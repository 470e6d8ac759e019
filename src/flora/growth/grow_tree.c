#include "flora/species.h"
#include "shared.h"

#define TRUNK_SHARE 0.86f /* of the height; the limbs reach above it */
#define FOOT_DEPTH 0.25f

static void add_sprig(const growth_t *growth, node_t at, v3_t direction, float phase) {
    const tree_desc_t *tree = &growth->species->tree;
    rng_t *rng = growth->rng;
    if (growth->species->dead) return;
    sheet_t sprig = {.origin = at.position, .foliage = (int)tree->foliage, .sway = at.sway, .phase = phase};
    /* Sprigs spread level to catch the light, and those at the rim of a crown face outward. */
    direction.y = 0.45f * direction.y + 0.05f - 0.4f * tree->droop;
    sprig.along = v3_jitter(direction, 0.38f, rng);
    sprig.up = v3_jitter(v3_step(V3_UP, v3_unit(v3_flat(at.position)), 0.45f), 0.55f, rng);
    sprig.length = rng_in(rng, tree->sprig_length);
    sprig.arch = tree->droop * rng_between(rng, 0.4f, 1.4f);
    sprig.swerve = 0.4f * rng_signed(rng);
    sprig.fold = rng_between(rng, -0.35f, 0.1f);
    sprig.mirrored = rng_below(rng, 2);
    float random = rng_unit(rng);
    sprig.age = rng_between(rng, AGE_MATURE + 0.02f, AGE_WORN - 0.02f);
    if (random < tree->flush) sprig.age = 0.1f;
    if (random > 0.988f) { /* a broken twig, hanging with its leaves still on */
        sprig.age = 0.9f;
        sprig.along.y -= 1.5f;
        sprig.fold = -0.9f;
    }
    skeleton_add_sheet(growth->skeleton, sprig);
}

/* A direction that leaves `along` to one side, as a fork does. */
static v3_t fork_direction(v3_t along, int index, rng_t *rng) {
    v3_t side = v3_square_to(along, v3_jitter(v3_right_of(along), 0.45f, rng));
    return v3_turn(along, side, rng_between(rng, 0.55f, 1.05f) * (index & 1 ? 1.0f : -1.0f));
}

static void grow_branch(const growth_t *growth, node_t base, v3_t direction, float length, int depth,
                        float phase) {
    const tree_desc_t *tree = &growth->species->tree;
    rng_t *rng = growth->rng;
    float twig_radius = 0.0055f * tree->sprig_length.max;
    base.radius = maxf(base.radius, 1.2f * twig_radius);
    shoot_t shoot = {.base = base,
                     .direction = direction,
                     .length = length,
                     .tip_radius = twig_radius,
                     .tip_sway = minf(0.16f * length, 0.4f),
                     .rise = tree->rise,
                     .crook = 0.33f,
                     .memory = 0.2f,
                     .nodes = depth > 0 ? 7 : 5,
                     .bark = (int)(base.radius > 0.012f ? tree->bark : BARK_TWIG),
                     .phase = phase};
    stem_t *branch = skeleton_grow_stem(growth->skeleton, &shoot, rng);
    branch->moss = 0.25f;
    branch->nodes[0].radius *= 1.3f; /* the collar */
    if (depth == tree->depth)
        skeleton_add_perch(growth->skeleton, stem_at(branch, rng_between(rng, 0.15f, 0.6f)), phase);
    add_sprig(growth, stem_at(branch, 1), stem_direction(branch, 1), phase);
    int children = depth > 0 ? tree->forks : tree->sprigs - 1, first_side = rng_below(rng, 2);
    for (int i = 0; i < children; i++) {
        float t = 0.3f + 0.65f * ((float)i + rng_unit(rng)) / (float)children;
        node_t at = stem_at(branch, t);
        v3_t out = fork_direction(stem_direction(branch, t), first_side + i, rng);
        if (depth == 0) {
            add_sprig(growth, at, out, phase);
            continue;
        }
        at.radius *= 0.68f;
        grow_branch(growth, at, out, length * rng_between(rng, 0.45f, 0.7f) * (1.15f - 0.5f * t), depth - 1,
                    phase);
    }
}

static const stem_t *grow_trunk(const growth_t *growth, v3_t direction, float height) {
    const tree_desc_t *tree = &growth->species->tree;
    float radius = tree->slenderness * height;
    shoot_t shoot = {.base = {v3_step(v3_scale(v3_flat(direction), 0.15f), V3_UP, -FOOT_DEPTH), radius},
                     .direction = direction,
                     .length = TRUNK_SHARE * height + FOOT_DEPTH,
                     .rise = 0.25f,
                     .crook = tree->crook,
                     .memory = 0.45f,
                     .nodes = height > 3 ? 21 : 9,
                     .bark = (int)tree->bark,
                     .phase = rng_unit(growth->rng),
                     .footed = true};
    stem_t *trunk = skeleton_grow_stem(growth->skeleton, &shoot, growth->rng);
    trunk->lumps = tree->lumps;
    for (int i = 0; i < trunk->count; i++) {
        float y = maxf(trunk->nodes[i].position.y, 0), share = y / (TRUNK_SHARE * height);
        float flare = 1 + 0.55f * exponential(-y / (2.5f * radius + 0.05f));
        float in_crown = smoothstep(tree->crown_base, 1.08f, share);
        float knot = 1 + 0.11f * rng_signed(growth->rng);
        trunk->nodes[i].radius =
            radius * flare * knot * (1 - 0.35f * share) * (1 - 0.85f * in_crown) + 0.002f;
    }
    return trunk;
}

static void grow_crown(const growth_t *growth, const stem_t *trunk, float height) {
    const tree_desc_t *tree = &growth->species->tree;
    rng_t *rng = growth->rng;
    float heading = rng_between(rng, 0, TAU), top = trunk->nodes[trunk->count - 1].position.y;
    int limbs = (int)((float)tree->limbs * mixf(0.7f, 1, growth->maturity) + 0.5f);
    for (int i = 0; i < limbs; i++) {
        float up = i == limbs - 1 ? 1 : ((float)i + 0.8f * rng_unit(rng)) / (float)limbs;
        node_t at = stem_at(trunk, stem_reaches(trunk, top * mixf(tree->crown_base, 1, up)));
        at.radius *= mixf(0.55f, 0.95f, square(up));
        heading += GOLDEN_ANGLE + 0.6f * rng_signed(rng);
        float elevation = tree->elevation + 0.25f * rng_signed(rng) + 0.55f * square(up);
        float length = tree->spread * height * rng_between(rng, 0.7f, 1.15f) * (1 - 0.5f * square(up));
        grow_branch(growth, at, v3_heading(heading, elevation), length, tree->depth, rng_unit(rng));
    }
}

/* Stubs of lost limbs and a few leafy shoots, which break up the outline of a bare trunk. */
static void grow_shoots(const growth_t *growth, const stem_t *trunk, float height) {
    const tree_desc_t *tree = &growth->species->tree;
    rng_t *rng = growth->rng;
    for (int i = 0; i < mini((int)(0.9f * height), 9) && tree->buttress_height < 2; i++) {
        node_t at = stem_at(trunk, stem_reaches(trunk, rng_between(rng, minf(2.2f, 0.2f * height),
                                                                   tree->crown_base * minf(height, 16))));
        bool leafy = i % 2 && !growth->species->dead && at.position.y > 2.2f;
        shoot_t shoot = {
            .base = at, .crook = 0.3f, .nodes = 4, .bark = (int)tree->bark, .phase = trunk->phase};
        shoot.base.radius = leafy ? 0.008f : at.radius * rng_between(rng, 0.25f, 0.5f);
        shoot.tip_radius = leafy ? 0.004f : 0.15f * shoot.base.radius;
        shoot.length = at.radius + (leafy ? 0.3f : 0.35f * square(rng_unit(rng)) + 0.4f * at.radius);
        shoot.direction = v3_heading(rng_between(rng, 0, TAU), 0.6f);
        const stem_t *stub = skeleton_grow_stem(growth->skeleton, &shoot, rng);
        if (!leafy) continue;
        add_sprig(growth, stem_at(stub, 1), stem_direction(stub, 1), trunk->phase);
        sheet_t *sprig = &growth->skeleton->sheets[growth->skeleton->sheet_count - 1];
        if (sprig->length < 1.1f) continue;
        sprig->foliage = SPRIG_ELLIPTIC; /* a whole bough would be too large, and is only a card */
        sprig->length = rng_between(rng, 0.5f, 0.85f);
    }
}

stem_t *root_add(skeleton_t *skeleton, node_t from, float heading, float length, bark_t bark, rng_t *rng) {
    enum { NODES = 12 };
    stem_t *root = skeleton_add_stem(skeleton, (int)bark, NODES, rng_unit(rng));
    v3_t at = from.position;
    float wander = 0;
    for (int i = 0; i < NODES; i++) {
        float t = (float)i / (NODES - 1), radius = from.radius * (1 - 0.7f * t);
        if (from.rise > 0) radius *= 1 + 1.5f * exponential(-9 * t); /* a plank swells into its trunk */
        at.y = radius * (0.75f * rng_signed(rng) - 0.15f) - 0.1f * smoothstep(0.8f, 1, t);
        radius *= rng_between(rng, 0.72f, 1.3f);
        root->nodes[i] = (node_t){at, radius, from.rise * exponential(-2.2f * t) * square(1 - t)};
        wander = 0.55f * wander + (0.2f + 0.6f * t) * rng_signed(rng);
        at = v3_step(at, v3_heading(heading + wander, 0), length * (0.3f + 1.4f * t) / NODES);
    }
    root->lumps = 0.25f;
    return root;
}

static void grow_buttresses(const growth_t *growth, const stem_t *trunk, float height) {
    const tree_desc_t *tree = &growth->species->tree;
    rng_t *rng = growth->rng;
    float radius = tree->slenderness * height;
    for (int i = 0; i < tree->buttresses; i++) {
        float heading = TAU * ((float)i + 0.6f * rng_unit(rng)) / (float)tree->buttresses;
        float rise = tree->buttress_height * height / tree->height.max * rng_between(rng, 0.55f, 1.1f);
        /* It starts inside the trunk, also where the trunk leans away. */
        v3_t inside = v3_flat(stem_at(trunk, stem_reaches(trunk, rise)).position);
        node_t from = {v3_step(inside, v3_heading(heading, 0), 0.6f * radius), 0.025f + 0.19f * radius, rise};
        root_add(growth->skeleton, from, heading, 0.8f * rise + 3.5f * radius, tree->bark, rng)->moss = 0.1f;
    }
}

/* Roots that wind down the trunk both ways, cross and fuse, and splay out into the ground. */
static void grow_strangling_roots(const growth_t *growth, const stem_t *trunk, float height) {
    enum { NODES = 22 };
    const tree_desc_t *tree = &growth->species->tree;
    rng_t *rng = growth->rng;
    for (int i = 0; i < tree->strangling_roots; i++) {
        stem_t *root = skeleton_add_stem(growth->skeleton, BARK_PALE, NODES, rng_unit(rng));
        float heading = GOLDEN_ANGLE * (float)i,
              wind = rng_between(rng, 0.05f, 0.4f) * (i & 1 ? 1.0f : -1.0f);
        float top = height * tree->crown_base * rng_between(rng, 0.6f, 1.0f);
        float radius = mixf(0.035f, 0.13f, square(rng_unit(rng))), splay = rng_between(rng, 0.2f, 1.3f);
        for (int k = 0; k < NODES; k++) {
            float t = (float)k / (NODES - 1), y = (top + FOOT_DEPTH) * t * (0.35f + 0.65f * t) - FOOT_DEPTH;
            node_t core = stem_at(trunk, stem_reaches(trunk, y));
            heading += wind * t + 0.22f * rng_signed(rng);
            float out = core.radius + 0.4f * radius + splay * exponential(-y / 0.9f);
            out *= 1 - 0.4f * smoothstep(0.92f, 1, t);
            root->nodes[k] = (node_t){v3_step(core.position, v3_heading(heading, 0), out),
                                      radius * rng_between(rng, 0.85f, 1.2f)};
        }
        root->lumps = 0.15f;
    }
}

void grow_tree(const growth_t *growth) {
    const tree_desc_t *tree = &growth->species->tree;
    float heading = rng_between(growth->rng, 0, TAU);
    for (int i = 0; i < maxi(tree->trunks, 1); i++) {
        float height = growth_size(growth, tree->height) * (i ? rng_between(growth->rng, 0.55f, 0.95f) : 1);
        float lean = tree->lean * rng_between(growth->rng, 0.4f, 1.2f);
        const stem_t *trunk =
            grow_trunk(growth, v3_heading(heading + GOLDEN_ANGLE * (float)i, PI / 2 - lean), height);
        grow_crown(growth, trunk, height);
        grow_shoots(growth, trunk, height);
        grow_buttresses(growth, trunk, height);
        grow_strangling_roots(growth, trunk, height);
    }
}
