/* One boat that has left the clock: how it answers its helm, and is fended off whatever it would touch. */
#pragma once

#include "packet/joints.h"
#include "packet/wakes.h"

typedef struct {
    const hull_t *hull;
    helm_t now, before; /* after the last step, and after the one before */
    float speed;        /* metres a second, ahead */
    wake_t wake;
} vessel_t;

/* Where the clock has it, under way. */
vessel_t vessel_from_clock(const joint_moment_t *moment, const hull_t *hull);
/* Somewhere else at once, with no wake. */
void vessel_put(vessel_t *vessel, v3_t at, v3_t ahead);
/* The least metres to spare round a hull. `other` is the boat that it may meet. */
float vessel_room(const vessel_t *vessel, const world_t *world, keep_out_t other);

typedef struct {
    float speed;  /* that is wanted */
    float rudder; /* likewise */
    v3_t warp;    /* metres a second in any direction, by rope or pole */
} orders_t;

void vessel_step(vessel_t *vessel, const world_t *world, keep_out_t other, orders_t orders, float seconds);
/* That of a boat or the swimmer, as the clock moves them. */
wake_t wake_by_clock(const joint_moment_t *moment, int joint, float half_length, float half_beam,
                     float speed);
