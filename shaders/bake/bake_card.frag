// Shrinks a G-buffer of one sprig or plant, drawn at twice the size, into a card.
#include "lib/gbuffer.glsl"

uniform vec3 card_right, card_up; // unit

layout(location = 0) out vec4 colour_out; // the root of the albedo times the coverage, and the coverage
layout(location = 1) out vec4 detail_out; // the normal's tilt to the right and up, translucency and openness

// Empty texels next to a leaf take these, so that its edge is lit like the rest of it.
const vec4 PLAIN_DETAIL = vec4(0.5, 0.5, 0.85, 0.8);
const float PLAIN_WEIGHT = 0.001; // against 1 for each covered pixel

void main() {
    vec4 colour = vec4(0);
    vec4 detail = PLAIN_DETAIL * PLAIN_WEIGHT;
    for (int i = 0; i < 4; i++) {
        ivec2 pixel = 2 * ivec2(gl_FragCoord.xy) + ivec2(i & 1, i >> 1);
        bool empty = texelFetch(depth_map, pixel, 0).r == 1.0;
        if (empty) continue;
        Surface surface = read_surface(pixel);
        vec2 tilt = vec2(dot(surface.normal, card_right), dot(surface.normal, card_up));
        colour += vec4(safe_sqrt(surface.albedo), 1);
        detail += vec4(0.5 + 0.5 * tilt, surface.translucency, surface.openness);
    }
    colour_out = colour / 4.0;
    detail_out = detail / (colour.a + PLAIN_WEIGHT);
}
