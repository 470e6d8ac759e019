#include "sim/sound/earshot.h"

#include "core/angles.h"

#define STONE_REACH 30.0f /* sound finds its way round anything further off */
#define NO_WALL 1e6f
#define RISING_SLOPE 0.27f
#define ROOM_METRES 7.0f

enum { GROUND_SAMPLES = 12, SIDE_SECTORS = 2 };

static float sector_of(v3_t away) {
    return (heading_of(away) / TAU + 1) * EARSHOT_SECTORS;
}

/* Marks the bearings that a block covers, as seen from the ear. `away` leads to its centre. */
static void mark_block(float stone[EARSHOT_SECTORS], const masonry_t *masonry, const block_t *block,
                       v3_t away, float metres) {
    v3_t across = v3_right_of(away);
    float half_width = 0;
    for (int i = 0; i < 3; i++) half_width += block->half.raw[i] * fabsf(v3_dot(block->axes[i], across));
    float middle = sector_of(masonry_turn_out(masonry, away));
    float reach = atan2f(half_width, metres) / TAU * EARSHOT_SECTORS;
    for (int i = floori(middle - reach + 0.5f); i <= floori(middle + reach + 0.5f); i++)
        stone[i % EARSHOT_SECTORS] = minf(stone[i % EARSHOT_SECTORS], metres);
}

static void mark_building(earshot_t *earshot, const building_t *building) {
    if (v3_distance(earshot->ear, building->centre) > building->radius + STONE_REACH) return;
    const masonry_t *masonry = building->masonry;
    v3_t from = masonry_from_world(masonry, earshot->ear);
    for (const block_t *block = masonry->blocks; block < masonry->blocks + masonry->count; block++) {
        v3_t away = v3_sub(block->centre, from);
        float metres = v3_length(v3_flat(away)), half_height = block->half.y + 0.05f;
        if (metres > STONE_REACH) continue;
        if (fabsf(away.y) < half_height) mark_block(earshot->stone[0], masonry, block, away, metres);
        if (fabsf(away.y - RISING_SLOPE * metres) < half_height)
            mark_block(earshot->stone[1], masonry, block, away, metres);
    }
}

void earshot_survey(earshot_t *earshot, const world_t *world, v3_t ear) {
    earshot->world = world;
    earshot->ear = ear;
    for (int i = 0; i < EARSHOT_SECTORS; i++) earshot->stone[0][i] = earshot->stone[1][i] = NO_WALL;
    for (int i = 0; i < world->scenery.building_count; i++)
        mark_building(earshot, &world->scenery.buildings[i]);
}

/* By the share of a fan of bearings that is walled off. The middle of the fan counts the most, a near wall
 * counts for more than a far one, and a small gap lets much through. */
float earshot_walls(const earshot_t *earshot, v3_t point) {
    const v3_t away = v3_sub(point, earshot->ear);
    float metres = v3_length(v3_flat(away)), walled = 0, total = 0;
    int middle = floori(sector_of(away) + 0.5f);
    for (int slice = 0; slice < EARSHOT_SLICES; slice++) {
        for (int i = -SIDE_SECTORS; i <= SIDE_SECTORS; i++) {
            float wall = earshot->stone[slice][(middle + i) % EARSHOT_SECTORS];
            float weight = 1 / (float)(1 + i * i + slice);
            if (wall < metres) walled += weight * smoothstep(STONE_REACH, 4, wall);
            total += weight;
        }
    }
    return square(walled / total);
}

/* By the longest detour that the ground forces on the straight line, as for a noise barrier. */
static float ground_occlusion(const earshot_t *earshot, v3_t point) {
    const float half_hidden = 0.25f; /* metres of detour: half a wave of 700 Hz */
    float straight = v3_distance(earshot->ear, point), detour = 0;
    int samples = clampi((int)(straight / 2), 2, GROUND_SAMPLES);
    for (int i = 1; i <= samples; i++) {
        /* Ground close to the ear hides the most, so it is sampled the most. */
        float along = (float)i / (float)(samples + 1);
        v3_t at = v3_mix(earshot->ear, point, along * mixf(0.3f, 1, along));
        if (!world_chunk(earshot->world, at.x, at.z)) continue; /* too slow to ask, for all that it hides */
        float height = world_ground(earshot->world, at.x, at.z).height;
        if (height <= at.y) continue;
        at.y = height;
        detour = maxf(detour, v3_distance(earshot->ear, at) + v3_distance(at, point) - straight);
    }
    return detour / (detour + half_hidden);
}

float earshot_occlusion(const earshot_t *earshot, v3_t point) {
    return 1 - (1 - earshot_walls(earshot, point)) * (1 - ground_occlusion(earshot, point));
}

/* A room has both a roof and walls. An open court has a little of the sound of one. */
float earshot_enclosure(const earshot_t *earshot) {
    float light = world_stone_light(earshot->world, earshot->ear);
    float walled = 0;
    for (int i = 0; i < EARSHOT_SECTORS; i++)
        walled += smoothstep(ROOM_METRES, ROOM_METRES / 2, earshot->stone[0][i]) / EARSHOT_SECTORS;
    return smoothstep(0.1f, 0.8f, walled) * mixf(0.3f, 1, smoothstep(0.7f, 0.2f, light));
}
