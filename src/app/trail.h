/* The trail, `t` and the five stops of the public interface are the world's first path and its views. */
#pragma once

#include "world/world.h"

enum { TRAIL = 0 };

/* The `t` of a stop, counting from 0. Hosts ask before there is a world, so they are fixed here. */
static inline float trail_stop(int index) {
    static const float STOPS[] = {0.02f, 0.36f, 0.783f, 0.872f, 0.995f};
    return STOPS[clampi(index, 0, COUNT(STOPS) - 1)];
}

/* From the land's 0. */
static inline v3_t trail_point(const world_t *world, float t) {
    return ways_point(&world_home_scenery(world)->ways, TRAIL, t);
}
