// The lens has a polarizing filter, which deepens clear sky away from the sun, and leaves clouds as they are.
#include "lib/common.glsl"

vec3 polarized(vec3 sky, vec3 direction) {
    const vec3 MOST_REMOVED = vec3(0.46, 0.39, 0.26);
    float away_from_sun = 1.0 - square(square(dot(direction, true_sun)));
    return sky * (1.0 - MOST_REMOVED * away_from_sun * ramp(-0.1, 0.5, direction.y));
}
