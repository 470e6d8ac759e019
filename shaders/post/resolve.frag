// Temporal upscaling: each jittered frame adds to a history at the canvas's size. Alpha carries one over
// the depth, steadied in the same way, for the lens.
#include "lib/gbuffer.glsl"

uniform sampler2D lit_map, history_map, exposure_map;
in vec2 uv;
out vec4 result;

// Blending is done on compressed colours, or one glint would outshine all its neighbours (Karis 2014).
vec3 compress(vec3 colour, float gain) { return colour * gain / (1.0 + gain * 0.6 * luminance(colour)); }
vec3 expand(vec3 colour, float gain) { return colour / (gain * max(1.0 - 0.6 * luminance(colour), 0.002)); }

// A cubic filter from five filtered taps, so that history does not soften as it is carried along.
vec4 read_history(vec2 at) {
    vec2 centre = floor(at * canvas_size - 0.5) + 0.5, f = at * canvas_size - centre;
    const float BITE = 0.62; // Catmull-Rom is 0.5
    vec2 before = -BITE * f * (1.0 - f) * (1.0 - f), after = -BITE * f * f * (1.0 - f), middle = 1.0 - before - after;
    vec2 inner = (centre + (f * f * (3.0 - 2.0 * f) - before) / middle) * canvas_pixel;
    vec2 low = (centre - 1.0) * canvas_pixel, high = (centre + 2.0) * canvas_pixel;
    vec4 weights = vec4(before.x, after.x, before.y, after.y) * middle.yyxx;
    vec4 plain = textureLod(history_map, inner, 0.0), sum = plain * middle.x * middle.y;
    sum += textureLod(history_map, vec2(low.x, inner.y), 0.0) * weights.x + textureLod(history_map, vec2(high.x, inner.y), 0.0) * weights.y;
    sum += textureLod(history_map, vec2(inner.x, low.y), 0.0) * weights.z + textureLod(history_map, vec2(inner.x, high.y), 0.0) * weights.w;
    // Unlimited, it would draw a dark line round every sunlit leaf.
    return max(sum / (middle.x * middle.y + dot(weights, vec4(1))), 0.75 * plain);
}

void main() {
    float gain = texelFetch(exposure_map, ivec2(0), 0).x, upscale = canvas_size.x * scene_pixel.x;
    vec2 wanted = uv * scene_size + jitter;
    ivec2 centre = ivec2(wanted), last = ivec2(scene_size) - 1;
    vec4 sharp = vec4(0), soft = vec4(0);
    vec3 low = vec3(1e9), high = vec3(0);
    for (int i = 0; i < 9; i++) {
        ivec2 pixel = centre + ivec2(i % 3 - 1, i / 3 - 1);
        vec3 colour = compress(texelFetch(lit_map, clamp(pixel, ivec2(0), last), 0).rgb, gain);
        vec2 offset = vec2(pixel) + 0.5 - wanted;
        float squared = dot(offset, offset);
        sharp += vec4(colour, 1) * square(square(max(1.0 - 0.72 * squared * upscale * upscale, 0.0)));
        soft += vec4(colour, 1) * square(max(1.0 - 0.62 * squared, 0.0));
        low = min(low, colour);
        high = max(high, colour);
    }
    soft /= soft.a;

    // Edges travel with the nearer side, so take the nearer of two neighbours across this point.
    ivec2 own = clamp(centre, ivec2(0), last), other = clamp(centre + ivec2(sign(fract(wanted) - 0.5)), ivec2(0), last);
    float own_depth = depth_at(own), other_depth = depth_at(other), depth = min(own_depth, other_depth);
    vec2 motion = camera_motion(uv, depth) + texelFetch(motion_map, own_depth <= other_depth ? own : other, 0).xy;
    vec2 from = uv - motion;
    vec4 history = storable(read_history(from));

    // A still picture can trust its history, and needs to, for what is thinner than a pixel.
    float moving = ramp(0.0, 0.6, length(motion * canvas_size));
    vec3 old = compress(history.rgb, gain), slack = (high - low) * mix(0.6, 0.0, moving) + 0.02 * (1.0 - moving) * high;
    vec3 trusted = clamp(old, low - slack, high + slack);
    float doubt = saturate(2.0 * luminance(abs(old - trusted)) / (luminance(trusted) + 0.01));
    // A frame gives a pixel this much weight on average.
    float per_frame = 0.873 / (upscale * upscale), memory = min(frames_since_cut, mix(18.0, 5.0, moving)) * per_frame * (1.0 - 0.8 * doubt);
    // Among leaves any colour is plausible, so what a nearer thing has just uncovered is told by its depth.
    memory *= 1.0 - 0.9 * moving * ramp(1.25, 1.9, history.a * depth);
    // Water changes without moving, and says so in alpha.
    memory *= texelFetch(lit_map, own, 0).a;
    if (from != clamp(from, 0.0, 1.0)) memory = 0.0;
    // With no history, the gaps between this frame's samples are filled from a wider filter.
    float filler = 0.25 * saturate(1.0 - memory) + 0.001;
    vec3 colour = sharp.rgb + filler * soft.rgb + (memory > 0.0 ? memory * trusted : vec3(0));
    float nearness = memory > 0.0 ? mix(history.a, 1.0 / depth, mix(0.2, 0.7, moving)) : 1.0 / depth;
    result = storable(vec4(expand(colour / (sharp.a + filler + memory), gain), nearness));
}
