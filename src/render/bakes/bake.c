#include "render/bakes/bake.h"

#include "render/scene/gbuffer.h"

#include "frame.h"

enum { CARDS_PER_STEP = 4, CARD_SUPERSAMPLING = 2 };

typedef struct {
    const char *name;
    pipeline_id_t surf;
    float relief; /* from the lowest point to the highest, as a share of the tile's side */
    float cavity; /* how much hollows are darkened */
} tile_desc_t;

static const tile_desc_t TILES[TILE_COUNT] = {
    [TILE_MUD] = {"mud", PIPELINE_SURF_MUD, 0.04f, 4.0f},
    [TILE_LITTER] = {"litter", PIPELINE_SURF_LITTER, 0.05f, 8.0f},
    [TILE_ROCK] = {"rock", PIPELINE_SURF_ROCK, 0.15f, 1.6f},
    [TILE_SMOOTH_BARK] = {"smooth-bark", PIPELINE_SURF_SMOOTH_BARK, 0.026f, 3.0f},
    [TILE_FURROWED_BARK] = {"furrowed-bark", PIPELINE_SURF_FURROWED_BARK, 0.034f, 2.6f},
    [TILE_RINGED_BARK] = {"ringed-bark", PIPELINE_SURF_RINGED_BARK, 0.018f, 3.0f},
    [TILE_MOSS] = {"moss", PIPELINE_SURF_MOSS, 0.014f, 3.0f},
    [TILE_SANDSTONE] = {"sandstone", PIPELINE_SURF_SANDSTONE, 0.024f, 2.0f},
    [TILE_BANDS] = {"carved-bands", PIPELINE_SURF_BANDS, 0.011f, 5.0f},
    [TILE_PANELS] = {"carved-panels", PIPELINE_SURF_PANELS, 0.012f, 5.0f},
    [TILE_COBBLES] = {"cobbles", PIPELINE_SURF_COBBLES, 0.05f, 3.0f},
    [TILE_RIPPLES] = {"ripples", PIPELINE_SURF_RIPPLES, 0.11f, 0},
};

const char *tile_name(int tile) {
    return TILES[tile].name;
}

static void allocate(const bakery_t *bakery) {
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
    /* Leaves and cards stop at a few texels a side, below which they would have no shape. */
    gpu_texture_desc_t leaves = {.shape = GPU_ARRAY,
                                 .format = GPU_RGBA8,
                                 .width = tier->leaf_size / 2,
                                 .height = tier->leaf_size,
                                 .layers = LEAF_COUNT,
                                 .levels = 29 - __builtin_clz((unsigned)tier->leaf_size),
                                 .one_mip = true};
    texture_make(res, TEXTURE_leaf, leaves);
    texture_make(res, TEXTURE_leaf_detail, leaves);
    gpu_texture_desc_t cards = {.shape = GPU_ARRAY,
                                .format = GPU_RGBA8,
                                .width = tier->card_size,
                                .height = tier->card_size,
                                .layers = bakery->flora->card_layers,
                                .levels = __builtin_ctz((unsigned)tier->card_size) - 3,
                                .one_mip = true};
    texture_make(res, TEXTURE_card, cards);
    texture_make(res, TEXTURE_card_detail, cards);
    texture_make(
        res, TEXTURE_surf,
        (gpu_texture_desc_t){
            .format = GPU_RGBA16F, .width = tier->tile_size, .height = tier->tile_size, .repeat = true});
    gbuffer_resize(res, tier->tile_size, tier->tile_size);
}

/* A pass into one layer of each of two arrays. */
static void pass_into_layers(resources_t *res, texture_id_t a, texture_id_t b, int layer, gpu_load_t load) {
    gpu_begin_pass(
        res->gpu,
        (gpu_pass_t){.colours = {res->textures[a], res->textures[b]}, .layer = layer, .load = load});
}

static void make_mips(resources_t *res, texture_id_t a, texture_id_t b) {
    gpu_make_mips(res->gpu, res->textures[a]);
    gpu_make_mips(res->gpu, res->textures[b]);
}

static void bake_noise(resources_t *res) {
    texture_make(res, TEXTURE_noise,
                 (gpu_texture_desc_t){.shape = GPU_VOLUME,
                                      .format = GPU_RGBA8,
                                      .width = NOISE_SIZE,
                                      .height = NOISE_SIZE,
                                      .layers = NOISE_SIZE,
                                      .repeat = true});

    for (int layer = 0; layer < NOISE_SIZE; layer++) {
        gpu_begin_pass(res->gpu, (gpu_pass_t){.colours = {res->textures[TEXTURE_noise]}, .layer = layer});
        pipeline_use(res, PIPELINE_BAKE_NOISE);
        set_args(res, ((float)layer + 0.5f) / NOISE_SIZE, 0, 0, 0);
        draw_cover(res);
    }
}

static void bake_leaves(resources_t *res) {
    for (int i = 0; i < LEAF_COUNT; i++) {
        const leaf_desc_t *leaf = &LEAVES[i];
        float rows[4 + LEAF_OUTLINE_POINTS][4] = {
            {leaf->colour[0], leaf->colour[1], leaf->colour[2], leaf->width},
            {leaf->veins.count, leaf->veins.slant, leaf->veins.paleness, leaf->veins.quilting},
            {leaf->teeth, leaf->lobes, leaf->slits, leaf->tears},
            {leaf->stripes, leaf->sinus, (float)i, leaf->widest},
        };
        for (int k = 0; k < LEAF_OUTLINE_POINTS; k++)
            rows[4 + k][0] = leaf_outline(leaf, (float)k / (LEAF_OUTLINE_POINTS - 1));
        pass_into_layers(res, TEXTURE_leaf, TEXTURE_leaf_detail, i, GPU_OVERWRITE);
        pipeline_use(res, PIPELINE_BAKE_LEAF);
        set_table(res, rows[0], COUNT(rows));
        draw_cover(res);
    }
    make_mips(res, TEXTURE_leaf, TEXTURE_leaf_detail);
}

/* Draws the list into an area of the G-buffer. Its instances make it a frame of its own. */
static void photograph(const bakery_t *bakery, const view_t *view, gpu_rect_t area) {
    resources_t *res = bakery->res;
    gpu_begin_frame(res->gpu, NULL);
    const staged_list_t staged = geometry_stage(res->gpu, bakery->list, view);
    gpu_begin_pass(res->gpu, gbuffer_pass(res));
    gpu_viewport(res->gpu, area);
    geometry_draw(bakery->geometry, res, &staged, DRAW_STUDIO);
}

/* Draws the litter from above, with its eight neighbours, so that the tile wraps. */
static void draw_litter(const bakery_t *bakery) {
    const float half = LITTER_TILE_METRES / 2;
    view_t view = view_box(v3(0, 0, 0), v3(0, 0.07f, 0), v3(1, 0, 0), v3(0, 0, -1), v3(half, half, 0.08f));
    draw_list_clear(bakery->list);
    for (int z = -1; z <= 1; z++) {
        for (int x = -1; x <= 1; x++) {
            v3_t at = v3((float)x * LITTER_TILE_METRES, 0, (float)z * LITTER_TILE_METRES);
            draw_list_add(bakery->list, &bakery->flora->litter, at, LITTER_EXTENT);
        }
    }
    photograph(bakery, &view, (gpu_rect_t){0, 0, bakery->tier->tile_size, bakery->tier->tile_size});
}

/* The litter comes last, since its sticks wear the barks. */
static void bake_tile(const bakery_t *bakery, int order) {
    resources_t *res = bakery->res;
    int tile = (TILE_LITTER + 1 + order) % TILE_COUNT;
    if (tile == TILE_LITTER) {
        make_mips(res, TEXTURE_tile, TEXTURE_tile_normal);
        draw_litter(bakery);
    }
    pass_fill(res, TILES[tile].surf, TEXTURE_surf);
    pass_into_layers(res, TEXTURE_tile, TEXTURE_tile_normal, tile, GPU_OVERWRITE);
    pipeline_use(res, PIPELINE_BAKE_TILE);
    set_args(res, TILES[tile].relief, TILES[tile].cavity, 0, 0);
    draw_cover(res);
    if (tile != TILE_LITTER) return;
    make_mips(res, TEXTURE_tile, TEXTURE_tile_normal);
    texture_free(res, TEXTURE_surf);
    gbuffer_resize(res, CARD_SUPERSAMPLING * bakery->tier->card_size,
                   CARD_SUPERSAMPLING * bakery->tier->card_size);
}

static gpu_rect_t area_of(const impostor_view_t *axes, int size) {
    float texels = (float)size;
    return (gpu_rect_t){(int)(axes->u * texels), (int)(axes->v * texels), (int)(axes->width * texels),
                        (int)(axes->height * texels)};
}

/* Photographs a mesh with the scene's own materials, into one rectangle of a layer of the cards. */
static void bake_card(const bakery_t *bakery, int layer, const mesh_t *mesh, float extent,
                      const impostor_view_t *axes) {
    resources_t *res = bakery->res;
    view_t view = view_box(v3(0, 0, 0), axes->centre, axes->right, axes->up,
                           v3(axes->half_width, axes->half_height, 2 * extent));
    draw_list_clear(bakery->list);
    draw_list_add(bakery->list, mesh, v3(0, 0, 0), extent);
    photograph(bakery, &view, area_of(axes, CARD_SUPERSAMPLING * bakery->tier->card_size));
    pass_into_layers(res, TEXTURE_card, TEXTURE_card_detail, layer, GPU_KEEP);
    gpu_viewport(res->gpu, area_of(axes, bakery->tier->card_size));
    pipeline_use(res, PIPELINE_BAKE_CARD);
    const float rows[2][4] = {{axes->right.x, axes->right.y, axes->right.z},
                              {axes->up.x, axes->up.y, axes->up.z}};
    set_table(res, rows[0], 2);
    draw_cover(res);
}

static void bake_layer(const bakery_t *bakery, int layer) {
    const flora_t *flora = bakery->flora;
    pass_into_layers(bakery->res, TEXTURE_card, TEXTURE_card_detail, layer, GPU_CLEAR);
    if (layer < SPRIG_COUNT) {
        const foliage_form_t *form = &flora->forms[LEAF_COUNT + layer];
        const impostor_view_t whole = {
            v3(1, 0, 0),           V3_UP, 0, 0, 1, 1, v3(0, (1 - form->behind) / 2, 0), form->width / 2,
            (1 + form->behind) / 2};
        bake_card(bakery, layer, &flora->sprigs[layer], SPRIG_EXTENT, &whole);
    }
    for (const model_t *model = flora->models; model < flora->models + flora->model_count; model++) {
        for (int i = 0; model->impostor_layer == layer && i < model->view_count; i++) {
            bake_card(bakery, layer, &model->portrait, model->extent, &model->views[i]);
        }
    }
    /* Impostors are baked from the sprigs' cards, so those need their mips first. */
    if (layer != SPRIG_COUNT - 1 && layer != flora->card_layers - 1) return;
    make_mips(bakery->res, TEXTURE_card, TEXTURE_card_detail);
}

enum { FIRST_TILE_STEP = 2, FIRST_CARD_STEP = FIRST_TILE_STEP + TILE_COUNT };

int bake_step_count(const flora_t *flora) {
    return FIRST_CARD_STEP + (flora->card_layers + CARDS_PER_STEP - 1) / CARDS_PER_STEP;
}

void bake_step(const bakery_t *bakery, int step) {
    gpu_begin_frame(bakery->res->gpu, NULL);
    if (step == 0) {
        allocate(bakery);
        bake_noise(bakery->res);
    } else if (step < FIRST_TILE_STEP) {
        bake_leaves(bakery->res);
    } else if (step < FIRST_CARD_STEP) {
        bake_tile(bakery, step - FIRST_TILE_STEP);
    } else {
        int first = (step - FIRST_CARD_STEP) * CARDS_PER_STEP;
        for (int layer = first; layer < mini(first + CARDS_PER_STEP, bakery->flora->card_layers); layer++)
            bake_layer(bakery, layer);
    }
    gpu_end_frame(bakery->res->gpu);
}
