#include "world/light_volume.h"

/* The share of leaf area that stands in a ray's way. Scattered leaves would give a half; real ones clump. */
#define EXTINCTION 0.42f
/* The share of scattered light that carries on through an empty cell. */
#define GLOW_CARRY 0.81f
#define EARTH_DEPTH 3.0f /* optical, of a cell under the ground */
enum { GLOW_RISE = 10 }; /* layers over the highest leaf, by which it has died away */

/* A direction to the sky, as whole cells moved sideways over `rise` layers. */
typedef struct {
    int dx, dz, rise;
    float weight; /* its part of the light on a level surface */
} ray_t;

static const ray_t RAYS[] = {
    {0, 0, 1, 0.10f},  {1, 0, 2, 0.075f}, {-1, 0, 2, 0.075f}, {0, 1, 2, 0.075f},  {0, -1, 2, 0.075f},
    {1, 1, 2, 0.06f},  {-1, 1, 2, 0.06f}, {1, -1, 2, 0.06f},  {-1, -1, 2, 0.06f}, {1, 1, 1, 0.05f},
    {-1, 1, 1, 0.05f}, {1, -1, 1, 0.05f}, {-1, -1, 1, 0.05f}, {2, 0, 1, 0.04f},   {-2, 0, 1, 0.04f},
    {0, 2, 1, 0.04f},  {0, -2, 1, 0.04f},
};

typedef struct {
    v3_t corner;
    int columns, rows, area;
    int top;      /* the highest layer that holds anything */
    int glowing;  /* layers that scattered light reaches */
    float *depth; /* optical depth straight through each cell */
    float *glow;
    int *floor; /* for each column, the layer that holds the ground */
} grid_t;

static void add_tuft(grid_t *grid, v3_t position, float area) {
    v3_t at = v3_sub(v3_scale(v3_sub(position, grid->corner), 1 / VOLUME_CELL), v3(0.5f, 0, 0.5f));
    int x = floori(at.x), y = clampi(floori(at.y), 0, VOLUME_LAYERS - 1), z = floori(at.z);
    if (x < 0 || z < 0 || x >= grid->columns - 1 || z >= grid->rows - 1) return;
    grid->top = maxi(grid->top, y);
    float depth = EXTINCTION * area / square(VOLUME_CELL), fx = at.x - (float)x, fz = at.z - (float)z;
    float *cell = grid->depth + y * grid->area + z * grid->columns + x;
    cell[0] += depth * (1 - fx) * (1 - fz);
    cell[1] += depth * fx * (1 - fz);
    cell[grid->columns] += depth * (1 - fx) * fz;
    cell[grid->columns + 1] += depth * fx * fz;
}

static void add_plants(grid_t *grid, const plant_t *plants, int count, const flora_t *flora) {
    for (const plant_t *plant = plants; plant < plants + count; plant++) {
        const model_t *model = &flora->models[plant->model];
        const v3_t from_corner = v3_sub(plant->position, grid->corner);
        const float reach = 1.2f * model->spread * plant->scale + VOLUME_CELL;
        if (minf(from_corner.x, from_corner.z) < -reach ||
            from_corner.x > (float)grid->columns * VOLUME_CELL + reach ||
            from_corner.z > (float)grid->rows * VOLUME_CELL + reach)
            continue;
        for (int i = 0; i < model->tuft_count && !model->species->dead; i++) {
            add_tuft(grid, plant_point(plant, model->tufts[i].position),
                     model->tufts[i].area * square(plant->scale));
        }
    }
}

static void add_chunk(grid_t *grid, const chunk_t *chunk, const flora_t *flora) {
    add_plants(grid, chunk->plants, chunk->plant_count, flora);
    for (int i = 0; i < CHUNK_LIGHT_CELLS * CHUNK_LIGHT_CELLS; i++) {
        const int column = chunk->column * CHUNK_LIGHT_CELLS + i % CHUNK_LIGHT_CELLS,
                  row = chunk->row * CHUNK_LIGHT_CELLS + i / CHUNK_LIGHT_CELLS;
        const int x = column - (int)(grid->corner.x / VOLUME_CELL),
                  z = row - (int)(grid->corner.z / VOLUME_CELL);
        if (x < 0 || z < 0 || x >= grid->columns || z >= grid->rows) continue;
        float height =
            chunk_ground(chunk, ((float)column + 0.5f) * VOLUME_CELL, ((float)row + 0.5f) * VOLUME_CELL)
                .height;
        int floor = clampi(floori((height - grid->corner.y) / VOLUME_CELL), 0, VOLUME_LAYERS - 1);
        grid->top = maxi(grid->top, floor);
        grid->floor[z * grid->columns + x] = floor;
        for (int y = 0; y < floor; y++) grid->depth[y * grid->area + z * grid->columns + x] = EARTH_DEPTH;
    }
}

/* Carries one ray's light down a layer. `light` goes in as what leaves the layer above, and comes out as
 * what leaves this one; `sums` gather what reaches the middle of each cell. */
static void descend(const grid_t *grid, const ray_t *ray, int layer, float *light, float *spare, v3_t *sums) {
    float slant = sqrtf((float)(ray->dx * ray->dx + ray->dz * ray->dz)) / (float)ray->rise;
    float half_path = 0.5f * sqrtf(1 + square(slant));
    v3_t side = slant > 0 ? v3_scale(v3_unit(v3((float)ray->dx, 0, (float)ray->dz)), slant / (2 * half_path))
                          : v3(0, 0, 0);
    side.y = 1;
    const float through_earth = exponential(-EARTH_DEPTH * half_path);
    bool shifts = layer % ray->rise == 0;
    memcpy(spare, light, sizeof(float) * (size_t)grid->area);
    for (int z = 0; z < grid->rows; z++) {
        const float *above = spare + clampi(z + (shifts ? ray->dz : 0), 0, grid->rows - 1) * grid->columns;
        for (int x = 0; x < grid->columns; x++) {
            int at = z * grid->columns + x;
            float depth = grid->depth[layer * grid->area + at];
            float through = depth == 0             ? 1
                            : depth == EARTH_DEPTH ? through_earth
                                                   : exponential(-depth * half_path);
            float middle = above[clampi(x + (shifts ? ray->dx : 0), 0, grid->columns - 1)] * through;
            sums[at] = v3_step(sums[at], side, middle * ray->weight);
            light[at] = middle * through;
        }
    }
}

static uint8_t encode(float share) {
    return (uint8_t)(saturate(share) * 255 + 0.5f);
}

static void trace_sky(light_volume_t *volume, grid_t *grid, arena_t scratch) {
    float *lights = ARENA_NEW(&scratch, float, grid->area *COUNT(RAYS)),
          *spare = ARENA_NEW(&scratch, float, grid->area);
    v3_t *sums = ARENA_NEW(&scratch, v3_t, grid->area);
    for (int i = 0; i < grid->area * COUNT(RAYS); i++) lights[i] = 1;
    for (int at = (grid->top + 1) * grid->area; at < VOLUME_LAYERS * grid->area; at++)
        volume->cells[at] = (light_cell_t){255, 128, 128};
    for (int layer = grid->top; layer >= 0; layer--) {
        memset(sums, 0, sizeof(v3_t) * (size_t)grid->area);
        for (int i = 0; i < COUNT(RAYS); i++)
            descend(grid, &RAYS[i], layer, lights + i * grid->area, spare, sums);
        for (int i = 0; i < grid->area; i++) {
            int at = layer * grid->area + i;
            float sky = sums[i].y + 1e-6f;
            volume->cells[at] = (light_cell_t){encode(sqrtf(sky)), encode(0.5f + 0.5f * sums[i].x / sky),
                                               encode(0.5f + 0.5f * sums[i].z / sky)};
            /* What a cell stops is what it can scatter. */
            float stopped = layer == grid->floor[i] ? 0.5f : 1 - exponential(-grid->depth[at]);
            grid->glow[at] = layer < grid->floor[i] ? 0 : sky * stopped;
        }
    }
}

/* Spreads the scattered light both ways along every line of cells on one axis, dimmed by what it meets. */
static void spread_glow(grid_t *grid, int stride, int length, float *line) {
    for (int block = 0; block < grid->area * grid->glowing; block += stride * length) {
        for (int first = block; first < block + stride; first++) {
            for (int i = 0; i < length; i++) line[i] = grid->glow[first + i * stride];
            float forward = 0, backward = 0;
            for (int i = 0; i < length; i++) grid->glow[first + i * stride] = 0.2f * line[i];
            for (int i = 0; i < length; i++) {
                int back = length - 1 - i, ahead_at = first + i * stride, back_at = first + back * stride;
                grid->glow[ahead_at] += 0.11f * forward;
                grid->glow[back_at] += 0.11f * backward;
                forward = (forward + line[i]) * GLOW_CARRY / (1 + 0.6f * grid->depth[ahead_at]);
                backward = (backward + line[back]) * GLOW_CARRY / (1 + 0.6f * grid->depth[back_at]);
            }
        }
    }
}

void light_volume_trace(light_volume_t *volume, const chunk_t *const *chunks, int chunk_count,
                        const scenery_t *scenery, const flora_t *flora, arena_t scratch) {
    grid_t grid = {volume->corner, volume->columns, volume->rows, volume->columns * volume->rows};
    grid.depth = ARENA_NEW(&scratch, float, grid.area *VOLUME_LAYERS);
    grid.glow = ARENA_NEW(&scratch, float, grid.area *VOLUME_LAYERS);
    grid.floor = ARENA_NEW(&scratch, int, grid.area);
    for (int i = 0; i < chunk_count; i++) add_chunk(&grid, chunks[i], flora);
    for (int i = 0; i < scenery->planting_count; i++) {
        const plot_t *plot = scenery->plantings[i].plot;
        if (scenery->plantings[i].massive) add_plants(&grid, plot->plants, plot->count, flora);
    }
    trace_sky(volume, &grid, scratch);
    float *line = ARENA_NEW(&scratch, float, grid.columns + grid.rows + VOLUME_LAYERS);
    grid.glowing = grid.top + 1;
    spread_glow(&grid, 1, grid.columns, line);
    spread_glow(&grid, grid.columns, grid.rows, line);
    grid.glowing = mini(grid.top + GLOW_RISE, VOLUME_LAYERS);
    spread_glow(&grid, grid.area, grid.glowing, line);
    for (int at = grid.area * grid.glowing - 1; at >= 0; at--) {
        volume->cells[at].glow = encode(sqrtf(3 * grid.glow[at]));
        /* Filtering near the ground reaches into the cells below it, so they repeat the one above. */
        if (at < (grid.top + 1) * grid.area && at / grid.area < grid.floor[at % grid.area])
            volume->cells[at] = volume->cells[at + grid.area];
    }
}

float light_volume_sky(const light_volume_t *volume, v3_t point) {
    point = v3_sub(point, volume->corner);
    int x = clampi(floori(point.x / VOLUME_CELL), 0, volume->columns - 1);
    int z = clampi(floori(point.z / VOLUME_CELL), 0, volume->rows - 1);
    int y = clampi(floori(point.y / VOLUME_CELL), 0, VOLUME_LAYERS - 1);
    return square((float)volume->cells[(y * volume->rows + z) * volume->columns + x].sky / 255);
}
