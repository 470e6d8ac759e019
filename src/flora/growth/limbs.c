/* A limb heads for the middle of the twigs that it must reach, and part of the way there it forks and shares
 * them out. Its cross-section is the sum of theirs, which is Leonardo's rule. */
#include "flora/growth/limbs.h"

#include "shared.h"

enum { FORK_MAX = LOBE_MAX + 24 };

#define THICKEST_TWIG 0.012f /* metres; anything thicker has the tree's own bark */

typedef struct {
    const growth_t *growth;
    const crown_t *crown;
    float twig_radius, trunk_radius;
    float stride; /* metres between nodes */
} tree_t;

typedef struct {
    twig_t *first;
    int count;
} twigs_t;

/* A limb that is yet to leave its parent. */
typedef struct {
    float along; /* in the parent's nodes */
    twigs_t twigs;
} fork_t;

typedef struct {
    node_t *nodes;
    int count;
    v3_t direction;
    fork_t forks[FORK_MAX];
    int fork_count;
} limb_t;

void limbs_add_sprig(const growth_t *growth, node_t at, v3_t direction, v3_t outward, float phase) {
    const tree_desc_t *tree = &growth->species->tree;
    rng_t *rng = growth->rng;
    if (growth->species->dead) return;
    sheet_t sprig = {.origin = at.position, .foliage = (int)tree->foliage, .sway = at.sway, .phase = phase};
    /* Sprigs spread level to catch the light. */
    direction.y = 0.45f * direction.y + 0.05f - 0.4f * tree->droop;
    /* In the sun of a high crown they stand every way, and in shade they lie flatter. */
    const float untidy = mixf(0.55f, 1.1f, smoothstep(4, 14, at.position.y));
    sprig.along = v3_jitter(direction, 0.6f * untidy, rng);
    sprig.up = v3_jitter(v3_step(V3_UP, outward, 0.8f), untidy, rng);
    sprig.length = rng_in(rng, tree->sprig_length);
    sprig.arch = tree->droop * rng_between(rng, 0.4f, 1.4f);
    sprig.swerve = 0.4f * rng_signed(rng);
    sprig.fold = rng_between(rng, -0.35f, 0.1f);
    sprig.mirrored = rng_below(rng, 2);
    float random = rng_unit(rng);
    /* The sprigs of one limb came out together. */
    sprig.age = mixf(AGE_MATURE + 0.02f, AGE_WORN - 0.02f, 0.6f * phase + 0.4f * rng_unit(rng));
    if (random < tree->flush) sprig.age = 0.1f;
    if (random > 0.988f) { /* a broken twig, hanging with its leaves still on */
        sprig.age = 0.9f;
        sprig.along.y -= 1.5f;
        sprig.fold = -0.9f;
    }
    skeleton_add_sheet(growth->skeleton, sprig);
}

static float share_of(const tree_t *tree, int twigs) {
    return (float)twigs / (float)tree->crown->twig_count;
}

static float radius_for(const tree_t *tree, int twigs) {
    /* Old limbs also keep the wood of the twigs that they have shed. */
    const float share = share_of(tree, twigs - 1);
    return sqrtf(square(tree->twig_radius) + square(tree->trunk_radius) * share * (1.5f - 0.5f * share));
}

/* Only thin wood moves apart from the trunk. */
static float sway_for(const tree_t *tree, int twigs) {
    return minf(0.1f * tree->crown->radius, 0.7f) * square(saturate(1 - 6 * share_of(tree, twigs - 1)));
}

static v3_t middle_of(twigs_t twigs) {
    v3_t sum = v3(0, 0, 0);
    for (int i = 0; i < twigs.count; i++) sum = v3_add(sum, twigs.first[i].end);
    return v3_scale(sum, 1 / (float)twigs.count);
}

/* Moves the twigs on one side of a plane to the back of the list, and returns those. */
static twigs_t take_beyond(twigs_t *twigs, v3_t normal, float distance) {
    int kept = 0;
    for (int i = 0; i < twigs->count; i++) {
        if (v3_dot(twigs->first[i].end, normal) > distance) continue;
        const twig_t moved = twigs->first[i];
        twigs->first[i] = twigs->first[kept];
        twigs->first[kept++] = moved;
    }
    kept = clampi(kept, 1, twigs->count - 1);
    const twigs_t taken = {twigs->first + kept, twigs->count - kept};
    twigs->count = kept;
    return taken;
}

/* Parts two or more twigs across their widest spread, as seen along the limb. The larger part stays. */
static twigs_t share_out(twigs_t *twigs, v3_t direction, rng_t *rng) {
    const v3_t middle = middle_of(*twigs);
    v3_t widest = v3_jitter(v3(0, 0, 0), 1, rng);
    float deviation = 0;
    for (int round = 0; round < 3; round++) {
        v3_t sum = v3(0, 0, 0);
        widest = v3_square_to(direction, widest);
        for (int i = 0; i < twigs->count; i++) {
            const v3_t off = v3_sub(twigs->first[i].end, middle);
            sum = v3_step(sum, off, v3_dot(off, widest));
        }
        deviation = sqrtf(maxf(v3_dot(sum, widest), 0) / (float)twigs->count);
        widest = sum;
    }
    widest = v3_square_to(direction, widest);
    twigs_t taken = take_beyond(twigs, widest, v3_dot(middle, widest) + 0.8f * deviation * rng_signed(rng));
    if (taken.count <= twigs->count) return taken;
    const twigs_t fewer = *twigs;
    *twigs = taken;
    return fewer;
}

/* Curves on to a point from the way that it was heading, with an elbow wherever a shoot was once lost. */
static void extend(const tree_t *tree, limb_t *limb, v3_t to, float radius, float sway) {
    const node_t from = limb->nodes[limb->count - 1];
    const float length = v3_distance(from.position, to), crook = tree->growth->species->tree.elbows;
    const int steps =
        clampi((int)(length / tree->stride + 0.7f), length > 0.25f && tree->crown->radius < 2.5f ? 3 : 1, 4);
    require_room(limb->count + steps <= LIMB_NODE_MAX, "a limb");
    const v3_t astray = v3_sub(v3_step(from.position, limb->direction, length), to);
    for (int i = 1; i <= steps; i++) {
        const float t = (float)i / (float)steps;
        v3_t at = v3_step(v3_mix(from.position, to, t), astray, 0.8f * t * square(1 - t));
        if (i < steps) at = v3_jitter(at, crook * length / (float)steps, tree->growth->rng);
        limb->direction = v3_unit(v3_sub(at, limb->nodes[limb->count - 1].position));
        limb->nodes[limb->count++] =
            (node_t){at, mixf(from.radius, radius, sqrtf(t)), .sway = mixf(from.sway, sway, t)};
    }
}

/* Carries a limb on to one of the twigs, and notes a fork for each share of the others that it gives up. */
static const twig_t *reach_for(const tree_t *tree, limb_t *limb, twigs_t twigs) {
    const tree_desc_t *desc = &tree->growth->species->tree;
    rng_t *rng = tree->growth->rng;
    while (twigs.count > 1) {
        const v3_t from = limb->nodes[limb->count - 1].position, ahead = v3_sub(middle_of(twigs), from);
        const float share = rng_between(rng, 0.22f, 0.42f) + 0.25f / (float)twigs.count;
        v3_t to = v3_step(from, ahead, share);
        to.y -= desc->rise * share * (1 - share) * v3_length(v3_flat(ahead));
        to = v3_jitter(to, 0.6f * desc->elbows * share * v3_length(ahead), rng);
        extend(tree, limb, to, radius_for(tree, twigs.count), sway_for(tree, twigs.count));
        require_room(limb->fork_count < FORK_MAX, "a limb's forks");
        limb->forks[limb->fork_count++] =
            (fork_t){(float)limb->count - 1, share_out(&twigs, v3_unit(ahead), rng)};
    }
    extend(tree, limb, twigs.first->end, tree->twig_radius, sway_for(tree, 1));
    return twigs.first;
}

/* A twig ends in a fan of sprigs. Now and then one has died. */
static void leaf_out(const tree_t *tree, const stem_t *stem, const twig_t *twig) {
    const tree_desc_t *desc = &tree->growth->species->tree;
    rng_t *rng = tree->growth->rng;
    if (tree->crown->twig_count > 20 && rng_unit(rng) < 0.04f) return;
    const v3_t outward = v3_unit(v3_sub(twig->end, tree->crown->lobes[twig->lobe].centre));
    const v3_t onward = v3_unit(v3_flat(v3_step(stem_direction(stem, 1), outward, 0.6f)));
    const float per_metre =
        1 / (v3_distance(twig->end, stem->nodes[stem->count - 2].position) * (float)(stem->count - 1));
    const float side = rng_below(rng, 2) ? 1.0f : -1.0f;
    for (int i = 0; i < desc->sprigs; i++) {
        const int pair = (i + 1) / 2;
        const float back = minf(0.16f * desc->sprig_length.max * per_metre, 0.1f) * (float)i;
        const float angle = side * (i & 1 ? 1.0f : -1.0f) * (float)pair * rng_between(rng, 0.55f, 1);
        limbs_add_sprig(tree->growth, stem_at(stem, 1 - back), v3_turn(onward, v3_right_of(onward), angle),
                        outward, stem->phase);
    }
}

static void grow_fork(const tree_t *tree, const stem_t *parent, fork_t fork);

static stem_t *finish_limb(const tree_t *tree, limb_t *limb, twigs_t twigs, float phase) {
    const tree_desc_t *desc = &tree->growth->species->tree;
    const twig_t *twig = reach_for(tree, limb, twigs);
    const bark_t bark =
        limb->nodes[0].radius > THICKEST_TWIG || twigs.first == tree->crown->twigs ? desc->bark : BARK_TWIG;
    stem_t *stem = skeleton_add_stem(tree->growth->skeleton, (int)bark, limb->count, phase);
    memcpy(stem->nodes, limb->nodes, sizeof(node_t) * (size_t)limb->count);
    leaf_out(tree, stem, twig);
    for (int i = 0; i < limb->fork_count; i++) grow_fork(tree, stem, limb->forks[i]);
    return stem;
}

/* A limb leaves along its parent, out of a swollen collar, and only then turns its own way. */
static void grow_fork(const tree_t *tree, const stem_t *parent, fork_t fork) {
    skeleton_t *skeleton = tree->growth->skeleton;
    rng_t *rng = tree->growth->rng;
    const float t = fork.along / (float)(parent->count - 1);
    const node_t at = stem_at(parent, t);
    const v3_t along = stem_direction(parent, t), ahead = v3_sub(middle_of(fork.twigs), at.position);
    const float radius = minf(radius_for(tree, fork.twigs.count), 0.85f * at.radius);
    const float phase = at.sway > 0 ? parent->phase : rng_unit(rng);
    node_t nodes[LIMB_NODE_MAX] = {{at.position, minf(1.35f * radius, 0.9f * at.radius), .sway = at.sway}};
    limb_t limb = {nodes, 1, v3_unit(v3_step(v3_unit(ahead), along, 0.5f))};
    if (at.radius > 0.03f) {
        const float collar = minf(3.5f * at.radius, 0.2f * v3_length(ahead));
        nodes[0].position = v3_step(at.position, along, -0.8f * at.radius);
        nodes[limb.count++] =
            (node_t){v3_step(at.position, limb.direction, collar), 1.05f * radius, .sway = at.sway};
    }
    stem_t *stem = finish_limb(tree, &limb, fork.twigs, phase);
    stem->moss = 0.25f;
    if (radius > 0.14f) stem->lumps = 0.6f * tree->growth->species->tree.lumps;
    stem_graft(stem, at, along);
    const bool stout = fork.twigs.count * 2 * tree->crown->lobe_count >= tree->crown->twig_count;
    if (skeleton->perch_count < PERCH_MAX && (stout || skeleton->perch_count == 0))
        skeleton_add_perch(skeleton, stem_at(stem, rng_between(rng, 0.2f, 0.5f)), phase);
}

/* Moves the twigs of one lobe to the back of the list, and returns those. */
static twigs_t take_lobe(twigs_t *twigs, int lobe) {
    const int before = twigs->count;
    for (int i = twigs->count - 1; i >= 0; i--) {
        if (twigs->first[i].lobe != lobe) continue;
        const twig_t moved = twigs->first[i];
        twigs->first[i] = twigs->first[--twigs->count];
        twigs->first[twigs->count] = moved;
    }
    return (twigs_t){twigs->first + twigs->count, before - twigs->count};
}

stem_t *limbs_grow(const growth_t *growth, crown_t *crown, node_t bole[LIMB_NODE_MAX], int count) {
    const tree_desc_t *desc = &growth->species->tree;
    const stem_t whole = {bole, count};
    const float top = bole[count - 1].position.y, lowest = top * desc->crown_base / desc->leader;
    const tree_t tree = {growth, crown, 0.0045f * desc->sprig_length.max, bole[count - 1].radius,
                         0.12f * crown->radius + 0.1f};
    limb_t trunk = {bole, count, stem_direction(&whole, 1)};
    twigs_t twigs = {crown->twigs, crown->twig_count};
    /* A lobe that is too low to be reached from the top of the bole has a limb of its own. */
    for (int i = crown->lobe_count - 1; i > 0; i--) {
        const v3_t centre = crown->lobes[i].centre;
        const float climbed =
            desc->climb * level_distance(centre, stem_at(&whole, stem_reaches(&whole, centre.y)).position);
        const float y = maxf(centre.y - climbed * rng_between(growth->rng, 0.8f, 1.4f),
                             lowest * (1 + 0.02f * (float)(i % 5)));
        if (y > 0.98f * top) continue;
        trunk.forks[trunk.fork_count++] =
            (fork_t){stem_reaches(&whole, y) * (float)(count - 1), take_lobe(&twigs, i)};
    }
    for (int i = 0; i < count; i++) {
        int carried = crown->twig_count;
        for (int k = 0; k < trunk.fork_count; k++)
            carried -= trunk.forks[k].along < (float)i - 0.5f ? trunk.forks[k].twigs.count : 0;
        bole[i].radius *= radius_for(&tree, carried) / radius_for(&tree, crown->twig_count);
    }
    return finish_limb(&tree, &trunk, twigs, rng_unit(growth->rng));
}
