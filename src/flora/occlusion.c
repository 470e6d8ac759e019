#include "flora/occlusion.h"

#include "flora/sheet.h"

enum { CELLS = 28, TUFTS_PER_SHEET = 3 };

#define SHADE_REACH 3.0f /* metres; beyond this the light volume takes over */
/* The share of leaf area that stands in a ray's way. */
#define EXTINCTION 0.8f

static int cell_index(int x, int y, int z) {
    if (x < 0 || y < 0 || z < 0 || x >= CELLS || y >= CELLS || z >= CELLS) return -1;
    return (y * CELLS + z) * CELLS + x;
}

/* The eight cells whose centres surround a point, and their weights. */
static void surround(const occlusion_t *grid, v3_t point, int indices[8], float weights[8]) {
    v3_t at = v3_scale(v3_sub(point, grid->corner), 1 / grid->cell);
    int x = floori(at.x), y = floori(at.y), z = floori(at.z);
    v3_t f = v3_sub(at, v3((float)x, (float)y, (float)z));
#pragma GCC unroll 8
    for (int i = 0; i < 8; i++) {
        indices[i] = cell_index(x + (i & 1), y + (i >> 1 & 1), z + (i >> 2));
        weights[i] = (i & 1 ? f.x : 1 - f.x) * (i & 2 ? f.y : 1 - f.y) * (i & 4 ? f.z : 1 - f.z);
    }
}

occlusion_t occlusion_make(const skeleton_t *skeleton, const foliage_form_t *forms, box_t bounds,
                           arena_t *scratch) {
    v3_t size = box_size(bounds);
    occlusion_t grid = {.corner = bounds.min};
    grid.cell =
        maxf(maxf(maxf(size.x, size.y), size.z) / (CELLS - 2), skeleton->sheet_count > 60 ? 0.2f : 0.07f);
    grid.density = ARENA_NEW(scratch, float, CELLS *CELLS *CELLS);
    grid.openness = ARENA_NEW(scratch, float, CELLS *CELLS *CELLS);
    for (int i = 0; i < skeleton->sheet_count * TUFTS_PER_SHEET; i++) {
        const sheet_t *sheet = &skeleton->sheets[i / TUFTS_PER_SHEET];
        int indices[8];
        float weights[8],
            density = sheet_area(forms, sheet) / TUFTS_PER_SHEET / (square(grid.cell) * grid.cell);
        surround(&grid, sheet_point(forms, sheet, 0.25f + 0.28f * (float)(i % TUFTS_PER_SHEET)), indices,
                 weights);
        for (int k = 0; k < 8; k++) {
            if (indices[k] >= 0) grid.density[indices[k]] += density * weights[k];
        }
    }
    return grid;
}

static float trace_cell(const occlusion_t *grid, int index) {
    int x = index % CELLS, z = index / CELLS % CELLS, y = index / (CELLS * CELLS);
    int steps = maxi((int)(SHADE_REACH / grid->cell), 1);
    float open = 0;
    for (int ray = 0; ray < 9; ray++) {
        int dx = ray % 3 - 1, dz = ray / 3 - 1;
        float depth = 0;
        for (int step = 1; step <= steps; step++) {
            int at = cell_index(x + dx * step, y + step, z + dz * step);
            if (at < 0) break;
            /* The first cell above holds some of the very leaf that is asking. */
            depth += grid->density[at] * (step == 1 ? 0.5f : 1);
        }
        open += exponential(-EXTINCTION * depth * grid->cell * sqrtf((float)(1 + dx * dx + dz * dz))) / 9;
    }
    return mixf(0.1f, 1, open); /* some light always scatters in */
}

float occlusion_openness(occlusion_t *grid, v3_t point) {
    int indices[8];
    float weights[8], open = 0;
    surround(grid, point, indices, weights);
    for (int i = 0; i < 8; i++) {
        int at = indices[i];
        if (at >= 0 && grid->openness[at] == 0) grid->openness[at] = trace_cell(grid, at);
        open += weights[i] * (at >= 0 ? grid->openness[at] : 1);
    }
    return open;
}
