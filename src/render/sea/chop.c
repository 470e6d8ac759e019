/* The waves of one narrow band keep step, so they need no new transform for each frame. One pattern holds
 * their slopes now and a quarter of a period on. A blend of the two moves the crests, while the pattern as a
 * whole drifts with the speed of their groups, which is half of that. Every band uses it, at its own size. */
#include "render/sea/chop.h"

#include "packet/weather.h"

#define SHORTEST_BAND 0.021f /* metres */
#define BAND_GROWTH 3.0f

enum { MOST_WAVES = 2 * (int)CHOP_WAVELENGTHS }; /* across the pattern */

/* The slopes in x and z, as the real parts of two complex numbers and then the imaginary ones. */
typedef lanes_t slopes_t;

static slopes_t turned(slopes_t slopes, const float phasor[2]) {
    return slopes * phasor[0] + (slopes_t){-slopes[2], -slopes[3], slopes[0], slopes[1]} * phasor[1];
}

/* Waves go along x, spread to either side. */
static slopes_t draw_wave(int along, int across, rng_t *rng) {
    const float number = sqrtf((float)(along * along + across * across)),
                octaves = log2f(number / CHOP_WAVELENGTHS);
    const float x = (float)along / number, z = (float)across / number;
    const float size = exponential(-1.5f * square(octaves)) * smoothstep(1, 0.8f, number / MOST_WAVES) *
                       (0.4f + x * x * x) / number * sqrtf(-logf(1 - rng_unit(rng)));
    const float phase = rng_between(rng, 0, TAU);
    return turned((slopes_t){size * x, size * z}, (float[]){cosine(phase), sine(phase)});
}

void chop_upload(resources_t *res, arena_t scratch) {
    slopes_t(*rows)[MOST_WAVES] =
        (slopes_t(*)[MOST_WAVES])ARENA_NEW(&scratch, slopes_t, CHOP_SIDE * MOST_WAVES);
    uint8_t *texels = ARENA_NEW(&scratch, uint8_t, 4 * CHOP_SIDE * CHOP_SIDE);
    float phasors[CHOP_SIDE][2], variance = 0;
    for (int i = 0; i < CHOP_SIDE; i++) {
        phasors[i][0] = cosine(TAU * (float)i / CHOP_SIDE);
        phasors[i][1] = sine(TAU * (float)i / CHOP_SIDE);
    }
    rng_t rng = rng_named(0, "chop", 0, 0);
    for (int along = 1; along <= MOST_WAVES; along++) {
        for (int across = -MOST_WAVES; across <= MOST_WAVES; across++) {
            const slopes_t wave = draw_wave(along, across, &rng);
            variance += lanes_sum(wave * wave) / 2;
            for (int z = 0; z < CHOP_SIDE; z++)
                rows[z][along - 1] += turned(wave, phasors[wrapi(across * z, CHOP_SIDE)]);
        }
    }
    const float scale = 0.5f / (CHOP_RANGE * sqrtf(variance));
    for (int i = 0; i < CHOP_SIDE * CHOP_SIDE; i++) {
        slopes_t sum = {0};
        for (int along = 1; along <= MOST_WAVES; along++)
            sum += turned(rows[i / CHOP_SIDE][along - 1], phasors[along * i % CHOP_SIDE]);
        for (int k = 0; k < LANES; k++)
            texels[4 * i + k] = (uint8_t)(255 * saturate(0.5f + scale * sum[k]) + 0.5f);
    }
    texture_make(res, TEXTURE_chop,
                 (gpu_texture_desc_t){.format = GPU_RGBA8,
                                      .width = CHOP_SIDE,
                                      .height = CHOP_SIDE,
                                      .levels = GPU_ALL_LEVELS,
                                      .repeat = true,
                                      .texels = texels});
    gpu_make_mips(res->gpu, res->textures[TEXTURE_chop]);
}

void chop_describe(float wind, spot_t camera, double time, frame_block_t *frame) {
    float wavelength = SHORTEST_BAND;
    for (int i = 0; i < CHOP_BANDS; i++, wavelength *= BAND_GROWTH) {
        const float angle = mixf(1.3f, 0.6f, (float)i / CHOP_BANDS) * sine(2.6f * (float)i + 1);
        const v3_t along = v3_turn(WIND_DIRECTION, v3_right_of(WIND_DIRECTION), angle);
        const double hertz = sqrtf(GRAVITY / (TAU * wavelength)), side = wavelength * CHOP_WAVELENGTHS;
        const double x = (along.x * camera.x + along.z * camera.z - 0.5 * hertz * wavelength * time) / side,
                     z = (along.x * camera.z - along.z * camera.x) / side;
        const float phase = phase_at(time, 0.5 * hertz), half_band = sqrtf(BAND_GROWTH);
        /* The spectrum does not hold for ripples, which a calm lacks and a gale multiplies. */
        const float rippled = mixf(0.25f + 3.9f * wind / (1 + wind), 1, smoothstep(0.2f, 3, wavelength));
        vec4_set(frame->chop_shapes[i], v3(along.x, along.z, wavelength),
                 rippled * sea_slope(wind, wavelength / half_band, wavelength * half_band));
        vec4_set(frame->chop_places[i], v3((float)(x - floor(x)), (float)(z - floor(z)), cosine(phase)),
                 sine(phase));
    }
}
