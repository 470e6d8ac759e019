// Fills in the sky, with its sun or moon and its stars, wherever no surface was drawn.
uniform sampler3D noise_map;

#include "lib/depth.glsl"
#include "lib/land.glsl"
#include "light/fog.glsl"
#include "light/lamp_glow.glsl"
#include "light/lightning.glsl"
#include "light/sky.glsl"

uniform sampler2D air_map;
in vec2 uv;
out vec4 result;

// The sky cuts through a grid of cells that turns with the sun. Each holds one star, and most are too faint
// to see.
vec3 stars(vec3 direction) {
    const float CELLS_PER_RADIAN = 110.0;
    const float BRIGHTEST = 0.06, SHARPNESS = 55.0;
    const vec3 WARM = vec3(1, 0.85, 0.7), COOL = vec3(0.75, 0.85, 1);
    vec3 across = unit(cross(true_sun, vec3(0, 0, 1)));
    vec3 at = direction * mat3(true_sun, across, cross(true_sun, across)) * CELLS_PER_RADIAN;
    ivec3 cell = ivec3(floor(at));
    vec3 random = hash3(cell);
    vec3 from_star = fract(at) - 0.25 - 0.5 * hash3(cell + 999);

    float milky_way = ramp(0.3, 0.0, abs(at.y + 0.5 * at.z) / CELLS_PER_RADIAN);
    float rarity = 42.0 - 24.0 * milky_way;
    float peak = BRIGHTEST * pre_exposure * safe_pow(random.x, rarity);
    float brightness = peak * exp(-SHARPNESS * dot(from_star, from_star));
    float above_haze = ramp(0.05, 0.3, direction.y);
    return mix(WARM, COOL, random.y) * brightness * above_haze;
}

// The sun's, or the moon's.
vec3 disc(vec3 direction) {
    float inside = ramp(1.2 * SUN_WIDTH, 0.8 * SUN_WIDTH, length(direction - sun));
    return sun_colour * (SUN_DISC * inside);
}

// Among the trees no hills are drawn, so their outline stands in for them, in the gaps between the furthest
// trunks.
float behind_hills(vec3 direction) {
    float eye_height = camera.y - ground_height(camera.xz);
    float among_trees = ramp(2.4 * SKYLINE_EYE, SKYLINE_EYE, eye_height) * (1.0 - solo);
    float skyline_rise = 0.1 + 0.14 * textureLod(noise_map, vec3(1.5 * direction.xz, 0.3), 0.0).x;
    // High ground has forest behind it too.
    const float AHEAD_METRES = 130.0, LOWEST_CROWNS = 17.0;
    float crowns =
        ground_height(camera.xz + AHEAD_METRES * unit(vec3(direction.xz, 0)).xy) + LOWEST_CROWNS - camera.y;
    skyline_rise =
        max(skyline_rise, crowns / length(vec2(crowns, AHEAD_METRES)) + 0.3 * (skyline_rise - 0.17));
    return ramp(0.0, 0.004, mix(-1.0, skyline_rise, among_trees) - direction.y);
}

// The lens has a polarizing filter, which deepens clear sky away from the sun, and leaves clouds as they are.
vec3 polarized(vec4 sky, vec3 clear, vec3 direction) {
    const vec3 MOST_REMOVED = vec3(0.46, 0.39, 0.26);
    float away_from_sun = 1.0 - square(square(dot(direction, true_sun)));
    return sky.rgb - min(clear, sky.rgb) * (MOST_REMOVED * sky.a * sky.a * away_from_sun);
}

vec3 backdrop() {
    const float FEWEST_CLOUD_STEPS = 12.0;
    const vec3 FAR_FOREST = vec3(0.04, 0.055, 0.022); // against the sky that it hides
    // The night sky is shown at this share of the light that it gives, or it would burn out between the
    // leaves.
    const float NIGHT_SKY_SHOWN = 0.4;
    const float HAZE_METRES = 60.0; // it ends with the trees
    vec3 direction = unit(pixel_ray(gl_FragCoord.xy));
    float steps = max(air_steps, FEWEST_CLOUD_STEPS);
    vec4 sky = sky_towards(direction, cloud_drift(), steps, dither(gl_FragCoord.xy));
    vec3 clear = clear_sky(direction);
    sky.rgb = polarized(sky, clear, direction);
    sky = mix(sky, vec4(FAR_FOREST * clear, 0), behind_hills(direction));
    sky.rgb *= mix(1.0, NIGHT_SKY_SHOWN, ramp(0.0, -0.12, true_sun.y));
    vec3 colour = sky.rgb * flash_gain(direction) + sky.a * (disc(direction) + stars(direction));
    return through_air(colour, textureLod(air_map, uv, 0.0), HAZE_METRES) + lamp_glow(direction, HAZE_METRES);
}

void main() {
    if (is_sky(depth_at(ivec2(gl_FragCoord.xy))))
        result = storable(vec4(backdrop(), trust_in_flash()));
    else
        discard;
}
