#include "particles/overlay.glsl"

uniform sampler3D noise_map;

in vec3 position, light;
in vec4 puff, pattern;
out vec4 result;

// Drops send the sun back at about 42 degrees for red, 41.3 for green and 40.5 for blue.
const vec3 BOW_COSINES = vec3(0.7408, 0.7513, 0.7608);

void main() {
    float body = 1.0 - dot(puff.xy, puff.xy);
    if (body <= 0.0) discard;
    vec2 billows = textureLod(noise_map, pattern.xyz + vec3(0.24 * puff.xy, 0), 0.0).xy;
    float cover = puff.w * body * body * ramp(0.25, 1.15, 0.5 * body + billows.x + 0.5 * (textureLod(noise_map, pattern.zxy + vec3(0.9 * puff.xy, 0), 0.0).z - 0.5));
    if (pattern.w < 0.0) {
        // Both plume and churn fray upward into spikes, which end in drops.
        vec2 from_root = puff.xy + vec2(0, 1.1);
        float spikes = textureLod(noise_map, pattern.yzx + vec3(0.75 * from_root.x / from_root.y, 0.14 * length(from_root), 0), 0.0).x;
        float drops = textureLod(noise_map, pattern.xzy + vec3(puff.xy * vec2(3.6, 2.3), 0), 0.0).w;
        cover = min(0.6 * cover + puff.w * ramp(0.0, 0.4, body) * ramp(1.25, 2.1, 0.45 * body + 1.2 * spikes + 0.9 * drops - 0.12 * puff.y), 0.9);
    }
    cover *= unhidden(position, 0.6 * puff.z) * ramp(-0.12 * puff.z, 0.1 * puff.z, position.y - fall_foot.y);
    vec3 off_bow = (dot(unit(position), -sun) - BOW_COSINES) / 0.009;
    result = storable(vec4(light * (0.3 + 1.3 * billows.y + 0.3 * puff.y) * mix(vec3(0.86, 0.94, 1.04), vec3(1), billows.y) + sun_colour * (0.07 * max(pattern.w, 0.0)) * exp(-off_bow * off_bow), 1) * cover);
}
