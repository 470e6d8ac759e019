// What water does to light.
#include "lib/common.glsl"

// What it takes of red, green and blue for each metre, and what it gives back of the light on it where it is
// deep: in the forest, in a river or a lake, and in the sea.
const vec3 BROOK_ABSORPTION = vec3(0.6, 0.37, 0.55), BROOK_SILT = vec3(0.013, 0.016, 0.008);
const vec3 RIVER_ABSORPTION = vec3(0.55, 0.26, 0.3), RIVER_SILT = vec3(0.012, 0.03, 0.026);
const vec3 SEA_ABSORPTION = vec3(0.3, 0.066, 0.052), SEA_SILT = vec3(0.0012, 0.0115, 0.026);
const float WATER_INDEX = 1.333;
const float HEAD_ON_REFLECTANCE = 0.025;

// The share of light that is reflected (Schlick 1994, with 4.5 for his exponent of 5).
float water_fresnel(float cosine) {
    return HEAD_ON_REFLECTANCE + (1.0 - HEAD_ON_REFLECTANCE) * safe_pow(1.0 - max(cosine, 0.02), 4.5);
}

// The cosine from the vertical of a ray in the water, from that of the same ray in the air: Snell's law.
float refracted_cosine(float cosine) {
    return safe_sqrt(1.0 - (1.0 - square(cosine)) / square(WATER_INDEX));
}

// The unit vector to the sun, as it is seen from under level water.
vec3 sunken_sun() {
    return vec3(sun.x / WATER_INDEX, refracted_cosine(sun.y), sun.z / WATER_INDEX);
}

// Metres by which the water at the camera stands over a relative place. It holds close to the lens only.
float over_lens(vec3 position) {
    return dive_level + dot(dive_slope, position.xz) - position.y;
}
