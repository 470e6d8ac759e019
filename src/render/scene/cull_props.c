/* Lists the pieces of every prop in view. */
#include "render/scene/cull.h"

/* In its own sizes, at a detail of 1: how far off a piece is drawn, and drawn with its finer mesh. */
#define PIECE_REACH 280.0f
#define FINE_REACH 30.0f
#define BEHIND_WALL 1.5f      /* metres, from which not even an open shutter shows */
#define CACHE_COARSENESS 2.0f /* the shadows of small pieces are short, and so are left to the near map */
/* Whatever the detail and the distance, a piece of so many metres is drawn, or walls would have holes. */
#define WALL_SIZE 2.4f

/* Centimetres. A sheet under the first is always coarse, and one over the second, which may be paving, never.
 */
#define SMALL_SHEET 30.0f
#define LARGE_SHEET 150.0f

enum { FLOOR_SHEETS = 12 }; /* from the middle of an exhibit's floor to its edge */

static void carry(piece_instance_t *instance, const cull_t *cull) {
    prop_piece_t *piece = &instance->piece;
    const joint_poses_t *before =
        cull->motion && cull->motion->joints_before ? cull->motion->joints_before : cull->joints;
    const basis_t *now = &cull->joints->of[piece->joint], *then = &before->of[piece->joint];
    const v3_t was = joints_carry(before, piece->joint, piece->centre);
    piece->centre = joints_carry(cull->joints, piece->joint, piece->centre);
    for (v3_t *axis = piece->axes; axis < piece->axes + 3; axis++)
        *axis = basis_vector(now, axis->x, axis->y, axis->z);
    instance->moved = v3_sub(piece->centre, was);
    instance->spun = v3_scale(
        v3_add(v3_add(v3_cross(then->x, now->x), v3_cross(then->y, now->y)), v3_cross(then->z, now->z)),
        0.5f);
}

static void add_piece(draw_list_t *list, const view_t *view, const cull_t *cull, const prop_piece_t *piece,
                      int mesh) {
    const int index = first_piece(mesh) + list->piece_counts[mesh];
    if (index == first_piece(mesh + 1)) {
        list->dropped++;
        return;
    }
    list->piece_counts[mesh]++;
    piece_instance_t *instance = &list->pieces[index];
    *instance = (piece_instance_t){*piece};
    if (piece->joint) carry(instance, cull);
    instance->piece.centre = v3_sub(instance->piece.centre, view->origin);
}

/* `eye` is in the world, in homogeneous coordinates. `distance` is the prop's, as if the detail were 1. */
static void add_prop(draw_list_t *list, const view_t *view, const cull_t *cull, const vec4 eye,
                     const prop_t *prop, float distance) {
    const prop_piece_t *end = cull->props->pieces + prop->first + prop->count, *piece = end;
    const float least = 100 * minf(distance / PIECE_REACH, WALL_SIZE),
                least_fine = 100 * distance / FINE_REACH;
    while (piece > end - prop->count && piece[-1].size >= least) piece--;
    /* The small pieces are on the large, and so are drawn before them. */
    for (; piece < end; piece++) {
        if (piece->joint && !cull->joints) continue;
        if (piece->on_wall &&
            v3_dot(piece->axes[2], v3_step(v3(eye[0], eye[1], eye[2]), piece->centre, -eye[3])) <
                -BEHIND_WALL * eye[3] * v3_length(piece->axes[2]))
            continue;
        int mesh = piece->shape;
        if (piece->size < least_fine)
            mesh = mesh == SHAPE_ROUND ? MESH_FAR_ROUND : mesh == SHAPE_BALL ? MESH_FAR_BALL : mesh;
        if (mesh == SHAPE_SHEET && piece->size < clampf(least_fine, SMALL_SHEET, LARGE_SHEET))
            mesh = MESH_FAR_SHEET;
        add_piece(list, view, cull, piece, mesh);
    }
}

/* Depth is not linear across a large triangle, so it is laid in sheets that are small near the exhibit. */
static void add_floor(draw_list_t *list, const view_t *view, const cull_t *cull) {
    const exhibit_t *exhibit = cull->exhibit;
    float edges[2 * FLOOR_SHEETS + 1];
    for (int i = 0; i < COUNT(edges); i++)
        edges[i] = exhibit->distance * sinhf(0.4f * (float)(i - FLOOR_SHEETS));
    for (int i = 0; i < 4 * FLOOR_SHEETS * FLOOR_SHEETS; i++) {
        const float *x = &edges[i % (2 * FLOOR_SHEETS)], *z = &edges[i / (2 * FLOOR_SHEETS)];
        const v3_t middle = v3((x[0] + x[1]) / 2, 0, (z[0] + z[1]) / 2);
        const prop_piece_t sheet = {.centre = v3_add(exhibit->floor, middle),
                                    .axes = {v3(x[1] - middle.x, 0, 0), v3(0, 0, z[0] - middle.z), V3_UP},

                                    .finish = exhibit->finish,
                                    .profile = {0, 0, 255},
                                    .shape = SHAPE_SHEET};
        add_piece(list, view, cull, &sheet, SHAPE_SHEET);
    }
}

void cull_props(draw_list_t *list, const view_t *view, const cull_t *cull) {
    const props_t *props = cull->props;
    if (!props) return;
    vec4 eye;
    view_eye(view, eye);
    vec4_set(eye, v3_step(v3(eye[0], eye[1], eye[2]), view->origin, eye[3]), eye[3]);
    if (cull->exhibit) {

        add_prop(list, view, cull, eye, cull->exhibit->prop, 0);
        /* The floor casts no shadow, and does not hide what is on it from an eye below. */
        if (eye[3] > 0 && eye[1] > cull->exhibit->floor.y) add_floor(list, view, cull);
        return;
    }
    uint16_t seen[PROP_MAX], order[PROP_MAX];
    uint8_t ranks[PROP_MAX];
    float distances[PROP_MAX];
    int count = 0;
    for (const prop_t *prop = props->all; prop < props->all + props->count; prop++) {
        if (prop->joint && !cull->joints) continue;
        const v3_t centre = joints_carry(cull->joints, prop->joint, prop->centre);
        if (!view_sees_sphere(view, centre, prop->radius)) continue;
        const float distance = maxf(v3_distance(centre, cull->eye) - prop->radius / 2, 0);
        distances[count] = cull->uniform ? CACHE_COARSENESS * cull->nearest : distance;
        ranks[count] = (uint8_t)minf(12 * sqrtf(distance), RANKS - 1);
        seen[count++] = (uint16_t)(prop - props->all);
    }
    order_by_rank(ranks, count, order);
    /* Pieces cost less than leaves, and so follow the detail only in part. */
    const float detail = minf(0.1f + 0.9f * cull->detail, 2 * cull->detail);
    for (int i = 0; i < count; i++)
        add_prop(list, view, cull, eye, &props->all[seen[order[i]]], distances[order[i]] / detail);
}
