/* The cue for a walker who has left the paths. */
#pragma once

#include "app/app.h"
#include "sim/sim.h"

app_way_back_t stray_way_back(const sim_t *sim);
