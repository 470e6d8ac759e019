// A mote of dust only adds light, and hides nothing.
#include "particles/sprite.glsl"

in vec2 corner; // within the unit disc
in vec3 radiance;

out vec4 result;

void main() {
    result = storable(vec4(radiance * disc_falloff(corner), 0));
}
