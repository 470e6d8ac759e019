// Fills in the sky, with its sun or moon and its stars, wherever no surface was drawn.
#include "lib/depth.glsl"
#include "lib/land.glsl"

uniform sampler3D noise_map;
#include "light/sky.glsl"

uniform sampler2D air_map;
in vec2 uv;
out vec4 result;

const float HAZE_METRES = 60.0; // it ends with the trees
const float STAR_CELLS = 110.0;
const vec3 POLARIZED = vec3(0.46, 0.39, 0.26);
const vec3 FAR_FOREST = vec3(0.035, 0.05, 0.04); // against the sky that it hides
// The night sky is shown at this share of the light that it gives, or it would burn out between the leaves.
const float NIGHT_SKY_SHOWN = 0.4;

vec3 stars(vec3 direction) {
    // They turn with the sun.
    vec3 across = unit(cross(true_sun, vec3(0, 0, 1))), at = direction * mat3(true_sun, across, cross(true_sun, across)) * STAR_CELLS;
    vec3 lot = hash3(ivec3(floor(at))), off = fract(at) - 0.25 - 0.5 * hash3(ivec3(floor(at)) + 999);
    float milky = ramp(0.3, 0.0, abs(at.y + 0.5 * at.z) / STAR_CELLS);
    float brightness = 0.06 * pre_exposure * safe_pow(lot.x, 42.0 - 24.0 * milky) * exp(-55.0 * dot(off, off));
    return mix(vec3(1, 0.85, 0.7), vec3(0.75, 0.85, 1), lot.y) * brightness * ramp(0.05, 0.3, direction.y);
}

// Among the trees no hills are drawn, so their outline stands in for them, in the gaps between the furthest trunks.
float behind_hills(vec3 direction) {
    float low = ramp(2.4 * SKYLINE_EYE, SKYLINE_EYE, camera.y - ground_height(camera.xz)) * (1.0 - solo);
    float skyline = 0.1 + 0.14 * textureLod(noise_map, vec3(1.5 * direction.xz, 0.3), 0.0).x;
    return ramp(0.0, 0.004, mix(-1.0, skyline, low) - direction.y);
}

vec3 backdrop() {
    vec3 direction = unit(pixel_ray(gl_FragCoord.xy));
    vec4 sky = sky_towards(direction, cloud_drift(), max(air_steps, 12.0), dither(gl_FragCoord.xy)), air = textureLod(air_map, uv, 0.0);
    float disc = ramp(1.2 * SUN_WIDTH, 0.8 * SUN_WIDTH, length(direction - sun));
    // The lens has a polarizing filter, which deepens clear sky away from the sun, and leaves clouds as they are.
    vec3 clear = clear_sky(direction);
    sky.rgb -= min(clear, sky.rgb) * (POLARIZED * sky.a * sky.a * (1.0 - square(square(dot(direction, true_sun)))));
    sky = mix(sky, vec4(FAR_FOREST * clear, 0), behind_hills(direction));
    sky.rgb *= mix(1.0, NIGHT_SKY_SHOWN, ramp(0.0, -0.12, true_sun.y));
    vec3 colour = sky.rgb + sky.a * (sun_colour * (SUN_DISC * disc) + stars(direction));
    return mix(air.rgb, colour, exp(-mist_density * air.a * HAZE_METRES * EFFECT(EFFECT_AIR)));
}

void main() {
    if (is_sky(depth_at(ivec2(gl_FragCoord.xy)))) result = storable(vec4(backdrop(), 1));
    else discard;
}
