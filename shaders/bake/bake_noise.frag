// One slice of four unrelated fields that tile in 3D, so that no shader need compute noise in a frame.
#include "lib/noise.glsl"

uniform float slice; // how deep in the cube, 0 to 1

in vec2 uv;
out vec4 fields; // 0 to 1, about a mean of 0.5

const int OCTAVES = 3;
const int COARSEST_CELLS = 4; // along a side
const float GAIN = 0.62;      // of each octave against the one before

void main() {
    vec3 p = vec3(uv, slice);
    fields = vec4(0.5);
    for (int octave = 0; octave < OCTAVES; octave++) {
        vec4 values;
        for (int field = 0; field < 4; field++) {
            // Perlin noise is zero on its lattice, so each field and octave has the lattice somewhere else.
            float shift = 0.13 * float(field + octave);
            values[field] = perlin3(p + shift, float(COARSEST_CELLS << octave), 4 * octave + field);
        }
        fields += values * GAIN * safe_pow(GAIN, float(octave));
    }
}
