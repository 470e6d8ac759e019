/* Bakes the cards: flat pictures of sprigs, and then impostors of whole plants, which are made of those. */
#pragma once

#include "render/bakes/bakery.h"

/* Makes the empty textures. Every draw of foliage binds them, so they must exist before the litter is drawn.
 */
void cards_make_textures(const bakery_t *bakery);
/* Layers must be baked in order, after the leaves and the tiles. */
void bake_card_layer(const bakery_t *bakery, int layer);
