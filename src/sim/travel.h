/* Takes the visitor over the endless land: moves the world's origin, and with it all that the simulation
 * holds. A walker whom the camera has left far behind keeps the origin that they had, and waits. */
#pragma once

#include "sim/sim.h"

/* An eye anywhere on the land, and the way that it faces. */
typedef struct {
    spot_t spot;
    float height;
    v3_t forward;
} outlook_t;

static inline outlook_t outlook_from(spot_t origin, v3_t eye, v3_t forward) {
    return (outlook_t){spot_step(origin, eye.x, eye.z), eye.y, forward};
}
static inline v3_t outlook_eye(const world_t *world, outlook_t outlook) {
    return world_point(world, outlook.spot, outlook.height);
}

/* The nearest one that a visitor may go to. */
spot_t travel_limit(spot_t spot);
/* Moves the origin if the camera has gone too far from it. The picture does not change. */
void travel_keep_up(sim_t *sim);
/* Puts the origin where it belongs for a spot, whatever the route. The caller then puts the camera there. */
void travel_jump(sim_t *sim, spot_t spot);
/* Likewise for where the walker is. */
void travel_to_walker(sim_t *sim);
/* Stands the walker anywhere, as sim_stand() does. The origin stays. */
void travel_stand(sim_t *sim, outlook_t outlook);
/* Stands them under an eye, or on the nearest footing if there is none there, and jumps to them. */
void travel_land(sim_t *sim, outlook_t outlook);
