// What the steps down and up the bloom's pyramid share.
uniform sampler2D source_map;

// One of four filtered taps at the corners of a square, this many of the source's texels out along each axis.
vec4 corner_tap(vec2 uv, int corner, float texels) {
    vec2 reach = texels / vec2(textureSize(source_map, 0));
    return textureLod(source_map, uv + reach * (vec2(corner & 1, corner >> 1) * 2.0 - 1.0), 0.0);
}
