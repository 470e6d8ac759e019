#include "places/valley/rocks.h"

#include "core/noise.h"

#define STRIDE 0.72f /* between stepping stones */

/* The ways that must stay open: the trail, the ledge, and the shore that leads to it on the left. */
static bool blocks_a_way(const site_t *site, v3_t at, float radius) {
    if (fabsf(path_nearest(&site->trail, at.x, at.z).offset) < 1.0f + radius) return true;
    cliff_place_t place = land_cliff_place(site, at.x, at.z);
    if (place.behind < -32 || place.behind > 5 || radius < 0.2f) return false;
    if (fabsf(place.across) < LEDGE_HALF_LENGTH && place.behind > LEDGE_FRONT + 0.3f - radius) return true;
    if (place.across > -LEDGE_HALF_LENGTH - 2 - radius && place.across < -9.5f + radius &&
        place.behind > -4 - radius)
        return true;
    return place.across < 0 && fabsf(site_water(site, at.x, at.z, false).from_still - 2.6f) < 0.9f + radius;
}

static void drop_rock(rocks_t *rocks, const site_t *site, v3_t at, float radius, rng_t *rng) {
    rock_t rock = rock_make(at, radius, rng);
    rock.centre.y =
        site_ground(site, at.x, at.z).height + rock.size.y * rng_between(rng, -0.25f, 0.15f) + 0.05f;
    bool inside = at.x > 0 && at.z > 0 && at.x < SITE_WIDTH && at.z < SITE_DEPTH;
    if (inside && !blocks_a_way(site, at, radius)) rocks_add(rocks, rock);
}

static float random_radius(float least, float most, rng_t *rng) {
    float random = rng_unit(rng);
    return mixf(least, most, 0.25f * random + 0.75f * square(square(random)) * random);
}

static void line_course(rocks_t *rocks, const site_t *site, const path_t *path, bool above, rng_t *rng) {
    for (int i = above ? 10 : 1; i < path->count; i++) {
        /* A step is a sill of stones, and the banks beside it are stony too. */
        bool sill = path->points[i].y - path->points[i - 1].y > 0.05f;
        float stony = smoothstep(-0.5f, 0.5f, noise_perlin(site->seed + 81, (float)i / 11, 0.5f));
        for (int k = 0; k < (sill ? 36 : 12 + (int)(20 * stony)); k++) {
            float along = (float)i - rng_unit(rng);
            v3_t at = v3_step(path_point(path, along), v3_right_of(path_direction(path, along)),
                              2.7f * rng_signed(rng));
            water_t water = site_water(site, at.x, at.z, above);
            float bank = smoothstep(-0.9f, -0.2f, water.outside), random = rng_unit(rng);
            if (water.outside > 0.9f || water.from_still < 0 || random > (sill ? 0.7f : 0.35f) + bank)
                continue;
            drop_rock(rocks, site, at, random_radius(0.13f, 0.55f + 0.4f * bank, rng), rng);
        }
    }
}

static void lay_stepping_stones(rocks_t *rocks, const site_t *site, rng_t *rng) {
    for (int i = 0; i < (int)(0.9f * TRAIL_LENGTH / STRIDE); i++) {
        v3_t at = path_point(&site->trail, STRIDE * (float)i);
        water_t water = site_water(site, at.x, at.z, false);
        if (water.outside > 0.35f) continue;
        at = v3_jitter(at, 0.09f, rng);
        rock_t rock = rock_make(at, rng_between(rng, 0.4f, 0.48f), rng);
        rock.size.y = 0.24f;
        rock.centre.y = water.level + 0.1f - ROCK_TOP * rock.size.y;
        rocks_add(rocks, rock);
    }
}

static void ring_pool(rocks_t *rocks, const site_t *site, rng_t *rng) {
    for (int i = 0; i < 3600; i++) {
        v3_t way = v3_heading(rng_between(rng, 0, TAU), 0);
        v3_t at = v3_step(site->pool.centre, way, site->pool.radius + rng_between(rng, -5, 3));
        float from_still = site_water(site, at.x, at.z, false).from_still, random = rng_unit(rng);
        float heaped = smoothstep(-0.3f, 0.5f, noise_perlin(site->seed + 82, at.x / 4, at.z / 4));
        if (random > (0.12f + 0.6f * heaped) * smoothstep(3.2f, 0.5f, fabsf(from_still + 0.6f))) continue;
        drop_rock(rocks, site, at, random_radius(0.12f, 0.5f + 0.8f * heaped, rng), rng);
    }
    /* What has fallen from the cliff lies under it. */
    for (int i = 0; i < 190; i++) {
        cliff_place_t place = {.across = rng_between(rng, -CLIFF_SHEER, CLIFF_SHEER) * (i & 1 ? 0.55f : 1)};
        float radius = random_radius(0.4f, ROCK_RADIUS_MAX - 0.3f, rng);
        place.behind = 1.1f - radius - 3.5f * square(rng_unit(rng));
        drop_rock(rocks, site, land_cliff_point(site, place, 0), radius, rng);
    }
}

/* Boulders have jammed between the notches of the lip, and at either end of it. */
static void jam_lip(rocks_t *rocks, const site_t *site, const cliff_t *cliff, rng_t *rng) {
    v3_t right = v3_right_of(site->cliff.axis);
    for (int i = 0; i <= NOTCH_COUNT; i++) {
        const spout_t *notch = &cliff->spouts[mini(i, NOTCH_COUNT - 1)];
        bool at_end = i == 0 || i == NOTCH_COUNT;
        float radius = at_end ? 1.5f : rng_between(rng, 0.5f, 1.15f);
        v3_t at = v3_step(notch->lip, right,
                          (i < NOTCH_COUNT ? -1.0f : 1.0f) * (notch->half_width + (at_end ? 1.0f : 0.2f)));
        rock_t rock =
            rock_make(v3_step(v3_add(site->cliff.centre, at), site->cliff.axis, 1.1f * radius), radius, rng);
        rock.size.y = radius * rng_between(rng, 0.7f, 1.1f);
        rock.centre.y += 0.05f * radius;
        if (at_end || rng_below(rng, 3)) rocks_add(rocks, rock);
    }
    /* Others have come over it, and stand in the spray. */
    for (int i = 0; i < 10; i++) {
        cliff_place_t place = {.across = 1.6f * LIP_HALF_WIDTH * rng_signed(rng)};
        place.behind = rng_between(rng, -4.5f, -1.5f);
        float radius = random_radius(0.9f, 1.9f, rng) * (0.8f + 0.06f * fabsf(place.across));
        rock_t rock = rock_make(land_cliff_point(site, place, site->cliff.centre.y), radius, rng);
        rock.size.y = radius * rng_between(rng, 0.7f, 1.2f);
        rocks_add(rocks, rock);
    }
}

void rocks_scatter(rocks_t *rocks, const site_t *site, const cliff_t *cliff) {
    rng_t rng = rng_make(site->seed + 83);

    lay_stepping_stones(rocks, site, &rng);
    jam_lip(rocks, site, cliff, &rng);
    ring_pool(rocks, site, &rng);
    line_course(rocks, site, &site->brook, false, &rng);
    line_course(rocks, site, &site->stream, true, &rng);
    rocks_index(rocks);
}
