/* A flock of egrets, which circles its home on one closed spline, and climbs away to roost. */
#include "creatures/animals.h"
#include "packet/weather.h"
#include "sim/animals/animal.h"

enum { ROUTES_TRIED = 48, WILD_ROUTES_TRIED = 1, SAMPLES = 4 };

#define SPEED 6.5f
#define TERRITORY 70.0f
#define SPREAD 1.6f /* to either side of the route */
#define TALLEST_TREE 52.0f

static float over_plot(const world_t *world, const plot_t *plot, v3_t at, float top) {
    for (int i = 0; i < plot->count && plot->bounds.max.y > top; i++) {
        const plant_t *plant = &plot->plants[i];
        const model_t *model = &world->flora.models[plant->model];
        v3_t crown = plant_point(plant, v3(0, model->bounds.max.y, 0));
        if (level_distance(crown, at) < model->spread * plant->scale + SPREAD) top = maxf(top, crown.y);
    }
    return top;
}

/* The height of the highest crown, stone or ground near a point. */
static float skyline(const world_t *world, v3_t at) {
    float top = 0;
    for (int i = 0; i < 9; i++) {
        v3_t by = v3_step(v3(at.x, 1e3f, at.z), v3_heading(TAU * (float)i / 8, 0), i ? SPREAD + 1 : 0);
        top = maxf(top, world_stone_top(world, by));
        top = maxf(top, world_ground(world, by.x, by.z).height + 5);
    }
    top = maxf(top, world_rock_top(world, at));
    for (int i = 0; i < world->scenery.planting_count; i++) {
        const planting_t *planting = &world->scenery.plantings[i];
        if (planting->layer == LAYER_CANOPY) top = over_plot(world, planting->plot, at, top);
    }
    for (int i = 0; i < 25; i++) {
        const plot_t *layers =
            world_plot(world, floori(at.x / PLOT_METRES) + i % 5 - 2, floori(at.z / PLOT_METRES) + i / 5 - 2);
        for (int layer = 0; layers && layer <= LAYER_UNDERSTORY; layer++)
            top = over_plot(world, &layers[layer], at, top);
    }
    return top;
}

/* In the wild a route is wider than the chunks that are sure to be there, so it clears any tree that may be.
 */
static float wild_skyline(const world_t *world, v3_t at) {
    float top = 0;
    for (int i = 0; i < 3; i++) {
        const v3_t by = v3_step(at, v3_heading(TAU * (float)i / 3, 0), 10);
        const landform_t form = world_landform(world, world_spot(world, by), 0);
        const bool open = form.ground.clearing > 0.95f || form.outside < -2;
        top = maxf(top, maxf(form.ground.height, form.level) + (open ? 7 : TALLEST_TREE));
    }
    return top;
}

/* Of many ovals, takes a wide one that can be flown low. */
static void plan_route(surroundings_t *around, const home_t *home, rng_t *rng) {
    float best = 1e9f;
    for (int tried = 0; tried < (around->offer ? WILD_ROUTES_TRIED : ROUTES_TRIED); tried++) {
        v3_t route[ROUTE_POINTS], centre = v3_mix(home->centre, home->far_end, rng_unit(rng));
        centre = point_near(around->world, rng, centre, 12);
        v3_t axis = v3_heading(TAU * rng_unit(rng), 0);
        float length = rng_between(rng, 13, 26), width = rng_between(rng, 9, 16),
              cost = -0.3f * (length + width);
        for (int i = 0; i < ROUTE_POINTS; i++) {
            float angle = TAU * (float)i / ROUTE_POINTS;
            route[i] = v3_step(v3_step(v3_flat(centre), axis, length * cosine(angle)), v3_right_of(axis),
                               width * sine(angle));
        }
        /* Each stretch of the spline lies above the lowest of its four points. */
        for (int i = 0; i < SAMPLES * ROUTE_POINTS; i++) {
            float top = (around->offer ? wild_skyline : skyline)(around->world,
                                                                 route_point(route, (float)i / SAMPLES)) +
                        1.5f;
            for (int k = -1; k < 3; k++) {
                float *y = &route[wrapi(i / SAMPLES + k, ROUTE_POINTS)].y;
                *y = maxf(*y, top);
            }
        }
        for (int i = 0; i < 2 * ROUTE_POINTS; i++) {
            for (int k = 0; k < ROUTE_POINTS; k++) {
                v3_t *point = &route[k], other = route[wrapi(k + (i & 1 ? 1 : -1), ROUTE_POINTS)];
                point->y = maxf(point->y, other.y - 0.2f * level_distance(*point, other));
            }
        }
        for (int i = 0; i < ROUTE_POINTS; i++) cost += route[i].y / ROUTE_POINTS;
        if (cost < best) memcpy(around->route, route, sizeof route);
        best = minf(best, cost);
    }
}

static bool habitat(const world_t *world, v3_t point) {
    bool near_home = false;
    for (int i = 0; i < world->scenery.home_count; i++) {
        const home_t *home = &world->scenery.homes[i];
        near_home |= home->kind == FIGURE_EGRET &&
                     level_distance(point, v3_mix(home->centre, home->far_end, 0.5f)) < TERRITORY;
    }
    return near_home && point.y > world_ground(world, point.x, point.z).height + 4;
}

static bool settle(animal_t *animal, surroundings_t *around) {
    const home_t *home = animal_home(animal, around);
    if (!home) return false;
    if (animal->index == 0) plan_route(around, home, &animal->rng);
    if (around->offer) animal_place(animal, home->centre);
    /* `home` is its place in the flock, and `share` counts the route's points. */
    animal->home = v3_jitter(v3(0, 1, 0), 0.7f, &animal->rng);
    animal->scale *= rng_between(&animal->rng, 0.85f, 1.25f);
    animal->share = 6 - 0.3f * ((float)animal->index + animal->home.z);
    return true;
}

static void step(animal_t *animal, const surroundings_t *around) {
    const float apart = 0.3f, seconds = around->seconds;
    carriage_t *now = &animal->now;
    v3_t here = route_point(around->route, animal->share);
    v3_t ahead = v3_sub(route_point(around->route, animal->share + apart), here);
    v3_t behind = v3_sub(here, route_point(around->route, animal->share - apart));
    v3_t way = v3_add(ahead, behind), right = v3_right_of(way);
    /* All take the same time from one point to the next, and so keep together. */
    float rate = SPEED / (0.5f *
                          (level_distance(around->route[0], around->route[8]) +
                           level_distance(around->route[4], around->route[12])) *
                          PI / ROUTE_POINTS);
    animal->share = fmodf(animal->share + rate * seconds, ROUTE_POINTS);

    float own = (float)animal->index, drift = sine(phase_at(around->time, 0.07) + 2.4f * own);
    now->position = v3_step(here, right, 0.7f * SPREAD * (animal->home.x + 0.3f * drift));
    now->position.y +=
        animal->home.y + 50 * square(1 - now->presence) - 0.025f * now->effort * sine(TAU * now->beat);
    now->heading += turn_to(now->heading, way);
    now->pitch = -0.6f * v3_unit(way).y - 0.08f;
    now->roll = atanf(v3_dot(v3_sub(ahead, behind), right) * square(rate / apart) / GRAVITY) + 0.2f * drift;
    float glide =
        smoothstep(0.55f, 0.9f, sine(phase_at(around->time, 0.11) + 0.7f * own) - 3 * v3_unit(way).y);
    ease_to(&now->effort, 1 - glide * now->presence, 4, seconds);
    now->beat += (2.9f + 0.4f * animal->home.z) * seconds;
}

const behaviour_t EGRET_BEHAVIOUR = {
    .count = EGRET_POPULATION,
    .shot = {2.1f, 0.36f, true},
    .hours = {{5.9f, 18.4f}},
    .most_rain = 0.6f,
    .margin = 0.3f,
    .leaving = 20,
    .flocks = true,
    .wilds = {LOWLANDS | IN(BEACH), {40, 76}, {-40, 25}, .together = true},
    .call = {SOUND_BODY_EGRET, BIRD_JAW, 0.6f, 1.5f, {40, 160}, 90},
    .habitat = habitat,
    .settle = settle,
    .step = step,
    .pose = pose_flight,
    .portrait = {.heading = 1.3f, .roll = -0.3f, .beat = 0.36f, .effort = 1},
};
