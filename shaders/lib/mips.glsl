// Tiles, leaves and cards are read from one mip a fetch, at half the cost of two. Each quad of pixels rounds
// its level up or down at random, and the temporal filter blends them.
#include "lib/common.glsl"

// It leans to the finer mip, since cut-outs that are blended after their test come out softer.
float mip_dither() {
    vec2 quad = floor(0.5 * gl_FragCoord.yx);
    return other_dither(quad) - 0.75;
}

// For texture().
float dithered_mip_bias() {
    return mip_bias + mip_dither();
}

// The level at which a pixel covers one texel, from a place that is measured in texels.
float mip_of(vec2 texels) {
    vec2 along_x = dFdx(texels), along_y = dFdy(texels);
    return 0.5 * safe_log2(max(dot(along_x, along_x), dot(along_y, along_y)));
}

// The same by a pixel's area rather than its longer side. What is seen at a slant then keeps its detail
// across the slant, and the temporal filter gathers along it.
float slanted_mip_of(vec2 texels) {
    vec2 along_x = dFdx(texels), along_y = dFdy(texels);
    return 0.5 * safe_log2(abs(along_x.x * along_y.y - along_x.y * along_y.x));
}

// For textureLod().
float one_mip(float lod) {
    return round(lod + mip_dither());
}
