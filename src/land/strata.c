#include "land/strata.h"

#include "core/noise.h"

void strata_lay_beds(bed_t *beds, int rows, rng_t *rng) {
    for (int row = 0; row < rows; row += beds++->rows) {
        float massive = square(rng_unit(rng));
        *beds = (bed_t){row, BED_ROWS_MIN + (int)(22 * square(massive)), 1.3f * massive - 0.5f,
                        3.2f - 1.2f * massive};
        beds->hardness += 0.4f * rng_signed(rng);
    }
}

/* Each bed is split by joints into blocks, and each block has slipped or broken in its own way. */
float strata_jointing(uint32_t seed, const bed_t *bed, float across, int row) {
    seed = hash_cell(seed, bed->first_row, 0);
    float along = across / bed->spacing + 0.9f * noise_perlin(seed, across / bed->spacing / 1.7f, 0.5f);
    along += hash_unit(seed);
    int block = floori(along);
    float x = 2 * (along - (float)block) - 1,
          y = 2 * ((float)(row - bed->first_row) + 0.5f) / (float)bed->rows - 1;
    rng_t rng = rng_make(hash_cell(seed, block, 1));
    float out = rng_signed(&rng), skew = rng_signed(&rng), tilt = rng_signed(&rng), split = rng_signed(&rng);
    float size = 0.25f + 0.03f * (float)bed->rows;
    float face = size * (0.9f * out * fabsf(out) + 0.5f * skew * x + 0.3f * tilt * y);
    face -= size * 0.9f * maxf(split * x + tilt * y - 0.5f, 0);
    float parting =
        row == bed->first_row ? 0.3f * saturate(0.4f + 1.5f * noise_perlin(seed + 1, across / 5, 0.5f)) : 0;
    return face + 0.55f * bed->hardness * (1 + noise_perlin(seed + 2, across / 8, 0.5f)) - parting -
           0.3f * smoothstep(0.84f, 1, fabsf(x)) * fabsf(split);
}

/* Great cracks cut through many beds, and part the face into buttresses. */
float strata_buttressing(uint32_t seed, float across, float height) {
    float along = across / 6.5f + 0.8f * noise_perlin(seed, across / 11, height / 40);
    float x = 2 * (along - floorf(along)) - 1, random = hash_unit(hash_cell(seed, floori(along), 0));
    return 1.7f * (random - 0.5f) + 0.5f * x * (hash_unit(hash_cell(seed, floori(along), 1)) - 0.5f) -
           0.8f * smoothstep(0.8f, 1, fabsf(x)) + 1.2f * noise_fbm(seed + 1, across / 7, height / 8, 2);
}
