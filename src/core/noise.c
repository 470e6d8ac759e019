#include "core/noise.h"

/* The slope of a lattice point, one of eight unit vectors, applied to an offset from it. */
static float slope2(uint32_t seed, int column, int row, float dx, float dy) {
    static const float SLOPES[8][2] = {{0.92388f, 0.38268f},  {0.38268f, 0.92388f},   {-0.38268f, 0.92388f},
                                       {-0.92388f, 0.38268f}, {-0.92388f, -0.38268f}, {-0.38268f, -0.92388f},
                                       {0.38268f, -0.92388f}, {0.92388f, -0.38268f}};
    const float *slope = SLOPES[hash_cell(seed, column, row) >> 29];
    return slope[0] * dx + slope[1] * dy;
}

float noise_perlin(uint32_t seed, float x, float y) {
    int column = floori(x), row = floori(y);
    float dx = x - (float)column, dy = y - (float)row, across = quintic(dx);
    float low = mixf(slope2(seed, column, row, dx, dy), slope2(seed, column + 1, row, dx - 1, dy), across);
    float high = mixf(slope2(seed, column, row + 1, dx, dy - 1),
                      slope2(seed, column + 1, row + 1, dx - 1, dy - 1), across);
    return 1.41421356f * mixf(low, high, quintic(dy));
}

static float octave_sum(uint32_t seed, float x, float y, int octaves, bool ridged) {
    float sum = 0, total = 0, weight = 1;
    for (int octave = 0; octave < octaves; octave++) {
        float value = noise_perlin(seed + (uint32_t)octave, x, y);
        sum += weight * (ridged ? square(1.0f - fabsf(value)) : value);
        total += weight;
        weight *= 0.5f;
        /* Doubles and turns, so that the octaves' lattices do not line up. */
        float turned = 1.6f * x - 1.2f * y;
        y = 1.2f * x + 1.6f * y;
        x = turned;
    }
    return sum / total;
}

float noise_fbm(uint32_t seed, float x, float y, int octaves) {
    return octave_sum(seed, x, y, octaves, false);
}

float noise_ridged(uint32_t seed, float x, float y, int octaves) {
    return octave_sum(seed, x, y, octaves, true);
}

float noise_simplex2(uint32_t seed, float x, float y) {
    const float skew = 0.36602540f, unskew = 0.21132487f;
    int column = floori(x + (x + y) * skew), row = floori(y + (x + y) * skew);
    float back = (float)(column + row) * unskew;
    x -= (float)column - back;
    y -= (float)row - back;
    const int corners[3][2] = {{0, 0}, {x > y, x <= y}, {1, 1}};
    float sum = 0;
    for (int i = 0; i < 3; i++) {
        float dx = x - (float)corners[i][0] + (float)i * unskew;
        float dy = y - (float)corners[i][1] + (float)i * unskew;
        float falloff = square(square(maxf(0.5f - dx * dx - dy * dy, 0)));
        sum += falloff * slope2(seed, column + corners[i][0], row + corners[i][1], dx, dy);
    }
    return 99.0f * sum;
}

float noise_simplex3(uint32_t seed, v3_t point) {
    float skew = (point.x + point.y + point.z) / 3.0f;
    int cell[3] = {floori(point.x + skew), floori(point.y + skew), floori(point.z + skew)};
    float back = (float)(cell[0] + cell[1] + cell[2]) / 6.0f;
    v3_t p = v3_sub(point, v3((float)cell[0] - back, (float)cell[1] - back, (float)cell[2] - back));
    /* The walk through the simplex steps along the axes in order of falling offset. */
    const int rank[3] = {(p.y > p.x) + (p.z > p.x), (p.x >= p.y) + (p.z > p.y), (p.x >= p.z) + (p.y >= p.z)};
    float sum = 0;
    for (int i = 0; i < 4; i++) {
        v3_t offset;
        uint32_t hash = seed;
        for (int axis = 0; axis < 3; axis++) {
            int step = rank[axis] < i;
            offset.raw[axis] = p.raw[axis] - (float)step + (float)i / 6.0f;
            hash = hash_u32(hash + (uint32_t)(cell[axis] + step) * 0x9e3779b1U);
        }
        /* One of the twelve edges of a cube. */
        float a = offset.raw[(hash >> 2) % 3], b = offset.raw[((hash >> 2) + 1) % 3];
        float falloff = square(square(maxf(0.5f - v3_dot(offset, offset), 0)));
        sum += falloff * ((hash & 1 ? a : -a) + (hash & 2 ? b : -b));
    }
    return 76.0f * sum;
}
