/* Where a trunk meets the ground. `height` is the tree's. */
#pragma once

#include "flora/species.h"

#define FOOT_DEPTH 0.25f /* metres under the ground at which a trunk starts */

/* Planks that grow out of the trunk, and run on as roots. */
void roots_buttress(const growth_t *growth, const stem_t *trunk, float height);
/* Roots that wind down the trunk both ways, cross and fuse, and splay out into the ground. */
void roots_strangle(const growth_t *growth, const stem_t *trunk, float height);
