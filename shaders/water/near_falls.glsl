// The falls nearest to the camera, which wet and stir what is round them.
#include "lib/common.glsl"

// Distances from a fall are given for one of this height, and scale with it.
const float STANDARD_FALL_HEIGHT = 18.0; // metres

struct NearFall {
    highp vec3 foot;   // relative, at the level of the water that it lands in
    highp vec3 axis;   // unit, level, into the rock
    highp float scale; // against the standard fall
};

// `index` is below near_fall_count.
NearFall near_fall(int index) {
    return NearFall(near_fall_feet[index].xyz, near_fall_axes[index].xyz,
                    near_fall_heights[index] / STANDARD_FALL_HEIGHT);
}
