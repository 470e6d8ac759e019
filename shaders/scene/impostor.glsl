// Rounds out an impostor, whose crossed cards would show as a plate and a cross from above.
#include "scene/mesh.glsl"

// As shares of a tree's extent.
const float CROWN_HEIGHT = 0.72, CROWN_RADIUS = 0.33;

// 0 close by, where the light volume and the shadows give a crown its form, and 1 far off or from the air.
float roundness_of(Vertex vertex) {
    float far = ramp(70.0, 150.0, length(vertex.position)), from_air = ramp(16.0, 30.0, camera.y - eye_floor);
    return max(far, from_air) * ramp(6.0, 12.0, length(instance_turn));
}

// Tips the level card towards an eye that is above it.
void tip_level_card(inout Vertex vertex) {
    const float MOST_TIP = 0.62;
    vec3 to_eye = -unit(instance_position + vec3(0, vertex.height, 0));
    float tip = MOST_TIP * ramp(-0.04, 0.12, to_eye.y) * step(0.9, vertex.normal.y) * roundness_of(vertex);
    vec2 offset = vertex.position.xz - instance_position.xz;
    float rise = tip * (0.1 * length(instance_turn) * length(to_eye.xz) - dot(offset, to_eye.xz));
    vertex.position.y += rise;
    vertex.before.y += rise;
    vertex.normal = unit(vertex.normal + tip * vec3(to_eye.x, 0, to_eye.z));
}

// From the middle of the crown, in its radii.
vec3 place_in_crown(Vertex vertex) {
    float extent = length(instance_turn);
    return (vertex.position - instance_position - vec3(0, CROWN_HEIGHT * extent, 0)) /
           (CROWN_RADIUS * extent);
}
