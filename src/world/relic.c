/* Keeps one relic in the world's scenery. */
#include "world/world.h"

#define UNDERFOOT_REACH 120.0f /* metres from its middle, within which a body needs a relic */

int world_build_relic(world_t *world, const relic_t *relic, int most_steps) {
    const bool held = relic && relics_hold(world->relics, relic);
    if (world->has_relic && !held) {
        relics_withdraw(&world->scenery);
        world->has_relic = false;
    }
    if (!relic || world->has_relic) return 0;
    int steps = 0;
    for (; steps < most_steps && !relics_hold(world->relics, relic); steps++)
        relics_build_step(world->relics, relic, &world->flora);
    if (relics_hold(world->relics, relic)) {
        relics_enter(world->relics, &world->scenery, world->origin, &world->flora);
        world->has_relic = true;
        world->vicinity->changes++;
    }
    return steps;
}

void world_need_relic(world_t *world, spot_t spot) {
    const relic_t *relic = relic_near(world->relics, spot, UNDERFOOT_REACH);
    if (relic) world_build_relic(world, relic, INT32_MAX);
}

bool world_lacks_relic(const world_t *world, spot_t spot) {
    const relic_t *relic = relic_near(world->relics, spot, UNDERFOOT_REACH);
    return relic && !(world->has_relic && relics_hold(world->relics, relic));
}
