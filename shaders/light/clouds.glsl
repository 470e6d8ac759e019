// A layer of cumulus, and a veil of cirrus over it. The shader that includes it declares noise_map.
// A `ray` reaches from the eye to the clouds' base, whose height is the unit of length. A place `at` is in
// repeats of the clouds' pattern, and so is `drift`.
#include "light/clear_sky.glsl"

const float CLOUD_DEPTH = 0.42;
const float CLOUD_PERIOD = 3.9; // the distance over which the pattern repeats
// Of cloud_mass(), below which not even a wisp is found.
const float CLOUD_FRINGE = -0.06;

// How far the wind has carried the clouds.
vec3 cloud_drift() {
    return air_drift * vec3(1, 0, 1) / AIR_PERIOD;
}

float overcast() {
    return ramp(OVERCAST_START, OVERCAST_FULL, cloud_cover);
}

// The radiance of the lit side of a cloud, seen at an angle to the sun or the moon with this cosine.
vec3 cloud_highlight(float cosine) {
    const float FORWARDNESS = 0.6;
    const float MOONLIT = 0.1;
    // A cloud is above some of the air, but a low sun reaches it through more.
    float path = mix(0.6, 2.0, low_sun()) * air_mass(max(true_sun.y, 0.1));
    vec3 sunlight = true_sun_strength * exp(-(RAYLEIGH + AEROSOL) * path);
    float silver_lining = 0.25 + 0.6 * scatter_phase(cosine, FORWARDNESS);
    float night = step(true_sun.y, -0.05);
    return sunlight * silver_lining + MOONLIT * sun_colour * night;
}

// The radiance of its shaded side, from the sky and from the sun that has soaked through.
vec3 cloud_shade(vec3 highlight) {
    return 0.55 * clear_sky(vec3(0, 1, 0)) + highlight * 0.1 * safe_sqrt(max(true_sun.y, 0.02));
}

// Far above the cumulus, wind has combed out a thin veil of ice. This is its share of the highlight.
float cirrus(vec3 ray, vec3 drift) {
    const mat2 COMBING = mat2(0.2, 0.25, -0.14, 0.42);
    const float BRIGHTEST = 0.055;
    vec3 at = vec3(ray.xz * COMBING - drift.xz, 0.6);
    vec4 sheets = textureLod(noise_map, at, 0.0);
    float fibres = textureLod(noise_map, 5.0 * at + 0.6 * sheets.yzw, 0.0).x;
    return BRIGHTEST * ramp(0.42, 0.8, 0.7 * sheets.x + 0.3 * fibres);
}

// Positive inside a cloud. `up` runs from 0 at its base to 1 at the top of the layer.
float cloud_mass(vec3 at, float up) {
    float heaps = textureLod(noise_map, vec3(at.x, 0.4 * at.y, at.z), 0.0).x;
    float billows = abs(textureLod(noise_map, 3.0 * at, 0.0).y - 0.5);
    float weather = 0.7 * (cloud_cover - 0.5);
    float domed_top = 0.17 * up * up;
    float rounded_base = 0.1 * ramp(0.12, 0.0, up);
    return heaps + 0.55 * billows - 0.615 + weather - domed_top - rounded_base;
}

// Two fine noises about 0: x frays a cloud's edge, and y mottles its light.
vec2 cloud_wisps(vec3 at) {
    return textureLod(noise_map, 11.0 * at, 0.0).zw + 0.6 * textureLod(noise_map, 31.0 * at, 0.0).xy - 0.8;
}

// Of one step of the march. A cloud's edge frays, and only its heart is opaque.
float cloud_opacity(float mass, float fraying, float stride) {
    const float EXTINCTION = 2600.0;
    float inside = max(mass + 0.012 + 0.3 * fraying, 0.0) * ramp(CLOUD_FRINGE, -0.02, mass);
    return 1.0 - exp(-inside * min(inside, 0.1) * EXTINCTION * stride);
}

// One tap towards the sun tells how deep in its cloud a point lies. Under a grey sky, that shades the shade
// too.
vec3 cloud_colour(vec3 at, float up, float mottle, vec3 highlight, vec3 shade) {
    const float TAP_DISTANCE = 0.08;
    float grey = overcast();
    float mass_sunward = cloud_mass(at + sun * (TAP_DISTANCE / CLOUD_PERIOD), up + 0.2 * sun.y);
    float buried = max(mass_sunward + 0.14 * mottle + 0.02, 0.0);
    float skylit = (0.8 + 0.5 * up + mottle * 0.3) *
                   mix(0.6 + 0.45 * exp(-9.0 * buried), 0.45 + 1.3 * exp(-5.0 * buried), grey);
    float sunlit = exp(-mix(40.0, 60.0, grey) * buried) * (1.0 - 0.8 * grey);
    return shade * skylit + highlight * sunlit;
}

// Marches up through the layer. Returns the clouds' colour, and the share of the sky that shows through them.
// `cosine` is of the ray's angle to the sun, and `random` is 0 to 1.
vec4 cumulus(vec3 ray, float cosine, vec3 highlight, vec3 drift, float steps, float random) {
    const vec3 PATTERN_ORIGIN = vec3(2.2, 0, 0.9);
    const float OPAQUE = 0.03; // the march ends when no more than this shows through
    vec3 shade = cloud_shade(highlight);
    // While the ground is in sunshine, no cloud is over the sun.
    float gap = 0.25 * ramp(0.96, 0.998, cosine) * (1.0 - overcast());
    float stride = length(ray) * CLOUD_DEPTH / steps;
    vec3 colour = vec3(0);
    float clear = 1.0;
    for (float i = 0.0; i < steps && clear > OPAQUE; i++) {
        float up = (i + random) / steps;
        vec3 at = (ray * (1.0 + CLOUD_DEPTH * up) + PATTERN_ORIGIN) / CLOUD_PERIOD - drift;
        float mass = cloud_mass(at, up) - gap;
        if (mass < CLOUD_FRINGE) continue;
        // Wisps are finer than a step, so they are read at its middle. Dithered, they would show as hatching.
        vec2 wisps = cloud_wisps(at + ray * (CLOUD_DEPTH / CLOUD_PERIOD * (0.5 - random) / steps));
        float opacity = cloud_opacity(mass, wisps.x, stride);
        colour += clear * opacity * cloud_colour(at, up, wisps.y, highlight, shade);
        clear *= 1.0 - opacity;
    }
    return vec4(colour / max(1.0 - clear, 1e-3), clear * ramp(OPAQUE, 2.0 * OPAQUE, clear));
}
