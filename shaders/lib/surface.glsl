// What a material says about a point. The shaders in light/ light it.
#include "lib/common.glsl"

struct Surface {
    highp vec3 albedo;
    highp vec3 normal; // on the side that is seen
    highp float roughness;
    highp float specular;     // 1 is a waxy leaf or wet stone
    highp float translucency; // 1 is a thin leaf
    highp float openness;     // share of the sky that things close by leave open
    highp float emission;     // radiance as a multiple of the albedo
};
