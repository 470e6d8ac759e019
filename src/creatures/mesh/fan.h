/* Spreads a fan of feathers or digits into parts that can be lofted. */
#pragma once

#include "creatures/figure.h"

enum { FAN_RINGS = 6 };

/* One of a fan's copies, whose rings it writes. */
loft_t fan_copy(const loft_t *fan, int copy, ring_t rings[FAN_RINGS]);
