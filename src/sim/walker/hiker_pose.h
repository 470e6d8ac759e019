/* Turns a stance into the hiker's bones. */
#pragma once

#include "sim/walker/gait.h"

/* `heading` and `pitch` are of the gaze, and `time` moves the breath. */
void hiker_pose(figure_t *figure, const stance_t *stance, float heading, float pitch, double time);
