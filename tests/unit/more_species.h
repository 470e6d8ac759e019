/* Tables with more species than the usual one. */
#pragma once

#include "flora/species.h"

/* A new species: a layer's usual rows take turns at being copied, each time under a new name. */
species_t new_species(layer_t layer, int number);
/* The usual table with `added` put in before its row `at`. It is valid until the next call. */
species_table_t species_with(const species_t *added, int count, int at);
