/* Views of the country that need nothing built: from the air over the valley, and from high on the range. */
#pragma once

#include "places/place.h"

extern const place_t VISTAS;
