#include "flora/growth/roots.h"

stem_t *root_add(skeleton_t *skeleton, node_t from, float heading, float length, bark_t bark, rng_t *rng) {
    enum { NODES = 12 };
    stem_t *root = skeleton_add_stem(skeleton, (int)bark, NODES, rng_unit(rng));
    v3_t at = from.position;
    float wander = 0;
    for (int i = 0; i < NODES; i++) {
        float t = (float)i / (NODES - 1), radius = from.radius * (1 - 0.7f * t);
        if (from.rise > 0) radius *= 1 + 0.8f * exponential(-9 * t); /* a plank swells into its trunk */
        at.y = radius * (0.8f * rng_signed(rng) - 0.3f) - 0.1f * smoothstep(0.8f, 1, t);
        radius *= 1 + 0.3f * minf(0.3f + t, 1) * rng_signed(rng);
        root->nodes[i] =
            (node_t){at, radius,
                     from.rise * (0.25f * exponential(-9 * t) + 0.75f * exponential(-2 * t) * square(1 - t))};
        wander = 0.55f * wander + (0.2f + 0.6f * t) * rng_signed(rng);
        at = v3_step(at, v3_heading(heading + wander, 0), length * (0.2f + 1.7f * t) / NODES);
    }
    root->lumps = 0.2f;
    return root;
}

void roots_buttress(const growth_t *growth, const stem_t *trunk, float height) {
    const tree_desc_t *tree = &growth->species->tree;
    rng_t *rng = growth->rng;
    float radius = tree->slenderness * height;
    for (int i = 0; i < tree->buttresses; i++) {
        float heading = TAU * ((float)i + 0.6f * rng_unit(rng)) / (float)tree->buttresses;
        float rise = tree->buttress_height * height / tree->height.max * rng_between(rng, 0.55f, 1.1f);
        /* It starts inside the trunk, also where the trunk leans away. */
        v3_t inside = v3_flat(stem_at(trunk, stem_reaches(trunk, rise)).position);
        node_t from = {v3_step(inside, v3_heading(heading, 0), 0.6f * radius),
                       minf(0.025f + 0.19f * radius, 0.4f * radius), rise};
        const float length = (0.8f * rise + 4.5f * radius) * rng_between(rng, 0.8f, 1.3f);
        stem_t *plank = root_add(growth->skeleton, from, heading, length, tree->bark, rng);
        plank->moss = 0.1f;
        stem_graft(plank, (node_t){inside, radius}, V3_UP);
        /* It divides as it sinks. */
        for (int side = -1; side <= 1 && radius > 0.12f; side += 2) {
            node_t fork = stem_at(plank, rng_between(rng, 0.35f, 0.6f));
            fork.radius *= 0.6f;
            fork.rise *= 0.55f;
            const float aside = (float)side * rng_between(rng, 0.4f, 0.9f);
            if (rng_below(rng, 3))
                root_add(growth->skeleton, fork, heading + aside, 0.6f * length, tree->bark, rng);
        }
    }
}

void roots_strangle(const growth_t *growth, const stem_t *trunk, float height) {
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
