#include "map/features.h"

#include "land/country/rivers.h"
#include "map/waterways.h"

enum { PEAK_RANK = 4, FIRST_BAY_RANK = 5, LAST_ISLAND_RANK = 7 };

#define LOWEST_PEAK 25.0f
#define WIDEST_ISLAND 4500.0f /* from its summit to its furthest shore */

typedef struct {
    const world_t *world;
    int rank;
    spot_t corner;
    float side;
} square_t;

static square_t square_at(const world_t *world, int rank, int column, int row) {
    const double side = feature_square_metres(rank);
    return (square_t){world, rank, {column * side, row * side}, (float)side};
}

static square_t square_round(const world_t *world, int rank, spot_t spot) {
    const lattice_t at = lattice_at(spot, feature_square_metres(rank));
    return square_at(world, rank, at.column, at.row);
}

static bool holds(square_t area, spot_t spot) {
    const v3_t at = spot_offset(area.corner, spot);
    return at.x >= 0 && at.z >= 0 && at.x < area.side && at.z < area.side;
}

/* The middle of a cell, of a grid that has so many along the square's side. */
static spot_t grid_spot(square_t area, int across, int x, int z) {
    const float step = area.side / (float)across;
    return spot_step(area.corner, ((float)x + 0.5f) * step, ((float)z + 0.5f) * step);
}

static uint32_t key_at(const world_t *world, feature_kind_t kind, spot_t spot) {
    return hash_cell(hash_key(world->seed, kind), (int)spot.x, (int)spot.z);
}

/* Away from home it leaves out the relics, each of which would have to be sited first. */
static float height_at(const world_t *world, spot_t spot, float cell) {
    if (fabs(spot.x) > PLACE_REACH || fabs(spot.z) > PLACE_REACH)
        return country_at(world->country, spot, cell).ground.height;
    return world_landform(world, spot, cell).ground.height;
}

static spot_t round_about(spot_t middle, float radius, int nth, int count) {
    const v3_t way = v3_heading(TAU * (float)nth / (float)count, 0);
    return spot_step(middle, radius * way.x, radius * way.z);
}

static feature_t highest_sample(square_t area, int across) {
    feature_t best = {area.corner};
    for (int i = 0; i < across * across; i++) {
        const spot_t spot = grid_spot(area, across, i % across, i / across);
        const float height = height_at(area.world, spot, 0);
        if (height > best.size) best = (feature_t){spot, .size = height};
    }
    return best;
}

/* Goes to the highest of twelve spots round it, and returns whether that is up. */
static bool climb(const world_t *world, feature_t *peak, float stride) {
    const feature_t before = *peak;
    for (int i = 0; i < 12; i++) {
        const spot_t spot = round_about(before.spot, stride, i, 12);
        const float height = height_at(world, spot, 0);
        if (height > peak->size) *peak = (feature_t){spot, .size = height};
    }
    return peak->size > before.size;
}

/* The summit of a square of PEAK_RANK. If the land rises out of the square, it has only the spot beyond. */
static feature_t summit_of(square_t area) {
    feature_t peak = highest_sample(area, 6);
    if (peak.size == 0) return peak;
    for (int stride = 256; stride >= 4; stride /= 2) {
        while (holds(area, peak.spot) && climb(area.world, &peak, (float)stride)) continue;
    }
    /* A knob on a ridge is no peak. */
    feature_t higher = peak;
    for (int i = 1; i <= 3; i++) {
        if (!climb(area.world, &higher, 220.0f * (float)i)) continue;
        return (feature_t){higher.spot};
    }
    if (!holds(area, peak.spot) || peak.size < LOWEST_PEAK) return (feature_t){peak.spot};
    peak.key = key_at(area.world, FEATURE_PEAK, peak.spot);
    return peak;
}

/* One that lies uphill from a spot, if it is near. */
static feature_t summit_near(const world_t *world, spot_t spot) {
    feature_t peak = {spot};
    for (int hop = 0; hop < 3 && peak.size == 0; hop++)
        peak = summit_of(square_round(world, PEAK_RANK, peak.spot));
    return peak;
}

static feature_t find_peak(square_t area) {
    if (area.rank <= PEAK_RANK) return area.rank == PEAK_RANK ? summit_of(area) : (feature_t){0};
    const feature_t highest = highest_sample(area, 2 * area.rank - 3);
    return highest.size > 0 ? summit_near(area.world, highest.spot) : highest;
}

/* The radius of a ring of sea round a spot, or 0. */
static float moat_round(const world_t *world, spot_t middle) {
    for (int radius = 300; radius < (int)WIDEST_ISLAND; radius += radius / 6) {
        int wet = 0;
        while (wet < 48 && height_at(world, round_about(middle, (float)radius, wet * 19, 48), 30) < 0) wet++;
        if (wet == 48) return (float)radius;
    }
    return 0;
}

static feature_t island_peak(square_t area) {
    const int across = mini(3 << (area.rank - PEAK_RANK), 9);
    for (int i = 0; i < across * across; i++) {
        const spot_t spot = grid_spot(area, across, i % across, i / across);
        if (height_at(area.world, spot, 0) > 0 && moat_round(area.world, spot) > 0)
            return summit_near(area.world, spot);
    }
    return (feature_t){0};
}

/* An island goes with its highest peak. */
static feature_t find_island(square_t area) {
    if (area.rank < PEAK_RANK || area.rank > LAST_ISLAND_RANK) return (feature_t){0};
    const feature_t peak = island_peak(area);
    const float radius = peak.size > 0 ? moat_round(area.world, peak.spot) : 0;
    const double side = feature_square_metres(PEAK_RANK);
    const lattice_t first = lattice_at(spot_step(peak.spot, -radius, -radius), side),
                    last = lattice_at(spot_step(peak.spot, radius, radius), side);
    for (int row = first.row; row <= last.row && radius > 0; row++) {
        for (int column = first.column; column <= last.column; column++) {
            const feature_t other = summit_of(square_at(area.world, PEAK_RANK, column, row));
            if (other.size > peak.size && v3_length(spot_offset(peak.spot, other.spot)) < radius)
                return (feature_t){0};
        }
    }
    return (feature_t){peak.spot, key_at(area.world, FEATURE_ISLAND, peak.spot), radius};
}

/* The open water that has land in most directions. It looks beyond the square, so that two do not name one
 * bay.
 */
static feature_t find_bay(square_t area) {
    enum { ACROSS = 8, RIVALS = 3, SIGHT = 4, EDGE = RIVALS + SIGHT, SIDE = ACROSS + 2 * EDGE };
    /* A bay may lie in a far larger one, but not in one of nearly its size. */
    if (area.rank < FIRST_BAY_RANK || (area.rank - FIRST_BAY_RANK) % 2) return (feature_t){0};
    const float step = area.side / ACROSS;
    bool land[SIDE][SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) {
        const spot_t spot = grid_spot(area, ACROSS, i % SIDE - EDGE, i / SIDE - EDGE);
        land[i / SIDE][i % SIDE] = height_at(area.world, spot, step / 2) > 0;
    }
    feature_t bay = {0};
    int most = 4; /* a straight coast has three */
    for (int z = SIGHT; z < SIDE - SIGHT; z++) {
        for (int x = SIGHT; x < SIDE - SIGHT; x++) {
            int shores = 0;
            for (int way = 0; way < 9; way++) {
                int far = 1;
                while (far <= SIGHT && !land[z + far * (way / 3 - 1)][x + far * (way % 3 - 1)]) far++;
                shores += far == 1 && (way % 2 || way == 4) ? -9 : far <= SIGHT;
            }
            if (shores > most) most = shores, bay.spot = grid_spot(area, ACROSS, x - EDGE, z - EDGE);
        }
    }
    if (most == 4 || !holds(area, bay.spot)) return (feature_t){0};
    return (feature_t){bay.spot, key_at(area.world, FEATURE_BAY, bay.spot), 2 * step};
}

/* The widest lake, or the widest river where it passes the square's middle. */
static feature_t find_water(square_t area, bool lake) {
    const world_t *world = area.world;
    const int across = clampi((int)(area.side / DRAINAGE_CELL), 1, 5);
    const spot_t middle = rivers_unbend(world->country->seed, grid_spot(area, 1, 0, 0));
    waterway_t widest = {0}, near[STRETCH_MAX];
    feature_t found = {0};
    float found_along = 0;
    for (int i = 0; i < across * across; i++) {
        const spot_t unbent =
            rivers_unbend(world->country->seed, grid_spot(area, across, i % across, i / across));
        for (const waterway_t *way = near + waterways_near(world, unbent, near); way-- > near;) {
            const stretch_t *stretch = &way->stretch;
            const float half_width = stretch->half_widths[0], length = stretch->length;
            if ((length == 0) != lake || half_width <= found.size || stretch->levels[0] <= 0) continue;
            const float along = lake ? 0
                                     : clampf(v3_dot(spot_offset(way->top, middle), stretch->direction),
                                              0.25f * length, 0.75f * length);
            const spot_t spot = waterway_spot(world, way, along);
            if (!holds(area, spot) || country_at(world->country, spot, 0).level <= 0) continue;
            found = (feature_t){spot, hash_key(world->seed + lake, stretch->key), half_width};
            widest = *way, found_along = along;
        }
    }
    if (lake || found.size == 0) return found;
    found.key = hash_key(world->seed, waterway_river_key(world, widest));
    found.course = v3_unit(spot_offset(waterway_spot(world, &widest, found_along - area.side / 8),
                                       waterway_spot(world, &widest, found_along + area.side / 8)));
    return found;
}

feature_t feature_find(const world_t *world, feature_kind_t kind, int rank, int column, int row) {
    const square_t area = square_at(world, rank, column, row);
    switch (kind) {
    case FEATURE_ISLAND: return find_island(area);
    case FEATURE_BAY: return find_bay(area);
    case FEATURE_PEAK: return find_peak(area);
    case FEATURE_LAKE:
    case FEATURE_RIVER: return find_water(area, kind == FEATURE_LAKE);
    default: return (feature_t){0};
    }
}
