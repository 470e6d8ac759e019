// What the surf is doing at one pixel. surf.h has its waves.
#include "land/shores.glsl"
#include "surf.h"

struct Surf {
    highp float level;  // over the still sea
    highp float height; // 0 in the trough, and 1 on the crest
    highp float slope;  // towards the shore
    highp float foam;   // 0 to 1
    highp float roller; // 1 in the white water that tumbles down a broken wave
    highp float lip;    // 1 where a wave that is about to break is thin
    highp float surge;  // metres by which the water has been carried towards the shore
    highp float stir;   // 1 where it is full of sand and bubbles
    // On the beach.
    highp float sheet;     // the depth of the swash
    highp float gloss;     // 1 where the sand still mirrors
    highp float damp;      // 1 where it is dark
    highp float rim, mark; // 1 just before the swash, and on the line that it has left
};

// How much foam is left, so many periods after a wave that was so far broken.
float foam_left(float broken, float since) {
    return broken * (0.62 * exp(-7.0 * since) + 0.5 * exp(-0.7 * since)) * ramp(2.0, 1.2, since);
}

// The periods since the swash of one wave left the sand here; many if it never came.
float since_drained(float inshore, float reach, float since) {
    float left = SWASH_RISE + SWASH_FALL * safe_sqrt(1.0 - inshore / reach);
    // At its highest it is so thin that it sinks in at once.
    return max(since - left, 0.0) + 9.0 * max(square(ramp(reach - 1.1, reach + 0.5, inshore)),
                                              ramp(SWASH_RISE + 0.1, SWASH_RISE - 0.1, since));
}

// `heights` are those of the last wave to reach the waterline and of the one before. `ragged` is about 0.
void add_swash(inout Surf surf, vec2 place, float inshore, float arrival, vec2 heights, float ragged) {
    float last = floor(arrival), since = arrival - last;
    vec2 reaches = vec2(swash_reach(place.x, place.y, last, heights.x),
                        swash_reach(place.x, place.y, last - 1.0, heights.y)) +
                   1e-3;
    float edge = swash_edge(reaches.x, since);
    inshore += 0.5 * ragged;
    surf.sheet = swash_depth(inshore, edge, since);
    float behind = edge - inshore, covered = step(0.0, behind) * ramp(-7.0, -1.0, inshore);
    float rising = ramp(0.62, 0.15, since), lively = ramp(0.0, 2.5, reaches.x);
    float front = exp(-max(behind, 0.0) / mix(0.12, 1.0, rising * rising)) * ramp(0.9, 0.45, since);
    surf.foam = max(surf.foam * ramp(2.5, 0.0, inshore),
                    covered * lively * (mix(0.2, 0.42, rising) * ramp(1.0, 0.6, since) + 0.6 * front));
    // Its rim shades the sand, and each wave leaves a thread of bubbles where it turned.
    surf.rim = ramp(-0.09, 0.0, behind) * ramp(0.02, 0.0, behind) * lively * ramp(0.6, 0.35, since);
    vec2 from_turn = abs(inshore - reaches);
    surf.mark =
        0.8 * max(ramp(0.07, 0.0, from_turn.x) * ramp(SWASH_RISE - 0.05, SWASH_RISE + 0.05, since),
                  ramp(0.07, 0.0, from_turn.y) * ramp(reaches.x < reaches.y ? 1.0 : SWASH_RISE, 0.0, since));
    surf.surge =
        mix(surf.surge, 0.4 * swash_edge(8.0 * safe_sqrt(surf_height), since) * ramp(1.0, 0.85, since),
            ramp(-16.0, 2.0, inshore));
    vec2 drained = vec2(since_drained(inshore, reaches.x, since),
                        since_drained(inshore, reaches.y, since + 1.0) + 9.0 * square(ramp(0.5, 1.0, since)));
    float highest = 1.12 * swash_reach(place.x, place.y, 0.0, surf_height * surf.damp);
    surf.gloss = max(exp(-1.1 * min(drained.x, drained.y)), 0.95 * ramp(highest, 0.5 * highest, inshore));
    surf.damp = max(ramp(highest + 2.0, 0.75 * highest, inshore), exp(-0.5 * min(drained.x, drained.y)));
}

Surf surf_at(vec2 offset, Shore shore, float ragged, float footprint) {
    vec2 place = coast_place + offset;
    float offing = max(-shore.inshore, 0.0), travel = surf_travel(offing), depth = shore_depth(offing);
    float share = surf_share(offing, shore.fresh), usual = surf_height * share;
    float arrival = surf_arrival(place.x, place.y, surf_clock), turns = arrival + travel;
    float last = floor(turns), since = turns - last;
    // Of the wave that is coming, the last one, and the one before.
    vec3 heights = usual * vec3(surf_size(place.x, place.y, last + 1.0), surf_size(place.x, place.y, last),
                                surf_size(place.x, place.y, last - 1.0));
    bool ahead = since > 1.0 - SURF_LEAD;
    float own_since = since - float(ahead), height = ahead ? heights.x : heights.y;
    float step_metres = 0.2 + footprint, further = surf_travel(offing + step_metres);
    Breaker wave = surf_breaker(travel, own_since, height),
            behind = surf_breaker(further, own_since + further - travel, height);

    Surf surf;
    surf.level = wave.rise - surf_trough(offing, usual);
    surf.slope = (wave.rise - behind.rise) / step_metres * step(shore.inshore, 0.0);
    float up = wave.rise / max(wave.height, 1e-3), strain = wave.strain * (1.0 + 0.3 * ragged);
    // It starts at the crest, and spills down the face as the wave goes on.
    float spilled = mix(1.05, 0.16, ramp(BREAKING_SHARE - 0.04, BREAKING_SHARE + 0.2, strain));
    surf.roller = ramp(spilled - 0.1, spilled + 0.16, up + 0.45 * ragged) * ramp(0.09, 0.0, own_since) *
                  ramp(BREAKING_SHARE - 0.08, BREAKING_SHARE, strain) * ramp(0.0, 0.3, height) *
                  ramp(1.5, 0.0, shore.inshore);
    surf.lip =
        ramp(0.3, 0.7, strain) * ramp(0.25, 0.95, up) * ramp(0.1, 0.0, own_since) * min(wave.height, 1.0);
    vec2 broken = vec2(surf_broken(surf_strain(heights.y, depth) * (0.94 + 0.4 * ragged)),
                       surf_broken(surf_strain(heights.z, depth) * (0.94 + 0.4 * ragged)));
    float lingering = ramp(0.35, 1.0, surf_strain(usual, depth));
    surf.foam =
        max(max(foam_left(broken.x, since) * ramp(0.0, 0.02, since), foam_left(broken.y, since + 1.0)),
            0.27 * lingering) *
        ramp(0.02, 0.4, usual);
    surf.height = up;
    surf.stir = max(lingering * 0.8, surf.foam) * ramp(0.02, 0.4, usual);
    surf.surge = 1.5 * min(usual, 1.0) * ramp(0.2, 0.8, surf_strain(usual, depth)) *
                 (ramp(0.0, 0.25, since) - ramp(0.25, 1.0, since));
    surf.damp = share;
    add_swash(surf, place, shore.inshore, arrival, heights.yz, ragged);
    return surf;
}
