#include "places/valley/ruins.h"

#include "building/decay.h"

void ruins_build(ruins_t *ruins, const site_t *site, arena_t scratch) {
    masonry_t *masonry = &ruins->masonry;
    masonry->origin = site->temple.centre;
    masonry->right = v3_right_of(site->temple.axis);
    masonry->front = v3_scale(site->temple.axis, -1);
    masonry->count = 0;
    masonry_tidy(masonry);
    mason_t mason = {masonry, site, rng_make(site->seed + 50), .scale = 1};
    ruins->layout = temple_build(&mason);
    gate_build(&mason, &ruins->layout);
    ruins->socket_count = mason.socket_count;
    memcpy(ruins->sockets, mason.sockets, sizeof mason.sockets);
    decay_ruin(masonry, site, &ruins->layout, scratch);
}

/* Whether a point is in the wedge that opens from an eye to a target `half_width` wide. */
static bool in_sight(v3_t at, v3_t eye, v3_t target, float near_width, float half_width) {
    float share = (at.z - eye.z) / (target.z - eye.z);
    return share > 0 && share < 1 &&
           fabsf(at.x - mixf(eye.x, target.x, share)) < mixf(near_width, half_width, share);
}

bool ruins_exclude(const ruins_t *ruins, const site_t *site, layer_t layer, v3_t world) {
    static const float CLEARANCE[LAYER_COUNT] = {
        [LAYER_CANOPY] = 2.6f, [LAYER_UNDERSTORY] = 1.3f, [LAYER_SHRUB] = 0.5f, [LAYER_HERB] = 0.12f};
    const masonry_t *masonry = &ruins->masonry;
    v3_t at = masonry_from_world(masonry, world), nearest;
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
    float reach = CLEARANCE[layer] + 0.03f;
    if (masonry_distance(masonry, v3_step(at, V3_UP, 0.02f), reach, &nearest) < reach) return true;
    return layer < LAYER_LITTER && masonry_top(masonry, v3_step(at, V3_UP, 30)) > at.y;
}
