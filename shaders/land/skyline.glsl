// Frets the outline of the far forest, whose mesh is too coarse to show trees.
#include "canopy.h"
#include "lib/land.glsl"
#include "lib/tiles.glsl"

// Whether a ray that skims a wooded ridge gets through between its trees. The ridge is taken as a parabola,
// through three heights of the level of relief that its mesh was made from.
bool passes_skyline(vec3 world, vec3 direction, float level) {
    const float DEEPEST_GAP = 7.0, MARGIN = 4.0; // metres
    vec3 near = direction * (1.2 * relief_cell(level) + 20.0), far = 2.0 * near;
    // Unless it comes out again, it would show the inside of the hill.
    float beyond = max(height_at_level(world.xz + far.xz, level), height_at_level(world.xz + far.xz, level + 1.0));
    if (beyond + OVER_CROWNS + MARGIN > world.y + far.y) return false;
    float here = height_at_level(world.xz, level);
    float under_near = height_at_level(world.xz + near.xz, level) - here - near.y, under_far = beyond - here - far.y;
    float bend = under_near - 0.5 * under_far, plunge = max(under_near + bend, 0.0);
    float crest = min(plunge / (2.0 * max(bend, 1e-3)), 2.0); // as a multiple of `near`
    vec3 top = world + near * crest;
    float between = blotches(vec3(top.x, 0, top.z), 130.0).x;
    return 0.5 * plunge * crest < DEEPEST_GAP * min(4.5 * abs(between - 0.5), 1.0);
}
