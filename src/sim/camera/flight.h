/* A camera that flies, for the visitor themselves or in photo mode. */
#pragma once

#include "sim/sim.h"

#define FASTEST_FLIGHT 2000.0f
#define TAP_SECONDS 0.4f /* the longest rest after which a push is another tap */

/* The visitor takes to the air from wherever the camera is, with whatever input they hold. */
void flight_take_off(sim_t *sim);
/* Moves a visitor who is airborne. */
void flight_advance(sim_t *sim, float seconds);

/* Each tap of forward doubles the speed. */
void flight_intend(photo_t *flier, flight_intent_t intent);
/* Moves its pivot. It has `speed` before any tap, and rises or sinks at no less than `climb`. */
void flight_move(photo_t *flier, float speed, float climb, float seconds);
/* Limits a move to the land's reach, and to `clearance` metres over ground and water. */
v3_t flight_confine(const world_t *world, v3_t to, float clearance);
