// One baked texture, flat and lit from the side: a tile, unless it is a leaf or a card.
#include "lib/common.glsl"

uniform sampler2DArray tile_map, tile_normal_map, leaf_map, leaf_detail_map, card_map, card_detail_map;
uniform float is_leaf, is_card; // 0 or 1
uniform float swatch_layer;
uniform float swatch_aspect; // width over height
in vec2 uv;
out vec4 result;

vec4 chosen(vec4 tile, vec4 leaf, vec4 card) {
    return is_leaf > 0.5 ? leaf : is_card > 0.5 ? card : tile;
}

void main() {
    const float MARGIN = 1.04, BACKGROUND = 0.75;
    const vec2 TO_LIGHT = vec2(-0.7, 0.7);
    float widths_shown = canvas_size.x * canvas_pixel.y / swatch_aspect;
    vec3 at = vec3(0.5 + (uv - 0.5) * vec2(widths_shown, 1) * MARGIN, swatch_layer);
    // A tile repeats, and is opaque. The others are shown once.
    float inside = step(max(abs(at.x - 0.5), abs(at.y - 0.5)), 0.5);
    vec4 tile = vec4(texture(tile_map, at).rgb, 1);
    vec4 colour = chosen(tile, inside * texture(leaf_map, at), inside * texture(card_map, at));
    vec4 detail =
        chosen(texture(tile_normal_map, at), texture(leaf_detail_map, at), texture(card_detail_map, at));
    vec2 slope = detail.xy * 2.0 - 1.0;
    float light = 1.35 + 0.8 * dot(slope, TO_LIGHT);
    result = vec4(colour.rgb * light + BACKGROUND * (1.0 - colour.a), 1);
}
