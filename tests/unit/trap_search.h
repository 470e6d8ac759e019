/* Looks for places that a walker can get into and not out of. It moves a walker only as a visitor can: by
 * turning, and by walker_step(). tools/bench_traps.c runs it at length. */
#pragma once

#include "sim/walker/walker.h"

/* Whether some run of walking and jumping was found that ends on the trail. */
bool finds_way_back(const world_t *world, walker_t walker);

typedef struct {
    int walks, trapped;
    int strayed; /* got under the ground */
    int links;   /* made on foot along the way, and opened again */
    int links_moved;
    float furthest_moved; /* metres, by any link */
} trap_tally_t;

#define LINK_PLAY 0.05f /* metres that a link may move the eye and not count as moved */

/* Takes one random walk with jumps, which depends only on the world and `number`, and then looks for the way
 * back. In turn they start on the trail, among the ruins, round the pool and cliff, and from a link to
 * anywhere. Each fault is printed. */
void trap_walk(const world_t *world, int number, trap_tally_t *tally);
