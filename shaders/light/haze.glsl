// How the air under the canopy scatters the sun towards the eye.
#include "light/ambient.glsl"
#include "light/scattering.glsl"

// Humid air throws most of the sun's light forward, and some every way.
float haze_phase(vec3 direction) {
    const float FORWARDNESS = 0.6, EVEN_SHARE = 0.45;
    return mix(scatter_phase(dot(direction, sun), FORWARDNESS), EVEN_PHASE, EVEN_SHARE);
}
