#include "sim/camera/vantage.h"

#include "sim/animals/perch.h"
#include "sim/camera/boom.h"

#define LOWEST_LENS 0.2f /* over the ground */
#define FURTHEST 5.2f    /* times the height that the frame spans at the animal */
#define NEARER 0.6f      /* each further ring of places that is tried, as a share of the one before */

enum { BEARINGS = 20, RISES = 3, RINGS_TRIED = 3 };

/* The plants that cover the ground are not counted one by one, but they thin out towards a path. */
static float over_ground_cover(const world_t *world, v3_t from, v3_t to) {
    const int samples = 8;
    float depth = 0;
    for (int i = 0; i < samples; i++) {
        const v3_t at = v3_mix(from, to, (float)i / (float)samples);
        const ground_t ground = world_ground(world, at.x, at.z);
        depth += smoothstep(0.8f, 0.1f, at.y - ground.height) * smoothstep(0.4f, 1.1f, ground.from_path);
    }
    return exponential(-0.7f * depth * v3_distance(from, to) / (float)samples);
}

/* The share of an animal that shows from so many metres along a line out of it. */
static float shown_from(const world_t *world, v3_t body, v3_t back, float metres) {
    const v3_t eye = v3_step(body, back, metres);
    const float start = minf(0.5f * metres, 0.8f); /* past whatever it sits on */
    if (eye.y < world_floor(world, eye) + LOWEST_LENS ||
        boom_room(world, eye, v3_scale(back, -1), metres - start, 0.1f) < metres - start)
        return 0;
    return (clearness_between(world, eye, body) + 1e-3f) * over_ground_cover(world, eye, body);
}

vantage_t vantage_on(const animal_t *animal, const figure_t *figure, v3_t sun) {
    const shot_t *shot = &behaviour_of(animal->kind)->shot;
    const turn_t axes = shot->own_level ? figure->bones->turn : turn_facing(animal->now.heading);
    const float frame = shot->frame * animal->scale;
    vantage_t best = {0};
    float best_worth = -1;
    for (int i = 0; i < BEARINGS * RISES * RINGS_TRIED; i++) {
        const int ring = i / (BEARINGS * RISES), step = i / BEARINGS % RISES - 1;
        const float bearing = TAU * (float)(i % BEARINGS) / BEARINGS, rise = shot->rise + 0.17f * (float)step;
        const v3_t back = v3_unit(turn_apply(
            &axes, v3(sine(bearing) * cosine(rise), sine(rise), cosine(bearing) * cosine(rise))));
        const float metres = frame * FURTHEST * powf(NEARER, (float)ring);
        /* An animal is best known from the side and a little ahead, and its form shows in light from the side.
         */
        const float aspect = 0.15f + square(sine(bearing)) * (1 + 0.9f * cosine(bearing));
        const float lighting = 1 - 0.6f * square(v3_dot(back, sun));
        const float worth = aspect * lighting * (1 - 0.25f * (float)ring) * (step ? 0.85f : 1) *
                            (shown_from(animal->world, figure->bones->joint, back, metres) + 1e-6f);
        if (worth <= best_worth) continue;
        best_worth = worth;
        best = (vantage_t){v3_scale(back, -1), metres, 2 * atanf(0.5f * frame / metres)};
    }
    return best;
}
