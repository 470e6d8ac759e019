// A sheet of falling water: glassy at the lip, then white ropes, which break into clumps and shatter into
// drops. The pattern is fixed to the moment at which each bit left the lip, so it speeds up as it falls.
#include "particles/overlay.glsl"

uniform sampler3D noise_map;
uniform bool in_mirror; // whose picture the scene's depth does not fit

in vec3 position;
in vec3 light;          // the radiance of white water here
in float across;        // -1 to 1, from edge to edge
in float across_metres; // the same, for the pattern
in float seconds;       // since this water left the lip
in float burst;         // seconds since it broke on a ledge; negative if it has not
in float sheet_seed;    // gives each sheet its own pattern
in float flux;          // 1 for a solid strand

out vec4 result; // premultiplied

// The water at this pixel, from coarse to fine. Each vec4 is four unrelated noises about 0, of which x is how
// much water there is.
struct Pattern {
    highp vec4 ropes, threads, drops;
    highp float surges, comets; // 0 to 1: the larger and the smaller of the clumps that it gathers into
    highp float broken;         // 0 to 1, as it parts into those
    highp float struck;         // 1 where it has just burst on a ledge
};

// Noise that repeats over `metres` across the sheet, and `hertz` times a second along it.
vec4 lumps(float metres, float hertz, float left_at) {
    vec3 at = vec3(across_metres / metres + 0.37 * sheet_seed, left_at * hertz, 0.173 * sheet_seed);
    return textureLod(noise_map, at, 0.0) - 0.5;
}

// A clump has a blunt head and a long tail, since the air holds back what is torn off it. `clock` is whole at
// each head, and `size` is how much of one there is.
float clump(float clock, float size) {
    float behind_head = fract(clock);
    return ramp(0.0, 0.26, behind_head) * square(1.0 - behind_head) * saturate(0.55 + 3.0 * size) * 1.4;
}

Pattern pattern_here() {
    Pattern pattern;
    float left_at = water_seconds - seconds;
    pattern.struck = ramp(-0.08, 0.03, burst) * ramp(0.7, 0.15, burst);
    pattern.broken = max(ramp(0.3, 1.3, seconds), ramp(0.0, 0.5, burst));
    pattern.ropes = lumps(4.0, 0.125, left_at);
    pattern.threads = lumps(0.62, 0.5, left_at);
    pattern.drops = lumps(0.42, 4.5, left_at);
    // The middle of a clump outruns its edges, so its head is a ragged V.
    vec4 large = lumps(5.5, 0.5, left_at), small = lumps(1.5, 1.25, left_at);
    float fringe = 0.9 * pattern.threads.y + 0.7 * pattern.drops.z;
    pattern.surges = clump(3.5 * left_at + 3.0 * large.x + 1.2 * pattern.ropes.y + fringe, large.y);
    pattern.comets = clump(6.0 * left_at + 3.5 * small.x + 1.6 * fringe, small.y);
    return pattern;
}

// In no unit, from 0.
float thickness_of(Pattern pattern) {
    float ropes = saturate(0.14 + 0.36 * flux + 3.0 * pattern.ropes.x +
                           mix(2.4, 1.1, pattern.broken) * pattern.threads.x);
    float clumps = 0.25 + 1.1 * pattern.surges + 0.55 * pattern.comets;
    float grain = max(1.0 + mix(1.4, 2.7, pattern.broken) * pattern.drops.x, 0.0);
    float edge = ramp(1.0, mix(0.45, 0.1, pattern.broken),
                      abs(across) + 0.5 * pattern.ropes.z + 0.4 * pattern.threads.z);
    return (mix(1.0, clumps, pattern.broken) * (ropes + 0.17 * pattern.broken) + 0.6 * pattern.struck) *
           grain * edge;
}

// The share of the pixel that it hides.
float cover_of(Pattern pattern, float thickness) {
    float cover = 1.0 - exp(-(0.45 + 1.5 * flux) * thickness * safe_sqrt(thickness));
    cover *= ramp(1.0, 0.85, abs(across));

    // From afar, its fine spray blurs what is behind it.
    float blur = 0.35 * pattern.broken * ramp(30.0, 70.0, length(position));
    cover = mix(cover, 0.6 * flux * ramp(1.0, 0.2, abs(across)), blur);

    // A trickle parts into drips, each far smaller than a pixel.
    const float TRICKLE_FLUX = 0.1;
    cover *= max(step(TRICKLE_FLUX, flux), mix(0.5, 0.22, pattern.broken));

    float begun = ramp(-0.3, 0.1, seconds + 0.9 * pattern.ropes.w + 0.5 * pattern.threads.w) *
                  ramp(-STRAND_LEAD_SECONDS, -0.3, seconds);
    return cover * begun * exp(-2.5 * mist_density * length(position));
}

// What multiplies the light.
vec3 tint_of(Pattern pattern, float thickness) {
    // Thick water throws back most light, and thin shows the blue of the shade behind it.
    float relief = 0.75 * thickness + 0.9 * pattern.drops.y + 0.8 * pattern.threads.w + 0.9 * pattern.ropes.w;
    vec3 white = mix(vec3(0.5, 0.56, 0.62), vec3(1.45), ramp(0.0, 1.1, relief));

    // Over the lip it is still glassy, and mirrors the sky in streaks, until air gets into it.
    vec3 glass = vec3(0.1, 0.11, 0.06) + 0.7 * ramp(0.0, 0.3, pattern.threads.z + pattern.ropes.w);
    float aerated = ramp(0.15, 0.8, seconds + 0.9 * pattern.ropes.z + 0.9 * pattern.threads.y);
    return mix(glass, white, max(aerated, pattern.struck));
}

void main() {
    Pattern pattern = pattern_here();
    float thickness = thickness_of(pattern);
    float cover = cover_of(pattern, thickness);
    if (!in_mirror) cover *= unhidden(position, 0.01);
    result = storable(vec4(light * tint_of(pattern, thickness), 1) * cover);
}
