#include "flora/placement/berth.h"

#include "core/noise.h"

#define STEEPEST_ROOTING 1.5f /* rise for each metre */
#define OTHER_BIOMES_TAKEN 0.95f

/* clang-format off */
const layer_desc_t LAYERS[] = {
    [LAYER_CANOPY] = {.name = "canopy", .berths = 1, .in_shade = 1, .in_light = 0.15f, .in_clearing = 0,
        .in_opening = 1, .patch_size = 50, .elbow_room = 0, .lean = 0.04f, .scale = {0.85f, 1.12f}, .steepest = 1.2f},
    [LAYER_UNDERSTORY] = {.name = "understory", .berths = 3, .in_shade = 0.8f, .in_light = 0.7f, .in_clearing = 0,
        .in_opening = 0.55f, .patch_size = 24, .elbow_room = 1.7f, .lean = 0.1f, .scale = {0.8f, 1.18f}, .steepest = 3},
    [LAYER_SHRUB] = {.name = "shrub", .berths = 6, .in_shade = 0.95f, .in_light = 1, .in_clearing = 0.4f,
        .in_opening = 0.14f, .patch_size = 11, .elbow_room = 1, .lean = 0.14f, .scale = {0.72f, 1.2f}, .steepest = 9},
    [LAYER_HERB] = {.name = "herb", .berths = 10, .in_shade = 0.9f, .in_light = 1, .in_clearing = 1,
        .in_opening = 0.42f, .patch_size = 6, .elbow_room = 0, .lean = 0.16f, .scale = {0.8f, 1.32f}, .steepest = 9},
    [LAYER_COVER] = {.name = "cover", .berths = 22, .in_shade = 0.97f, .in_light = 1, .in_clearing = 1,
        .in_opening = 1, .patch_size = 3, .elbow_room = 0, .lean = 0.2f, .scale = {0.7f, 1.3f}, .steepest = 1},
    [LAYER_LITTER] = {.name = "litter", .berths = 17, .in_shade = 1, .in_light = 1, .in_clearing = 0.5f,
        .in_opening = 1, .patch_size = 4, .elbow_room = 0, .lean = 0, .scale = {0.85f, 1.15f}, .steepest = 1},
};
/* clang-format on */

rng_t berth_rng(uint32_t seed, layer_t layer, int column, int row) {
    return rng_named(seed, LAYERS[layer].name, column, row);
}

v3_t berth_position(layer_t layer, int column, int row, rng_t *rng) {
    float size = (float)PLOT_METRES / (float)LAYERS[layer].berths,
          margin = layer == LAYER_CANOPY ? 0.14f : 0.02f;
    float x = ((float)column + rng_between(rng, margin, 1 - margin)) * size;
    return v3(x, 0, ((float)row + rng_between(rng, margin, 1 - margin)) * size);
}

/* 1 where a tree has fallen and left a hole in the canopy. */
static float gap_at(uint32_t seed, v3_t at) {
    return smoothstep(0.55f, 0.85f, noise_simplex2(seed + 30, at.x / 26, at.z / 26));
}

berth_t berth_survey(uint32_t seed, berth_t berth, v3_t slope, const ways_t *ways, layer_t layer) {
    const v3_t at = berth.anchor;
    berth.position.y = berth.ground.height;
    berth.way =
        fabsf(berth.ground.from_path) < 30 ? ways_nearest(ways, berth.position.x, berth.position.z) : NO_WAY;
    float edge = layer >= LAYER_SHRUB ? 0.75f * smoothstep(6, 1.5f, fabsf(berth.way.offset)) : 0;
    float fringe = layer >= LAYER_UNDERSTORY ? smoothstep(0, 0.2f, berth.ground.clearing) : 0;
    float gap = gap_at(seed, at);
    berth.light = 2 * maxf(maxf(gap, edge), fringe) - 1;
    berth.wet = clampf(3 * berth.ground.wetness - 1.2f, -1, 1);
    berth.thick = smoothstep(-0.35f, 0.15f,
                             noise_simplex2(seed + 31, at.x / 13, at.z / 13) + 0.6f * gap + 1.2f * fringe +
                                 0.35f * edge + 0.4f * berth.wet);
    berth.steep = 2 * v3_length(slope) / STEEPEST_ROOTING - 1;
    return berth;
}

bool berth_is_taken(const berth_t *berth, layer_t layer, rng_t *rng) {
    const layer_desc_t *desc = &LAYERS[layer];
    const biome_t biome = berth->ground.biome;
    /* On a shore, the canopy's berths hold rocks, palms and thickets. */
    if (layer == LAYER_CANOPY && (biome == BIOME_ROCKY_SHORE || biome == BIOME_PALMS))
        return rng_unit(rng) < mixf(0.3f, 0.85f, berth->thick);
    if (layer == LAYER_CANOPY && biome == BIOME_SCRUB) return rng_unit(rng) < 0.7f * berth->thick;
    if (layer <= LAYER_UNDERSTORY && berth->ground.wetness > 0.81f) return false; /* too wet for a tree */
    float taken = mixf(desc->in_shade, desc->in_light, 0.5f + 0.5f * berth->light);
    taken = mixf(taken, desc->in_clearing,
                 smoothstep(0.1f + 0.15f * (float)mini(layer, 3), 0.9f, berth->ground.clearing));
    taken *= mixf(desc->in_opening, 1, berth->thick);
    if (berth->steep > 0.5f && layer >= LAYER_SHRUB) taken = 1; /* a cliff has more face than floor */
    /* Outside the rainforest it is the species' own abundance that leaves the ground open. */
    if (biome != BIOME_RAINFOREST && layer != LAYER_CANOPY)
        taken = OTHER_BIOMES_TAKEN * (layer < LAYER_HERB ? mixf(desc->in_opening, 1, berth->thick) : 1);
    return berth->steep <= desc->steepest && rng_unit(rng) < taken;
}
