#include "map/paint.h"

#include "map/view.h"

#define FRESH_WATER 0xa3d0e8

static const uint32_t TINTS[BIOME_COUNT] = {
    [BIOME_RAINFOREST] = 0xb2d09b, [BIOME_RIVER_BANK] = 0xd3d9ae,  [BIOME_GRASSLAND] = 0xe6e0a9,
    [BIOME_SCRUB] = 0xcdd8a2,      [BIOME_OAK_FOREST] = 0xc2cf9c,  [BIOME_CONIFERS] = 0xafc4a6,
    [BIOME_MOOR] = 0xdbc9a0,       [BIOME_ROCK] = 0xd0c6b8,        [BIOME_SNOW] = 0xf6f8fb,
    [BIOME_BEACH] = 0xf3e7bf,      [BIOME_SEA] = 0xf3e7bf,         [BIOME_PALMS] = 0xbfd79a,
    [BIOME_FOREDUNE] = 0xe9e2b4,   [BIOME_DUNES] = 0xf5dfae,       [BIOME_REEF] = 0xf3e7bf,
    [BIOME_SEAGRASS] = 0xf3e7bf,   [BIOME_ROCKY_SHORE] = 0xe4dcc0, [BIOME_STRANDLINE] = 0xf3e7bf};
static const uint32_t INKS[INK_COUNT] = {[INK_RIVER] = 0x2f7cb8,
                                         [INK_CHANNEL] = FRESH_WATER,
                                         [INK_STONE] = 0x7a6c60,
                                         [INK_VERGE] = 0xf4efd6,
                                         [INK_PATH] = 0xb5301f};

enum {
    UPLAND = 0xe4dfae,
    SUNLIT = 0xfffbe0,
    SHADOW = 0x34445e,
    CONTOUR = 0x7d5429,
    SHALLOWS = 0xcfe9ee,
    DEEPS = 0x8dbbd9,
};

static v3_t colour_of(uint32_t hex) {
    return v3((float)(hex >> 16), (float)(hex >> 8 & 255), (float)(hex & 255));
}

static v3_t towards(v3_t colour, uint32_t hex, float share) {
    return share > 0 ? v3_mix(colour, colour_of(hex), share) : colour;
}

float paint_contour_interval(float scale) {
    return map_round_metres(clampf(9 * sqrtf(scale) + 1.5f * scale, 2, 500));
}

/* The light comes from the north-west, and slopes are made steeper at a small scale, which flattens them. */
static v3_t shade(const easel_t *easel, int x, int z, float spacing) {
    const map_sample_t *at = &easel->survey[z][x];
    v3_t tint = {0};
    /* Neighbouring biomes mingle by chance, which would be a speckle. */
    for (int i = 0; i < 25; i++)
        tint = v3_step(tint, colour_of(TINTS[easel->survey[z + i / 5 - 2][x + i % 5 - 2].biome]), 1.0f / 25);
    tint = towards(tint, UPLAND, 0.4f * smoothstep(0, 700, at->height) * smoothstep(2400, 900, at->height));
    const int reach = spacing < 4 ? 2 : 1; /* or every bump would show */
    const float steepening =
        (minf(0.7f + 0.12f * spacing, 1.3f) + 0.08f * sqrtf(spacing)) / (2 * (float)reach * spacing);
    const float east = steepening * (easel->survey[z][x + reach].height - easel->survey[z][x - reach].height),
                south =
                    steepening * (easel->survey[z + reach][x].height - easel->survey[z - reach][x].height);
    const float upright = 1 / sqrtf(1 + square(east) + square(south));
    const float light = (0.55f * east + 0.6f * south) * upright - 0.22f * (1 - upright);
    return light > 0 ? towards(tint, SUNLIT, 0.8f * light) : towards(tint, SHADOW, -0.66f * light);
}

/* A value between four samples, and how much it changes in a pixel. */
typedef struct {
    float value, change;
} field_t;

static field_t field_at(float a, float b, float c, float d, float u, float v) {
    const float top = a + (b - a) * u, bottom = c + (d - c) * u, across = b - a + (d - c - b + a) * v;
    return (field_t){top + (bottom - top) * v,
                     sqrtf(square(across) + square(bottom - top)) / SURVEY_STEP + 1e-5f};
}

/* How much of a pixel the contours cover. They fade where they would run together. */
static float contours(field_t height, float interval, float density) {
    const float apart = interval / height.change, steps = height.value / interval;
    const float pixels = fabsf(steps - (float)floori(steps + 0.5f)) * apart;
    return saturate(0.5f + 0.42f * density - pixels) * saturate(0.33f * apart / density - 0.5f);
}

static v3_t paint_pixel(const easel_t *easel, int x, int y, float density, float interval) {
    const int column = x / SURVEY_STEP + SURVEY_MARGIN, row = y / SURVEY_STEP + SURVEY_MARGIN;
    const float u = ((float)(x % SURVEY_STEP) + 0.5f) / SURVEY_STEP,
                v = ((float)(y % SURVEY_STEP) + 0.5f) / SURVEY_STEP;
    const map_sample_t *above = &easel->survey[row][column], *below = &easel->survey[row + 1][column];
    const v3_t *upper = &easel->shaded[row][column], *lower = &easel->shaded[row + 1][column];
    const field_t height = field_at(above[0].height, above[1].height, below[0].height, below[1].height, u, v);
    v3_t colour = v3_mix(v3_mix(upper[0], upper[1], u), v3_mix(lower[0], lower[1], u), v);
    if (density > 0 && height.value > interval / 2) {
        colour = towards(colour, CONTOUR,
                         maxf(0.36f * contours(height, interval, density),
                              0.6f * contours(height, 5 * interval, 1.2f * density)));
    }
    const uint8_t *inks = easel->inks[y][x];
    for (int ink = 0; ink < INK_STONE; ink++) colour = towards(colour, INKS[ink], inks[ink] / 255.0f);
    if (minf(minf(above[0].shore, above[1].shore), minf(below[0].shore, below[1].shore)) < 0) {
        const field_t shore = field_at(above[0].shore, above[1].shore, below[0].shore, below[1].shore, u, v);
        const float offshore = -shore.value / shore.change; /* pixels */
        v3_t water = colour_of(FRESH_WATER);
        if (above->coastal) {
            water = towards(colour_of(SHALLOWS), DEEPS, sqrtf(saturate(height.value / -38)));
            if (density > 0 && height.value < -5 && height.value > -35)
                water = towards(water, INKS[INK_RIVER], 0.22f * contours(height, 10, density));
        }
        /* A shore's line stops at a river's mouth. */
        const float lined = density > 0 ? 0.9f * (1 - inks[INK_CHANNEL] / 255.0f) : 0;
        water = towards(water, INKS[INK_RIVER], lined * saturate(0.4f + density - offshore));
        colour = v3_mix(colour, water, saturate(0.5f + offshore));
    }
    for (int ink = INK_STONE; ink < INK_COUNT; ink++) colour = towards(colour, INKS[ink], inks[ink] / 255.0f);
    return colour;
}

void paint_tile(easel_t *easel, map_tile_t tile) {
    for (int z = SURVEY_MARGIN; z < SURVEY_SIDE - SURVEY_MARGIN; z++) {
        for (int x = SURVEY_MARGIN; x < SURVEY_SIDE - SURVEY_MARGIN; x++)
            easel->shaded[z][x] = shade(easel, x, z, SURVEY_STEP * tile.pixel);
    }
    const float interval = paint_contour_interval(tile.pixel * tile.density);
    for (int y = 0; y < MAP_TILE_SIDE; y++) {
        for (int x = 0; x < MAP_TILE_SIDE; x++) {
            const v3_t colour = paint_pixel(easel, x, y, tile.density, interval);
            for (int i = 0; i < 4; i++) easel->pixels[y][x][i] = (uint8_t)(i < 3 ? colour.raw[i] : 255);
        }
    }
}
