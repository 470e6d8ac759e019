/* What centuries do to a building: parts give way, what they carried follows, and walls lean. */
#pragma once

#include "core/arena.h"
#include "places/valley/temple.h"

void decay_ruin(masonry_t *masonry, const site_t *site, const layout_t *layout, arena_t scratch);
