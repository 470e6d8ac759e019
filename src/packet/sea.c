#include "packet/sea.h"

#include "packet/weather.h"

/* The first few waves are swell from far storms, which comes from its own quarter. */
enum { FAR_WAVES = 6, SPECTRUM_STEPS = 6 };

#define SWELL_HEADING (-12 * DEGREES)
#define SWELL_WIDTH 0.09f /* of its peak, in radians a second */
#define LONGEST_WIND_WAVE 150.0f
#define SHORTEST_WAVE 1.6f

float sea_wind_speed(float wind) {
    return 1.5f + 16.5f * wind;
}

static float frequency_of(float wavelength) {
    return sqrtf(GRAVITY * TAU / wavelength);
}

static float swell_height(float wind) {
    return 0.5f + 0.9f * wind;
}

static float swell_spectrum(float wind, float frequency) {
    return square(swell_height(wind) / 4) / (sqrtf(TAU) * SWELL_WIDTH) *
           exponential(-0.5f * square((frequency - TAU / SURF_SECONDS) / SWELL_WIDTH));
}

/* JONSWAP (Hasselmann and others 1973). A stronger wind has blown over more water. */
static float wind_spectrum(float wind, float frequency) {
    const float speed = sea_wind_speed(wind), fetch = mixf(1500, 85000, wind);
    const float peak = 22 * cbrtf(square(GRAVITY) / (speed * fetch));
    const float scale = 0.076f * powf(square(speed) / (fetch * GRAVITY), 0.22f);
    const float nearness =
        exponential(-0.5f * square((frequency / peak - 1) / (frequency < peak ? 0.07f : 0.09f)));
    return scale * square(GRAVITY) / (frequency * square(square(frequency))) *
           exponential(-1.25f * square(square(peak / frequency)) + 1.194f * nearness);
}

float sea_spectrum(float wind, float frequency) {
    return swell_spectrum(wind, frequency) + wind_spectrum(wind, frequency);
}

/* Of height, or with `power` 2 of slope, between two frequencies. */
static float variance(float (*spectrum)(float, float), float wind, float low, float high, float power) {
    const float step = (high - low) / SPECTRUM_STEPS;
    float sum = 0;
    for (int i = 0; i < SPECTRUM_STEPS; i++) {
        const float frequency = low + step * ((float)i + 0.5f);
        sum += spectrum(wind, frequency) * step * (power > 0 ? square(square(frequency) / GRAVITY) : 1);
    }
    return sum;
}

float sea_slope(float wind, float shortest, float longest) {
    return sqrtf(variance(wind_spectrum, wind, frequency_of(longest), frequency_of(shortest), 2));
}

/* Each stands for a band of frequencies, and has all of its energy. */
static wave_t wave_in(float low, float high, float energy, float heading, rng_t *rng) {
    const float frequency = mixf(low, high, rng_between(rng, 0.25f, 0.75f));
    const v3_t way = v3_scale(v3_heading(heading, 0), square(frequency) / GRAVITY);
    return (wave_t){way.x, way.z, sqrtf(2 * energy), frequency / TAU, rng_unit(rng)};
}

sea_t sea_under(uint32_t seed, float wind) {
    sea_t sea = {.wind = wind, .surf_height = 0.55f + 1.6f * wind};
    rng_t rng = rng_named(seed, "sea", 0, 0);
    const float downwind = atan2f(WIND_X, -WIND_Z);
    const float growth = powf(LONGEST_WIND_WAVE / SHORTEST_WAVE, 0.5f / (SWELL_WAVES - FAR_WAVES));
    float low = frequency_of(LONGEST_WIND_WAVE);
    for (int i = 0; i < SWELL_WAVES; i++) {
        /* Neighbours in length go to either side, and short waves stray furthest. */
        const float aside = sine(2.4f * (float)i + rng_signed(&rng) / 2);
        if (i < FAR_WAVES) {
            const float width = 5 * SWELL_WIDTH / FAR_WAVES,
                        from = TAU / SURF_SECONDS + width * ((float)i - FAR_WAVES / 2.0f);
            sea.waves[i] = wave_in(from, from + width, variance(swell_spectrum, wind, from, from + width, 0),
                                   SWELL_HEADING + 0.25f * aside, &rng);
        } else {
            sea.waves[i] = wave_in(low, low * growth, variance(wind_spectrum, wind, low, low * growth, 0),
                                   downwind + mixf(0.45f, 1.1f, smoothstep(1, 4, low)) * aside, &rng);
            low *= growth;
        }
    }
    return sea;
}

float wave_phase(const wave_t *wave, spot_t spot, double time) {
    return phase_at((wave->x * spot.x + wave->z * spot.z) / (2 * M_PI) - wave->hertz * time + wave->start, 1);
}

float surf_clock_at(double time) {
    return (float)fmod(time / SURF_SECONDS, SURF_CYCLE);
}

v3_t coast_place_of(spot_t spot) {
    return v3((float)remainder(spot.x, COAST_PERIOD), 0, (float)remainder(spot.z, COAST_PERIOD));
}

/* How far the open sea's waves have moved the water that rests at a spot. */
static v3_t displacement(const sea_t *sea, const landform_t *form, spot_t rest, double time) {
    v3_t moved = {0};
    for (const wave_t *wave = sea->waves; wave < sea->waves + SWELL_WAVES; wave++) {
        const float number = sqrtf(square(wave->x) + square(wave->z)), phase = wave_phase(wave, rest, time);
        const float amplitude =
            wave->amplitude * swell_share(TAU / number, -form->inshore) * sea_exposure(form->fresh);
        moved = v3_step(moved, v3(wave->x, 0, wave->z), -CHOPPINESS * amplitude * sine(phase) / number);
        moved.y += amplitude * cosine(phase);
    }
    return moved;
}

surf_t sea_surf(const sea_t *sea, spot_t waterline, float fresh, double time) {
    enum { WAVES_OUT = 4 };
    const v3_t place = coast_place_of(waterline);
    const float usual = sea->surf_height * sea_exposure(fresh),
                arrival = surf_arrival(place.x, place.z, surf_clock_at(time));
    const float last = floorf(arrival), since = arrival - last;
    const float reach = swash_reach(place.x, place.z, last, usual * surf_size(place.x, place.z, last));
    surf_t surf = {.edge = maxf(swash_edge(reach, since), 0)};
    surf.rush =
        saturate(reach / 9) * (smoothstep(0.5f, 0.1f, since) + 0.55f * sine(PI * smoothstep(0.3f, 1, since)));
    for (int i = 1; i <= WAVES_OUT; i++) {
        const float travel = (float)i - since;
        const Breaker wave = surf_breaker(travel, 0, usual * surf_size(place.x, place.z, last + (float)i));
        const float fury = surf_broken(wave.strain) * mixf(1, 0.45f, smoothstep(0.95f, 1.5f, wave.strain));
        if (fury * wave.height <= surf.fury * surf.height) continue;
        surf.offing = surf_offing(travel);
        surf.height = wave.height;
        surf.fury = fury;
    }
    return surf;
}

bool sea_reaches(const landform_t *form) {
    return form->inshore < SWASH_REACH && landform_surface(form) < TIDE_HEAD;
}

float sea_height(const sea_t *sea, const world_t *world, spot_t spot, double time) {
    enum { TRIES = 5 };
    const landform_t form = world_landform(world, spot, 0);
    if (!sea_reaches(&form)) return landform_surface(&form);
    /* The water that is here now has come from beside it. */
    v3_t moved = {0};
    for (int i = 0; i < TRIES && form.inshore < 0; i++)
        moved = displacement(sea, &form, spot_step(spot, -moved.x, -moved.z), time);
    const v3_t place = coast_place_of(spot);
    const float still = landform_surface(&form) + moved.y;
    return still + surf_level(place.x, place.z, surf_clock_at(time), form.inshore, form.ground.height - still,
                              sea->surf_height * surf_share(-form.inshore, form.fresh));
}

float sea_or_floor(const sea_t *sea, const world_t *world, v3_t point, double time) {
    const spot_t spot = world_spot(world, point);
    const float floor = world_floor(world, point);
    if (floor > HIGHEST_WAVE) return floor;
    const landform_t form = world_landform(world, spot, 0);
    return sea_reaches(&form)
               ? maxf(sea_height(sea, world, spot, time), world_ground(world, point.x, point.z).height)
               : floor;
}
