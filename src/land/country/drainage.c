#include "land/country/drainage.h"

#include "core/arena.h"

#include <stdlib.h>

#define BLOCK_METRES (DRAINAGE_CELL / 2.0)
#define JITTER 0.3f      /* of a cell, either way */
#define LAKE_SHARE 0.09f /* of the nodes that have an outlet */
#define CONFLUENCE_Z 680.0f
#define BROOK_HALF_WIDTH 1.25f
#define HOME_CATCHMENT 7 /* the least that the home river is drawn with */

/* A neighbour is numbered 0 to 8, row by row, and the node itself is the one in the middle. */
enum { UNKNOWN = -1, NO_OUTLET = 4, SOUTH = 7 };

v3_t drainage_confluence(const drainage_t *drainage) {
    return v3((float)HOME_MIDDLE.x + 150 * drainage->side, 22, CONFLUENCE_Z);
}

v3_t drainage_mouth(const drainage_t *drainage) {
    const float aside = 2 * hash_unit(hash_cell(drainage->seed, 106, 0)) - 1;
    return v3((float)HOME_MIDDLE.x + 380 * aside, -0.6f, HOME_COAST_Z);
}

void drainage_begin(drainage_t *drainage, uint32_t seed) {
    memset(drainage, 0, sizeof *drainage);
    drainage->seed = seed;
    drainage->side = hash_cell(seed, 105, 0) & 1 ? 1.0f : -1.0f;
}

void drainage_take_brook(drainage_t *drainage, v3_t brook) {
    drainage->brook = brook;
    memset(drainage->blocks, 0, sizeof drainage->blocks);
}

/* The confluence is the node of cell 0, 0, and the one north of it lies well to the side. So the river
 * between them passes the origin by, and no other comes near. */
static bool is_home(int column, int row, int home_row) {
    return column == 0 && row == home_row;
}

static drainage_node_t make_node(const drainage_t *drainage, int column, int row) {
    drainage_node_t node = {true, column, row, .outlet = UNKNOWN};
    rng_t rng = rng_make(hash_cell(drainage->seed + 107, column, row));
    float x = JITTER * rng_signed(&rng), z = JITTER * rng_signed(&rng);
    if (is_home(column, row, -1)) x = drainage->side * (0.56f + 0.1f * x), z = 0.25f + 0.2f * z;
    if (abs(column) == 1 && row <= 0 && row >= -1) x = (float)column * fabsf(x);
    node.spot = (spot_t){HOME_MIDDLE.x + DRAINAGE_CELL * ((double)column + x),
                         CONFLUENCE_Z + DRAINAGE_CELL * ((double)row + z)};
    node.level = uplift_at(drainage->seed, node.spot).level;
    if (is_home(column, row, 0)) {
        const v3_t confluence = drainage_confluence(drainage);
        node.spot = (spot_t){confluence.x, confluence.z};
        node.level = confluence.y;
    }
    if (is_home(column, row, 0) || is_home(column, row, -1)) node.outlet = SOUTH;
    return node;
}

/* Valid until the next call. */
static drainage_node_t *node_at(drainage_t *drainage, int column, int row) {
    drainage_node_t *node = &drainage->nodes[row & (NODE_SIDE - 1)][column & (NODE_SIDE - 1)];
    if (!node->filled || node->column != column || node->row != row) *node = make_node(drainage, column, row);
    return node;
}

/* Each square of four nodes has only one of its diagonals, so that no two rivers cross. */
static bool may_drain(uint32_t seed, int column, int row, int dx, int dz) {
    if (is_home(column + dx, row + dz, 0)) return false;
    if (dx == 0 || dz == 0) return true;
    const bool falling = hash_cell(seed + 108, column + mini(dx, 0), row + mini(dz, 0)) & 1;
    return falling == (dx == dz);
}

static int outlet_of(drainage_t *drainage, int column, int row) {
    const drainage_node_t node = *node_at(drainage, column, row);
    if (node.outlet != UNKNOWN) return node.outlet;
    int outlet = NO_OUTLET;
    float steepest = 0;
    for (int i = 0; i < 9; i++) {
        const int dx = i % 3 - 1, dz = i / 3 - 1;
        if (i == NO_OUTLET || !may_drain(drainage->seed, column, row, dx, dz)) continue;
        const drainage_node_t *other = node_at(drainage, column + dx, row + dz);
        /* Chance has a say, or the rivers of an even slope would run side by side and never meet. */
        const float luck = 0.45f + hash_unit(hash_cell(drainage->seed + 109 + (uint32_t)i, column, row));
        const float slope =
            luck * (node.level - other->level) / v3_length(spot_offset(node.spot, other->spot));
        if (slope > steepest) steepest = slope, outlet = i;
    }
    return node_at(drainage, column, row)->outlet = outlet;
}

static int catchment_of(drainage_t *drainage, int column, int row) {
    const drainage_node_t node = *node_at(drainage, column, row);
    if (node.catchment) return node.catchment;
    int cells = is_home(column, row, -1) ? HOME_CATCHMENT : 1;
    for (int i = 0; i < 9 && node.level > 0; i++) {
        const int from_column = column + i % 3 - 1, from_row = row + i / 3 - 1;
        if (i != NO_OUTLET && outlet_of(drainage, from_column, from_row) == 8 - i)
            cells += catchment_of(drainage, from_column, from_row);
    }
    return node_at(drainage, column, row)->catchment = cells;
}

static float half_width_of(int catchment) {
    return minf(3.6f * sqrtf((float)catchment), 42);
}

/* The radius of a node's lake, or 0. */
static float lake_at(drainage_t *drainage, int column, int row) {
    if (node_at(drainage, column, row)->level < 8 || (abs(column) <= 1 && row >= -1 && row <= 0)) return 0;
    const uint32_t luck = hash_cell(drainage->seed + 118, column, row);
    if (outlet_of(drainage, column, row) != NO_OUTLET && hash_unit(luck) > LAKE_SHARE) return 0;
    return mixf(240, 620, hash_unit(hash_u32(luck)));
}

/* One end of a stretch. */
typedef struct {
    spot_t spot;
    float level, half_width, lake;
} end_t;

static void add_stretch(drainage_block_t *block, end_t upper, end_t lower) {
    const v3_t span = spot_offset(upper.spot, lower.spot);
    const stretch_t stretch = {
        .from = spot_offset(block->corner, upper.spot),
        .direction = v3_flat(v3_unit(span)),
        .length = v3_length(span),
        .levels = {upper.level, lower.level},
        .half_widths = {upper.half_width, lower.half_width},
        .flats = {upper.lake + 3 * upper.half_width, lower.lake + 3 * lower.half_width},
        .key = hash_cell(0, (int)upper.spot.x, (int)upper.spot.z)};
    const v3_t to_middle = v3_sub(v3(BLOCK_METRES / 2, 0, BLOCK_METRES / 2), stretch.from);
    const v3_t nearest =
        v3_scale(stretch.direction, clampf(v3_dot(to_middle, stretch.direction), 0, stretch.length));
    if (v3_distance(to_middle, nearest) > DRAINAGE_REACH + 0.71f * (float)BLOCK_METRES) return;
    require_room(block->count < STRETCH_MAX, "the rivers of a block");
    block->stretches[block->count++] = stretch;
}

static end_t end_at(drainage_t *drainage, int column, int row, int catchment) {
    const float lake = lake_at(drainage, column, row);
    const drainage_node_t *node = node_at(drainage, column, row);
    return (end_t){node->spot, node->level, half_width_of(catchment), lake};
}

static void add_cell(drainage_t *drainage, drainage_block_t *block, int column, int row) {
    const int catchment = catchment_of(drainage, column, row), outlet = outlet_of(drainage, column, row);
    end_t upper = end_at(drainage, column, row, catchment - 1);
    const end_t lower = end_at(drainage, column + outlet % 3 - 1, row + outlet / 3 - 1, catchment);
    if (upper.lake > 0) {
        const end_t lake = {upper.spot, upper.level, upper.lake};
        add_stretch(block, lake, lake);
    }
    if (is_home(column, row, 0)) {
        const v3_t brook = drainage->brook, mouth = drainage_mouth(drainage);
        if (brook.y > 0) {
            add_stretch(block, (end_t){{brook.x, brook.z}, brook.y, BROOK_HALF_WIDTH},
                        (end_t){upper.spot, upper.level, 1.4f * BROOK_HALF_WIDTH, 3 * upper.half_width});
        }
        const end_t at_mouth = {{mouth.x, mouth.z}, mouth.y, 1.6f * upper.half_width};
        add_stretch(block, upper, at_mouth);
        upper = at_mouth;
    }
    if (outlet != NO_OUTLET || upper.lake == 0) add_stretch(block, upper, lower);
}

const drainage_block_t *drainage_block(drainage_t *drainage, spot_t spot) {
    const lattice_t at = lattice_at(spot, BLOCK_METRES);
    drainage_block_t *block = &drainage->blocks[at.row & (BLOCK_SIDE - 1)][at.column & (BLOCK_SIDE - 1)];
    if (block->filled && block->column == at.column && block->row == at.row) return block;
    block->filled = true;
    block->column = at.column;
    block->row = at.row;
    block->corner = (spot_t){at.column * BLOCK_METRES, at.row * BLOCK_METRES};
    block->count = 0;
    const float to_middle = (float)BLOCK_METRES / 2 + DRAINAGE_CELL / 2;
    const lattice_t cell = lattice_at(
        spot_step(block->corner, to_middle - (float)HOME_MIDDLE.x, to_middle - CONFLUENCE_Z), DRAINAGE_CELL);
    for (int i = 0; i < 49; i++) add_cell(drainage, block, cell.column + i % 7 - 3, cell.row + i / 7 - 3);
    return block;
}
