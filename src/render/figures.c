#include "render/figures.h"

#include "core/angles.h"

/* A figure that spans less of the frame's height than this is left out. */
#define SMALLEST_SEEN 0.003f

static void describe_vertices(void) {
    static const struct {
        uint8_t size, offset;
    } ATTRIBUTES[] = {
        {3, offsetof(figure_vertex_t, position)}, {3, offsetof(figure_vertex_t, normal)},
        {3, offsetof(figure_vertex_t, across)},   {3, offsetof(figure_vertex_t, along)},
        {3, offsetof(figure_vertex_t, u)},        {4, offsetof(figure_vertex_t, turn)},
        {4, offsetof(figure_vertex_t, bones)},    {4, offsetof(figure_vertex_t, weights)},
    };
    for (GLuint i = 0; i < (GLuint)COUNT(ATTRIBUTES); i++) {
        size_t offset = ATTRIBUTES[i].offset;
        GLenum type = offset < offsetof(figure_vertex_t, bones) ? GL_FLOAT : GL_UNSIGNED_BYTE;
        glVertexAttribPointer(i, ATTRIBUTES[i].size, type, GL_FALSE, sizeof(figure_vertex_t),
                              (const void *)offset); /* NOLINT(performance-no-int-to-ptr) */
        glEnableVertexAttribArray(i);
    }
}

static void draw_range(gpu_t *gpu, int first, int count, int instances) {
    const void *offset =
        (const void *)(sizeof(uint16_t) * (size_t)first); /* NOLINT(performance-no-int-to-ptr) */
    glDrawElementsInstanced(GL_TRIANGLES, count, GL_UNSIGNED_SHORT, offset, instances);
    gpu->draws++;
    gpu->triangles += (unsigned)(count / 3 * instances);
}

void figures_bake(figures_t *figures, gpu_t *gpu, const tier_t *tier, arena_t scratch) {
    const figure_meshes_t meshes = figure_meshes_build(&scratch, tier->finest_level > 0);
    memcpy(figures->ranges, meshes.ranges, sizeof meshes.ranges);
    figures->array = gpu_vertex_array(gpu);
    gpu_fill(gpu, gpu_buffer(gpu), GL_ARRAY_BUFFER, meshes.vertices,
             sizeof *meshes.vertices * (size_t)meshes.vertex_count, GL_STATIC_DRAW);
    describe_vertices();
    int indices = gpu_buffer(gpu);
    gpu_fill(gpu, indices, GL_ELEMENT_ARRAY_BUFFER, meshes.atlas_indices,
             sizeof(uint16_t) * (size_t)meshes.atlas_index_count, GL_STATIC_DRAW);

    /* Past four levels, parts would run into one another. */
    const texture_desc_t atlas = {0, GL_RGBA8, tier->tile_size, tier->tile_size, .levels = 4};
    gpu_texture(gpu, TEXTURE_figure, atlas);
    gpu_texture(gpu, TEXTURE_figure_relief, atlas);
    gpu_texture(gpu, TEXTURE_surf, (texture_desc_t){0, GL_RGBA16F, atlas.width, atlas.height});
    gpu_target(gpu, (target_t){2, {TEXTURE_figure, TEXTURE_surf}});
    for (int kind = 0; kind < FIGURE_KINDS; kind++) {
        gpu_use(gpu, kind == FIGURE_HIKER ? PROGRAM_PAINT_HIKER : PROGRAM_PAINT_ANIMAL);
        gpu_args(gpu, (float)kind, 0, 0, 0);
        draw_range(gpu, meshes.atlas_ranges[kind].first, meshes.atlas_ranges[kind].count, 1);
    }
    gpu_target_texture(gpu, TEXTURE_figure_relief);
    gpu_use(gpu, PROGRAM_FIGURE_RELIEF);
    draw_range(gpu, 0, meshes.atlas_index_count, 1);
    gpu_free_texture(gpu, TEXTURE_surf);
    gpu_make_mips(gpu, TEXTURE_figure);
    gpu_make_mips(gpu, TEXTURE_figure_relief);

    gpu_fill(gpu, indices, GL_ELEMENT_ARRAY_BUFFER, meshes.indices,
             sizeof(uint16_t) * (size_t)meshes.index_count, GL_STATIC_DRAW);
    gpu_texture(gpu, TEXTURE_poses,
                (texture_desc_t){0, GL_RGBA32UI, POSE_TEXELS, FIGURE_MAX, .nearest = true});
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

void figures_pose(figures_t *figures, gpu_t *gpu, const shot_t *shot, bool cut) {
    memcpy(figures->before, figures->now, sizeof figures->now);
    memset(figures->now, 0, sizeof figures->now);
    if (shot->swatch.kind == SWATCH_FIGURE) {
        const plant_t *plant = shot->alone->plants;
        sim_portrait(shot->sim, (figure_kind_t)shot->swatch.layer, plant_point(plant, PORTRAIT_PLACE),
                     heading_of(v3(plant->cos_turn, 0, plant->sin_turn)) - 0.35f, figures->now);
    } else if (!shot->alone) {
        for (int slot = 0; slot < FIGURE_MAX; slot++) {
            if (sim_figure_angle(shot->sim, slot, shot->camera.position) > SMALLEST_SEEN * shot->camera.fov)
                sim_figure(shot->sim, slot, &figures->now[slot]);
        }
    }
    figures->origin = shot->camera.position;
    figures->own_eyes = !shot->alone && sim_in_head(shot->sim, shot->camera.position);
    int row = 0;
    for (figure_kind_t kind = 0; kind < FIGURE_KINDS; kind++) {
        figures->counts[kind] = 0;
        figures->bounds[kind] = BOX_EMPTY;
        for (int slot = 0; slot < FIGURE_MAX; slot++) {
            const figure_t *now = &figures->now[slot], *before = &figures->before[slot];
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
    gpu_bind_texture(gpu, TEXTURE_poses);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, POSE_TEXELS, row, GL_RGBA_INTEGER, GL_UNSIGNED_INT,
                    figures->rows);
}

void figures_draw(const figures_t *figures, gpu_t *gpu, const view_t *view, draw_mode_t mode, bool own_eyes) {
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    gpu_use(gpu, mode == DRAW_DEPTH ? PROGRAM_FIGURE_DEPTH : PROGRAM_FIGURE);
    glUniformMatrix4fv(gpu->current->uniforms[UNIFORM_VIEW], 1, GL_FALSE, view->matrix[0]);
    glBindVertexArray(figures->array);
    v3_t shift = v3_sub(figures->origin, view->origin);
    for (int kind = 0, row = 0; kind < FIGURE_KINDS; row += figures->counts[kind++]) {
        if (figures->counts[kind] == 0 || !view_sees_box(view, figures->bounds[kind])) continue;
        const index_range_t *range = &figures->ranges[kind];
        int headless = own_eyes && row == 0;
        gpu_args(gpu, shift.x, shift.y, shift.z, (float)row);
        if (headless) draw_range(gpu, range->first, range->headless_count, 1);
        gpu_args(gpu, shift.x, shift.y, shift.z, (float)(row + headless));
        if (figures->counts[kind] > headless)
            draw_range(gpu, range->first, range->count, figures->counts[kind] - headless);
    }
    glDisable(GL_CULL_FACE);
    glDisable(GL_DEPTH_TEST);
}
