/* Turns a stem into an angular stone. */
#pragma once

#include "mesh/mesh.h"
#include "mesh/stem.h"

/* The stem's lumps must be this, for its bounds to hold the stone's corners. */
#define STONE_LUMPS 0.25f

/* The stone lies along a stem of two nodes, and reaches about one radius beyond it every way. */
void stone_mesh(mesh_builder_t *out, const stem_t *stem, float tile_metres, float tolerance);
