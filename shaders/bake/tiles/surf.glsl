// A tile's recipe defines surf(), which is run once for each texel.
#include "bake/patterns.glsl"

in vec2 uv;
out vec4 result;

// Linear albedo, and height from 0 to 1.
vec4 surf(vec2 p);

void main() {
    result = surf(uv);
}
