/* Tests may look inside the valley, which is the first place of their worlds. */
#pragma once

#include "places/valley/valley.h"
#include "world/world.h"

static inline valley_t *valley_of(const world_t *world) {
    return world->places[0].state;
}
