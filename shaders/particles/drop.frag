#include "particles/overlay.glsl"

in vec3 position;
in vec2 corner;
in vec4 colour;
out vec4 result;

void main() { result = storable(colour * max(1.0 - dot(corner, corner), 0.0) * step(0.0, clearance(position))); }
