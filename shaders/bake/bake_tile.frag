// Takes a tile's normals, and the shade in its hollows, from the height that surf() left.
#include "lib/common.glsl"

uniform sampler2D surf_map;
uniform vec4 args; // relief, and how much hollows are darkened
in vec2 uv;
layout(location = 0) out vec4 colour_out;
layout(location = 1) out vec4 normal_out;

float height_at(vec2 offset) { return textureLod(surf_map, uv + offset, 0.0).a; }

void main() {
    const int TAPS = 12;
    vec4 here = textureLod(surf_map, uv, 0.0);
    vec2 texel = vec2(1.0 / float(textureSize(surf_map, 0).x), 0);
    vec2 ahead = vec2(height_at(texel), height_at(texel.yx)) - here.a;
    vec2 behind = here.a - vec2(height_at(-texel), height_at(-texel.yx));
    // The gentler side, so that the edge of a leaf does not tilt its neighbours.
    vec2 slope = mix(ahead, behind, greaterThan(abs(ahead), abs(behind))) * args.x / texel.x;

    float buried = 0.0;
    vec2 spoke = vec2(1, 0);
    for (int i = 1; i <= TAPS; i++) {
        float reach = 0.016 * float(i) / float(TAPS);
        buried += saturate((height_at(spoke * reach) - here.a) * args.x / (reach + 0.004)) / float(TAPS);
        spoke = next_spoke(spoke);
    }
    colour_out = vec4(safe_sqrt(max(here.rgb, 0.0) / (1.0 + args.y * buried)), here.a);
    normal_out = vec4(0.5 + 0.5 * unit(vec3(-slope, 1)).xy, 0, 1);
}
