/* The one clock of walking. It lifts and plants the feet, and the head's bob and the footfalls come from it.
 * Headings here are never wrapped, so that any two moments can be blended. */
#pragma once

#include "sim/walker/foothold.h"
#include "sim/walker/walker.h"

typedef struct {
    v3_t ankle;
    float heading, pitch, roll;
    float toes; /* how far they are bent up */
} boot_t;

/* All that a pose is made from. It holds only floats. Index 0 is the left. */
typedef struct {
    boot_t boots[2];
    v3_t pelvis;
    float hips, hip_roll; /* heading and roll of the pelvis */
    v3_t lean;            /* into the speed and its changes, in radians */
    float swing;          /* 1 when the left leg is forward in a full stride, and -1 for the right */
    float effort;         /* 0 standing, 1 walking, about 2 sprinting; it follows the speed smoothly */
    float flight, wading; /* 0 to 1 */
    float ease;           /* rises to 1 while standing: the weight goes onto one leg */
    float crouch;         /* metres, after a landing */
} stance_t;

typedef struct {
    bool planted;
    foothold_t hold; /* where it stands, or will */
    v3_t wanted;     /* where it would have stood on a level floor */
    boot_t glide;    /* on its way there, before it is lifted clear */
    float span;      /* share of the cycle that this swing takes */
    float progress;  /* of the swing, 0 to 1 */
    float clearance; /* more lift, to get over something */
    float ceiling;   /* the highest that the hip can be when it lands */
} foot_t;

typedef struct {
    float phase; /* in steps, 0 to 2: the left foot falls at 0 and the right at 1 */
    bool ticking, airborne;
    foot_t feet[2];
    stance_t stance, stance_before; /* after the last step, and after the one before */
    v3_t place, velocity;           /* the walker's; the velocity is smoothed */
    float view, slant;              /* the walker's heading, and how far the legs turn from it */
    float floor, grade; /* under the hips: the smoothed height, and its rise for each metre ahead */
    float crouch_speed;
} gait_t;

/* For a deck, which is level, these two take no world. */
void gait_stand(gait_t *gait, const world_t *world, const walker_t *walker);
/* Follows the walker through one step of theirs. Returns -1 or 1 when the left or the right foot falls, and 0
 * otherwise. In a landing both do, and it returns 0. */
int gait_step(gait_t *gait, const world_t *world, const walker_t *walker, walker_news_t news, float seconds);
/* The head's offset from where it would be on wheels: x to the right and y up. */
v3_t gait_bob(const gait_t *gait);
/* Between the last two steps. */
stance_t gait_stance(const gait_t *gait, float share);

/* 0 up to a walk, and 1 at a sprint. */
static inline float stance_running(const stance_t *stance) {
    return smoothstep(1.15f, 1.9f, stance->effort);
}
