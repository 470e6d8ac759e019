/* What takes root on the cliff: trees along its edge, ferns on its ledges, and curtains of vine. */
#include "core/noise.h"
#include "places/valley/cliff.h"

enum { TREE_MAX = 200, TRIES = 24000 };

typedef struct {
    const char *name;
    float share, scale;
} settler_t;

/* The shares of a list add up to 1. */
static const settler_t ON_TOP[] = {
    {"understory-tree", 0.06f, 1}, {"whorled-tree", 0.03f, 1},         {"tree-fern", 0.03f, 0.9f},
    {"pole-tree", 0.02f, 0.9f},    {"small-leaved-shrub", 0.2f, 1.3f}, {"pepper-shrub", 0.14f, 1.3f},
    {"sapling", 0.12f, 1},         {"young-palm", 0.06f, 1.1f},        {"ground-fern", 0.34f, 1.4f}};
static const settler_t ON_LEDGES[] = {{"ground-fern", 0.33f, 1.2f},  {"sword-fern", 0.27f, 1.3f},
                                      {"sedge", 0.1f, 1.7f},         {"small-leaved-shrub", 0.12f, 0.9f},
                                      {"pepper-shrub", 0.08f, 0.9f}, {"drooping-sapling", 0.06f, 0.8f},
                                      {"elephant-ear", 0.04f, 1}};
static const settler_t HANGING[] = {{"vine-curtain", 0.22f, 1.1f},
                                    {"creeper-curtain", 0.26f, 1.2f},
                                    {"hanging-vine", 0.22f, 2.1f},
                                    {"hanging-roots", 0.3f, 1}};

static void settle(cliff_t *cliff, const flora_t *flora, const settler_t *settlers, int count, v3_t at,
                   v3_t outward, rng_t *rng) {
    int kind = 0;
    for (float random = rng_unit(rng); kind < count - 1 && random > settlers[kind].share; kind++)
        random -= settlers[kind].share;
    int species = flora_find(flora, settlers[kind].name);
    bool hangs = settlers == HANGING, is_tree = flora->species[species].layer == LAYER_UNDERSTORY;
    plant_t plant = {at, settlers[kind].scale * rng_between(rng, 0.55f, 1.3f), .on_stone = true};
    v3_t right = hangs ? v3_cross(V3_UP, outward) : v3_heading(rng_between(rng, 0, TAU), 0);
    plant.cos_turn = right.x;
    plant.sin_turn = right.z;
    plant.model = flora->of_species[species].first + rng_below(rng, flora->of_species[species].count);
    plant.tint = plant_dull_tint(rng);
    /* It leans out to the light. */
    plant.lean[0] = (int8_t)(hangs ? 0 : 120 * outward.x);
    plant.lean[1] = (int8_t)(hangs ? 0 : 120 * outward.z);
    plot_t *plot = is_tree ? &cliff->trees : &cliff->growth;
    if (plot->count < (is_tree ? TREE_MAX : CLIFF_PLANT_MAX - TREE_MAX)) plot_add(plot, plant, flora);
}

void cliff_plant(cliff_t *cliff, const site_t *site, const flora_t *flora) {
    cliff->trees = (plot_t){cliff->plants, 0, BOX_EMPTY};
    cliff->growth = (plot_t){cliff->plants + TREE_MAX, 0, BOX_EMPTY};
    rng_t rng = rng_make(site->seed + 78);
    v3_t outward = v3_scale(site->cliff.axis, -1);
    for (int i = 0; i < TRIES; i++) {
        int column = rng_below(&rng, CLIFF_COLUMNS), row = 12 + rng_below(&rng, CLIFF_ROWS - 14);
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
        } else if (flatness > 0.5f && random < 0.15f + 0.85f * drift) {
            settle(cliff, flora, ON_LEDGES, COUNT(ON_LEDGES), at, outward, &rng);
        } else if (local.y > 6 && open > 0.72f &&
                   random < 0.06f * drift * (0.4f + smoothstep(9, 19, local.y))) {
            settle(cliff, flora, HANGING, COUNT(HANGING), at, outward, &rng);
        }
    }
}
