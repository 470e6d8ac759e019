/* Gibbons, which swing by their arms from branch to branch, and hang by one to sing. Their legs of travel run
 * between handholds. */
#include "creatures/animals.h"
#include "sim/animals/perch.h"

#define ARM 0.78f   /* from a handhold to the first bone, at scale 1 */
#define SWING 0.55f /* level metres from a handhold, at which the hand lets go */
#define SPEED 3.0f
#define TERRITORY 5.0f
#define LONGEST_LEAP 3.6f
#define HEIGHTS                                                                                              \
    { 3, 8 }

static bool habitat(const world_t *world, v3_t point) {
    return point.y > world_ground(world, point.x, point.z).height + 2.3f;
}

/* `home` is over the way, and it goes to and fro across that. `glance[1]` is the heading that it keeps. */
static bool swing_on(animal_t *animal, const surroundings_t *around) {
    const v3_t eye = v3_step(animal->home, V3_UP, 1.6f);
    if (level_distance(animal->to, animal->home) > TERRITORY * rng_between(&animal->rng, 0.5f, 1))
        animal->glance[1] = heading_of(v3_sub(animal->home, animal->to));
    const v3_t ahead = v3_step(animal->to, v3_heading(animal->glance[1], 0), 0.5f * LONGEST_LEAP);
    const wish_t wish = {SEAT_BRANCH, ahead, {0, 0.5f * LONGEST_LEAP}, HEIGHTS, 0.007f, eye,
                         animal->to,  0.8f};
    perch_place_t place;
    if (perch_find(animal, around->world, &wish, &place) && fabsf(place.position.y - animal->to.y) < 1.5f &&
        animal_set_out(animal, &GIBBON_BEHAVIOUR, around->world, place.position))
        return true;
    animal->glance[1] += 1.2f * rng_signed(&animal->rng);
    return false;
}

static bool settle(animal_t *animal, surroundings_t *around) {
    animal->home = around->offer->centre;
    const wish_t wish = {SEAT_BRANCH, v3_step(animal->home, V3_UP, 4), {1, TERRITORY}, HEIGHTS,
                         0.007f,      around->offer->far_end};
    perch_place_t place;
    if (!perch_find(animal, around->world, &wish, &place) || place.clearness < PLAIN_VIEW) return false;
    animal_place(animal, place.position);
    animal->glance[1] = heading_of(v3_sub(animal->home, animal->to));
    animal->silence = rng_between(&animal->rng, 2, 12);
    animal->timer = rng_between(&animal->rng, 2, 6);
    animal->now.feet[0] = animal->now.feet[1] = animal->to;
    return true;
}

/* Metres that it hangs below the line of a leg: on an arm's circle at either end, and on a parabola between.
 */
static float drop_at(float from_end, float length, float scale) {
    const float swung = minf(from_end, SWING * scale), flown = from_end - swung;
    return sqrtf(square(ARM * scale) - square(swung)) -
           0.7f * flown * (1 - flown / (length - 2 * swung + 1e-3f));
}

static void step(animal_t *animal, const surroundings_t *around) {
    const float seconds = around->seconds, reach = SWING * animal->scale;
    carriage_t *now = &animal->now;
    if (animal->share == 1 && animal->timer <= 0 && !animal_is_calling(animal)) {
        const bool going = swing_on(animal, around);
        /* `effort` says which hand leads. */
        if (going) now->effort = animal->before.effort = 1 - now->effort;
        animal->activity = going ? ROAMING : RESTING;
        animal->timer = !going ? 0.3f : rng_unit(&animal->rng) < 0.3f ? rng_between(&animal->rng, 4, 9) : 0;
    }
    const float length = v3_distance(animal->from, animal->to), left = animal_metres_left(animal);
    const bool stopping = animal->timer > 0 && left < reach;
    ease_to(&animal->speed, left == 0 ? 0 : stopping ? 0.5f + 4 * left : SPEED, left == 0 ? 3 : 7, seconds);
    animal_turn(animal, 5, seconds);
    const v3_t on_line = animal_travel(animal, animal->speed * seconds);
    const float done = length - animal_metres_left(animal), moving = animal->speed / SPEED;
    const v3_t sway = perch_hold(animal, around, SEAT_BRANCH,
                                 done < reach && left > reach ? animal->from : animal->to, moving);
    const int lead = now->effort > 0.5f;
    now->feet[lead] = v3_add(animal->to, sway);
    now->feet[!lead] = v3_add(animal->from, sway);
    now->lift[lead] = smoothstep(0.9f * reach, 2.2f * reach, length - done);
    now->lift[!lead] = length > 0 ? smoothstep(minf(reach, 0.5f * length), minf(2 * reach, length), done) : 1;
    now->position =
        v3_step(v3_add(on_line, sway), V3_UP, -drop_at(minf(done, length - done), length, animal->scale));
    /* It hangs in line with the arm that bears it, and twists to bring the other forward. */
    const float lean = left > 0 ? sine(TAU * animal->share) : 0;
    ease_to(&now->pitch, -0.6f * lean, 12, seconds);
    ease_to(&now->bend, (lead ? -0.7f : 0.7f) * (left > 0 ? -cosine(PI * animal->share) : 0.3f), 9, seconds);
    ease_to(&now->tuck, left > 0 ? sine(PI * animal->share) : 0.35f, 6, seconds);
    const v3_t to_eye = v3_sub(around->eye, now->position);
    if (left == 0) now->heading += 0.6f * seconds * clampf(turn_to(now->heading, to_eye), -1, 1);
    ease_to(&now->look_yaw, left > 0 ? 0 : clampf(turn_to(now->heading, to_eye), -1, 1), 4, seconds);
    ease_to(&now->look_pitch, left > 0 ? -0.2f : animal_is_calling(animal) ? -0.3f : 0.55f, 4, seconds);
}

static void pose_arm(figure_t *figure, const carriage_t *carriage, int right) {
    const int shoulder = right ? figure_mirror_bone(&GIBBON_MODEL, BEAST_SHOULDER) : BEAST_SHOULDER;
    const turn_t *body = &figure->bones[BEAST_CHEST].turn;
    const float side = right ? -1 : 1, free = carriage->lift[right], scale = v3_length(body->up);
    pose_bend(figure, shoulder, 0, 0, side * 0.7f * (1 - free));
    /* A free arm swings through below the shoulder, well out to the side. */
    const v3_t slack =
        v3_add(figure->bones[shoulder].joint, turn_apply(body, v3(side * 0.1f, -0.45f, 0.22f)));
    const v3_t wrist = v3_step(carriage->feet[right], V3_UP, -0.125f * scale);
    pose_reach(figure, shoulder + 1,
               v3_step(v3_mix(wrist, slack, free), body->left, side * free * (1 - free)),
               turn_apply(body, v3(0.5f * side, -0.3f, -1)), -1);
}

static void pose(figure_t *figure, const animal_t *animal, const carriage_t *carriage, double time) {
    const float hang = carriage->lift[1] - carriage->lift[0];
    figure->bones->turn = turn_by(figure->bones->turn, 0.5f * carriage->bend, 0, 0.16f * hang);
    pose_bend(figure, BEAST_CHEST, 0.5f * carriage->bend, 0, 0.12f * hang);
    pose_bend(figure, BEAST_RUMP, 0, -0.3f * carriage->tuck, 0.05f * own_wave(animal, time, 0.5));
    pose_bend(figure, BEAST_BELLY, 0, 0, 0);
    pose_scale(figure, BEAST_BELLY, 1 + 0.03f * own_wave(animal, time, 0.5) - 0.06f * carriage->call);
    pose_bend(figure, BEAST_NECK, 0, 0.1f, 0);
    pose_bend(figure, BEAST_NAPE, -0.5f * carriage->bend, 0, 0);
    pose_bend(figure, BEAST_HEAD, carriage->look_yaw - 0.5f * carriage->bend, carriage->look_pitch,
              -0.2f * hang);
    pose_scale(figure, BEAST_HEAD, 1.2f);
    pose_bend(figure, BEAST_JAW, 0, 0.5f * carriage->call, 0);
    for (int right = 0; right < 2; right++) {
        const int hip = right ? figure_mirror_bone(&GIBBON_MODEL, BEAST_HIP) : BEAST_HIP;
        const float slack = 1 - carriage->tuck + 0.35f * own_wave(animal, time + 3 * right, 0.13) +
                            0.7f * (float)(animal->index ^ right);
        pose_arm(figure, carriage, right);
        pose_bend(figure, hip, 0, 0, 0);
        pose_bend(figure, hip + 1, 0, 0.8f * slack - 0.6f, 0);
        pose_bend(figure, hip + 2, 0, 0.35f - 0.5f * slack, 0);
        pose_bend(figure, hip + 3, 0, 0.3f, 0);
    }
    figure->paleness = animal->index ? 0.4f : 2.6f;
}

/* It hangs from the air. */
static void stand(animal_t *animal, v3_t at) {
    animal->now.position = v3_step(at, V3_UP, 0.6f);
    animal->now.feet[0] = v3_step(animal->now.position, V3_UP, ARM);
}

const behaviour_t GIBBON_BEHAVIOUR = {
    .count = GIBBON_POPULATION,
    .shot = {2.4f, -0.15f, .frontal = 0.6f},
    .hours = {{5.6f, 17.8f}},
    .most_rain = 0.6f,
    .margin = 0.1f,
    .leaving = 0.4f,
    .grounded = true,
    .wilds = {JUNGLE, {14, 36}, .together = true, .staged = true},
    .call = {SOUND_BODY_GIBBON, BEAST_JAW, 13, 1.1f, {25, 60}, 200},
    .habitat = habitat,
    .settle = settle,
    .step = step,
    .pose = pose,
    .stand = stand,
    .portrait = {.heading = 0.4f, .lift = {0, 1}, .tuck = 0.4f},
};
