// One baked texture, flat and lit from the side.
#include "lib/common.glsl"

uniform sampler2DArray tile_map, tile_normal_map, leaf_map, leaf_detail_map, card_map, card_detail_map;
uniform vec4 args; // swatch_kind_t, layer, and width over height
in vec2 uv;
out vec4 result;

void main() {
    vec3 at = vec3(0.5 + (uv - 0.5) * vec2(canvas_size.x * canvas_pixel.y / args.z, 1) * 1.04, args.y);
    vec4 stored = vec4(texture(tile_map, at).rgb, 1);
    vec2 tilt = texture(tile_normal_map, at).xy;
    if (args.x > 1.5) {
        stored = args.x > 2.5 ? texture(card_map, at) : texture(leaf_map, at);
        tilt = (args.x > 2.5 ? texture(card_detail_map, at) : texture(leaf_detail_map, at)).xy;
        stored *= step(max(abs(at.x - 0.5), abs(at.y - 0.5)), 0.5);
    }
    float light = 1.35 + 0.8 * dot(tilt * 2.0 - 1.0, vec2(-0.7, 0.7));
    result = vec4(stored.rgb * light + 0.75 * (1.0 - stored.a), 1);
}
