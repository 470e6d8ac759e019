/* Growth forms for what lies on the floor. They are made on level ground and draped when drawn. */
#include "flora/species.h"
#include "shared.h"

static v3_t scatter(rng_t *rng, float radius) {
    float heading = rng_between(rng, 0, TAU);
    return v3_scale(v3_heading(heading, 0), radius * sqrtf(rng_unit(rng)));
}

static stem_t *add_lying(const growth_t *growth, v3_t from, float heading, float length, float radius,
                         bark_t bark) {
    enum { NODES = 10 };
    rng_t *rng = growth->rng;
    stem_t *stem =
        skeleton_add_stem(growth->skeleton, (int)bark, radius > 0.05f ? NODES : NODES / 2, rng_unit(rng));
    int last = stem->count - 1;
    for (int i = 0; i <= last; i++) {
        from.y =
            radius * rng_between(rng, 0.45f, 0.75f) + (radius > 0.05f ? 0 : rng_between(rng, 0.005f, 0.03f));
        /* The ends close in over a short way, as breaks. */
        bool end = i == 0 || i == last, by_end = radius > 0.05f && (i == 0 || i == last - 1);
        stem->nodes[i] = (node_t){from, radius * (end ? 0.15f : 1 - 0.3f * (float)i / (float)last)};
        heading += (radius > 0.05f ? 0.07f : 0.35f) * rng_signed(rng);
        from = v3_step(from, v3_heading(heading, 0), by_end ? 1.2f * radius : length / (float)last);
    }
    return stem;
}

void grow_log(const growth_t *growth) {
    const debris_desc_t *desc = &growth->species->debris;
    rng_t *rng = growth->rng;
    float length = growth_size(growth, desc->length), radius = growth_size(growth, desc->radius);
    stem_t *log = add_lying(growth, v3(0, 0, 0.4f * length), 0, length, radius, desc->bark);
    log->lumps = 0.25f;
    for (int i = 0; i < desc->count; i++) {
        shoot_t stub = {.tip_radius = 0.012f, .crook = 0.25f, .nodes = 4, .bark = (int)desc->bark};
        stub.base = stem_at(log, rng_between(rng, 0.3f, 0.85f));
        stub.base.radius *= 0.3f;
        stub.direction = v3_jitter(v3(0, 0.7f, -0.4f), 0.8f, rng);
        stub.length = radius + rng_between(rng, 0.1f, 0.5f);
        skeleton_grow_stem(growth->skeleton, &stub, rng);
    }
}

void grow_roots(const growth_t *growth) {
    const debris_desc_t *desc = &growth->species->debris;
    rng_t *rng = growth->rng;
    float length = growth_size(growth, desc->length);
    node_t from = {v3(0, 0, 0.45f * length), growth_size(growth, desc->radius)};
    stem_t *main = root_add(growth->skeleton, from, 0, length, BARK_ROOT, rng);
    main->nodes[0].position.y = -2 * from.radius;
    for (int i = 0; i < desc->count; i++) {
        node_t fork = stem_at(main, rng_between(rng, 0.15f, 0.7f));
        fork.radius *= 0.65f;
        float heading = rng_between(rng, 0.3f, 0.9f) * (i & 1 ? 1.0f : -1.0f);
        root_add(growth->skeleton, fork, heading, length * rng_between(rng, 0.3f, 0.6f), BARK_ROOT, rng);
    }
}

stem_t *spindle_add(const growth_t *growth, bark_t bark, v3_t centre, v3_t axis, float radius) {
    static const float PROFILE[][2] = {{-1, 0.02f},   {-0.86f, 0.52f}, {-0.5f, 0.9f}, {0, 1},
                                       {0.5f, 0.86f}, {0.86f, 0.5f},   {1, 0.02f}};
    stem_t *stone = skeleton_add_stem(growth->skeleton, (int)bark, COUNT(PROFILE), rng_unit(growth->rng));
    for (int k = 0; k < stone->count; k++) {
        stone->nodes[k] = (node_t){v3_step(centre, axis, PROFILE[k][0]), radius * PROFILE[k][1]};
    }
    return stone;
}

static stem_t *add_stone(const growth_t *growth, v3_t centre, v3_t axis, float radius) {
    return spindle_add(growth, growth->species->debris.bark, centre, axis, radius);
}

/* They lie half sunk. */
void grow_stones(const growth_t *growth) {
    const debris_desc_t *desc = &growth->species->debris;
    rng_t *rng = growth->rng;
    for (int i = 0; i < desc->count; i++) {
        float radius = growth_size(growth, desc->radius) * (i ? rng_between(rng, 0.25f, 0.7f) : 1);
        v3_t centre = scatter(rng, i ? desc->length.max : 0);
        centre.y = -0.3f * radius;
        v3_t axis = v3_heading(rng_between(rng, 0, TAU), 0.2f);
        axis = v3_scale(axis, radius * rng_between(rng, 1.05f, 1.5f));
        add_stone(growth, centre, axis, radius)->lumps = 0.24f;
    }
}

/* The first is in the middle, and smaller ones lie round it, each in a place of its own. */
static node_t heap_place(const growth_t *growth, int index) {
    const debris_desc_t *desc = &growth->species->debris;
    const float radius = growth_size(growth, desc->radius);
    if (index == 0) return (node_t){.radius = radius};
    const float out = growth_size(growth, desc->length) * sqrtf((float)index / (float)(desc->count - 1));
    const float heading = GOLDEN_ANGLE * (float)index + 0.5f * rng_signed(growth->rng);
    return (node_t){v3_scale(v3_heading(heading, 0), out),
                    radius * mixf(0.24f, 0.85f, square(rng_unit(growth->rng)))};
}

/* A river has worn them smooth and flat, and left them on top of its bed. */
void grow_cobbles(const growth_t *growth) {
    rng_t *rng = growth->rng;
    for (int i = 0; i < growth->species->debris.count; i++) {
        node_t at = heap_place(growth, i);
        at.position.y = at.radius * rng_between(rng, -0.2f, 0.25f);
        const v3_t axis = v3_heading(rng_between(rng, 0, TAU), 0.15f);
        stem_t *stone =
            add_stone(growth, at.position, v3_scale(axis, at.radius * rng_between(rng, 1, 1.8f)), at.radius);
        const v3_t press = v3_jitter(v3(0, -0.25f, 0), 0.16f, rng);
        for (int k = 0; k < stone->count; k++) stone->nodes[k].press = press;
        stone->lumps = stone->material == BARK_REEF_ROCK ? 0.34f : 0.22f;
        /* It has brought some from other hills. */
        if (stone->material != BARK_RIVER_STONE) continue;
        if (i % 4 == 1) stone->material = BARK_SLATE;
        if (i % 5 == 3) stone->material = BARK_IRONSTONE;
    }
}

/* Frost has split them from a cliff. Their bark must be one that cleaves. */
void grow_blocks(const growth_t *growth) {
    const debris_desc_t *desc = &growth->species->debris;
    rng_t *rng = growth->rng;
    for (int i = 0; i < desc->count; i++) {
        node_t at = heap_place(growth, i);
        at.position.y = at.radius * rng_between(rng, 0.1f, 0.4f);
        const float heading = rng_between(rng, 0, TAU), half = at.radius * rng_between(rng, 0.15f, 0.65f);
        const v3_t axis = v3_heading(heading, rng_between(rng, 0.1f, 0.5f));
        stem_t *block = skeleton_add_stem(growth->skeleton, (int)desc->bark, 2, rng_unit(rng));
        block->nodes[0] = (node_t){v3_step(at.position, axis, -half), at.radius};
        block->nodes[1] = (node_t){v3_step(at.position, axis, half), at.radius};
        block->lumps = STONE_LUMPS;
    }
}

/* Mats of needles and fallen shoots, and in the older variants a cone. */
void grow_needle_litter(const growth_t *growth) {
    static const float CONE[][2] = {{0, 0.1f}, {0.12f, 0.8f}, {0.35f, 1}, {0.7f, 0.75f}, {1, 0.1f}};
    const debris_desc_t *desc = &growth->species->debris;
    rng_t *rng = growth->rng;
    for (int i = 0; i < desc->count; i++) {
        const bool mat = i % 4;
        sheet_t needles = {.origin = scatter(rng, desc->radius.max), .foliage = mat ? MAT_NEEDLES : LEAF_FIR};
        needles.origin.y = 0.008f + 0.0015f * (float)i;
        needles.along = v3_heading(rng_between(rng, 0, TAU), mat ? 0.04f : 0.2f);
        needles.up = v3_jitter(V3_UP, 0.06f, rng);
        needles.length = rng_in(rng, desc->length) * (mat ? 1 : 0.3f);
        needles.age = rng_between(rng, 0.88f, 0.94f);
        skeleton_add_sheet(growth->skeleton, needles);
    }
    if (growth->maturity < 0.9f) return;
    const v3_t base = v3_step(scatter(rng, desc->radius.max), V3_UP, 0.035f), axis = v3_heading(1, 0);
    stem_t *cone = skeleton_add_stem(growth->skeleton, (int)desc->bark, COUNT(CONE), 0);
    for (int k = 0; k < cone->count; k++)
        cone->nodes[k] = (node_t){v3_step(base, axis, 0.09f * CONE[k][0]), 0.024f * CONE[k][1]};
    cone->lumps = 0.3f;
}

/* Tangles of dry weed, half buried, with shells among them. */
void grow_wrack(const growth_t *growth) {
    const debris_desc_t *desc = &growth->species->debris;
    rng_t *rng = growth->rng;
    for (int i = 0; i < desc->count; i++) {
        const float heading = rng_between(rng, 0, TAU), length = rng_in(rng, desc->length);
        /* Most lie in one knot, and scraps lie round it. */
        const float out = square(square(rng_unit(rng)));
        const v3_t from = scatter(rng, desc->length.max * (0.3f + 2.2f * out));
        stem_t *weed = add_lying(growth, from, heading, length * (1 - 0.8f * out), rng_in(rng, desc->radius),
                                 desc->bark);
        for (node_t *node = weed->nodes; node < weed->nodes + weed->count; node++) {
            node->position = v3_jitter(node->position, 0.1f * length, rng);
            node->position.y = 0.5f * node->position.y * (1 - out);
            node->radius *= rng_between(rng, 0.5f, 2);
        }
    }
    const v3_t place = scatter(rng, 0.3f);
    spindle_add(growth, BARK_SHELL, place, v3_scale(v3_heading(rng_between(rng, 0, TAU), 0), 0.03f), 0.016f);
}

void grow_sticks(const growth_t *growth) {
    const debris_desc_t *desc = &growth->species->debris;
    rng_t *rng = growth->rng;
    for (int i = 0; i < desc->count; i++) {
        float length = rng_in(rng, desc->length), radius = rng_in(rng, desc->radius);
        float heading = rng_between(rng, 0, TAU);
        v3_t from = v3_step(scatter(rng, 0.25f), v3_heading(heading, 0), -0.5f * length);
        const stem_t *stick = add_lying(growth, from, heading, length, radius, i & 1 ? BARK_VINE : BARK_GREY);
        add_lying(growth, stem_at(stick, 0.5f).position, heading + 0.7f, 0.4f * length, 0.6f * radius,
                  BARK_TWIG);
    }
}

void grow_litter(const growth_t *growth) {
    static const foliage_t FALLEN[] = {LEAF_ELLIPTIC, LEAF_ELLIPTIC, LEAF_OBLONG, LEAF_OBLONG,
                                       LEAF_OBOVATE,  LEAF_OVATE,    LEAF_SMALL,  LEAF_LANCE};
    const debris_desc_t *desc = &growth->species->debris;
    rng_t *rng = growth->rng;
    for (int i = 0; i < desc->count; i++) {
        sheet_t leaf = {.origin = scatter(rng, desc->radius.max)};
        leaf.foliage = (int)FALLEN[rng_below(rng, COUNT(FALLEN))];
        leaf.length = mixf(desc->length.min, desc->length.max, square(rng_unit(rng)));
        /* Dry leaves curl, and rest on their ends or on their backs. */
        leaf.arch = rng_between(rng, -1.3f, 1.6f);
        leaf.origin.y = 0.01f + 0.0015f * (float)i + 0.11f * leaf.length * maxf(-leaf.arch, 0);
        /* Some are propped on their neighbours. */
        const float propped = 0.7f * square(square(rng_unit(rng)));
        leaf.along = v3_heading(rng_between(rng, 0, TAU), 0.38f * leaf.arch + propped);
        leaf.up = v3_jitter(V3_UP, 0.65f, rng);
        leaf.fold = rng_between(rng, 0, 0.95f);
        leaf.curl = 1.4f * rng_signed(rng);
        leaf.twist = 0.9f * rng_signed(rng);
        leaf.swerve = 0.5f * rng_signed(rng);
        leaf.mirrored = rng_below(rng, 2);
        float freshness = rng_unit(rng);
        leaf.age = freshness > 0.97f ? AGE_YELLOW + 0.03f : mixf(1, AGE_DEAD, freshness);
        skeleton_add_sheet(growth->skeleton, leaf);
    }
}

void grow_dead_frond(const growth_t *growth) {
    float length = growth_size(growth, growth->species->debris.length);
    skeleton_add_sheet(growth->skeleton, (sheet_t){.origin = v3(0, 0.02f, 0.5f * length),
                                                   .along = v3_heading(0, 0.2f),
                                                   .up = V3_UP,
                                                   .foliage = FROND_PALM,
                                                   .length = length,
                                                   .arch = 0.4f,
                                                   .swerve = 0.5f,
                                                   .fold = 0.05f,
                                                   .age = 0.92f});
}

void grow_mushrooms(const growth_t *growth) {
    static const float CAP[][2] = {{-0.3f, 0.15f}, {-0.27f, 1}, {0, 0.85f}, {0.22f, 0.5f}, {0.3f, 0.02f}};
    const debris_desc_t *desc = &growth->species->debris;
    rng_t *rng = growth->rng;
    for (int i = 0; i < desc->count; i++) {
        float size = rng_unit(rng), radius = mixf(desc->radius.min, desc->radius.max, size);
        shoot_t shoot = {.base = {scatter(rng, 0.08f), 0.2f * radius},
                         .tip_radius = 0.14f * radius,
                         .rise = 0.6f,
                         .length = mixf(desc->length.min, desc->length.max, size),
                         .nodes = 4,
                         .bark = BARK_FUNGUS};
        shoot.direction = v3_step(V3_UP, shoot.base.position, 7);
        const stem_t *stalk = skeleton_grow_stem(growth->skeleton, &shoot, rng);
        v3_t top = stem_at(stalk, 1).position, axis = stem_direction(stalk, 1);
        stem_t *cap = skeleton_add_stem(growth->skeleton,
                                        growth->maturity > 0.5f ? BARK_FUNGUS : BARK_BRACKET, COUNT(CAP), 0);
        for (int k = 0; k < cap->count; k++) {
            cap->nodes[k] = (node_t){v3_step(top, axis, radius * CAP[k][0]), radius * CAP[k][1]};
        }
    }
}
