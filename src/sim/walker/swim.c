#include "sim/walker/swim.h"

#include "sim/walker/collision.h"
#include "sim/walker/foothold.h"

#define FOOTING_DEPTH 1.28f        /* in which a swimmer finds their feet; a little less than DEEPEST_WADE */
#define MOST_TUCK 1.2f             /* by which the eyes come closer to the bed than a walker's */
#define DIVE_PITCH (-32 * DEGREES) /* below which swimming forward leaves the surface */
#define SURFACING_DEPTH 0.35f      /* of the eyes, at which a dive ends */
#define FLOAT_RATE 7.0f            /* a second, at which the eyes follow the surface */
#define FASTEST_FLOAT 3.0f

static float level_at(const walker_t *walker, const world_t *world) {
    return world_floor(world, walker->feet) + walker->heave;
}

bool swim_place(walker_t *walker, const world_t *world, v3_t eye, float heave) {
    const float still = world_floor(world, eye), level = still + heave;
    if (world_water_depth(world, eye.x, eye.z) <= FOOTING_DEPTH || eye.y > level + 1) return false;
    const v3_t feet = collision_stand(world, eye);
    const bool diving = eye.y < level - SURFACING_DEPTH;
    if (still - feet.y <= (diving ? FOOTING_DEPTH : DEEPEST_WADE)) return false;
    const float height = maxf(diving ? eye.y : level + AFLOAT_HEIGHT, feet.y + WALKER_EYE_HEIGHT - MOST_TUCK);
    /* Over a boulder or a coral there is room, though there is none to stand. */
    const v3_t over = height - WALKER_EYE_HEIGHT > feet.y + STEP_HEIGHT ? eye : feet;
    *walker = (walker_t){v3(over.x, maxf(height - WALKER_EYE_HEIGHT, feet.y), over.z),
                         .heading = walker->heading,
                         .pitch = walker->pitch,
                         .swimming = true,
                         .diving = diving,
                         .heave = heave};
    walker->tuck = walker->feet.y + WALKER_EYE_HEIGHT - height;
    return true;
}

bool swim_decide(walker_t *walker, const world_t *world) {
    const float over_feet = water_over(world, walker->feet);
    if (!walker->swimming && over_feet > DEEPEST_WADE) {
        walker->swimming = true;
        walker->grounded = false;
    } else if (walker->swimming && over_feet < FOOTING_DEPTH &&
               (walker->grounded ||
                world_water_depth(world, walker->feet.x, walker->feet.z) < FOOTING_DEPTH)) {
        walker->swimming = walker->diving = false;
    }
    return walker->swimming;
}

v3_t swim_velocity(walker_t *walker, const world_t *world, intent_t intent) {
    const float speed = intent.sprint ? FAST_SWIM_SPEED : SWIM_SPEED, up = (float)(intent.jump - intent.sink);
    const float depth = level_at(walker, world) - walker_eye(walker).y;
    const bool descends = up < 0 || (up == 0 && intent.forward > 0 && walker->pitch < DIVE_PITCH);
    walker->diving = descends || (walker->diving && depth > SURFACING_DEPTH);
    const v3_t ahead = v3_heading(walker->heading, walker->diving ? walker->pitch : 0);
    v3_t way = v3_step(v3_scale(ahead, intent.forward), v3_right_of(ahead), 0.7f * intent.right);
    way.y += walker->diving ? up : 0;
    way = v3_scale(way, speed / maxf(v3_length(way), 1));
    /* Only a diver holds their depth. */
    if (!walker->diving) way.y = clampf(FLOAT_RATE * (depth + AFLOAT_HEIGHT), -FASTEST_FLOAT, FASTEST_FLOAT);
    return way;
}

void swim_move(walker_t *walker, const world_t *world, v3_t move) {
    const float eye = walker_eye(walker).y + move.y;
    v3_t to = v3_add(walker->feet, move);
    /* The legs are drawn up over whatever is below, and so over a boulder that is under water. */
    to.y =
        maxf(maxf(eye - WALKER_EYE_HEIGHT, world_ground(world, to.x, to.z).height), walker->feet.y - 0.06f);
    contact_t contact = collision_move(world, walker->feet, to, 0);
    if (level_distance(contact.feet, to) > 0.3f * v3_length(v3_flat(move)) + 1e-3f &&
        walker->tuck < MOST_TUCK - STEP_HEIGHT / 4) {
        to.y = walker->feet.y + STEP_HEIGHT / 4;
        contact = collision_move(world, walker->feet, to, 0);
    }
    walker->feet = contact.feet;
    walker->grounded = contact.grounded;
    walker->tuck = clampf(contact.feet.y + WALKER_EYE_HEIGHT - eye, 0, MOST_TUCK);
}
