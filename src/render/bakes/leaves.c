#include "render/bakes/leaves.h"

static void make_textures(const bakery_t *bakery) {
    resources_t *res = bakery->res;
    const tier_t *tier = bakery->tier;
    /* Mips stop at a few texels a side, below which a leaf would have no shape. */
    gpu_texture_desc_t leaves = {.shape = GPU_ARRAY,
                                 .format = GPU_RGBA8,
                                 .width = tier->leaf_size / 2,
                                 .height = tier->leaf_size,
                                 .layers = LEAF_COUNT,
                                 .levels = 29 - __builtin_clz((unsigned)tier->leaf_size),
                                 .one_mip = true};
    texture_make(res, TEXTURE_leaf, leaves);
    texture_make(res, TEXTURE_leaf_detail, leaves);
}

static void describe_leaf(resources_t *res, const leaf_desc_t *leaf) {
    float outline[LEAF_OUTLINE_POINTS];
    for (int i = 0; i < LEAF_OUTLINE_POINTS; i++)
        outline[i] = leaf_outline(leaf, (float)i / (LEAF_OUTLINE_POINTS - 1));
    gpu_set_uniform(res->gpu, "leaf_outline", GPU_SCALAR, outline, LEAF_OUTLINE_POINTS);
    gpu_set_uniform(res->gpu, "leaf_colour", GPU_VEC3, leaf->colour, 1);
    set_float(res, "leaf_width", leaf->width);
    set_float(res, "leaf_sinus", leaf->sinus);
    set_float(res, "vein_count", leaf->veins.count);
    set_float(res, "vein_slant", leaf->veins.slant);
    set_float(res, "vein_paleness", leaf->veins.paleness);
    set_float(res, "vein_quilting", leaf->veins.quilting);
    set_float(res, "leaf_teeth", leaf->teeth);
    set_float(res, "leaf_lobes", leaf->lobes);
    set_float(res, "leaf_slits", leaf->slits);
    set_float(res, "leaf_tears", leaf->tears);
    set_float(res, "leaf_stripes", leaf->stripes);
    set_float(res, "needle_count", leaf->needles.count);
    set_float(res, "needle_width", leaf->needles.width);
}

void bake_leaves(const bakery_t *bakery) {
    resources_t *res = bakery->res;
    make_textures(bakery);
    for (int kind = 0; kind < LEAF_COUNT; kind++) {
        pass_into_layers(res, TEXTURE_leaf, TEXTURE_leaf_detail, kind, GPU_OVERWRITE);
        pipeline_use(res, PIPELINE_BAKE_LEAF);
        describe_leaf(res, &LEAVES[kind]);
        set_float(res, "leaf_seed", (float)(hash_name(LEAVES[kind].name) % 4096));
        draw_cover(res);
    }
    make_both_mips(res, TEXTURE_leaf, TEXTURE_leaf_detail);
}
