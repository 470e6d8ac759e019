/* What takes root on the cliff: trees along its edge, ferns on its ledges, and curtains of vine. */
#include "core/noise.h"
#include "flora/placement/settler.h"
#include "places/valley/cliff.h"

enum { FIRST_ROW = 12 }; /* the lowest that may carry a plant */

#define SEEDED_SHARE 0.42f /* of the face's points, on which a seed lands */

static const settler_t ON_TOP[] = {
    {.species = "understory-tree", .weight = 0.06f, .scale = 1},
    {.species = "whorled-tree", .weight = 0.03f, .scale = 1},
    {.species = "tree-fern", .weight = 0.03f, .scale = 0.9f},
    {.species = "pole-tree", .weight = 0.02f, .scale = 0.9f},
    {.species = "small-leaved-shrub", .weight = 0.2f, .scale = 1.3f},
    {.species = "pepper-shrub", .weight = 0.14f, .scale = 1.3f},
    {.species = "sapling", .weight = 0.12f, .scale = 1},
    {.species = "young-palm", .weight = 0.06f, .scale = 1.1f},
    {.species = "hanging-fern", .weight = 0.2f, .scale = 1.3f},
    {.species = "tall-grass", .weight = 0.14f, .scale = 1.2f},
};
static const settler_t ON_LEDGES[] = {
    {.species = "hanging-fern", .weight = 0.3f, .scale = 1.05f},
    {.species = "hanging-grass", .weight = 0.24f, .scale = 1.1f},
    {.species = "ground-fern", .weight = 0.05f, .scale = 0.9f},
    {.species = "melastome", .weight = 0.1f, .scale = 1},
    {.species = "small-leaved-shrub", .weight = 0.14f, .scale = 0.8f},
    {.species = "pepper-shrub", .weight = 0.07f, .scale = 0.8f},
    {.species = "drooping-sapling", .weight = 0.07f, .scale = 0.8f},
    {.species = "dead-sapling", .weight = 0.03f, .scale = 0.7f},
};
static const settler_t HANGING[] = {
    {.species = "vine-curtain", .weight = 0.22f, .scale = 1.1f, .hangs = true},
    {.species = "creeper-curtain", .weight = 0.26f, .scale = 1.2f, .hangs = true},
    {.species = "hanging-vine", .weight = 0.1f, .scale = 1.4f, .hangs = true},
    {.species = "hanging-roots", .weight = 0.42f, .scale = 1, .hangs = true},
};

static void settle(cliff_t *cliff, const flora_t *flora, const settler_t *settlers, int count, v3_t at,
                   v3_t outward, rng_t *rng) {
    const settler_t *settler = settler_choose(settlers, count, rng);
    int species = flora_find(flora, settler->species);
    bool hangs = settler->hangs, is_tree = flora->species[species].layer == LAYER_UNDERSTORY;
    plant_t plant = {at, settler->scale * rng_between(rng, 0.55f, 1.3f), .on_stone = true};
    v3_t right = hangs ? v3_cross(V3_UP, outward) : v3_heading(rng_between(rng, 0, TAU), 0);
    plant.cos_turn = right.x;
    plant.sin_turn = right.z;
    plant.model = flora->of_species[species].first + rng_below(rng, flora->of_species[species].count);
    plant.tint = plant_dull_tint(rng);
    /* It leans out to the light. */
    plant.lean[0] = (int8_t)(hangs ? 0 : 120 * outward.x);
    plant.lean[1] = (int8_t)(hangs ? 0 : 120 * outward.z);
    plot_t *plot = is_tree ? &cliff->trees : &cliff->growth;
    require_room(plot->count < (is_tree ? CLIFF_TREE_MAX : CLIFF_GROWTH_MAX), "the cliff's plants");
    plot_add(plot, plant, flora);
}

void cliff_plant(cliff_t *cliff, const site_t *site, const flora_t *flora) {
    cliff->trees = (plot_t){cliff->plants, 0, BOX_EMPTY};
    cliff->growth = (plot_t){cliff->plants + CLIFF_TREE_MAX, 0, BOX_EMPTY};
    v3_t outward = v3_scale(site->cliff.axis, -1);
    for (int i = FIRST_ROW * CLIFF_COLUMNS; i < (CLIFF_ROWS - 2) * CLIFF_COLUMNS; i++) {
        const int column = i % CLIFF_COLUMNS, row = i / CLIFF_COLUMNS;
        rng_t rng = rng_named(site->seed, "cliff", column, row);
        if (rng_unit(&rng) >= SEEDED_SHARE) continue;
        v3_t local = cliff->points[row][column].position, at = v3_add(site->cliff.centre, local);
        v3_t onward = v3_unit(v3_sub(cliff->points[row + 1][column].position, local));
        float across = fabsf(land_cliff_place(site, at.x, at.z).across), random = rng_unit(&rng);
        float flatness = -v3_dot(onward, outward), open = cliff->points[row][column].openness;
        bool on_top = flatness > 0.8f && local.y > FALL_HEIGHT - 1;
        bool in_stream = across < LIP_HALF_WIDTH - 0.1f && local.y < FALL_HEIGHT + 0.15f;
        if (in_stream || open < 0.5f || at.y < site_ground(site, at.x, at.z).height) continue;
        float drift = smoothstep(-0.35f, 0.45f,
                                 noise_simplex3(site->seed + 79, v3(at.x / 6, at.y / 11, at.z / 6)) +
                                     0.03f * (across - 14) + 0.03f * (local.y - 12));
        if (on_top) {
            if (random < 0.2f)
                settle(cliff, flora, ON_TOP, COUNT(ON_TOP), v3_step(at, V3_UP, -0.08f), outward, &rng);
        } else if (flatness > 0.5f && random < 0.04f + 0.9f * drift) {
            settle(cliff, flora, ON_LEDGES, COUNT(ON_LEDGES), at, outward, &rng);
        } else if (local.y > 6 && open > 0.72f &&
                   random < 0.06f * drift * (0.4f + smoothstep(9, 19, local.y))) {
            settle(cliff, flora, HANGING, COUNT(HANGING), at, outward, &rng);
        }
    }
}
