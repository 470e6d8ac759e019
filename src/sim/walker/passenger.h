/* The visitor on a ride or a boat. They are measured with it at rest, as its pieces are, and are carried by
 * the same pose, so that the two cannot shake against each other. */
#pragma once

#include "packet/figure.h"
#include "sim/walker/gait.h"

typedef struct {
    int joint;          /* that carries them; 0 if they are not aboard */
    const hull_t *hull; /* NULL on a ride */
    basis_t rest;       /* that joint's frame */
    basis_t pose;       /* and its pose at this moment, */
    float yaw;          /* which turns them by so much to the right */

    action_t action; /* ACTION_WALK on a deck */
    basis_t seat;    /* for any other; they face along its z */
    walker_t body;
    v3_t eye, eye_before; /* after the last step, and after the one before */
    v3_t ashore;          /* the eye of a walker at the last place that they could have got off */
    float elbow_room;     /* 0 to 1: how far the helmsman has moved to another bench */
} passenger_t;

void passenger_take_seat(passenger_t *passenger, const props_t *props, const ride_seat_t *seat);
/* Sits where its helmsman does. */
void passenger_take_helm(passenger_t *passenger);
/* At an x of the hull. */
void passenger_stand(passenger_t *passenger, gait_t *gait, float along);
/* Of a body on deck. Returns as gait_step() does. */
int passenger_step(passenger_t *passenger, gait_t *gait, intent_t intent, bool bobs, float seconds);
/* In the world. `share` is how far the moment is from the step before to the last. */
void passenger_pose(const passenger_t *passenger, const gait_t *gait, float share, double time,
                    figure_t *figure);
