/* Roots pour down the stone and divide as they go, each division sharing out their cross-section. Thick ones
 * keep apart and bridge the mouldings, and thin ones find the joints. */
#include "building/fig.h"

#include "core/noise.h"

enum { ROOT_NODE_MAX = 90, MAIN_ROOTS = 7, SPLIT_MAX = 24, TAKEN_MAX = 4000, OFFSPRING = 42 };

/* Radii, in metres. */
#define THINNEST_ROOT 0.011f
#define THINNEST_DIVIDING 0.032f
#define THICKEST_IN_JOINTS 0.05f

#define FLATTENING 0.34f /* the share of its depth that a root loses against stone */

typedef struct {
    const masonry_t *masonry;
    const path_t *path;
    skeleton_t *skeleton;
    rng_t *rng;
    v3_t foot;
    node_t *taken; /* where thick roots already lie */
    int taken_count;
} rooting_t;

/* A growing root, in the masonry's frame. */
typedef struct {
    node_t nodes[ROOT_NODE_MAX];
    int count;
    v3_t direction;
    v3_t outward;  /* where it goes over what is level */
    float fan;     /* how far it strays to the right of that, and of straight down */
    int offspring; /* the roots that may still come of it, at any remove */
} root_t;

typedef struct {
    int node;
    float radius, fan;
    v3_t outward;
    int offspring;
} split_t;

/* Keeps a root pressed to the stone, as long as there is any within reach. */
static node_t cling(const rooting_t *job, v3_t from, node_t to, v3_t outward) {
    for (int i = 0; i < 6 && masonry_touches(job->masonry, to.position, 1e-3f); i++)
        to.position = v3_mix(to.position, from, 0.4f);
    /* One that began inside the stone comes out by the face. */
    for (int i = 0; i < 20 && masonry_touches(job->masonry, to.position, 1e-3f); i++)
        to.position = v3_step(to.position, v3_step(outward, V3_UP, 0.3f), 0.06f);
    const float lying = 0.5f * to.radius + 0.004f, reach = lying + 0.8f;
    for (int i = 0; i < 3; i++) {
        v3_t nearest;
        const float distance = masonry_distance(job->masonry, to.position, reach, &nearest);
        if (distance >= reach || distance < 1e-4f) break;
        const v3_t away = v3_scale(v3_sub(to.position, nearest), 1 / distance);
        /* It is pushed out of stone wholly, but drawn to it only in part, so that it bridges a moulding. */
        if (distance < lying)
            to.position = v3_step(to.position, away, lying - distance);
        else if (i == 0 && away.y > -0.5f)
            to.position = v3_step(to.position, away, -minf(0.7f * (distance - lying), 0.11f));
        to.press = v3_scale(away, -FLATTENING * smoothstep(lying + 0.15f + to.radius, lying, distance));
    }
    return to;
}

/* Roots part round a path rather than hang across it. */
static v3_t avoid_path(const rooting_t *job, v3_t at, float radius) {
    v3_t world = masonry_to_world(job->masonry, at);
    path_nearest_t way = path_nearest(job->path, world.x, world.z);
    v3_t centre = masonry_from_world(job->masonry, path_point(job->path, way.along));
    float room = (1.4f + radius) * smoothstep(7, 4, at.y - centre.y) - fabsf(way.offset);
    return room > 0 ? v3_step(at, v3_unit(v3_flat(v3_sub(at, centre))), minf(room, 0.2f)) : at;
}

/* Away from the thick roots that it nearly touches. */
static v3_t elbowing(const rooting_t *job, node_t at) {
    v3_t push = v3(0, 0, 0);
    for (const node_t *other = job->taken; other < job->taken + job->taken_count; other++) {
        const v3_t away = v3_sub(at.position, other->position);
        const float room = 1.7f * (at.radius + other->radius) + 0.05f;
        if (v3_dot(away, away) < square(room))
            push = v3_step(push, v3_unit(away), 1 - v3_length(away) / room);
    }
    return v3_flat(v3_scale(push, 0.5f / maxf(v3_length(push), 0.6f)));
}

/* Down an upright joint, or along a bed to the next one. */
static v3_t along_joints(const block_t *block, v3_t at, float fan) {
    const v3_t off = v3_sub(at, block->centre);
    const bool in_bed = block->half.y - fabsf(v3_dot(off, block->axes[1])) < 0.07f;
    const float along = v3_dot(off, block->axes[0]), to_end = block->half.x - fabsf(along);
    if (to_end < 0.08f || !in_bed) return v3(0, -1.5f, 0);
    return v3_scale(block->axes[0], along + fan * block->half.x > 0 ? 2.5f : -2.5f);
}

/* Where a root would go from its last node. `lying` is set if it is on something level. */
static v3_t urge(const rooting_t *job, const root_t *root, v3_t wander, bool *lying) {
    const node_t last = root->nodes[root->count - 1];
    const v3_t right = v3_right_of(root->outward);
    v3_t nearest;
    const block_t *block = masonry_nearest(job->masonry, last.position, last.radius + 0.25f, &nearest);
    *lying = last.position.y < masonry_ground(job->masonry, last.position).height + last.radius + 0.03f ||
             (block && v3_unit(v3_sub(last.position, nearest)).y > 0.8f);
    if (*lying) return v3_step(v3_step(v3_step(root->outward, right, root->fan), wander, 1.2f), V3_UP, -0.3f);
    /* With nothing to hold, it hangs, and feels its way back under the ledge. */
    if (!block) return v3_step(v3_step(v3(0, -1.5f, 0), root->outward, -0.1f), wander, 0.2f);
    if (last.radius < THICKEST_IN_JOINTS) return along_joints(block, last.position, root->fan);
    return v3_step(v3_step(v3(0, -1, 0), right, root->fan), wander, 0.6f);
}

/* The thinner share leaves to one side, and the root itself swerves to the other. */
static split_t divide(rooting_t *job, root_t *root, float *radius) {
    const float share = rng_below(job->rng, 3) ? rng_between(job->rng, 0.18f, 0.48f) : 0.03f;
    const float side = rng_below(job->rng, 2) ? 1.0f : -1.0f;
    const split_t split = {root->count - 1, maxf(*radius * sqrtf(share), THINNEST_ROOT),
                           root->fan + side * rng_between(job->rng, 0.45f, 1), root->outward,
                           (int)(share * (float)(root->offspring - 1))};
    root->offspring -= 1 + split.offspring;
    *radius *= sqrtf(1 - 0.85f * share);
    root->fan -= side * share;
    return split;
}

/* Carries a root on until it dives, and returns how many others leave it. */
static int extend(rooting_t *job, root_t *root, split_t splits[SPLIT_MAX]) {
    float radius = root->nodes[root->count - 1].radius, metres = 0, lain = 0;
    float to_split = (0.2f + 4 * radius) * rng_between(job->rng, 0.5f, 1.3f);
    const float longest = 170 * radius * rng_between(job->rng, 0.7f, 1.5f),
                longest_lying = rng_between(job->rng, 0.5f, 1.2f);
    const uint32_t seed = rng_u32(job->rng);
    int count = 0;
    while (root->count < ROOT_NODE_MAX && metres < longest && lain < longest_lying + 16 * radius) {
        const node_t last = root->nodes[root->count - 1];
        const float step = minf(0.12f + 1.1f * radius, 0.32f), along = metres / (0.5f + 4 * radius);
        bool lying;
        v3_t pull = urge(job, root,
                         v3(noise_perlin(seed, along, 0.5f), 0, noise_perlin(seed + 1, along, 0.5f)), &lying);
        if (radius > THINNEST_DIVIDING) pull = v3_add(pull, elbowing(job, last));
        const v3_t direction =
            v3_unit(v3_step(root->direction, pull, radius < THICKEST_IN_JOINTS ? 0.55f : 0.9f));
        node_t node = {avoid_path(job, v3_step(last.position, direction, step), radius), radius};
        node = cling(job, last.position, node, root->outward);
        const float ground = masonry_ground(job->masonry, node.position).height + 0.25f * radius;
        const bool grounded = node.position.y < ground;
        node.position.y = maxf(node.position.y, ground);
        /* Met by a wall, it turns along it. */
        if (v3_distance(node.position, last.position) < 0.35f * step)
            root->outward = v3_right_of(root->outward);
        root->direction = v3_unit(v3_sub(node.position, last.position));
        root->nodes[root->count++] = node;
        root->fan *= 0.9f;
        metres += step;
        lain = grounded || (lying && radius < THICKEST_IN_JOINTS) ? lain + step : 0.8f * lain;
        radius = maxf(radius * (grounded ? 0.93f : 0.993f), THINNEST_ROOT);
        if (lying && !grounded)
            to_split += 0.65f * step; /* over bare paving it makes straight for the soil */
        if (metres < to_split || radius < THINNEST_DIVIDING || count == SPLIT_MAX || root->offspring < 1)
            continue;
        splits[count++] = divide(job, root, &radius);
        to_split = metres + (0.35f + 3 * radius) * rng_between(job->rng, 0.5f, 1.5f);
    }
    return count;
}

static void trace(rooting_t *job, root_t *root) {
    split_t splits[SPLIT_MAX];
    const int first = root->count, split_count = extend(job, root, splits), count = root->count;
    node_t *nodes = root->nodes;
    for (int i = first; i < count - 1; i++) {
        nodes[i].position =
            v3_mix(nodes[i].position, v3_mix(nodes[i - 1].position, nodes[i + 1].position, 0.5f),
                   nodes[i].radius > 0.1f ? 0.25f : 0.6f);
        if (nodes[i].radius > THICKEST_IN_JOINTS && job->taken_count < TAKEN_MAX)
            job->taken[job->taken_count++] = nodes[i];
    }
    node_t *tip = &nodes[count - 1];
    tip->position = v3_step(tip->position, v3_unit(v3_step(tip->press, V3_UP, -0.1f)), tip->radius + 0.02f);
    tip->radius *= 0.4f;
    stem_t *stem = skeleton_add_stem(job->skeleton, BARK_FIG, count, rng_unit(job->rng));
    stem->lumps = nodes[first - 1].radius > 0.05f ? 0.2f : 0;
    for (int i = 0; i < count; i++) {
        stem->nodes[i] = nodes[i];
        if (i >= first) stem->nodes[i].radius *= rng_between(job->rng, 0.86f, 1.14f); /* knuckles */
        stem->nodes[i].position = v3_sub(nodes[i].position, job->foot);
    }
    for (const split_t *split = splits; split < splits + split_count; split++) {
        if (split->node > count - 3) continue;
        const node_t *at = &nodes[split->node];
        root_t branch = {{at[-1], at[0]}, 2,          v3_unit(v3_sub(at[0].position, at[-1].position)),
                         split->outward,  split->fan, split->offspring};
        branch.nodes[0].radius = minf(1.3f * split->radius, 0.9f * at[-1].radius);
        branch.nodes[1].radius = split->radius;
        branch.direction = v3_unit(v3_step(branch.direction, v3_right_of(split->outward), 0.5f * split->fan));
        const int index = job->skeleton->stem_count;
        trace(job, &branch);
        stem_graft(&job->skeleton->stems[index], stem->nodes[split->node],
                   v3_unit(v3_sub(at[1].position, at[-1].position)));
    }
}

/* It begins as a rib of the trunk, whose foot is `seat` above the model's. */
static void grow_main_root(rooting_t *job, float seat, v3_t outward, float fan, float share) {
    enum { ON_TRUNK = 6 };
    const stem_t *trunk = job->skeleton->stems;
    const float radius = share * stem_at(trunk, stem_reaches(trunk, seat + 2)).radius,
                reach = rng_between(job->rng, 2, 5);
    root_t root = {.count = ON_TRUNK,
                   .direction = v3_unit(v3_step(outward, V3_UP, -1.5f)),
                   .outward = outward,
                   .fan = fan,
                   .offspring = OFFSPRING};
    for (int i = 0; i < ON_TRUNK; i++) {
        const float down = (float)i / (ON_TRUNK - 1);
        const node_t core =
            stem_at(trunk, stem_reaches(trunk, seat + 0.35f + reach * square(1 - down) + 1.2f * (1 - down)));
        const float out = core.radius - radius * (1.1f - 0.8f * down) + 0.3f * square(down);
        root.nodes[i] =
            (node_t){v3_step(v3_add(core.position, job->foot), outward, out), radius * (0.7f + 0.3f * down)};
    }
    trace(job, &root);
}

v3_t fig_grow(const growth_t *growth, const masonry_t *masonry, const path_t *path, socket_t socket,
              arena_t scratch) {
    skeleton_t *skeleton = growth->skeleton;
    rooting_t job = {
        masonry, path, skeleton, growth->rng, socket.position, ARENA_NEW(&scratch, node_t, TAKEN_MAX)};
    job.foot.y = masonry_ground(masonry, socket.position).height;
    const float seat = maxf(masonry_top(masonry, v3_step(job.foot, V3_UP, 30)) - job.foot.y, 0);
    grow_tree(growth);
    for (int i = 0; i < skeleton->node_count; i++) skeleton->nodes[i].position.y += seat;
    for (int i = 0; i < skeleton->sheet_count; i++) skeleton->sheets[i].origin.y += seat;
    const int leader = MAIN_ROOTS / 2 - rng_below(job.rng, 2);
    for (int i = 0; i < MAIN_ROOTS; i++) {
        /* Most pour down the side that the socket faces. */
        const float spread = 2 * ((float)i + rng_between(job.rng, 0.3f, 0.7f)) / MAIN_ROOTS - 1;
        const v3_t outward = v3_turn(socket.outward, v3_right_of(socket.outward),
                                     spread * (0.8f + 2.8f * square(square(spread))));
        grow_main_root(&job, seat, outward, 0.5f * spread,
                       i == leader ? 0.56f : rng_between(job.rng, 0.24f, 0.46f));
    }
    return job.foot;
}
