/* Keeps plants off the bridges, and lets the path see the water. */
#include "places/footpath/footpath.h"

#include "core/noise.h"

#define OPENING_METRES 28.0f /* along the path, about, from one opening to the next */
#define OPEN_WITHIN 12.0f
#define VIEW_REACH 22.0f
#define VIEW_HALF_ANGLE 0.95f /* a tangent */
#define LOW_GROWTH 0.45f

float footpath_hand(const footpath_t *footpath, float along) {
    const int last = footpath->course.bridge_count - 1;
    return along < footpath->spans[0].min || along > footpath->spans[last].max ? 1 : -1;
}

static bool excludes(const void *owner, layer_t layer, const berth_t *berth) {
    const footpath_t *footpath = owner;
    if (berth->way.path != footpath->index) return false;
    const float along = berth->way.along, waterward = berth->way.offset * footpath_hand(footpath, along);
    const bool thicket = layer == LAYER_SHRUB || layer == LAYER_UNDERSTORY;
    if (thicket && waterward > 0 && waterward < OPEN_WITHIN &&
        box_distance(footpath->tread.kept, v3_flat(berth->position)) > 0 &&
        noise_perlin(footpath->tread.seed + 3, along / OPENING_METRES, 0.5f) > -0.25f)
        return true;
    return stonework_excludes(&footpath->bridges, layer, berth);
}

static bool hides_rapids(const void *owner, v3_t foot, float height) {
    const named_view_t *view = &((const footpath_t *)owner)->view;
    const v3_t from_eye = v3_flat(v3_sub(foot, view->position));
    if (height < LOW_GROWTH || v3_dot(from_eye, from_eye) > square(VIEW_REACH)) return false;
    const float spread = minf(0.6f * height, 2.5f), ahead = v3_dot(from_eye, view->direction) + spread;
    return fabsf(v3_dot(from_eye, v3_right_of(view->direction))) < VIEW_HALF_ANGLE * minf(ahead, 7);
}

plant_rules_t footpath_plant_rules(const footpath_t *footpath) {
    return (plant_rules_t){.owner = footpath, .excludes = excludes, .too_tall = hides_rapids};
}
