/* Roots are traced over the blocks that are really there. */
#include "building/overgrowth.h"

#include "core/noise.h"
#include "flora/placement/settler.h"

enum { ROOT_NODE_MAX = 80, MAIN_ROOTS = 8, ROOT_ORDERS = 2 };

#define ROOT_STEP 0.3f
#define THINNEST_ROOT 0.022f

typedef struct {
    const masonry_t *masonry;
    const path_t *path;
    skeleton_t *skeleton;
    v3_t foot; /* the model's origin: on the ground below the trunk */
    rng_t rng;
} rooting_t;

/* The stream of one kind of plant at a point of the masonry's frame. */
static rng_t rng_at(const overgrowth_desc_t *desc, const char *name, v3_t at) {
    return rng_make(hash_bytes(hash_key(desc->seed, hash_name(name)), &at, sizeof at));
}

/* Keeps a root pressed to the stone, as long as there is any within reach. */
static v3_t cling(const rooting_t *job, v3_t from, v3_t to, float radius) {
    v3_t nearest;
    for (int i = 0; i < 6 && masonry_distance(job->masonry, to, 1e-3f, &nearest) < 1e-3f; i++)
        to = v3_mix(to, from, 0.4f);
    float lying = 0.1f * radius + 0.012f, reach = lying + 0.9f;
    for (int i = 0; i < 3; i++) {
        float distance = masonry_distance(job->masonry, to, reach, &nearest);
        if (distance >= reach || distance < 1e-4f) break;
        /* It is pushed out of stone wholly, but drawn to it only a little, so that it bridges a moulding. */
        if (distance < lying || (i == 0 && nearest.y < to.y + 0.05f))
            to = v3_step(to, v3_sub(to, nearest), (distance < lying ? 1 : 0.6f) * (lying / distance - 1));
    }
    return to;
}

/* Roots part round a path rather than hang across it. */
static v3_t avoid_path(const rooting_t *job, v3_t at, float radius) {
    v3_t world = masonry_to_world(job->masonry, at);
    path_nearest_t way = path_nearest(job->path, world.x, world.z);
    v3_t centre = masonry_from_world(job->masonry, path_point(job->path, way.along));
    float room = (1.3f + radius) * smoothstep(6.5f, 3.5f, at.y - centre.y) - fabsf(way.offset);
    return room > 0 ? v3_step(at, v3_unit(v3_flat(v3_sub(at, centre))), minf(room, 0.3f)) : at;
}

/* Carries a root on from the first `count` of its nodes, and returns how many it then has. */
static int extend_root(rooting_t *job, node_t *nodes, int count, v3_t outward, bool main) {
    v3_t direction = v3_unit(v3_step(outward, V3_UP, -0.8f));
    /* A root runs level only so far before it dives: a side root into any joint, and a main one into soil. */
    float level_run = 0,
          longest_run = rng_between(&job->rng, 0.7f, 1.3f) + (main ? 16 : 7) * nodes[count - 1].radius;
    uint32_t seed = rng_u32(&job->rng);
    while (count < ROOT_NODE_MAX && level_run < longest_run) {
        node_t last = nodes[count - 1];
        float along = 0.3f * (float)count, ground = masonry_ground(job->masonry, last.position).height;
        v3_t wander = v3(noise_perlin(seed, along, 0.5f), 0, noise_perlin(seed + 1, along, 0.5f));
        bool lying =
            maxf(masonry_top(job->masonry, last.position), ground) > last.position.y - last.radius - 0.06f;
        /* It wanders over a wall, but with nothing to hold it hangs straight. */
        v3_t nearest;
        bool held =
            masonry_distance(job->masonry, last.position, last.radius + 0.2f, &nearest) < last.radius + 0.2f;
        v3_t pull = lying ? v3_step(outward, wander, main ? 0.6f : 1.1f)
                          : v3_step(v3(0, held ? -1 : -3, 0), wander, held ? 0.75f : 0.5f);
        direction = v3_unit(v3_step(lying ? v3_flat(direction) : direction, pull, 1.3f));
        bool may_dive = main ? last.position.y < ground + last.radius : lying;
        level_run = may_dive ? level_run + ROOT_STEP : 0.8f * level_run;
        float radius = maxf(last.radius * (level_run > 0.4f * longest_run ? 0.87f : 0.988f), THINNEST_ROOT);
        v3_t at = cling(job, last.position,
                        avoid_path(job, v3_step(last.position, direction, ROOT_STEP), radius), radius);
        at.y = maxf(at.y, masonry_ground(job->masonry, at).height + 0.2f * radius);
        /* Met by a wall, it turns along it. */
        if (lying && v3_distance(at, last.position) < 0.35f * ROOT_STEP) outward = v3_right_of(outward);
        direction = v3_unit(v3_sub(at, last.position));
        nodes[count++] = (node_t){at, radius};
    }
    return count;
}

/* `nodes` already holds the first `first` of the root, in the masonry's frame. */
static void trace_root(rooting_t *job, node_t *nodes, int first, v3_t outward, int depth) {
    int count = extend_root(job, nodes, first, outward, depth == ROOT_ORDERS);
    for (int i = first; i < count - 1; i++) {
        nodes[i].position =
            v3_mix(nodes[i].position, v3_mix(nodes[i - 1].position, nodes[i + 1].position, 0.5f), 0.35f);
    }
    nodes[count - 1].position.y -= nodes[count - 1].radius + 0.04f;
    nodes[count - 1].radius *= 0.2f;
    nodes[count - 2].radius *= 0.6f;
    stem_t *root = skeleton_add_stem(job->skeleton, BARK_FIG, count, rng_unit(&job->rng));
    root->lumps = 0.3f;
    for (int i = 0; i < count; i++) {
        root->nodes[i] = (node_t){v3_sub(nodes[i].position, job->foot),
                                  nodes[i].radius * rng_between(&job->rng, 0.9f, 1.12f)};
    }
    for (int fork = 0; fork < 2 * depth && depth > 0 && count > first + 6; fork++) {
        int at = first + 1 + rng_below(&job->rng, mini(count - first, 44) / 2);
        node_t branch[ROOT_NODE_MAX] = {nodes[at - 1], nodes[at]};
        branch[0].radius = branch[1].radius *=
            (fork < 1 ? rng_between(&job->rng, 0.45f, 0.7f) : rng_between(&job->rng, 0.1f, 0.3f));
        v3_t aside = v3_step(outward, v3_right_of(outward), fork & 1 ? 0.3f : -0.3f);
        trace_root(job, branch, 2, v3_unit(aside), depth - 1);
    }
}

static plant_t plant_on_stone(const masonry_t *masonry, v3_t at, v3_t right, int model, float scale,
                              rng_t *rng) {
    right = masonry_turn_out(masonry, right);
    return (plant_t){masonry_to_world(masonry, at), scale,          right.x,         right.z,
                     .tint = plant_dull_tint(rng),  .model = model, .on_stone = true};
}

static void grow_fig(overgrowth_t *out, const overgrowth_desc_t *desc, flora_t *flora, socket_t socket,
                     arena_t *arena, arena_t scratch) {
    require_room(out->figs.count < FIG_MAX, "the figs on masonry");
    const masonry_t *masonry = desc->masonry;
    skeleton_t skeleton = skeleton_make(&scratch);
    rooting_t job = {masonry, desc->path, &skeleton, socket.position, rng_at(desc, "fig", socket.position)};
    job.foot.y = masonry_ground(masonry, socket.position).height;
    v3_t seat = v3(0, maxf(masonry_top(masonry, v3_step(job.foot, V3_UP, 30)) - job.foot.y, 0), 0);
    int species = flora_find(flora, "temple-fig");
    grow_tree(&(growth_t){&skeleton, &flora->species[species], rng_unit(&job.rng), .rng = &job.rng});
    for (int i = 0; i < skeleton.node_count; i++) skeleton.nodes[i].position.y += seat.y;
    for (int i = 0; i < skeleton.sheet_count; i++) skeleton.sheets[i].origin.y += seat.y;

    const stem_t *trunk = skeleton.stems;
    for (int i = 0; i < MAIN_ROOTS; i++) {
        /* Most pour down the side that faces the visitor. They begin as ribs of the trunk. */
        float spread = 2 * ((float)i + rng_unit(&job.rng)) / MAIN_ROOTS - 1;
        v3_t outward = v3_turn(socket.outward, v3_right_of(socket.outward),
                               spread * (0.3f + 2.7f * square(square(square(spread)))));
        float radius = rng_between(&job.rng, 0.24f, 0.46f) * (1 - 0.3f * fabsf(spread)),
              reach = rng_between(&job.rng, 3, 7.5f);
        node_t nodes[ROOT_NODE_MAX];
        enum { ON_TRUNK = 7 };
        for (int k = 0; k < ON_TRUNK; k++) {
            float down = (float)k / (ON_TRUNK - 1);
            node_t core = stem_at(
                trunk, stem_reaches(trunk, seat.y + 0.6f + reach * square(1 - down) + 1.2f * (1 - down)));
            v3_t at = v3_step(v3_add(core.position, job.foot), outward,
                              core.radius * (0.4f + 0.45f * down) + 0.55f * square(down) * down);
            nodes[k] = (node_t){at, radius * (0.6f + 0.4f * down)};
        }
        trace_root(&job, nodes, ON_TRUNK, outward, ROOT_ORDERS);
    }
    int model = flora_add_skeleton(flora, species, &skeleton, arena, scratch);
    plot_add(&out->figs, plant_on_stone(masonry, job.foot, v3(1, 0, 0), model, 1, &job.rng), flora);
}

static void set_plant(overgrowth_t *out, const overgrowth_desc_t *desc, const flora_t *flora,
                      const char *name, v3_t at, v3_t right, float scale, rng_t *rng) {
    model_range_t models = flora->of_species[flora_find(flora, name)];
    int model = models.first + rng_below(rng, models.count);
    require_room(out->growth.count < RUIN_PLANT_MAX, "the plants on masonry");
    plot_add(&out->growth, plant_on_stone(desc->masonry, at, right, model, scale, rng), flora);
}

static void fill_sockets(overgrowth_t *out, const overgrowth_desc_t *desc, const flora_t *flora) {
    for (const socket_t *socket = desc->sockets; socket < desc->sockets + desc->socket_count; socket++) {
        v3_t nearest, at = socket->position, right = v3_cross(V3_UP, socket->outward);
        rng_t rng = rng_at(desc, "socket", at);
        float random = rng_unit(&rng);
        if (socket->kind == SOCKET_BALUSTER) {
            bool framed = masonry_distance(desc->masonry, at, 0.05f, &nearest) < 0.05f &&
                          masonry_distance(desc->masonry, v3_step(at, V3_UP, 1.2f), 0.05f, &nearest) < 0.05f;
            if (framed && random > 0.2f) set_plant(out, desc, flora, "baluster", at, right, 1, &rng);
        } else if (socket->kind == SOCKET_LINTEL && random > 0.5f &&
                   masonry_distance(desc->masonry, at, 0.3f, &nearest) < 0.3f) {
            set_plant(out, desc, flora, "hanging-vine", nearest, right, 0.6f + 0.5f * random, &rng);
        }
    }
}

/* Seeds lodge at the ends of blocks that are open to the rain, in drifts. */
static void seed_joints(overgrowth_t *out, const overgrowth_desc_t *desc, const flora_t *flora) {
    static const settler_t SETTLERS[] = {
        {.species = "small-fern", .weight = 0.2f, .scale = 1.3f},
        {.species = "sedge", .weight = 0.22f, .scale = 1.2f},
        {.species = "creeper", .weight = 0.11f, .scale = 1.5f},
        {.species = "sword-fern", .weight = 0.12f, .scale = 0.9f},
        {.species = "soft-herb", .weight = 0.07f, .scale = 1.3f},
        {.species = "ground-fern", .weight = 0.09f, .scale = 0.85f},
        {.species = "young-tree", .weight = 0.04f, .scale = 1},
        {.species = "rattan", .weight = 0.04f, .scale = 0.8f, .needs_height = true},
        {.species = "hanging-vine", .weight = 0.04f, .scale = 0.8f, .needs_height = true, .hangs = true},
        {.species = "creeper-curtain", .weight = 0.03f, .scale = 0.42f, .needs_height = true, .hangs = true},
        {.species = "hanging-roots", .weight = 0.02f, .scale = 0.35f, .needs_height = true, .hangs = true},
        {.species = "sapling", .weight = 0.02f, .scale = 0.7f, .needs_height = true},
    };
    const masonry_t *masonry = desc->masonry;
    for (const block_t *block = masonry->blocks; block < masonry->blocks + masonry->count; block++) {
        v3_t at = block_point(block, v3(0.95f, 1, 0.9f - maxf(block->batter, 0) / block->half.z)), nearest;
        rng_t rng = rng_at(desc, "joint", at);
        float drift = smoothstep(-0.2f, 0.6f, noise_simplex3(desc->seed + 62, v3_scale(at, 0.22f))),
              random = rng_unit(&rng);
        if (random > 0.14f + 1.1f * drift || (fabsf(at.x) < 0.8f && at.y < desc->floor + 0.1f)) continue;
        v3_t above = v3_step(v3_step(at, V3_UP, 0.2f), block->axes[2], 0.06f * drift);
        if (masonry_distance(masonry, above, 0.03f, &nearest) < 0.03f ||
            shelter_light(desc->shelter, v3_step(above, block->axes[2], 0.3f)) < 0.3f)
            continue;
        if (at.y < masonry_ground(masonry, at).height) continue;
        const settler_t *settler = settler_choose(SETTLERS, COUNT(SETTLERS), &rng);
        if (settler->needs_height && (at.y < desc->floor + 2 || block->flags)) continue;
        v3_t right = settler->hangs ? block->axes[0] : v3_heading(rng_between(&rng, 0, TAU), 0);
        set_plant(out, desc, flora, settler->species, v3_step(at, V3_UP, -0.04f), right,
                  settler->scale * rng_between(&rng, 0.7f, 1.2f), &rng);
    }
}

/* Leaves lie on the paving, in drifts. */
static void strew_leaves(overgrowth_t *out, const overgrowth_desc_t *desc, const flora_t *flora) {
    const masonry_t *masonry = desc->masonry;
    for (const block_t *block = masonry->blocks; block < masonry->blocks + masonry->count; block++) {
        v3_t at = block_point(block, v3(0, 1, 0)), nearest;
        if (!(block->flags & BLOCK_BEDDED) || minf(block->half.x, block->half.z) < 0.29f) continue;
        float drift = noise_simplex3(desc->seed + 64, v3_scale(at, 0.3f));
        if (masonry_distance(masonry, v3_step(at, V3_UP, 0.1f), 0.05f, &nearest) < 0.05f || drift < -0.4f)
            continue;
        rng_t rng = rng_at(desc, "paving", at);
        set_plant(out, desc, flora, drift > 0.1f ? "leaf-litter" : "stray-leaves", at,
                  v3_heading(rng_between(&rng, 0, TAU), 0), 0.95f, &rng);
    }
}

void overgrowth_grow(overgrowth_t *out, const overgrowth_desc_t *desc, flora_t *flora, arena_t *arena,
                     arena_t scratch) {
    out->figs = (plot_t){out->plants, 0, BOX_EMPTY};
    out->growth = (plot_t){out->plants + FIG_MAX, 0, BOX_EMPTY};
    for (int i = 0; i < desc->socket_count; i++) {
        if (desc->sockets[i].kind == SOCKET_FIG) grow_fig(out, desc, flora, desc->sockets[i], arena, scratch);
    }
    fill_sockets(out, desc, flora);
    seed_joints(out, desc, flora);
    strew_leaves(out, desc, flora);
}

bool masonry_excludes(const masonry_t *masonry, layer_t layer, v3_t at) {
    static const float CLEARANCE[LAYER_COUNT] = {
        [LAYER_CANOPY] = 2.6f, [LAYER_UNDERSTORY] = 1.3f, [LAYER_SHRUB] = 0.5f, [LAYER_HERB] = 0.12f};
    v3_t nearest;
    float reach = CLEARANCE[layer] + 0.03f;
    if (masonry_distance(masonry, v3_step(at, V3_UP, 0.02f), reach, &nearest) < reach) return true;
    return layer < LAYER_LITTER && masonry_top(masonry, v3_step(at, V3_UP, 30)) > at.y;
}
