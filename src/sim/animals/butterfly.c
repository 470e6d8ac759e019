/* Butterflies, which keep to the brightest air over their stretch of a path, and come down to sip at it. */
#include "core/noise.h"
#include "creatures/animals.h"
#include "packet/weather.h"
#include "sim/animals/animal.h"

#define TERRITORY 8.0f
#define WAVER 0.16f
#define SIT_HEIGHT 0.03f

static bool habitat(const world_t *world, v3_t point) {
    ground_t ground = world_ground(world, point.x, point.z);
    return point.y > ground.height && point.y < ground.height + 6 && ground.wetness < UNDER_WATER;
}

/* The brightest of a few places, by how open the forest is on the way to the sun. */
static v3_t pick_place(animal_t *animal, const surroundings_t *around) {
    v3_t best = animal->home;
    float brightest = -1;
    for (int i = 0; i < 8; i++) {
        v3_t at = point_near(around->world, &animal->rng, v3_mix(animal->to, animal->home, 0.2f), 2.6f);
        float light = 0, off_path = world_ground(around->world, at.x, at.z).from_path;
        for (int k = 0; k < 3; k++)
            light += world_sky(around->world, v3_step(at, around->sun, 1 + 3 * (float)k));
        light = (light + 0.01f) / (1 + 0.3f * square(off_path));
        if (light <= brightest || level_distance(at, animal->home) > TERRITORY) continue;
        brightest = light;
        best = at;
    }
    return best;
}

static bool settle(animal_t *animal, surroundings_t *around) {
    if (!animal_home_by_path(animal, &BUTTERFLY_BEHAVIOUR, around)) return false;
    animal->to = animal->home;
    animal_place(animal, v3_step(pick_place(animal, around), V3_UP, 1.2f));
    animal->activity = ROAMING;
    return leg_is_clear(&BUTTERFLY_BEHAVIOUR, around->world, animal->to, animal->to);
}

static void step(animal_t *animal, const surroundings_t *around) {
    const float seconds = around->seconds;
    carriage_t *now = &animal->now;
    bool disturbed = level_distance(around->visitor, now->position) < 1.3f || now->presence < 1;
    if (animal->share == 1 && (animal->timer <= 0 || animal->activity == ROAMING || disturbed)) {
        v3_t to = pick_place(animal, around);
        bool lands =
            rng_unit(&animal->rng) < 0.03f && fabsf(world_ground(around->world, to.x, to.z).from_path) < 0.8f;
        to.y += lands ? SIT_HEIGHT : rng_between(&animal->rng, 0.7f, 2.1f);
        if (animal_set_out(animal, &BUTTERFLY_BEHAVIOUR, around->world, to)) {
            animal->activity = lands ? DRINKING : ROAMING;
            animal->timer = rng_between(&animal->rng, 7, 16);
        }
    }
    float turning = animal_turn(animal, 7, seconds);
    v3_t at = animal_travel(animal, (1.3f - 0.25f * fabsf(turning)) * seconds);
    float aloft = smoothstep(SIT_HEIGHT, 0.6f, at.y - world_ground(around->world, at.x, at.z).height);
    bool sitting = animal->activity == DRINKING && animal->share == 1;
    float phase = (float)fmod(around->time, 4096) * 1.7f;
    const uint32_t seed = 3 * (uint32_t)animal->index;
    v3_t waver = v3(noise_perlin(seed, phase, 0.5f), 1.4f * noise_perlin(seed + 1, 1.3f * phase, 0.5f),
                    noise_perlin(seed + 2, phase, 0.5f));
    ease_to(&now->effort, sitting ? 0 : waver.y > 0.45f ? 0.25f : 1, 12, seconds);
    now->beat += mixf(0.25f, 8.5f, smoothstep(0, 0.5f, now->effort)) * seconds;
    now->position = v3_step(at, waver, WAVER * aloft);
    now->position.y += 2 * square(1 - now->presence) - 0.012f * aloft * sine(TAU * now->beat);
    now->pitch = -0.1f - 0.4f * now->effort;
    now->roll = 0.8f * aloft * waver.x;
}

static void pose(figure_t *figure, const animal_t *animal, const carriage_t *carriage, double time) {
    (void)time;
    figure->blue = animal->index % 3 == 1;
    for (int wing = 0; wing < 4; wing++) {
        float lift = 0.5f + mixf(0.35f, 0.95f, carriage->effort) *
                                sine(TAU * carriage->beat - 0.15f * (float)(wing & 1));
        pose_bend(figure, INSECT_FORE + wing, 0, 0, wing < 2 ? lift : -lift);
    }
}

const behaviour_t BUTTERFLY_BEHAVIOUR = {
    .count = BUTTERFLY_POPULATION,
    .hours = {{7.5f, 17.2f}},
    .most_rain = 0.15f,
    .margin = 0.3f,
    .leaving = 3,
    .by_path = true,
    .wilds = {LOWLANDS | IN(OAK_FOREST), {12, 34}},
    .habitat = habitat,
    .settle = settle,
    .step = step,
    .pose = pose,
    .portrait = {.heading = 3.2f, .pitch = -1, .beat = 0.7f},
};
