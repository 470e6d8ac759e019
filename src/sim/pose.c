#include "sim/pose.h"

turn_t turn_facing(float heading) {
    v3_t ahead = v3_heading(heading, 0);
    return (turn_t){v3(ahead.z, 0, -ahead.x), V3_UP, ahead};
}

/* Turns `from` towards `to`, and `to` away by as much. */
static void swing(v3_t *from, v3_t *to, float angle) {
    v3_t turned = v3_turn(*from, *to, angle);
    *to = v3_turn(*to, *from, -angle);
    *from = turned;
}

turn_t turn_by(turn_t turn, float yaw, float pitch, float roll) {
    swing(&turn.left, &turn.ahead, yaw);
    swing(&turn.up, &turn.ahead, pitch);
    swing(&turn.left, &turn.up, roll);
    return turn;
}

void pose_bend(figure_t *figure, int bone, float yaw, float pitch, float roll) {
    v3_t joint;
    int parent = figure_bone(FIGURE_MODELS[figure->kind], bone, &joint);
    figure->bones[bone] = (posed_bone_t){turn_by(figure->bones[parent].turn, yaw, pitch, roll),
                                         pose_point(figure, parent, joint)};
}

void pose_scale(figure_t *figure, int bone, float scale) {
    turn_t *turn = &figure->bones[bone].turn;
    *turn = (turn_t){v3_scale(turn->left, scale), v3_scale(turn->up, scale), v3_scale(turn->ahead, scale)};
}

/* The turn that takes a bone from lying along `rest` to lying along `course`, with its hinge on `hinge`. */
static turn_t aim(v3_t rest, v3_t course, v3_t hinge, float scale) {
    rest = v3_unit(rest);
    v3_t rest_hinge = v3_square_to(rest, v3(1, 0, 0)), rest_third = v3_cross(rest_hinge, rest);
    course = v3_unit(course);
    const turn_t now = {hinge, course, v3_cross(hinge, course)};
    v3_t axes[3];
    for (int i = 0; i < 3; i++)
        axes[i] = v3_scale(turn_apply(&now, v3(rest_hinge.raw[i], rest.raw[i], rest_third.raw[i])), scale);
    return (turn_t){axes[0], axes[1], axes[2]};
}

void pose_reach(figure_t *figure, int upper, v3_t target, v3_t pole, float front) {
    v3_t rest[3];
    for (int i = 0; i < 3; i++) figure_bone(FIGURE_MODELS[figure->kind], upper + i, &rest[i]);
    pose_bend(figure, upper, 0, 0, 0);
    posed_bone_t *bones = &figure->bones[upper];
    float scale = v3_length(bones->turn.up);
    float first = scale * v3_distance(rest[0], rest[1]), second = scale * v3_distance(rest[1], rest[2]);
    v3_t line = v3_unit(v3_sub(target, bones->joint)), out = v3_square_to(line, pole);
    float span =
        clampf(v3_distance(target, bones->joint), 0.25f * (first + second), 0.9999f * (first + second));
    float along = (span * span + first * first - second * second) / (2 * span);
    v3_t middle = v3_step(v3_scale(line, along), out, sqrtf(maxf(first * first - along * along, 0)));
    v3_t hinge = v3_scale(v3_cross(out, line), front);
    bones[0].turn = aim(v3_sub(rest[1], rest[0]), middle, hinge, scale);
    bones[1] =
        (posed_bone_t){aim(v3_sub(rest[2], rest[1]), v3_sub(v3_scale(line, span), middle), hinge, scale),
                       v3_add(bones->joint, middle)};
    pose_bend(figure, upper + 2, 0, 0, 0);
}
