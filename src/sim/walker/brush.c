#include "sim/walker/brush.h"

#include "sim/walker/walker.h"

#define STIFFNESS 55.0f /* per second squared: it swings about once a second */
#define DAMPING 5.0f    /* per second */
#define TALLEST_SUPPLE 5.0f
#define LONGEST_REACH 2.5f

brushed_t *brush_take(brush_t *brush, v3_t root) {
    int i = 0;
    while (i < brush->count && (brush->plants[i].root.x != root.x || brush->plants[i].root.z != root.z)) i++;
    if (i == BRUSHED_MAX) return NULL;
    if (i == brush->count) brush->plants[brush->count++] = (brushed_t){root};
    return &brush->plants[i];
}

void brush_swing(brush_t *brush, float seconds) {
    for (int i = brush->count - 1; i >= 0; i--) {
        brushed_t *plant = &brush->plants[i];
        v3_t pull = v3_step(v3_scale(v3_sub(plant->push, plant->bend), STIFFNESS), plant->speed, -DAMPING);
        plant->speed = v3_step(plant->speed, pull, seconds);
        plant->bend = v3_step(plant->bend, plant->speed, seconds);
        plant->held = maxf(plant->held - seconds, 0);
        bool at_rest = plant->held == 0 && v3_length(plant->push) == 0 &&
                       v3_length(plant->bend) + 0.15f * v3_length(plant->speed) < 0.002f;
        plant->push = v3(0, 0, 0);
        if (at_rest) *plant = brush->plants[--brush->count];
    }
}

static void push_plot(brush_t *brush, const flora_t *flora, const plot_t *plot, v3_t feet) {
    for (const plant_t *plant = plot->plants; plant < plot->plants + plot->count; plant++) {
        v3_t away = v3_flat(v3_sub(plant->position, feet));
        if (v3_dot(away, away) > square(LONGEST_REACH)) continue;
        const model_t *model = &flora->models[plant->model];
        float height = model->bounds.max.y * plant->scale;
        float overlap = WALKER_RADIUS + 0.15f + 0.8f * model->low_reach * plant->scale - v3_length(away);
        if (overlap <= 0 || model->species->dead || height > TALLEST_SUPPLE) continue;
        brushed_t *spring = brush_take(brush, plant->position);
        if (spring)
            spring->push = v3_scale(v3_flat(v3_unit(away)), minf(1.3f * overlap, minf(0.6f * height, 1.2f)));
    }
}

void brush_step(brush_t *brush, const world_t *world, cover_t *cover, v3_t feet, float seconds) {
    int last_column = floori((feet.x + LONGEST_REACH) / PLOT_METRES),
        last_row = floori((feet.z + LONGEST_REACH) / PLOT_METRES);
    for (int row = floori((feet.z - LONGEST_REACH) / PLOT_METRES); row <= last_row; row++) {
        for (int column = floori((feet.x - LONGEST_REACH) / PLOT_METRES); column <= last_column; column++) {
            const plot_t *layers = world_plot(world, column, row);
            if (!layers) continue;
            push_plot(brush, &world->flora, &layers[LAYER_SHRUB], feet);
            push_plot(brush, &world->flora, &layers[LAYER_HERB], feet);
            push_plot(brush, &world->flora, &cover_plot(cover, world, column, row)->layers[0], feet);
        }
    }
    brush_swing(brush, seconds);
}
