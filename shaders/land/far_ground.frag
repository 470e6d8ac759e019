// The land beyond the undergrowth: open ground, or the forest that stands on it.
#include "canopy.h"
#include "land/crowns.glsl"
#include "land/gullies.glsl"
#include "land/open_ground.glsl"

in vec3 position;
in float lifted; // metres

const Surface FAR_RIVER = Surface(vec3(0.03, 0.045, 0.03), vec3(0, 1, 0), 0.25, 0.5, 0.0, 0.6, 0.0);

void main() {
    vec3 world = position + camera;
    float level = relief_level(position.xz);
    float finer = floor(level), coarser = min(finer + 1.0, float(RELIEF_LEVELS - 1)),
          blend = ramp(0.2, 1.0, fract(level));
    vec4 field =
        mix(read_field(world.xz, finer, FIELD_SURFACE), read_field(world.xz, coarser, FIELD_SURFACE), blend);
    vec4 covered =
        mix(read_field(world.xz, finer, FIELD_COVER), read_field(world.xz, coarser, FIELD_COVER), blend);
    vec3 normal = unpack_normal(field.xy).xzy;
    Cover cover = unpack_cover(covered);
    float distance = relief_distance(position.xz), past = past_trees(distance, tree_reach);
    float footprint = pixel_width_at(length(position));

    vec3 broad_normal = normal;
    cut_gullies(normal, cover.hollow, world.xz, relief_cell(finer) * (1.0 + blend), footprint);

    // Where the trees thin out, they stand in clumps, and then singly.
    float singly = hash3(ivec3(floor(world / vec3(7, 13, 7)))).x - 0.5;
    float clumps = blotches(world, 130.0).z + 0.5 * blotches(world, 420.0).y - 0.75 -
                   0.3 * (cover.hollow - 0.5) + 0.36 * singly;
    float thinned = max(covered.x, 0.46 * ramp(0.68, 0.48, normal.y));
    bool wooded = lifted > 0.3 + 16.0 * ramp(-0.2, 0.3, clumps) * ramp(500.0, 1400.0, distance) ||
                  thinned + 4.5 * clumps * thinned * (1.0 - thinned) < mix(0.42, 0.55, past);
    Surface surface;
    if (wooded) {
        surface = far_forest(world, unit(position), broad_normal, normal, cover.hollow, footprint);
        // Under the trees that are drawn, it is the understory in their shade.
        float under_trees = (1.0 - past) * ramp(0.5, 0.75, broad_normal.y) * ramp(0.0, 0.7, cover.wooded);
        surface.openness *= 1.0 - 0.6 * under_trees;
        surface.albedo *= 1.0 - 0.45 * under_trees;
    } else {
        surface = open_ground(position, normal, cover, field.w);
    }
    // A river that is narrower than the samples has no surface of its own.
    float river = ramp(0.8, 0.95, field.w) * ramp(2.0, 8.0, relief_cell(finer)) * step(1.0, world.y) *
                  step(lifted, 3.0);
    surface = mix_surfaces(surface, FAR_RIVER, river);
    write_surface(surface, vec2(0));
}
