// Lays the open air over the picture. It is drawn twice: for the sky, with its sun or moon and its stars,
// wherever there is no surface, and once the water is there, for the haze and clouds in front of what is far.
uniform sampler3D noise_map;

#include "lib/depth.glsl"
#include "light/fog.glsl"
#include "light/lamp_glow.glsl"
#include "light/lightning.glsl"
#include "light/low_mist.glsl"
#include "light/sky.glsl"

uniform sampler2D air_map;
uniform float for_sky; // 1 the first time, and 0 the second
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

// The lens has a polarizing filter, which deepens clear sky away from the sun, and leaves clouds as they are.
vec3 polarized(vec3 sky, vec3 direction) {
    const vec3 MOST_REMOVED = vec3(0.46, 0.39, 0.26);
    float away_from_sun = 1.0 - square(square(dot(direction, true_sun)));
    return sky * (1.0 - MOST_REMOVED * away_from_sun * ramp(-0.1, 0.5, direction.y));
}

// Water leaves no depth, so a ray that goes under the sea ends there.
float distance_along(vec3 ray, float depth) {
    float to_sea = ray.y < 0.0 && camera.y > 0.0 ? camera.y / -ray.y : FAR_PLANE;
    return min(depth, to_sea) * length(ray);
}

vec4 backdrop(vec3 ray, float depth) {
    const float FEWEST_CLOUD_STEPS = 10.0, STEPS_PER_AIR_STEP = 3.0;
    // The night sky is shown at this share of the light that it gives, or it would burn out between the
    // leaves.
    const float NIGHT_SKY_SHOWN = 0.4;
    const float HAZE_METRES = 60.0; // it ends with the trees
    vec3 direction = unit(ray), highlight = cloud_highlight(dot(direction, sun));
    bool sky = is_sky(depth);
    float distance = sky ? CLOUD_REACH : distance_along(ray, depth) - OPEN_AIR_START;
    float steps = STEPS_PER_AIR_STEP * max(air_steps, FEWEST_CLOUD_STEPS);
    vec4 air = open_air(direction, max(distance, 0.0), sky, highlight, steps, dither(gl_FragCoord.xy));
    vec3 shown = flash_gain(direction) * mix(vec3(1), vec3(NIGHT_SKY_SHOWN), ramp(0.0, -0.12, true_sun.y));
    if (!sky) {
        float misted = air.a * mist_in_hollows(direction * (distance + OPEN_AIR_START));
        return vec4((air.rgb + misted * mist_colour(direction, highlight)) * shown, 1.0 - air.a + misted);
    }

    vec3 colour = (air.rgb + air.a * polarized(high_sky(direction, highlight), direction)) * shown;
    colour += air.a * step(0.0, direction.y) * (disc(direction) + stars(direction));
    colour =
        through_air(colour, textureLod(air_map, uv, 0.0), HAZE_METRES) + lamp_glow(direction, HAZE_METRES);
    return vec4(colour, 1);
}

void main() {
    float depth = depth_at(ivec2(gl_FragCoord.xy));
    if (is_sky(depth) != (for_sky > 0.5) || depth < 0.5 * OPEN_AIR_START)
        discard;
    else
        result = storable(backdrop(pixel_ray(gl_FragCoord.xy), depth));
}
