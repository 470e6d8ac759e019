#include "render/bakes/bakery.h"

#include "render/scene/gbuffer.h"

void pass_into_layers(resources_t *res, texture_id_t a, texture_id_t b, int layer, gpu_load_t load) {
    gpu_begin_pass(
        res->gpu,
        (gpu_pass_t){.colours = {res->textures[a], res->textures[b]}, .layer = layer, .load = load});
}

void make_both_mips(resources_t *res, texture_id_t a, texture_id_t b) {
    gpu_make_mips(res->gpu, res->textures[a]);
    gpu_make_mips(res->gpu, res->textures[b]);
}

void bakery_photograph(const bakery_t *bakery, const view_t *view, gpu_rect_t area) {
    resources_t *res = bakery->res;
    gpu_begin_frame(res->gpu, NULL);
    const staged_list_t staged = geometry_stage(res->gpu, bakery->list, view);
    gpu_begin_pass(res->gpu, gbuffer_pass(res));
    gpu_viewport(res->gpu, area);
    geometry_draw(bakery->geometry, res, &staged, DRAW_STUDIO);
}
