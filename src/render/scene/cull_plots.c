/* Finds the plots of plants that a view may see: the chunks', the places' own, and the ground cover. */
#include "render/scene/cull.h"

#include "shared.h"

/* As metres, or as a factor on a range: a cache holds all that is in its view, wherever the eye is. */
#define UNLIMITED 1e3f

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
    const int at = mini(sightings->plot_count, SIGHTED_PLOT_MAX - 1);
    const bool in_view = view_sees_box(view, plot->bounds);
    sightings->plots[at] = (sighted_plot_t){plot->plants, plot->count, range};
    sightings->plot_ranks[at] = (uint8_t)ranks_at(distance)[0];
    sightings->plot_count += (plot->count > 0) & (distance[0] <= range) & in_view;
}

static void see_chunks(sightings_t *sightings, const view_t *view, const cull_t *cull) {
    const world_t *world = cull->world;
    /* Coarser tiers see less far, but not in proportion, or the forest would open up. */
    const float reach = cull->uniform ? UNLIMITED : sqrtf(cull->detail);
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

static void see_plantings(sightings_t *sightings, const view_t *view, const cull_t *cull) {
    const scenery_t *scenery = &cull->world->scenery;
    for (int i = 0; i < scenery->planting_count; i++) {
        const planting_t *planting = &scenery->plantings[i];
        if (planting->seen_like < cull->largest || planting->layer > cull->smallest) continue;
        see_plot(sightings, view, cull, planting->plot,
                 cull->uniform ? UNLIMITED : LAYER_RANGE[planting->seen_like]);
    }
}

void cull_plots(draw_list_t *list, const view_t *view, const cull_t *cull) {
    sightings_t *sightings = &list->sightings;
    sightings->plot_count = 0;
    if (cull->alone) {
        sightings->plots[0] = (sighted_plot_t){cull->alone->plants, cull->alone->count, 1};
        sightings->plot_ranks[0] = 0;
        sightings->plot_order[sightings->plot_count++] = 0;
        return;
    }
    see_chunks(sightings, view, cull);
    see_plantings(sightings, view, cull);
    if (cull->smallest >= LAYER_COVER) see_cover(sightings, view, cull);
    const int room = SIGHTED_PLOT_MAX - 1; /* the last place takes what is overwritten */
    list->dropped += maxi(sightings->plot_count - room, 0);
    sightings->plot_count = mini(sightings->plot_count, room);
    order_by_rank(sightings->plot_ranks, sightings->plot_count, sightings->plot_order);
}
