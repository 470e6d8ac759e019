#include "places/lookout/route.h"

#include "core/arena.h"

#define CELL 5.0f
#define HARD_GRADE 0.44f   /* at which a metre costs twice what a level one does */
#define CHEAPEST_RISE 3.9f /* the least that a metre of height can cost, at three quarters of that */
#define HASTE 1.15f        /* by which what is to come is overrated, so that less is searched */
#define TURN_COST 9.0f     /* of a right angle */
#define KEPT_COST 1.5f     /* for each metre */

/* Round the compass. */
static const int MOVES[][2] = {{0, -1}, {1, -2}, {1, -1}, {2, -1}, {1, 0},  {2, 1},   {1, 1},   {1, 2},
                               {0, 1},  {-1, 2}, {-1, 1}, {-2, 1}, {-1, 0}, {-2, -1}, {-1, -1}, {-1, -2}};

typedef struct route_node node_t;

typedef struct {
    route_search_t *search;
    const terrain_t *terrain;
    box_t kept;
    v3_t corner, goal;
} grid_t;

static v3_t move_of(int move) {
    return v3(CELL * (float)MOVES[move][0], 0, CELL * (float)MOVES[move][1]);
}

static int index_at(const grid_t *grid, v3_t point) {
    return clampi(floori((point.z - grid->corner.z) / CELL + 0.5f), 0, ROUTE_SIDE - 1) * ROUTE_SIDE +
           clampi(floori((point.x - grid->corner.x) / CELL + 0.5f), 0, ROUTE_SIDE - 1);
}

static v3_t point_of(const grid_t *grid, int index) {
    const int row = index / ROUTE_SIDE;
    v3_t point = v3_step(grid->corner, v3((float)(index % ROUTE_SIDE), 0, (float)row), CELL);
    node_t *node = &grid->search->nodes[index];
    if (!node->surveyed)
        *node = (node_t){terrain_ground(grid->terrain, point.x, point.z).height, 1e18f, .surveyed = true};
    point.y = node->height;
    return point;
}

static void put(route_search_t *search, int slot, int index) {
    search->queue[slot] = (uint16_t)index;
    search->nodes[index].slot = (uint16_t)slot;
}

static float promise_in(const route_search_t *search, int slot) {
    return search->nodes[search->queue[slot]].promise;
}

/* The queue is a binary heap. */
static void advance(route_search_t *search, int index) {
    int slot = search->nodes[index].slot ? search->nodes[index].slot : ++search->queued;
    for (; slot > 1 && promise_in(search, slot / 2) > search->nodes[index].promise; slot /= 2)
        put(search, slot, search->queue[slot / 2]);
    put(search, slot, index);
}

static int take_best(route_search_t *search) {
    const int best = search->queue[1], last = search->queue[search->queued--];
    int slot = 1;
    for (int child = 2; child <= search->queued; slot = child, child *= 2) {
        child += child < search->queued && promise_in(search, child + 1) < promise_in(search, child);
        if (promise_in(search, child) >= search->nodes[last].promise) break;
        put(search, slot, search->queue[child]);
    }
    put(search, slot, last);
    search->nodes[best].done = true;
    return best;
}

static float cost_of(const grid_t *grid, v3_t from, v3_t to, int move, int move_before) {
    const float length = level_distance(from, to), grade = (to.y - from.y) / length;
    const int swing = wrapi(move - move_before, COUNT(MOVES));
    const float turn = (float)mini(swing, COUNT(MOVES) - swing) * 4 / COUNT(MOVES); /* in right angles */
    const float kept = box_distance(grid->kept, v3_flat(to)) == 0 ? KEPT_COST : 0;
    return length * (1 + kept + square(square(grade / HARD_GRADE))) +
           TURN_COST * (turn + square(square(square(turn))));
}

static void spread_from(const grid_t *grid, int index) {
    route_search_t *search = grid->search;
    const node_t *node = &search->nodes[index];
    const v3_t from = point_of(grid, index);
    for (int move = 0; move < COUNT(MOVES); move++) {
        const int column = index % ROUTE_SIDE + MOVES[move][0], row = index / ROUTE_SIDE + MOVES[move][1];
        if (column < 0 || row < 0 || column >= ROUTE_SIDE || row >= ROUTE_SIDE) continue;
        node_t *next = &search->nodes[row * ROUTE_SIDE + column];
        if (next->done) continue;
        const v3_t to = point_of(grid, row * ROUTE_SIDE + column);
        const float cost = node->cost + cost_of(grid, from, to, move, node->move);
        if (cost >= next->cost) continue;
        next->cost = cost;
        next->promise =
            cost + HASTE * maxf(level_distance(to, grid->goal), CHEAPEST_RISE * (grid->goal.y - to.y));
        next->move = (uint8_t)move;
        advance(search, row * ROUTE_SIDE + column);
    }
}

static int index_before(const route_search_t *search, int index) {
    const int *move = MOVES[search->nodes[index].move];
    return index - move[1] * ROUTE_SIDE - move[0];
}

int route_find(route_search_t *search, const terrain_t *terrain, box_t kept, v3_t from, v3_t heading, v3_t to,
               v3_t corners[ROUTE_CORNER_MAX]) {
    memset(search, 0, sizeof *search);
    /* The start is on a node, and the grid is centred between the two ends. */
    const v3_t middle = v3_scale(v3_sub(to, from), 0.5f / CELL);
    const v3_t corner = v3(floorf(middle.x - ROUTE_SIDE / 2.0f), 0, floorf(middle.z - ROUTE_SIDE / 2.0f));
    const grid_t grid = {search, terrain, kept, v3_step(from, corner, CELL), to};
    const int start = index_at(&grid, from), end = index_at(&grid, to);
    point_of(&grid, start);
    node_t *first = &search->nodes[start];
    first->cost = 0;
    for (int move = 0; move < COUNT(MOVES); move++) {
        if (v3_dot(v3_unit(move_of(move)), heading) > v3_dot(v3_unit(move_of(first->move)), heading))
            first->move = (uint8_t)move;
    }
    advance(search, start);
    while (!search->nodes[end].done) spread_from(&grid, take_best(search));

    int count = 0;
    for (int index = end; index != start; index = index_before(search, index)) count++;
    require_room(count <= ROUTE_CORNER_MAX, "the corners of a route");
    for (int i = count - 1, index = end; i >= 0; i--, index = index_before(search, index))
        corners[i] = point_of(&grid, index);
    return count;
}
