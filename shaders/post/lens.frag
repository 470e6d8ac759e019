// Blur, sharpening, aberration, bloom and vignette, all in linear light, and then the film.
#include "post/exposure.glsl"
#include "post/film.glsl"
#include "post/lens_blur.glsl"

uniform sampler2D bloom_map, bloom4_map; // the finest level of the pyramid, and the coarsest
in vec2 uv;
out vec4 result;

// About 1 for a still pixel in focus, and 0 for a blurred one. History that has been carried along is softer,
// so slow motion counts for more.
float crispness(float defocus_radius, vec2 streak) {
    float carried = 1.0 + 0.7 * ramp(0.0, 0.3, length(streak));
    return carried / (1.0 + 0.06 * dot(streak, streak) + square(defocus_radius) * 0.3);
}

// A camera sharpens, against the blur of its own sensor. The limits keep bright edges from ringing.
float sharpening_gain(vec3 centre, float crisp) {
    const float STRENGTH = 0.38, TAP_PIXELS = 0.7;
    const float MOST_DARKER = 0.35, MOST_BRIGHTER = 0.6;
    vec2 rising = TAP_PIXELS * canvas_pixel;
    vec2 falling = vec2(rising.x, -rising.y);
    vec3 around =
        textureLod(resolved_map, uv + falling, 0.0).rgb + textureLod(resolved_map, uv - falling, 0.0).rgb;
    around += textureLod(resolved_map, uv + rising, 0.0).rgb + textureLod(resolved_map, uv - rising, 0.0).rgb;
    float contrast = 4.0 * luminance(centre) / (luminance(around) + 1e-6) - 1.0;
    return 1.0 + STRENGTH * crisp * clamp(contrast, -MOST_DARKER, MOST_BRIGHTER);
}

// In very dim light an eye loses colour, and what is left is blue: the Purkinje shift. Lamplight, which has
// far less blue in it than anything under the moon, keeps its colour.
vec3 night_vision(vec3 light, float gain) {
    const vec3 ROD_TINT = vec3(0.75, 0.97, 1.4);
    const float STRENGTH = 0.6;
    float night = ramp(0.03, -0.1, true_sun.y);
    float dim = ramp(2.6, 0.5, luminance(light) * gain);
    float moonlit = ramp(0.15, 0.8, light.b / max(max(light.r, 0.4 * light.g), TINY));
    return mix(light, luminance(light) * ROD_TINT, STRENGTH * night * dim * mix(0.2, 1.0, moonlit));
}

// By the fourth power of the cosine of the angle off the lens's axis.
vec3 vignetted(vec3 light) {
    const float CORNER_TANGENT_SQUARED = 0.16;
    float aspect = canvas_size.x * canvas_pixel.y;
    vec2 from_centre = (uv - 0.5) * vec2(aspect, 1);
    float to_corner_squared = dot(from_centre, from_centre) / (0.25 + square(0.5 * aspect));
    return light / square(1.0 + CORNER_TANGENT_SQUARED * to_corner_squared * EFFECT(EFFECT_VIGNETTE));
}

// An eye adapts a little to each part of a scene, so that a sunlit patch keeps its colour and shade its
// detail. The sky is left to burn out.
float local_gain(float nearness) {
    const float STRENGTH = 0.2;
    const float NEUTRAL = -0.3, MOST_DARKER = 0.45, MOST_BRIGHTER = 0.65; // stops
    float over_grey = textureLod(bloom4_map, uv, 0.0).a - log2(MIDDLE_GREY);
    float stops = clamp(-STRENGTH * (over_grey - NEUTRAL), -MOST_DARKER, MOST_BRIGHTER);
    // Under water, what is too far to see is no different from what is nearly so.
    float not_sky = ramp(0.002, 0.02, nearness) * ramp(0.0, -0.3, dive_level);
    return exp2(stops * not_sky * EFFECT(EFFECT_EXPOSURE));
}

// The film has room for the many stops of a forest. The open air has few, and is stretched to fill it.
vec3 opened(vec3 light) {
    const float STRETCH = 0.3, PIVOT = 0.14;
    float stops = clamp(safe_log2(luminance(light) / PIVOT), -0.8, 3.5);
    float open = scene_openness() * EFFECT(EFFECT_GRADE);
    // The shoulder would take colour from what is lifted.
    light = max(mix(vec3(luminance(light)), light, 1.0 + 0.12 * open), 0.0);
    return light * exp2(STRETCH * stops * open);
}

void main() {
    const float FRINGE_PIXELS = 1.6; // at the frame's edge
    const float ABERRATION = 0.1, BLOOM = 0.045;
    float gain = exposure_gain(), focus = focus_nearness();
    vec4 centre = texelFetch(resolved_map, ivec2(gl_FragCoord.xy), 0);
    float nearness = centre.a;
    // Two taps either side along the radius give the fringe of colour, and find a nearer edge that may spill
    // over.
    vec2 outward = (uv - 0.5) * 2.0 * canvas_pixel * FRINGE_PIXELS;
    vec4 outer = textureLod(resolved_map, uv + outward, 0.0);
    vec4 inner = textureLod(resolved_map, uv - outward, 0.0);
    vec2 streak = shutter_streak(uv, nearness);
    float crisp = crispness(defocus(nearness, focus), streak);

    vec3 light = lens_blur(uv, centre, max(nearness, max(outer.a, inner.a)), focus, streak);
    light *= sharpening_gain(centre.rgb, crisp);
    light.rb = mix(light.rb, vec2(inner.r, outer.b), ABERRATION * crisp * EFFECT(EFFECT_ABERRATION));
    light += textureLod(bloom_map, uv, 0.0).rgb * BLOOM * EFFECT(EFFECT_BLOOM);
    light = vignetted(night_vision(light, gain));
    result = vec4(develop(opened(light * gain * local_gain(nearness)), gl_FragCoord.xy), 1);
}
