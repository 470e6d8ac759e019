#include "land/path.h"

v3_t path_point(const path_t *path, float along) {
    along = clampf(along, 0, (float)(path->count - 1));
    int i = mini((int)along, path->count - 2);
    return v3_mix(path->points[i], path->points[i + 1], along - (float)i);
}

static int nearest_point(const path_t *path, float x, float z, int from, int to, int stride) {
    int best = 0;
    float least = 1e18f;
    for (int i = maxi(from, 0); i <= mini(to, path->count - 1); i += stride) {
        float distance = square(path->points[i].x - x) + square(path->points[i].z - z);
        if (distance < least) least = distance, best = i;
    }
    return best;
}

/* Between the neighbours of the nearest point. */
static path_nearest_t nearest_by(const path_t *path, int i, float x, float z) {
    int before = maxi(i - 1, 0), after = mini(i + 1, path->count - 1);
    v3_t here = v3(x, 0, z), span = v3_flat(v3_sub(path->points[after], path->points[before]));
    float ahead = v3_dot(v3_sub(here, path->points[i]), span) / v3_dot(span, span) * (float)(after - before);
    float along = clampf((float)i + ahead, (float)before, (float)after);
    v3_t away = v3_flat(v3_sub(here, path_point(path, along)));
    return (path_nearest_t){copysignf(v3_length(away), span.x * away.z - span.z * away.x), along};
}

/* The nearest point within `reach`, which it lowers to its distance, or -1. Each leap is as long as it can be
 * without passing a nearer point, and `haste` times the distance longer. */
static int leap_to_nearest(const path_t *path, v3_t to, float *reach, float haste) {
    const float per_metre = 1 / path->spacing;
    int best = -1;
    for (int i = 0; i < path->count;) {
        const float distance = level_distance(path->points[i], to);
        if (distance <= *reach) *reach = distance, best = i;
        i += 1 + (int)minf((distance - *reach + haste * distance) * per_metre, PATH_POINT_MAX);
    }
    return best;
}

path_nearest_t path_nearest_within(const path_t *path, float x, float z, float reach) {
    if (path->spacing == 0) {
        int i = nearest_point(path, x, z, 4, path->count, 16);
        i = nearest_point(path, x, z, i - 16, i + 16, 4);
        return nearest_by(path, nearest_point(path, x, z, i - 3, i + 3, 1), x, z);
    }
    float within = reach + path->spacing;
    const int rough = leap_to_nearest(path, v3(x, 0, z), &within, 0.5f),
              exact = leap_to_nearest(path, v3(x, 0, z), &within, 0);
    if (maxi(rough, exact) < 0) return (path_nearest_t){.offset = reach};
    return nearest_by(path, exact < 0 ? rough : exact, x, z);
}

path_nearest_t path_nearest(const path_t *path, float x, float z) {
    return path_nearest_within(path, x, z, 1e18f);
}

int path_next_within(const path_t *path, int from, float x, float z, float reach) {
    while (from < path->count) {
        const float beyond = level_distance(path->points[from], v3(x, 0, z)) - reach;
        if (beyond < 0) return from;
        from += 1 + (int)minf(beyond / path->spacing, PATH_POINT_MAX);
    }
    return path->count;
}

/* A metre apart, or further if the path could not hold so many. */
static void space_evenly(path_t *path, const v3_t *corners, int count) {
    float length = 0;
    for (int i = 1; i < count; i++) length += level_distance(corners[i - 1], corners[i]);
    path->count = clampi((int)length + 2, 2, PATH_POINT_MAX);
    path->spacing = length / path_length(path);
    float passed = 0;
    for (int i = 0, leg = 0; i < path->count; i++) {
        const float metres = path->spacing * (float)i;
        while (leg < count - 2 && passed + level_distance(corners[leg], corners[leg + 1]) <= metres) {
            passed += level_distance(corners[leg], corners[leg + 1]);
            leg++;
        }
        const float share = (metres - passed) / maxf(level_distance(corners[leg], corners[leg + 1]), 1e-6f);
        path->points[i] = v3_flat(v3_mix(corners[leg], corners[leg + 1], minf(share, 1)));
    }
}

void path_through(path_t *path, const v3_t *corners, int count, float rounding) {
    path_t rounded;
    space_evenly(&rounded, corners, count);
    for (int pass = 0; (float)pass < 2 * square(rounding); pass++) {
        v3_t before = rounded.points[0];
        for (v3_t *point = rounded.points + 1; point < rounded.points + rounded.count - 1; point++) {
            const v3_t between = v3_mix(before, point[1], 0.5f);
            before = *point;
            *point = v3_mix(*point, between, 0.5f);
        }
    }
    space_evenly(path, rounded.points, rounded.count);
}

v3_t path_mean(const path_t *path, int centre, int reach) {
    v3_t sum = v3(0, 0, 0);
    for (int i = -reach; i <= reach; i++) sum = v3_add(sum, path_point(path, (float)(centre + i)));
    return v3_scale(sum, 1.0f / (float)(2 * reach + 1));
}

v3_t path_direction(const path_t *path, float along) {
    return v3_unit(v3_flat(v3_sub(path_point(path, along + 1), path_point(path, along - 1))));
}

v3_t path_ahead(const path_t *path, float along) {
    const float steps = 6, ahead = minf(along + steps, path_length(path));
    return v3_unit(v3_flat(v3_sub(path_point(path, ahead), path_point(path, ahead - steps))));
}
