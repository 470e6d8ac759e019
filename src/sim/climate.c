#include "sim/climate.h"

#include "core/noise.h"
#include "land/country/skies.h"
#include "packet/weather.h"

/* Seconds at a speed of 1. */
#define SHOWER_SECONDS 380.0
#define CLOUDING_SECONDS 14.0f
#define SOAKING_SECONDS 45.0f
#define DRYING_SECONDS 260.0f

#define WIND_OF_RAIN 0.55f
#define SHOWER_RAIN 0.7f /* in the heart of a place's own shower */

climate_t climate_start(void) {
    return (climate_t){.hour = DEFAULT_HOUR, .speed = 1};
}

float climate_soak_of(float rain) {
    return smoothstep(DRIZZLE, 0.8f, rain);
}

void climate_hold_rain(climate_t *climate, float rain) {
    climate->rain = rain;
    climate->soak = climate_soak_of(rain);
    climate->rain_held = true;
}

float climate_rain_at(const climate_t *climate, const world_t *world, v3_t point) {
    const float shower = climate->rain_held ? 0 : skies_at(world->seed, world_spot(world, point)).shower;
    if (shower == 0) return climate->rain;
    /* Rain closes the whole sky, so one who flies well over the ground sees a shower only as a curtain. */
    const cloud_layer_t layer = skies_layer(world->seed);
    const float under = smoothstep(layer.base + 0.5f * layer.depth, layer.base - 100, point.y) *
                        smoothstep(450, 100, point.y - world_floor(world, point));
    return maxf(climate->rain, SHOWER_RAIN * shower * under);
}

float climate_wind(const climate_t *climate, float rain) {
    return climate->wind_held ? climate->wind : BREEZE + WIND_OF_RAIN * rain;
}

/* It starts dry, for the noise is 0 at whole numbers. */
static float showers(uint32_t seed, double seconds) {
    float along = (float)fmod(seconds / SHOWER_SECONDS, 4096);
    return smoothstep(0.12f, 0.45f,
                      noise_perlin(seed + 90, along, 0) + 0.4f * noise_perlin(seed + 91, 0.37f * along, 0));
}

void climate_advance(climate_t *climate, uint32_t seed, double seconds) {
    if (!climate->running) return;
    seconds *= climate->speed;
    climate->hour = fmod(climate->hour + 24 * seconds / DAY_SECONDS, 24);
    const int steps = (int)ceil(seconds);
    for (int i = 0; i < steps; i++) {
        float step = (float)(seconds / steps);
        climate->seconds += step;
        if (!climate->rain_held) {
            float change = showers(seed, climate->seconds) - climate->rain;
            climate->rain += clampf(change, -step / CLOUDING_SECONDS, step / CLOUDING_SECONDS);
        }
        climate->soak += clampf(climate_soak_of(climate->rain) - climate->soak, -step / DRYING_SECONDS,
                                step / SOAKING_SECONDS);
    }
}
