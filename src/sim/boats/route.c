#include "sim/boats/route.h"

#include "core/angles.h"
#include "sim/boats/chart.h"

#define CELL 6.0f       /* metres */
#define LEAST_ROOM 2.6f /* at the middle of one, unless it is by an end of the route */
#define SHOAL_COST 2.5f /* added for each metre where there is no more than that */
#define HASTE 2.4f      /* the weight of the way that is left, against the way so far */

enum { WAYS = 8, CELLS_AT_A_TIME = 60, CORNER_MAX = 1400 };

static const int8_t STEPS[WAYS][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};

static v3_t middle_of(const route_search_t *search, int column, int row) {
    return v3_add(search->first, v3(CELL * (float)column, 0, CELL * (float)row));
}

/* Its own slot, or the empty one that it would take. */
static route_cell_t *slot_of(route_search_t *search, int column, int row) {
    for (uint32_t i = hash_cell(0, column, row);; i++) {
        route_cell_t *cell = &search->cells[i % ROUTE_CELLS];
        if (!cell->from || (cell->column == column && cell->row == row)) return cell;
    }
}

static void push(route_search_t *search, uint32_t entry) {
    int i = search->open_count++;
    for (; i > 0 && search->open[(i - 1) / 2] > entry; i = (i - 1) / 2)
        search->open[i] = search->open[(i - 1) / 2];
    search->open[i] = entry;
}

static uint32_t pop(route_search_t *search) {
    uint32_t *open = search->open;
    const uint32_t least = open[0], moved = open[--search->open_count];
    int i = 0;
    for (int child = 1; child < search->open_count; i = child, child = 2 * i + 1) {
        child += child + 1 < search->open_count && open[child + 1] < open[child];
        if (open[child] >= moved) break;
        open[i] = open[child];
    }
    open[i] = moved;
    return least;
}

/* As the crow flies for a short way, but round the island and not over it. */
static float way_between(const world_t *world, v3_t from, v3_t to) {
    const v3_t island = world_point(world, world->country->island, 0);
    const float out = level_distance(from, island), to_out = level_distance(to, island),
                round = turn_to(heading_of(v3_sub(from, island)), v3_sub(to, island));
    return sqrtf(square(out - to_out) + minf(out, to_out) * to_out * square(round));
}

static void enter(route_search_t *search, const world_t *world, route_cell_t from, int way) {
    const int column = from.column + STEPS[way][0], row = from.row + STEPS[way][1];
    route_cell_t *cell = slot_of(search, column, row);
    if (cell->from) return;
    const v3_t at = middle_of(search, column, row);
    const float room = chart_room(world, at), left = way_between(world, at, search->last);
    const float cost = (way < 4 ? 4 : 5.7f) * (1 + SHOAL_COST * smoothstep(8, LEAST_ROOM, room));
    *cell = (route_cell_t){(int16_t)column, (int16_t)row,
                           (uint16_t)minf((float)from.cost + cost + 0.5f, UINT16_MAX), (uint8_t)(way + 1)};
    search->cell_count++;
    if (room < (minf(left, level_distance(at, search->first)) < 1.5f * CELL ? 1.5f : LEAST_ROOM)) return;
    const uint32_t estimate = cell->cost + (uint32_t)(4 * HASTE * left / CELL);
    push(search, estimate * ROUTE_CELLS + (uint32_t)(cell - search->cells));
}

/* It starts from the end that is nearer to the harbour: a search soon finds the way out of a creek, and may
 * sound a whole coast for the way in. */
void route_begin(route_search_t *search, const world_t *world, v3_t from, v3_t to) {
    const v3_t berth = world->scenery.props->harbour.berth;
    memset(search, 0, sizeof *search);
    search->backwards = level_distance(to, berth) < level_distance(from, berth);
    search->first = search->backwards ? to : from;
    search->last = search->backwards ? from : to;
    route_cell_t *first = slot_of(search, 0, 0);
    first->from = 1;
    push(search, (uint32_t)(first - search->cells));
}

static route_status_t lay(route_search_t *search, const route_cell_t *cell, path_t *route) {
    v3_t corners[CORNER_MAX] = {search->last};
    int count = 1;
    while (cell->column || cell->row) {
        const v3_t at = middle_of(search, cell->column, cell->row);
        const int way = cell->from;
        cell = slot_of(search, cell->column - STEPS[way - 1][0], cell->row - STEPS[way - 1][1]);
        if (count == CORNER_MAX - 1) return ROUTE_NONE;
        corners[count++] = at;
    }
    corners[count++] = search->first;
    for (int i = 0; !search->backwards && i < count / 2; i++) {
        const v3_t swapped = corners[i];
        corners[i] = corners[count - 1 - i];
        corners[count - 1 - i] = swapped;
    }
    path_through(route, corners, count, 3);
    return ROUTE_FOUND;
}

route_status_t route_continue(route_search_t *search, const world_t *world, path_t *route) {
    for (int i = 0; i < CELLS_AT_A_TIME; i++) {
        if (search->open_count == 0 || search->open_count + WAYS > COUNT(search->open) ||
            search->cell_count > ROUTE_CELLS * 15 / 16)
            return ROUTE_NONE;
        const route_cell_t *cell = &search->cells[pop(search) % ROUTE_CELLS];
        if (level_distance(middle_of(search, cell->column, cell->row), search->last) < 1.2f * CELL)
            return lay(search, cell, route);
        for (int way = 0; way < WAYS; way++) enter(search, world, *cell, way);
    }
    return ROUTE_SEARCHING;
}
