/* The levelled ground on which a relic stands. */
#pragma once

#include "places/relics/kinds.h"

/* In the relic's own frame. It asks nothing of the country, and so holds only within the court. */
terrain_t court_terrain(const relic_t *relic);
