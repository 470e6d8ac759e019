#include "places/valley/land.h"

#include "core/noise.h"

#define VALLEY_FLOOR 30.0f /* at the trailhead, well above the sea */
#define VALLEY_GRADE 0.024f
#define PLATEAU_HEIGHT (FALL_HEIGHT + 3)
#define BROOK_HALF_WIDTH 1.25f
#define BANK_HEIGHT 0.3f
#define POOL_DEPTH 2.3f

float land_floor(float z) {
    return VALLEY_FLOOR + VALLEY_GRADE * (TRAILHEAD_Z - z);
}

static float cliff_curve(float across) {
    return 11 * smoothstep(0, 32, fabsf(across));
}

cliff_place_t land_cliff_place(const site_t *site, float x, float z) {
    v3_t from_foot = v3_sub(v3(x, 0, z), site->cliff.centre);
    float across = v3_dot(from_foot, v3_right_of(site->cliff.axis));
    return (cliff_place_t){across, v3_dot(from_foot, site->cliff.axis) + cliff_curve(across)};
}

v3_t land_cliff_point(const site_t *site, cliff_place_t place, float y) {
    v3_t at = v3_step(site->cliff.centre, v3_right_of(site->cliff.axis), place.across);
    at = v3_step(at, site->cliff.axis, place.behind - cliff_curve(place.across));
    return v3(at.x, y, at.z);
}

range_t land_cliff_ramp(float across) {
    /* Away from the pool it slackens into a hillside. */
    float foot = 4.0f - 5 * smoothstep(24, 50, fabsf(across));
    return (range_t){foot, foot + 2.5f + 44 * smoothstep(22, 75, fabsf(across))};
}

/* 0 below the cliff and 1 above it. */
static float cliff_rise(const site_t *site, cliff_place_t place, float x, float z) {
    if (place.behind < -6) return 0;
    range_t ramp = land_cliff_ramp(place.across);
    float loose = smoothstep(CLIFF_SHEER, 48, fabsf(place.across));
    float behind = place.behind + 3.5f * loose * noise_fbm(site->seed + 12, x / 9, z / 9, 3);
    float rise = saturate((behind - ramp.min) / (ramp.max - ramp.min));
    return mixf(rise, smoothstep(0, 1, rise), loose);
}

/* Metres beyond the pool's shore; negative inside it. */
static float pool_distance(const site_t *site, float x, float z) {
    float ragged = 2.0f * noise_fbm(site->seed + 11, x / 7, z / 7, 2);
    return level_distance(site->pool.centre, v3(x, 0, z)) - site->pool.radius + ragged;
}

float land_unshaped(const site_t *site, float x, float z) {
    float row = clampf(z / SITE_DEPTH, 0, 0.9999f) * (AXIS_POINTS - 1);
    float from_axis = fabsf(x - mixf(site->axis[(int)row], site->axis[(int)row + 1], row - floorf(row)));
    float side = smoothstep(14, 135, from_axis);
    float height = land_floor(z) + side * (17 + 14 * noise_ridged(site->seed + 1, x / 90, z / 90, 3));
    height += (1.5f + 3 * side) * noise_fbm(site->seed + 4, x / 26, z / 26, 4);
    float kept =
        maxf(smoothstep(20, 4, level_distance(site->temple.centre, v3(x, 0, z)) - site->temple.radius),
             smoothstep(34, 8, level_distance(site->pool.centre, v3(x, 0, z)) - site->pool.radius));
    return mixf(height, site->temple.centre.y, kept);
}

water_t site_water(const site_t *site, float x, float z, bool above) {
    const path_t *path = above ? &site->stream : &site->brook;
    water_t water = {.course = path_nearest(path, x, z), .from_still = 1e3f};
    water.level = course_level(path, water.course.along, v3(x, 0, z));
    float half_width = BROOK_HALF_WIDTH * (1 + 0.75f * noise_fbm(site->seed + 13, x / 4, z / 4, 2));
    if (above) {
        half_width = mixf(LIP_HALF_WIDTH, 1.3f * half_width, smoothstep(6, 18, water.course.along));
        half_width -= 4 * smoothstep((float)path->count - 14, (float)path->count, water.course.along);
    }
    water.outside = fabsf(water.course.offset) - half_width;
    if (above || level_distance(site->pool.centre, v3(x, 0, z)) > 60) return water;
    float from_ledge = land_cliff_place(site, x, z).behind - LEDGE_FRONT + 0.9f;
    water.from_still =
        maxf(pool_distance(site, x, z), from_ledge + 0.5f * noise_perlin(site->seed + 28, x / 2, z / 2));
    if (water.from_still < water.outside) {
        water.level = mixf(site->pool.centre.y, water.level, smoothstep(2, 5, water.from_still));
        water.outside = water.from_still;
    }
    return water;
}

/* Brings the land down, or up, to the banks, and digs the bed between them. */
static float carve(const site_t *site, water_t water, float height, float valley_width, float x, float z) {
    if (water.outside > valley_width) return height;
    height = mixf(water.level + BANK_HEIGHT, height, smoothstep(WATER_MARGIN, valley_width, water.outside));
    float depth = 0.27f + 0.2f * noise_perlin(site->seed + 29, x / 3.1f, z / 3.1f);
    depth += POOL_DEPTH * smoothstep(-0.5f, -9, water.from_still);
    return mixf(water.level - depth, height, smoothstep(-0.9f, 0.9f, water.outside));
}

typedef struct {
    float height;
    water_t water;
    float rise; /* up the cliff */
} carved_t;

static carved_t carved(const site_t *site, float x, float z) {
    float base = land_unshaped(site, x, z);
    carved_t land = {.rise = cliff_rise(site, land_cliff_place(site, x, z), x, z)};
    if (land.rise < 1) {
        land.water = site_water(site, x, z, false);
        land.height = carve(site, land.water, base, 9, x, z);
    }
    if (land.rise > 0) {
        water_t stream = site_water(site, x, z, true);
        float plateau = base + PLATEAU_HEIGHT + 2 * noise_perlin(site->seed + 16, x / 9, z / 9);
        land.height = mixf(land.height, carve(site, stream, plateau, 8, x, z), land.rise);
        if (land.rise == 1) land.water = stream;
    }
    return land;
}

float land_carved(const site_t *site, float x, float z) {
    return carved(site, x, z).height;
}

/* The earth that fills the terrace, under its paving, and the banks of spoil round it and the enclosure. */
static float earthworks(const site_t *site, float x, float z) {
    v3_t from_temple = v3_sub(v3(x, 0, z), site->temple.centre),
         from_gate = v3_sub(v3(x, 0, z), site->gate.centre);
    if (v3_length(v3_flat(from_temple)) > 80) return 0;
    v3_t axis = site->temple.axis, right = v3_right_of(axis);
    const terrace_t *terrace = &site->terrace;
    float across = fabsf(v3_dot(from_temple, right));
    float outside =
        maxf(across - terrace->half_width, fabsf(v3_dot(from_temple, axis)) - terrace->half_depth);
    float top_edge = -TERRACE_SETBACK * (float)(terrace->steps - 1);
    float fill =
        (TERRACE_RISE * (float)terrace->steps - 0.9f) * smoothstep(top_edge - 1.2f, top_edge - 4, outside);
    float along_wall = fabsf(v3_dot(from_gate, right));
    float by_wall = smoothstep(2.6f, 0.4f, fabsf(v3_dot(from_gate, axis))) * smoothstep(3, 5, along_wall) *
                    smoothstep(22, 16, along_wall);
    float by_terrace = smoothstep(2.8f, 0, fabsf(outside)) * smoothstep(3, 6, across);
    return fill +
           maxf(by_wall, by_terrace) * 0.5f * saturate(0.45f + noise_perlin(site->seed + 19, x / 4, z / 4));
}

static float clearing_at(const site_t *site, float from_still, float x, float z) {
    v3_t forecourt = v3_mix(site->gate.centre, site->temple.centre, 0.6f);
    /* It is wider to the west, which lets the afternoon sun on to the temple. */
    float from_open = minf(level_distance(site->temple.centre, v3(x + 3, 0, z)) - site->temple.radius - 3,
                           minf(from_still - 3, level_distance(forecourt, v3(x, 0, z)) - 9));
    from_open = minf(from_open,
                     level_distance(v3_mix(site->temple.centre, site->pool.centre, 0.55f), v3(x, 0, z)) - 7);
    return smoothstep(9, -1, from_open + 4 * noise_perlin(site->seed + 18, x / 11, z / 11));
}

/* The mounds that fallen trees have thrown up, and the pits beside them. They stay within 0.7 m of the
 * ground without them, since links point at that. */
static float hummocks(const site_t *site, float x, float z) {
    const float mounds = smoothstep(-0.1f, 0.8f, noise_simplex2(site->seed + 32, x / 6.5f, z / 6.5f));
    const float unbuilt =
        smoothstep(4, 9, level_distance(site->gate.centre, v3(x, 0, z))) *
        smoothstep(0, 4, level_distance(site->temple.centre, v3(x, 0, z)) - site->temple.radius);
    return unbuilt * (0.45f * mounds - 0.06f + 0.14f * noise_simplex2(site->seed + 33, x / 2.9f, z / 2.9f) +
                      0.065f * noise_perlin(site->seed + 34, x / 0.9f, z / 0.9f));
}

ground_t site_ground(const site_t *site, float x, float z) {
    carved_t land = carved(site, x, z);
    water_t water = land.water;
    path_nearest_t trail = path_nearest(&site->trail, x, z);
    float from_trail = fabsf(trail.offset);
    float half_width =
        0.52f + 0.18f * noise_perlin(site->seed + 14, trail.along / 9, 0.5f) +
        0.16f * noise_perlin(site->seed + 35, trail.along / 1.9f, trail.offset > 0 ? 3.5f : 0.5f);
    float hollows = noise_fbm(site->seed + 15, x / 2.3f, z / 2.3f, 2);

    float clearing = clearing_at(site, water.from_still, x, z);

    float height = land.height + earthworks(site, x, z) * smoothstep(0, 2, water.outside);
    float bench = smoothstep(3.6f, 0.8f, from_trail) * smoothstep(-0.2f, 1.3f, water.outside);
    height = mixf(height, path_point(&site->trail, trail.along).y + 0.13f, bench);
    float tread = smoothstep(half_width + 0.6f, half_width - 0.4f, from_trail);
    /* Gravel has gathered at the ford. */
    height = mixf(height, maxf(height, water.level - 0.13f), smoothstep(2.5f, 1, from_trail));
    height += hollows * mixf(0.2f, 0.1f, tread) - 0.13f * tread * bench;

    height += hummocks(site, x, z) * smoothstep(half_width + 0.1f, half_width + 1.5f, from_trail) *
              smoothstep(1, 3.5f, water.outside) * (1 - 0.9f * clearing) *
              smoothstep(9, 14, fabsf(land_cliff_place(site, x, z).behind - 2));

    float over_water = height - water.level, from_water = water.outside + maxf(over_water - 1, 0);
    float damp = 0.25f + 0.3f * noise_perlin(site->seed + 17, x / 17, z / 17) - 0.75f * hollows * tread;
    float wetness = maxf(clampf(damp, 0, 0.8f), 0.8f * smoothstep(7, 0.5f, from_water));
    wetness = mixf(wetness, 1,
                   smoothstep(0.3f, -0.06f, over_water) * smoothstep(1.6f, WATER_MARGIN, water.outside));
    return (ground_t){height, trail.offset / half_width, wetness, clearing};
}

static ground_t ground_of(const void *site, float x, float z) {
    return site_ground(site, x, z);
}

terrain_t site_terrain(const site_t *site) {
    return (terrain_t){site, ground_of};
}
