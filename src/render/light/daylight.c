#include "render/light/daylight.h"

#include "packet/weather.h"
#include "render/view.h"

#include "atmosphere.h"

#define SUN_STRENGTH 12.0f
/* Far brighter than the real moon, so that the night can be walked in. */
#define MOON_STRENGTH 0.02f
/* The sine of the angle below the horizon at which the moon takes over. Neither shines near it, so that the
 * shadow caches can change over unseen. */
#define TWILIGHT 0.07f

/* From this light_level() up, the day counts as fully sunny. */
#define SUNNY_LEVEL 1.6f
/* Stops by which any night is shown darker than a sunny day. */
#define NIGHT_DIMMING 2.45f

/* A fit to the green of what sky.glsl draws. What it misses is left to the exposure meter. */
static float sky_level(const daylight_t *light) {
    const float glow[3] = {NIGHT_GLOW};
    float clear = light->sun_strength *
                      (0.008f + 0.125f * square(saturate(light->sun.y)) / (fabsf(light->sun.y) + 0.08f)) +
                  1.2f * glow[1];
    float through_cloud = mixf(0.31f, 0.9f, smoothstep(0.4f, 1.1f, light->sun.y));
    return clear * mixf(1, through_cloud, smoothstep(OVERCAST_START, OVERCAST_FULL, light->cloud));
}

/* The radiance of something white on top of the canopy. */
static float light_level(const daylight_t *light) {
    return light->sky + light->colour.y * light->direction.y / PI;
}

daylight_t daylight_at(float hour, float rain) {
    v3_t sun = sun_direction(hour);
    bool night = sun.y < -TWILIGHT;
    daylight_t light = {.direction = night ? v3_scale(sun, -1) : sun,
                        .sun = sun,
                        .cloud = mixf(0.45f, 1, smoothstep(0, 0.45f, rain))};
    /* Dusk fades by so many stops a minute, and not in a straight line. */
    light.sun_strength =
        SUN_STRENGTH * expf(-8 * square(saturate((0.1f - sun.y) / 0.27f))) * smoothstep(-0.2f, -0.13f, sun.y);
    light.direction.y = maxf(light.direction.y, 0.05f);
    light.direction = v3_unit(light.direction);
    const float low_haze = 1 + 0.8f * smoothstep(LOW_SUN_START, LOW_SUN_FULL, light.direction.y);
    const float path = air_mass(light.direction.y) * low_haze;
    const float rayleigh[3] = {RAYLEIGH_DEPTH}, aerosol[3] = {AEROSOL_DEPTH},
                moonlight[3] = {0.62f, 0.8f, 1.1f};
    float direct =
        (night ? MOON_STRENGTH : light.sun_strength) * smoothstep(0.025f, 0.1f, fabsf(sun.y + TWILIGHT));
    direct *= expf(-4.6f * smoothstep(0, 0.5f, rain));
    for (int i = 0; i < 3; i++) {
        /* The camera's white is set for the haze at mid-afternoon. */
        float balance = expf((aerosol[i] - aerosol[1]) * 1.5f);
        light.colour.raw[i] =
            direct * (night ? moonlight[i] : balance * expf(-(rayleigh[i] + aerosol[i]) * path));
    }
    /* Mist gathers from dusk, is thickest at dawn, and burns off through the morning. */
    float morning = smoothstep(10.5f, 6.5f, hour) * mixf(0.8f, 4.2f, smoothstep(0, 5, hour));
    light.mist = 0.0015f * (1 + 1.4f * morning + 1.12f * smoothstep(15.5f, 18, hour) + 4.4f * rain);
    light.sky = sky_level(&light);
    light.dullness = maxf(log2f(SUNNY_LEVEL / light_level(&light)), 0);
    light.dimming = mixf((1 - ADAPTATION) * light.dullness, NIGHT_DIMMING, smoothstep(0.08f, -0.09f, sun.y));
    return light;
}

void daylight_describe(const daylight_t *light, frame_block_t *frame) {
    const float pre_exposure = DAY_PRE_EXPOSURE * exp2f(light->dullness);
    vec3_set(frame->sun, light->direction);
    vec3_set(frame->sun_colour, v3_scale(light->colour, pre_exposure));
    vec3_set(frame->true_sun, light->sun);
    frame->true_sun_strength = light->sun_strength * pre_exposure;
    frame->pre_exposure = pre_exposure;
    frame->lamp_exposure = pre_exposure * powf(minf(NIGHT_LAMP_EXPOSURE / pre_exposure, 1), 0.7f);
    frame->sky_unit = light->sky * pre_exposure;
    frame->dimming_stops = light->dimming;
    frame->cloud_cover = light->cloud;
}
