#include "render/bakes/bake.h"

#include "render/bakes/cards.h"
#include "render/bakes/leaves.h"

#include "frame.h"

enum { CARDS_PER_STEP = 4 };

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
        set_float(res, "slice", ((float)layer + 0.5f) / NOISE_SIZE);
        draw_cover(res);
    }
}

enum { LITTER_STEP = BAKE_STEPS_WITHOUT_FLORA + 1, FIRST_CARD_STEP };

int bake_step_count(const flora_t *flora) {
    return FIRST_CARD_STEP + (flora->card_layers + CARDS_PER_STEP - 1) / CARDS_PER_STEP;
}

void bake_step(const bakery_t *bakery, int step) {
    gpu_begin_frame(bakery->res->gpu, step == 0 ? &(frame_block_t){0} : NULL);
    if (step == 0) {
        bake_noise(bakery->res);
    } else if (step < BAKE_STEPS_WITHOUT_FLORA) {
        bake_tile(bakery, step - 1);
    } else if (step < LITTER_STEP) {
        cards_make_textures(bakery);
        bake_leaves(bakery);
    } else if (step < FIRST_CARD_STEP) {
        bake_tile(bakery, TILE_COUNT - 1);
    } else {
        int first = (step - FIRST_CARD_STEP) * CARDS_PER_STEP;
        for (int layer = first; layer < mini(first + CARDS_PER_STEP, bakery->flora->card_layers); layer++)
            bake_card_layer(bakery, layer);
    }
    gpu_end_frame(bakery->res->gpu);
}
