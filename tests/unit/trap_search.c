#include "trap_search.h"

#include "core/angles.h"
#include "sim/sim.h"
#include "valley_of.h"

#include <stdio.h>

enum {
    HEADINGS = 12,
    MOVES = 2 * HEADINGS, /* a run and a jump towards each */
    RUN_STEPS = 15,
    RUN_UP_STEPS = 3,
    FLIGHT_STEPS_MAX = 240,
    PLACE_MAX = 1 << 15,
    CELL_SLOTS = 1 << 18,
    WALK_STEPS = 1200,
    STEPS_PER_LINK = 100,
};

#define PLACE_CELL 0.15f /* metres within which two places count as one */
#define AREA_CELL 2.0f
#define AREA_TOLL 0.4f /* metres added to an area's distance by each move tried there, to leave dead ends */

/* A place that has been reached, from which some moves are still to be tried. */
typedef struct {
    walker_t walker;
    float distance, homeward; /* to the trail */
    int moves_tried;
} reached_t;

typedef struct {
    float cost;
    int place;
} queued_t;

typedef struct {
    uint64_t key;
    int count;
} cell_count_t;

typedef struct {
    reached_t places[PLACE_MAX];
    queued_t queue[PLACE_MAX]; /* a binary heap, cheapest first */
    cell_count_t cells[CELL_SLOTS];
    int place_count, queued;
} search_t;

static int *count_in_cell(search_t *search, v3_t point, float size) {
    uint64_t key = size == AREA_CELL ? 1 : 2;
    for (int i = 0; i < 3; i++) key = key << 20 | (uint64_t)(floori(point.raw[i] / size) & 0xfffff);
    uint32_t slot = hash_bytes(0, &key, sizeof key) % CELL_SLOTS;
    while (search->cells[slot].key && search->cells[slot].key != key) slot = (slot + 1) % CELL_SLOTS;
    search->cells[slot].key = key;
    return &search->cells[slot].count;
}

static float cost_of(search_t *search, int index) {
    const reached_t *place = &search->places[index];
    return place->distance + 0.1f * (float)place->moves_tried +
           AREA_TOLL * (float)*count_in_cell(search, place->walker.feet, AREA_CELL);
}

static void enqueue(search_t *search, int place) {
    const queued_t entry = {cost_of(search, place), place};
    int at = search->queued++;
    for (; at > 0 && search->queue[(at - 1) / 2].cost > entry.cost; at = (at - 1) / 2)
        search->queue[at] = search->queue[(at - 1) / 2];
    search->queue[at] = entry;
}

static queued_t dequeue(search_t *search) {
    const queued_t first = search->queue[0], last = search->queue[--search->queued];
    int at = 0;
    for (int child = 1; child < search->queued; at = child, child = 2 * at + 1) {
        child += child + 1 < search->queued && search->queue[child + 1].cost < search->queue[child].cost;
        if (search->queue[child].cost >= last.cost) break;
        search->queue[at] = search->queue[child];
    }
    search->queue[at] = last;
    return first;
}

static v3_t way_to_trail(const world_t *world, v3_t feet) {
    const path_t *trail = &valley_of(world)->site.trail;
    return v3_sub(path_point(trail, path_nearest(trail, feet.x, feet.z).along), feet);
}

/* The way down from the plateau is round either end of the cliff. Knowing that only saves time. */
static reached_t take_bearings(const world_t *world, const walker_t *walker, v3_t way) {
    const site_t *site = &valley_of(world)->site;
    cliff_place_t place = land_cliff_place(site, walker->feet.x, walker->feet.z);
    if (place.behind < land_cliff_ramp(place.across).min || fabsf(place.across) > CLIFF_HALF_WIDTH - 4)
        return (reached_t){*walker, v3_length(way), heading_of(way)};
    cliff_place_t end = {copysignf(CLIFF_HALF_WIDTH, place.across), land_cliff_ramp(CLIFF_HALF_WIDTH).max};
    way = v3_sub(land_cliff_point(site, end, walker->feet.y), walker->feet);
    return (reached_t){*walker, v3_length(way) + 2 * CLIFF_HALF_WIDTH, heading_of(way)};
}

/* Returns whether the walker is on the trail. */
static bool reach(search_t *search, const world_t *world, const walker_t *walker) {
    v3_t way = way_to_trail(world, walker->feet);
    if (walker->grounded && v3_length(way) < 0.8f) return true;
    if ((*count_in_cell(search, walker->feet, PLACE_CELL))++) return false;
    search->places[search->place_count] = take_bearings(world, walker, way);
    enqueue(search, search->place_count++);
    return false;
}

/* The first moves head for the trail, and later ones turn further to either side. */
static walker_t try_next_move(const world_t *world, reached_t *place) {
    int move = place->moves_tried++, turn = move / 2, spokes = (turn + 1) / 2;
    walker_t walker = place->walker;
    walker.heading = place->homeward + TAU / HEADINGS * (float)(turn % 2 ? spokes : -spokes);
    /* The key is held until the jump happens, since feet in a crack do not grip at every step. */
    bool to_jump = move % 2;
    for (int i = 0; i < RUN_STEPS || (!walker.grounded && i < FLIGHT_STEPS_MAX); i++) {
        const intent_t intent = {1, .sprint = true, .jump = to_jump && i >= RUN_UP_STEPS};
        to_jump &= !walker_step(&walker, world, intent, (float)SIM_STEP).jumped;
    }
    return walker;
}

bool finds_way_back(const world_t *world, walker_t walker) {
    static search_t search;
    memset(search.cells, 0, sizeof search.cells);
    search.place_count = search.queued = 0;
    if (reach(&search, world, &walker)) return true;
    while (search.queued > 0 && search.place_count < PLACE_MAX) {
        const queued_t next = dequeue(&search);
        reached_t *place = &search.places[next.place];
        /* Its area may have been tried from other places while it waited. */
        if (cost_of(&search, next.place) <= next.cost) {
            ++*count_in_cell(&search, place->walker.feet, AREA_CELL);
            walker = try_next_move(world, place);
            if (reach(&search, world, &walker)) return true;
        }
        if (place->moves_tried < MOVES) enqueue(&search, next.place);
    }
    return false;
}

static v3_t point_about(v3_t centre, float reach, float height, rng_t *rng) {
    centre.x += reach * rng_signed(rng);
    centre.z += reach * rng_signed(rng);
    centre.y += height * square(rng_unit(rng));
    return centre;
}

static v3_t start_of_walk(const site_t *site, int number, rng_t *rng) {
    switch (number % 8) {
    case 0:
    case 4: return v3_step(site_trail_point(site, rng_unit(rng)), V3_UP, 1);
    case 1: return point_about(site->temple.centre, site->temple.radius, 25, rng);
    case 5: return point_about(v3_mix(site->gate.centre, site->temple.centre, rng_unit(rng)), 18, 10, rng);
    case 2: return point_about(site->pool.centre, site->pool.radius + 5, 4, rng);
    case 6: return point_about(site->cliff.centre, CLIFF_HALF_WIDTH, 2 * FALL_HEIGHT, rng);
    default: {
        v3_t anywhere = point_about(v3(0.5f, 0, 0.5f), 0.5f, 1, rng);
        return v3(anywhere.x * SITE_WIDTH, anywhere.y * 200, anywhere.z * SITE_DEPTH);
    }
    }
}

static void report(const world_t *world, int number, const char *fault, v3_t feet) {
    printf("seed %u, walk %d: %s, with the eye at %.2f,%.2f,%.2f\n", world->seed, number, fault, feet.x,
           feet.y + WALKER_EYE_HEIGHT, feet.z);
}

/* Returns how far the eye is from where it was. */
static float reopen_link(const world_t *world, v3_t feet) {
    v3_t eye = v3_step(feet, V3_UP, WALKER_EYE_HEIGHT);
    for (int i = 0; i < 3; i++) eye.raw[i] = roundf(100 * eye.raw[i]) / 100;
    return v3_distance(walker_stand(world, eye, 0, 0).feet, feet);
}

static bool has_sunk(const world_t *world, v3_t feet) {
    return feet.y < world_ground(world, feet.x, feet.z).height - 0.01f;
}

void trap_walk(const world_t *world, int number, trap_tally_t *tally) {
    rng_t rng = rng_make(hash_cell(world->seed, number, 0));
    v3_t start = start_of_walk(&valley_of(world)->site, number, &rng);
    walker_t walker = walker_stand(world, start, rng_between(&rng, 0, TAU), 0);
    const int steps_per_jump = 15 + rng_below(&rng, 120);
    intent_t intent = {1};
    bool strayed = false;
    for (int i = 1; i <= WALK_STEPS; i++) {
        if (rng_below(&rng, 60) == 0) {
            walker.heading += 2 * rng_signed(&rng);
            intent.right = (float)(rng_below(&rng, 3) - 1);
            intent.sprint = rng_below(&rng, 3) > 0;
        }
        intent.jump = rng_below(&rng, steps_per_jump) == 0;
        walker_step(&walker, world, intent, (float)SIM_STEP);
        if (i % STEPS_PER_LINK) continue;
        strayed |= has_sunk(world, walker.feet);
        if (!walker.grounded) continue;
        float moved = reopen_link(world, walker.feet);
        tally->links++;
        tally->links_moved += moved > LINK_PLAY;
        tally->furthest_moved = maxf(tally->furthest_moved, moved);
        if (moved > LINK_PLAY) report(world, number, "a link moved", walker.feet);
    }
    bool trapped = !finds_way_back(world, walker);
    if (strayed) report(world, number, "strayed", walker.feet);
    if (trapped) report(world, number, "trapped", walker.feet);
    tally->walks++;
    tally->strayed += strayed;
    tally->trapped += trapped;
}
