#include "app/stray.h"

#include "core/angles.h"

/* Metres from a path, or from the edge of an open area, over which the cue appears. */
#define CUE_FROM 7.0f
#define CUE_FULL 12.0f
/* And over which it goes again, for someone who means to leave. */
#define CUE_FADES 45.0f
#define CUE_GONE 60.0f

app_way_back_t stray_way_back(const sim_t *sim) {
    if (camera_is_free(sim->rig.mode)) return (app_way_back_t){0};
    const scenery_t *scenery = &sim->world->scenery;
    v3_t feet = sim->walker.feet;
    const nearest_way_t nearest = ways_nearest(&scenery->ways, feet.x, feet.z);
    if (nearest.path == NO_PATH) return (app_way_back_t){0};
    v3_t way = v3_flat(v3_sub(path_point(scenery->ways.paths[nearest.path], nearest.along), feet));
    float metres = v3_length(way);
    float astray = metres;
    for (int i = 0; i < scenery->open_area_count; i++)
        astray = minf(astray, area_distance(&scenery->open_areas[i], feet));
    float bearing = turn_to(sim->walker.heading, way);
    const float urgency = smoothstep(CUE_FROM, CUE_FULL, astray) * smoothstep(CUE_GONE, CUE_FADES, astray);
    return (app_way_back_t){urgency, metres, bearing / DEGREES};
}
