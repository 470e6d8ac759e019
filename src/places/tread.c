#include "places/tread.h"

#include "core/noise.h"

#define MARKED 17.0f    /* metres within which the ground knows how far it is from the path */
#define EARTHWORKS 8.0f /* and within which it may be moved */
#define BENCH_HALF_WIDTH 0.9f
#define BANK_SLOPE 1.25f
#define DEEPEST_CUT 2.0f
#define KEPT_CUT 0.45f       /* which leaves some of KEPT_PLAY for the uphill side */
#define STAIR_CLEARANCE 0.7f /* over the ground, at which its steepness no longer stops a walker */
#define STAIR_APPROACH 4.0f  /* metres in which a stair gains that */
#define CLEAR_OF_ROCKS 0.9f

enum { EVENING_PASSES = 10 };

static float clearance_at(const tread_t *tread, float along) {
    return STAIR_CLEARANCE *
           saturate(minf(along - tread->raised.min, tread->raised.max - along) / STAIR_APPROACH);
}

static float beyond_kept(const tread_t *tread, v3_t point) {
    return box_distance(tread->kept, v3_flat(point));
}

/* No point is lowered. */
static void limit_grade(path_t *path, float steepest) {
    const float rise = steepest * path->spacing;
    v3_t *points = path->points;
    for (int i = 1; i < path->count; i++) points[i].y = maxf(points[i].y, points[i - 1].y - rise);
    for (int i = path->count - 2; i >= 0; i--) points[i].y = maxf(points[i].y, points[i + 1].y - rise);
}

static void even_out(path_t *path) {
    float before = path->points[0].y;
    for (v3_t *point = path->points + 1; point < path->points + path->count - 1; point++) {
        const float between = (before + point[1].y) / 2;
        before = point->y;
        point->y = (point->y + between) / 2;
    }
}

void tread_grade(tread_t *tread, const terrain_t *terrain, float steepest) {
    path_t *path = &tread->path;
    float lowest[PATH_POINT_MAX];
    tread->bounds = BOX_EMPTY;
    for (int i = 0; i < path->count; i++) {
        v3_t *point = &path->points[i];
        const float ground = terrain_ground(terrain, point->x, point->z).height;
        const float cut = minf(KEPT_CUT + 0.2f * beyond_kept(tread, *point), DEEPEST_CUT);
        lowest[i] = maxf(point->y, ground - cut + clearance_at(tread, (float)i));
        point->y = maxf(ground, lowest[i]);
        tread->bounds = box_with(tread->bounds, *point, MARKED);
    }
    for (int pass = 0; pass < EVENING_PASSES; pass++) {
        even_out(path);
        for (int i = 0; i < path->count; i++) path->points[i].y = maxf(path->points[i].y, lowest[i]);
    }
    limit_grade(path, steepest);
}

/* Every point within reach has a say, so that there is no break between the two legs of a bend. */
static float bench_height(const tread_t *tread, float x, float z) {
    const path_t *path = &tread->path;
    const float reach = EARTHWORKS + path->spacing;
    float sum = 0, total = 1e-20f;
    for (int i = 0; (i = path_next_within(path, i, x, z, reach)) < path->count; i++) {
        const float squared = square(path->points[i].x - x) + square(path->points[i].z - z);
        const float weight = (square(reach) - squared) / (square(squared + 2.25f) * (squared + 2.25f));
        sum += weight * (path->points[i].y - clearance_at(tread, (float)i));
        total += weight;
    }
    return sum / total;
}

static float earth_moved(const tread_t *tread, float x, float z, float height, float distance) {
    const float aside = maxf(distance - BENCH_HALF_WIDTH, 0),
                bank = BANK_SLOPE * square(aside) / (aside + 0.5f);
    const float bench = bench_height(tread, x, z) + 0.05f * noise_perlin(tread->seed + 2, x / 2.1f, z / 2.1f);
    const float play = KEPT_PLAY + beyond_kept(tread, v3(x, 0, z));
    return clampf(clampf(height, bench - bank, bench + bank) - height, -play, play) *
           smoothstep(EARTHWORKS, EARTHWORKS / 2, distance);
}

ground_t tread_shape(const tread_t *tread, float x, float z, ground_t ground, float share) {
    if (!is_over(&tread->bounds, x, z)) return ground;
    const path_nearest_t nearest = path_nearest_within(&tread->path, x, z, MARKED);
    const float distance = fabsf(nearest.offset);
    if (distance >= MARKED) return ground;
    const float half_width = 0.5f + 0.14f * noise_perlin(tread->seed, x / 9, z / 9) +
                             0.14f * noise_perlin(tread->seed + 1, x / 1.9f, z / 1.9f);
    const float from_path = distance / half_width + 4 * (1 - share), from_others = fabsf(ground.from_path);
    /* It yields to a path that was there before. */
    share *= smoothstep(1, 5, from_others);
    if (distance < EARTHWORKS) ground.height += share * earth_moved(tread, x, z, ground.height, distance);
    if (from_path < from_others) ground.from_path = copysignf(from_path, nearest.offset);
    return ground;
}

void tread_clear(const tread_t *tread, rocks_t *rocks) {
    int kept = 0;
    for (const rock_t *rock = rocks->rocks; rock < rocks->rocks + rocks->count; rock++) {
        const v3_t at = rock->centre;
        const float reach = CLEAR_OF_ROCKS + rock_solid(rock).radius;
        if (!is_over(&tread->bounds, at.x, at.z) ||
            fabsf(path_nearest_within(&tread->path, at.x, at.z, reach).offset) >= reach)
            rocks->rocks[kept++] = *rock;
    }
    rocks->count = kept;
    rocks_index(rocks);
}
