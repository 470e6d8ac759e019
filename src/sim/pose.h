/* Poses any figure: bones turned from their parents, or bent to reach a point. */
#pragma once

#include "packet/figure.h"

/* Upright, and facing a heading. */
turn_t turn_facing(float heading);
/* Turns about its own axes, in this order: to the right, nose down, and top to the right. */
turn_t turn_by(turn_t turn, float yaw, float pitch, float roll);

/* Hangs a bone from its parent, which must have been posed, and turns it as turn_by() does. */
void pose_bend(figure_t *figure, int bone, float yaw, float pitch, float roll);
/* Scales a posed bone about its joint, with all that is hung from it afterwards. */
void pose_scale(figure_t *figure, int bone, float scale);
/* Poses a limb of three bones in a row, so that the last one's joint is at `target`, or as near as it
 * reaches. The middle joint points towards `pole`, and is the limb's front if `front` is 1, or its back if
 * that is -1. */
void pose_reach(figure_t *figure, int upper, v3_t target, v3_t pole, float front);
