#include "world/vicinity/follow.h"

#include "world/vicinity/pieces.h"

/* Work is counted in about microseconds, and never by a clock, so that a script gets the same frames
 * anywhere. These are what a frame may spend: as a rule, while it catches up after a cut, and at the cut
 * itself. */
enum { USUAL_WORK = 2000, HURRIED_WORK = 45000, CUT_WORK = 150000 };
enum { TILE_WORK = 1350, GROVE_WORK = 170, CHUNK_STEP_WORK = 470, LIGHT_WORK = 2000, COPY_WORK = 40 };
enum { RELIC_STEP_WORK = 1400 };

enum { FINEST_FAR_LEVEL = 3 }; /* this and the coarser ones come before any tree */
#define LEAD_FRAMES 22.0f      /* what the camera passes within these is not made */
#define RELAXING 0.93f         /* in each frame, of what is left of a change towards more detail */
#define SHADING_CHUNK 90.0f    /* metres within which a new chunk changes the cached shadows */
#define SHADING_GROVE 320.0f
#define RELIC_SEEN 640.0f
#define FADED_TREES 60.0f /* metres by which groves are made ahead of need */

typedef struct {
    const world_t *world;
    vicinity_t *vicinity;
    spot_t eye;
    float above; /* the metres that are added to every distance, at a right angle */
    int work;    /* that is left */
    arena_t scratch;
    /* What it has found missing. */
    float nearest, tree_reach, lit_reach;
    int pending;
} round_t;

static bool afford(round_t *round, int work) {
    if (round->work < work) return false;
    round->work -= work;
    return true;
}

static float distance_to(const round_t *round, float side, int column, int row) {
    const v3_t corner = spot_offset(round->eye, (spot_t){(double)column * side, (double)row * side});
    const float x = maxf(maxf(corner.x, -corner.x - side), 0), z = maxf(maxf(corner.z, -corner.z - side), 0);
    return sqrtf(x * x + z * z + square(round->above));
}

/* A square of a grid, and its distance. */
typedef struct {
    int column, row;
    float distance;
} square_t;

typedef void visit_t(round_t *round, square_t square, int level);

/* Visits the squares of a grid that are within reach, ring by ring from the eye's own. */
static void visit_squares(round_t *round, float side, float reach, visit_t *visit, int level) {
    const lattice_t eye = lattice_at(round->eye, side);
    for (int ring = 0; (float)(ring - 1) * side < reach && round->above < reach; ring++) {
        for (int dz = -ring; dz <= ring; dz++) {
            for (int dx = -ring; dx <= ring; dx += dz == -ring || dz == ring ? 1 : 2 * ring) {
                const int column = eye.column + dx, row = eye.row + dz;
                const float distance = distance_to(round, side, column, row);
                if (distance < reach) visit(round, (square_t){column, row, distance}, level);
            }
        }
    }
}

static void visit_tile(round_t *round, square_t tile, int level) {
    relief_t *relief = &round->vicinity->relief;
    if (relief_tile(relief, level, tile.column, tile.row)) return;
    const bool needed = tile.distance < RELIEF_NEEDED * relief_cell(level);
    /* The coarsest level has none to stand in for it. */
    /* One that lies in the chunks that are kept only copies their ground. */
    const int span = 1 << level, column = floor_divide(tile.column * span, 2),
              row = floor_divide(tile.row * span, 2);
    const bool kept = pieces_is_home(round->world, column, row) &&
                      pieces_is_home(round->world, column + (span - 1) / 2, row + (span - 1) / 2);
    if (afford(round, kept ? TILE_WORK / 8 : TILE_WORK) || (needed && level == RELIEF_LEVELS - 1)) {
        relief_make_tile(relief, world_landscape(round->world), level, tile.column, tile.row);
    } else if (needed) {
        round->nearest = maxf(round->nearest, RELIEF_START * relief_cell(level + 1));
        round->pending++;
    }
}

static void visit_levels(round_t *round, int coarsest, int finest, float cells) {
    for (int level = coarsest; level >= finest; level--)
        visit_squares(round, RELIEF_TILE * relief_cell(level), cells * relief_cell(level), visit_tile, level);
}

static void visit_grove(round_t *round, square_t at, int level) {
    (void)level;
    if (vicinity_grove(round->vicinity, at.column, at.row)) return;
    if (afford(round, GROVE_WORK)) {
        pieces_make_grove(round->world, at.column, at.row);
        round->vicinity->changes += at.distance < SHADING_GROVE;
    } else if (at.distance < round->tree_reach) {
        round->tree_reach = at.distance;
        round->pending++;
    }
}

static void visit_chunk(round_t *round, square_t at, int level) {
    (void)level;
    if (pieces_chunk(round->world, at.column, at.row)) return;
    near_chunk_t *slot = &round->vicinity->chunks[wrapi(at.row, NEAR_SIDE)][wrapi(at.column, NEAR_SIDE)];
    bool done = false;
    while (!done && afford(round, CHUNK_STEP_WORK))
        done = pieces_step_chunk(round->world, slot, at.column, at.row);
    round->vicinity->changes += done && at.distance < SHADING_CHUNK;
    round->pending += !done;
}

static void visit_light(round_t *round, square_t at, int level) {
    (void)level;
    if (vicinity_light(round->vicinity, at.column, at.row)) return;
    const bool traced = pieces_is_home(round->world, at.column, at.row);
    if ((traced || pieces_can_light(round->world, at.column, at.row)) &&
        afford(round, traced ? COPY_WORK : LIGHT_WORK)) {
        pieces_light_chunk(round->world, at.column, at.row, round->scratch);
    } else {
        round->lit_reach = minf(round->lit_reach, at.distance);
        round->pending++;
    }
}

/* It gets half of a frame's work, but always one step, and always leaves enough for a tile of relief. */
static void visit_relic(round_t *round, world_t *world) {
    const relic_t *relic = relic_near(world->relics, round->eye, RELIC_SEEN);
    const bool wanted = relic && round->above < RELIC_SEEN;
    const int steps = wanted ? maxi(round->work / 2 / RELIC_STEP_WORK, 1) : 0;
    round->work = maxi(round->work - RELIC_STEP_WORK * world_build_relic(world, relic, steps), TILE_WORK);
    round->pending += wanted && !world->has_relic;
}

static void visit_all(round_t *round, float tree_reach) {
    visit_levels(round, RELIEF_LEVELS - 1, FINEST_FAR_LEVEL, RELIEF_WANTED);
    /* After a cut it is the ground underfoot that is missed most, and in flight the trees. */
    const bool ground_first = round->vicinity->hurrying || round->vicinity->haste < NEAR_REACH / 4;
    if (ground_first) visit_levels(round, FINEST_FAR_LEVEL - 1, 0, RELIEF_WANTED);
    visit_squares(round, GROVE_METRES, tree_reach + FADED_TREES / 2, visit_grove, 0);
    if (!ground_first) visit_levels(round, FINEST_FAR_LEVEL - 1, 0, RELIEF_WANTED);
    const int pending = round->pending;
    visit_squares(round, CHUNK_METRES, LIT_REACH, visit_light, 0);
    round->pending = pending;
    round->lit_reach = LIT_REACH;
    visit_squares(round, CHUNK_METRES, NEAR_REACH, visit_chunk, 0);
    visit_squares(round, CHUNK_METRES, LIT_REACH, visit_light, 0);
}

/* Detail is given up at once, and comes back by degrees. */
static float relaxed(float shown, float possible, bool at_once) {
    return at_once ? possible : mixf(possible, shown, RELAXING);
}

void vicinity_follow(world_t *world, v3_t eye, float tree_reach, follow_t how, arena_t scratch) {
    vicinity_t *vicinity = world->vicinity;
    if (how != FOLLOW_ON && vicinity->shifted) pieces_drop_plants(vicinity);
    const float lead = LEAD_FRAMES * v3_distance(eye, vicinity->eye);
    vicinity->haste = how == FOLLOW_ON ? mixf(lead, vicinity->haste, RELAXING) : 0;
    vicinity->hurrying |= how == FOLLOW_CUT;
    vicinity->eye = eye;
    vicinity->floor = world_floor(world, eye);
    const float altitude = maxf(eye.y - vicinity->floor - 2, 0);
    tree_reach = minf(tree_reach, GROVE_REACH_MAX);
    round_t round = {.world = world,
                     .vicinity = vicinity,
                     .eye = world_spot(world, eye),
                     .above = maxf(altitude, vicinity->haste - CHUNK_METRES),
                     .work = how == FOLLOW_WHOLE  ? INT32_MAX
                             : how == FOLLOW_CUT  ? CUT_WORK
                             : vicinity->hurrying ? HURRIED_WORK
                                                  : USUAL_WORK,
                     .scratch = scratch,
                     .tree_reach = tree_reach,
                     .lit_reach = LIT_REACH};
    round.nearest = round.above;
    visit_relic(&round, world);
    visit_all(&round, tree_reach);

    const bool at_once = how != FOLLOW_ON;
    vicinity->nearest =
        maxf(round.nearest, relaxed(vicinity->nearest, round.nearest, at_once || vicinity->hurrying));
    vicinity->tree_reach = minf(round.tree_reach, relaxed(vicinity->tree_reach, round.tree_reach, at_once));
    /* What the lead has left out is no nearer than the eye's own height. */
    const float lit_reach = sqrtf(maxf(square(round.lit_reach) - square(round.above) + square(altitude), 0));
    vicinity->lit_reach = minf(lit_reach, relaxed(vicinity->lit_reach, lit_reach, at_once));
    vicinity->pending = round.pending;
    vicinity->hurrying &= round.pending > 0;
}

static box_t shifted_box(box_t box, v3_t by) {
    return (box_t){v3_add(box.min, by), v3_add(box.max, by)};
}

static void shift_plot(plot_t *plot, v3_t by) {
    plot->bounds = shifted_box(plot->bounds, by);
    for (int i = 0; i < plot->count; i++) plot->plants[i].position = v3_add(plot->plants[i].position, by);
}

static void shift_chunk(near_chunk_t *slot, v3_t by) {
    chunk_t *chunk = &slot->chunk;
    if (slot->steps_done < CHUNK_STEPS) slot->steps_done = 0;
    if (slot->steps_done == 0) return;
    chunk->column += (int)(by.x / CHUNK_METRES);
    chunk->row += (int)(by.z / CHUNK_METRES);
    chunk->bounds = shifted_box(chunk->bounds, by);
    chunk->ground_bounds = shifted_box(chunk->ground_bounds, by);
    for (int i = 0; i < CHUNK_PLOTS * CHUNK_PLOTS * PLACED_LAYERS; i++)
        shift_plot(&chunk->plots[i / PLACED_LAYERS][i % PLACED_LAYERS], by);
}

void vicinity_shift(vicinity_t *vicinity, v3_t by) {
    for (int i = 0; i < GROVE_SIDE * GROVE_SIDE; i++) {
        grove_t *grove = &vicinity->groves[i / GROVE_SIDE][i % GROVE_SIDE];
        grove->bounds = shifted_box(grove->bounds, by);
        for (int k = 0; grove->made && k < GROVE_CHUNKS * GROVE_CHUNKS; k++)
            shift_plot(&grove->chunks[k / GROVE_CHUNKS][k % GROVE_CHUNKS], by);
    }
    for (int i = 0; i < NEAR_SIDE * NEAR_SIDE; i++)
        shift_chunk(&vicinity->chunks[i / NEAR_SIDE][i % NEAR_SIDE], by);
    for (int i = 0; i < SPARE_SIDE * SPARE_SIDE; i++)
        vicinity->spares[i / SPARE_SIDE][i % SPARE_SIDE].steps_done = 0;
    vicinity->eye = v3_add(vicinity->eye, by);
    vicinity->shifted = true;
}
