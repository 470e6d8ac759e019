// Adapts exposure and focus to what the meter has read. "Nearness" is one over a distance.
#include "lib/common.glsl"

uniform sampler2D meter_map, exposure_before_map;
// One texel: the gain that brings the scene to the film's middle, the nearness in focus, and, for the next
// frame, the gain in stops before any dimming; then how far the scene is out in the open, 0 to 1.
out vec4 setting;

// The stored brightness, in stops, of forest shade. Pre-exposure has already made up for hour and weather,
// with no delay, so what is metered here is the place.
const float USUAL_STOPS = -5.5 + log2(DAY_PRE_EXPOSURE);

// The meter's brightness in stops, and its nearness. Both favour the middle of the frame, and nearness the
// more.
vec2 centre_weighted_reading() {
    // A mean of stops would lift a frame of shade until its few lit patches paled. By day, this favours
    // those.
    float power = mix(0.55, 0.1, nightfall());
    // A long lens that is focused on something is exposed for it.
    vec2 falloff = vec2(inverse_focus > 0.0 ? mix(3.0, 30.0, ramp(0.35, 0.2, tan_half_fov)) : 3.0, 9);
    int side = textureSize(meter_map, 0).x;
    vec2 sums = vec2(0), weights = vec2(0);
    for (int i = 0; i < side * side; i++) {
        ivec2 cell = ivec2(i % side, i / side);
        vec2 from_centre = (vec2(cell) + 0.5) / float(side) - 0.5;
        vec2 weight = exp(-dot(from_centre, from_centre) * falloff);
        vec2 reading = texelFetch(meter_map, cell, 0).xy;
        sums += weight * vec2(exp2(power * reading.x), reading.y);
        weights += weight;
    }
    vec2 means = sums / weights;
    return vec2(safe_log2(means.x) / power, means.y);
}

float wanted_gain_stops(float metered_stops) {
    const float MOST_GAIN_STOPS = 3.2; // so that a dark room stays dark
    // No light is brighter than full sun, so beyond this the scene itself is pale, as snow is, and must stay
    // so. A low sun's glow is brighter, and has its colours only if it is given less.
    const float SUNLIT_STOPS = -1.1 + log2(DAY_PRE_EXPOSURE);
    metered_stops += max(metered_stops - SUNLIT_STOPS, 0.0) * mix(0.5, -0.7, ramp(0.12, 0.35, true_sun.y));
    float made_up = max(ADAPTATION * (metered_stops - USUAL_STOPS), -MOST_GAIN_STOPS);
    return log2(MIDDLE_GREY) - (USUAL_STOPS + made_up * EFFECT(EFFECT_EXPOSURE));
}

// Moves towards what is wanted at a rate for each second. Just after a cut, the frames so far are simply
// averaged.
float adapted(float before, float wanted, float rate) {
    const float AVERAGED_FRAMES = 16.0;
    float averaging = frames_since_cut < AVERAGED_FRAMES ? 1.0 / (frames_since_cut + 1.0) : 0.0;
    float share = max(1.0 - exp(-rate * adapting_seconds), averaging);
    return frames_since_cut == 0.0 ? wanted : mix(before, wanted, share);
}

void main() {
    // Eyes close down faster than they open.
    const float CLOSING_RATE = 2.2, OPENING_RATE = 0.9, FOCUSING_RATE = 2.0;
    const float NEAREST_FOCUS = 1.3, FURTHEST_FOCUS = 9.0; // metres
    const float FAR_VIEW_STOPS = 0.2, DIVE_STOPS = 0.6;
    vec2 reading = centre_weighted_reading();
    // A picture that starts during a flash is exposed as it would be without.
    float wanted_stops = wanted_gain_stops(reading.x - safe_log2(1.0 + lightning));
    // A far view has no deep shade to be lifted, and its forest is dark, so it is given less.
    wanted_stops -= FAR_VIEW_STOPS * ramp(0.025, 0.005, reading.y) * (1.0 - nightfall()) * (1.0 - solo);
    // Clear water is pale all round, and is shown so.
    float dived = dive_salt * ramp(0.0, 0.3, dive_level) * (1.0 - nightfall());
    wanted_stops += DIVE_STOPS * dived;
    float wanted_nearness = clamp(reading.y, 1.0 / FURTHEST_FOCUS, 1.0 / NEAREST_FOCUS);

    vec4 before = texelFetch(exposure_before_map, ivec2(0), 0);
    float nearness_before = before.y, stops_before = before.z;
    float stops =
        adapted(stops_before, wanted_stops, wanted_stops < stops_before ? CLOSING_RATE : OPENING_RATE);
    float nearness =
        inverse_focus > 0.0 ? inverse_focus : adapted(nearness_before, wanted_nearness, FOCUSING_RATE);
    // What needs so little gain is open to the sky, or pale.
    float open = ramp(wanted_gain_stops(USUAL_STOPS + 2.0), wanted_gain_stops(USUAL_STOPS + 3.5), stops) *
                 (1.0 - nightfall()) * (1.0 - solo);
    setting = vec4(exp2(stops - dimming_stops), nearness, stops, open);
}
