/* Every species, as docs/plants.md describes. A field that is left out is 0. */
#include "flora/species.h"

#include "shared.h"

/* The rainforest's species that are also found further up. */
#define UP_TO_OAKS (IN(RAINFOREST) | IN(OAK_FOREST))
#define ALL_FORESTS (UP_TO_OAKS | IN(CONIFERS))

/* clang-format off */
static const species_t ROWS[] = {
#include "flora/rows/rainforest.def"
#include "flora/rows/mountains.def"
#include "flora/rows/lowlands.def"
#include "flora/rows/coast.def"
};
/* clang-format on */

const species_table_t SPECIES = {ROWS, COUNT(ROWS)};
