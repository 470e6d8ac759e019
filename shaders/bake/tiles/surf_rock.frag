// Rock breaks along planes, at every scale.
#include "bake/tiles/surf.glsl"

// Each cell is a flat facet with a tilt of its own: its height, the distance to its edge, and a random
// number.
vec3 facets(vec2 p, vec2 cells, int seed) {
    vec2 cell = floor(p * cells), f = p * cells - cell, nearest = vec2(9);
    vec3 found = vec3(0);
    for (int i = 0; i < 9; i++) {
        vec2 neighbour = vec2(i % 3 - 1, i / 3 - 1);
        vec3 random = cell_hash(cell + neighbour, cells, seed),
             plane = cell_hash(cell + neighbour, cells, seed + 50) - 0.5;
        vec2 offset = neighbour + random.xy - f;
        float distance = 0.5 * length(offset) + 0.5 * max(abs(offset.x + 0.3 * offset.y), abs(offset.y));
        if (distance < nearest.x) found = vec3(dot(offset, plane.xy) + 0.25 * plane.z, 0, random.z);
        nearest =
            distance < nearest.x ? vec2(distance, nearest.x) : vec2(nearest.x, min(nearest.y, distance));
    }
    return vec3(found.x, nearest.y - nearest.x, found.z);
}

vec4 surf(vec2 p) {
    vec2 warped = p + 0.014 * vec2(fbm(p, vec2(7), 5, 0.62, 1), fbm(p, vec2(7), 5, 0.62, 2));
    vec3 slab = facets(warped, vec2(4, 7), 3), chip = facets(warped, vec2(13, 21), 4),
         flake = facets(warped, vec2(43, 59), 8);
    float rough = fbm(p, vec2(14), 6, 0.72, 5), speck = perlin(p, vec2(330), 6),
          shattered = ramp(-0.15, 0.15, perlin(p, vec2(5), 9));
    float crack = max(ramp(0.022, 0.004, slab.y) * ramp(-0.25, 0.05, perlin(p, vec2(6), 7)),
                      0.6 * ramp(0.045, 0.01, chip.y) * ramp(0.1, 0.3, perlin(p, vec2(11), 10)));
    float height = 0.45 + 0.4 * slab.x + (0.05 + 0.13 * shattered) * chip.x + 0.045 * shattered * flake.x +
                   0.05 * rough - 0.1 * crack;
    vec3 colour = mix(vec3(0.21, 0.215, 0.215), vec3(0.31, 0.275, 0.23),
                      saturate(0.1 + 0.5 * slab.z + 0.3 * chip.z + 0.6 * rough));
    return vec4(colour * (0.9 + 0.7 * rough + 0.5 * speck + 0.25 * flake.z * shattered) *
                    (1.0 - 0.45 * crack),
                height + 0.003 * speck);
}
