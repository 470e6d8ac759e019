// Tiles, leaves and cards are read from one mip a fetch, at half the cost of two. Each quad of pixels rounds its
// level up or down by lot, and the temporal filter blends them.
#include "common.glsl"

// It leans to the finer mip, since cut-outs that are blended after their test come out softer.
float mip_lot() { return other_dither(floor(0.5 * gl_FragCoord.yx)) - 0.75; }

// For texture().
float mip_bias() { return jitter.w + mip_lot(); }

// For textureLod().
float one_mip(float lod) { return round(lod + mip_lot()); }
