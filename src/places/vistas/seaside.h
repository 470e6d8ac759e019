/* Finds the views of the home coast. */
#pragma once

#include "land/ways.h"
#include "places/place.h"

enum { SEASIDE_VIEWS = 4 };

/* `beach`, `dunes`, `sea` and `reef`. */
void seaside_views(named_view_t views[SEASIDE_VIEWS], country_t *country);
