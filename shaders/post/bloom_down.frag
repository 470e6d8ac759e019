// One step down the bloom's pyramid. Alpha carries the mean exposed brightness, in stops.
#include "lib/common.glsl"
#include "post/bloom.glsl"
#include "post/exposure.glsl"

uniform float is_first_step; // 1 when the source is the picture itself
in vec2 uv;
out vec4 result;

// Only what is bright blooms, so that dark corners stay dark.
vec4 bright_part(vec3 light, float gain) {
    const float BLOOM_START = 0.35, BLOOM_FULL = 1.6; // exposed light, as are the next two
    const float DARKEST = 0.01, BRIGHTEST = 2.0;
    float exposed = gain * luminance(light);
    return vec4(light * ramp(BLOOM_START, BLOOM_FULL, exposed),
                safe_log2(clamp(exposed, DARKEST, BRIGHTEST)));
}

void main() {
    float gain = exposure_gain();
    vec4 sum = vec4(0);
    for (int i = 0; i < 4; i++) {
        vec4 tap = corner_tap(uv, i, 1.0);
        sum += mix(tap, bright_part(tap.rgb, gain), is_first_step);
    }
    result = sum / 4.0;
}
