#include "flora/placement/habitat.h"

#include "core/noise.h"
#include "flora/placement/rendezvous.h"

#define THICKEST_STAND 5.0f /* times the weight of a species that is spread evenly */

float habitat_suitability(const habitat_t *habitat, const berth_t *berth) {
    if (!grows_in(habitat, berth->ground.biome)) return 0;
    return habitat->abundance * (1 + habitat->light * berth->light) * (1 + habitat->wet * berth->wet) *
           (1 + habitat->steep * minf(berth->steep, 1)) *
           mixf(1, smoothstep(0.5f, 1, berth->ground.clearing), habitat->open);
}

/* Only what is trodden lies on the tread, and only what is awash in water. */
static bool tolerates(const species_t *species, const berth_t *berth) {
    if (fabsf(berth->ground.from_path) < (species->dead ? 1.1f : TREAD_EDGE) && !species->trodden)
        return false;
    return berth->ground.wetness < UNDER_WATER || species->awash;
}

/* From 0 between a species' stands to THICKEST_STAND in the middle of one. */
static float stand_at(uint32_t seed, const species_t *species, v3_t at) {
    const float size = LAYERS[species->layer].patch_size;
    const float noise = noise_simplex2(hash_key(seed, species->key), at.x / size / 2, at.z / size / 2);
    return THICKEST_STAND * square(smoothstep(-0.15f, 0.7f, noise));
}

/* Each seed's forest is led by other trees and shrubs. It is about 1 on average. */
static float favour(uint32_t seed, const species_t *species) {
    if (species->layer > LAYER_SHRUB || species->dead) return 1;
    const float luck = hash_unit(hash_key(seed + 37, species->key));
    return 0.35f + 2.6f * luck * luck * luck;
}

int habitat_choose_species(const flora_t *flora, uint32_t seed, layer_t layer, const berth_t *berth,
                           uint32_t ticket) {
    /* Bare ground is a candidate too, so that a few tolerant species do not fill what the rest avoid. */
    float bare = layer == LAYER_LITTER ? 0.04f : 0.02f;
    if (layer == LAYER_HERB && fabsf(berth->ground.from_path) < 1) bare = 0.3f;

    float earliest = rendezvous_time(ticket, 0) / bare;
    int chosen = -1;
    for (int i = flora->layer_starts[layer]; i < flora->layer_starts[layer + 1]; i++) {
        const species_t *species = &flora->species[i];
        if (!grows_in(&species->habitat, berth->ground.biome) || !tolerates(species, berth)) continue;
        const float time = rendezvous_time(ticket, species->key), patchiness = species->habitat.patchiness;
        const float suitability = habitat_suitability(&species->habitat, berth) * favour(seed, species);
        /* Noise is dear, and many could not win even in their thickest stand. */
        if (time >= earliest * suitability * mixf(1, THICKEST_STAND, patchiness)) continue;
        const float weight = suitability * mixf(1, stand_at(seed, species, berth->anchor), patchiness);
        if (time >= earliest * weight) continue;
        earliest = time / weight;
        chosen = i;
    }
    return chosen;
}
