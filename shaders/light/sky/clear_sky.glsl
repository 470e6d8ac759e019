// The sky without its clouds: sunlight scattered by air and haze, and the glow of the night.
#include "atmosphere.h"
#include "light/scattering.glsl"

const vec3 RAYLEIGH = vec3(RAYLEIGH_DEPTH), AEROSOL = vec3(AEROSOL_DEPTH);

// 0 for a high sun, and 1 for one that shines through low haze.
float low_sun() {
    return ramp(LOW_SUN_START, LOW_SUN_FULL, true_sun.y);
}

// The mean share of sunlight that survives both its way to a point of the ray, and the way from there to the
// eye. Each path is an air mass.
vec3 mean_transmittance(float view_path, float sun_path) {
    const int STEPS = 4;
    const float SUN_PATH_SHARE = 0.55; // less than all, since light that is scattered aside is not all lost
    vec3 mean = vec3(0);
    for (int i = 0; i < STEPS; i++) {
        // The steps crowd near the ground. `below` is the share of the air that lies under this one.
        float t = (float(i) + 0.5) / float(STEPS);
        float below = t * t;
        float path = below * view_path + SUN_PATH_SHARE * (1.0 - below) * sun_path;
        mean += exp(-(RAYLEIGH + AEROSOL) * path) * 2.0 * t / float(STEPS);
    }
    return mean;
}

// The share of sunlight that one air mass turns by an angle with this cosine. Haze does so with no colour.
vec3 sky_scattering(float cosine) {
    const float HAZE_ALBEDO = 0.62, FORWARDNESS = 0.7, EVEN_SHARE = 0.4;
    float aerosol_phase = mix(scatter_phase(cosine, FORWARDNESS), EVEN_PHASE, EVEN_SHARE);
    return RAYLEIGH * rayleigh_phase(cosine) + AEROSOL.g * HAZE_ALBEDO * aerosol_phase;
}

vec3 clear_sky(vec3 direction) {
    const float RESCATTERED = 3.3;   // all scattered light, as a multiple of that scattered once
    const float LOW_HAZE_PATH = 4.0; // air masses
    const vec3 OZONE_DEPTH = vec3(0.032, 0.036, 0.004);
    float view_path = air_mass(max(direction.y, 0.03));
    float sun_path = air_mass(max(true_sun.y, 0.05)) + LOW_HAZE_PATH * low_sun();
    vec3 scattered = true_sun_strength * RESCATTERED * sky_scattering(dot(direction, true_sun)) * view_path;
    // Low light has crossed the ozone, which leaves dusk blue.
    vec3 past_ozone = exp(-OZONE_DEPTH * sun_path);
    // The night is brightest at the horizon.
    vec3 night = vec3(NIGHT_GLOW) * pre_exposure * (1.6 - 0.8 * direction.y);
    return scattered * mean_transmittance(view_path, sun_path) * past_ozone + night;
}
