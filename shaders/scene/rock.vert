// One patch of a rock face's grid or of a boulder's. rock.frag describes what it hands on.
#include "lib/projection.glsl"
#include "land/country_water.glsl"
#include "lib/land.glsl"
#include "scene/casting.glsl"
#include "scene/patch.glsl"

// The members of rock_patch_t.
layout(location = 0) in vec4 position_and_stride;
layout(location = 1) in vec4 turn_and_texel;
layout(location = 2) in vec3 rock_size;
layout(location = 3) in vec4 grid_corners;

uniform sampler2D rock_map; // a position and its openness in each texel
uniform float casting;      // 1 in a shadow map

out vec3 position, normal;
out float openness, over_ground, over_river, boulder, random;

// A caster is coarser than what it shades, so it is shrunk by these.
const float FACE_SHRINK_METRES = 0.14;
const float BOULDER_SHRINK = 0.05; // of its height
const float BANK_METRES = 0.12;    // high

vec3 scaled_and_turned(vec3 point) {
    vec2 turn = turn_and_texel.xy;
    point *= rock_size;
    return vec3(mat2(turn.x, turn.y, -turn.y, turn.x) * point.xz, point.y).xzy;
}

// From the neighbour on one side to that on the other, without leaving the grid.
vec3 tangent(ivec2 texel, ivec2 offset) {
    ivec2 first = ivec2(grid_corners.xy), last = ivec2(grid_corners.zw);
    vec3 ahead = texelFetch(rock_map, min(texel + offset, last), 0).xyz;
    vec3 behind = texelFetch(rock_map, max(texel - offset, first), 0).xyz;
    return scaled_and_turned(ahead - behind);
}

void main() {
    vec3 origin = position_and_stride.xyz;
    int stride = int(position_and_stride.w);
    ivec2 first_texel = ivec2(turn_and_texel.zw);
    bool is_boulder = first_texel.y <= ROCK_CELLS; // their shapes lie in the map's first rows

    ivec2 texel = first_texel + stride * patch_vertex().yx;
    vec4 point = texelFetch(rock_map, texel, 0);
    normal = unit(cross(tangent(texel, ivec2(stride, 0)), tangent(texel, ivec2(0, stride))));
    float shrink = casting * (is_boulder ? BOULDER_SHRINK * rock_size.y : FACE_SHRINK_METRES);
    position = origin + scaled_and_turned(point.xyz) - normal * shrink;
    over_ground = position.y + camera.y - ground_height(position.xz + camera.xz);
    // What has banked against a boulder spreads its foot.
    float banked = is_boulder ? clamp(BANK_METRES - over_ground, 0.0, 2.0 * BANK_METRES) : 0.0;
    position.xz += unit(vec3(normal.x, 0.2, normal.z)).xz * banked * min(rock_size.x, 0.8);
    over_river = position.y + camera.y -
                 read_country_water(position.xz + camera.xz, floor(relief_level(position.xz))).x;
    openness = point.w;
    boulder = float(is_boulder);
    random = fract(91.7 * rock_size.y);
    gl_Position = projected(position);
    if (casting > 0.5) gl_Position = pancaked(gl_Position);
}
