/* The few quads that stand in for a whole plant in the distance. */
#pragma once

#include "flora/model.h"

/* Fills in the model's views, from its bounds and tufts, and adds quads that are cut to its portrait. */
void impostor_mesh(model_t *model, const vertex_pool_t *pool, mesh_builder_t *out);
