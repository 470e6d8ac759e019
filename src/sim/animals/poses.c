/* The poses that several kinds share. */
#include "creatures/animals.h"
#include "sim/animals/animal.h"

void pose_flight(figure_t *figure, const animal_t *animal, const carriage_t *carriage, double time) {
    (void)animal, (void)time;
    float angle = TAU * carriage->beat, effort = carriage->effort;
    pose_bend(figure, BIRD_HEAD, 0, 0.08f, -0.6f * carriage->roll);
    pose_bend(figure, BIRD_TAIL, 0, 0, 0);
    pose_bend(figure, BIRD_LEGS, 0, 0.04f * effort * sine(angle), 0);
    for (int right = 0; right < 2; right++) {
        const int shift = right * (BIRD_BONES - BIRD_ARM);
        float side = right ? -1 : 1;
        /* The hand lags behind the arm, and is swept back on the way up. */
        pose_bend(figure, BIRD_ARM + shift, 0, 0.12f * effort * -cosine(angle),
                  side * (0.16f + 0.78f * effort * sine(angle)));
        pose_bend(figure, BIRD_HAND + shift, -side * 0.2f * effort * (1 + cosine(angle)), 0,
                  side * (-0.3f + 0.45f * effort * sine(angle - 1.2f)));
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
