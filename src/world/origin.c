/* Moves the point from which a world's positions are measured. */
#include "world/vicinity/follow.h"
#include "world/vicinity/pieces.h"

/* Metres between the spots that it may be at, and how far from it a float is still good to half a millimetre.
 */
#define ORIGIN_STEP 8192.0
#define ORIGIN_REACH 7168.0f

bool world_is_within_reach(v3_t point) {
    return fabsf(point.x) < ORIGIN_REACH && fabsf(point.z) < ORIGIN_REACH;
}

spot_t world_origin_for(spot_t spot) {
    if (world_is_within_reach(spot_offset((spot_t){0}, spot))) return (spot_t){0};
    const lattice_t at = lattice_at(spot_step(spot, ORIGIN_STEP / 2, ORIGIN_STEP / 2), ORIGIN_STEP);
    return (spot_t){at.column * ORIGIN_STEP, at.row * ORIGIN_STEP};
}

v3_t world_move_origin(world_t *world, spot_t origin) {
    const v3_t shift = spot_offset(origin, world->origin);
    if (shift.x == 0 && shift.z == 0) return shift;
    if (world->has_relic) relics_withdraw(&world->scenery);
    if (world_is_home(world)) *world->home_scenery = world->scenery;
    world->origin = origin;
    static rocks_t no_rocks;
    static currents_t no_currents;
    world->scenery = world_is_home(world) ? *world->home_scenery
                                          : (scenery_t){.boulders = &no_rocks,
                                                        .currents = &no_currents,
                                                        .plant_rules = {relics_plant_rules(world->relics)},
                                                        .plant_rule_count = 1};
    if (world->has_relic) relics_enter(world->relics, &world->scenery, origin, &world->flora);
    vicinity_shift(world->vicinity, shift);
    return shift;
}

void world_drop_shifted(const world_t *world) {
    if (world->vicinity->shifted) pieces_drop_plants(world->vicinity);
}
