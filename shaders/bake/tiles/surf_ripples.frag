// Its height is that of small waves. Red is the lace of foam, and green the net of caustics.
#include "bake/tiles/surf.glsl"

vec4 surf(vec2 p) {
    vec2 warped = p + 0.04 * vec2(fbm(p, vec2(6), 3, 0.5, 1), fbm(p, vec2(6), 3, 0.5, 2));
    vec4 holes = worley(warped, vec2(9), 3), bubbles = worley(warped, vec2(31), 4),
         net = worley(warped, vec2(7), 5);
    float lace = 0.12 + 0.45 * holes.x + 0.3 * bubbles.x + 0.6 * fbm(p, vec2(7), 6, 0.75, 6);
    return vec4(saturate(lace), exp(-7.0 * (net.y - net.x)), 0,
                0.5 + 0.6 * fbm(warped * 0.5 + p * 0.5, vec2(6), 3, 0.42, 7));
}
