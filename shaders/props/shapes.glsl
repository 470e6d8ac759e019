// The shapes of pieces. Each takes one of its faces and a place on that from -1 to 1, and gives a point whose
// coordinates are shares of the piece's axes.
#include "prop_shared.h"

// The parabola through three values at -1, 0 and 1.
float through(vec3 values, float t) {
    return values.y + 0.5 * t * (values.z - values.x + t * (values.x + values.z - 2.0 * values.y));
}

// A face's right, up and normal. Faces 0 to 2 look along x, y and z, and the next three the other way.
mat3 box_face(int face) {
    vec3 outward = vec3(equal(ivec3(face % 3), ivec3(0, 1, 2))) * (face < 3 ? 1.0 : -1.0);
    vec3 right = outward.y == 0.0 ? vec3(outward.z, 0, -outward.x) : vec3(1, 0, 0);
    return mat3(right, cross(outward, right), outward);
}

// Its top keeps the third share of its width, and loses the fourth of its depth.
vec3 box_point(int face, vec2 at, vec4 profile) {
    vec3 point = box_face(face) * vec3(at, 1);
    point.xz *= mix(vec2(1), vec2(profile.z, 1.0 - profile.w), 0.5 + 0.5 * point.y);
    return point;
}

// The first, second and fourth shares are its bulge at foot, middle and top, and the third its width there.
vec3 sheet_point(int face, vec2 at, vec4 profile) {
    if (face == 1) at.x = -at.x;
    float width = mix(1.0, profile.z, 0.5 + 0.5 * at.y);
    return vec3(at.x * width, at.y, (1.0 - at.x * at.x) * through(profile.xyw, at.y));
}

// Its side, its top and its foot. Three shares are its radii, and the fourth sinks its top, as in a cup.
vec3 round_point(int face, vec2 at, vec4 profile) {
    float inward = 0.5 + 0.5 * at.y;
    vec2 section = vec2(through(profile.xyz, at.y), at.y);
    if (face == 1)
        section = vec2(profile.z * (1.0 - inward * inward), 1.0 - 2.0 * profile.w * min(1.5 * inward, 1.0));
    if (face == 2) section = vec2(profile.x * inward, -1);
    return vec3(sin(PI * at.x) * section.x, section.y, cos(PI * at.x) * section.x);
}

vec3 ball_point(vec2 at, vec4 profile) {
    float y = sin(0.5 * PI * at.y), radius = cos(0.5 * PI * at.y) * through(profile.xyz, y);
    return vec3(sin(PI * at.x) * radius, y, cos(PI * at.x) * radius);
}

// Its outside and its inside, from stern to bow and from gunwale to gunwale. The first share is its depth.
vec3 hull_point(int face, vec2 at, vec4 profile) {
    float along = sin(0.5 * PI * at.x), around = 0.5 * PI * (face == 1 ? -at.y : at.y);
    float sunk = profile.x * safe_pow(cos(around), 0.75), sheer = hull_sheer(along);
    return vec3(along * (1.0 - 0.14 * sunk * sunk), mix(sheer, -1.0, sunk), hull_width(along) * sin(around));
}

vec3 shape_point(int shape, int face, vec2 at, vec4 profile) {
    if (shape <= SHAPE_WEDGE) return box_point(face, at, profile);
    if (shape == SHAPE_SHEET) return sheet_point(face, at, profile);
    if (shape == SHAPE_BALL) return ball_point(at, profile);
    return shape == SHAPE_HULL ? hull_point(face, at, profile) : round_point(face, at, profile);
}
