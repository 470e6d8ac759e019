#include "render/scene/figures.h"

#include "render/bakes/figure_atlas.h"

static gpu_mesh_t make_mesh(gpu_t *gpu, const figure_meshes_t *meshes, const uint16_t *indices, int count) {
    return gpu_make_mesh(gpu, (gpu_mesh_desc_t){.layout = pipeline_layout(PIPELINE_FIGURE),
                                                .indices = indices,
                                                .index_count = count,
                                                .vertices = meshes->vertices,
                                                .vertex_count = meshes->vertex_count});
}

void figures_bake(figures_t *figures, resources_t *res, const tier_t *tier, arena_t scratch) {
    const figure_meshes_t meshes = figure_meshes_build(&scratch, tier->finest_level > 0);
    memcpy(figures->ranges, meshes.ranges, sizeof meshes.ranges);
    const gpu_mesh_t flattened = make_mesh(res->gpu, &meshes, meshes.atlas_indices, meshes.atlas_index_count);
    bake_figure_atlas(res, &meshes, flattened, tier->tile_size);
    gpu_free_mesh(res->gpu, flattened);
    figures->mesh = make_mesh(res->gpu, &meshes, meshes.indices, meshes.index_count);
    texture_make(res, TEXTURE_poses,
                 (gpu_texture_desc_t){
                     .format = GPU_RGBA32UI, .width = POSE_TEXELS, .height = FIGURE_MAX, .nearest = true});
}

/* Each bone as the rows of a matrix from the model at rest to a relative position. */
static void write_bones(float (*texels)[4], const figure_t *figure, v3_t origin) {
    const figure_model_t *model = FIGURE_MODELS[figure->kind];
    for (int i = 0; i < figure_bone_count(model); i++) {
        const turn_t *turn = &figure->bones[i].turn;
        v3_t rest;
        figure_bone(model, i, &rest);
        v3_t shift = v3_sub(v3_sub(figure->bones[i].joint, origin), turn_apply(turn, rest));
        for (int k = 0; k < 3; k++)
            vec4_set(*texels++, v3(turn->left.raw[k], turn->up.raw[k], turn->ahead.raw[k]), shift.raw[k]);
    }
}

void figures_pose(figures_t *figures, resources_t *res, const packet_t *packet, bool cut) {
    figures->origin = packet->camera.position;
    int row = 0;
    for (figure_kind_t kind = 0; kind < FIGURE_KINDS; kind++) {
        figures->counts[kind] = 0;
        figures->bounds[kind] = BOX_EMPTY;
        for (int slot = 0; slot < FIGURE_MAX; slot++) {
            const figure_t *now = &packet->figures[slot], *before = &figures->before[slot];
            if (!now->present || now->kind != kind) continue;
            if (cut || !before->present || before->kind != kind) before = now;
            float(*texels)[4] = figures->rows[row++];
            write_bones(texels, now, figures->origin);
            write_bones(texels + POSE_BEFORE, before, figures->origin);
            vec4_set(texels[POSE_LOOK], v3(now->wet_below, now->wetness, FIGURE_MODELS[kind]->thin),
                     now->blue);
            figures->counts[kind]++;
            figures->bounds[kind] =
                box_with(figures->bounds[kind], now->bones->joint, FIGURE_MODELS[kind]->size);
        }
    }
    gpu_write_texture(res->gpu, res->textures[TEXTURE_poses], (gpu_rect_t){0, 0, POSE_TEXELS, row},
                      figures->rows);
    memcpy(figures->before, packet->figures, sizeof figures->before);
}

void figures_draw(const figures_t *figures, resources_t *res, const view_t *view, draw_mode_t mode,
                  bool own_eyes) {
    pipeline_use(res, mode == DRAW_DEPTH ? PIPELINE_FIGURE_DEPTH : PIPELINE_FIGURE);
    set_view(res, view->matrix[0]);
    set_vec3(res, "pose_origin", v3_sub(figures->origin, view->origin));
    for (int kind = 0, row = 0; kind < FIGURE_KINDS; row += figures->counts[kind++]) {
        if (figures->counts[kind] == 0 || !view_sees_box(view, figures->bounds[kind])) continue;
        const index_range_t *range = &figures->ranges[kind];
        int headless = own_eyes && row == 0;
        if (headless) {
            set_float(res, "first_pose_row", (float)row);
            gpu_draw_range(res->gpu, figures->mesh, range->first, range->headless_count, 1);
        }
        set_float(res, "first_pose_row", (float)(row + headless));
        gpu_draw_range(res->gpu, figures->mesh, range->first, range->count, figures->counts[kind] - headless);
    }
}
