#include "map/survey.h"

static float shore_of(const landform_t *form, float spacing) {
    const bool close = spacing < SURVEY_RIVERS;
    /* A place's own water shows only in the wetness of its ground. */
    if (form->outside > 50) return close ? 20 * (UNDER_WATER + 0.05f - form->ground.wetness) : form->outside;
    if (close) return form->outside; /* with its bars of gravel, which could cut a river in two */
    if (form->level == 0) return 20 * form->ground.height;
    return v3_length(form->flow) > 0 ? fabsf(form->outside) : form->outside;
}

void survey_patch(survey_t survey, const world_t *world, map_tile_t tile, int patch) {
    enum { ACROSS = SURVEY_SIDE / SURVEY_PATCH };
    const double spacing = SURVEY_STEP * tile.pixel;
    for (int i = 0; i < SURVEY_PATCH * SURVEY_PATCH; i++) {
        const int x = patch % ACROSS * SURVEY_PATCH + i % SURVEY_PATCH,
                  z = patch / ACROSS * SURVEY_PATCH + i / SURVEY_PATCH;
        const spot_t corner = map_tile_corner(tile), spot = {corner.x + (x - SURVEY_MARGIN) * spacing,
                                                             corner.z + (z - SURVEY_MARGIN) * spacing};
        /* Hummocks would only fray the contours. */
        const landform_t form = world_landform(world, spot, maxf(tile.pixel, 2.1f));
        survey[z][x] = (map_sample_t){form.ground.height, shore_of(&form, (float)spacing), form.ground.biome,
                                      form.level == 0 && form.outside <= 50};
    }
}
