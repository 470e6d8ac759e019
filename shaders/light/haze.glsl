#include "light/ambient.glsl"
#include "light/scattering.glsl"

// Humid air throws most of the sun's light forward, and some every way.
float haze_phase(vec3 direction) {
    return mix(scatter_phase(dot(direction, sun), 0.6), 1.0 / (4.0 * PI), 0.45);
}
