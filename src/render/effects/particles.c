#include "render/effects/particles.h"

enum { DUST_MOTES = 1400 };

/* Each particle is one triangle. */
static void draw_kind(resources_t *res, pipeline_id_t pipeline, const view_t *view, int count) {
    pipeline_use(res, pipeline);
    set_view(res, view->matrix[0]);
    gpu_draw(res->gpu, count);
}

void particles_draw(resources_t *res, const view_t *unjittered, const tier_t *tier,
                    const frame_block_t *frame) {
    draw_kind(res, PIPELINE_DUST, unjittered, DUST_MOTES);
    if (frame->rainfall > 0) draw_kind(res, PIPELINE_RAIN, unjittered, tier->drops);
    if (frame->lamp_count > 0) draw_kind(res, PIPELINE_SPARK, unjittered, frame->lamp_count);
}
