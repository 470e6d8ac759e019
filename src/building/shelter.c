#include "building/shelter.h"

enum { ROW = SHELTER_COLUMNS, LAYER = ROW * SHELTER_ROWS, CELLS = LAYER * SHELTER_LAYERS, BOUNCES = 3 };

/* The share of bounced light that goes on from one open cell to the next. */
#define BOUNCE_CARRY 0.87f
#define STONE_ALBEDO 0.25f

static const v3_t CORNER = {{SHELTER_CORNER}};

/* Steps towards the sky, in cells. The level ones bring in the bright ground and forest through doors. */
static const int RAYS[][3] = {
    {0, 1, 0},  {1, 1, 0},   {-1, 1, 0}, {0, 1, 1},  {0, 1, -1}, {1, 1, 1},  {-1, 1, 1},
    {1, 1, -1}, {-1, 1, -1}, {1, 2, 0},  {-1, 2, 0}, {0, 2, 1},  {0, 2, -1}, {2, 1, 0},
    {-2, 1, 0}, {0, 1, 2},   {0, 1, -2}, {1, 0, 0},  {-1, 0, 0}, {0, 0, 1},  {0, 0, -1},
};

static int cell_of(float metres, int axis) {
    return floori((metres - CORNER.raw[axis]) / SHELTER_CELL);
}

static bool inside(int x, int y, int z) {
    return x >= 0 && z >= 0 && y >= 0 && x < SHELTER_COLUMNS && z < SHELTER_ROWS && y < SHELTER_LAYERS;
}

static void fill_block(bool *solid, const block_t *block) {
    box_t bounds = block_bounds(block);
    for (int y = cell_of(bounds.min.y, 1); y <= cell_of(bounds.max.y, 1); y++) {
        for (int z = cell_of(bounds.min.z, 2); z <= cell_of(bounds.max.z, 2); z++) {
            for (int x = cell_of(bounds.min.x, 0); x <= cell_of(bounds.max.x, 0); x++) {
                v3_t centre =
                    v3_step(CORNER, v3((float)x + 0.5f, (float)y + 0.5f, (float)z + 0.5f), SHELTER_CELL);
                if (inside(x, y, z) && v3_distance(block_nearest(block, centre), centre) < 0.02f)
                    solid[y * LAYER + z * ROW + x] = true;
            }
        }
    }
}

/* A cell sees the sky along a ray if the next cell on it does, so cells are visited from the sky's side. */
static void trace_ray(const bool *solid, const int ray[3], bool *seen, float *light) {
    int step = ray[1] * LAYER + ray[2] * ROW + ray[0],
        halfway = ray[1] / 2 * LAYER + ray[2] / 2 * ROW + ray[0] / 2;
    for (int y = SHELTER_LAYERS - 1; y >= 0; y--) {
        for (int row = 0; row < SHELTER_ROWS; row++) {
            int z = ray[2] > 0 ? SHELTER_ROWS - 1 - row : row;
            for (int column = 0; column < SHELTER_COLUMNS; column++) {
                int x = ray[0] > 0 ? SHELTER_COLUMNS - 1 - column : column, at = y * LAYER + z * ROW + x;
                bool leaves = !inside(x + ray[0], y + ray[1], z + ray[2]);
                seen[at] = !solid[at] && (leaves || (seen[at + step] && !solid[at + halfway]));
                light[at] += seen[at] ? 1.0f / COUNT(RAYS) : 0;
            }
        }
    }
}

/* Spreads light both ways along each axis, through open cells only. */
static void bounce(const bool *solid, float *glow) {
    const int strides[3] = {1, ROW, LAYER};
    for (int axis = 0; axis < 3; axis++) {
        int stride = strides[axis];
        for (int at = stride; at < CELLS; at++) {
            if (!solid[at]) glow[at] = maxf(glow[at], BOUNCE_CARRY * glow[at - stride]);
        }
        for (int at = CELLS - stride - 1; at >= 0; at--) {
            if (!solid[at]) glow[at] = maxf(glow[at], BOUNCE_CARRY * glow[at + stride]);
        }
    }
}

/* Filtering reaches into the stone, so a solid cell takes the light of its darkest open neighbour. */
static float light_in_stone(const bool *solid, const float *light, int at) {
    const int neighbours[6] = {at - 1, at + 1, at - ROW, at + ROW, at - LAYER, at + LAYER};
    float least = 2;
    for (int i = 0; i < 6; i++) {
        if (neighbours[i] >= 0 && neighbours[i] < CELLS && !solid[neighbours[i]])
            least = minf(least, light[neighbours[i]]);
    }
    return least < 2 ? 0.8f * least : 0;
}

void shelter_trace(shelter_t *shelter, const masonry_t *masonry, arena_t scratch) {
    bool *solid = ARENA_NEW(&scratch, bool, CELLS), *seen = ARENA_NEW(&scratch, bool, CELLS);
    float *light = ARENA_NEW(&scratch, float, CELLS), *glow = ARENA_NEW(&scratch, float, CELLS);
    for (int i = 0; i < masonry->count; i++) fill_block(solid, &masonry->blocks[i]);
    for (int i = 0; i < COUNT(RAYS); i++) trace_ray(solid, RAYS[i], seen, light);
    for (int at = 0; at < CELLS; at++) glow[at] = STONE_ALBEDO * light[at];
    for (int i = 0; i < BOUNCES; i++) bounce(solid, glow);
    /* Shading already allows for the half of the sky that is behind a wall. */
    for (int at = 0; at < CELLS; at++) light[at] = minf(1.25f * light[at] + glow[at], 1);
    uint8_t *cells = (uint8_t *)shelter->cells;
    for (int at = 0; at < CELLS; at++)
        cells[at] = (uint8_t)(255 * sqrtf(solid[at] ? light_in_stone(solid, light, at) : light[at]));
}

float shelter_light(const shelter_t *shelter, v3_t point) {
    if (!shelter) return 1;
    int x = cell_of(point.x, 0), y = cell_of(point.y, 1), z = cell_of(point.z, 2);
    return inside(x, y, z) ? square((float)shelter->cells[y][z][x] / 255) : 1;
}
