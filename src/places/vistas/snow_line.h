/* Finds where to stand on the home range: near the snow line, with higher peaks filling the view. */
#pragma once

#include "land/country/country.h"
#include "land/ways.h"

enum { SURVEY_COLUMNS = 45, SURVEY_ROWS = 37 };

/* Room to work in: the heights of the range, coarsely. */
typedef struct {
    float heights[SURVEY_ROWS][SURVEY_COLUMNS];
} range_survey_t;

/* It has no name yet. */
named_view_t snow_line_view(range_survey_t *survey, country_t *country);
