// Takes a tile's normals, and the shade in its hollows, from the height that its recipe left.
// Lengths are shares of the tile's side.
#include "lib/common.glsl"

uniform sampler2D surf_map; // linear albedo, and height from 0 to 1
uniform float tile_relief;  // the length that a height of 1 stands for
uniform float tile_cavity;  // how much hollows are darkened

in vec2 uv;
layout(location = 0) out vec4 colour_out; // the root of the albedo, and the height
layout(location = 1) out vec4 normal_out; // x and y, from 0 to 1

const int CAVITY_TAPS = 12;
const float CAVITY_REACH = 0.016;
const float CAVITY_SOFTENING = 0.004; // added to each tap's distance, so that fine grain casts little shade

float height_at(vec2 offset) {
    return textureLod(surf_map, uv + offset, 0.0).a;
}

// Takes the gentler side on each axis, so that the edge of a leaf does not tilt its neighbours.
vec2 slope_here(float height) {
    vec2 texel = vec2(1.0 / float(textureSize(surf_map, 0).x), 0);
    vec2 ahead = vec2(height_at(texel), height_at(texel.yx)) - height;
    vec2 behind = height - vec2(height_at(-texel), height_at(-texel.yx));
    vec2 gentler = mix(ahead, behind, greaterThan(abs(ahead), abs(behind)));
    return gentler * tile_relief / texel.x;
}

// The mean slope up to what lies round about, along a spiral of taps: 0 on a crest, and 1 in a shaft.
float burial(float height) {
    float buried = 0.0;
    vec2 spoke = vec2(1, 0);
    for (int i = 1; i <= CAVITY_TAPS; i++) {
        float reach = CAVITY_REACH * float(i) / float(CAVITY_TAPS);
        float rise = (height_at(spoke * reach) - height) * tile_relief;
        buried += saturate(rise / (reach + CAVITY_SOFTENING)) / float(CAVITY_TAPS);
        spoke = next_spoke(spoke);
    }
    return buried;
}

void main() {
    vec4 here = textureLod(surf_map, uv, 0.0);
    float height = here.a;
    vec3 albedo = max(here.rgb, 0.0) / (1.0 + tile_cavity * burial(height));
    vec3 normal = unit(vec3(-slope_here(height), 1));
    colour_out = vec4(safe_sqrt(albedo), height);
    normal_out = vec4(0.5 + 0.5 * normal.xy, 0, 1);
}
