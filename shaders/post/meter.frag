// Averages brightness and nearness over one cell of a coarse grid.
#include "lib/depth.glsl"
#include "light/lamps/lamps.glsl"

uniform sampler2D lit_map, resolved_map;
in vec2 uv;
out vec4 reading; // the brightness in stops, and one over the depth

// The last picture, where there is one, has the falling water in it too.
vec3 light_at(vec2 place) {
    return frames_since_cut > 0.0 ? textureLod(resolved_map, place, 0.0).rgb
                                  : textureLod(lit_map, place, 0.0).rgb;
}

// The share of the light at a point that is metered. Most of a lamp's is left out, or the eye would close
// down for the lamp and lose the night round it.
float metered_share(vec3 position) {
    const float HALVING = 90.0; // the stored irradiance from a lamp at which the share is a half
    return HALVING / (HALVING + luminance(brightest_lamp_on(position)));
}

void main() {
    const int SIDE = 5;                                       // of the grid of taps
    const float DARKEST_ROOT = 1e-3 * sqrt(DAY_PRE_EXPOSURE); // so that a black cell has a logarithm
    // The sky is left to burn out, so that what stands against it is not lost.
    const float SKY_COUNTED = 0.4;
    vec2 cell_size = vec2(dFdx(uv.x), dFdy(uv.y));
    // Square roots are summed, so that one sunfleck does not outweigh a cell of shade.
    float root_sum = 0.0, nearness_sum = 0.0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        vec2 in_cell = (vec2(i % SIDE, i / SIDE) + 0.5 + jitter) / float(SIDE) - 0.5;
        vec2 place = uv + cell_size * in_cell;
        float depth = linear_depth(textureLod(depth_map, place, 0.0).r);
        float counted = metered_share(ray_through(place) * depth) * (is_sky(depth) ? SKY_COUNTED : 1.0);
        root_sum += safe_sqrt(luminance(light_at(place)) * counted);
        nearness_sum += 1.0 / depth;
    }
    float stops = 2.0 * safe_log2(root_sum / float(SIDE * SIDE) + DARKEST_ROOT);
    reading = vec4(stops, nearness_sum / float(SIDE * SIDE), 0, 1);
}
