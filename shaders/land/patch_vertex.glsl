// One vertex of a patch of ground or water. The odd ones slide onto the even ones, and take on the next
// coarser level, before that takes over (Strugar 2009).
#include "lib/relief.glsl"
#include "scene/patch.glsl"

struct PatchVertex {
    highp vec2 world;  // where it is drawn
    highp vec2 own;    // where its level has it
    highp vec2 target; // and where the next has it
    highp float level, next_level;
    highp float morph; // 0 at the first, to 1 at the second
};

PatchVertex place_patch_vertex(vec2 corner, float level) {
    float cell = relief_cell(level), reach = ring_cells * cell;
    vec2 grid = vec2(patch_vertex());
    PatchVertex vertex;
    vertex.own = corner + grid * cell;
    vertex.level = level;
    vertex.next_level = min(level + 1.0, float(RELIEF_LEVELS - 1));
    vertex.target = vertex.own - mod(grid, 2.0) * cell * (vertex.next_level - level);
    vertex.morph = ramp(1.55 * reach, 1.97 * reach, relief_distance(vertex.own - camera.xz));
    vertex.world = mix(vertex.own, vertex.target, vertex.morph);
    return vertex;
}
