// What stones do to a river. They are in no map of its currents, so they are looked for in the picture.
#include "water/reflection.glsl"

// 1 just downstream of something that breaks the surface, and 0 in open water. `from` is on the surface, and
// relative.
float wake_at(vec3 from, vec2 flow) {
    const float TAPS = 5.0, LONGEST = 3.2; // metres
    vec3 upstream = -unit(vec3(flow.x, 0, flow.y)), aside = vec3(upstream.z, 0, -upstream.x);
    float along = dither(gl_FragCoord.xy), across = other_dither(gl_FragCoord.xy), sum = 0.0;
    for (float i = float(ROLLED); i < TAPS; i++) {
        float share = square((i + along) / TAPS);
        vec3 at = from + upstream * (LONGEST * share - 0.25) +
                  aside * ((fract(across + GOLDEN_STEP * i) - 0.5) * (0.3 + share));
        float ahead = dot(at, view_ahead), hidden_by = ahead - depth_at(pixel_at(frame_place(at)));
        sum += step(0.0, hidden_by) * ramp(1.4, 0.7, hidden_by) * (1.0 - 0.5 * share);
    }
    return saturate(2.0 * sum / TAPS);
}
