#include "places/town/town.h"

#include "places/town/house.h"
#include "places/town/parts.h"

#define WEEDY_SHARE 0.05f /* of the smallest plants, which come up between cobbles by a wall */

enum { HOUSE_STAGES = 4 };

static void plan(void *state, const planning_t *job) {
    town_site_find(&((town_t *)state)->site, job->country);
}

static void shape(const void *state, float x, float z, landform_t *form) {
    town_site_shape(&((const town_t *)state)->site, x, z, form);
}

static maker_t maker_in_plan(town_t *town, rng_t *rng) {
    return (maker_t){&town->props, &town->solids, rng, town->site.plan};
}

static void lay_out(void *state, const furnishing_t *job) {
    town_t *town = state;
    const basis_t *plan = &town->site.plan;
    layout_plan(&town->layout, town->site.seed);
    masonry_begin(&town->solids, &(area_t){plan->origin, v3_scale(plan->z, -1)}, job->terrain);
    town->props.district = basis_along(basis_point(plan, DISTRICT_X, 0, DISTRICT_Z), plan->x);
}

static void build_streets(void *state, const furnishing_t *job) {
    (void)job;
    town_t *town = state;
    rng_t rng = rng_named(town->site.seed, "streets", 0, 0);
    const maker_t maker = maker_in_plan(town, &rng);
    layout_survey_sky(&town->layout, town->props.street_sky);
    make_paving(&maker, &town->layout);
    make_lines(&maker, &town->layout);
}

static void build_houses(void *state, const furnishing_t *job) {
    (void)job;
    town_t *town = state;
    for (int i = 0; i < LOT_MAX / HOUSE_STAGES && town->lots_built < town->layout.lot_count; i++) {
        rng_t rng = rng_named(town->site.seed, "house", town->lots_built, 0);
        const maker_t maker = maker_in_plan(town, &rng);
        make_house(&maker, &town->layout.lots[town->lots_built++]);
    }
}

/* Nothing grows in a house or a street but weeds, and only grass in the fair. */
static bool excludes(const void *state, layer_t layer, const berth_t *berth) {
    const town_t *town = state;
    const v3_t at = basis_local(&town->site.plan, berth->position);
    if (at.x < DISTRICT_X || at.x > TOWN_END || at.z > TOWN_BACK || at.z < -150) return false;
    const float margin = layer == LAYER_CANOPY ? 5 : layer < LAYER_HERB ? 2 : 0.6f;
    if (at.z < 0)
        return at.z > -margin - 3
                   ? at.x > QUAY_START && at.x < QUAY_END
                   : fabsf(at.x - BRIDGE_X) < 2.5f + margin &&
                         masonry_touches(&town->solids, masonry_from_world(&town->solids, berth->position),
                                         margin + 2);
    if (at.x > QUAY_END && at.z < FAIR_Z + 24 &&
        (layer < LAYER_COVER ||
         masonry_touches(&town->solids, masonry_from_world(&town->solids, berth->position), 0.3f)))
        return true;
    const int here = layout_cover(&town->layout, at.x, at.z);
    int most = here;
    for (int i = 0; i < 4; i++)
        most = maxi(most, layout_cover(&town->layout, at.x + (i & 1 ? margin : -margin),
                                       at.z + (i & 2 ? margin : -margin)));
    if (layer < LAYER_COVER) return most > 0;
    return here > 1 || (here == 1 && !(most > 1 && hash_unit(hash_bytes(0, &at, sizeof at)) < WEEDY_SHARE));
}

static void add_view(const town_t *town, ways_t *ways, const char *name, v3_t from, v3_t to) {
    const basis_t *plan = &town->site.plan;
    from.y += town_height(&town->site, from.x, from.z);
    to.y += town_height(&town->site, to.x, to.z);
    APPEND(ways->views, ways->view_count) =
        (named_view_t){.name = name,
                       .position = basis_point(plan, from.x, from.y, from.z),
                       .direction = v3_unit(basis_vector(plan, to.x - from.x, to.y - from.y, to.z - from.z)),
                       .path = NO_PATH};
}

static void furnish(void *state, const furnishing_t *job) {
    town_t *town = state;
    scenery_t *scenery = job->scenery;
    rng_t rng = rng_named(town->site.seed, "furnishing", 0, 0);
    const maker_t maker = maker_in_plan(town, &rng);
    make_quay(&maker);
    make_town_bridge(&maker, &town->site);
    make_boats(&maker, &town->site);
    make_market(&maker);
    make_tower(&maker);
    make_fair(&maker);

    const box_t extent = masonry_extent(&town->solids);
    scenery->props = &town->props;
    APPEND(scenery->buildings, scenery->building_count) =
        (building_t){.masonry = &town->solids,
                     .centre = box_centre(extent),
                     .radius = v3_length(box_size(extent)) / 2,
                     .unseen = true};
    APPEND(scenery->plant_rules, scenery->plant_rule_count) =
        (plant_rules_t){.owner = town, .excludes = excludes};
    APPEND(scenery->open_areas, scenery->open_area_count) =
        (area_t){box_centre(extent), town->site.plan.z, 150};
    add_view(town, &scenery->ways, "harbour", v3(JETTY_X, 0, -8), v3(70, 1, 8));
    add_view(town, &scenery->ways, "market", v3(SQUARE_X + 13, 0, SQUARE_Z - 1.5f),
             v3(SQUARE_X - 10, 1.5f, SQUARE_Z + 9));
    add_view(town, &scenery->ways, "fair", v3(FAIR_X - 9, 0, FAIR_Z - 3), v3(FAIR_X + 5, 1.2f, FAIR_Z + 9));
}

static const place_stage_t STAGES[] = {
    {"town", lay_out},      {"town", build_streets}, {"town", build_houses}, {"town", build_houses},
    {"town", build_houses}, {"town", build_houses},  {"town", furnish}};

_Static_assert(COUNT(STAGES) == HOUSE_STAGES + 3, "every lot is built on");

const place_t TOWN = {
    .state_bytes = sizeof(town_t),
    .plan = plan,
    .shape = shape,
    .stages = STAGES,
    .stage_count = COUNT(STAGES),
};
