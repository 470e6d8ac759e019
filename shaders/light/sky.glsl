// Light scattered by air and haze, with a layer of cumulus. The shader that includes it declares noise_map.
#include "light/scattering.glsl"

const vec3 RAYLEIGH = vec3(RAYLEIGH_DEPTH), AEROSOL = vec3(AEROSOL_DEPTH);
// Light that has been scattered more than once, as a multiple of that scattered once.
const float RESCATTERED = 3.3;
// In heights of the clouds' base: their depth, and the distance over which their pattern repeats.
const float CLOUD_DEPTH = 0.42, CLOUD_PERIOD = 3.9;

float air_mass(float rise) { return 1.0 / (rise + 0.025 * exp(-11.0 * rise)); }

vec3 clear_sky(vec3 direction) {
    const int STEPS = 4;
    vec3 depth = RAYLEIGH + AEROSOL, gathered = vec3(0);
    float cosine = dot(direction, true_sun), along = air_mass(max(direction.y, 0.03)), to_sun = air_mass(max(true_sun.y, 0.05)) + 4.0 * ramp(0.55, 0.25, true_sun.y);
    vec3 scattered = RAYLEIGH * 3.0 / (16.0 * PI) * (1.0 + cosine * cosine) +
                     AEROSOL.g * 0.62 * mix(scatter_phase(cosine, 0.7), 1.0 / (4.0 * PI), 0.4);
    // Steps through equal masses of air, crowded near the ground.
    for (int i = 0; i < STEPS; i++) {
        float t = (float(i) + 0.5) / float(STEPS), below = t * t;
        gathered += exp(-depth * (below * along + 0.55 * (1.0 - below) * to_sun)) * 2.0 * t / float(STEPS);
    }
    // Low light has crossed the ozone, which leaves dusk blue.
    vec3 ozone = exp(-vec3(0.03, 0.035, 0.004) * to_sun);
    return true_sun_strength * RESCATTERED * scattered * along * gathered * ozone + vec3(NIGHT_GLOW) * pre_exposure * (1.6 - 0.8 * direction.y);
}

// Positive inside a cloud. `up` runs from its base to the top of the layer.
float cloud_mass(vec3 at, float up) {
    float heaps = textureLod(noise_map, vec3(at.x, 0.4 * at.y, at.z), 0.0).x, billows = abs(textureLod(noise_map, 3.0 * at, 0.0).y - 0.5);
    return heaps + 0.55 * billows - 0.615 + 0.7 * (cloud_cover - 0.5) - 0.17 * up * up - 0.1 * ramp(0.12, 0.0, up);
}

// Marches up through the layer. Alpha is how much of what is beyond shows through. `lot` is 0 to 1.
vec4 sky_towards(vec3 direction, vec3 moved, float steps, float lot) {
    vec3 sky = clear_sky(direction), zenith = clear_sky(vec3(0, 1, 0)), ray = direction / (max(direction.y, 0.0) + 0.14);
    float overcast = ramp(0.55, 0.95, cloud_cover), cosine = dot(direction, sun);
    vec3 lit = true_sun_strength * exp(-(RAYLEIGH + AEROSOL) * mix(0.6, 2.0, ramp(0.55, 0.25, true_sun.y)) * air_mass(max(true_sun.y, 0.1))) * (0.3 + 0.5 * scatter_phase(cosine, 0.6)) + 0.1 * sun_colour * step(true_sun.y, -0.05);
    vec3 shade = 0.55 * zenith + lit * 0.1 * safe_sqrt(max(true_sun.y, 0.02));
    // While the ground is in sunshine, no cloud is over the sun.
    float gap = 0.25 * ramp(0.96, 0.998, cosine) * (1.0 - overcast), stride = length(ray) * CLOUD_DEPTH / steps;
    // Far above them, wind has combed out a thin veil of ice.
    vec3 high = vec3(ray.xz * mat2(0.2, 0.25, -0.14, 0.42) - moved.xz, 0.6);
    vec4 veil = textureLod(noise_map, high, 0.0);
    sky += 0.12 * lit * ramp(0.42, 0.8, 0.7 * veil.x + 0.3 * textureLod(noise_map, 5.0 * high + 0.6 * veil.yzw, 0.0).x);
    vec4 sum = vec4(0, 0, 0, 1);
    for (float i = 0.0; i < steps && sum.a > 0.03; i++) {
        float up = (i + lot) / steps;
        vec3 at = (ray * (1.0 + CLOUD_DEPTH * up) + vec3(2.2, 0, 0.9)) / CLOUD_PERIOD - moved;
        float mass = cloud_mass(at, up) - gap;
        if (mass < -0.06) continue;
        // Wisps are finer than a step, so they are read at its middle. Dithered, they would show as hatching.
        vec3 middle = at + ray * (CLOUD_DEPTH / CLOUD_PERIOD * (0.5 - lot) / steps);
        vec2 wisps = textureLod(noise_map, 11.0 * middle, 0.0).zw + 0.6 * textureLod(noise_map, 31.0 * middle, 0.0).xy - 0.8;
        // Its edge frays, and only its heart is opaque.
        float inside = max(mass + 0.012 + 0.3 * wisps.x, 0.0) * ramp(-0.06, -0.02, mass), cover = 1.0 - exp(-inside * min(inside, 0.1) * 2600.0 * stride);
        float sunward = max(cloud_mass(at + sun * (0.08 / CLOUD_PERIOD), up + 0.2 * sun.y) + 0.14 * wisps.y + 0.02, 0.0);
        vec3 colour = shade * (0.8 + 0.5 * up + wisps.y * 0.3) * mix(1.0, 0.45 + 1.3 * exp(-5.0 * sunward), overcast) + lit * exp(-mix(30.0, 60.0, overcast) * sunward) * (1.0 - 0.8 * overcast);
        sum = vec4(sum.rgb + sum.a * cover * colour, sum.a * (1.0 - cover));
    }
    sum = vec4(sum.rgb / max(1.0 - sum.a, 1e-3), sum.a * ramp(0.03, 0.06, sum.a));
    float clouded = (1.0 - sum.a) * mix(ramp(0.0, 0.25, direction.y), 1.0, overcast);
    // Below the horizon is far forest, seen through haze.
    return vec4(mix(sky, sum.rgb, clouded) * mix(vec3(1), vec3(0.14, 0.2, 0.16), ramp(0.02, -0.12, direction.y)), 1.0 - clouded);
}

vec3 cloud_drift() { return air_drift * vec3(1, 0, 1) / AIR_PERIOD; }
