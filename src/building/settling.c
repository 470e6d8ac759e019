#include "building/settling.h"

#include "core/noise.h"

#define SOFT_SPOT_RADIUS 4.0f
#define WEDGE_REACH 4.5f

/* Metres. The ground under the middle of a building is the best trodden, and has given least. */
static float sinking(const settling_t *settling, v3_t at) {
    float sunk = 0.2f * noise_perlin(settling->seed + 44, at.x / 6, at.z / 6);
    for (int i = 0; i < settling->soft_spot_count; i++)
        sunk += 0.22f * exponential(-square(level_distance(at, settling->soft_spots[i]) / SOFT_SPOT_RADIUS));
    return 0.6f * sunk / (0.6f + fabsf(sunk)) * 1.4f * mixf(0.25f, 1, smoothstep(0.5f, 5, fabsf(at.x)));
}

/* The part of the movement that has no breaks in it, and that so turns the blocks. */
static v3_t bent(const settling_t *settling, v3_t at) {
    const uint32_t seed = settling->seed + 45;
    const float height = maxf(at.y - 1, 0);
    const v3_t lean =
        v3(noise_perlin(seed, at.x / 15, at.z / 15), 0, noise_perlin(seed + 1, at.x / 15, at.z / 15));
    const v3_t bulge =
        v3(noise_simplex3(seed + 2, v3_scale(at, 0.13f)), 0, noise_simplex3(seed + 3, v3_scale(at, 0.13f)));
    v3_t moved = v3_step(v3_step(at, lean, 0.07f * height), bulge, 0.035f * minf(height, 2));
    moved.y -= sinking(settling, at);
    return moved;
}

/* Cracks climb from joint to joint along the zeros of a noise, and widen with height. */
static v3_t cracked(const settling_t *settling, v3_t at) {
    const uint32_t seed = settling->seed + 49;
    const float x = at.x / 7, z = at.z / 7, here = noise_perlin(seed, x, z);
    const v3_t across =
        v3(noise_perlin(seed, x + 0.02f, z) - here, 0, noise_perlin(seed, x, z + 0.02f) - here);
    const float gape = 0.011f * clampf(at.y - 2, 0, 8) * smoothstep(0.45f, 0, fabsf(here));
    return v3_scale(v3_flat(v3_unit(across)), here > 0 ? gape : -gape);
}

static v3_t prised(const settling_t *settling, v3_t at) {
    v3_t push = v3(0, 0, 0);
    for (int i = 0; i < settling->wedge_count; i++) {
        const v3_t away = v3_flat(v3_sub(at, settling->wedges[i]));
        const float share = smoothstep(WEDGE_REACH, 1, v3_length(away)) * smoothstep(1.5f, 6, at.y);
        push = v3_step(push, away, 0.13f * share);
    }
    return push;
}

v3_t settling_move(const settling_t *settling, v3_t point) {
    return v3_add(v3_add(bent(settling, point), cracked(settling, point)), prised(settling, point));
}

/* About the line through `pivot` along `hinge`, which is level. */
static void tip(block_t *block, v3_t pivot, v3_t hinge, float angle) {
    block->centre = v3_add(pivot, v3_spin(v3_sub(block->centre, pivot), hinge, angle));
    for (int i = 0; i < 3; i++) block->axes[i] = v3_spin(block->axes[i], hinge, angle);
}

/* A free wall tips on its footing, more the further it is from what braces it. */
static void lean_wall(const settling_t *settling, block_t *block) {
    const float out = block->centre.x - settling->brace.x;
    const float way = hash_cell(settling->seed, out > 0, 42) & 1 ? 1.0f : -1.0f;
    tip(block, settling->brace, v3(1, 0, 0), 0.15f * way * smoothstep(4, 16, fabsf(out)));
}

/* The drums of one pillar share a place on the plan, and so go the same way. */
static void lean_pillar(const settling_t *settling, block_t *block) {
    rng_t rng = rng_make(hash_cell(settling->seed + 48, floori(block->centre.x * 8 + 0.37f),
                                   floori(block->centre.z * 8 + 0.37f)));
    const v3_t hinge = v3_heading(rng_between(&rng, 0, TAU), 0);
    tip(block, v3(block->centre.x, block->footing, block->centre.z), hinge, rng_between(&rng, 0.015f, 0.07f));
}

/* A course follows the bend of its bed, and a tall stone that of its wall. */
static void follow(const settling_t *settling, block_t *block) {
    const v3_t centre = bent(settling, block->centre);
    v3_t axes[3];
    for (int i = 0; i < 3; i++)
        axes[i] = v3_unit(v3_sub(bent(settling, v3_step(block->centre, block->axes[i], 0.05f)), centre));
    block->axes[1] = block->half.y > block->half.x ? axes[1] : v3_unit(v3_cross(axes[2], axes[0]));
    block->axes[0] = v3_square_to(block->axes[1], axes[0]);
    block->axes[2] = v3_cross(block->axes[0], block->axes[1]);
    block->centre = settling_move(settling, block->centre);
}

/* What nothing weighs on has crept and turned on its bed. */
static void jostle(const settling_t *settling, block_t *block) {
    rng_t rng = rng_make(hash_bytes(settling->seed, &block->centre, sizeof block->centre));
    const float creep = rng_signed(&rng), turn = rng_signed(&rng);
    block->centre =
        v3_step(block->centre, block->axes[2], 0.5f * minf(block->half.z, 0.3f) * creep * fabsf(creep));
    block->axes[0] = v3_turn(block->axes[0], block->axes[2], 0.22f * turn * fabsf(turn));
    block->axes[2] = v3_cross(block->axes[0], block->axes[1]);
}

void settling_apply(const settling_t *settling, masonry_t *masonry) {
    for (block_t *block = masonry->blocks; block < masonry->blocks + masonry->count; block++) {
        if (block->flags & BLOCK_LEANS) lean_wall(settling, block);
        if (block->flags & BLOCK_PILLAR) lean_pillar(settling, block);
        follow(settling, block);
        if (block->flags & BLOCK_LOOSE) jostle(settling, block);
    }
}
