// Shrinks a G-buffer of one sprig or plant, drawn at twice the size, into a card.
#include "lib/gbuffer.glsl"

uniform vec3 card_right, card_up; // unit
uniform vec3 dye_colour;          // linear albedo
// How much of it leaves take: at the bottom of the layer, and how much more for each texel up.
uniform float dye_share, dye_gain;
uniform float dye_fastness; // as in dye_t

layout(location = 0) out vec4 colour_out; // the root of the albedo times the coverage, and the coverage
layout(location = 1) out vec4 detail_out; // the normal's tilt to the right and up, translucency and openness

// Empty texels next to a leaf take these, so that its edge is lit like the rest of it.
const vec4 PLAIN_DETAIL = vec4(0.5, 0.5, 0.85, 0.8);
const float PLAIN_WEIGHT = 0.001; // against 1 for each covered pixel

const float USUAL_LUMINANCE = 0.12; // of a leaf that takes just the dye's colour

vec3 dyed(Surface surface) {
    float share = saturate(dye_share + dye_gain * gl_FragCoord.y) * step(0.01, surface.translucency);
    return mix(surface.albedo, min(dye_colour * luminance(surface.albedo) / USUAL_LUMINANCE, 0.8), share);
}

void main() {
    vec4 colour = vec4(0);
    vec4 detail = PLAIN_DETAIL * PLAIN_WEIGHT;
    for (int i = 0; i < 4; i++) {
        ivec2 pixel = 2 * ivec2(gl_FragCoord.xy) + ivec2(i & 1, i >> 1);
        bool empty = texelFetch(depth_map, pixel, 0).r == 1.0;
        if (empty) continue;
        Surface surface = read_surface(pixel);
        vec2 tilt = vec2(dot(surface.normal, card_right), dot(surface.normal, card_up));
        colour += vec4(safe_sqrt(dyed(surface)), 1);
        detail += vec4(0.5 + 0.5 * tilt, surface.translucency * (1.0 - dye_fastness), surface.openness);
    }
    colour_out = colour / 4.0;
    detail_out = detail / (colour.a + PLAIN_WEIGHT);
}
