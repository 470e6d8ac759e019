/* The light of an hour and its weather. */
#pragma once

#include "core/vec.h"

#include <cglm/types.h>

#include "frame.h"

/* The one strong light: the sun, or at night the moon. */
typedef struct {
    v3_t direction;
    v3_t colour; /* irradiance at the ground */
    v3_t sun;    /* the true one, at night too */
    float sun_strength;
    float cloud;    /* 0 to 1 */
    float mist;     /* extinction for each metre */
    float sky;      /* about the mean radiance of the sky */
    float dullness; /* stops by which sun, moon and sky together fall short of full sunshine */
    float dimming;  /* stops by which the picture does */
} daylight_t;

daylight_t daylight_at(float hour, float rain);
/* The frame gets the light pre-exposed; see frame.h. */
void daylight_describe(const daylight_t *light, frame_block_t *frame);
