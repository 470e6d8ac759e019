#include "land/country/clothing.h"

#include "core/noise.h"

#include "shared.h"
#include "shore.h"

#define PALM_HEIGHT 1.1f /* over the water */

/* Whether a spot falls on the far side of a boundary that it is `share` of the way across. Neighbours differ
 * by chance, so that the plants of two biomes mingle. */
static bool beyond(float share, float chance) {
    return share > chance;
}

/* Both noises are about 0. Palms stand where the first is high, and rocks come in stretches by the second. */
static biome_t on_coast(const landform_t *form, biome_t biome, float chance, float grove, float rocky) {
    if (form->fresh < 0.3f && beyond(smoothstep(0.2f, 0.5f, rocky) * smoothstep(-42, -18, form->inshore) *
                                         smoothstep(19, 4, form->inshore),
                                     chance))
        return BIOME_ROCKY_SHORE;
    if (form->ground.height < -0.3f && form->level == 0)
        return beyond(form->reef, chance)       ? BIOME_REEF
               : beyond(form->seagrass, chance) ? BIOME_SEAGRASS
                                                : BIOME_SEA;
    if (form->dunes > 0) return BIOME_DUNES;
    if (form->sandy > 0.5f && form->inshore > FOREDUNE_START) return BIOME_FOREDUNE;
    if (form->sandy > 0.5f && fabsf(form->inshore - WRACK_LINE) < 0.4f + 1.6f * chance)
        return BIOME_STRANDLINE;
    const bool dry = form->ground.height > form->level + PALM_HEIGHT;
    return dry && biome != BIOME_ROCK && form->sandy < 0.999f && form->inshore < 120 && grove > -0.3f
               ? BIOME_PALMS
               : biome;
}

void clothe_land(landform_t *form, uint32_t seed, spot_t spot, uplift_t uplift, float steepness) {
    ground_t *ground = &form->ground;
    const float broad = noise_at(seed + 140, spot, 420), ragged = noise_at(seed + 141, spot, 60);
    /* The height that the climate is like. Gullies shelter trees, and hold snow too. */
    const float felt = ground->height + 130 * broad + 45 * ragged, sheltered = 2 * form->hollow - 1;
    const float drought = (noise_at(seed + 142, spot, 11000) + 0.35f * noise_at(seed + 143, spot, 1700)) *
                              smoothstep(1500, 9000, uplift.from_home) +
                          0.1f * broad + 0.04f * ragged - 0.3f * sheltered * saturate(4 * steepness) -
                          0.5f * smoothstep(160, 0, form->outside);
    const float grassland = smoothstep(0.26f, 0.36f, drought);
    const float moor = smoothstep(TREE_LINE - 130, TREE_LINE + 130, felt - 330 * sheltered);
    const float behind_beach = form->inshore + 25 * ragged + 30 * broad;
    const float blown = smoothstep(0, 0.6f, form->windswept + form->sandy);
    const float scrub = maxf(smoothstep(105, 70, behind_beach) * smoothstep(14, 7, ground->height) *
                                 smoothstep(4, 1, form->level),
                             blown);
    const float crag = smoothstep(1.1f, 1.65f, steepness + 0.2f * ragged);
    const float bank =
        smoothstep(7, 2, form->outside + 4 * ragged) * smoothstep(0, 0.3f, form->shingle + 0.01f);
    form->snow = smoothstep(SNOW_LINE - 420, SNOW_LINE + 420, felt + 380 * sheltered);
    form->dryness = maxf(smoothstep(0.2f, 0.75f, drought), 0.6f * maxf(moor, blown));
    const float open = maxf(maxf(maxf(grassland, moor), maxf(blown, crag)), maxf(bank, form->shingle));
    ground->clearing = maxf(open, scrub);
    form->treeless = maxf(open, 0.42f * scrub); /* which is a low wood */

    const lattice_t at = lattice_at(spot, 1.5);
    const float chance = hash_unit(hash_cell(seed + 144, at.column, at.row));
    biome_t biome = BIOME_RAINFOREST;
    if (beyond(smoothstep(OAK_LINE - 160, OAK_LINE + 160, felt), chance)) biome = BIOME_OAK_FOREST;
    if (beyond(smoothstep(CONIFER_LINE - 160, CONIFER_LINE + 160, felt), chance)) biome = BIOME_CONIFERS;
    if (beyond(grassland, chance)) biome = BIOME_GRASSLAND;
    if (beyond(scrub, chance)) biome = BIOME_SCRUB;
    if (beyond(moor, chance)) biome = BIOME_MOOR;
    if (beyond(maxf(bank, form->shingle), chance) && moor < 0.5f)
        biome = form->level > 0.5f ? BIOME_RIVER_BANK : BIOME_BEACH;
    if (beyond(maxf(crag, moor * maxf(smoothstep(0.7f, 1, steepness), 4 * form->snow)), chance))
        biome = BIOME_ROCK;
    /* As open_ground.glsl lays it, so that no plant or small stone stands on it. */
    const float lying = 0.72f * form->snow - 0.24f + 0.3f * sheltered -
                        1.7f * maxf(0.9f - 1 / sqrtf(1 + square(steepness)), 0);
    if (form->snow > 0.05f && lying > -0.06f) biome = BIOME_SNOW;
    if (scrub > 0 && (biome == BIOME_SCRUB || form->sandy > 0))
        biome = on_coast(form, biome, chance, broad + 0.5f * ragged,
                         noise_at(seed + 184, spot, 230) + 0.3f * ragged);
    ground->biome = biome;
}
