#include "flora/growth/limbs.h"
#include "flora/growth/roots.h"

/* The trunk up to where it is lost in the crown. Its nodes crowd at the foot, where it flares. Returns how
 * many it has. */
static int grow_bole(const growth_t *growth, v3_t axis, float height, node_t nodes[LIMB_NODE_MAX]) {
    const tree_desc_t *tree = &growth->species->tree;
    const float radius = tree->slenderness * height, length = tree->leader * height + FOOT_DEPTH;
    const int count = height > 3 ? 19 : 8;
    v3_t at = v3_step(v3_scale(v3_flat(axis), 0.15f), V3_UP, -FOOT_DEPTH), direction = axis;
    for (int i = 0; i < count; i++) {
        const float y = maxf(at.y, 0), t = ((float)i + 0.5f) / (float)(count - 1);
        const float flare = 1 + 0.6f * exponential(-y / (2.2f * radius + 0.05f));
        const float knot = 1 + 0.07f * rng_signed(growth->rng), stride = 0.15f + 1.7f * t;
        nodes[i] = (node_t){at, radius * flare * knot * (1 - 0.4f * y / height) + 0.002f};
        at = v3_step(at, direction, length * stride / (float)(count - 1));
        direction =
            v3_jitter(v3_mix(direction, axis, 0.45f), tree->crook * minf(1.5f * stride, 1), growth->rng);
        direction = v3_unit(v3_step(direction, V3_UP, 0.15f * t));
    }
    return count;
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
        shoot.base.radius = leafy ? 0.008f : at.radius * rng_between(rng, 0.35f, 0.65f);
        shoot.tip_radius = leafy ? 0.004f : 0.75f * shoot.base.radius;
        shoot.length = at.radius + (leafy ? 0.3f : 0.1f * square(rng_unit(rng)) + 0.3f * at.radius);
        shoot.direction = v3_heading(rng_between(rng, 0, TAU), 0.6f);
        stem_t *stub = skeleton_grow_stem(growth->skeleton, &shoot, rng);
        stem_graft(stub, at, V3_UP);
        if (!leafy) stub->nodes[stub->count - 1].radius *= 0.15f; /* the bark has closed over it */
        if (!leafy) continue;
        limbs_add_sprig(growth, stem_at(stub, 1), stem_direction(stub, 1), shoot.direction, trunk->phase);
        sheet_t *sprig = &growth->skeleton->sheets[growth->skeleton->sheet_count - 1];
        if (sprig->length < 1.1f) continue;
        sprig->foliage = SPRIG_ELLIPTIC; /* a whole bough would be too large, and is only a card */
        sprig->length = rng_between(rng, 0.5f, 0.85f);
    }
}

void grow_tree(const growth_t *growth) {
    const tree_desc_t *tree = &growth->species->tree;
    const float heading = rng_between(growth->rng, 0, TAU);
    for (int i = 0; i < maxi(tree->trunks, 1); i++) {
        const float height =
            growth_size(growth, tree->height) * (i ? rng_between(growth->rng, 0.55f, 0.95f) : 1);
        const float lean = tree->lean * rng_between(growth->rng, 0.4f, 1.2f);
        node_t bole[LIMB_NODE_MAX];
        const int count =
            grow_bole(growth, v3_heading(heading + GOLDEN_ANGLE * (float)i, PI / 2 - lean), height, bole);
        crown_t crown;
        crown_plan(&crown, growth, v3_unit(bole[count - 1].position), height);
        stem_t *trunk = limbs_grow(growth, &crown, bole, count);
        trunk->lumps = tree->lumps;
        grow_shoots(growth, trunk, height);
        roots_buttress(growth, trunk, height);
        roots_strangle(growth, trunk, height);
    }
}
