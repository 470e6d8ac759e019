/* Keeps plants off the valley's stone, and out of the views from its stops. */
#include "places/valley/valley.h"

/* The giant that the first stop looks past. */
static v3_t giant_position(const site_t *site) {
    float t = STOP_T[0] + 8.0f / TRAIL_LENGTH;
    return v3_flat(v3_step(site_trail_point(site, t), v3_right_of(site_view(site, t)), 3.5f));
}

/* The giant stands clear of other trees on the side from which it is first seen. */
static bool hides_giant(const valley_t *valley, v3_t at) {
    v3_t in_front = v3_mix(valley->giant, v3_flat(site_trail_point(&valley->site, STOP_T[0])), 0.5f);
    return v3_distance(at, in_front) < 2.6f;
}

/* Metres along the trail from the second stop, where it is at its narrowest. */
static float from_narrows(const valley_t *valley, const berth_t *berth) {
    return berth->way.path == valley->trail_index ? fabsf(berth->way.along - STOP_T[1] * TRAIL_LENGTH)
                                                  : TRAIL_LENGTH;
}

/* Whether a crown here would keep the afternoon sun off the leaves ahead of the second stop. */
static bool shades_narrows(const site_t *site, layer_t layer, v3_t at) {
    float crown_height = layer == LAYER_CANOPY ? 19 : 8, crown_radius = layer == LAYER_CANOPY ? 6.5f : 2.5f;
    v3_t leaves = v3_flat(site_trail_point(site, STOP_T[1] + 4 / TRAIL_LENGTH));
    return v3_distance(at, v3_step(leaves, v3_flat(SITE_SUNWARD), crown_height)) < crown_radius;
}

/* Whether a point is in the wedge that opens from an eye to a target `half_width` wide. */
static bool in_sight(v3_t at, v3_t eye, v3_t target, float near_width, float half_width) {
    float share = (at.z - eye.z) / (target.z - eye.z);
    return share > 0 && share < 1 &&
           fabsf(at.x - mixf(eye.x, target.x, share)) < mixf(near_width, half_width, share);
}

static bool ruins_exclude(const ruins_t *ruins, const site_t *site, layer_t layer, v3_t world) {
    const masonry_t *masonry = &ruins->masonry;
    v3_t at = masonry_from_world(masonry, world);
    if (fabsf(at.x) > 60 || at.z < -45 || at.z > 150) return false;
    if (layer <= LAYER_SHRUB) {
        v3_t approach = masonry_from_world(masonry, site_trail_point(site, STOP_T[2])),
             gate = ruins->layout.gate;
        v3_t clearing = masonry_from_world(masonry, site_trail_point(site, STOP_T[3]));
        float crown = layer == LAYER_UNDERSTORY ? 1.5f : 0.3f;
        if (in_sight(at, approach, gate, 1.4f + crown, 3.4f + crown) ||
            in_sight(at, gate, v3(0, 0, 0), 2 + crown, 3 + crown))
            return true;
        if (in_sight(at, clearing, v3(0, 0, 0), 2.5f, site->terrace.half_width + 3)) return true;
    }
    return masonry_excludes(masonry, layer, at);
}

/* Whether a point is in the wedge that opens from a stop to a target, between these half-widths. */
static bool in_view(const site_t *site, int stop, v3_t target, v3_t at, float near_width, float far_width) {
    v3_t eye = site_trail_point(site, STOP_T[stop]), line = v3_flat(v3_sub(target, eye));
    v3_t from_eye = v3_flat(v3_sub(at, eye));
    float share = v3_dot(from_eye, line) / v3_dot(line, line);
    return share > 0 && share < 1 &&
           v3_distance(from_eye, v3_scale(line, share)) < mixf(near_width, far_width, share);
}

/* The rock face covers some of the ground, and the stops must see the water. */
static bool water_excludes(const valley_t *valley, layer_t layer, const berth_t *berth) {
    const site_t *site = &valley->site;
    v3_t at = berth->position;
    if (layer <= LAYER_HERB && from_narrows(valley, berth) < 12) {
        v3_t ahead = site_trail_point(site, STOP_T[1] + 6 / TRAIL_LENGTH);
        if (in_view(site, 1, path_point(&site->brook, path_nearest(&site->brook, ahead.x, ahead.z).along), at,
                    0.4f, 1.7f))
            return true;
    }
    cliff_place_t place = land_cliff_place(site, at.x, at.z);
    if (place.behind < -90 || fabsf(place.across) > 70) return false;
    float foot = layer <= LAYER_UNDERSTORY ? -3 : layer <= LAYER_HERB ? -0.8f : 0.8f;
    if (fabsf(place.across) < CLIFF_SHEER + 2 && place.behind > foot &&
        place.behind < land_cliff_ramp(place.across).max + 0.5f)
        return true;
    return layer <= LAYER_UNDERSTORY &&
           in_view(site, 3, site->cliff.centre, at, 3, layer == LAYER_CANOPY ? 11 : 8);
}

static bool excludes(const void *owner, layer_t layer, const berth_t *berth) {
    const valley_t *valley = owner;
    const v3_t at = v3_flat(berth->position);
    if (layer <= LAYER_SHRUB && hides_giant(valley, at)) return true;
    if (layer <= LAYER_UNDERSTORY && shades_narrows(&valley->site, layer, at)) return true;
    return ruins_exclude(&valley->ruins, &valley->site, layer, berth->position) ||
           water_excludes(valley, layer, berth);
}

/* Only what is low may stand between the last stop and the pool. */
static bool hides_pool(const void *owner, v3_t foot, float height) {
    const site_t *site = &((const valley_t *)owner)->site;
    const bool overhangs =
        height < 7 && level_distance(foot, site_trail_point(site, STOP_T[4])) < 1.5f * height;
    return height > 0.62f && (overhangs || in_view(site, 4, site->pool.centre, foot, 1.4f, 13));
}

static float room_on_trail(const void *owner, const berth_t *berth) {
    return smoothstep(8, 30, from_narrows(owner, berth));
}

void valley_keep_sightlines(valley_t *valley, scenery_t *scenery) {
    valley->giant = giant_position(&valley->site);
    APPEND(scenery->landmarks, scenery->landmark_count) =
        (landmark_t){.position = valley->giant, .species = "buttressed-giant"};
    APPEND(scenery->plant_rules, scenery->plant_rule_count) =
        (plant_rules_t){.owner = valley, .excludes = excludes, .too_tall = hides_pool, .room = room_on_trail};
}
