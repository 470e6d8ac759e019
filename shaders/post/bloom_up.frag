// One step up the pyramid, added to the level above. Wider levels count for less, as in a clean lens.
uniform sampler2D source_map;
in vec2 uv;
out vec4 result;

void main() {
    vec2 texel = 0.7 / vec2(textureSize(source_map, 0));
    vec3 sum = vec3(0);
    for (int i = 0; i < 4; i++) sum += textureLod(source_map, uv + texel * (vec2(i & 1, i >> 1) * 2.0 - 1.0), 0.0).rgb;
    result = vec4(sum * (0.7 / 4.0), 0);
}
