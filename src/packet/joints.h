/* Where the moving parts of props are, as a pure function of time. */
#pragma once

#include "packet/sea.h"

#define RIDE_SECONDS 96.0 /* from one start of a ride to the next */

/* For each joint, the frame that takes what it carries from its rest to where it is. */
typedef struct {
    basis_t of[JOINT_MAX];
} joint_poses_t;

/* The world must have props. */
void joints_pose(const world_t *world, const sea_t *sea, double time, joint_poses_t *poses);

static inline v3_t joints_carry(const joint_poses_t *poses, int joint, v3_t point) {
    return joint ? basis_point(&poses->of[joint], point.x, point.y, point.z) : point;
}
