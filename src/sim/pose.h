/* Poses any figure: bones turned from their parents, or bent to reach a point. */
#pragma once

#include "creatures/figure.h"

/* Where a model's axes have gone. Their length is the figure's scale. */
typedef struct {
    v3_t left, up, ahead;
} turn_t;

typedef struct {
    turn_t turn; /* from rest */
    v3_t joint;  /* in the world */
} posed_bone_t;

typedef struct {
    bool present;
    figure_kind_t kind;
    float wet_below; /* it is wet up to this height at rest */
    float wetness;   /* 0 to 1 */
    bool blue;       /* its reds and blues change places, which makes a second species */
    posed_bone_t bones[BONE_MAX];
} figure_t;

/* A figure keeps its slot from frame to frame, which is how its motion is known. */
enum { FIGURE_MAX = 96, WALKER_SLOT = 0 };

/* Where a figure that is shown alone stands, in the frame of the plant that gives it scale. */
#define PORTRAIT_PLACE ((v3_t){{0.4f, 0, 0.9f}})

/* The height of its middle. */
static inline float portrait_height(const figure_model_t *model) {
    return maxf(model->size * model->life / 2, 0.7f);
}

/* Upright, and facing a heading. */
turn_t turn_facing(float heading);
v3_t turn_apply(const turn_t *turn, v3_t v);
/* Turns about its own axes, in this order: to the right, nose down, and top to the right. */
turn_t turn_by(turn_t turn, float yaw, float pitch, float roll);

/* Where a point of the model at rest is, when it is carried by a bone. */
v3_t pose_point(const figure_t *figure, int bone, v3_t rest);
/* Hangs a bone from its parent, which must have been posed, and turns it as turn_by() does. */
void pose_bend(figure_t *figure, int bone, float yaw, float pitch, float roll);
/* Scales a posed bone about its joint, with all that is hung from it afterwards. */
void pose_scale(figure_t *figure, int bone, float scale);
/* Poses a limb of three bones in a row, so that the last one's joint is at `target`, or as near as it
 * reaches. The middle joint points towards `pole`, and is the limb's front if `front` is 1, or its back if
 * that is -1. */
void pose_reach(figure_t *figure, int upper, v3_t target, v3_t pole, float front);
