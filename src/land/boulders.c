#include "land/boulders.h"

#include "core/arena.h"
#include "core/noise.h"

#include <stdlib.h>

/* A ball cut by planes, whose edges the water has worn more or less round. */
static void shape_rock(rocks_t *rocks, int shape, uint32_t seed) {
    enum { CUTS = 18 };
    rng_t rng = rng_make(seed);
    v3_t cuts[CUTS]; /* each a normal over its distance */
    for (int i = 0; i < CUTS; i++) {
        v3_t normal = v3_unit(v3_jitter(v3(0, i ? 0 : 7, 0), 1, &rng));
        cuts[i] = v3_scale(normal, 1 / (i ? rng_between(&rng, shape % 3 ? 0.5f : 0.68f, 1.0f) : ROCK_TOP));
    }
    float sharpness = shape & 1 ? 90 : 30;
    for (int i = 0; i < (ROCK_CELLS + 1) * (ROCK_CELLS + 1); i++) {
        int row = i / (ROCK_CELLS + 1), column = i % (ROCK_CELLS + 1);
        float a = 2 * (float)column / ROCK_CELLS - 1, b = 1 - 2 * (float)row / ROCK_CELLS;
        v3_t disc = v3(a * sqrtf(1 - square(b) / 2), 0, b * sqrtf(1 - square(a) / 2));
        v3_t way = v3_turn(V3_UP, v3_flat(v3_unit(disc)), 2.6f * v3_length(disc));
        float sum = 0, total = 0;
        for (int k = 0; k <= CUTS; k++) {
            float nearness = k < CUTS ? v3_dot(way, cuts[k]) : 0.85f,
                  weight = exponential(sharpness * (nearness - 1));
            sum += nearness * weight;
            total += weight;
        }
        float radius = total / sum + 0.05f * noise_simplex3(seed, v3_scale(way, 1.7f)) -
                       0.04f * fabsf(noise_simplex3(seed + 1, v3(2 * way.x, 5 * way.y, 2 * way.z)));
        rocks->shapes[row][shape][column] =
            (rock_point_t){v3_scale(way, radius), smoothstep(-1.1f, 0.4f, way.y)};
    }
}

void rocks_shape(rocks_t *rocks, uint32_t seed) {
    for (int shape = 0; shape < ROCK_SHAPES; shape++)
        shape_rock(rocks, shape, hash_cell(seed + 80, shape, 0));
}

rock_t rock_make(v3_t centre, float radius, rng_t *rng) {
    rock_t rock = {centre, v3(radius, radius, radius), .shape = rng_below(rng, ROCK_SHAPES)};
    rock.size.y *= rng_between(rng, 0.36f, 0.9f);
    rock.size.z *= rng_between(rng, 0.55f, 1);
    float turn = rng_between(rng, 0, TAU);
    rock.cos_turn = cosine(turn);
    rock.sin_turn = sine(turn);
    return rock;
}

void rocks_add(rocks_t *rocks, rock_t rock) {
    require_room(rocks->count < ROCK_MAX, "the list of boulders");
    rocks->rocks[rocks->count++] = rock;
}

static int compare_rocks(const void *first, const void *second) {
    const rock_t *a = first, *b = second;
    return a->centre.z != b->centre.z ? (a->centre.z > b->centre.z ? 1 : -1) : memcmp(a, b, sizeof *a);
}

void rocks_index(rocks_t *rocks) {
    qsort(rocks->rocks, (size_t)rocks->count, sizeof *rocks->rocks, compare_rocks);
    for (int i = 0; i < rocks->count; i++) {
        const rock_t *rock = &rocks->rocks[i];
        struct rock_run *run = &rocks->runs[i / ROCK_RUN];
        if (i % ROCK_RUN == 0) *run = (struct rock_run){BOX_EMPTY};
        *run = (struct rock_run){box_with(run->bounds, rock->centre, ROCK_REACH * rock->size.x),
                                 maxf(run->largest, rock->size.x)};
    }
}

const rock_t *rocks_from(const rocks_t *rocks, float z) {
    int before = 0;
    for (int stride = 8192; stride > 0; stride /= 2) {
        if (before + stride <= rocks->count &&
            rocks->rocks[before + stride - 1].centre.z < z - ROCK_RADIUS_MAX)
            before += stride;
    }
    return rocks->rocks + before;
}

solid_t rock_solid(const rock_t *rock) {
    return (solid_t){rock->centre.x, rock->centre.z, 0.38f * (rock->size.x + rock->size.z),
                     rock->centre.y + ROCK_TOP * rock->size.y};
}
