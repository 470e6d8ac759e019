#include "sim/walker/stroke.h"

#include "core/easing.h"
#include "creatures/people/hiker.h"
#include "sim/walker/stride.h"
#include "sim/walker/swim.h"

#define EYE_AT_REST ((v3_t){{0, WALKER_EYE_HEIGHT, 0.1f}})

bool stroke_step(stroke_t *stroke, const walker_t *walker, float seconds) {
    const float effort =
        v3_length(walker->diving ? walker->velocity : v3_flat(walker->velocity)) / SWIM_SPEED;
    stroke->share = saturate(stroke->share + (walker->swimming ? 3 : -3) * seconds);
    stroke->prone = damp(stroke->prone, saturate(1.3f * effort), 2.5f, seconds);
    stroke->phase += (0.38f + 0.24f * effort) * seconds;
    if (stroke->phase < 1) return false;
    stroke->phase -= 1;
    return walker->swimming;
}

/* 0 outside a part of the cycle, and 1 in its middle. */
static float pulse(float phase, float from, float to) {
    return square(sine(PI * saturate((phase - from) / (to - from))));
}

/* The hands reach ahead, sweep out, come in under the chin and reach again. Then the legs kick as a frog's
 * do. */
static void pose_limbs(figure_t *figure, const stroke_t *stroke, int side, v3_t eye, turn_t gaze) {
    const int right = side * HIKER_RIGHT;
    const float out = side ? -1.0f : 1.0f, phase = stroke->phase, prone = stroke->prone;
    const float sweep = pulse(phase, -0.05f, 0.55f), drawn_in = pulse(phase, 0.15f, 0.8f);
    const v3_t stroking =
        v3(out * (0.09f + 0.42f * sweep), -0.24f - 0.14f * drawn_in, 0.42f - 0.42f * drawn_in);
    const v3_t sculling =
        v3(out * (0.42f + 0.13f * sine(TAU * phase)), -0.45f, 0.2f - 0.1f * sine(TAU * phase));
    pose_bend(figure, BONE_COLLAR + right, 0, 0, out * 0.2f * prone);
    pose_reach(figure, BONE_ARM + right, v3_add(eye, turn_apply(&gaze, v3_mix(sculling, stroking, prone))),
               turn_apply(&gaze, v3(out, -0.5f, -0.3f)), -1);
    pose_bend(figure, BONE_HAND + right, out * (0.9f + 0.5f * sweep), 0, 0);
    for (int bone = BONE_FINGERS; bone <= BONE_THUMB; bone++)
        pose_bend(figure, bone + right, 0, 0, -0.08f * out);

    const float bent = mixf(0.5f + 0.3f * out * sine(TAU * phase), pulse(phase, 0.3f, 0.95f), prone);
    pose_bend(figure, BONE_THIGH + right, 0, -0.85f * bent,
              out * (0.04f + 0.4f * pulse(phase, 0.45f, 1) * prone + 0.1f * bent));
    pose_bend(figure, BONE_SHIN + right, 0, 0.1f + 1.8f * bent, 0);
    pose_bend(figure, BONE_FOOT + right, 0, 0.8f * (1 - bent), 0);
    pose_bend(figure, BONE_TOES + right, 0, 0, 0);
}

void stroke_pose(figure_t *figure, const stroke_t *stroke, v3_t eye, float heading, float pitch) {
    if (stroke->share == 0) return;
    figure_t swimmer = *figure;
    const turn_t gaze = turn_by(turn_facing(heading), 0, -pitch * stroke->prone, 0);
    const float lean = mixf(0.3f, 1.15f - 0.12f * pulse(stroke->phase, 0.1f, 0.7f), stroke->prone);
    swimmer.bones[BONE_PELVIS] = (posed_bone_t){turn_by(gaze, 0, lean, 0)};
    for (int bone = BONE_WAIST; bone <= BONE_HEAD; bone++)
        pose_bend(&swimmer, bone, 0, (bone < BONE_NECK ? -0.07f : -0.36f) * lean, 0);
    pose_bend(&swimmer, BONE_PACK, 0, 0, 0);
    const v3_t shift = v3_sub(eye, pose_point(&swimmer, BONE_HEAD, EYE_AT_REST));
    for (int bone = BONE_PELVIS; bone <= BONE_PACK; bone++)
        swimmer.bones[bone].joint = v3_add(swimmer.bones[bone].joint, shift);
    swimmer.bones[BONE_LANTERN] = (posed_bone_t){.joint = swimmer.bones[BONE_PACK].joint};
    for (int side = 0; side < 2; side++) pose_limbs(&swimmer, stroke, side, eye, gaze);
    blend_floats(figure->bones, swimmer.bones, sizeof figure->bones, smoothstep(0, 1, stroke->share));
}
