/* A fig that has taken root on top of masonry. */
#pragma once

#include "building/mason.h"
#include "flora/species.h"
#include "land/path.h"

/* Grows the tree over a socket, and traces its roots over the blocks and off `path`. Returns the skeleton's
 * origin in the masonry's frame, which is on the ground below the trunk. */
v3_t fig_grow(const growth_t *growth, const masonry_t *masonry, const path_t *path, socket_t socket,
              arena_t scratch);
