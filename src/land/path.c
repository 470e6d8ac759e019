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

path_nearest_t path_nearest(const path_t *path, float x, float z) {
    int i = nearest_point(path, x, z, 4, path->count, 16);
    i = nearest_point(path, x, z, i - 16, i + 16, 4);
    i = nearest_point(path, x, z, i - 3, i + 3, 1);
    int before = maxi(i - 1, 0), after = mini(i + 1, path->count - 1);
    v3_t here = v3(x, 0, z), span = v3_flat(v3_sub(path->points[after], path->points[before]));
    float ahead = v3_dot(v3_sub(here, path->points[i]), span) / v3_dot(span, span) * (float)(after - before);
    float along = clampf((float)i + ahead, (float)before, (float)after);
    v3_t away = v3_flat(v3_sub(here, path_point(path, along)));
    return (path_nearest_t){copysignf(v3_length(away), span.x * away.z - span.z * away.x), along};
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
