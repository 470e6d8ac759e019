#include "render/bakes/cards.h"

#include "render/scene/gbuffer.h"

/* bake_card.frag reads this many pixels a side for each texel. */
enum { CARD_SUPERSAMPLING = 2 };

void cards_make_textures(const bakery_t *bakery) {
    resources_t *res = bakery->res;
    const tier_t *tier = bakery->tier;
    /* Mips stop at a few texels a side, below which a card would have no shape. */
    gpu_texture_desc_t cards = {.shape = GPU_ARRAY,
                                .format = GPU_RGBA8,
                                .width = tier->card_size,
                                .height = tier->card_size,
                                .layers = bakery->flora->card_layers,
                                .levels = __builtin_ctz((unsigned)tier->card_size) - 3,
                                .one_mip = true};
    texture_make(res, TEXTURE_card, cards);
    texture_make(res, TEXTURE_card_detail, cards);
}

static gpu_rect_t area_of(const impostor_view_t *axes, int size) {
    const atlas_area_t *area = &axes->area;
    float texels = (float)size;
    return (gpu_rect_t){(int)(area->u * texels), (int)(area->v * texels), (int)(area->width * texels),
                        (int)(area->height * texels)};
}

/* Photographs a mesh with the scene's own materials, into one rectangle of a layer of the cards. */
static void bake_card(const bakery_t *bakery, const mesh_t *mesh, float extent, const impostor_view_t *axes,
                      dye_t dye) {
    resources_t *res = bakery->res;
    view_t view = view_box(v3(0, 0, 0), axes->centre, axes->right, axes->up,
                           v3(axes->half_width, axes->half_height, 2 * extent));
    draw_list_clear(bakery->list);
    draw_list_add(bakery->list, mesh, v3(0, 0, 0), extent);
    bakery_photograph(bakery, &view, area_of(axes, CARD_SUPERSAMPLING * bakery->tier->card_size));
    pass_into_layers(res, TEXTURE_card, TEXTURE_card_detail, axes->area.layer, GPU_KEEP);
    const gpu_rect_t area = area_of(axes, bakery->tier->card_size);
    gpu_viewport(res->gpu, area);
    pipeline_use(res, PIPELINE_BAKE_CARD);
    set_vec3(res, "card_right", axes->right);
    set_vec3(res, "card_up", axes->up);
    const float gain = (dye.tip - dye.base) / (float)area.height;
    set_vec3(res, "dye_colour", v3(dye.colour[0], dye.colour[1], dye.colour[2]));
    set_float(res, "dye_share", dye.base - gain * (float)area.y);
    set_float(res, "dye_gain", gain);
    set_float(res, "dye_fastness", dye.fastness);
    draw_cover(res);
}

void bake_card_layer(const bakery_t *bakery, int layer) {
    const flora_t *flora = bakery->flora;
    const int studio_size = CARD_SUPERSAMPLING * bakery->tier->card_size;
    if (layer == 0) gbuffer_resize(bakery->res, studio_size, studio_size);
    pass_into_layers(bakery->res, TEXTURE_card, TEXTURE_card_detail, layer, GPU_CLEAR);
    for (int i = 0; i < SPRIG_COUNT; i++) {
        const foliage_form_t *form = &flora->forms[LEAF_COUNT + i];
        if (form->area.layer != layer) continue;
        const impostor_view_t whole = {.right = v3(1, 0, 0),
                                       .up = V3_UP,
                                       .area = form->area,
                                       .centre = v3(0, (1 - form->behind) / 2, 0),
                                       .half_width = form->width / 2,
                                       .half_height = (1 + form->behind) / 2};
        bake_card(bakery, &flora->sprigs[i], SPRIG_EXTENT, &whole, SPRIGS[i].dye);
    }
    for (const model_t *model = flora->models; model < flora->models + flora->model_count; model++) {
        for (int i = 0; i < model->view_count; i++) {
            if (model->views[i].area.layer == layer)
                bake_card(bakery, &model->portrait, model->extent, &model->views[i], (dye_t){0});
        }
    }
    /* Impostors are baked from the sprigs' cards, so those need their mips first. */
    if (layer != flora->sprig_layers - 1 && layer != flora->card_layers - 1) return;
    make_both_mips(bakery->res, TEXTURE_card, TEXTURE_card_detail);
}
