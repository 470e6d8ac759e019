#include "flora/placement/habitat.h"

#include "core/noise.h"

float habitat_suitability(const habitat_t *habitat, const berth_t *berth) {
    return habitat->abundance * (1 + habitat->light * berth->light) * (1 + habitat->wet * berth->wet) *
           (1 + habitat->steep * minf(berth->steep, 1));
}

/* Only what is trodden lies on the tread, and only pebbles in water. */
static bool tolerates(const species_t *species, const berth_t *berth) {
    if (fabsf(berth->ground.from_path) < (species->dead ? 1.1f : TREAD_EDGE) && !species->trodden)
        return false;
    return berth->ground.wetness < UNDER_WATER || (species->grow == grow_stones && species->trodden);
}

int habitat_choose_species(const flora_t *flora, uint32_t seed, layer_t layer, const berth_t *berth,
                           rng_t *rng) {
    /* Bare ground is a candidate too, so that a few tolerant species do not fill what the rest avoid. */
    float total = layer == LAYER_LITTER ? 0.04f : 0.02f;
    if (layer == LAYER_HERB && fabsf(berth->ground.from_path) < 1) total = 0.3f;

    int chosen = -1;
    for (int i = flora->layer_starts[layer]; i < flora->layer_starts[layer + 1]; i++) {
        const species_t *species = &flora->species[i];
        if (!tolerates(species, berth)) continue;
        float size = LAYERS[layer].patch_size;
        float stand = noise_simplex2(seed + 200 + (uint32_t)i, berth->position.x / size / 2,
                                     berth->position.z / size / 2);
        float weight = habitat_suitability(&species->habitat, berth) *
                       mixf(1, 5 * square(smoothstep(-0.15f, 0.7f, stand)), species->habitat.patchiness);
        total += weight;
        if (rng_unit(rng) * total < weight) chosen = i;
    }
    return chosen;
}
