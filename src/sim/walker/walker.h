/* The visitor on foot, or swimming. Metres, seconds and radians. */
#pragma once

#include "packet/traces.h"
#include "world/world.h"

#define WALKER_EYE_HEIGHT 1.66f
#define WALKER_HEIGHT 1.8f
#define STEP_HEIGHT 0.3f
#define WALKER_RADIUS 0.32f
#define WALK_SPEED 1.45f
#define SPRINT_SPEED 3.1f
#define WALKER_GRIP 11.0f    /* how fast the feet reach the wanted speed, per second */
#define DEEPEST_WADE 1.38f   /* beyond which they swim */
#define CLAMBER_HEIGHT 1.5f  /* the highest top that a jump towards it leads on to */
#define STEEPEST_SLOPE 0.81f /* the tangent of 39 degrees */

typedef struct {
    float forward, right; /* -1 to 1 */
    bool sprint, jump;
    bool sink; /* a swimmer, whom a jump makes rise */
} intent_t;

typedef struct {
    v3_t feet, velocity;
    float heading, pitch;
    bool grounded;
    ripple_t rings[RING_MAX]; /* the latest first */
    float clamber;            /* the height still to be climbed to a ledge, or 0 */
    bool swimming, diving;
    float tuck;  /* metres by which a swimmer's eyes are nearer to their feet than a walker's */
    float heave; /* by which waves have lifted the water round them. Whoever steps them keeps it up to date */
} walker_t;

static inline v3_t walker_eye(const walker_t *walker) {
    return v3_step(walker->feet, V3_UP, WALKER_EYE_HEIGHT - walker->tuck);
}

typedef struct {
    bool jumped;
    float landing_speed; /* 0 unless it landed in this step */
} walker_news_t;

/* On whatever is below a point, or as near as there is room. Given a walker's eye, it stands where they did.
 */
walker_t walker_stand(const world_t *world, v3_t above, float heading, float pitch);
/* `wading` is the metres of water that they are in. */
v3_t walker_wanted_velocity(const walker_t *walker, intent_t intent, float wading);
walker_news_t walker_step(walker_t *walker, const world_t *world, intent_t intent, float seconds);
