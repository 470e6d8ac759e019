// The bed of running water: rounded stones of three sizes, on sand.
#include "bake/tiles/surf.glsl"

vec4 surf(vec2 p) {
    vec2 warped = p + 0.014 * vec2(fbm(p, vec2(9), 2, 0.5, 1), fbm(p, vec2(9), 2, 0.5, 2));
    float mottle = fbm(p, vec2(40), 4, 0.7, 3), silt = fbm(p, vec2(4), 3, 0.6, 4);
    vec4 found =
        vec4(vec3(0.15, 0.115, 0.07) * (1.0 + 0.5 * perlin(p, vec2(350), 5) + silt), 0.24 + 0.3 * silt);
    for (int i = 0; i < 3; i++) {
        vec2 cells = i == 0 ? vec2(58, 47) : i == 1 ? vec2(21, 27) : vec2(11, 9);
        vec4 cell = worley(warped, cells, 6 + i);
        float dome = safe_sqrt(saturate(1.0 - square(cell.x / mix(0.35, 0.62, cell.w))) *
                               ramp(0.0, 0.3, cell.y - cell.x));
        float height = 0.16 + dome * (0.2 + 0.26 * float(i)) * step(cell.z, 0.95 - 0.22 * float(i));
        vec3 colour = mix(vec3(0.06, 0.058, 0.05), vec3(0.27, 0.22, 0.15), square(fract(13.0 * cell.z))) *
                      vec3(0.85 + 0.35 * cell.w, 1, 1);
        if (height > max(found.a, 0.17)) found = vec4(colour * (1.0 + 0.9 * mottle), height + 0.015 * mottle);
    }
    return found;
}
