#include "places/vistas/seaside.h"

#include "dunes.h"

#define SEARCH_STEP 70.0f    /* metres along the coast */
#define SEARCH_START 1100.0f /* a z that is inland for every seed */
#define SEARCH_END 4200.0f

enum { SEARCH_STEPS = 60 };

static landform_t form_at(country_t *country, v3_t at) {
    return country_at(country, (spot_t){at.x, at.z}, 0);
}

/* The unit vector away from the sea. */
static v3_t landward(country_t *country, v3_t at) {
    v3_t way = {0};
    for (int i = 0; i < 4; i++) {
        const v3_t aside = v3_heading(TAU * (float)i / 4, 0);
        way = v3_step(way, aside, form_at(country, v3_step(at, aside, 25)).inshore);
    }
    return v3_flat(v3_unit(way));
}

/* Moves a point straight towards the land or the sea until it is so far inshore. y is the ground's height. */
static v3_t slid_to(country_t *country, v3_t at, float inshore) {
    const v3_t way = landward(country, at);
    for (int i = 0; i < 8; i++)
        at = v3_step(at, way, clampf(0.6f * (inshore - form_at(country, at).inshore), -90, 90));
    return v3(at.x, form_at(country, at).ground.height, at.z);
}

/* The first place south of the land, at some x, that is at sea. */
static v3_t waterline_at(country_t *country, float x) {
    v3_t at = v3(x, 0, SEARCH_START);
    for (float inshore; at.z < SEARCH_END && (inshore = form_at(country, at).inshore) > 0;)
        at.z += clampf(0.3f * inshore, 6, 120);
    return at;
}

static named_view_t view_of(const char *name, v3_t position, v3_t way, float elevation) {
    return (named_view_t){name, position, v3_turn(v3_unit(v3_flat(way)), V3_UP, elevation), NO_PATH};
}

/* It looks along the surf with the afternoon sun behind it or to one side, where palms stand close. */
static float try_beach(country_t *country, v3_t shore, named_view_t *view) {
    const v3_t at = slid_to(country, shore, 6.5f), inland = landward(country, at),
               along = v3_right_of(inland);
    float score = -9 * form_at(country, at).fresh - fabsf(form_at(country, at).inshore - 6.5f);
    for (int i = 0; i < 18; i++) {
        const int row = i / 3 + 1;
        const v3_t ahead = v3_step(at, along, 12 * (float)row);
        score += form_at(country, v3_step(ahead, inland, 12 + 7 * (float)(i % 3))).ground.biome == BIOME_PALMS
                     ? 0.3f
                     : 0;
    }
    /* No boulder should block it. */
    for (int i = 0; i < 8; i++) {
        const v3_t near = v3_step(v3_step(at, along, 2 * (float)i), inland, i & 1 ? -7 : -1);
        score -= form_at(country, near).ground.biome == BIOME_ROCKY_SHORE;
    }
    /* A bay that bends round shows more of itself. */
    score += clampf(form_at(country, v3_step(at, along, 260)).inshore / 40, -2, 1);
    *view = view_of("beach", at, v3_step(along, inland, -0.3f), -2 * DEGREES);
    return score;
}

/* From a high brink, as the dunes lie before the clock has run, along it, and to the sea if it can. */
static float try_dunes(country_t *country, v3_t shore, named_view_t *view) {
    const v3_t inland = landward(country, shore), wind = v3(WIND_X, 0, WIND_Z);
    float best = 0;
    for (int i = 0; i < 180; i++) {
        const int row = i / 30;
        const v3_t way = v3_unit(v3_step(v3_scale(v3_right_of(wind), row % 2 ? -1 : 1), wind, 0.1f));
        v3_t at = v3_step(v3_step(shore, inland, 150 + 50 * (float)row), wind, 2.6f * (float)(i % 30));
        if (i % 30 == 0 && form_at(country, at).dunes < 0.3f) i += 29;
        const landform_t form = form_at(country, at);
        const Dune dune = dune_at(v3_dot(at, wind), v3_dot(at, v3_right_of(wind)), form.dunes, 1);
        if (dune.height < 1 || dune.past_brink > 0 || dune.past_brink < -6) continue;
        float score = dune.height + 3 * smoothstep(50, -50, form_at(country, v3_step(at, way, 600)).inshore);
        for (int k = 1; k <= 4; k++) score += 2.5f * form_at(country, v3_step(at, way, 60 * (float)k)).dunes;
        if (score <= best) continue;
        best = score;
        at.y = form.ground.height + dune.height;
        *view = view_of("dunes", at, way, -8 * DEGREES);
    }
    return best;
}

/* From the sand beside a mound of coral, towards it, and the afternoon sun. */
static float try_reef(country_t *country, v3_t shore, named_view_t *view) {
    const v3_t seaward = v3_scale(landward(country, shore), -1), way = v3_heading(245 * DEGREES, 0);
    float best = 0;
    for (int i = 0; i < 30; i++) {
        v3_t at = v3_step(shore, seaward, 80 + 5 * (float)i);
        const landform_t form = form_at(country, at);
        if (form.reef > 0.3f || form.ground.height > -3.1f || form.ground.height < -4.8f) continue;
        float score = -2 * form_at(country, v3_step(at, way, 2)).reef;
        for (int k = 0; k < 6; k++)
            score += form_at(country, v3_step(v3_step(at, way, 4.5f + 1.5f * (float)k), v3_right_of(way),
                                              (float)(k % 3 - 1)))
                         .reef;
        if (score <= best) continue;
        best = score;
        at.y = form.ground.height + 0.25f;
        *view = view_of("reef", at, way, 16 * DEGREES);
    }
    return best;
}

void seaside_views(named_view_t views[SEASIDE_VIEWS], country_t *country) {
    static float (*const TRIES[])(country_t *, v3_t, named_view_t *) = {try_beach, try_dunes, try_reef};
    static const char *const NAMES[] = {"beach", "dunes", "reef"};
    const float mouth = drainage_mouth(&country->drainage).x;
    float best[COUNT(TRIES)];
    for (int i = 0; i < SEARCH_STEPS; i++) {
        const int steps = i - SEARCH_STEPS / 3;
        const v3_t shore = waterline_at(country, SEARCH_STEP * (float)steps);
        for (int k = 0; k < COUNT(TRIES); k++) {
            named_view_t view = view_of(NAMES[k], shore, v3(0, 0, 1), 0);
            const float score = TRIES[k](country, shore, &view) - fabsf(shore.x - mouth) / 3000;
            if (i > 0 && score <= best[k]) continue;
            best[k] = score;
            views[k] = view;
        }
    }
    /* Between the coast and the island, where it is deepest. */
    v3_t afloat = waterline_at(country, mouth + 400);
    const float start = afloat.z;
    while (afloat.z < start + 1000 && form_at(country, v3_add(afloat, v3(0, 0, 350))).inshore < -100)
        afloat.z += 50;
    afloat.y = -1;
    views[COUNT(TRIES)] = view_of("sea", afloat, v3(0.55f, 0, -1), 1 * DEGREES);
}
