// One patch of the ground. Far off, it rises to stand in for the forest.
#include "canopy.h"
#include "land/fields.glsl"
#include "land/patch_vertex.glsl"
#include "lib/land.glsl"
#include "lib/projection.glsl"

layout(location = 0) in vec4 ground_patch; // a ground_patch_t

uniform float casting; // 1 in a shadow map

out vec3 position;
out float lifted; // metres

// The height of the ground, and how wooded it is.
vec2 read_vertex(vec2 world, float level) {
    float height = cell_corners(relief_texel(world, level), level).x;
    return vec2(height, unpack_cover(read_field(world, level, FIELD_COVER)).wooded);
}

void main() {
    PatchVertex vertex = place_patch_vertex(ground_patch.xy, ground_patch.z);
    vec2 ground = read_vertex(vertex.own, vertex.level);
    if (vertex.morph > 0.0) ground = mix(ground, read_vertex(vertex.target, vertex.next_level), vertex.morph);
    position = vec3(vertex.world.x, ground.x, vertex.world.y) - camera;
    // Coarse ground stands above the true ground in places, and would shade it.
    float sinking = 0.2 + 0.45 * relief_cell(vertex.level) * (1.0 + vertex.morph);
    float lift = ground.y * canopy_lift(relief_distance(position.xz), tree_reach);
    lifted = lift;
    position.y += mix(lift * (1.0 - solo), -sinking, casting);
    gl_Position = projected(position);
}
