// What paints a figure: its shader defines paint(), which is run once for each texel of the atlas. Lengths
// are in metres, on the model at rest.
#include "lib/common.glsl"
#include "figure_shared.h"

uniform sampler3D noise_map;
in vec3 position, normal;
in vec4 place; // round the part, its ring, metres along it, and its paint
layout(location = 0) out vec4 colour_out;
layout(location = 1) out vec4 relief_out;

vec3 colour;
float relief = 0.0, roughness = 0.9, openness = 1.0;

// 1 within `width` of zero, with an edge as soft as a texel.
float line(float distance, float width) {
    return ramp(width + 0.001, width - 0.001, abs(distance));
}
float bell(float x, float width) {
    return exp(-x * x / (width * width));
}
float bump(vec2 from, vec2 size) {
    return exp(-dot(from / size, from / size));
}
// The distance to a rounded box, negative inside.
float box(vec2 from, vec2 half_size, float corner) {
    vec2 out_by = abs(from) - half_size + corner;
    return length(max(out_by, 0.0)) + min(max(out_by.x, out_by.y), 0.0) - corner;
}

// Four fields of about -1 to 1, too coarse in their steps for relief.
vec4 mottle(vec3 at) {
    return 4.0 * textureLod(noise_map, at, 0.0) - 2.0;
}

// Smooth noise of about -1 to 1, from waves that bend one another, with features a unit wide.
float waves(vec3 at) {
    const mat3 ASKEW = mat3(0, 0.8, 0.6, -0.8, 0.36, -0.48, -0.6, -0.48, 0.64);
    vec3 first = 2.0 * at * ASKEW, second = 3.1 * (ASKEW * at);
    return 0.4 * dot(sin(first + 1.3 * sin(second.yzx)), cos(second.zxy * 0.6 + sin(first.zxy)) + 0.3);
}

// Lays something over what is there.
void lay(float share, vec3 its_colour, float height) {
    colour = mix(colour, its_colour, share);
    relief += share * height;
}

void paint();

void main() {
    paint();
    colour_out = vec4(safe_sqrt(colour), roughness);
    relief_out = vec4(clamp(relief, -RELIEF_RANGE, RELIEF_RANGE), openness, 0, 0);
}
