#include "lib/common.glsl"

// The share of light that goes on at an angle with this cosine (Henyey and Greenstein 1941).
float scatter_phase(float cosine, float forwardness) {
    float spread = 1.0 + forwardness * (forwardness - 2.0 * cosine);
    return (1.0 - forwardness * forwardness) / (4.0 * PI * spread * safe_sqrt(spread));
}
