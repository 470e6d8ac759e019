// Averages the logarithm of brightness, and nearness, over one cell of a coarse grid.
#include "lib/depth.glsl"

uniform sampler2D lit_map, resolved_map;
in vec2 uv;
out vec4 reading;

void main() {
    const int SIDE = 5;
    vec2 cell = vec2(dFdx(uv.x), dFdy(uv.y)), sums = vec2(0);
    for (int i = 0; i < SIDE * SIDE; i++) {
        vec2 at = uv + cell * ((vec2(i % SIDE, i / SIDE) + 0.5 + jitter) / float(SIDE) - 0.5);
        // The last picture, where there is one, has the falling water in it too.
        vec3 seen = frames_since_cut > 0.0 ? textureLod(resolved_map, at, 0.0).rgb : textureLod(lit_map, at, 0.0).rgb;
        sums += vec2(safe_sqrt(luminance(seen)), 1.0 / linear_depth(textureLod(depth_map, at, 0.0).r));
    }
    sums /= float(SIDE * SIDE);
    reading = vec4(2.0 * safe_log2(sums.x + 1e-3 * sqrt(DAY_PRE_EXPOSURE)), sums.y, 0, 1);
}
