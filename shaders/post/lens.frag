// Defocus, shutter, aberration, bloom and vignette, all in linear light, and then the film.
#include "post/film.glsl"
#include "lib/gbuffer.glsl"

uniform sampler2D resolved_map, bloom_map, bloom4_map, exposure_map;
in vec2 uv;
out vec4 result;

const float FOCAL_LENGTH = 0.035;
const float F_NUMBER = 2.8;
const float SHUTTER_SHARE = 0.25; // of the time between frames
const float WIDEST_BLUR = 0.011;  // radius of defocus, and
const float LONGEST_SMEAR = 0.04; // length of the shutter's streak, in frame heights
const float SHARPENING = 0.5;
const float LOCAL_ADAPTATION = 0.12;
const float BLOOM = 0.045;

// The radius in pixels of the disc that a thin lens makes of a point; arguments are one over distance.
float defocus(float nearness, float focus) {
    float sensor_height = 2.0 * FOCAL_LENGTH * tan_half_fov;
    float diameter = square(FOCAL_LENGTH) / F_NUMBER * abs(nearness - focus) / (1.0 - FOCAL_LENGTH * focus);
    return min(0.5 * diameter / sensor_height, WIDEST_BLUR) * canvas_size.y * EFFECT(EFFECT_DEFOCUS) * (1.0 - solo);
}

vec3 gather(vec4 centre, float nearest, float focus, vec2 smear) {
    // A disc under a pixel wide is already in the picture, from the temporal filter.
    float own = defocus(centre.a, focus), radius = safe_sqrt(square(max(own, defocus(nearest, focus))) - 0.7);
    float size = radius + 0.5 * length(smear), count = size < 0.7 ? 0.0 : min(lens_taps, ceil(4.0 * size));
    vec2 spoke = spoke_at(dither(gl_FragCoord.xy) * ramp(2.5, 5.0, radius));
    // Dither hides the gaps between taps, but is only grain while there are none.
    float lot = mix(0.5, other_dither(gl_FragCoord.xy), ramp(1.0, 2.0, length(smear) / lens_taps));
    vec4 sum = vec4(centre.rgb, 1) * 0.6;
    for (float i = 0.0; i < count; i++) {
        float out_by = radius * safe_sqrt((i + 0.5) / count);
        // Every third place along the streak, so that the streak does not follow the disc's spiral.
        vec4 tap = textureLod(resolved_map, uv + (spoke * out_by + smear * ((mod(i * 3.0 + floor(i * 3.0 / count) * step(mod(count, 3.0), 0.5), count) + lot) / count - 0.5)) * canvas_pixel, 0.0);
        // What is in front spreads as far as its own disc; what is behind shows only through this one's.
        float reach = tap.a > centre.a ? max(defocus(tap.a, focus), 0.7 * own) : own;
        sum += vec4(mix(centre.rgb, tap.rgb, saturate(reach - out_by + 0.5)), 1);
        spoke = next_spoke(spoke);
    }
    return sum.rgb / sum.a;
}

// An eye adapts a little to each part of a scene, so that a sunlit patch keeps its colour and shade its detail.
// The sky is left to burn out.
float local_gain(float nearness) {
    float stops = textureLod(bloom4_map, uv, 0.0).a - log2(MIDDLE_GREY);
    return exp2(clamp(-LOCAL_ADAPTATION * (stops + 0.3), -0.7, 0.2) * ramp(0.002, 0.02, nearness) * EFFECT(EFFECT_EXPOSURE));
}

void main() {
    vec2 setting = texelFetch(exposure_map, ivec2(0), 0).xy, from_centre = (uv - 0.5) * vec2(canvas_size.x * canvas_pixel.y, 1);
    vec4 centre = texelFetch(resolved_map, ivec2(gl_FragCoord.xy), 0);
    // Two taps either side along the radius give the fringe of colour, and find a nearer edge that may spill over.
    vec2 outward = (uv - 0.5) * 2.0 * canvas_pixel * 1.6;
    vec4 outer = textureLod(resolved_map, uv + outward, 0.0), inner = textureLod(resolved_map, uv - outward, 0.0);
    vec2 smear = (camera_motion(uv, 1.0 / max(centre.a, 1.0 / FAR_PLANE)) + textureLod(motion_map, uv, 0.0).xy) * canvas_size * SHUTTER_SHARE * EFFECT(EFFECT_SHUTTER);
    smear *= min(1.0, LONGEST_SMEAR * canvas_size.y / (length(smear) + 1e-4));
    vec3 light = gather(centre, max(centre.a, max(outer.a, inner.a)), setting.y, smear);

    // History that has been carried along is softer, so slow motion is sharpened more.
    float crisp = (1.0 + 0.7 * ramp(0.0, 0.3, length(smear))) / (1.0 + 0.06 * dot(smear, smear) + square(defocus(centre.a, setting.y)) * 0.3);
    // A camera sharpens, against the blur of its own sensor. The limit keeps bright edges from ringing.
    vec2 corner_step = vec2(0.7, -0.7) * canvas_pixel;
    vec3 around = textureLod(resolved_map, uv + corner_step, 0.0).rgb + textureLod(resolved_map, uv - corner_step, 0.0).rgb;
    around += textureLod(resolved_map, uv + abs(corner_step), 0.0).rgb + textureLod(resolved_map, uv - abs(corner_step), 0.0).rgb;
    light *= 1.0 + SHARPENING * crisp * clamp(4.0 * luminance(centre.rgb) / (luminance(around) + 1e-6) - 1.0, -0.35, 0.6);
    light.rb = mix(light.rb, vec2(inner.r, outer.b), 0.1 * crisp * EFFECT(EFFECT_ABERRATION));
    light += textureLod(bloom_map, uv, 0.0).rgb * BLOOM * EFFECT(EFFECT_BLOOM);
    // In very dim light an eye loses colour, and what is left is blue.
    light = mix(light, luminance(light) * vec3(0.75, 0.97, 1.4), 0.6 * ramp(0.03, -0.1, true_sun.y) * ramp(2.6, 0.5, luminance(light) * setting.x));
    float corner = dot(from_centre, from_centre) / (0.25 + square(0.5 * canvas_size.x * canvas_pixel.y));
    light /= square(1.0 + 0.16 * corner * EFFECT(EFFECT_VIGNETTE));
    result = vec4(develop(light * setting.x * local_gain(centre.a), gl_FragCoord.xy), 1);
}
