// One step down the pyramid. The first takes only what is bright, so that dark corners stay dark.
// Alpha carries the mean exposed brightness, in stops.
#include "lib/common.glsl"

uniform sampler2D source_map, exposure_map;
uniform vec4 args; // x: 1 for the first step
in vec2 uv;
out vec4 result;

void main() {
    vec2 texel = 1.0 / vec2(textureSize(source_map, 0));
    float gain = texelFetch(exposure_map, ivec2(0), 0).x;
    vec4 sum = vec4(0);
    for (int i = 0; i < 4; i++) {
        vec4 tap = textureLod(source_map, uv + texel * (vec2(i & 1, i >> 1) * 2.0 - 1.0), 0.0);
        float exposed = gain * luminance(tap.rgb);
        sum += mix(tap, vec4(tap.rgb * ramp(0.35, 1.6, exposed), safe_log2(clamp(exposed, 0.01, 2.0))), args.x);
    }
    result = sum / 4.0;
}
