#include "packet/joints.h"

#include "packet/stint.h"
#include "packet/weather.h"

/* Shares of RIDE_SECONDS: for gaining speed, and again for losing it, and from the start to the stop. */
#define EASING 0.14f
#define RUNNING 0.8f
#define HULL_REACH 2.0f  /* metres from a boat's middle, at which it feels the waves */
#define SAILING_PACE 1.5 /* metres a second */

/* A chair hangs along the sum of its weight and its swing: tan a = w^2 (r + l sin a) / g. */
static float flying_angle(const joint_t *joint, stint_t ride) {
    const float spin = TAU * joint->rate * ride.speed / ((RUNNING - EASING) * (float)RIDE_SECONDS);
    float angle = 0;
    for (int i = 0; i < 6; i++)
        angle = atanf(square(spin) * (joint->amount + CHAIN_LENGTH * sine(angle)) / GRAVITY);
    return angle;
}

static basis_t turned(basis_t frame, float angle) {
    frame.x = v3_spin(frame.x, frame.y, angle);
    frame.z = v3_cross(frame.x, frame.y);
    return frame;
}

/* It lies in the plane of the water under its bow and its two quarters. */
static basis_t afloat(basis_t frame, const world_t *world, const sea_t *sea, double time) {
    v3_t under[3];
    for (int i = 0; i < 3; i++) {
        under[i] = v3_step(frame.origin, v3_turn(frame.x, frame.z, TAU * (float)i / 3), HULL_REACH);
        under[i].y = sea_height(sea, world, world_spot(world, under[i]), time);
    }
    frame.origin.y = (under[0].y + under[1].y + under[2].y) / 3;
    frame.y = v3_unit(v3_cross(v3_sub(under[2], under[0]), v3_sub(under[1], under[0])));
    frame.x = v3_square_to(frame.y, frame.x);
    frame.z = v3_cross(frame.x, frame.y);
    return frame;
}

static v3_t on_course(const path_t *course, float along) {
    return path_point(course, fmodf(along + path_length(course), path_length(course)));
}

static basis_t under_sail(const path_t *course, double time, float phase) {
    const float length = path_length(course),
                along = length * (phase_at(time, SAILING_PACE / length) / TAU + phase);
    const v3_t bow = on_course(course, along + HULL_REACH), stern = on_course(course, along - HULL_REACH);
    return basis_along(v3_mix(bow, stern, 0.5f), v3_unit(v3_sub(bow, stern)));
}

/* Its own frame, were its parent at rest. */
static basis_t moved(const joint_t *joint, const world_t *world, const sea_t *sea, double time) {
    const stint_t ride = stint_at(time / RIDE_SECONDS + joint->shift, EASING, RUNNING);
    const float beat = TAU * (joint->rate * ride.progress + joint->phase);
    basis_t frame = joint->frame;
    switch (joint->kind) {
    case JOINT_SPIN: return turned(frame, beat + joint->amount * ride.speed * sine(2 * beat));
    case JOINT_BOB: frame.origin = v3_step(frame.origin, frame.y, joint->amount * sine(beat)); return frame;
    case JOINT_SWING:
        return turned(frame, joint->amount * (0.08f + 0.92f * ride.speed) *
                                 sine(phase_at(time, joint->rate / RIDE_SECONDS) + TAU * joint->phase));
    case JOINT_TILT: return turned(frame, joint->amount * square(ride.speed));
    case JOINT_FLY: return turned(frame, flying_angle(joint, ride));
    case JOINT_SAIL: frame = under_sail(&world->scenery.props->course, time, joint->phase); break;
    case JOINT_FLOAT: frame = turned(frame, joint->amount * sine(phase_at(time, 0.04) + TAU * joint->phase));
    }
    return afloat(frame, world, sea, time);
}

void joints_pose(const world_t *world, const sea_t *sea, double time, joint_poses_t *poses) {
    const props_t *props = world->scenery.props;
    poses->of[0] = BASIS_WORLD;
    for (int i = 1; i < props->joint_count; i++) {
        const joint_t *joint = &props->joints[i];
        const basis_t *rest = &joint->frame, now = moved(joint, world, sea, time);
        const basis_t into_rest = basis_inverse(rest);
        const basis_t own = basis_within(&now, &into_rest);
        poses->of[i] = basis_within(&poses->of[joint->parent], &own);
    }
}
