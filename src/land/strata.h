/* The relief of bedded rock, for a face whose rows follow its beds. `across` is in metres along the face. */
#pragma once

#include "core/vec.h"

enum { BED_ROWS_MIN = 3 };

typedef struct {
    int first_row, rows;
    float hardness; /* -1 to 1; a hard bed stands out */
    float spacing;  /* metres between its joints */
} bed_t;

/* From the bottom up, until they fill so many rows. */
void strata_lay_beds(bed_t *beds, int rows, rng_t *rng);
/* Metres by which the rock stands out: for the blocks of one bed, and for the buttresses of the whole face.
 */
float strata_jointing(uint32_t seed, const bed_t *bed, float across, int row);
float strata_buttressing(uint32_t seed, float across, float height);
