/* A way of looking at the world, as a value: the camera, the shadow maps and the bakes all use one. */
#pragma once

#include "core/lanes.h"
#include "packet/camera.h"

#include <cglm/types.h>
#include <string.h>

typedef struct {
    v3_t origin; /* positions are sent to the GPU relative to this */
    mat4 matrix; /* from there to clip space */
    /* Two sets of four planes, each as x, y, z and offset, in world space and facing in. */
    lanes_t planes[2][4];
} view_t;

/* The camera's own axes; `right` and `up` reach the frame's edge one metre ahead. */
typedef struct {
    v3_t right, up, ahead;
} view_axes_t;

view_axes_t view_axes(camera_t camera, float aspect);
/* `shift_x` and `shift_y` move the picture, in clip space. */
view_t view_perspective(v3_t origin, view_axes_t axes, float shift_x, float shift_y);
/* The same view of the world's reflection in level water, culled to a rectangle of clip space. */
view_t view_mirrored(const view_t *view, float level, box_t crop, float shift_x, float shift_y);
/* Where a point is in clip space; one behind the eye is far off to its own side. */
v3_t view_project(const view_t *view, v3_t point);
/* Where its rays start, from its origin and with a w of 1; or, if they are parallel, the way back along them
 * with a w of 0. */
void view_eye(const view_t *view, vec4 out);
/* A box round `centre`, seen down minus the cross product of the unit vectors `right` and `up`. */
view_t view_box(v3_t origin, v3_t centre, v3_t right, v3_t up, v3_t half_size);

static inline lanes_t lanes_of(v3_t point) {
    return (lanes_t){point.x, point.y, point.z};
}

static inline bool lanes_negative(lanes_t a, lanes_t b) {
    return lanes_any((a < 0) | (b < 0));
}

static inline lanes_t planes_distance(const lanes_t *planes, v3_t point) {
    return planes[0] * point.x + planes[1] * point.y + planes[2] * point.z + planes[3];
}

static inline bool view_sees_sphere(const view_t *view, v3_t centre, float radius) {
    return !lanes_negative(planes_distance(view->planes[0], centre) + radius,
                           planes_distance(view->planes[1], centre) + radius);
}

/* The same for four spheres at once. */
static inline lane_ints_t view_sees_spheres(const view_t *view, const lanes_t centre[3], lanes_t radius) {
    lane_ints_t seen = radius >= 0;
    for (int i = 0; i < 6; i++) {
        const lanes_t *planes = view->planes[i / LANES];
        const int at = i % LANES;
        seen &= centre[0] * planes[0][at] + centre[1] * planes[1][at] + centre[2] * planes[2][at] +
                    planes[3][at] >=
                -radius;
    }
    return seen;
}

static inline lanes_t box_clearance(const lanes_t *planes, v3_t centre, v3_t half) {
    lanes_t clearance = planes_distance(planes, centre);
    for (int i = 0; i < 3; i++) clearance += lanes_abs(planes[i]) * half.raw[i];
    return clearance;
}

static inline bool view_sees_box(const view_t *view, box_t box) {
    v3_t centre = box_centre(box), half = v3_scale(box_size(box), 0.5f);
    return !lanes_negative(box_clearance(view->planes[0], centre, half),
                           box_clearance(view->planes[1], centre, half));
}

static inline void vec3_set(vec3 out, v3_t xyz) {
    memcpy(out, xyz.raw, sizeof xyz.raw);
}

static inline void vec4_set(vec4 out, v3_t xyz, float w) {
    memcpy(out, xyz.raw, sizeof xyz.raw);
    out[3] = w;
}
