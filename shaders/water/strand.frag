// The pattern is fixed to the moment at which each bit of water left the lip, so it speeds up as it falls.
#include "particles/overlay.glsl"

uniform sampler3D noise_map;
uniform vec4 args; // x: 1 in the mirror

in vec3 position, light;
in vec4 flow;
in float flux;
out vec4 result;

vec4 lumps(float metres, float hertz, float left_at) {
    return textureLod(noise_map, vec3(flow.y / metres + 0.37 * flow.w, left_at * hertz, 0.173 * flow.w), 0.0) - 0.5;
}

void main() {
    float seconds = flow.z, left_at = water_seconds - seconds, broken = ramp(0.25, 1.3, seconds), shattered = ramp(0.7, 1.6, seconds);
    vec4 ropes = lumps(2.1, 0.125, left_at), threads = lumps(0.6, 0.75, left_at);
    // The middle of a clump outruns its edges, which trail behind it. Stretched too far, it breaks again.
    float trailed = left_at + 0.25 * ropes.x + 0.14 * threads.y;
    vec4 clumps = lumps(3.4, 1.0, trailed), shreds = lumps(1.3, 3.0, trailed);
    vec4 drops = mix(lumps(0.45, 4.0, left_at), lumps(0.4, 19.0, left_at), shattered);
    float mass = 2.0 * clumps.x * broken + 1.3 * shreds.x * shattered;
    float water = 1.2 * ropes.x + mix(1.2, 0.5, broken) * threads.x + mass + mix(0.3, 1.7, broken) * drops.x;
    water += mix(-0.12, -0.5, broken) + 0.6 * flux - 0.6 * ramp(mix(0.7, 0.1, broken), 1.0, abs(flow.x));
    // As thickness does: quickly at first, and never wholly.
    float cover = (1.0 - exp(-(0.3 + 4.2 * flux) * square(max(water + 0.2, 0.0)))) * ramp(1.0, 0.75, abs(flow.x));
    // What is torn off it hangs round it as a veil.
    cover = mix(cover, 1.0, (0.02 + 0.3 * flux) * shattered * saturate(0.5 + 2.5 * clumps.z + ropes.x) * ramp(1.0, 0.1, abs(flow.x)));
    // Over the lip it is still glassy, until air gets into it.
    float white = ramp(0.15, 0.85, seconds + 1.2 * ropes.z + 0.9 * threads.y);
    vec3 glass = vec3(0.07, 0.085, 0.06) + 0.6 * ramp(0.03, 0.25, threads.z + ropes.w);
    // The top of a clump catches the sun, and under it is the blue of shade.
    float relief = 3.2 * (clumps.x - lumps(3.4, 1.0, trailed + 0.03).x) * broken + 0.9 * threads.w + 1.3 * drops.y + 1.2 * shreds.y * shattered + 0.45 * water;
    vec3 colour = light * mix(glass, mix(vec3(0.17, 0.22, 0.27), vec3(1.35), ramp(-0.4, 0.6, relief)), white);
    // Ropes and surges stand out of the sheet, and what lies between them is in their shade.
    colour *= mix(vec3(0.36, 0.42, 0.48), vec3(1.25), ramp(-0.16, 0.16, ropes.x + 0.9 * clumps.x * broken));
    // From afar, its fine spray blurs what is behind it.
    cover = mix(cover, 0.75 * flux * ramp(1.0, 0.3, abs(flow.x)), 0.4 * shattered * ramp(30.0, 70.0, length(position)));
    // A trickle parts into drips, each far smaller than a pixel.
    cover *= max(step(0.1, flux), mix(0.7, 0.16, broken) * ramp(-0.3, 0.2, drops.z + shreds.z));
    cover *= ramp(-0.22, -0.1, seconds) * exp(-0.9 * mist_density * length(position));
    if (args.x < 0.5) cover *= unhidden(position, 0.01);
    result = storable(vec4(colour, 1) * cover);
}
