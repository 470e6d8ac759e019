/* Finds the plots of plants that a view may see: the chunks', the places' own, and the ground cover. */
#include "render/scene/cull.h"

#include "world/vicinity/pieces.h"

#include "frame.h"

/* As metres, or as a factor on a range: a cache holds all that is in its view, wherever the eye is. */
#define UNLIMITED 1e3f

/* Metres beyond which a layer is hidden by those above it, or is too small to see. */
static const float LAYER_RANGE[] = {
    [LAYER_CANOPY] = GROVE_REACH_MAX,
    [LAYER_UNDERSTORY] = 190,
    [LAYER_SHRUB] = 115,
    [LAYER_HERB] = 42,
};

/* Metres over the ground, below which an eye sees the understory only to the second. */
#define LOW_EYE 10.0f
#define LOW_UNDERSTORY_RANGE 150.0f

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

static void see_chunk(sightings_t *sightings, const view_t *view, const cull_t *cull, const chunk_t *chunk,
                      const float ranges[PLACED_LAYERS]) {
    if (!view_sees_box(view, chunk->bounds) || horizon_hides_trees(cull->horizon, chunk->bounds)) return;
    float distance = box_distance(chunk->bounds, cull->eye);
    for (int layer = (int)cull->largest; layer <= mini((int)cull->smallest, PLACED_LAYERS - 1); layer++) {
        for (int i = 0; i < CHUNK_PLOTS * CHUNK_PLOTS && distance < ranges[layer]; i++)
            see_plot(sightings, view, cull, &chunk->plots[i][layer], ranges[layer]);
    }
}

/* A grove has the canopy of those of its chunks that are not there themselves. */
static void see_grove(sightings_t *sightings, const view_t *view, const cull_t *cull, const grove_t *grove,
                      float range) {
    if (!grove->made || box_distance(grove->bounds, cull->eye) > range ||
        !view_sees_box(view, grove->bounds) || horizon_hides_trees(cull->horizon, grove->bounds))
        return;
    for (int i = 0; i < GROVE_CHUNKS * GROVE_CHUNKS; i++) {
        const int across = i % GROVE_CHUNKS, down = i / GROVE_CHUNKS;
        if (!pieces_chunk(cull->world, grove->column * GROVE_CHUNKS + across,
                          grove->row * GROVE_CHUNKS + down))
            see_plot(sightings, view, cull, &grove->chunks[down][across], range);
    }
}

/* What a slot still holds from an earlier place is left out, so that a view does not depend on the way to it.
 */
static bool is_near(const cull_t *cull, const near_chunk_t *slot) {
    box_t square = slot->chunk.ground_bounds;
    square.min.y = square.max.y = cull->world->vicinity->floor + 2;
    return box_distance(square, cull->eye) < NEAR_REACH;
}

static void see_chunks(sightings_t *sightings, const view_t *view, const cull_t *cull) {
    const world_t *world = cull->world;
    const vicinity_t *vicinity = world->vicinity;
    /* Coarser tiers see less far, but not in proportion, or the forest would open up. */
    const float reach = cull->uniform ? UNLIMITED : sqrtf(cull->detail);
    const float low = smoothstep(LOW_EYE, 3, cull->eye.y - vicinity->floor);
    float ranges[PLACED_LAYERS];
    for (int i = 0; i < PLACED_LAYERS; i++) ranges[i] = LAYER_RANGE[i] * reach;
    ranges[LAYER_UNDERSTORY] =
        minf(ranges[LAYER_UNDERSTORY],
             mixf(LAYER_RANGE[LAYER_UNDERSTORY], LOW_UNDERSTORY_RANGE, low) * maxf(reach, 1));
    ranges[LAYER_CANOPY] = maxf(vicinity->tree_reach, NEAR_REACH);
    if (cull->uniform) ranges[LAYER_CANOPY] = minf(ranges[LAYER_CANOPY], CASTER_REACH);
    for (int i = 0; i < PLACED_LAYERS && cull->plant_reach > 0; i++)
        ranges[i] = minf(ranges[i], cull->plant_reach);
    for (int i = 0; world_is_home(world) && i < world->columns * world->rows; i++)
        see_chunk(sightings, view, cull, &world->chunks[i], ranges);

    for (int i = LAYER_UNDERSTORY; i < PLACED_LAYERS && !cull->uniform; i++)
        ranges[i] = minf(ranges[i], NEAR_REACH);
    for (int i = 0; i < NEAR_SIDE * NEAR_SIDE; i++) {
        const near_chunk_t *slot = &vicinity->chunks[i / NEAR_SIDE][i % NEAR_SIDE];
        if (slot->steps_done != CHUNK_STEPS) continue;
        const float canopy_only[PLACED_LAYERS] = {ranges[LAYER_CANOPY]};
        see_chunk(sightings, view, cull, &slot->chunk, is_near(cull, slot) ? ranges : canopy_only);
    }
    for (int i = 0; cull->largest == LAYER_CANOPY && i < GROVE_SIDE * GROVE_SIDE; i++)
        see_grove(sightings, view, cull, &vicinity->groves[i / GROVE_SIDE][i % GROVE_SIDE],
                  ranges[LAYER_CANOPY]);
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
