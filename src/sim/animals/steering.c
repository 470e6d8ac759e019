/* How the animals of the open air and the sea get about, where nothing stands in their way. */
#include "sim/animals/animal.h"

#define STEEPEST_CLIMB 0.6f /* radians */
#define UNDER_WAVES 0.8f    /* metres below the still level */
#define CHEST_HEIGHT 1.3f   /* of a swimmer, over their feet */

float animal_steer(animal_t *animal, v3_t towards, float rate, float seconds) {
    carriage_t *now = &animal->now;
    const v3_t way = v3_sub(towards, now->position);
    const float turn = clampf(2 * turn_to(now->heading, way), -1, 1) * minf(rate * seconds, 0.3f);
    now->heading += turn;
    ease_to(&now->pitch, -STEEPEST_CLIMB * way.y / (v3_length(way) + 0.3f), rate, seconds);
    animal_place(animal,
                 v3_step(now->position, v3_heading(now->heading, -now->pitch), animal->speed * seconds));
    return turn;
}

v3_t point_in_sea(const world_t *world, v3_t over, float clearance, float share) {
    const ground_t ground = world_ground(world, over.x, over.z);
    return v3(over.x,
              mixf(minf(ground.height + clearance, 0.5f * ground.height),
                   maxf(-UNDER_WAVES, 0.5f * ground.height), share),
              over.z);
}

float animal_swim(animal_t *animal, const surroundings_t *around, v3_t towards, float rate, float clearance) {
    const v3_t ahead = v3_step(animal->now.position, v3_heading(animal->now.heading, 0), 0.8f);
    const float bed = world_ground(around->world, ahead.x, ahead.z).height;
    /* Shallows turn it back. */
    if (bed > -2 * UNDER_WAVES) towards = animal->home;
    towards.y = minf(maxf(towards.y, bed + clearance), -UNDER_WAVES);
    const float turn = animal_steer(animal, towards, rate, around->seconds);
    v3_t at = animal->now.position;
    at.y = maxf(minf(at.y, -0.5f * UNDER_WAVES),
                world_ground(around->world, at.x, at.z).height + 0.3f * clearance);
    animal_place(animal, at);
    return turn;
}

v3_t animal_fright(const animal_t *animal, const surroundings_t *around, float reach) {
    const v3_t away = v3_sub(animal->now.position, v3_step(around->visitor, V3_UP, CHEST_HEIGHT));
    return v3_scale(v3_unit(away), smoothstep(reach, 0.4f * reach, v3_length(away)));
}

v3_t route_point(const v3_t *route, float along) {
    int first = floori(along) - 1;
    float f = along - (float)floori(along), g = 1 - f;
    const float weights[] = {g * g * g, 4 + f * f * (3 * f - 6), 4 + g * g * (3 * g - 6), f * f * f};
    v3_t sum = {0};
    for (int i = 0; i < 4; i++) sum = v3_step(sum, route[wrapi(first + i, ROUTE_POINTS)], weights[i] / 6);
    return sum;
}
