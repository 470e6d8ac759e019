/* The poses that several kinds share. */
#include "creatures/animals.h"
#include "packet/weather.h"
#include "sim/animals/animal.h"

float own_wave(const animal_t *animal, double time, double hertz) {
    return sine(phase_at(time, hertz) + 2.1f * (float)animal->index + 0.7f * (float)animal->kind);
}

float own_twitch(const animal_t *animal, double time, double hertz) {
    return smoothstep(0.92f, 1, own_wave(animal, time, hertz));
}

void pose_flight(figure_t *figure, const animal_t *animal, const carriage_t *carriage, double time) {
    const float angle = TAU * carriage->beat, effort = carriage->effort, brake = carriage->tuck;
    /* The head stays level, whatever the body does. */
    pose_bend(figure, BIRD_NECK, 0.3f * carriage->look_yaw, -0.3f * carriage->pitch, -0.3f * carriage->roll);
    pose_bend(figure, BIRD_HEAD, 0, -0.55f * carriage->pitch, -0.4f * carriage->roll);
    figure->bones[BIRD_HEAD].turn = turn_by(figure->bones[BIRD_HEAD].turn, 0.7f * carriage->look_yaw,
                                            carriage->look_pitch - 0.35f * carriage->call, 0);
    pose_bend(figure, BIRD_JAW, 0, 0.5f * carriage->call, 0);
    /* The tail trims the turn, and is dropped and fanned to brake. */
    pose_bend(figure, BIRD_TAIL, 0, -0.6f * brake, 0.2f * carriage->roll * own_wave(animal, time, 0.4));
    figure->bones[BIRD_TAIL].turn.left = v3_scale(figure->bones[BIRD_TAIL].turn.left, 1 + 1.2f * brake);
    pose_bend(figure, BIRD_LEGS, 0, 0.04f * effort * sine(angle), 0);
    for (int right = 0; right < 2; right++) {
        const int shift = right * (BIRD_BONES - BIRD_FOLD);
        const float side = right ? -1 : 1;
        pose_bend(figure, BIRD_FOLD + shift, 0, 0, 0);
        pose_scale(figure, BIRD_FOLD + shift, 0.01f);
        /* The hand lags behind the arm, and is swept back on the way up. */
        pose_bend(figure, BIRD_ARM + shift, side * 0.3f * brake, 0.12f * effort * -cosine(angle),
                  side * (0.16f + 0.78f * effort * sine(angle)));
        pose_bend(figure, BIRD_HAND + shift, -side * 0.2f * effort * (1 + cosine(angle)), 0,
                  side *
                      (0.45f * effort * sine(angle - 1.2f) - 0.3f + behaviour_of(animal->kind)->wing_rise));
    }
}

void pose_fish(figure_t *figure, const animal_t *animal, const carriage_t *carriage, double time) {
    (void)animal, (void)time;
    /* Refraction flattens what is under water, and the water's shader does not. */
    figure->bones->turn.up = v3_scale(figure->bones->turn.up, 1 - 0.5f * carriage->look_pitch);
    for (int bone = FISH_BODY; bone < FISH_BONES; bone++)
        pose_bend(figure, bone,
                  0.5f * (float)bone * carriage->effort * sine(TAU * carriage->beat - 1.1f * (float)bone) -
                      carriage->look_yaw,
                  0, 0);
}
