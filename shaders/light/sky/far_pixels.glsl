// The open air is drawn twice: for the sky, wherever there is no surface, and once the water is there, for
// what is in front of the far land.
#include "lib/depth.glsl"
#include "water/optics.glsl"

uniform float for_sky; // 1 the first time, and 0 the second

bool is_in_this_draw(float depth) {
    return is_sky(depth) == (for_sky > 0.5) && depth > 0.5 * OPEN_AIR_START &&
           (for_sky > 0.5 || over_lens(NEAR_PLANE * pixel_ray(gl_FragCoord.xy)) < 0.0);
}
