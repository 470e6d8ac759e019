#include "world/vicinity/relief.h"

#include "dunes.h"

/* A tile's samples start one before its own, so that each has a neighbour on either side. */
enum { SAMPLES = RELIEF_TILE + 2 };

#define CLOSED_FOREST 0.25f /* the most clearing that it may have */

const relief_tile_t *relief_tile(const relief_t *relief, int level, int column, int row) {
    const relief_tile_t *tile = &relief->tiles[level][row & (RELIEF_TILES - 1)][column & (RELIEF_TILES - 1)];
    return tile->serial && tile->column == column && tile->row == row ? tile : NULL;
}

const relief_patch_t *relief_patch(const relief_t *relief, int level, int column, int row) {
    const relief_tile_t *tile =
        relief_tile(relief, level, floor_divide(column, TILE_PATCHES), floor_divide(row, TILE_PATCHES));
    return tile ? &tile->patches[row & (TILE_PATCHES - 1)][column & (TILE_PATCHES - 1)] : NULL;
}

static uint8_t to_byte(float share) {
    return (uint8_t)(saturate(share) * 255 + 0.5f);
}

static uint16_t to_steps(float height, float cell) {
    return (uint16_t)floori(height / minf(HEIGHT_STEP_SHARE * cell, HEIGHT_STEP_MAX) + 0.5f);
}

/* Two numbers from -1 to 1 share a byte. */
static uint8_t pack_flow(v3_t flow) {
    const int x = floori(7.5f + 7 * clampf(flow.x / FASTEST_FLOW, -1, 1)),
              z = floori(7.5f + 7 * clampf(flow.z / FASTEST_FLOW, -1, 1));
    return (uint8_t)(x | z << 4);
}

/* `form` points into the samples. */
static void write_texel(relief_tile_t *tile, int i, int j, const landform_t *form, float cell) {
    for (int corner = 0; corner < 4; corner++)
        tile->corners[j][i][corner] = to_steps(form[corner / 2 * SAMPLES + corner % 2].ground.height, cell);
    const v3_t normal = v3_unit(v3(form[-1].ground.height - form[1].ground.height, 2 * cell,
                                   form[-SAMPLES].ground.height - form[SAMPLES].ground.height));
    const uint16_t surface = to_steps(landform_surface(form), cell);
    /* No spot has both snow and shingle, so they share a byte. */
    const float bare = form->snow > 0 ? form->snow : -form->shingle;
    /* Under the sea, reefs count as ribs and seagrass as hollows. */
    const uint8_t fields[FIELD_COUNT][4] = {
        [FIELD_SURFACE] = {to_byte(0.5f + 0.5f * normal.x), to_byte(0.5f + 0.5f * normal.z),
                           to_byte(fabsf(form->ground.from_path) / PATH_FIELD_RANGE),
                           to_byte(form->ground.wetness)},
        [FIELD_COVER] = {to_byte(0.5f * (form->ground.clearing + form->treeless)), to_byte(form->dryness),
                         to_byte(form->inshore < 0 ? 0.5f + 0.5f * (form->seagrass - form->reef)
                                                   : form->hollow),
                         to_byte(0.5f + 0.5f * bare)},
        [FIELD_WATER] = {(uint8_t)surface, (uint8_t)(surface >> 8), pack_flow(form->flow),
                         to_byte(form->foam)}};
    for (int field = 0; field < FIELD_COUNT; field++) memcpy(tile->fields[field][j][i], fields[field], 4);
    tile->shores[j][i][0] = form->inshore;
    /* No spot has both dunes and a river's water. Plain sand is told from gravel by a little of the first. */
    tile->shores[j][i][1] = form->dunes + STILL_SAND * form->sandy * (form->fresh == 0) - form->fresh;
}

static relief_patch_t survey_patch(const landform_t *first) {
    relief_patch_t patch = {INFINITY, -INFINITY, .wooded = true, .all_sand = true};
    for (int i = 0; i < (GROUND_PATCH_CELLS + 1) * (GROUND_PATCH_CELLS + 1); i++) {
        const landform_t *form =
            first + i / (GROUND_PATCH_CELLS + 1) * SAMPLES + i % (GROUND_PATCH_CELLS + 1);
        const float surface = landform_surface(form);
        patch.low = minf(patch.low, form->ground.height);
        const bool salt =
            form->inshore < SWASH_REACH && surface < TIDE_HEAD && form->ground.height < HIGHEST_WAVE;
        patch.high = maxf(
            patch.high, maxf(form->ground.height + DUNE_HEIGHT * form->dunes, salt ? HIGHEST_WAVE : surface));
        patch.wet |= surface > maxf(form->ground.height, 0);
        patch.surf |= salt;
        patch.sandy |= form->sandy > 0;
        patch.all_sand &= form->sandy == 1;
        patch.wooded &= form->ground.clearing < CLOSED_FOREST;
    }
    return patch;
}

void relief_make_tile(relief_t *relief, landscape_t land, int level, int column, int row) {
    landform_t samples[SAMPLES * SAMPLES];
    const float cell = relief_cell(level);
    for (int j = 0; j < SAMPLES; j++) {
        for (int i = 0; i < SAMPLES; i++) {
            const spot_t spot = {(double)(column * RELIEF_TILE + i - 1) * cell,
                                 (double)(row * RELIEF_TILE + j - 1) * cell};
            samples[j * SAMPLES + i] = land.at(land.owner, spot, cell);
        }
    }
    relief_tile_t *tile = &relief->tiles[level][row & (RELIEF_TILES - 1)][column & (RELIEF_TILES - 1)];
    tile->serial = ++relief->made;
    tile->column = column;
    tile->row = row;
    for (int j = 0; j < RELIEF_TILE; j++) {
        for (int i = 0; i < RELIEF_TILE; i++) {
            const landform_t *form = &samples[(j + 1) * SAMPLES + i + 1];
            write_texel(tile, i, j, form, cell);
            if (i % GROUND_PATCH_CELLS == 0 && j % GROUND_PATCH_CELLS == 0)
                tile->patches[j / GROUND_PATCH_CELLS][i / GROUND_PATCH_CELLS] = survey_patch(form);
        }
    }
}
