/* Lists the plants that have been sighted: near ones part by part, and far ones whole. */
#include "render/scene/cull_levels.h"
#include "render/scene/draw_list_clusters.h"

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

void cull_sighted(draw_list_t *list, const view_t *view, const cull_t *cull, bool sorted) {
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
