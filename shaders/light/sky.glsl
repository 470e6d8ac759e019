// The whole sky, with its clouds, but without sun, moon or stars. The shader that includes it declares
// noise_map.
#include "light/clouds.glsl"

// Alpha is how much of what is beyond shows through. The clouds have moved by `drift`, and are marched in
// `steps`, which `random` shifts by 0 to 1.
vec4 sky_towards(vec3 direction, vec3 drift, float steps, float random) {
    const float CURVATURE = 0.14; // brings the clouds down to the horizon at a finite distance
    const vec3 FOREST_TINT = vec3(0.14, 0.2, 0.16); // below the horizon is far forest, seen through haze
    vec3 ray = direction / (max(direction.y, 0.0) + CURVATURE);
    float cosine = dot(direction, sun);
    vec3 highlight = cloud_highlight(cosine);
    vec3 behind = clear_sky(direction) + highlight * cirrus(ray, drift);
    vec4 clouds = cumulus(ray, cosine, highlight, drift, steps, random);
    // In fair weather, the furthest clouds are lost in the haze.
    float clouded = (1.0 - clouds.a) * mix(ramp(0.0, 0.25, direction.y), 1.0, overcast());
    vec3 tint = mix(vec3(1), FOREST_TINT, ramp(0.02, -0.12, direction.y));
    return vec4(mix(behind, clouds.rgb, clouded) * tint, 1.0 - clouded);
}
