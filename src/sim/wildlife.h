/* Every animal of the world, and the hours and weather in which each is about. */
#pragma once

#include "sim/animals/animal.h"

typedef struct {
    animal_t animals[ANIMAL_MAX]; /* kind by kind */
    bool homeless[ANIMAL_MAX];    /* the world has no place for it */
    int count;
    surroundings_t around; /* whoever steps them keeps the visitor, the camera and the time up to date */
    brush_t boughs;
    float hour, rain;
} wildlife_t;

bool is_about(const behaviour_t *behaviour, float hour, float rain);

/* Finds each a home in `around.world`, and lets them live there for a few seconds. */
void wildlife_begin(wildlife_t *wildlife);
/* The index of the first of a kind. */
int wildlife_first(const wildlife_t *wildlife, figure_kind_t kind);
/* One try at a home and a first place, by its own random numbers. */
bool wildlife_settle(wildlife_t *wildlife, int index);
/* Has one here or gone at once, as its home, the hour and the rain would have it in the end. */
void wildlife_catch_up(wildlife_t *wildlife, int index);
/* Whether the camera could see a large animal come or go at a point. */
bool wildlife_is_watched(const surroundings_t *around, v3_t point);
/* After a jump in hour or rain, nobody is seen coming or going. */
void wildlife_set_climate(wildlife_t *wildlife, float hour, float rain);
void wildlife_step(wildlife_t *wildlife, float seconds);
/* Has one of a kind appear near the camera, if it is a kind that only comes now and then. */
void wildlife_summon(wildlife_t *wildlife, figure_kind_t kind);
void animal_shift(animal_t *animal, v3_t by);
carriage_t animal_carriage(const animal_t *animal, float share);
/* `share` is how far the frame is from the step before to the last. Returns false if it is not about. */
bool animal_pose(const animal_t *animal, float share, double time, figure_t *figure);
/* One of a kind in a telling pose, above a point of the ground. */
void animal_portrait(const world_t *world, figure_kind_t kind, v3_t place, float heading, figure_t *figure);
