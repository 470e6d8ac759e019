/* Finds and makes the groves, chunks and light of the vicinity. Columns and rows count from the land's 0. */
#pragma once

#include "world/world.h"

/* These three give NULL for what has not been made. */
const grove_t *vicinity_grove(const vicinity_t *vicinity, int column, int row);
const chunk_light_t *vicinity_light(const vicinity_t *vicinity, int column, int row);
const chunk_t *pieces_chunk(const world_t *world, int column, int row);

/* Whether it is one of the chunks that the world always keeps. */
bool pieces_is_home(const world_t *world, int column, int row);
/* Makes it at once if it is missing. It may then last only until the next call. */
const chunk_t *pieces_need_chunk(const world_t *world, int column, int row);

void pieces_make_grove(const world_t *world, int column, int row);
/* Does the next of its CHUNK_STEPS, and returns whether that was the last. */
bool pieces_step_chunk(const world_t *world, near_chunk_t *slot, int column, int row);
/* Whether all the plants that shade it are there. */
bool pieces_can_light(const world_t *world, int column, int row);
void pieces_light_chunk(const world_t *world, int column, int row, arena_t scratch);
/* Forgets all but the relief. */
void pieces_drop_plants(vicinity_t *vicinity);
