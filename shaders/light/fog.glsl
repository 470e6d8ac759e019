// Lays the air over what is seen through it.
#include "lib/common.glsl"

const float NEAR_AIR_END = 160.0; // metres

// `air` is as air_map holds it: the colour of the air on the way, and its density as a multiple of
// mist_density.
vec3 through_air(vec3 colour, vec4 air, float metres) {
    float clearness = exp(-mist_density * air.a * min(metres, NEAR_AIR_END) * EFFECT(EFFECT_AIR));
    return mix(air.rgb, colour, clearness);
}
