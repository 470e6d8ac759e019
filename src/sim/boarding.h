/* Gets the walker on and off rides and boats, and keeps them with whatever carries them. Whoever stands the
 * walker somewhere else, or takes off, has left it. */
#pragma once

#include "packet/packet.h"
#include "sim/sim.h"

/* The nearest seat of a prop. */
void boarding_take_ride(sim_t *sim, int prop);
void boarding_take_boat(sim_t *sim, int index); /* of its hull */
/* The boat that they are on, if it is one that sails; or -1. */
int boarding_sailing_boat(const sim_t *sim);
/* Takes it, or lets it go. They must be on such a boat. */
void boarding_take_tiller(sim_t *sim, bool take);
/* Where they got on a ride. From a boat, onto a landing if there is one near, and otherwise into the water.
 */
void boarding_leave(sim_t *sim);

/* One step of the boats. */
void boarding_step_fleet(sim_t *sim, float seconds);
/* Brings a passenger to this very moment. It follows any change of the time or the sea. */
void boarding_carry(sim_t *sim);
/* Whoever of the crowd has a passenger's place gives it up. */
void boarding_make_room(const sim_t *sim, crowd_t *crowd);
