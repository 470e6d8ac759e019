#include "sim/walker/walker.h"

#include "core/easing.h"
#include "sim/walker/collision.h"
#include "sim/walker/foothold.h"
#include "sim/walker/swim.h"

#define STRAFE_SHARE 0.8f
#define BACK_SHARE 0.7f
#define JUMP_HEIGHT 0.47f
#define AIR_GRIP 1.5f
#define CLAMBER_SPEED 1.8f
#define WATER_GRIP 2.2f
#define RISING_SPEED 1.5f    /* of a swimmer who stands up */
#define SLOWEST_WADE 0.85f   /* metres of water */
#define SCRAMBLE_RATE 0.81f  /* the most that a scramble rises or falls, for each metre of a level walk */
#define TRODDEN_METRES 46.0f /* from the first path, within which steep banks are walls */

walker_t walker_stand(const world_t *world, v3_t above, float heading, float pitch) {
    return (walker_t){collision_stand(world, above), .heading = heading, .pitch = pitch, .grounded = true};
}

static void make_rings(walker_t *walker, float wading, float seconds) {
    for (int i = 0; i < RING_MAX; i++) walker->rings[i].age = minf(walker->rings[i].age + seconds, 99);
    float speed = v3_length(walker->velocity);
    if (wading < 0.02f || walker->rings[0].age < (speed > 0.2f ? 0.36f : 1.1f)) return;
    memmove(walker->rings + 1, walker->rings, sizeof walker->rings - sizeof *walker->rings);
    v3_t at = v3_step(walker->feet, walker->velocity, 0.35f);
    walker->rings[0] = (ripple_t){at.x, at.z, 0, minf(0.12f + 0.4f * speed, 0.6f)};
}

v3_t walker_wanted_velocity(const walker_t *walker, intent_t intent, float wading) {
    float push = maxf(sqrtf(square(intent.forward) + square(intent.right)), 1);
    float speed =
        (intent.sprint ? SPRINT_SPEED : WALK_SPEED) / push * mixf(1, 0.42f, saturate(wading / SLOWEST_WADE));
    v3_t ahead = v3_heading(walker->heading, 0);
    v3_t velocity = v3_scale(ahead, intent.forward * speed * (intent.forward < 0 ? BACK_SHARE : 1));
    return v3_step(velocity, v3_right_of(ahead), intent.right * speed * STRAFE_SHARE);
}

/* Takes out the part of a move that goes into a wall, so that the rest slides along it. */
static v3_t slide(v3_t move, v3_t into) {
    return v3_step(move, into, -maxf(v3_dot(move, into), 0));
}

static v3_t limit_by_reach(const world_t *world, v3_t feet, v3_t move) {
    const spot_t to = world_spot(world, v3_add(feet, move));
    if (fabs(to.x) > LAND_REACH && to.x * move.x > 0) move.x = 0;
    if (fabs(to.z) > LAND_REACH && to.z * move.z > 0) move.z = 0;
    return move;
}

static v3_t slope_at(const world_t *world, v3_t point) {
    return world_slope(world, point.x, point.z);
}

/* Judged by the slope itself, so that it cannot be climbed slantwise or in hops. */
static bool on_steep_ground(const world_t *world, v3_t feet) {
    return v3_length(slope_at(world, feet)) > STEEPEST_SLOPE &&
           feet.y < world_ground(world, feet.x, feet.z).height + JUMP_HEIGHT + 0.1f;
}

/* Wild country has hollows that are steep on every side, so there any slope can be climbed. */
static bool may_scramble(const world_t *world, v3_t feet) {
    const ways_t *ways = &world->scenery.ways;
    if (world_beyond_kept(world_spot(world, feet)) > 0 || ways->path_count == 0) return true;
    return fabsf(path_nearest(ways->paths[0], feet.x, feet.z).offset) > TRODDEN_METRES;
}

/* Shortens a move on steep ground, up or down, so that the feet keep to it. */
static v3_t scramble(const world_t *world, v3_t feet, v3_t move) {
    const float ground = world_ground(world, feet.x, feet.z).height;
    const float rise = world_ground(world, feet.x + move.x, feet.z + move.z).height - ground;
    const float most = SCRAMBLE_RATE * v3_length(move);
    const bool clear = feet.y > maxf(ground, ground + rise) + 0.01f;
    return clear || fabsf(rise) <= most ? move : v3_scale(move, most / fabsf(rise));
}

static v3_t limit_by_land(const world_t *world, v3_t feet, v3_t move) {
    /* Nor is a bank under water a wall, or a swimmer could not get out. */
    if (may_scramble(world, feet) || water_over(world, feet) > 0) return scramble(world, feet, move);
    v3_t to = v3_add(feet, move);
    if (on_steep_ground(world, to)) move = slide(move, v3_unit(slope_at(world, to)));
    float rise = world_ground(world, feet.x + move.x, feet.z + move.z).height - feet.y;
    return rise > STEEPEST_SLOPE * v3_length(move) + 1e-5f ? v3(0, 0, 0) : move;
}

/* How far up the top is of what stands in the way, if it is within reach and too high for a jump; or 0. */
static float ledge_ahead(const world_t *world, v3_t feet, v3_t way) {
    for (int i = 0; i < 3; i++) {
        v3_t top = v3_step(feet, way, WALKER_RADIUS + 0.2f * (float)(i + 1));
        if (!collision_find_floor(world, &top, CLAMBER_HEIGHT)) continue;
        float rise = top.y - feet.y;
        if (rise > CLAMBER_HEIGHT) continue;
        if (rise < JUMP_HEIGHT + STEP_HEIGHT / 2) return 0;
        if (top.y > world_ground(world, top.x, top.z).height || !on_steep_ground(world, top)) return rise;
    }
    return 0;
}

/* Whoever has a wall on every side can climb between them. */
static float height_to_clamber(const world_t *world, v3_t feet, v3_t way) {
    float ledge = ledge_ahead(world, feet, way);
    return ledge == 0 && collision_hemmed_in(world, feet) ? CLAMBER_HEIGHT : ledge;
}

/* The surface is followed closely, but water takes time to stop a fall or to start a stroke. */
static void step_in_water(walker_t *walker, const world_t *world, intent_t intent, float seconds) {
    const v3_t wanted = swim_velocity(walker, world, intent);
    const float rise =
        mixf(walker->velocity.y, wanted.y, damping(walker->diving ? WATER_GRIP : 2 * WALKER_GRIP, seconds));
    walker->velocity = v3_mix(walker->velocity, wanted, damping(WATER_GRIP, seconds));
    walker->velocity.y = rise;
    swim_move(walker, world, limit_by_reach(world, walker->feet, v3_scale(walker->velocity, seconds)));
}

walker_news_t walker_step(walker_t *walker, const world_t *world, intent_t intent, float seconds) {
    walker_news_t news = {.jumped = intent.jump && walker->grounded};
    float wading = water_over(world, walker->feet);
    make_rings(walker, walker->diving ? 0 : wading, seconds);
    if (swim_decide(walker, world)) {
        step_in_water(walker, world, intent, seconds);
        return (walker_news_t){0};
    }
    walker->tuck = maxf(walker->tuck - RISING_SPEED * seconds, 0);
    v3_t wanted = walker_wanted_velocity(walker, intent, wading);
    if (v3_length(wanted) == 0)
        walker->clamber = 0;
    else if (news.jumped)
        walker->clamber = height_to_clamber(world, walker->feet, v3_unit(wanted));
    bool clambering = walker->clamber > 0;
    float climb = clambering    ? CLAMBER_SPEED
                  : news.jumped ? sqrtf(2 * GRAVITY * JUMP_HEIGHT)
                                : walker->velocity.y;
    float grip = damping(walker->grounded || clambering ? WALKER_GRIP : AIR_GRIP, seconds);
    v3_t velocity = v3_mix(v3_flat(walker->velocity), wanted, grip);

    v3_t move =
        limit_by_land(world, walker->feet, limit_by_reach(world, walker->feet, v3_scale(velocity, seconds)));
    move.y = (climb - 0.5f * GRAVITY * seconds) * seconds;
    climb -= GRAVITY * seconds;
    /* Feet stay on what falls away by no more than a stair. */
    float cling = walker->grounded && !news.jumped ? STEP_HEIGHT : 0;
    const contact_t contact = collision_move(world, walker->feet, v3_add(walker->feet, move), cling);
    if (contact.blocked) velocity = v3(0, 0, 0);
    if (contact.bumped) climb = minf(climb, 0);

    if (contact.grounded && !walker->grounded) news.landing_speed = maxf(-climb, 0);
    walker->clamber = contact.grounded || contact.bumped ? 0 : maxf(walker->clamber - fabsf(move.y), 0);
    walker->feet = contact.feet;
    walker->velocity = v3(velocity.x, contact.grounded ? 0 : climb, velocity.z);
    walker->grounded = contact.grounded;
    return news;
}
