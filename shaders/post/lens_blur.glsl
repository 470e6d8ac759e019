// Defocus and the shutter's streak, gathered in one loop. A "nearness" is one over a distance, and
// resolved_map holds each pixel's in alpha. `focus` is the nearness that is sharp.
#include "lib/depth.glsl"

uniform sampler2D resolved_map, motion_map;

// How many times its usual length the lens is. Only one whose focus is held is a true zoom: otherwise a
// narrow view is a crop, and keeps its depth.
float lens_zoom() {
    const float TAN_HALF_WIDE = 0.45;
    return inverse_focus > 0.0 ? max(TAN_HALF_WIDE / tan_half_fov, 1.0) : 1.0;
}

// The radius in pixels of the largest disc that the taps can fill.
float widest_defocus() {
    return min(0.011 * lens_zoom(), 0.026) * canvas_size.y;
}

// The radius in pixels of the circle of confusion: the disc that a thin lens makes of a point.
float defocus(float nearness, float focus) {
    const float FOCAL_LENGTH = 0.035, WIDEST_GLASS = 0.2; // metres
    // In the open the lens is stopped down, unless its focus is set by hand.
    float aperture = FOCAL_LENGTH / mix(2.8, 11.0, inverse_focus > 0.0 ? 0.0 : scene_openness());
    // A long lens is wider, but is stopped down until its subject, a part of the frame's height, is sharp.
    float frame_metres = 2.0 * tan_half_fov / max(focus, 0.001);
    aperture = min(aperture * square(lens_zoom()), min(0.02 + 0.085 * frame_metres, WIDEST_GLASS));
    float diameter = aperture * abs(nearness - focus) / (1.0 - FOCAL_LENGTH * focus) / (2.0 * tan_half_fov);
    float radius = min(0.5 * diameter * canvas_size.y, widest_defocus());
    return radius * EFFECT(EFFECT_DEFOCUS) * (1.0 - solo);
}

// Through a long lens, a leaf in front of the subject spreads far over it. This is the nearness of any that
// reaches a pixel, or 0.
float veiling_nearness(vec2 uv, float focus, bool still) {
    float taps = lens_zoom() > 1.0 ? (still ? 48.0 : 10.0) : 0.0, nearest = 0.0;
    vec2 spoke = spoke_at(dither(gl_FragCoord.xy));
    for (float i = 0.0; i < taps; i++) {
        float radius = widest_defocus() * safe_sqrt((i + 0.5) / taps);
        float nearness = textureLod(resolved_map, uv + spoke * radius * canvas_pixel, 0.0).a;
        if (nearness > focus && defocus(nearness, focus) > radius) nearest = max(nearest, nearness);
        spoke = next_spoke(spoke);
    }
    return nearest;
}

// The pixels that a point crosses while the shutter is open.
vec2 shutter_streak(vec2 uv, float nearness) {
    const float SHUTTER_SHARE = 0.25; // of the time between frames
    const float LONGEST = 0.04;       // in frame heights
    float depth = 1.0 / max(nearness, 1.0 / FAR_PLANE);
    vec2 motion = camera_motion(uv, depth) + textureLod(motion_map, uv, 0.0).xy;
    vec2 streak = motion * canvas_size * SHUTTER_SHARE * EFFECT(EFFECT_SHUTTER);
    return streak * min(1.0, LONGEST * canvas_size.y / (length(streak) + 1e-4));
}

// Which of `count` places along the streak a tap takes: every third, so that the streak does not follow the
// disc's spiral. When three divides the count, each lap starts one further on, so that none is taken twice.
float streak_place(float tap, float count) {
    float laps = floor(tap * 3.0 / count);
    float repeats = step(mod(count, 3.0), 0.5);
    return mod(tap * 3.0 + laps * repeats, count);
}

// `centre` is this pixel of resolved_map, and `nearest` the greatest nearness beside it, which may spill over
// it.
vec3 lens_blur(vec2 uv, vec4 centre, float nearest, float focus, vec2 streak) {
    const float TAPS_PER_PIXEL = 4.0, CENTRE_AREA = 0.6;
    const float STILL_TAPS = 8.0;  // times the usual
    const float UNSEEN_SIZE = 0.7; // pixels
    // A disc under a pixel wide is already in the picture, from the temporal filter.
    const float OWN_RADIUS_SQUARED = 0.7;
    float own_radius = defocus(centre.a, focus);
    // A picture in which no time passes is a still, which has no next frame to hide its dither. The frames
    // that only lead up to it are not seen.
    const float SETTLING_FRAMES = 13.0;
    bool still = adapting_seconds == 0.0 && frames_since_cut >= SETTLING_FRAMES && length(streak) < 0.01;
    nearest = max(nearest, veiling_nearness(uv, focus, still));
    float radius = safe_sqrt(square(max(own_radius, defocus(nearest, focus))) - OWN_RADIUS_SQUARED);
    float size = radius + 0.5 * length(streak);
    float most_taps = lens_taps * (still ? STILL_TAPS : min(lens_zoom(), 2.0));
    float count = size < UNSEEN_SIZE
                      ? 0.0
                      : min(most_taps, ceil(radius * max(TAPS_PER_PIXEL, radius) + 1.5 * length(streak)));
    // Dither hides the gaps between taps, but is only grain while there are none.
    vec2 spoke = spoke_at(dither(gl_FragCoord.xy) * ramp(0.6, 2.5, radius * radius / max(count, 1.0)));
    float random = mix(0.5, other_dither(gl_FragCoord.xy), ramp(1.0, 2.0, length(streak) / lens_taps));

    // There are two layers. What is behind shows only through this pixel's own disc. What is in front spreads
    // as far as its own, and as thinly, and is laid over that.
    float smear = 0.3 + 0.25 * dot(streak, streak), area = square(radius) + smear;
    vec4 behind = vec4(centre.rgb, 1) * CENTRE_AREA / max(count, 3.0 * area), in_front = vec4(0);
    for (float i = 0.0; i < count; i++) {
        // Taps crowd at the middle, where small discs need them, so each stands for its share of the area.
        float outward = (i + 0.5) / count, tap_radius = radius * outward, share = 2.0 * outward / count;
        float along = (streak_place(i, count) + random) / count - 0.5;
        vec4 tap = textureLod(resolved_map, uv + (spoke * tap_radius + streak * along) * canvas_pixel, 0.0);
        float its_radius = defocus(tap.a, focus);
        // Those of nearly the same disc are of the same layer.
        float nearer =
            tap.a > centre.a ? ramp(0.1, 0.4, abs(its_radius - own_radius) / (own_radius + 1.0)) : 0.0;
        if (tap.a > focus && centre.a < focus) nearer = max(nearer, ramp(1.0, 2.0, its_radius));
        vec4 light = vec4(tap.rgb, 1) * share;
        behind += light * (1.0 - nearer) * saturate(own_radius - tap_radius + 0.7);
        in_front +=
            light * nearer * saturate(its_radius - tap_radius + 0.5) * area / (square(its_radius) + smear);
        spoke = next_spoke(spoke);
    }
    return mix(behind.rgb / behind.a, in_front.rgb / (in_front.a + 1e-6), saturate(in_front.a));
}
