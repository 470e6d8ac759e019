// The shapes of particles, which have no mesh: a vertex shader makes each corner from gl_VertexID, and hides
// a particle by shrinking it to a point.
#include "lib/common.glsl"

// A corner of the two triangles of a square, 0 to 1. The bits of each mask are the six vertices.
vec2 quad_corner(int vertex) {
    int corner = vertex % 6;
    return vec2(0x32 >> corner & 1, 0x2c >> corner & 1);
}

// A corner of the one triangle that holds the unit disc.
vec2 disc_corner(int vertex) {
    return 2.0 * spoke_at(float(vertex % 3) / 3.0);
}

// 1 in the middle of that disc, and 0 from its rim outward.
float disc_falloff(vec2 corner) {
    return max(1.0 - dot(corner, corner), 0.0);
}

// Metres ahead of the camera, kept clear of 0 so that it can scale or divide.
float sprite_depth(vec3 relative) {
    return max(dot(relative, view_ahead), 0.2);
}

// A drop's radius as it is drawn. One that is thinner would flicker between pixels, so it is drawn this wide
// and fainter.
float drawn_radius(float radius, float depth) {
    const float LEAST_PIXELS = 0.75;
    float pixel_metres = 2.0 * tan_half_fov * depth * canvas_pixel.y;
    return max(radius, LEAST_PIXELS * pixel_metres);
}

// The unit axes of a moving drop's streak, which faces the camera.
struct Streak {
    highp vec3 along, side;
};

Streak streak_of(vec3 relative, vec3 velocity) {
    vec3 side = unit(cross(velocity, relative));
    return Streak(unit(cross(relative, side)), side);
}

// Metres that a drop seems to move in half the time that the shutter is open.
float half_smear(Streak streak, vec3 velocity, float shutter_seconds) {
    return 0.5 * shutter_seconds * abs(dot(velocity, streak.along));
}

// From the drop to a corner of its streak.
vec3 streak_corner(Streak streak, vec2 corner, float half_length, float radius) {
    return streak.along * corner.x * half_length + streak.side * corner.y * radius;
}

// How far something that was thrown has gone, and its velocity by then.
vec3 thrown_offset(vec3 launch, float seconds) {
    return (launch - vec3(0, 0.5 * GRAVITY * seconds, 0)) * seconds;
}

vec3 thrown_velocity(vec3 launch, float seconds) {
    return launch - vec3(0, GRAVITY * seconds, 0);
}

// Particles that fill the air repeat every `side` metres. This is the relative position of the copy nearest
// to the camera, for one whose place in the world is `start` sides plus `moved` metres.
vec3 in_camera_box(vec3 start, vec3 moved, float side) {
    return (fract(start + (moved - camera) / side) - 0.5) * side;
}
