// Four unrelated fields that tile in 3D, so that no shader need compute noise in a frame.
#include "lib/noise.glsl"

uniform vec4 args; // x: the slice
in vec2 uv;
out vec4 fields;

void main() {
    vec3 p = vec3(uv, args.x);
    fields = vec4(0.5);
    for (int octave = 0; octave < 3; octave++) {
        vec4 values;
        for (int i = 0; i < 4; i++) values[i] = perlin3(p + 0.13 * float(i + octave), float(4 << octave), 4 * octave + i);
        fields += values * 0.62 * safe_pow(0.62, float(octave));
    }
}
