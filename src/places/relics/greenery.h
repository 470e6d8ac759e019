/* What has seeded itself on a relic, a few blocks at a time. It is in the relic's own frame. */
#pragma once

#include "flora/plant.h"
#include "places/relics/kinds.h"

enum { GREENERY_MAX = 3600 }; /* after which no more seeds lodge */

typedef struct {
    plant_t plants[GREENERY_MAX];
    int count;
} greenery_t;

typedef struct {
    greenery_t *out;
    const relic_t *relic;
    const masonry_t *masonry;
    const flora_t *flora;
} seeding_t;

void greenery_fill_socket(const seeding_t *job, socket_t socket);
void greenery_seed_block(const seeding_t *job, const block_t *block);
