#include "flora/placement/verge.h"

bool verge_is_clear(const ways_t *ways, const plant_t *plant, const model_t *model, const berth_t *berth,
                    float room) {
    float distance = fabsf(berth->way.offset);
    if (model->species->trodden || distance > 16) return true;
    for (int i = 0; i < model->solid_count; i++) {
        const solid_t *solid = &model->solids[i];
        v3_t at = plant_point(plant, v3(solid->x, 0, solid->z));
        if (fabsf(ways_nearest(ways, at.x, at.z).offset) < SOLID_CLEARANCE + solid->radius * plant->scale) {
            return false;
        }
    }
    /* A canopy tree reaches out low only with its buttresses, which are among its solids. */
    if (model->species->layer == LAYER_CANOPY) return true;
    float lean = PLANT_LEAN_STEP * sqrtf(square(plant->lean[0]) + square(plant->lean[1]));
    float reach = model->low_reach + lean * minf(model->bounds.max.y, 2);
    /* What stays below the chest may overhang: the walker brushes it aside. */
    if (model->bounds.max.y * plant->scale < 1.35f) {
        reach *= 0.5f;
    } else if (model->species->layer == LAYER_SHRUB) {
        reach *= mixf(0.45f, 0.9f, room);
    }
    reach = maxf(reach, model->foot);
    return distance > CORRIDOR_HALF_WIDTH + reach * plant->scale;
}
