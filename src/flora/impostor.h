/* The few quads that stand in for a whole plant in the distance. */
#pragma once

#include "flora/model.h"

/* Metres at which it takes over, before a tier scales them. */
float impostor_start(const model_t *model);
/* Sets a model's views from its portrait, books them among the cards, and adds their quads to the builder. */
void impostor_mesh(model_t *model, const workshop_t *shop);
