/* Finds a way by water, a little at a time: a weighted A* over a grid that is sounded as it goes. */
#pragma once

#include "world/world.h"

enum { ROUTE_CELLS = 1 << 14 };

typedef enum { ROUTE_SEARCHING, ROUTE_FOUND, ROUTE_NONE } route_status_t;

typedef struct {
    int16_t column, row;
    uint16_t cost; /* from the first cell, in quarters of a side */
    uint8_t from;  /* the way that it was entered, plus 1; 0 for an empty slot */
} route_cell_t;

typedef struct {
    v3_t first, last;
    bool backwards;                  /* the first is the route's end */
    route_cell_t cells[ROUTE_CELLS]; /* a hash table */
    uint32_t open[ROUTE_CELLS / 2];  /* a heap of estimates, each with its slot in the low bits */
    int cell_count, open_count;
} route_search_t;

void route_begin(route_search_t *search, const world_t *world, v3_t from, v3_t to);
/* Takes about a millisecond at most. It lays the route once it is found. */
route_status_t route_continue(route_search_t *search, const world_t *world, path_t *route);
