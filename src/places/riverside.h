/* What the rivers make of a point at home, which costs far less to know than its ground. */
#pragma once

#include "land/country/country.h"
#include "land/country/rivers.h"

static inline riverside_t riverside_of(country_t *country, v3_t point) {
    const spot_t spot = {point.x, point.z};
    return rivers_at(&country->drainage, spot, uplift_at(country->seed, spot));
}
