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
in float sheet_seed;    // gives each sheet its own pattern
in float flux;          // 1 for a solid strand

out vec4 result; // premultiplied

// The water at this pixel, from coarse to fine. Each vec4 is four unrelated noises about 0, of which x is how
// much water there is.
struct Pattern {
    highp vec4 ropes, clumps, shreds, threads, drops;
    highp float clumps_above; // clumps.x, a little higher up
    highp float broken;       // 0 to 1, as it parts into clumps
    highp float shattered;    // 0 to 1, as those burst
};

// Noise that repeats over `metres` across the sheet, and `hertz` times a second along it.
vec4 lumps(float metres, float hertz, float left_at) {
    vec3 at = vec3(across_metres / metres + 0.37 * sheet_seed, left_at * hertz, 0.173 * sheet_seed);
    return textureLod(noise_map, at, 0.0) - 0.5;
}

Pattern pattern_here() {
    Pattern pattern;
    float left_at = water_seconds - seconds;
    pattern.broken = ramp(0.25, 1.3, seconds);
    pattern.shattered = ramp(0.7, 1.6, seconds);
    pattern.ropes = lumps(2.1, 0.125, left_at);
    pattern.threads = lumps(0.6, 0.75, left_at);
    // The middle of a clump outruns its edges, which lag behind it. Stretched too far, it breaks again.
    float trailed = left_at + 0.25 * pattern.ropes.x + 0.14 * pattern.threads.y;
    pattern.clumps = lumps(3.4, 1.0, trailed);
    pattern.clumps_above = lumps(3.4, 1.0, trailed + 0.03).x;
    pattern.shreds = lumps(1.3, 3.0, trailed);
    pattern.drops = mix(lumps(0.45, 4.0, left_at), lumps(0.4, 19.0, left_at), pattern.shattered);
    return pattern;
}

// In no unit; there is none below about -0.2.
float thickness_of(Pattern pattern) {
    float broken = pattern.broken;
    float strings = 1.2 * pattern.ropes.x + mix(1.2, 0.5, broken) * pattern.threads.x;
    float masses = 2.0 * pattern.clumps.x * broken + 1.3 * pattern.shreds.x * pattern.shattered;
    float grain = mix(0.3, 1.7, broken) * pattern.drops.x;
    float frayed_edge = 0.6 * ramp(mix(0.7, 0.1, broken), 1.0, abs(across));
    float mean = mix(-0.12, -0.5, broken) + 0.6 * flux - frayed_edge;
    return strings + masses + grain + mean;
}

// The share of the pixel that it hides.
float cover_of(Pattern pattern, float thickness) {
    float distance = length(position);
    float off_middle = abs(across);
    float optical_depth = (0.3 + 4.2 * flux) * square(max(thickness + 0.2, 0.0));
    float cover = (1.0 - exp(-optical_depth)) * ramp(1.0, 0.75, off_middle);

    // What is torn off it hangs round it as a veil.
    float torn = pattern.shattered * saturate(0.5 + 2.5 * pattern.clumps.z + pattern.ropes.x);
    cover = mix(cover, 1.0, (0.02 + 0.3 * flux) * torn * ramp(1.0, 0.1, off_middle));

    // From afar, its fine spray blurs what is behind it.
    float blur = 0.4 * pattern.shattered * ramp(30.0, 70.0, distance);
    cover = mix(cover, 0.75 * flux * ramp(1.0, 0.3, off_middle), blur);

    // A trickle parts into drips, each far smaller than a pixel.
    const float TRICKLE_FLUX = 0.1;
    float drips = mix(0.7, 0.16, pattern.broken) * ramp(-0.3, 0.2, pattern.drops.z + pattern.shreds.z);
    cover *= max(step(TRICKLE_FLUX, flux), drips);

    float begun = ramp(-STRAND_LEAD_SECONDS, -0.1, seconds);
    return cover * begun * exp(-0.9 * mist_density * distance);
}

// What multiplies the light.
vec3 tint_of(Pattern pattern, float thickness) {
    // The top of a clump catches the sun, and under it is the blue of shade.
    float clump_top = 3.2 * (pattern.clumps.x - pattern.clumps_above) * pattern.broken;
    float sparkle =
        0.9 * pattern.threads.w + 1.3 * pattern.drops.y + 1.2 * pattern.shreds.y * pattern.shattered;
    float relief = clump_top + sparkle + 0.45 * thickness;
    vec3 white = mix(vec3(0.17, 0.22, 0.27), vec3(1.35), ramp(-0.4, 0.6, relief));

    // Over the lip it is still glassy, until air gets into it.
    vec3 glass = vec3(0.07, 0.085, 0.06) + 0.6 * ramp(0.03, 0.25, pattern.threads.z + pattern.ropes.w);
    float aerated = ramp(0.15, 0.85, seconds + 1.2 * pattern.ropes.z + 0.9 * pattern.threads.y);

    // Ropes and surges stand out of the sheet, and what lies between them is in their shade.
    float standing_out = ramp(-0.16, 0.16, pattern.ropes.x + 0.9 * pattern.clumps.x * pattern.broken);
    return mix(glass, white, aerated) * mix(vec3(0.36, 0.42, 0.48), vec3(1.25), standing_out);
}

void main() {
    Pattern pattern = pattern_here();
    float thickness = thickness_of(pattern);
    float cover = cover_of(pattern, thickness);
    if (!in_mirror) cover *= unhidden(position, 0.01);
    result = storable(vec4(light * tint_of(pattern, thickness), 1) * cover);
}
