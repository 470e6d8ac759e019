// A window: its frame and bars, its curtains, and a room behind them that is found by following the eye's ray
// (van Dongen 2008).
#include "lib/tiles.glsl"

// `at` is from the middle of the pane, and `ray` in the pane's frame. Both are in metres.
vec3 room_seen(vec2 at, vec2 half_size, vec3 ray, vec3 random) {
    vec3 near_corner = vec3(-half_size.x - 0.5 - random.x, -half_size.y - 0.85, -2.4 - 1.5 * random.y);
    vec3 far_corner = vec3(half_size.x + 1.5 - random.x, half_size.y + 0.35, 0);
    vec3 spans = (mix(near_corner, far_corner, step(0.0, ray)) - vec3(at, 0)) / (ray + 1e-6);
    float span = min(min(spans.x, spans.y), abs(spans.z));
    vec3 hit = vec3(at, 0) + ray * span;
    vec3 colour = mix(vec3(0.6, 0.5, 0.38), vec3(0.35, 0.3, 0.2), random.x);
    if (span == spans.y) {
        colour = ray.y < 0.0 ? vec3(0.2, 0.12, 0.07) : colour * (0.25 + 0.5 * step(0.3, fract(hit.x * 1.6)));
    } else {
        // Cupboards, shelves and pictures, and what stands on them.
        float across = 1.3 * (hit.x + hit.z), over_floor = hit.y - near_corner.y;
        vec3 thing = hash3(ivec3(floor(across), 255.0 * random.z, 1));
        vec3 clutter = hash3(ivec3(floor(9.0 * across), floor(3.0 * over_floor), 2));
        if (over_floor < 2.2 * thing.x && over_floor > 3.0 * thing.y - 1.4 && fract(across) > 0.15)
            colour *= vec3(1, 0.8, 0.6) * (0.07 + 0.15 * thing.z +
                                           0.3 * clutter.x * step(fract(3.0 * over_floor), 0.8 * clutter.y));
    }
    colour *= 0.3 + 1.4 * blotches(hit + 9.0 * random, 2.5).x;
    vec3 lamp = vec3(1.6 * random.z - 0.8, 0.3, -1.6), from_lamp = hit - lamp;
    vec3 past_lamp = cross(lamp - vec3(at, 0), ray);
    return colour / (0.25 + 0.55 * dot(from_lamp, from_lamp)) +
           vec3(0.012, 0.01, 0.006) / (0.004 + dot(past_lamp, past_lamp));
}

// The surface comes as the painted frame. The greater `own` is, the later in the dusk its room is lit.
void glaze(inout Surface surface, vec2 at, vec2 half_size, vec3 ray, mat3 frame, float own) {
    vec3 random = hash3(ivec3(255.0 * own + 0.5, 2, 5));
    vec2 panes = vec2(2.0 * ceil(half_size.x * 1.9), ceil(half_size.y * 5.2));
    vec2 cells = (0.5 + 0.5 * at / half_size) * panes;
    vec2 from_bar = (0.5 - abs(fract(cells) - 0.5)) * 2.0 * half_size / panes;
    vec2 from_frame = half_size - abs(at);
    float inside = min(min(from_frame.x, from_frame.y) - 0.05, abs(at.x) - 0.026);
    inside = min(inside, min(from_bar.x, from_bar.y) - 0.011);
    if (inside < 0.0) return;
    // The bars stand out from the glass, so their sides are seen.
    vec2 sunk = 0.5 - abs(fract(cells) - 0.5 + 0.012 * ray.xy / max(-ray.z, 0.2) * panes / half_size);
    sunk *= 2.0 * half_size / panes;
    surface.albedo *= 0.45;
    if (min(sunk.x, sunk.y) < 0.011) return;

    vec3 seen = room_seen(at, half_size, ray, random);
    float drawn = half_size.x * (0.25 + 1.3 * random.x - 0.2 * at.y);
    bool is_curtain = abs(at.x) > drawn;
    if (is_curtain)
        seen = mix(vec3(0.8, 0.75, 0.62), vec3(0.6, 0.2, 0.12), step(0.75, random.y)) *
               (0.6 + 0.3 * sin(70.0 * at.x + 2.0 * sin(23.0 * at.x + at.y))) *
               (1.1 - 0.5 * length(at / half_size));
    // They light up one by one.
    float lit = ramp(0.0, 0.1, nightfall() * 0.75 - 0.1 - own);
    surface.albedo =
        min(seen, 1.0 + 3.0 * lit) * mix(vec3(is_curtain ? 0.4 : 0.06), vec3(0.2, 0.095, 0.028), lit);
    surface.emission = lit * (0.1 + 0.4 * random.y * random.y);
    // Old panes are neither flat nor in one plane.
    vec2 tilt = hash3(ivec3(cells, 255.0 * own + 0.5)).xy - 0.5;
    surface.normal = unit(frame * vec3(0.2 * tilt + 0.08 * (fract(cells) - 0.5), 1));
    surface.roughness = 0.11;
    // Low down they mirror the houses over the way, and not the sky.
    vec3 mirrored = reflect(frame * ray, surface.normal);
    float skyline = 0.3 + 0.12 * sin(9.0 * mirrored.x + 7.0 * mirrored.z) + 0.5 * (0.8 - surface.openness);
    surface.specular = mix(0.3 + 0.5 * blotches(mirrored, 0.9).x, 1.0, step(skyline, mirrored.y));
    surface.albedo += (1.0 - lit) * 0.03 * ramp(0.03, 0.0, inside);
}
