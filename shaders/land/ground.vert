// One patch of the ground. Far off, it rises to stand in for the forest.
#include "canopy.h"
#include "land/fields.glsl"
#include "land/patch_vertex.glsl"
#include "land/shores.glsl"
#include "lib/land.glsl"
#include "lib/projection.glsl"

layout(location = 0) in vec4 ground_patch; // a ground_patch_t

uniform float casting;   // 1 in a shadow map
uniform float sand_lift; // metres by which sand is drawn over the ground that it lies on

out vec3 position;
out float lifted; // metres

// The share of the forest's height that the ground takes on. It is none at the forest's edge, for a lone
// clump and on a cliff, where it would stand as a wall.
float roofed_share(vec2 world, float level) {
    float apart = max(relief_cell(level), 11.0), wooded = 0.0;
    for (int i = 0; i < 4; i++)
        wooded += 0.25 * unpack_cover(read_field(world + apart * (vec2(i & 1, i >> 1) * 1.4 - 0.7), level,
                                                 FIELD_COVER))
                             .wooded;
    float tilt = length(2.0 * read_field(world, level, FIELD_SURFACE).xy - 1.0); // the sine of the slope
    return unpack_cover(read_field(world, level, FIELD_COVER)).wooded * square(ramp(0.35, 1.0, wooded)) *
           ramp(0.84, 0.6, tilt);
}

// The height of the ground, its roofed share, and the metres by which a tree there stands out of the roof.
vec3 read_vertex(vec2 world, float level) {
    vec3 ground = vec3(cell_corners(relief_texel(world, level), level).x, 0, 0);
    if (casting > 0.5 || relief_distance(world - camera.xz) < 0.3 * NEAR_GROUND_END) return ground;
    float random = hash3(ivec3(round(world + world_origin), 0)).x;
    return vec3(ground.x, roofed_share(world, level),
                ramp(140.0, 40.0, relief_cell(level)) * (7.0 * random * random - 2.0));
}

void main() {
    PatchVertex vertex = place_patch_vertex(ground_patch.xy, ground_patch.z);
    vec3 ground = read_vertex(vertex.own, vertex.level);
    if (vertex.morph > 0.0) ground = mix(ground, read_vertex(vertex.target, vertex.next_level), vertex.morph);
    position = vec3(vertex.world.x, ground.x, vertex.world.y) - camera;
    float cell = relief_cell(vertex.level) * (1.0 + vertex.morph);
    float dunes = unpack_shore(mix(read_shore_map(vertex.own, vertex.level),
                                   read_shore_map(vertex.target, vertex.next_level), vertex.morph))
                      .dunes;
    if (dunes > 0.0)
        position.y += mix(dune_here(position.xz, dunes, BRINK_ROUNDING * cell).height,
                          0.3 * DUNE_HEIGHT * dunes, ramp(16.0, 40.0, cell));
    // Coarse ground stands above the true ground in places, and would shade it.
    float sinking = 0.2 + 0.45 * cell;
    float distance = relief_distance(position.xz);
    lifted = ground.y * canopy_lift(distance, tree_reach);
    float lift = lifted + ground.y * ground.z * past_trees(distance, tree_reach);
    position.y += mix(lift * (1.0 - solo), -sinking, casting);
    // Until the fine ground has been made, the coarse must not bury the eye.
    float aside = max(length(position.xz) - 3.0 * relief_cell(vertex.level), 0.0);
    if (relief_nearest > RELIEF_START * GROUND_CELL) position.y = min(position.y, 8.0 * aside - 1.0);
    position.y += sand_lift * (1.0 + 0.02 * distance);
    gl_Position = projected(position);
}
