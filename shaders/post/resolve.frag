// Temporal upscaling: each jittered frame adds to a history at the canvas's size. Alpha carries one over
// the depth, steadied in the same way, for the lens.
#include "lib/gbuffer.glsl"
#include "post/exposure.glsl"

uniform sampler2D lit_map, history_map;
in vec2 uv;
out vec4 result;

// Blending is done on compressed colours, or one glint would outshine all its neighbours (Karis 2014).
const float COMPRESSION = 0.6;

vec3 compress(vec3 colour, float gain) {
    return colour * gain / (1.0 + gain * COMPRESSION * luminance(colour));
}
vec3 expand(vec3 colour, float gain) {
    return colour / (gain * max(1.0 - COMPRESSION * luminance(colour), 0.002));
}

ivec2 within_scene(ivec2 pixel) {
    return clamp(pixel, ivec2(0), ivec2(scene_size) - 1);
}

// The canvas's pixels along one of the scene's.
float upscale() {
    return canvas_size.x * scene_pixel.x;
}

// This frame's nine samples nearest to a point, compressed.
struct Neighbourhood {
    highp vec4 sharp; // their sum by a filter as wide as the canvas's pixel, with its weight in alpha
    highp vec3 soft;  // their mean by a filter as wide as the scene's
    highp vec3 low, high;
};

// Here and below, `point` is in the scene's pixels.
Neighbourhood read_neighbourhood(vec2 point, float gain) {
    const float SHARP_FALLOFF = 0.72, SOFT_FALLOFF = 0.62; // one over the square of each filter's radius
    vec4 sharp = vec4(0), soft = vec4(0);
    vec3 low = vec3(1e9), high = vec3(0);
    for (int i = 0; i < 9; i++) {
        ivec2 pixel = ivec2(point) + ivec2(i % 3 - 1, i / 3 - 1);
        vec3 colour = compress(texelFetch(lit_map, within_scene(pixel), 0).rgb, gain);
        vec2 offset = vec2(pixel) + 0.5 - point;
        float squared = dot(offset, offset);
        float sharp_weight = square(square(max(1.0 - SHARP_FALLOFF * squared * upscale() * upscale(), 0.0)));
        float soft_weight = square(max(1.0 - SOFT_FALLOFF * squared, 0.0));
        sharp += vec4(colour, 1) * sharp_weight;
        soft += vec4(colour, 1) * soft_weight;
        low = min(low, colour);
        high = max(high, colour);
    }
    return Neighbourhood(sharp, soft.rgb / soft.a, low, high);
}

// Edges travel with the nearer side, so this takes the nearer of two neighbours across a point. It returns
// that one's motion across the frame, and gives its depth.
vec2 nearer_motion(vec2 point, out float depth) {
    ivec2 own = within_scene(ivec2(point));
    ivec2 other = within_scene(ivec2(point) + ivec2(sign(fract(point) - 0.5)));
    float own_depth = depth_at(own), other_depth = depth_at(other);
    depth = min(own_depth, other_depth);
    return camera_motion(uv, depth) + read_motion(own_depth <= other_depth ? own : other);
}

vec4 history_at(float x, float y) {
    return textureLod(history_map, vec2(x, y), 0.0);
}

// A cubic filter, so that history does not soften as it is carried along. Of its four texels each way, the
// middle two make one filtered tap and the corners are left out, so that five taps do.
vec4 read_history(vec2 place) {
    const float BITE = 0.62; // Catmull-Rom is 0.5
    vec2 second = floor(place * canvas_size - 0.5) + 0.5;
    vec2 f = place * canvas_size - second;
    vec2 low_weight = -BITE * f * (1.0 - f) * (1.0 - f);
    vec2 high_weight = -BITE * f * f * (1.0 - f);
    vec2 middle_weight = 1.0 - low_weight - high_weight;
    vec2 third_weight = f * f * (3.0 - 2.0 * f) - low_weight;
    vec2 low = (second - 1.0) * canvas_pixel;
    vec2 middle = (second + third_weight / middle_weight) * canvas_pixel;
    vec2 high = (second + 2.0) * canvas_pixel;

    // For the taps to the left, to the right, below and above.
    vec4 weights = vec4(low_weight.x, high_weight.x, low_weight.y, high_weight.y) * middle_weight.yyxx;
    vec4 plain = history_at(middle.x, middle.y);
    vec4 sum = plain * middle_weight.x * middle_weight.y;
    sum += history_at(low.x, middle.y) * weights.x + history_at(high.x, middle.y) * weights.y;
    sum += history_at(middle.x, low.y) * weights.z + history_at(middle.x, high.y) * weights.w;
    float total = middle_weight.x * middle_weight.y + dot(weights, vec4(1));
    // Unlimited, it would draw a dark line round every sunlit leaf.
    return max(sum / total, 0.75 * plain);
}

// Holds history to the range of this frame's samples. A still picture is given slack, for it can trust its
// history, and needs to, for what is thinner than a pixel. Here and below, `moving` runs from 0, for still,
// to 1.
vec3 held_to_range(vec3 old, Neighbourhood now, float moving) {
    vec3 slack = (now.high - now.low) * mix(0.6, 0.0, moving) + 0.02 * (1.0 - moving) * now.high;
    return clamp(old, now.low - slack, now.high + slack);
}

// The weight of a history that had to be changed from `old` to `held`.
float history_weight(vec3 old, vec3 held, float moving) {
    const float STILL_FRAMES = 18.0, MOVING_FRAMES = 5.0;
    const float SHARP_FILTER_AREA = 0.873; // in the canvas's pixels
    float frames = min(frames_since_cut, mix(STILL_FRAMES, MOVING_FRAMES, moving));
    float weight_per_frame = SHARP_FILTER_AREA / (upscale() * upscale());
    float doubt = saturate(2.0 * luminance(abs(old - held)) / (luminance(held) + 0.01));
    return frames * weight_per_frame * (1.0 - 0.8 * doubt);
}

void main() {
    const float MOVING_PIXELS = 0.6; // in a frame
    float gain = exposure_gain();
    vec2 point = uv * scene_size + jitter;
    Neighbourhood now = read_neighbourhood(point, gain);
    float depth;
    vec2 motion = nearer_motion(point, depth);

    vec2 place_before = uv - motion;
    vec4 history = storable(read_history(place_before));
    float nearness_before = history.a;
    // What is far ahead of a walker stands still, while something near may just have swept across it.
    vec2 swept = nearness_before * depth > 1.1 ? camera_motion(uv, 1.0 / nearness_before) : vec2(0);
    float moving = ramp(0.0, MOVING_PIXELS, max(length(motion * canvas_size), length(swept * canvas_size)));
    vec3 old = compress(history.rgb, gain);
    vec3 held = held_to_range(old, now, moving);
    float memory = history_weight(old, held, moving);
    // Among leaves any colour is plausible, so what a nearer thing has just uncovered is told by its depth.
    float uncovered = ramp(1.25, 1.9, nearness_before * depth);
    memory *= 1.0 - 0.96 * moving * uncovered;
    // Water changes without moving, and says so in alpha.
    memory *= texelFetch(lit_map, within_scene(ivec2(point)), 0).a;
    if (place_before != clamp(place_before, 0.0, 1.0)) memory = 0.0;

    // With no history, the gaps between this frame's samples are filled from the wider filter.
    float filler = 0.25 * saturate(1.0 - memory) + 0.001;
    vec3 sum = now.sharp.rgb + filler * now.soft + (memory > 0.0 ? memory * held : vec3(0));
    vec3 colour = expand(sum / (now.sharp.a + filler + memory), gain);
    float nearness = memory > 0.0 ? mix(nearness_before, 1.0 / depth, mix(0.2, 0.7, moving)) : 1.0 / depth;
    // A mean of what is before a held focus and what is beyond it would be sharp. A still keeps the nearer.
    vec2 sides = vec2(nearness_before, 1.0 / depth) / max(inverse_focus, 1e-6) - 1.0;
    if (inverse_focus > 0.0 && memory > 0.0 && sides.x * sides.y < 0.0 &&
        min(abs(sides.x), abs(sides.y)) > 0.02)
        nearness = adapting_seconds == 0.0 ? max(nearness_before, 1.0 / depth) : 1.0 / depth;
    result = storable(vec4(colour, nearness));
}
