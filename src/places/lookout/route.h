/* Finds the easiest way up a hillside, by A* over a grid whose heights are asked for as they are needed. */
#pragma once

#include "land/ground.h"

enum { ROUTE_SIDE = 72, ROUTE_CORNER_MAX = 256 };

/* Room to work in. */
typedef struct {
    struct route_node {
        float height, cost, promise; /* the last is the cost with the least that may be still to come */
        uint16_t slot;               /* in the queue, from 1, or 0 */
        uint8_t move;                /* that led here */
        bool surveyed, done;
    } nodes[ROUTE_SIDE * ROUTE_SIDE];
    uint16_t queue[ROUTE_SIDE * ROUTE_SIDE + 1];
    int queued;
} route_search_t;

/* Lists the corners after `from`, which is left along `heading`, up to the one nearest `to`. Returns their
 * number. The way keeps out of `kept` as far as it can. */
int route_find(route_search_t *search, const terrain_t *terrain, box_t kept, v3_t from, v3_t heading, v3_t to,
               v3_t corners[ROUTE_CORNER_MAX]);
