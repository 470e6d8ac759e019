// One texel: the gain that brings the scene to the film's middle, and one over the distance in focus.
#include "lib/common.glsl"

uniform sampler2D meter_map, exposure_before_map;
out vec4 setting;

// The stored brightness, as a power of two, of forest shade. Pre-exposure has already made up for hour and weather,
// with no delay, so what is metered here is the place.
const float USUAL_STOPS = -5.5 + log2(DAY_PRE_EXPOSURE);
const float MOST_GAIN_STOPS = 3.2; // so that a dark room stays dark

void main() {
    int side = textureSize(meter_map, 0).x;
    vec2 sums = vec2(0), weights = vec2(0);
    for (int i = 0; i < side * side; i++) {
        ivec2 cell = ivec2(i % side, i / side);
        vec2 from_centre = (vec2(cell) + 0.5) / float(side) - 0.5;
        vec2 weight = exp(-dot(from_centre, from_centre) * vec2(3, 9));
        sums += weight * texelFetch(meter_map, cell, 0).xy;
        weights += weight;
    }
    vec2 mean = sums / weights;
    float stops = USUAL_STOPS + max(ADAPTATION * (mean.x - USUAL_STOPS), -MOST_GAIN_STOPS) * EFFECT(EFFECT_EXPOSURE);
    vec2 wanted = vec2(log2(MIDDLE_GREY) - stops, clamp(mean.y, 1.0 / 9.0, 1.0 / 1.3));

    vec2 before = texelFetch(exposure_before_map, ivec2(0), 0).zy;
    // Eyes close down faster than they open. Just after a cut, the frames so far are simply averaged.
    vec2 rate = vec2(wanted.x < before.x ? 2.2 : 0.9, 2.0);
    vec2 share = max(1.0 - exp(-rate * adapting_seconds), vec2(frames_since_cut < 16.0 ? 1.0 / (frames_since_cut + 1.0) : 0.0));
    vec2 now = frames_since_cut == 0.0 ? wanted : mix(before, wanted, share);
    setting = vec4(exp2(now.x - dimming_stops), inverse_focus > 0.0 ? inverse_focus : now.y, now.x, 1);
}
