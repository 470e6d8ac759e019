#include "places/relics/greenery.h"

#include "core/noise.h"
#include "flora/placement/settler.h"

#define OPEN_ABOVE 2.5f /* metres of headroom that a seed needs */
#define HIGH_UP 2.2f    /* metres over the ground, from which things may hang */

static const settler_t SETTLERS[] = {
    {.species = "small-fern", .weight = 0.22f, .scale = 1.3f},
    {.species = "short-grass", .weight = 0.19f, .scale = 1},
    {.species = "creeper", .weight = 0.13f, .scale = 1.5f},
    {.species = "sedge", .weight = 0.1f, .scale = 1.2f},
    {.species = "hanging-fern", .weight = 0.08f, .scale = 0.6f},
    {.species = "soft-herb", .weight = 0.06f, .scale = 1.3f},
    {.species = "ground-fern", .weight = 0.03f, .scale = 0.85f},
    {.species = "young-tree", .weight = 0.03f, .scale = 1},
    {.species = "creeper-curtain", .weight = 0.06f, .scale = 0.42f, .needs_height = true, .hangs = true},
    {.species = "hanging-roots", .weight = 0.05f, .scale = 0.35f, .needs_height = true, .hangs = true},
    {.species = "hanging-vine", .weight = 0.02f, .scale = 0.7f, .needs_height = true, .hangs = true},
    {.species = "sapling", .weight = 0.02f, .scale = 0.7f, .needs_height = true},
    {.species = "rattan", .weight = 0.01f, .scale = 0.8f, .needs_height = true},
};

static void set_plant(const seeding_t *job, const char *species, v3_t at, v3_t right, float scale,
                      rng_t *rng) {
    if (job->out->count == GREENERY_MAX) return;
    const model_range_t models = job->flora->of_species[flora_find(job->flora, species)];
    plant_t plant = {at, scale, right.x, right.z, .on_stone = true};
    plant.model = models.first + rng_below(rng, models.count);
    plant.tint = plant_dull_tint(rng);
    job->out->plants[job->out->count++] = plant;
}

static rng_t rng_at(const seeding_t *job, v3_t at) {
    return rng_make(hash_bytes(job->relic->seed, &at, sizeof at));
}

void greenery_fill_socket(const seeding_t *job, socket_t socket) {
    const v3_t right = v3_cross(V3_UP, socket.outward);
    rng_t rng = rng_at(job, socket.position);
    const float luck = rng_unit(&rng);
    v3_t nearest;
    if (!masonry_nearest(job->masonry, socket.position, 0.3f, &nearest)) return;
    if (socket.kind == SOCKET_STATUE) {
        set_plant(job, "statue", socket.position, right, 1, &rng);
    } else if (luck > 0.5f) {
        set_plant(job, "hanging-roots", nearest, right, 0.1f + 0.2f * luck, &rng);
        set_plant(job, "hanging-fern", nearest, right, 0.3f + 0.5f * luck, &rng);
    }
}

/* Over the earth and any pond, with no stone just above. */
static bool is_in_the_open(const seeding_t *job, v3_t at, float headroom) {
    const earthwork_t work = RELIC_PLANS[job->relic->kind]->earthwork(job->relic, at.x, at.z);
    if (at.y < work.height || (work.from_pond < 1 && at.y < work.pond_level + 0.05f)) return false;
    return masonry_top(job->masonry, v3_step(at, V3_UP, headroom)) < at.y + 0.1f;
}

/* Seeds lodge at the ends of blocks, in drifts. */
static void seed_joint(const seeding_t *job, const block_t *block, float drift) {
    const v3_t at = block_point(block, v3(0.95f, 1, 0.9f - maxf(block->batter, 0) / block->half.z));
    rng_t rng = rng_at(job, at);
    const float chance = (block->flags & BLOCK_BEDDED ? 0.6f : 1) * (0.2f + smoothstep(-0.2f, 0.6f, drift));
    const bool trodden = fabsf(at.x) < WAY_HALF_WIDTH && block->flags & BLOCK_BEDDED;
    if (rng_unit(&rng) > chance || trodden) return;
    const settler_t *settler = settler_choose(SETTLERS, COUNT(SETTLERS), &rng);
    if (settler->needs_height &&
        (block->flags & ~BLOCK_LOOSE || at.y < masonry_ground(job->masonry, at).height + HIGH_UP))
        return;
    if (!is_in_the_open(job, v3_step(at, block->axes[2], 0.05f),
                        block->flags & BLOCK_BEDDED ? OPEN_ABOVE : 0.2f))
        return;
    const v3_t right = settler->hangs ? block->axes[0] : v3_heading(rng_between(&rng, 0, TAU), 0);
    const float scale = settler->scale * rng_between(&rng, 0.7f, 1.2f);
    set_plant(job, settler->species, v3_step(at, V3_UP, -0.04f), right, scale, &rng);
}

static void strew_leaves(const seeding_t *job, const block_t *block, float drift) {
    const v3_t at = block_point(block, v3(0, 1, 0));
    if (!(block->flags & BLOCK_BEDDED) || minf(block->half.x, block->half.z) < 0.29f || drift < -0.2f ||
        !is_in_the_open(job, at, 0.15f))
        return;
    rng_t rng = rng_at(job, at);
    const v3_t right = v3_heading(rng_between(&rng, 0, TAU), 0);
    set_plant(job, drift > 0.2f ? "leaf-litter" : "stray-leaves", at, right, 0.95f, &rng);
}

void greenery_seed_block(const seeding_t *job, const block_t *block) {
    const float drift = noise_simplex3(job->relic->seed + 6, v3_scale(block->centre, 0.22f));
    seed_joint(job, block, drift);
    strew_leaves(job, block, drift);
}
