/* Culls a whole view, at the detail that a camera and a tier ask for. */
#include "render/scene/cull.h"

#include "canopy.h"
#include "frame.h"

enum { ATTEMPT_MAX = 5 };
#define DIVERS_SIGHT 34.0f /* metres */
#define COARSENING 0.7f    /* of the detail, at each further attempt */

motion_t motion_between(double before, double now, const bends_t *bends_before, const bends_t *bends,
                        float wind) {
    return (motion_t){.time = now,
                      .nod_time = (float)fmod(now, NOD_PERIOD),
                      .since = (float)(now - before),
                      .bends = bends,
                      .bends_before = bends_before,
                      .wind = wind};
}

cull_t cull_for_diver(cull_t cull) {
    cull.plant_reach = DIVERS_SIGHT;
    cull.ground_reach = 2 * DIVERS_SIGHT;
    cull.cover_reach *= 0.5f;
    cull.detail *= 0.7f; /* haze hides the loss */
    return cull;
}

cull_t cull_for_camera(const packet_t *packet, const tier_t *tier, const motion_t *motion) {
    /* A narrower field of view brings everything closer. */
    const float zoom = clampf(tanf(WALKER_FOV / 2) / tanf(packet->camera.fov / 2), 1, 4);
    return (cull_t){.world = packet->world,
                    .cover = packet->cover,
                    .props = packet->props,
                    .joints = &packet->joints,
                    .alone = packet->alone,
                    .exhibit = packet->exhibit,
                    .eye = packet->camera.position,
                    .detail = tier->detail * zoom,
                    .cover_reach = tier->cover_reach,
                    .ring_cells = tier->ring_cells,
                    .ground_reach = packet->alone ? 2 * NEAR_GROUND_END : LAND_HORIZON,
                    .nearest = (1 + BLEND_WIDTH) * LEVEL_START[tier->finest_level],
                    .blend = true,
                    .smallest = LAYER_LITTER,
                    .motion = motion};
}

/* A very wide or a very long lens on a fine tier can see more than a list holds. Coarser plants are better
 * than missing leaves, so the view is then culled again with less detail. */
void cull_all(draw_list_t *list, const view_t *view, const cull_t *cull) {
    const int dropped_before = list->dropped;
    cull_t attempt = *cull;
    for (int i = 0; i < ATTEMPT_MAX; i++) {
        draw_list_clear(list);
        list->dropped = dropped_before;
        cull_ground(list, view, &attempt);
        cull_rocks(list, view, &attempt);
        cull_blocks(list, view, &attempt, false);
        cull_props(list, view, &attempt);
        cull_plants(list, view, &attempt);
        if (list->dropped == dropped_before) return;
        attempt.detail *= COARSENING;
    }
}
