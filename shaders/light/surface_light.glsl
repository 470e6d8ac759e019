// The one function that lights a surface, for the scene and for its mirror. Each finds its own shadows and
// occlusion. The shader that includes it declares noise_map.
#include "light/indirect.glsl"
#include "light/lamps/lamp_light.glsl"

// The radiance towards the eye. `sunlit` is the share of the sun's disc that the surface sees, and `lamplit`
// that of the first lamp.
vec3 light_surface(Surface surface, vec3 position, vec3 to_eye, Surroundings around, float sunlit,
                   float lamplit) {
    vec3 colour = indirect_light(surface, around, position, to_eye);
    sunlit *= around.ambient.gaps;
    if (sunlit > 0.0) colour += sun_colour * direct_light(surface, sun, to_eye) * sunlit;
    return colour + lamp_light(surface, position, to_eye, lamplit) * safe_sqrt(surface.openness);
}
