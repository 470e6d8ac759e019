// What every tile's recipe includes. The recipe defines surf(), which is run once for each texel.
// Colours are linear albedos. The last argument of each noise is a seed, which keeps it unlike the others.
#include "bake/patterns.glsl"

in vec2 uv;
out vec4 result;

// The albedo, and the height from 0 to 1, at a point that runs over the tile from 0 to 1.
vec4 surf(vec2 p);

// The height of a ball of radius 1, this far from its axis.
float hemisphere(float from_axis) {
    return safe_sqrt(saturate(1.0 - square(from_axis)));
}

void main() {
    result = surf(uv);
}
