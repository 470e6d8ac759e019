/* Turns a stem into patches. */
#pragma once

#include "flora/body.h"
#include "mesh/mesh.h"

/* The surface stays within about `tolerance` metres of the true one. A stem much thinner is left out. */
void tube_mesh(mesh_builder_t *out, const stem_t *stem, float tolerance);
