// What a figure's surface is built up with, layer by layer. Colours are linear albedos.
// Lengths are in metres, on the model at rest, where x is to its left, y is up and z is ahead. So `p.xy` is
// a place seen from the front, and `p.zy` is one seen from the side.
// Whatever includes it has declared the `position` and the `normal` there.
#include "figure_shared.h"
#include "lib/common.glsl"

uniform sampler3D noise_map;

// What is being painted.
vec3 p;   // the position, mirrored onto the left side, so that a mark made once appears on both
int part; // a PAINT_ value

// What the paint makes of it.
vec3 colour;
float relief = 0.0; // how far the surface is raised
float roughness = 0.9;
float openness = 1.0; // the share of the sky's light that the rest of the figure lets through

const float SOFT_EDGE = 0.001; // about half a texel

// 1 where the surface faces away from the figure's middle plane, and -1 where it faces toward it.
float facing_out() {
    return normal.x * sign(position.x);
}

// 1 within `half_width` of zero, and 0 beyond.
float line(float distance, float half_width) {
    return ramp(half_width + SOFT_EDGE, half_width - SOFT_EDGE, abs(distance));
}

float disc(vec2 from_centre, float radius) {
    return line(length(from_centre), radius);
}

// Gaussians that peak at 1, about zero.
float bell(float x, float width) {
    return exp(-x * x / (width * width));
}
float bump(vec2 from_centre, vec2 radii) {
    return exp(-dot(from_centre / radii, from_centre / radii));
}

// The distance to a rounded box, negative inside.
float box(vec2 from_centre, vec2 half_size, float corner_radius) {
    vec2 out_by = abs(from_centre) - half_size + corner_radius;
    return length(max(out_by, 0.0)) + min(max(out_by.x, out_by.y), 0.0) - corner_radius;
}

// Four unrelated fields of about -1 to 1, which repeat every unit. They step too coarsely for deep relief.
vec4 mottle(vec3 at) {
    return 4.0 * textureLod(noise_map, at, 0.0) - 2.0;
}

// Smooth noise of about -1 to 1, from waves that bend one another, with features a unit wide.
float waves(vec3 at) {
    const mat3 ASKEW = mat3(0, 0.8, 0.6, -0.8, 0.36, -0.48, -0.6, -0.48, 0.64);
    vec3 first = 2.0 * at * ASKEW;
    vec3 second = 3.1 * (ASKEW * at);
    return 0.4 * dot(sin(first + 1.3 * sin(second.yzx)), cos(second.zxy * 0.6 + sin(first.zxy)) + 0.3);
}

// Covers a share of the colour that is there.
void tint(float share, vec3 its_colour) {
    colour = mix(colour, its_colour, share);
}

// Also raises the surface by that share of `height`.
void lay(float share, vec3 its_colour, float height) {
    tint(share, its_colour);
    relief += share * height;
}
