#include "sim/walker/hiker_pose.h"

#include "creatures/people/hiker.h"
#include "packet/weather.h"
#include "sim/walker/stride.h"

static void pose_leg(figure_t *figure, const stance_t *stance, int side) {
    const boot_t *boot = &stance->boots[side];
    const int right = side * HIKER_RIGHT;
    const turn_t sole = turn_facing(boot->heading);
    /* The knee points mostly where the foot does. The pole is square to the leg, so a high knee cannot flip.
     */
    v3_t leg = v3_sub(boot->ankle, stance->pelvis),
         hinge = turn_facing(mixf(boot->heading, stance->hips, 0.45f)).left;
    pose_reach(figure, BONE_THIGH + right, boot->ankle, v3_cross(leg, hinge), 1);
    figure->bones[BONE_FOOT + right].turn = turn_by(sole, 0, boot->pitch, boot->roll);
    pose_bend(figure, BONE_TOES + right, 0, -boot->toes, 0);
}

static void pose_arm(figure_t *figure, const stance_t *stance, int side, float breath) {
    const int right = side * HIKER_RIGHT;
    const float out = side ? -1.0f : 1.0f, forward = -out * stance->swing, running = stance_running(stance);
    const float moving = saturate(stance->effort), raised = maxf(stance->wading * moving, stance->flight);
    const float braced = raised + 5 * stance->crouch;
    pose_bend(figure, BONE_COLLAR + right, 0.05f * out * forward, 0,
              out * (0.012f * breath + 0.05f * raised));
    float shoulder =
        forward * mixf(0.33f, 0.5f, running) - 0.03f - 0.06f * moving - 0.1f * running + 0.12f * braced;
    pose_bend(figure, BONE_ARM + right, 0, -shoulder, out * (0.24f * braced + 0.02f + 0.09f * running));
    figure->bones[BONE_ARM + right].turn =
        turn_by(figure->bones[BONE_ARM + right].turn, out * (0.2f + 0.12f * running), 0, 0);
    float walking_bend =
        0.33f + 0.16f * (float)side * stance->ease + moving * (0.26f + 0.22f * forward) + 0.55f * braced;
    pose_bend(figure, BONE_FOREARM + right, 0, -mixf(walking_bend, 1.68f + 0.25f * forward, running), 0);
    pose_bend(figure, BONE_HAND + right, 0.45f * out, 0.05f - 0.1f * forward, -0.05f * out);
    float grip = -out * (0.42f - 0.14f * (float)side + 0.9f * running);
    pose_bend(figure, BONE_FINGERS + right, 0, 0, grip);
    pose_bend(figure, BONE_FINGERTIPS + right, 0, 0, 1.3f * grip);
    pose_bend(figure, BONE_THUMB + right, 0, 0.05f * running, 0.25f * grip);
}

void hiker_pose(figure_t *figure, const stance_t *stance, float heading, float pitch, double time) {
    figure->present = true;
    figure->kind = FIGURE_HIKER;
    const float still = 1 - saturate(stance->effort), running = stance_running(stance);
    const float breath = sine(phase_at(time, 0.26)), drift = still * sine(phase_at(time, 0.09) + 1);
    const turn_t hips = turn_facing(stance->hips);
    const float stoop = v3_dot(stance->lean, hips.ahead) + 2.2f * stance->crouch;
    const float bank = -v3_dot(stance->lean, hips.left), down = maxf(-pitch, 0);
    /* The shoulders swing against the hips, and take most of the turn from them to the gaze. */
    const float gaze = remainderf(heading - stance->hips, TAU);
    const float twist = 0.36f * gaze - stance->swing * (0.075f + 0.04f * running);
    figure->bones[BONE_PELVIS] =
        (posed_bone_t){turn_by(hips, 0, 0.5f * stoop, stance->hip_roll), stance->pelvis};
    pose_bend(figure, BONE_WAIST, twist, 0.4f * stoop + 0.01f,
              0.6f * bank - 0.8f * stance->hip_roll + 0.018f * drift);
    pose_bend(figure, BONE_CHEST, twist, 0.2f * stoop + 0.035f - 0.012f * breath - 0.04f * pitch,
              -1.1f * stance->hip_roll);
    pose_bend(figure, BONE_NECK, 0.4f * (gaze - 2 * twist), 0.06f + 0.3f * down - 0.4f * stoop, 0);
    pose_bend(figure, BONE_HEAD, 0, 0, 0);
    figure->bones[BONE_HEAD].joint.y -= 0.012f; /* a neck settles under the head's weight */
    /* The eyes do the rest of looking up and down. */
    figure->bones[BONE_HEAD].turn =
        turn_by(turn_facing(heading), 0, 0.2f - 0.6f * pitch, 0.03f - 0.04f * drift);
    pose_bend(figure, BONE_PACK, 0.04f * stance->swing, 0.1f * stance->flight,
              stance->hip_roll * (0.3f + 0.5f * running));
    /* Until it is carried, the lantern is shrunk to a point inside the pack. */
    figure->bones[BONE_LANTERN] = (posed_bone_t){.joint = figure->bones[BONE_PACK].joint};
    for (int side = 0; side < 2; side++) {
        pose_leg(figure, stance, side);
        pose_arm(figure, stance, side, breath);
    }
}
