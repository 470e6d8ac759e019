// One puff of a fall's plume, churn or mist, or of the sea's spray: a disc that noise eats into, with a
// rainbow where it is sunlit.
#include "particles/overlay.glsl"

uniform sampler3D noise_map;
uniform vec3 fall_foot; // relative; nothing shows below it

in vec3 position;
in vec3 light;    // its mean radiance
in vec2 corner;   // within the unit disc
in float radius;  // metres
in float density; // its cover where it is thickest
in vec3 noise_at; // where its pattern is in the noise
in float frayed;  // 1 for plume and churn, less for surf, and 0 for mist
in float bow_sun; // the share of the sun that makes a rainbow in it

out vec4 result; // premultiplied

// Drops send the sun back at about 42 degrees for red, 41.3 for green and 40.5 for blue.
const vec3 BOW_COSINES = vec3(0.7408, 0.7513, 0.7608);
const float BOW_WIDTH = 0.009; // of each colour, in the cosine

vec4 puff_noise(vec3 start, vec2 offset) {
    return textureLod(noise_map, start + vec3(offset, 0), 0.0);
}

// Plume and churn fray upward into spikes, which fan out from under the puff and end in drops.
float spike_cover(float body) {
    vec2 from_root = corner + vec2(0, 1.1);
    vec2 fanned = vec2(0.75 * from_root.x / from_root.y, 0.14 * length(from_root));
    float spikes = puff_noise(noise_at.yzx, fanned).x;
    float drops = puff_noise(noise_at.xzy, corner * vec2(3.6, 2.3)).w;
    float water = 0.45 * body + 1.2 * spikes + 0.9 * drops - 0.12 * corner.y;
    return density * ramp(0.0, 0.4, body) * ramp(1.25, 2.1, water);
}

vec3 rainbow() {
    vec3 off_bow = (dot(unit(position), -sun) - BOW_COSINES) / BOW_WIDTH;
    return sun_colour * (0.07 * bow_sun) * exp(-off_bow * off_bow);
}

void main() {
    float body = 1.0 - dot(corner, corner);
    if (body <= 0.0) discard;
    vec4 billows = puff_noise(noise_at, 0.32 * corner);
    float wisps = puff_noise(noise_at.zxy, 0.9 * corner).z - 0.5;
    float cover = density * body * body * ramp(0.5, 1.1, 0.45 * body + billows.x + 0.6 * wisps);
    if (frayed > 0.0) cover = min(0.85 * cover + 0.8 * frayed * spike_cover(body), 0.9);

    // It fades where it meets the scene or the water, which would otherwise cut it along a line.
    float over_surface = ramp(-0.12 * radius, 0.1 * radius, position.y - fall_foot.y);
    cover *= unhidden(position, 0.6 * radius) * over_surface;

    // It is brighter on its billows and its top, and bluer in its hollows.
    float relief = billows.y;
    vec3 tint = mix(vec3(0.86, 0.94, 1.04), vec3(1), relief);
    vec3 colour = light * (0.3 + 1.3 * relief + 0.3 * corner.y) * tint + rainbow();
    result = storable(vec4(colour, 1) * cover);
}
