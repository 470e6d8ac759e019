/* Where the stones that a building has lost come to rest. */
#pragma once

#include "building/decay.h"

/* Drops each from where it was laid. One that finds no resting place counts as buried. */
void rubble_strew(masonry_t *masonry, const decay_desc_t *desc, const block_t *lost, int count);
