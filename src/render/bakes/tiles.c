#include "render/bakes/tiles.h"

#include "render/scene/gbuffer.h"

typedef struct {
    const char *name;
    pipeline_id_t recipe;
    float relief; /* from the lowest point to the highest, as a share of the tile's side */
    float cavity; /* how much hollows are darkened */
} tile_desc_t;

static const tile_desc_t TILES[TILE_COUNT] = {
    [TILE_MUD] = {.name = "mud", .recipe = PIPELINE_SURF_MUD, .relief = 0.04f, .cavity = 4.0f},
    [TILE_LITTER] = {.name = "litter", .recipe = PIPELINE_SURF_LITTER, .relief = 0.05f, .cavity = 8.0f},
    [TILE_ROCK] = {.name = "rock", .recipe = PIPELINE_SURF_ROCK, .relief = 0.15f, .cavity = 1.6f},
    [TILE_SMOOTH_BARK] = {.name = "smooth-bark",
                          .recipe = PIPELINE_SURF_SMOOTH_BARK,
                          .relief = 0.026f,
                          .cavity = 3.0f},
    [TILE_FURROWED_BARK] = {.name = "furrowed-bark",
                            .recipe = PIPELINE_SURF_FURROWED_BARK,
                            .relief = 0.034f,
                            .cavity = 2.6f},
    [TILE_RINGED_BARK] = {.name = "ringed-bark",
                          .recipe = PIPELINE_SURF_RINGED_BARK,
                          .relief = 0.018f,
                          .cavity = 3.0f},
    [TILE_MOSS] = {.name = "moss", .recipe = PIPELINE_SURF_MOSS, .relief = 0.014f, .cavity = 3.0f},
    [TILE_SANDSTONE] = {.name = "sandstone",
                        .recipe = PIPELINE_SURF_SANDSTONE,
                        .relief = 0.024f,
                        .cavity = 2.0f},
    [TILE_BANDS] = {.name = "carved-bands", .recipe = PIPELINE_SURF_BANDS, .relief = 0.011f, .cavity = 5.0f},
    [TILE_PANELS] = {.name = "carved-panels",
                     .recipe = PIPELINE_SURF_PANELS,
                     .relief = 0.012f,
                     .cavity = 5.0f},
    [TILE_COBBLES] = {.name = "cobbles", .recipe = PIPELINE_SURF_COBBLES, .relief = 0.05f, .cavity = 3.0f},
    [TILE_RIPPLES] = {.name = "ripples", .recipe = PIPELINE_SURF_RIPPLES, .relief = 0.11f, .cavity = 0},
};

const char *tile_name(int tile) {
    return TILES[tile].name;
}

static void make_textures(const bakery_t *bakery) {
    resources_t *res = bakery->res;
    const tier_t *tier = bakery->tier;
    gpu_texture_desc_t tiles = {.shape = GPU_ARRAY,
                                .format = GPU_RGBA8,
                                .width = tier->tile_size,
                                .height = tier->tile_size,
                                .layers = TILE_COUNT,
                                .levels = GPU_ALL_LEVELS,
                                .repeat = true,
                                .one_mip = true};
    texture_make(res, TEXTURE_tile, tiles);
    tiles.format = GPU_RG8;
    texture_make(res, TEXTURE_tile_normal, tiles);
    texture_make(
        res, TEXTURE_surf,
        (gpu_texture_desc_t){
            .format = GPU_RGBA16F, .width = tier->tile_size, .height = tier->tile_size, .repeat = true});
}

/* Draws the litter from above, with its eight neighbours, so that the tile wraps. */
static void draw_litter(const bakery_t *bakery) {
    const float half = LITTER_TILE_METRES / 2;
    view_t view = view_box(v3(0, 0, 0), v3(0, 0.07f, 0), v3(1, 0, 0), v3(0, 0, -1), v3(half, half, 0.08f));
    gbuffer_resize(bakery->res, bakery->tier->tile_size, bakery->tier->tile_size);
    draw_list_clear(bakery->list);
    for (int z = -1; z <= 1; z++) {
        for (int x = -1; x <= 1; x++) {
            v3_t at = v3((float)x * LITTER_TILE_METRES, 0, (float)z * LITTER_TILE_METRES);
            draw_list_add(bakery->list, &bakery->flora->litter, at, LITTER_EXTENT);
        }
    }
    bakery_photograph(bakery, &view, (gpu_rect_t){0, 0, bakery->tier->tile_size, bakery->tier->tile_size});
}

/* The litter comes last, since its sticks wear the barks. */
void bake_tile(const bakery_t *bakery, int order) {
    resources_t *res = bakery->res;
    const int tile = (TILE_LITTER + 1 + order) % TILE_COUNT;
    if (order == 0) make_textures(bakery);
    if (tile == TILE_LITTER) {
        make_both_mips(res, TEXTURE_tile, TEXTURE_tile_normal);
        draw_litter(bakery);
    }
    pass_fill(res, TILES[tile].recipe, TEXTURE_surf);
    pass_into_layers(res, TEXTURE_tile, TEXTURE_tile_normal, tile, GPU_OVERWRITE);
    pipeline_use(res, PIPELINE_BAKE_TILE);
    set_float(res, "tile_relief", TILES[tile].relief);
    set_float(res, "tile_cavity", TILES[tile].cavity);
    draw_cover(res);
    if (tile != TILE_LITTER) return;
    make_both_mips(res, TEXTURE_tile, TEXTURE_tile_normal);
    texture_free(res, TEXTURE_surf);
}
