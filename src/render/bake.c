#include "render/bake.h"

#include "frame.h"

enum { CARDS_PER_STEP = 4, CARD_SUPERSAMPLING = 2 };

typedef struct {
    const char *name;
    program_id_t surf;
    float relief; /* from the lowest point to the highest, as a share of the tile's side */
    float cavity; /* how much hollows are darkened */
} tile_desc_t;

static const tile_desc_t TILES[TILE_COUNT] = {
    [TILE_MUD] = {"mud", PROGRAM_SURF_MUD, 0.04f, 4.0f},
    [TILE_LITTER] = {"litter", PROGRAM_SURF_LITTER, 0.05f, 8.0f},
    [TILE_ROCK] = {"rock", PROGRAM_SURF_ROCK, 0.15f, 1.6f},
    [TILE_SMOOTH_BARK] = {"smooth-bark", PROGRAM_SURF_SMOOTH_BARK, 0.026f, 3.0f},
    [TILE_FURROWED_BARK] = {"furrowed-bark", PROGRAM_SURF_FURROWED_BARK, 0.034f, 2.6f},
    [TILE_RINGED_BARK] = {"ringed-bark", PROGRAM_SURF_RINGED_BARK, 0.018f, 3.0f},
    [TILE_MOSS] = {"moss", PROGRAM_SURF_MOSS, 0.014f, 3.0f},
    [TILE_SANDSTONE] = {"sandstone", PROGRAM_SURF_SANDSTONE, 0.024f, 2.0f},
    [TILE_BANDS] = {"carved-bands", PROGRAM_SURF_BANDS, 0.011f, 5.0f},
    [TILE_PANELS] = {"carved-panels", PROGRAM_SURF_PANELS, 0.012f, 5.0f},
    [TILE_COBBLES] = {"cobbles", PROGRAM_SURF_COBBLES, 0.05f, 3.0f},
    [TILE_RIPPLES] = {"ripples", PROGRAM_SURF_RIPPLES, 0.11f, 0},
};

const char *tile_name(int tile) {
    return TILES[tile].name;
}

static void allocate(const bakery_t *bakery) {
    gpu_t *gpu = bakery->gpu;
    const tier_t *tier = bakery->tier;
    texture_desc_t tiles = {GL_TEXTURE_2D_ARRAY, GL_RGBA8,   tier->tile_size, tier->tile_size,
                            TILE_COUNT,          ALL_LEVELS, .repeat = true,  .one_mip = true};
    gpu_texture(gpu, TEXTURE_tile, tiles);
    tiles.format = GL_RG8;
    gpu_texture(gpu, TEXTURE_tile_normal, tiles);
    /* Leaves and cards stop at a few texels a side, below which they would have no shape. */
    texture_desc_t leaves = {GL_TEXTURE_2D_ARRAY, GL_RGBA8,   tier->leaf_size / 2,
                             tier->leaf_size,     LEAF_COUNT, 29 - __builtin_clz((unsigned)tier->leaf_size),
                             .one_mip = true};
    gpu_texture(gpu, TEXTURE_leaf, leaves);
    gpu_texture(gpu, TEXTURE_leaf_detail, leaves);
    texture_desc_t cards = {GL_TEXTURE_2D_ARRAY,
                            GL_RGBA8,
                            tier->card_size,
                            tier->card_size,
                            bakery->flora->card_layers,
                            __builtin_ctz((unsigned)tier->card_size) - 3,
                            .one_mip = true};
    gpu_texture(gpu, TEXTURE_card, cards);
    gpu_texture(gpu, TEXTURE_card_detail, cards);
    gpu_texture(gpu, TEXTURE_surf,
                (texture_desc_t){0, GL_RGBA16F, tier->tile_size, tier->tile_size, .repeat = true});
    gbuffer_resize(gpu, tier->tile_size, tier->tile_size);
}

static void bake_noise(gpu_t *gpu) {
    gpu_texture(
        gpu, TEXTURE_noise,
        (texture_desc_t){GL_TEXTURE_3D, GL_RGBA8, NOISE_SIZE, NOISE_SIZE, NOISE_SIZE, .repeat = true});
    gpu_use(gpu, PROGRAM_BAKE_NOISE);
    for (int layer = 0; layer < NOISE_SIZE; layer++) {
        gpu_target(gpu, (target_t){1, {TEXTURE_noise}, .layer = layer});
        gpu_args(gpu, ((float)layer + 0.5f) / NOISE_SIZE, 0, 0, 0);
        gpu_cover(gpu);
    }
}

static void bake_leaves(gpu_t *gpu) {
    gpu_use(gpu, PROGRAM_BAKE_LEAF);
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
        gpu_target(gpu, (target_t){2, {TEXTURE_leaf, TEXTURE_leaf_detail}, .layer = i});
        gpu_table(gpu, rows[0], COUNT(rows));
        gpu_cover(gpu);
    }
    gpu_make_mips(gpu, TEXTURE_leaf);
    gpu_make_mips(gpu, TEXTURE_leaf_detail);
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
    gbuffer_begin(bakery->gpu);
    geometry_draw(bakery->geometry, bakery->gpu, bakery->list, &view, DRAW_STUDIO);
}

/* The litter comes last, since its sticks wear the barks. */
static void bake_tile(const bakery_t *bakery, int order) {
    gpu_t *gpu = bakery->gpu;
    int tile = (TILE_LITTER + 1 + order) % TILE_COUNT;
    if (tile == TILE_LITTER) {
        gpu_make_mips(gpu, TEXTURE_tile);
        gpu_make_mips(gpu, TEXTURE_tile_normal);
        draw_litter(bakery);
    }
    gpu_pass(gpu, TILES[tile].surf, TEXTURE_surf);
    gpu_target(gpu, (target_t){2, {TEXTURE_tile, TEXTURE_tile_normal}, .layer = tile});
    gpu_use(gpu, PROGRAM_BAKE_TILE);
    gpu_args(gpu, TILES[tile].relief, TILES[tile].cavity, 0, 0);
    gpu_cover(gpu);
    if (tile != TILE_LITTER) return;
    gpu_make_mips(gpu, TEXTURE_tile);
    gpu_make_mips(gpu, TEXTURE_tile_normal);
    gpu_free_texture(gpu, TEXTURE_surf);
    gbuffer_resize(gpu, CARD_SUPERSAMPLING * bakery->tier->card_size,
                   CARD_SUPERSAMPLING * bakery->tier->card_size);
}

static void set_viewport(const impostor_view_t *axes, int size) {
    float texels = (float)size;
    glViewport((GLint)(axes->u * texels), (GLint)(axes->v * texels), (GLsizei)(axes->width * texels),
               (GLsizei)(axes->height * texels));
}

/* Photographs a mesh with the scene's own materials, into one rectangle of a layer of the cards. */
static void bake_card(const bakery_t *bakery, int layer, const mesh_t *mesh, float extent,
                      const impostor_view_t *axes) {
    gpu_t *gpu = bakery->gpu;
    view_t view = view_box(v3(0, 0, 0), axes->centre, axes->right, axes->up,
                           v3(axes->half_width, axes->half_height, 2 * extent));
    draw_list_clear(bakery->list);
    draw_list_add(bakery->list, mesh, v3(0, 0, 0), extent);
    gbuffer_begin(gpu);
    set_viewport(axes, CARD_SUPERSAMPLING * bakery->tier->card_size);
    geometry_draw(bakery->geometry, gpu, bakery->list, &view, DRAW_STUDIO);
    gpu_target(gpu, (target_t){2, {TEXTURE_card, TEXTURE_card_detail}, .layer = layer});
    set_viewport(axes, bakery->tier->card_size);
    gpu_use(gpu, PROGRAM_BAKE_CARD);
    const float rows[2][4] = {{axes->right.x, axes->right.y, axes->right.z},
                              {axes->up.x, axes->up.y, axes->up.z}};
    gpu_table(gpu, rows[0], 2);
    gpu_cover(gpu);
}

static void bake_layer(const bakery_t *bakery, int layer) {
    const flora_t *flora = bakery->flora;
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
    gpu_make_mips(bakery->gpu, TEXTURE_card);
    gpu_make_mips(bakery->gpu, TEXTURE_card_detail);
}

enum { FIRST_TILE_STEP = 2, FIRST_CARD_STEP = FIRST_TILE_STEP + TILE_COUNT };

int bake_step_count(const flora_t *flora) {
    return FIRST_CARD_STEP + (flora->card_layers + CARDS_PER_STEP - 1) / CARDS_PER_STEP;
}

void bake_step(const bakery_t *bakery, int step) {
    if (step == 0) {
        allocate(bakery);
        bake_noise(bakery->gpu);
    } else if (step < FIRST_TILE_STEP) {
        bake_leaves(bakery->gpu);
    } else if (step < FIRST_CARD_STEP) {
        bake_tile(bakery, step - FIRST_TILE_STEP);
    } else {
        int first = (step - FIRST_CARD_STEP) * CARDS_PER_STEP;
        for (int layer = first; layer < mini(first + CARDS_PER_STEP, bakery->flora->card_layers); layer++)
            bake_layer(bakery, layer);
    }
}
