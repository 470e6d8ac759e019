// Lays the open air over the picture, and in the sky the sun or the moon and the stars.
uniform sampler3D noise_map;

#include "light/sky/far_pixels.glsl"
#include "light/fog.glsl"
#include "light/lamps/lamp_glow.glsl"
#include "light/sky/lightning.glsl"

uniform sampler2D air_map, source_map; // the second is from open_air.frag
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

// A weighted mean over the pixel and its four neighbours, which between them have most of a cycle of the
// dither. One that is not about as far off is left out.
vec4 smoothed_open_air(float depth) {
    const float DEPTH_TOLERANCE = 0.06; // as a share of the depth
    const ivec2 NEIGHBOURS[4] = ivec2[](ivec2(1, 0), ivec2(0, 1), ivec2(-1, 0), ivec2(0, -1));
    float weights = 1.2;
    vec4 sum = weights * texelFetch(source_map, ivec2(gl_FragCoord.xy), 0);
    for (int i = 0; i < 4; i++) {
        ivec2 pixel = clamp(ivec2(gl_FragCoord.xy) + NEIGHBOURS[i], ivec2(0), ivec2(scene_size) - 1);
        float weight = step(abs(depth_at(pixel) - depth), DEPTH_TOLERANCE * depth);
        sum += weight * texelFetch(source_map, pixel, 0);
        weights += weight;
    }
    return sum / weights;
}

vec4 backdrop(vec3 direction, float depth) {
    // The night sky is shown at this share of the light that it gives, or it would burn out between the
    // leaves.
    const float NIGHT_SKY_SHOWN = 0.4;
    const float HAZE_METRES = 60.0; // it ends with the trees
    vec4 air = smoothed_open_air(depth);
    vec3 colour = air.rgb * flash_gain(direction) * mix(1.0, NIGHT_SKY_SHOWN, ramp(0.0, -0.12, true_sun.y));
    if (!is_sky(depth)) return vec4(colour, 1.0 - air.a);

    colour += air.a * step(0.0, direction.y) *
              (disc(direction) + stars(direction) * ramp(-0.14, -0.24, true_sun.y));
    colour =
        through_air(colour, textureLod(air_map, uv, 0.0), HAZE_METRES) + lamp_glow(direction, HAZE_METRES);
    return vec4(colour, 1);
}

void main() {
    float depth = depth_at(ivec2(gl_FragCoord.xy));
    if (!is_in_this_draw(depth))
        discard;
    else
        result = storable(backdrop(unit(pixel_ray(gl_FragCoord.xy)), depth));
}
