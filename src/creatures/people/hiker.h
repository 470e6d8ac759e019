/* The visitor's body: a man of 1.77 m in boots, in a shirt, trousers and a hat, with a day pack. */
#pragma once

#include "creatures/people/anatomy.h"

/* At rest the lantern hangs from its joint in the right hand, with its flame this many metres below. */
#define LANTERN_FLAME_DROP 0.175f

extern const figure_model_t HIKER;
