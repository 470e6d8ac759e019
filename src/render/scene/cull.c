/* Plants are culled, detailed and blown four at a time, one in each lane. */
#include "render/scene/cull.h"

#include "packet/weather.h"

#define GUEST_RANGE 52.0f
#define FALL_WIND_REACH 22.0f
#define NOD_PERIOD 256.0f  /* seconds, in which every plant nods a whole number of times */
#define STILL_BEYOND 70.0f /* metres past which wind moves nothing by a pixel */

void draw_list_clear(draw_list_t *list) {
    memset(list->counts, 0, sizeof list->counts);
    memset(list->block_counts, 0, sizeof list->block_counts);
    list->patch_count = list->rock_count = 0;
    list->shading_share = 1;
}

_Static_assert(sizeof(instance_t) == 40 && offsetof(instance_t, run) == 12 &&
                   offsetof(instance_t, keep) == 38,
               "instance_bits_t");

enum {
    KEEP_SHIFT = 48,   /* in `look` */
    SORTED_RANKS = 50, /* about 17 m; further off, the order of the plots will do */
    FETCHED_PLOTS = 32,
    UNSORTED_PLANTS = 96, /* that are sighted before they are listed */
};

/* `keep` is its two bytes, the first of them lowest. */
static inline void add_clusters(draw_list_t *list, const mesh_t *mesh, instance_bits_t instance,
                                uint32_t keep) {
    const uint64_t look = instance.look | (uint64_t)keep << KEEP_SHIFT;
    uint32_t first = mesh->first;
    for (unsigned left = mesh->batches; left; left &= left - 1) {
        batch_t batch = (batch_t)__builtin_ctz(left);
        uint32_t end = first + mesh->counts[batch], cluster = (uint32_t)BATCH_SHAPES[batch].vertices;
        /* Wood is opaque and cannot be dithered, so it goes with the finer of two levels. */
        if (batch_is_wood(batch) & ((keep & 255) > 0)) first = end;
        int count = list->counts[batch];
        for (; first < end && count < BATCH_INSTANCE_MAX; first += cluster) {
            instance_t *added = &list->instances[batch][count++];
            memcpy(added, &instance.position, sizeof instance.position);
            added->run = first << 8 | (end - first < cluster ? end - first : cluster);
            memcpy((char *)added + offsetof(instance_t, turn), &instance.turn_and_bend, sizeof(lanes_t));
            memcpy((char *)added + offsetof(instance_t, lean), &look, sizeof look);
        }
        if (first < end) list->dropped++;
        list->counts[batch] = count;
        first = end;
    }
}

void draw_list_add(draw_list_t *list, const mesh_t *mesh, v3_t position, float extent) {
    const instance_bits_t instance = {{position.x, position.y, position.z}, {extent}, (uint64_t)128 << 32};
    add_clusters(list, mesh, instance, 255 << 8);
}

/* One gust serves a whole plot, so a guest has its host's. */
static float gust_at(const cull_t *cull, v3_t at) {
    const motion_t *motion = cull->motion;
    float calm = smoothstep(STILL_BEYOND, 0.7f * STILL_BEYOND, v3_distance(at, cull->eye));
    if (!motion || calm == 0) return 0;
    const scenery_t *scenery = &cull->world->scenery;
    float by_fall = 0;
    for (const fall_t *fall = scenery->falls; fall < scenery->falls + scenery->fall_count; fall++)
        by_fall = maxf(by_fall,
                       smoothstep(FALL_WIND_REACH, 0.4f * FALL_WIND_REACH, level_distance(at, fall->foot)));
    return calm * mixf(wind_in_rain(wind_gust(motion->time, at.x, at.z), motion->rain), 1, 0.9f * by_fall);
}

motion_t motion_between(double before, double now, const bends_t *bends_before, const bends_t *bends,
                        float rain) {
    return (motion_t){now, (float)fmod(now, NOD_PERIOD), (float)(now - before), bends, bends_before, rain};
}

/* Where in the dither's range, 0 to 255, a level ends, at this share of the distance at which it gives way.
 */
static inline lane_ints_t level_end(const cull_t *cull, lanes_t along, lanes_t most) {
    lanes_t share = cull->blend ? 0.5f + (1 - along) * (1 / BLEND_WIDTH)
                                : lanes_choose(along < 0.999999f, lanes_all(1), lanes_all(0));
    return lanes_round(255 * lanes_min(lanes_max(share, lanes_all(0)), most));
}

/* The distance, as levels of detail count it. A larger copy of a model has larger errors. */
static inline lanes_t detail_distance(const cull_t *cull, lanes_t scale, lanes_t distance) {
    const lanes_t nearest = lanes_all(cull->nearest);
    return cull->uniform ? nearest : lanes_max(distance / (cull->detail * scale), nearest);
}

/* From the eye to upright cylinders. */
static inline lanes_t cylinder_distance(v3_t eye, const lanes_t centre[3], lanes_t half_width,
                                        lanes_t half_height) {
    lanes_t x = centre[0] - eye.x, z = centre[2] - eye.z;
    lanes_t out = lanes_max(lanes_root(x * x + z * z) - half_width, lanes_all(0));
    lanes_t over = lanes_max(lanes_abs(centre[1] - eye.y) - half_height, lanes_all(0));
    return lanes_root(out * out + over * over);
}

/* Level i has the dither's range from byte i of `edges` to byte i + 1. Usually one of three has it all, and
 * this finds it without a branch to mispredict. */
static inline void add_levels(draw_list_t *list, const mesh_t levels[3], instance_bits_t instance,
                              uint32_t edges) {
    const uint32_t a = edges & 255, b = edges >> 8 & 255, c = edges >> 16 & 255, d = edges >> 24;
    for (unsigned left = (b > a) | (c > b) << 1 | (d > c) << 2; left; left &= left - 1) {
        int level = __builtin_ctz(left);
        add_clusters(list, &levels[level], instance, edges >> 8 * level & 0xffff);
    }
}

static void add_parts(draw_list_t *list, const view_t *view, const cull_t *cull,
                      const sighted_plant_t *sighted, instance_bits_t instance) {
    const plant_t *plant = sighted->plant;
    const model_t *model = &cull->world->flora.models[sighted->model];
    const int most = (int)(sighted->ends & 255);
    for (int first = 0; first < model->part_count; first += LANES) {
        lanes_t local[LANES], half_width = {0}, half_height = {0};
        for (int i = 0; i < LANES; i++) {
            const part_t *part = &model->parts[mini(first + i, model->part_count - 1)];
            memcpy(&local[i], part, sizeof local[i]); /* centre and radius */
            local[i] *= plant->scale;
            half_width[i] = part->half_width;
            half_height[i] = part->half_height;
        }
        lanes_transpose(local);
        const lanes_t leant = local[1] * PLANT_LEAN_STEP;
        const lanes_t centre[3] = {plant->position.x + local[0] * plant->cos_turn -
                                       local[2] * plant->sin_turn + leant * (float)plant->lean[0],
                                   plant->position.y + local[1],
                                   plant->position.z + local[0] * plant->sin_turn +
                                       local[2] * plant->cos_turn + leant * (float)plant->lean[1]};
        lanes_t distance = cylinder_distance(cull->eye, centre, 0.4f * plant->scale * half_width,
                                             0.8f * plant->scale * half_height);
        distance = detail_distance(cull, lanes_all(plant->scale), distance);
        const lanes_t share = lanes_all((float)most * (1.0f / 255));
        lane_ints_t edges = level_end(cull, distance * (1 / LEVEL_START[1]), share) << 8 |
                            level_end(cull, distance * (1 / LEVEL_START[2]), share) << 16 |
                            (int32_t)((uint32_t)most << 24);
        edges &= view_sees_spheres(view, centre, local[3] + 0.25f);
        for (int i = 0; i < mini(LANES, model->part_count - first); i++)
            add_levels(list, model->parts[first + i].levels, instance, (uint32_t)edges[i]);
    }
}

/* Moves the plants that have been sighted into the list. */
static void add_sighted(draw_list_t *list, const view_t *view, const cull_t *cull, bool sorted) {
    sightings_t *sightings = &list->sightings;
    const outline_t *outlines = cull->world->flora.outlines;
    uint16_t order[SIGHTED_PLANT_MAX];
    if (sorted) order_by_rank(sightings->plant_ranks, sightings->plant_count, order);
    for (int i = 0; i < sightings->plant_count; i++) {
        const sighted_plant_t *plant = &sightings->plants[sorted ? order[i] : i];
        const instance_bits_t instance = {plant->position, plant->turn_and_bend,
                                          plant->lean | (uint64_t)plant->look << 32};
        if (plant->ends & 255) add_parts(list, view, cull, plant, instance);
        add_levels(list, outlines[plant->model].levels, instance, plant->ends);
    }
    sightings->plant_count = 0;
}

typedef struct {
    const plant_t *plants[LANES];
    lanes_t place[LANES]; /* x, y, z and scale */
    lanes_t turn[2];
    lane_bits_t bytes; /* lean, tint and on_stone */
    lane_ints_t on_stone;
    lanes_t model; /* its bits */
    lanes_t extent, distance, gust;
} four_t;

_Static_assert(sizeof(plant_t) == 32 && offsetof(plant_t, lean) == 24 && offsetof(plant_t, model) == 28,
               "four_t");

static inline lane_bits_t pack_bends(lanes_t x, lanes_t z) {
    const lanes_t most = lanes_all(BEND_RANGE);
    lane_bits_t low = (lane_bits_t)lanes_round(lanes_min(lanes_max(x, -most), most) * (32767 / BEND_RANGE));
    return (low & 0xffff) |
           (lane_bits_t)lanes_round(lanes_min(lanes_max(z, -most), most) * (32767 / BEND_RANGE)) << 16;
}

/* The whole plant leans with the gust and nods at its own pace, the slower the taller it is. Writes its bend
 * now, and in the last frame. */
static inline void blow(const motion_t *motion, const four_t *four, lanes_t out[2]) {
    lanes_t nods =
        lanes_whole((lane_bits_t)lanes_round(0.9f * NOD_PERIOD / lanes_root(four->extent + 0.5f) - 0.5f));
    lanes_t turns = nods * (motion->nod_time / NOD_PERIOD) + lanes_whole(four->bytes >> 16 & 255) * (1 / TAU);
    lanes_t since = lanes_min(nods * (TAU / NOD_PERIOD * motion->since), lanes_all(0.5f));
    lanes_t reach = lanes_min(0.05f * four->extent, 0.12f + 0.008f * four->extent) * four->gust;
    const lanes_t s = lanes_cosine(turns - 0.25f), c = lanes_cosine(turns);
    const bool near = lanes_any(four->distance < BRUSH_REACH);
    for (int before = 0; before < 2; before++) {
        lanes_t along = reach * (0.7f + 0.45f * (before ? s - c * since : s));
        lanes_t across = reach * 0.3f * (before ? c + s * since : c);
        lanes_t x = along * WIND_DIRECTION.x - across * WIND_DIRECTION.z;
        lanes_t z = along * WIND_DIRECTION.z + across * WIND_DIRECTION.x;
        const bends_t *bends = before ? motion->bends_before : motion->bends;
        for (const bent_plant_t *bent = bends->plants; near && bent < bends->plants + bends->count; bent++) {
            lane_ints_t same =
                (four->place[0] == bent->root.x) & (four->place[2] == bent->root.z) & (four->gust > 0);
            x = lanes_choose(same, x + bent->bend.x, x);
            z = lanes_choose(same, z + bent->bend.z, z);
        }
        out[before] = (lanes_t)pack_bends(x, z);
    }
}

/* Each is written, and the next overwrites one that is not seen. */
static inline void keep_four(sightings_t *sightings, const view_t *view, const cull_t *cull,
                             const four_t *four, lane_ints_t ends, lane_ints_t seen) {
    lanes_t positions[LANES] = {four->place[0] - view->origin.x, four->place[1] - view->origin.y,
                                four->place[2] - view->origin.z};
    lanes_t turns[LANES] = {four->turn[0] * four->extent, four->turn[1] * four->extent};
    if (lanes_any(four->gust > 0)) blow(cull->motion, four, turns + 2);
    lanes_t looks[LANES] = {
        (lanes_t)((four->bytes & 0xffff) | (~(lane_bits_t)four->on_stone & 127 << 16)),
        (lanes_t)((four->bytes >> 16 & 255) | (lane_bits_t)lanes_round(255 * four->gust) << 8), (lanes_t)ends,
        four->model};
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

    lanes_t presence = lanes_min((ranges - four.distance) / (0.15f * ranges), lanes_all(1));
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
            add_sighted(list, view, cull, sorted);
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
            add_sighted(list, view, cull, sorted);
            sorted = false;
        }
        see_plants(list, view, cull, &sightings->plots[plot], sorted);
    }
    add_sighted(list, view, cull, sorted);
}
