/* The hiker's lantern: when it burns, how it is carried, and its light. */
#pragma once

#include "packet/figure.h"
#include "packet/lamps.h"
#include "sim/walker/gait.h"

typedef enum { LANTERN_AUTO, LANTERN_ON, LANTERN_OFF } lantern_t;

/* 0 when it is out, to 1. Left to itself, it is turned up as dusk falls. */
float lantern_flame(lantern_t lantern, float hour);
/* What one press of its switch makes of it. */
lantern_t lantern_toggled(lantern_t lantern, float hour);
/* Gives a posed hiker the lantern to hold out, and returns its light. */
lamp_t lantern_carry(figure_t *hiker, const stance_t *stance, float flame, double time);
