#include "app/stray.h"

#include "core/angles.h"

/* Metres from the trail, or from the edge of a place on it, over which the cue appears. */
#define CUE_FROM 7.0f
#define CUE_FULL 12.0f

static float beyond(const place_t *place, v3_t feet) {
    return level_distance(feet, place->centre) - place->radius;
}

app_way_back_t stray_way_back(const sim_t *sim) {
    if (camera_is_free(sim->rig.mode)) return (app_way_back_t){0};
    const site_t *site = &sim->world->site;
    v3_t feet = sim->walker.feet;
    v3_t way = v3_flat(v3_sub(site_trail_point(site, sim_progress(sim)), feet));
    float metres = v3_length(way);
    float astray = minf(metres, minf(beyond(&site->temple, feet), beyond(&site->pool, feet)));
    float bearing = turn_to(sim->walker.heading, way);
    return (app_way_back_t){smoothstep(CUE_FROM, CUE_FULL, astray), metres, bearing / DEGREES};
}
