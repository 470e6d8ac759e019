/* A person or an animal in a pose. */
#pragma once

#include "creatures/figure.h"
#include "packet/camera.h"

/* Where a model's axes have gone. Their length is the figure's scale. */
typedef struct {
    v3_t left, up, ahead;
} turn_t;

static inline v3_t turn_apply(const turn_t *turn, v3_t v) {
    return v3_step(v3_step(v3_scale(turn->left, v.x), turn->up, v.y), turn->ahead, v.z);
}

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
    float paleness;  /* the share by which its long fur is lighter than painted */
    bool blinking;
    posed_bone_t bones[BONE_MAX];
} figure_t;

/* Where a point of the model at rest is, when it is carried by a bone. */
static inline v3_t pose_point(const figure_t *figure, int bone, v3_t rest) {
    const v3_t joint = figure_joint(FIGURE_MODELS[figure->kind], bone);
    return v3_add(figure->bones[bone].joint, turn_apply(&figure->bones[bone].turn, v3_sub(rest, joint)));
}

/* The share of the frame's height that one metre of a figure's model spans. */
static inline float figure_magnification(const figure_t *figure, const camera_t *camera) {
    return v3_length(figure->bones->turn.ahead) /
           (camera->fov * maxf(v3_distance(figure->bones->joint, camera->position), 0.1f));
}

/* A figure keeps its slot from frame to frame, which is how its motion is known. */
enum { FIGURE_MAX = 1 + ANIMAL_MAX, WALKER_SLOT = 0 };

/* Where a figure that is shown alone stands, in the frame of the plant that gives it scale. */
#define PORTRAIT_PLACE ((v3_t){{0.4f, 0, 0.9f}})

/* The height of its middle. */
static inline float portrait_height(const figure_model_t *model) {
    return maxf(model->size * model->life / 2, 0.7f);
}
