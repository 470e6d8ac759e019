/* The listener and their surroundings, as the last message gave them. */
#pragma once

#include "audio/dsp.h"
#include "packet/sound_message.h"

typedef enum { AT_NIGHT, AT_DAWN, AT_MORNING, AT_NOON, AT_AFTERNOON, AT_DUSK, DAY_PART_COUNT } day_part_t;

typedef struct {
    float rate;
    sound_message_t world;           /* with every field in its range, and without its events and songs */
    v3_t ahead, right;               /* level unit vectors */
    float day_parts[DAY_PART_COUNT]; /* the share that each has in this hour */
} hearing_t;

void hearing_update(hearing_t *hearing, const sound_message_t *message);
/* Any bits as a point that is safe to compute with. */
v3_t hearing_safe_point(v3_t point);
/* The survey, interpolated at a point. */
sound_spot_t hearing_spot(const hearing_t *hearing, v3_t point);
/* The point on the ground that is so far away. `bearing` is in radians, clockwise from north. */
v3_t hearing_ground(const hearing_t *hearing, float bearing, float metres);
/* The value at this hour of something given for each part of the day. */
float hearing_by_hour(const hearing_t *hearing, const float values[DAY_PART_COUNT]);
/* The same for a number of callers, which cold and open country thin. A downpour multiplies it by `in_rain`.
 */
float hearing_callers(const hearing_t *hearing, const float callers[DAY_PART_COUNT], float in_rain);
