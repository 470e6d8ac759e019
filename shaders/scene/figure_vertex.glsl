// The attributes of figure_vertex_t.
#include "lib/common.glsl"
#include "figure_shared.h"

layout(location = 0) in vec3 rest_position;
layout(location = 1) in vec4 rest_normal; // and the side
layout(location = 2) in vec4 rest_across; // and the girth
layout(location = 3) in vec4 rest_along;  // and the cover
layout(location = 4) in vec4 atlas_place; // and the fur
layout(location = 5) in vec4 part_place;
layout(location = 6) in vec4 bones;
layout(location = 7) in vec4 weights;
