// The land beyond the undergrowth: open ground, or the forest that stands on it.
#include "canopy.h"
#include "land/crowns.glsl"
#include "land/open_ground.glsl"

in vec3 position;

void main() {
    vec3 world = position + camera;
    float level = dithered_level(position.xz, other_dither(gl_FragCoord.yx));
    vec4 field = read_field(world.xz, level, FIELD_SURFACE),
         covered = read_field(world.xz, level, FIELD_COVER);
    vec3 normal = unpack_normal(field.xy).xzy;
    Cover cover = unpack_cover(covered);
    float distance = relief_distance(position.xz), past = past_trees(distance, tree_reach);
    float footprint = length(position) * 2.0 * tan_half_fov * scene_pixel.y;

    // Where the trees thin out, they stand in clumps.
    float clumps = blotches(world, 75.0).z + 0.5 * blotches(world, 420.0).y - 0.75;
    bool wooded = covered.x + 1.6 * clumps * covered.x * (1.0 - covered.x) * 2.0 < mix(0.42, 0.55, past);
    Surface surface;
    if (wooded) {
        surface = far_forest(world, unit(position), normal, footprint);
        // Under the trees that are drawn, it is the understory in their shade.
        surface.openness *= mix(0.4, 1.0, past);
    } else {
        surface = open_ground(position, normal, cover, field.w);
    }
    write_surface(surface, vec2(0));
}
