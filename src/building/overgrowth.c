#include "building/overgrowth.h"

#include "building/fig.h"
#include "core/noise.h"
#include "flora/placement/settler.h"

/* The stream of one kind of plant at a point of the masonry's frame. */
static rng_t rng_at(const overgrowth_desc_t *desc, const char *name, v3_t at) {
    return rng_make(hash_bytes(hash_key(desc->seed, hash_name(name)), &at, sizeof at));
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
    skeleton_t skeleton = skeleton_make(&scratch);
    rng_t rng = rng_at(desc, "fig", socket.position);
    const int species = flora_find(flora, "temple-fig");
    const growth_t growth = {&skeleton, &flora->species[species], rng_unit(&rng), .rng = &rng};
    const v3_t foot = fig_grow(&growth, desc->masonry, desc->path, socket, scratch);
    const int model = flora_add_skeleton(flora, species, &skeleton, arena, scratch);
    plot_add(&out->figs, plant_on_stone(desc->masonry, foot, v3(1, 0, 0), model, 1, &rng), flora);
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
            bool framed = masonry_touches(desc->masonry, at, 0.05f) &&
                          masonry_touches(desc->masonry, v3_step(at, V3_UP, 1.2f), 0.05f);
            if (framed && random > 0.2f) set_plant(out, desc, flora, "baluster", at, right, 1, &rng);
        } else if (socket->kind == SOCKET_STATUE) {
            set_plant(out, desc, flora, "statue", at, right, 1, &rng);
        } else if (socket->kind == SOCKET_LINTEL && random > 0.5f &&
                   masonry_nearest(desc->masonry, at, 0.3f, &nearest)) {
            set_plant(out, desc, flora, "hanging-roots", nearest, right, 0.1f + 0.2f * random, &rng);
            set_plant(out, desc, flora, "hanging-fern", nearest, right, 0.3f + 0.5f * random, &rng);
        }
    }
}

/* Seeds lodge at the ends of blocks that are open to the rain, in drifts. */
static void seed_joints(overgrowth_t *out, const overgrowth_desc_t *desc, const flora_t *flora) {
    static const settler_t SETTLERS[] = {
        {.species = "small-fern", .weight = 0.2f, .scale = 1.3f},
        {.species = "sedge", .weight = 0.1f, .scale = 1.2f},
        {.species = "creeper", .weight = 0.11f, .scale = 1.5f},
        {.species = "hanging-fern", .weight = 0.08f, .scale = 0.6f},
        {.species = "short-grass", .weight = 0.15f, .scale = 1},
        {.species = "soft-herb", .weight = 0.07f, .scale = 1.3f},
        {.species = "ground-fern", .weight = 0.03f, .scale = 0.85f},
        {.species = "young-tree", .weight = 0.04f, .scale = 1},
        {.species = "rattan", .weight = 0.04f, .scale = 0.8f, .needs_height = true},
        {.species = "hanging-vine", .weight = 0.02f, .scale = 0.7f, .needs_height = true, .hangs = true},
        {.species = "creeper-curtain", .weight = 0.06f, .scale = 0.42f, .needs_height = true, .hangs = true},
        {.species = "hanging-roots", .weight = 0.05f, .scale = 0.35f, .needs_height = true, .hangs = true},
        {.species = "sapling", .weight = 0.03f, .scale = 0.7f, .needs_height = true},
    };
    const masonry_t *masonry = desc->masonry;
    for (const block_t *block = masonry->blocks; block < masonry->blocks + masonry->count; block++) {
        v3_t at = block_point(block, v3(0.95f, 1, 0.9f - maxf(block->batter, 0) / block->half.z));
        rng_t rng = rng_at(desc, "joint", at);
        float drift = smoothstep(-0.2f, 0.6f, noise_simplex3(desc->seed + 62, v3_scale(at, 0.22f))),
              random = rng_unit(&rng);
        if (random > 0.25f + 1.1f * drift || (fabsf(at.x) < 0.8f && at.y < desc->floor + 0.1f)) continue;
        v3_t above = v3_step(v3_step(at, V3_UP, 0.2f), block->axes[2], 0.06f * drift);
        if (masonry_touches(masonry, above, 0.03f) ||
            shelter_light(desc->shelter, v3_step(above, block->axes[2], 0.3f)) < 0.3f)
            continue;
        if (at.y < masonry_ground(masonry, at).height) continue;
        const v3_t world = masonry_to_world(masonry, at);
        if (desc->trodden > 0 && fabsf(path_nearest(desc->path, world.x, world.z).offset) < desc->trodden)
            continue;
        const settler_t *settler = settler_choose(SETTLERS, COUNT(SETTLERS), &rng);
        if (settler->needs_height && (at.y < desc->floor + 2 || block->flags & ~BLOCK_LOOSE)) continue;
        v3_t right = settler->hangs ? block->axes[0] : v3_heading(rng_between(&rng, 0, TAU), 0);
        set_plant(out, desc, flora, settler->species, v3_step(at, V3_UP, -0.04f), right,
                  settler->scale * rng_between(&rng, 0.7f, 1.2f), &rng);
    }
}

/* Leaves lie on the paving, in drifts. */
static void strew_leaves(overgrowth_t *out, const overgrowth_desc_t *desc, const flora_t *flora) {
    const masonry_t *masonry = desc->masonry;
    for (const block_t *block = masonry->blocks; block < masonry->blocks + masonry->count; block++) {
        v3_t at = block_point(block, v3(0, 1, 0));
        if (!(block->flags & BLOCK_BEDDED) || minf(block->half.x, block->half.z) < 0.29f) continue;
        float drift = noise_simplex3(desc->seed + 64, v3_scale(at, 0.3f));
        if (masonry_touches(masonry, v3_step(at, V3_UP, 0.1f), 0.05f) || drift < -0.4f) continue;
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
    float reach = CLEARANCE[layer] + 0.03f;
    if (masonry_touches(masonry, v3_step(at, V3_UP, 0.02f), reach)) return true;
    return layer < LAYER_LITTER && masonry_top(masonry, v3_step(at, V3_UP, 30)) > at.y;
}
