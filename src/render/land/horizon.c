#include "render/land/horizon.h"

#include "canopy.h"

#define FIRST_RING 56.0f /* metres */
#define RINGS_PER_DOUBLING 4.0f
#define OPEN (-1e3f)
/* Closed forest is taken to be solid up to this height, if the eye is lower and this many rings cross it. */
#define SOLID_CROWNS 19.0f
enum { SOLID_RINGS = 4, CROWN_RINGS = 9 };
#define CROWNS_END 230.0f /* metres, the last of those rings */

/* From 0 to HORIZON_SECTORS round the compass, along a diamond, which costs less than an angle. */
static float sector_of(v3_t way) {
    const float share = way.z / (fabsf(way.x) + fabsf(way.z) + 1e-6f);
    return (way.x < 0 ? 2 - share : way.z < 0 ? 4 + share : share) * (HORIZON_SECTORS / 4.0f);
}

static v3_t way_of(int sector) {
    const float quarters = ((float)sector + 0.5f) * (4.0f / HORIZON_SECTORS);
    const float x = fabsf(quarters - 2) - 1;
    return v3_unit(v3(x, 0, (quarters < 2 ? 1.0f : -1.0f) * (1 - fabsf(x))));
}

/* One that is about as wide as a sector there. */
static const relief_patch_t *patch_at(const world_t *world, v3_t point, float distance) {
    const float counted = maxf(distance, world->vicinity->nearest);
    const int level = mini((int)log2f(maxf(counted / (RELIEF_START * GROUND_CELL), 1)), RELIEF_LEVELS - 1);
    const lattice_t at = lattice_at(world_spot(world, point), GROUND_PATCH_CELLS * relief_cell(level));
    return relief_patch(&world->vicinity->relief, level, at.column, at.row);
}

void horizon_survey(horizon_t *horizon, const world_t *world, v3_t eye) {
    horizon->eye = eye;
    const float growth = exp2f(1 / RINGS_PER_DOUBLING);
    for (int sector = 0; sector < HORIZON_SECTORS; sector++) {
        const v3_t way = way_of(sector);
        float ground = OPEN, crowns = OPEN, distance = FIRST_RING;
        for (int ring = 0, wooded = 0; ring < HORIZON_RINGS; ring++, distance *= growth) {
            const relief_patch_t *patch = patch_at(world, v3_step(eye, way, distance), distance);
            if (patch) {
                const float lift =
                    patch->wooded ? 0.6f * canopy_lift(distance, world->vicinity->tree_reach) : 0;
                /* The margin is for the ground beside the patch, and between the samples of coarser levels.
                 */
                ground = maxf(ground, (patch->low + lift - eye.y) / distance - 0.025f);
                wooded += patch->wooded;
                const float over = patch->low + SOLID_CROWNS - eye.y;
                if (ring < CROWN_RINGS && wooded >= SOLID_RINGS && patch->wooded && over > 0)
                    crowns = maxf(crowns, over / distance);
            }
            horizon->ground[ring][sector] = ground;
        }
        horizon->crowns[sector] = crowns;
    }
}

static bool is_below(const horizon_t *horizon, box_t box, bool trees) {
    const v3_t way = v3_flat(v3_sub(box_centre(box), horizon->eye));
    const float radius = 0.5f * v3_length(v3_flat(box_size(box))), nearest = v3_length(way) - radius;
    if (nearest < 2 * FIRST_RING) return false;
    const int ring = mini((int)(RINGS_PER_DOUBLING * log2f(nearest / FIRST_RING)) - 1, HORIZON_RINGS - 1);
    const float over = box.max.y - horizon->eye.y, rise = over / (over > 0 ? nearest : nearest + 2 * radius);
    const float middle = sector_of(way), half = radius / nearest * (HORIZON_SECTORS / 4.0f) + 0.5f;
    for (int i = floori(middle - half); (float)i <= middle + half; i++) {
        const int sector = i & (HORIZON_SECTORS - 1);
        const float crowns = trees && nearest > CROWNS_END ? horizon->crowns[sector] : OPEN;
        if (rise > maxf(horizon->ground[ring][sector], crowns)) return false;
    }
    return true;
}

bool horizon_hides(const horizon_t *horizon, box_t box) {
    return horizon && is_below(horizon, box, false);
}

bool horizon_hides_trees(const horizon_t *horizon, box_t box) {
    return horizon && is_below(horizon, box, true);
}
