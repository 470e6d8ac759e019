// Shrinks a G-buffer of one sprig or plant, drawn at twice the size, into a card.
#include "lib/gbuffer.glsl"

uniform vec4 table[2]; // the card's right and up
layout(location = 0) out vec4 colour_out;
layout(location = 1) out vec4 detail_out;

// Empty texels next to a leaf take these, so that its edge is lit like the rest of it.
const vec4 PLAIN_DETAIL = vec4(0.5, 0.5, 0.85, 0.8);

void main() {
    vec4 colour = vec4(0), detail = PLAIN_DETAIL * 0.001;
    for (int i = 0; i < 4; i++) {
        ivec2 pixel = 2 * ivec2(gl_FragCoord.xy) + ivec2(i & 1, i >> 1);
        if (texelFetch(depth_map, pixel, 0).r == 1.0) continue;
        Surface surface = read_surface(pixel);
        vec2 tilt = vec2(dot(surface.normal, table[0].xyz), dot(surface.normal, table[1].xyz));
        colour += vec4(safe_sqrt(surface.albedo), 1);
        detail += vec4(0.5 + 0.5 * tilt, surface.translucency, surface.openness);
    }
    colour_out = colour / 4.0;
    detail_out = detail / (colour.a + 0.001);
}
