#include "render/figures/crowd.h"

#include "render/figures/figures.h"

#define CASTING_METRES 30.0f

/* At a detail of 1: the least share of the frame's height for each level, and the most people up to its end.
 */
static const float SPANS[CROWD_LEVELS] = {0.2f, 0.07f, 0.022f, 0.007f},
                   MOST[CROWD_LEVELS] = {12, 60, 240, 1e6f};

_Static_assert(3 * HUMAN_BONE_COUNT <= CROWD_COLUMNS && CROWD_POSES <= CROWD_PEOPLE_ROWS,
               "poses fit in `texels`");

void crowd_upload(crowd_view_t *crowd, resources_t *res, arena_t scratch) {
    const crowd_mesh_t built = crowd_mesh_build(&scratch);
    crowd->mesh = figures_make_mesh(res->gpu, built.vertices, built.vertex_count, built.indices,
                                    built.firsts[CROWD_LEVELS]);
    memcpy(crowd->first_indices, built.firsts, sizeof built.firsts);
    texture_make(res, TEXTURE_crowd,
                 (gpu_texture_desc_t){.format = GPU_RGBA32UI,
                                      .width = CROWD_COLUMNS,
                                      .height = 2 * CROWD_POSES + CROWD_PEOPLE_ROWS,
                                      .nearest = true});
}

static void write_place(float (*texels)[4], const basis_t *place, v3_t origin) {
    for (int k = 0; k < 3; k++)
        vec4_set(texels[k], v3(place->x.raw[k], place->y.raw[k], place->z.raw[k]),
                 place->origin.raw[k] - origin.raw[k]);
}

static void write_person(crowd_view_t *crowd, float (*texels)[4], const person_t *person, int pose_row) {
    const bool has_past = crowd->last[person->id].frame == crowd->frames - 1;
    write_place(texels + PERSON_PLACE, &person->place, crowd->origin);
    write_place(texels + PERSON_PLACE_BEFORE, has_past ? &crowd->last[person->id].place : &person->place,
                crowd->origin);
    memcpy(texels + PERSON_WORN, person->look, sizeof *person->look);
    vec4_set(
        texels[PERSON_STATE],
        v3((float)pose_row, (float)(has_past ? crowd->last[person->id].pose_row : pose_row), person->shown),
        person->indoors);
    crowd->last[person->id] = (__typeof__(*crowd->last)){person->place, pose_row, crowd->frames};
}

static void send_rows(crowd_view_t *crowd, resources_t *res, int first, int count) {
    gpu_write_texture(res->gpu, res->textures[TEXTURE_crowd], (gpu_rect_t){0, first, CROWD_COLUMNS, count},
                      crowd->texels);
}

void crowd_pose(crowd_view_t *crowd, resources_t *res, const packet_t *packet, const view_t *view,
                float detail, bool cut) {
    const crowd_t *listed = &packet->crowd;
    crowd->frames += cut ? 3 : 1;
    crowd->origin = packet->camera.position;
    const int first_pose = crowd->frames % 2 * CROWD_POSES;
    int count = 0, level = 0;
    crowd->casting = 0;
    for (const person_t *person = listed->people; person < listed->people + listed->count; person++) {
        const v3_t middle = basis_point(&person->place, 0, 0.5f, 0);
        const bool casts = v3_distance(middle, crowd->origin) < CASTING_METRES;
        if (person->span * detail < SPANS[CROWD_LEVELS - 1]) break;
        if (person->shown == 0 || !(casts || view_sees_sphere(view, middle, PERSON.size))) continue;
        while (person->span * detail < SPANS[level] || (float)count >= MOST[level] * detail)
            crowd->first_people[++level] = count;
        write_person(crowd, crowd->texels + PERSON_TEXELS * count++, person, first_pose + person->pose);
        if (casts) crowd->casting = count;
    }
    while (level < CROWD_LEVELS) crowd->first_people[++level] = count;
    if (count == 0) return;
    send_rows(crowd, res, 2 * CROWD_POSES, (count + PEOPLE_IN_A_ROW - 1) / PEOPLE_IN_A_ROW);
    for (int i = 0; i < listed->pose_count; i++)
        figures_write_bones(crowd->texels + i * CROWD_COLUMNS, &PERSON, listed->poses[i], v3(0, 0, 0));
    send_rows(crowd, res, first_pose, listed->pose_count);
}

void crowd_draw(const crowd_view_t *crowd, resources_t *res, const view_t *view, draw_mode_t mode,
                bool mirrored) {
    for (int level = 0; level < CROWD_LEVELS; level++) {
        const int first = crowd->first_people[level],
                  mesh = mini(level + (mirrored || mode == DRAW_DEPTH), CROWD_LEVELS - 1);
        const int end = mini(crowd->first_people[level + 1], mode == DRAW_DEPTH ? crowd->casting : FOLK_MAX);
        if (end <= first) continue;
        pipeline_use(res, mode == DRAW_DEPTH ? PIPELINE_CROWD_DEPTH : PIPELINE_CROWD);
        set_view(res, view->matrix[0]);
        set_vec3(res, "pose_origin", v3_sub(crowd->origin, view->origin));
        set_float(res, "first_person", (float)first);
        gpu_draw_range(res->gpu, crowd->mesh, crowd->first_indices[mesh],
                       crowd->first_indices[mesh + 1] - crowd->first_indices[mesh], end - first);
    }
}
