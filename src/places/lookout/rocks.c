/* The boulders of the crag, which give it its outline, and those beside the climb. */
#include "places/lookout/lookout.h"

#define OPEN_HALF_ANGLE 0.36f /* the tangent within which nothing stands in the view */
#define STEEPEST_BED 1.3f     /* on which a boulder still lies */

enum { CRAG_TRIES = 330, WAYSIDE_EVERY = 5 };

static bool blocks_view(const spur_t *spur, const rock_t *rock) {
    const v3_t from_brink = v3_sub(rock->centre, spur->brink);
    const float ahead = v3_dot(from_brink, spur->facing);
    return ahead > -1 && from_brink.y + rock->size.y > -0.7f * ahead &&
           fabsf(v3_dot(from_brink, v3_right_of(spur->facing))) - 0.8f * rock->size.x <
               OPEN_HALF_ANGLE * ahead;
}

/* `tallness` is its height for its width, and it is sunk by how steep the ground is. */
static void bed_rock(const spur_t *spur, const terrain_t *terrain, rocks_t *rocks, v3_t at, float radius,
                     range_t tallness, rng_t *rng) {
    rock_t rock = rock_make(at, radius, rng);
    rock.size.y = radius * rng_in(rng, tallness);
    float lowest = rock.centre.y = terrain_ground(terrain, at.x, at.z).height;
    for (int i = 0; i < 3; i++) {
        const v3_t edge = v3_step(at, v3_heading(TAU * (float)i / 3, 0), 0.6f * radius);
        lowest = minf(lowest, terrain_ground(terrain, edge.x, edge.z).height);
    }
    if (rock.centre.y - lowest > 1.6f * STEEPEST_BED * radius) return;
    rock.size.y = minf(rock.size.y + 0.5f * (rock.centre.y - lowest), ROCK_REACH * radius);
    rock.centre.y = mixf(rock.centre.y, lowest, 0.55f) + 0.1f * rock.size.y;
    if (!blocks_view(spur, &rock)) rocks_add(rocks, rock);
}

void lookout_heap_rocks(const lookout_t *lookout, const terrain_t *terrain, rocks_t *rocks) {
    const range_t upright = {0.6f, 1.0f}, flat = {0.22f, 0.6f};
    const spur_t *spur = &lookout->spur;
    rng_t rng = rng_make(spur->seed + 30);
    for (int i = 0; i < CRAG_TRIES; i++) {
        v3_t at = v3_mix(spur->brink, spur->summit, 1.1f * square(rng_unit(&rng)));
        at = v3_jitter(at, 11, &rng);
        const float radius = mixf(0.35f, ROCK_RADIUS_MAX, square(rng_unit(&rng)));
        bed_rock(spur, terrain, rocks, at, radius, flat, &rng);
    }
    const path_t *path = &lookout->tread.path;
    for (int i = (int)lookout->tread.raised.max; i < path->count; i += WAYSIDE_EVERY) {
        const v3_t at = v3_jitter(path->points[i], 6, &rng);
        const float radius = mixf(0.3f, 1.9f, square(square(rng_unit(&rng))));
        if (at.z < spur->kept.min.z) bed_rock(spur, terrain, rocks, at, radius, upright, &rng);
    }
}
