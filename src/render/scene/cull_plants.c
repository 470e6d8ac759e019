/* Plants are culled, detailed and blown four at a time, one in each lane. */
#include "render/scene/cull.h"

#include "render/scene/cull_levels.h"
#include "render/scene/cull_wind.h"

/* Metres at which the largest climbers and epiphytes have faded out, before a tier scales them. */
#define GUEST_RANGE 52.0f
#define LONGEST_FADE 20.0f /* metres */

enum {
    SORTED_RANKS = 50, /* about 17 m; further off, the order of the plots will do */
    FETCHED_PLOTS = 32,
    UNSORTED_PLANTS = 96, /* that are sighted before they are listed */
};

/* Each is written, and the next overwrites one that is not seen. */
static inline void keep_four(sightings_t *sightings, const view_t *view, const cull_t *cull,
                             const four_t *four, lane_ints_t ends, lane_ints_t seen) {
    lanes_t positions[LANES] = {four->place[0] - view->origin.x, four->place[1] - view->origin.y,
                                four->place[2] - view->origin.z};
    lanes_t turns[LANES] = {four->turn[0] * four->extent, four->turn[1] * four->extent};
    const lanes_t gust = lanes_any(four->gust > 0) ? blow(cull->motion, four, turns + 2) : four->gust;
    lanes_t looks[LANES] = {(lanes_t)((four->bytes & 0xffff) | (~(lane_bits_t)four->on_stone & 127 << 16)),
                            (lanes_t)((four->bytes >> 16 & 255) | (lane_bits_t)lanes_round(255 * gust) << 8),
                            (lanes_t)ends, four->model};
    lanes_transpose(positions);
    lanes_transpose(turns);
    lanes_transpose(looks);
    const lane_ints_t ranks = ranks_at(four->distance);
    int at = sightings->plant_count;
    for (int i = 0; i < LANES; i++) {
        sighted_plant_t *plant = &sightings->plants[at];
        plant->position = positions[i];
        plant->turn_and_bend = turns[i];
        memcpy((char *)plant + offsetof(sighted_plant_t, lean), &looks[i], sizeof looks[i]);
        plant->plant = four->plants[i];
        sightings->plant_ranks[at] = (uint8_t)ranks[i];
        at -= seen[i];
    }
    sightings->plant_count = at;
}

/* Keeps those of up to four plants that are in view and in range. */
static inline void see_four(sightings_t *sightings, const view_t *view, const cull_t *cull,
                            const plant_t *plants, int count, float range, float gust) {
    const outline_t *outlines = cull->world->flora.outlines;
    four_t four;
    lanes_t rest[LANES], shape[LANES], traits[LANES];
    for (int i = 0; i < LANES; i++) {
        const plant_t *plant = four.plants[i] = &plants[mini(i, count - 1)];
        memcpy(&four.place[i], plant, sizeof(lanes_t));
        memcpy(&rest[i], (const char *)plant + sizeof(lanes_t), sizeof(lanes_t));
        shape[i] = outlines[plant->model].shape * plant->scale;
        traits[i] = outlines[plant->model].traits;
    }
    lanes_transpose(four.place);
    lanes_transpose(rest);
    lanes_transpose(shape);
    four.bytes = (lane_bits_t)rest[2];
    const lanes_t rise = shape[0], half_height = shape[1], spread = shape[2], radius = shape[3];
    const lanes_t leant = rise * (PLANT_LEAN_STEP * 0x1p-24f); /* for a signed byte at the top of a word */
    const lanes_t centre[3] = {four.place[0] + leant * lanes_whole(four.bytes << 24), four.place[1] + rise,
                               four.place[2] + leant * lanes_whole(four.bytes >> 8 << 24)};
    lane_ints_t seen = (view_sees_spheres(view, centre, radius + 0.1f) | -(cull->alone != NULL)) &
                       (LANE_INDEX < (float)count);
    if (!lanes_any(seen)) return;

    lanes_transpose(traits);
    const lanes_t per_impostor_start = traits[1], guest = traits[2], alive = traits[3];
    four.distance =
        cull->alone ? lanes_all(0) : cylinder_distance(cull->eye, centre, 0.2f * spread, half_height);
    lanes_t guest_range = lanes_min(9 * half_height + 6, lanes_all(GUEST_RANGE)) * sqrtf(cull->detail);
    lanes_t ranges =
        cull->uniform ? lanes_all(range) : lanes_choose(guest > 0, guest_range, lanes_all(range));
    seen &= four.distance < ranges;
    if (cull->hosts_only) seen &= guest == 0;
    if (!lanes_any(seen)) return;

    /* Against the sky a fading tree is a stipple, so few may be fading at once. */
    const lanes_t fade = lanes_min(0.15f * ranges, lanes_all(LONGEST_FADE));
    lanes_t presence = lanes_min((ranges - four.distance) / fade, lanes_all(1));
    presence = lanes_max(presence, lanes_all(0));
    lanes_t distance = detail_distance(cull, four.place[3], four.distance),
            impostor = distance * per_impostor_start;
    lane_bits_t ends =
        (lane_bits_t)level_end(cull, lanes_max(distance * (1 / LEVEL_START[3]), impostor), presence) |
        (lane_bits_t)level_end(cull, lanes_max(distance * (1 / LEVEL_START[4]), impostor), presence) << 8 |
        (lane_bits_t)level_end(cull, impostor, presence) << 16 |
        (lane_bits_t)lanes_round(255 * presence) << 24;

    four.turn[0] = rest[0], four.turn[1] = rest[1];
    four.on_stone = four.bytes >> 24 != 0;
    four.model = rest[3];
    four.extent = traits[0] * four.place[3];
    four.gust = lanes_all(gust);
    /* What grows on stone is listed in plots far larger than a gust. */
    for (int i = 0; i < LANES && lanes_any(four.on_stone); i++) {
        if (four.on_stone[i] & seen[i]) four.gust[i] = gust_at(cull, four.plants[i]->position);
    }
    four.gust *= alive;
    keep_four(sightings, view, cull, &four, (lane_ints_t)ends, seen);
}

static void see_plants(draw_list_t *list, const view_t *view, const cull_t *cull, const sighted_plot_t *plot,
                       bool sorted) {
    const float gust = gust_at(cull, plot->plants->position);
    for (int i = 0; i < plot->count; i += LANES) {
        if (list->sightings.plant_count > (sorted ? SIGHTED_PLANT_MAX - LANES : UNSORTED_PLANTS))
            cull_sighted(list, view, cull, sorted);
        see_four(&list->sightings, view, cull, plot->plants + i, plot->count - i, plot->range, gust);
    }
}

/* WASM has no prefetch. Reading a byte of each cache line, for many plots in a row, makes the misses overlap.
 */
static void fetch_plots(const sightings_t *sightings, int first) {
    enum { LINE_BYTES = 64 };
    for (int i = first; i < mini(first + FETCHED_PLOTS, sightings->plot_count); i++) {
        const sighted_plot_t *plot = &sightings->plots[sightings->plot_order[i]];
        const volatile char *byte = (const char *)plot->plants,
                            *end = (const char *)(plot->plants + plot->count);
        for (; byte < end; byte += LINE_BYTES) (void)*byte;
        (void)end[-1];
    }
}

void cull_plants(draw_list_t *list, const view_t *view, const cull_t *cull) {
    sightings_t *sightings = &list->sightings;
    cull_plots(list, view, cull);
    bool sorted = true;
    for (int i = 0; i < sightings->plot_count; i++) {
        const int plot = sightings->plot_order[i];
        if (i % FETCHED_PLOTS == 0) fetch_plots(sightings, i);
        if (sorted && sightings->plot_ranks[plot] > SORTED_RANKS) {
            cull_sighted(list, view, cull, sorted);
            sorted = false;
        }
        see_plants(list, view, cull, &sightings->plots[plot], sorted);
    }
    cull_sighted(list, view, cull, sorted);
}
