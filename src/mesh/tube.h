/* Turns a stem into patches. */
#pragma once

#include "mesh/mesh.h"
#include "mesh/stem.h"

/* The surface stays within about `tolerance` metres of the true one. A stem much thinner is left out. One
 * tile of its texture covers `tile_metres` each way. */
void tube_mesh(mesh_builder_t *out, const stem_t *stem, float tile_metres, float tolerance);
