// The square grid that the ground, water and rocks are drawn in.
#include "shared.h"

// This vertex's column and row.
ivec2 patch_vertex() {
    const int ROW = GROUND_PATCH_CELLS + 1;
    return ivec2(gl_VertexID % ROW, gl_VertexID / ROW);
}
