#include "sim/walker/collision.h"

#include "sim/walker/depenetration.h"
#include "sim/walker/walker.h"

#define WOOD_GIVE 0.05f   /* metres by which a body may be pinched between trunks or boulders */
#define ROCK_GIVE 0.2f    /* and pressed into a rock face */
#define ROCK_DEEPEST 0.6f /* that it may reach past the nearest bulge of one */
#define FLOOR_NUDGE 0.12f /* how far a body may be pushed aside and still count as having room */
#define BURIAL_MAX 3.0f   /* a body deeper than this in something is stood beside it, not on it */
#define GOLDEN_ANGLE 2.39996f

enum { SPOTS_MAX = 2000, WRIGGLE_SPOTS = 200 };

/* Moves the feet out of trunks and boulders that are too high to step on. */
static depenetration_t avoid_solids(const world_t *world, v3_t feet) {
    solid_t solids[NEAR_SOLID_MAX];
    int count = world_near_solids(world, feet, WALKER_RADIUS + 0.1f, solids);
    depenetration_t freed = {feet, NO_STONE};
    /* Between two trunks, one pushes the walker into the other, so go round a few times. The last round only
     * looks at where that ended. */
    for (int i = 0; i < 5 * count; i++) {
        const solid_t *solid = &solids[i % count];
        v3_t away = v3(freed.feet.x - solid->x, 0, freed.feet.z - solid->z);
        float overlap = solid->radius + WALKER_RADIUS - v3_length(away);
        if (overlap <= 0) continue;
        bool high = solid->top > feet.y + STEP_HEIGHT;
        if (i < 4 * count) {
            if (high) freed.feet = v3_step(freed.feet, v3_flat(v3_unit(away)), overlap);
        } else if (high) {
            freed.stuck |= overlap > WOOD_GIVE;
        } else {
            float top = solid->top - STEP_HEIGHT * smoothstep(WALKER_RADIUS, 0, overlap);
            freed.support = maxf(freed.support, top);
        }
    }
    return freed;
}

static rock_overlap_t in_rock(const world_t *world, v3_t feet) {
    return world_rock_overlap(world, feet, WALKER_HEIGHT - STEP_HEIGHT, WALKER_RADIUS);
}

/* Moves the feet out of everything but the ground, and finds what is under them there. */
static depenetration_t make_room(const world_t *world, v3_t feet) {
    depenetration_t wood = avoid_solids(world, feet);
    rock_overlap_t rock = in_rock(world, wood.feet);
    /* Between a boulder and a rock face it is the boulder that gives. Otherwise it would press the body
     * through the face, or shut it into a niche. */
    if (rock.depth > ROCK_GIVE) {
        wood = (depenetration_t){feet, wood.support};
        rock = in_rock(world, feet);
    }
    feet = v3_step(wood.feet, rock.axis, -clampf(rock.depth, -0.1f, 0.1f));
    depenetration_t freed = depenetrate_buildings(&world->scenery, feet);
    float ground = world_ground(world, freed.feet.x, freed.feet.z).height;
    freed.support = maxf(maxf(freed.support, wood.support), ground);
    freed.stuck |= wood.stuck;
    return freed;
}

static contact_t try_place(const world_t *world, v3_t feet, float cling) {
    const depenetration_t freed = make_room(world, feet);
    contact_t contact = {freed.feet, .bumped = freed.bumped, .blocked = freed.stuck};
    float drop = freed.feet.y - freed.support;
    if (freed.stuck || drop > cling) return contact;
    v3_t standing = v3(freed.feet.x, freed.support, freed.feet.z);
    if (fabsf(drop) > 0.01f) {
        /* A step up may lift the head into a lintel, and a step down may lead into a crack. */
        const depenetration_t stone = depenetrate_buildings(&world->scenery, standing);
        if (stone.stuck || stone.feet.y < standing.y - 0.02f) {
            contact.blocked = drop < 0;
            return contact;
        }
    }
    return (contact_t){standing, .grounded = true, .bumped = freed.bumped};
}

/* A rock face pushes back slowly and one way only, so the side of a buttress has to stop the body. */
static contact_t try_move(const world_t *world, v3_t from, v3_t to, float cling) {
    contact_t contact = try_place(world, to, cling);
    const float depth = in_rock(world, contact.feet).depth;
    contact.blocked |=
        depth > ROCK_DEEPEST && depth > in_rock(world, v3(from.x, contact.feet.y, from.z)).depth;
    return contact;
}

/* The nth point of a spiral that covers the ground evenly, about `spacing` apart. */
static v3_t spiral(v3_t centre, int n, float spacing) {
    return v3_step(centre, v3_heading(GOLDEN_ANGLE * (float)n, 0), spacing * sqrtf((float)n / PI));
}

/* A push out of one thing can end in another, from where no step has room. The body then works its way out.
 */
static v3_t wriggle(const world_t *world, v3_t feet) {
    if (!make_room(world, feet).stuck) return feet;
    for (int i = 1; i < WRIGGLE_SPOTS; i++) {
        const depenetration_t room = make_room(world, spiral(feet, i, 0.08f));
        if (room.stuck || make_room(world, room.feet).stuck) continue;
        if (room.support <= room.feet.y) return room.feet;
    }
    return feet;
}

contact_t collision_move(const world_t *world, v3_t from, v3_t to, float cling) {
    contact_t contact = try_move(world, from, to, cling);
    if (!contact.blocked) return contact;
    contact = try_move(world, from, v3(from.x, to.y, from.z), cling);
    if (!contact.blocked) {
        contact.blocked = true;
        return contact;
    }
    /* A body that can sink no further into a crack stands there, and so can walk or jump out. */
    contact = try_move(world, from, v3(to.x, from.y, to.z), 0);
    if (contact.blocked) contact.feet = wriggle(world, from);
    contact.grounded |= to.y <= from.y;
    contact.bumped = true;
    return contact;
}

bool collision_find_floor(const world_t *world, v3_t *feet, float rise) {
    for (int i = 0; STEP_HEIGHT * (float)i <= rise; i++) {
        v3_t at = v3_step(*feet, V3_UP, STEP_HEIGHT * (float)i);
        const contact_t near = try_place(world, at, STEP_HEIGHT);
        if (!near.grounded || level_distance(near.feet, at) > FLOOR_NUDGE) continue;
        /* What was clear of the body at that height may be in its way at the floor's. */
        const contact_t on = try_place(world, near.feet, STEP_HEIGHT);
        if (!on.grounded || level_distance(on.feet, near.feet) > 0.05f) continue;
        if (fabsf(in_rock(world, on.feet).depth) > 0.05f) continue;
        *feet = on.feet;
        return true;
    }
    return false;
}

bool collision_hemmed_in(const world_t *world, v3_t feet) {
    for (int i = 0; i < 8; i++) {
        v3_t aside = v3_step(feet, v3_heading(TAU * (float)i / 8, 0), WALKER_RADIUS);
        const depenetration_t room = make_room(world, aside);
        if (!room.stuck && level_distance(room.feet, aside) < FLOOR_NUDGE) return false;
    }
    return true;
}

/* Whether a walker could have been standing with their feet about here. A link is rounded and the head sways,
 * which at an edge is the difference between standing and falling, so places close by are tried too. */
static bool find_stance(const world_t *world, v3_t *feet) {
    const float sideways_cost = 3; /* more than any slope gains by it */
    const v3_t wanted = *feet;
    float least = STEP_HEIGHT;
    for (int i = 0; i < 100; i++) {
        v3_t at = spiral(wanted, i / 2, 0.01f);
        if (sideways_cost * level_distance(at, wanted) >= least) break;
        at.y += i % 2 ? 0.02f : 0.005f;
        const depenetration_t room = make_room(world, at);
        if (room.stuck || room.support > at.y + STEP_HEIGHT || in_rock(world, at).depth > ROCK_DEEPEST)
            continue;
        /* Every other try lets the body sink, which finds a crack that it was wedged in. */
        const contact_t contact =
            collision_move(world, at, v3_step(at, V3_UP, i % 2 ? -0.05f : 0), STEP_HEIGHT);
        float cost = fabsf(contact.feet.y - wanted.y) + sideways_cost * level_distance(contact.feet, wanted);
        if (!contact.grounded || cost >= least) continue;
        least = cost;
        *feet = contact.feet;
    }
    return least < STEP_HEIGHT;
}

static v3_t surface_under(const world_t *world, v3_t point) {
    float stone = world_stone_top(world, point);
    return v3(point.x, maxf(world_ground(world, point.x, point.z).height, stone), point.z);
}

v3_t collision_stand(const world_t *world, v3_t eye) {
    v3_t feet = v3_step(eye, V3_UP, -WALKER_EYE_HEIGHT);
    if (find_stance(world, &feet)) return feet;
    for (int i = 0; i < SPOTS_MAX; i++) {
        feet = surface_under(world, spiral(eye, i, 0.3f));
        if (collision_find_floor(world, &feet, BURIAL_MAX)) return feet;
    }
    return surface_under(world, eye);
}
