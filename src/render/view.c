#include "render/view.h"

#include "frame.h"

/* A portrait frame opens upward rather than closing in to a keyhole. */
#define NARROWEST_HALF_WIDTH 0.42f

view_axes_t view_axes(camera_t camera, float aspect) {
    v3_t right = v3_square_to(camera.forward, v3(-camera.forward.z, 0, camera.forward.x));
    float half_height = tanf(camera.fov / 2);
    half_height *= maxf(NARROWEST_HALF_WIDTH / tanf(WALKER_FOV / 2) / aspect, 1);
    return (view_axes_t){v3_scale(right, half_height * aspect),
                         v3_scale(v3_cross(right, camera.forward), half_height), camera.forward};
}

static void set_row(view_t *view, int row, v3_t axis, float offset) {
    for (int i = 0; i < 3; i++) view->matrix[i][row] = axis.raw[i];
    view->matrix[3][row] = offset;
}

/* Each plane is the last row of the matrix plus or minus another (Gribb and Hartmann 2001). */
static void find_planes(view_t *view) {
    for (int plane = 0; plane < 8; plane++) {
        int row = mini(plane / 2, 2);
        float sign = plane & 1 ? -1.0f : 1.0f, terms[4];
        for (int i = 0; i < 4; i++) terms[i] = view->matrix[i][3] + sign * view->matrix[i][row];
        v3_t normal = v3(terms[0], terms[1], terms[2]);
        terms[3] -= v3_dot(normal, view->origin);
        for (int i = 0; i < 4; i++) view->planes[plane / 4][i][plane % 4] = terms[i] / v3_length(normal);
    }
}

view_t view_perspective(v3_t origin, view_axes_t axes, float shift_x, float shift_y) {
    view_t view = {.origin = origin};
    set_row(&view, 0, v3_step(v3_scale(axes.right, 1 / v3_dot(axes.right, axes.right)), axes.ahead, shift_x),
            0);
    set_row(&view, 1, v3_step(v3_scale(axes.up, 1 / v3_dot(axes.up, axes.up)), axes.ahead, shift_y), 0);
    set_row(&view, 2, v3(0, 0, 0), -NEAR_PLANE); /* projected() in projection.glsl adds the rest */
    set_row(&view, 3, axes.ahead, 0);
    find_planes(&view);
    return view;
}

static v3_t row_axis(const view_t *view, int row) {
    return v3(view->matrix[0][row], view->matrix[1][row], view->matrix[2][row]);
}

view_t view_mirrored(const view_t *view, float level, box_t crop, float shift_x, float shift_y) {
    view_t mirror = {.origin = view->origin};
    const float below = level - view->origin.y, shifts[4] = {shift_x, shift_y};
    for (int row = 0; row < 4; row++) {
        v3_t axis = v3_step(row_axis(view, row), row_axis(view, 3), shifts[row]);
        set_row(&mirror, row, v3(axis.x, -axis.y, axis.z), 2 * below * axis.y);
    }
    /* The near plane is laid on the water, which clips all that is under it (Lengyel 2005). */
    set_row(&mirror, 2, v3_sub(v3(0, MIRROR_SLANT, 0), row_axis(&mirror, 3)),
            -MIRROR_SLANT * below - mirror.matrix[3][3]);
    view_t cropped = mirror;
    for (int i = 0; i < 8; i++) {
        float *column = cropped.matrix[i / 2];
        column[i % 2] =
            (column[i % 2] - box_centre(crop).raw[i % 2] * column[3]) * 2 / box_size(crop).raw[i % 2];
    }
    find_planes(&cropped);
    memcpy(mirror.planes, cropped.planes, sizeof mirror.planes);
    return mirror;
}

v3_t view_project(const view_t *view, v3_t point) {
    point = v3_sub(point, view->origin);
    float depth = maxf(v3_dot(point, row_axis(view, 3)), NEAR_PLANE);
    return v3(v3_dot(point, row_axis(view, 0)) / depth, v3_dot(point, row_axis(view, 1)) / depth, 0);
}

void view_eye(const view_t *view, vec4 out) {
    const v3_t x = row_axis(view, 0), y = row_axis(view, 1), w = row_axis(view, 3);
    /* It is the point at which those three rows are 0, by Cramer's rule. */
    const float volume = v3_dot(v3_cross(x, y), w), *offsets = view->matrix[3];
    v3_t sum = v3_step(v3_step(v3_scale(v3_cross(y, w), offsets[0]), v3_cross(w, x), offsets[1]),
                       v3_cross(x, y), offsets[3]);
    vec4_set(out, volume == 0 ? sum : v3_scale(sum, -1 / volume), volume != 0);
}

view_t view_box(v3_t origin, v3_t centre, v3_t right, v3_t up, v3_t half_size) {
    view_t view = {.origin = origin};
    const v3_t axes[3] = {right, up, v3_cross(up, right)};
    for (int row = 0; row < 3; row++) {
        v3_t axis = v3_scale(axes[row], 1 / half_size.raw[row]);
        set_row(&view, row, axis, v3_dot(axis, v3_sub(origin, centre)));
    }
    set_row(&view, 3, v3(0, 0, 0), 1);
    find_planes(&view);
    return view;
}
