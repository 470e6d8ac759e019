/* The wood between a trunk and its twigs, and the sprigs on those. */
#pragma once

#include "flora/growth/crown.h"

enum { LIMB_NODE_MAX = 96 };

/* Makes the trunk, whose first `count` nodes are given, and forks it on until it has reached every twig of
 * the crown. The nodes' radii are those of a trunk that lost no wood to limbs. */
stem_t *limbs_grow(const growth_t *growth, crown_t *crown, node_t bole[LIMB_NODE_MAX], int count);
/* Hangs a sprig at a node. It faces the sky, and somewhat `outward`. */
void limbs_add_sprig(const growth_t *growth, node_t at, v3_t direction, v3_t outward, float phase);
