// A soft disc or streak, for drops, rain and fireflies.
#include "particles/overlay.glsl"
#include "particles/sprite.glsl"

in vec3 position; // of its middle, relative
in vec2 corner;   // within the unit disc
in vec4 colour;   // premultiplied

out vec4 result;

void main() {
    float in_front = step(0.0, clearance(position));
    result = storable(colour * disc_falloff(corner) * in_front);
}
