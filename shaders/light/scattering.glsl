// Phase functions: the share of scattered light, for each steradian, that turns by an angle with a given
// cosine.
#include "lib/common.glsl"

const float EVEN_PHASE = 1.0 / (4.0 * PI);

// Of haze and cloud (Henyey and Greenstein 1941). `forwardness` is the mean cosine.
float scatter_phase(float cosine, float forwardness) {
    float spread = 1.0 + forwardness * (forwardness - 2.0 * cosine);
    return (1.0 - forwardness * forwardness) / (4.0 * PI * spread * safe_sqrt(spread));
}

// Of the air's own molecules.
float rayleigh_phase(float cosine) {
    return 3.0 / (16.0 * PI) * (1.0 + cosine * cosine);
}
