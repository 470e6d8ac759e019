/* Stone steps along a path, on walls wherever it runs clear of the ground. */
#pragma once

#include "building/masonry.h"
#include "land/path.h"

#define STEPS_STEEPEST 0.62f /* the grade that they can take */

/* From and to so far along the path, whose heights they follow. A kerbed flight is wider, and has an edge of
 * stones over any drop. */
void steps_lay(masonry_t *masonry, const path_t *path, range_t along, bool kerbed, rng_t *rng);
