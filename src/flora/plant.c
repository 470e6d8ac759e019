#include "flora/plant.h"

void plot_add(plot_t *plot, plant_t plant, const flora_t *flora) {
    const model_t *model = &flora->models[plant.model];
    plot->plants[plot->count++] = plant;
    float spread = model->spread * plant.scale;
    box_t axis = box_with(BOX_EMPTY, plant_point(&plant, v3(0, model->bounds.min.y, 0)), 0);
    axis = box_with(axis, plant_point(&plant, v3(0, model->bounds.max.y, 0)), 0);
    v3_t margin = v3(spread, 0.3f * minf(spread, 3), spread);
    plot->bounds = box_join(plot->bounds, (box_t){v3_sub(axis.min, margin), v3_add(axis.max, margin)});
}
