#include "places/relics/court.h"

#include "core/noise.h"

#define SHAPED_REACH 110.0f /* metres from its middle, beyond which no relic changes the land */
#define COARSEST_CELL 16.0f /* that could show one */
#define RIVER_ROOM 12.0f    /* metres from water, within which the land is left more and more as it was */
#define UNEVENNESS 0.13f
#define FOREST_EDGE 7.0f /* metres over which the trees close in */
#define TREE_ROOM 3.5f   /* metres from stone */
#define SHRUB_ROOM 1.6f
#define VIEW_SPREAD 0.6f /* of the half width: the part of the forecourt that shrubs leave open */
#define OUT_OF_BOUNDS 50.0f

static earthwork_t earthwork_at(const relic_t *relic, float x, float z) {
    earthwork_t work = RELIC_PLANS[relic->kind]->earthwork(relic, x, z);
    work.height += UNEVENNESS * noise_perlin(relic->seed + 1, x / 3.3f, z / 3.3f);
    return work;
}

/* With round corners; 0 within it. */
static float beyond_court(const relic_t *relic, v3_t at) {
    return box_distance(plan_box(plan_grown(relic_extent(relic), APRON), 0, 0), at);
}

static ground_t own_ground(const void *owner, float x, float z) {
    /* No stone can come to rest on so high a rim. */
    const bool within = beyond_court(owner, v3(x, 0, z)) == 0;
    return (ground_t){.height = within ? earthwork_at(owner, x, z).height : OUT_OF_BOUNDS, .from_path = 1e3f};
}

terrain_t court_terrain(const relic_t *relic) {
    return (terrain_t){relic, own_ground};
}

static void fill_pond(landform_t *form, float level, float from_pond) {
    const float over_water = form->ground.height - level;
    form->level = level;
    form->outside = from_pond;
    form->flow = v3(0, 0, 0);
    form->foam = 0;
    form->ground.wetness = mixf(maxf(form->ground.wetness, 0.8f * smoothstep(4, 0, from_pond)), 1,
                                smoothstep(0.3f, -0.06f, over_water) * smoothstep(1.6f, 1, from_pond));
}

/* Level metres from the part of the court that is kept in sight from its entrance. */
static float from_forecourt(const relic_t *relic, v3_t at) {
    const float half = VIEW_SPREAD * relic->half_width + SHRUB_ROOM;
    return plan_beyond((plan_t){-half, half, 0, relic->half_depth + APRON}, at.x, at.z);
}

/* The forest has come back to within a few metres of the stone. */
static float clearing_at(const relic_t *relic, v3_t at, const earthwork_t *work) {
    const float from_open =
        minf(minf(plan_beyond(relic_extent(relic), at.x, at.z) - TREE_ROOM, work->from_pond),
             from_forecourt(relic, at));
    const float edge = FOREST_EDGE * (1 + 0.7f * noise_perlin(relic->seed + 2, at.x / 9, at.z / 9));
    return smoothstep(edge, 0, from_open) * (1 - work->wild);
}

void relics_shape(relics_t *relics, spot_t spot, float cell, landform_t *form) {
    const relic_t *relic = cell > COARSEST_CELL ? NULL : relic_near(relics, spot, SHAPED_REACH);
    if (!relic) return;
    const v3_t at = relic_point(relic, spot);
    const float beyond = beyond_court(relic, at);
    if (beyond >= relic->blend) return;
    const earthwork_t work = earthwork_at(relic, at.x, at.z);
    const float share = smoothstep(relic->blend, 0, beyond) * smoothstep(1, RIVER_ROOM, form->outside);
    ground_t *ground = &form->ground;
    ground->height = mixf(ground->height, relic->level + work.height, share);
    ground->clearing = maxf(ground->clearing, clearing_at(relic, at, &work));
    /* Plants keep off stone as they do off a path. */
    ground->from_path = minf(ground->from_path, 0.6f + maxf(work.from_stone, 0) + 1e3f * (1 - share));
    if (beyond == 0 && work.from_pond < form->outside)
        fill_pond(form, relic->level + work.pond_level, work.from_pond);
}

/* Nothing tall grows against the stone, or hides it from the forecourt. */
static bool excludes(const void *owner, layer_t layer, const berth_t *berth) {
    if (layer > LAYER_SHRUB || fabsf(berth->ground.from_path) > SHAPED_REACH) return false;
    const spot_t spot = {berth->anchor.x, berth->anchor.z};
    const relic_t *relic = relic_near((relics_t *)owner, spot, SHAPED_REACH);
    if (!relic) return false;
    const v3_t at = relic_point(relic, spot);
    const earthwork_t work = RELIC_PLANS[relic->kind]->earthwork(relic, at.x, at.z);
    return from_forecourt(relic, at) < 0 || minf(work.from_stone, work.from_pond) < SHRUB_ROOM;
}

plant_rules_t relics_plant_rules(relics_t *relics) {
    return (plant_rules_t){.owner = relics, .excludes = excludes};
}
