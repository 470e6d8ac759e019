#include "render/scene/cull.h"

#include "shared.h"

/* Metres beyond which a layer is hidden by those above it, or is too small to see. */
static const float LAYER_RANGE[] = {
    [LAYER_CANOPY] = 600,
    [LAYER_UNDERSTORY] = 190,
    [LAYER_SHRUB] = 115,
    [LAYER_HERB] = 42,
};

/* The same from under the trees, where the skyline in backdrop.frag fills what gaps are left. */
static const float LOW_RANGE[] = {
    [LAYER_CANOPY] = 230,
    [LAYER_UNDERSTORY] = 150,
    [LAYER_SHRUB] = 115,
    [LAYER_HERB] = 42,
};

/* Every plot is written, and the next overwrites one that is not seen. With no branch to mispredict, the
 * cache misses of one plot overlap those of the next. */
static inline void see_plot(sightings_t *sightings, const view_t *view, const cull_t *cull,
                            const plot_t *plot, float range) {
    const lanes_t eye = lanes_of(cull->eye);
    lanes_t away = eye - lanes_min(lanes_max(eye, lanes_of(plot->bounds.min)), lanes_of(plot->bounds.max));
    lanes_t distance = lanes_root(lanes_all(lanes_sum(away * away)));
    const int at = sightings->plot_count;
    const bool in_view = view_sees_box(view, plot->bounds);
    sightings->plots[at] = (sighted_plot_t){plot->plants, plot->count, range};
    sightings->plot_ranks[at] = (uint8_t)ranks_at(distance)[0];
    sightings->plot_count +=
        (plot->count > 0) & (distance[0] <= range) & in_view & (at < SIGHTED_PLOT_MAX - 1);
}

static void see_chunks(sightings_t *sightings, const view_t *view, const cull_t *cull) {
    const world_t *world = cull->world;
    /* Coarser tiers see less far, but not in proportion, or the forest would open up. */
    const float reach = cull->uniform ? 1e3f : sqrtf(cull->detail);
    const float low = smoothstep(SKYLINE_EYE, 3, cull->eye.y - world_floor(world, cull->eye));
    float ranges[PLACED_LAYERS];
    for (int i = 0; i < PLACED_LAYERS; i++)
        ranges[i] = minf(LAYER_RANGE[i] * reach, mixf(LAYER_RANGE[i], LOW_RANGE[i], low) * maxf(reach, 1));
    for (const chunk_t *chunk = world->chunks; chunk < world->chunks + world->columns * world->rows;
         chunk++) {
        if (!view_sees_box(view, chunk->bounds)) continue;
        float distance = box_distance(chunk->bounds, cull->eye);
        for (int layer = (int)cull->largest; layer <= mini((int)cull->smallest, PLACED_LAYERS - 1); layer++) {
            for (int i = 0; i < CHUNK_PLOTS * CHUNK_PLOTS && distance < ranges[layer]; i++)
                see_plot(sightings, view, cull, &chunk->plots[i][layer], ranges[layer]);
        }
    }
}

static void see_cover(sightings_t *sightings, const view_t *view, const cull_t *cull) {
    const float reach = minf(cull->cover_reach, COVER_REACH_MAX),
                ranges[COVER_LAYERS] = {reach, 0.55f * reach};
    for (int row = floori((cull->eye.z - reach) / PLOT_METRES);
         (float)(row * PLOT_METRES) < cull->eye.z + reach; row++) {
        for (int column = floori((cull->eye.x - reach) / PLOT_METRES);
             (float)(column * PLOT_METRES) < cull->eye.x + reach; column++) {
            v3_t centre = v3(((float)column + 0.5f) * PLOT_METRES, 0, ((float)row + 0.5f) * PLOT_METRES);
            centre.y = world_ground(cull->world, centre.x, centre.z).height;
            const float radius = 0.85f * PLOT_METRES;
            if (v3_distance(centre, cull->eye) > reach + radius || !view_sees_sphere(view, centre, radius))
                continue;
            const cover_plot_t *plot = cover_plot(cull->cover, cull->world, column, row);
            for (int i = 0; plot && LAYER_COVER + i <= (int)cull->smallest && i < COVER_LAYERS; i++) {
                see_plot(sightings, view, cull, &plot->layers[i], ranges[i]);
            }
        }
    }
}

void cull_plots(sightings_t *sightings, const view_t *view, const cull_t *cull) {
    sightings->plot_count = 0;
    if (cull->alone) {
        sightings->plots[0] = (sighted_plot_t){cull->alone->plants, cull->alone->count, 1};
        sightings->plot_ranks[0] = 0;
        sightings->plot_order[sightings->plot_count++] = 0;
        return;
    }
    see_chunks(sightings, view, cull);
    const ruins_t *ruins = &cull->world->ruins;
    if (cull->largest == LAYER_CANOPY)
        see_plot(sightings, view, cull, &ruins->figs, LAYER_RANGE[LAYER_CANOPY]);
    if (cull->smallest >= LAYER_HERB)
        see_plot(sightings, view, cull, &ruins->growth, cull->uniform ? 1e3f : LAYER_RANGE[LAYER_SHRUB]);
    const cliff_t *cliff = &cull->world->waters.cliff;
    if (cull->largest == LAYER_CANOPY)
        see_plot(sightings, view, cull, &cliff->trees, LAYER_RANGE[LAYER_CANOPY]);
    if (cull->largest == LAYER_CANOPY && cull->smallest >= LAYER_SHRUB)
        see_plot(sightings, view, cull, &cliff->growth, LAYER_RANGE[LAYER_UNDERSTORY]);
    if (cull->smallest >= LAYER_COVER) see_cover(sightings, view, cull);
    order_by_rank(sightings->plot_ranks, sightings->plot_count, sightings->plot_order);
}
