// Whatever is laid in rows: stones, bricks, cobbles, tiles, slates, thatch and planks.
#include "lib/common.glsl"

struct Bond {
    highp vec2 size;     // of one unit, in metres
    highp float uneven;  // 0 for bricks, 1 for stones as they came, and more for no rows at all
    highp float joint;   // half its width
    highp float rounded; // metres over which an edge turns away
    highp float varied;  // how much one unit's colour differs from the next's
};

struct Unit {
    highp vec3 random;
    highp vec2 within;  // 0 to 1
    highp vec2 slope;   // of its face, with its edges
    highp float inside; // metres from the middle of the nearest joint
};

// `wobble` is a noise about 0, and `sag` a far broader one.
Unit find_in_row(vec2 at, Bond bond, vec2 wobble, float sag) {
    at += bond.uneven * bond.size.y * vec2(0.55, 0.42) * wobble;
    float rows = (at.y + sag) / bond.size.y;
    rows += bond.uneven * (0.2 * sin(2.1 * rows) + 0.22 * sin(1.27 * rows + 1.0));
    vec3 row = hash3(ivec3(floor(rows), 7, 7));
    float length_of = bond.size.x * (1.0 + 0.5 * bond.uneven * (row.x - 0.5));
    float along = at.x / length_of + 0.5 * floor(rows) + (0.12 + bond.uneven) * row.y;
    along += bond.uneven * 0.3 * sin(2.3 * along + 9.0 * row.z);

    Unit found;
    found.random = hash3(ivec3(floor(along), floor(rows), 3));
    found.within = fract(vec2(along, rows));
    vec2 from_edge = (0.5 - abs(found.within - 0.5)) * vec2(length_of, bond.size.y);
    float corner = bond.rounded * (0.6 + 1.6 * found.random.z);
    found.inside = min(min(from_edge.x, from_edge.y), corner - length(max(corner - from_edge, 0.0)) +
                                                          step(corner, max(from_edge.x, from_edge.y)));
    // No stone fills its place, and each has lost its own corners.
    found.inside -= bond.uneven * bond.joint * 1.6 *
                    dot(fract(9.0 * found.random.xy) - 0.3, abs(found.within - found.random.yz));
    vec2 turned = max(1.0 - (from_edge - bond.joint) / bond.rounded, 0.0);
    found.slope = sign(found.within - 0.5) * min(turned * turned, 1.0) * 0.8 +
                  (found.random.yz - 0.5) * (0.1 + 0.42 * bond.uneven);
    return found;
}

// Stones of any shape, each round the nearest of some scattered points (Worley 1996).
Unit find_cobble(vec2 at, Bond bond, vec2 wobble) {
    vec2 place = at / bond.size + 0.8 * wobble, corner = floor(place - 0.5), nearest = vec2(9),
         next = vec2(9);
    Unit found;
    for (int i = 0; i < 4; i++) {
        vec2 cell = corner + vec2(i & 1, i >> 1);
        vec3 random = hash3(ivec3(cell, 9));
        vec2 from_point = place - cell - 0.5 - 0.72 * (random.xy - 0.5);
        if (dot(from_point, from_point) < dot(nearest, nearest)) {
            next = nearest;
            nearest = from_point;
            found.random = fract(random * 17.0);
        } else if (dot(from_point, from_point) < dot(next, next)) {
            next = from_point;
        }
    }
    found.within = nearest + 0.5;
    float inside =
        min(0.5 * (length(next) - length(nearest)), 0.6 * (0.56 + 0.2 * found.random.z - length(nearest)));
    found.inside = inside * bond.size.y;
    found.slope = nearest * (0.5 + 1.4 * ramp(0.2, 0.0, inside)) + 0.3 * (found.random.yz - 0.5);
    return found;
}

Unit find_unit(vec2 at, Bond bond, vec2 wobble, float sag) {
    if (bond.uneven > 1.0) return find_cobble(at, bond, wobble);
    return find_in_row(at, bond, wobble, sag);
}
