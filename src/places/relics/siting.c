/* Finds where in its cell each relic lies. */
#include "places/relics/kinds.h"
#include "places/relics/state.h"

#include "shared.h"

enum { TRIES = 24, TRIES_BY_RIVER = 6, RIM_POINTS = 8 };

/* Metres that are left to the places round the land's 0. */
#define FROM_HOME 1800.0f
#define FROM_MOUTH 1300.0f
#define FROM_ISLAND 1600.0f

#define LOWEST 9.0f /* so that no pond is as low as the sea */
#define HIGHEST (TREE_LINE - 300)
#define SURVEY_CELL 4.0f /* which leaves the hummocks out */
#define SLOPE_STEP 14.0f
#define BANK_ROOM 25.0f  /* metres between a court and water */
#define RIVER_WORTH 2.5f /* metres of digging that a river near by makes up for */
#define RIVER_SEEN 150.0f
#define DEEPEST_DIG 7.0f /* metres by which the land at a court's rim may differ from the earthwork */
#define LEAST_BLEND 9.0f
#define BLEND_RUN 3.5f /* metres for each metre that was dug or filled */

relics_t *relics_begin(country_t *country, arena_t *arena) {
    relics_t *relics = ARENA_NEW(arena, relics_t, 1);
    relics->country = country;
    return relics;
}

static bool is_well_inside(lattice_t at, float margin) {
    return maxf(fabsf(at.x - 0.5f), fabsf(at.z - 0.5f)) <= 0.5f - margin / (float)RELIC_CELL;
}

static bool is_spoken_for(const country_t *country, spot_t spot) {
    const v3_t mouth = drainage_mouth(&country->drainage);
    return v3_length(spot_offset(HOME_MIDDLE, spot)) < FROM_HOME ||
           v3_length(spot_offset((spot_t){mouth.x, mouth.z}, spot)) < FROM_MOUTH ||
           v3_length(spot_offset(country->island, spot)) < FROM_ISLAND;
}

/* The least that its middle may be from water. */
static float water_room(const relic_t *relic) {
    return v3_length(v3(relic->half_width + APRON, 0, relic->half_depth + APRON)) + BANK_ROOM;
}

/* The land at a spot, and how two things about it grow for each metre. */
typedef struct {
    landform_t form;
    v3_t uphill, inland;
} lie_t;

static lie_t lie_at(country_t *country, spot_t spot) {
    const landform_t here = country_at(country, spot, SURVEY_CELL);
    const landform_t east = country_at(country, spot_step(spot, SLOPE_STEP, 0), SURVEY_CELL);
    const landform_t south = country_at(country, spot_step(spot, 0, SLOPE_STEP), SURVEY_CELL);
    const v3_t rise =
        v3(east.ground.height - here.ground.height, 0, south.ground.height - here.ground.height);
    const v3_t away = v3(east.outside - here.outside, 0, south.outside - here.outside);
    return (lie_t){here, v3_scale(rise, 1 / SLOPE_STEP), v3_scale(away, 1 / SLOPE_STEP)};
}

static spot_t towards_river(country_t *country, const relic_t *relic) {
    const lie_t lie = lie_at(country, relic->spot);
    const v3_t step = v3_scale(v3_unit(lie.inland), 1.25f * water_room(relic) - lie.form.outside);
    return spot_step(relic->spot, step.x, step.z);
}

/* Turns its back to the hill, and levels it. Returns about the metres that must be dug, or INFINITY if it
 * cannot lie there. */
static float fit(country_t *country, relic_t *relic) {
    const relic_plan_t *plan = RELIC_PLANS[relic->kind];
    const lie_t lie = lie_at(country, relic->spot);
    if (lie.form.outside < water_room(relic) || v3_length(lie.uphill) < 1e-4f) return INFINITY;
    relic->axis = v3_unit(lie.uphill);
    if (relic->half_depth > 2 * relic->half_width) relic->axis = v3_right_of(relic->axis);
    float low = INFINITY, high = -INFINITY;
    for (int i = 0; i < RIM_POINTS; i++) {
        const int square = i + (i >= RIM_POINTS / 2), row = square / 3;
        const float x = (float)(square % 3 - 1) * (relic->half_width + APRON),
                    z = (float)(row - 1) * (relic->half_depth + APRON);
        const landform_t form = country_at(country, relic_spot(relic, x, z), SURVEY_CELL);
        if (form.outside < BANK_ROOM) return INFINITY;
        const float level = form.ground.height - plan->earthwork(relic, x, z).height;
        low = minf(low, level);
        high = maxf(high, level);
        if (high - low > 2 * DEEPEST_DIG) return INFINITY;
    }
    const float dug = (high - low) / 2;
    relic->level = low + dug;
    relic->blend = LEAST_BLEND + BLEND_RUN * dug;
    if (relic->level < LOWEST || relic->level > HIGHEST) return INFINITY;
    return dug + RIVER_WORTH * smoothstep(RIVER_SEEN, 2 * RIVER_SEEN, lie.form.outside);
}

static bool find_ground(country_t *country, survey_t *survey, relic_kind_t kind) {
    rng_t rng = rng_named(country->seed, relic_kind_name(kind), survey->column, survey->row);
    relic_t relic = {.kind = kind, .seed = rng_u32(&rng)};
    RELIC_PLANS[kind]->size(&relic, &rng);
    const spot_t corner = {survey->column * RELIC_CELL, survey->row * RELIC_CELL};
    const range_t inside = {RELIC_MARGIN, (float)RELIC_CELL - RELIC_MARGIN};
    float least = INFINITY;
    for (int i = 0; i < TRIES; i++) {
        const float x = rng_in(&rng, inside);
        const float z = rng_in(&rng, inside);
        relic.spot = spot_step(corner, x, z);
        if (i < TRIES_BY_RIVER) relic.spot = towards_river(country, &relic);
        const lattice_t at = lattice_at(relic.spot, RELIC_CELL);
        if (at.column != survey->column || at.row != survey->row || !is_well_inside(at, RELIC_MARGIN) ||
            is_spoken_for(country, relic.spot))
            continue;
        const float cost = fit(country, &relic);
        if (cost >= least) continue;
        least = cost;
        survey->relic = relic;
    }
    return least < INFINITY;
}

const relic_t *relic_in_cell(relics_t *relics, int column, int row) {
    survey_t *survey = &relics->surveys[row & (SURVEY_SIDE - 1)][column & (SURVEY_SIDE - 1)];
    country_t *country = relics->country;
    if (!survey->done || survey->column != column || survey->row != row || survey->seed != country->seed) {
        *survey = (survey_t){.done = true, .seed = country->seed, .column = column, .row = row};
        /* A cell and the four beside it want five different kinds. Steep land has room only for the smallest.
         */
        const relic_kind_t kind = wrapi(column + 2 * row + (int)(country->seed % RELIC_KINDS), RELIC_KINDS);
        const relic_kind_t other = kind == RELIC_SHRINE || kind == RELIC_TANK ? RELIC_TOMBS : RELIC_SHRINE;
        survey->found = find_ground(country, survey, kind) || find_ground(country, survey, other);
    }
    return survey->found ? &survey->relic : NULL;
}

const relic_t *relic_near(relics_t *relics, spot_t spot, float reach) {
    const lattice_t at = lattice_at(spot, RELIC_CELL);
    if (!is_well_inside(at, RELIC_MARGIN - reach)) return NULL;
    const relic_t *relic = relic_in_cell(relics, at.column, at.row);
    if (!relic) return NULL;
    const v3_t away = spot_offset(relic->spot, spot);
    return v3_dot(away, away) < square(reach) ? relic : NULL;
}
