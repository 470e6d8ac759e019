// The open air: the sky without sun, moon or stars, and the haze and clouds in front of it and of the far
// land. The shader that includes it declares noise_map.
#include "light/sky/clouds.glsl"

const float USUAL_MIST = 0.0015;

// The metres of air at sea level that a ray is worth, for air that thins by e over `scale` metres of height.
float air_along(vec3 direction, float distance, float scale) {
    float climb = direction.y * distance / scale;
    float mean = abs(climb) < 0.01 ? 1.0 : (1.0 - exp(-climb)) / climb;
    return distance * exp(-camera.y / scale) * mean;
}

// The share of each colour that crosses the haze.
vec3 haze_transmittance(vec3 direction, float distance) {
    const vec3 AIR = vec3(8.0e-6, 17.0e-6, 37.0e-6), HAZE = vec3(3.2e-5, 3.9e-5, 5.0e-5); // for each metre
    const float RAIN = 2.4e-4;
    // The land ends somewhere, and by then the haze must be solid.
    float past_land = 6.0 * square(square(square(distance / LAND_HORIZON)));
    vec3 depth = AIR * air_along(direction, distance, 8000.0) +
                 (HAZE * safe_sqrt(mist_density / USUAL_MIST) + RAIN * rainfall) *
                     air_along(direction, distance, 1400.0);
    return exp(-(depth + past_land) * EFFECT(EFFECT_AIR));
}

// From a height a ray crosses less haze, as one from the ground would that rose by this much more.
float over_haze() {
    return 0.06 * (1.0 - exp(-max(camera.y, 0.0) / 1200.0));
}

// The radiance of haze that nothing shows through.
vec3 haze_colour(vec3 direction, vec3 highlight) {
    vec3 level = unit(vec3(direction.x, 0, direction.z) + vec3(1e-4, 0, 0));
    vec3 fair = clear_sky(unit(level + vec3(0, 0.1 + over_haze() + 0.5 * abs(direction.y), 0)));
    return mix(fair * mix(vec3(0.88, 0.98, 1.14), vec3(1), low_sun()), 0.62 * cloud_shade(highlight),
               overcast());
}

// The share of a ray that showers hide. They hang from the clouds, in streaks that lean with the wind.
float showers_along(vec3 direction, float distance, float random) {
    const float STEPS = 8.0, REACH = 32000.0, EXTINCTION = 5.5e-4; // for each metre
    float to_base = (cloud_base + 100.0 - camera.y) / (abs(direction.y) < 1e-4 ? 1e-4 : direction.y);
    bool below = camera.y < cloud_base + 100.0;
    float start = below ? 0.0 : to_base > 0.0 ? to_base : REACH;
    float end = min(min(distance, REACH), below && to_base > 0.0 ? to_base : REACH);
    if (far_showers == 0.0 || end <= start) return 0.0;
    float depth = 0.0;
    for (float i = float(ROLLED); i < STEPS; i++) {
        vec3 position = direction * mix(start, end, (i + random) / STEPS);
        float shower = skies_at(position.xz).y;
        if (shower == 0.0) continue;
        vec2 place = in_clouds(position).xz + 0.3 * vec2(WIND_X, WIND_Z) * (position.y + camera.y);
        depth +=
            shower * ramp(0.42, 0.62, textureLod(noise_map, vec3(place / HEAP_METRES, cloud_slice), 0.0).x);
    }
    return 1.0 - exp(-EXTINCTION * depth * (end - start) / STEPS);
}

// What the air adds to something `distance` metres away, and in alpha the share of that which is left. The
// clouds are marched in `steps`, which `random` shifts by 0 to 1. With `is_sky`, what is behind them has its
// haze already.
vec4 open_air(vec3 direction, float distance, bool is_sky, vec3 highlight, float steps, vec2 random) {
    Clouds clouds = cumulus(direction, distance, highlight, steps, random);
    vec3 haze = haze_colour(direction, highlight);
    vec3 to_end = is_sky ? vec3(1) : haze_transmittance(direction, distance);
    // They stand in damper air than the land does.
    vec3 to_clouds = haze_transmittance(direction, clouds.distance * (is_sky ? 1.5 : 1.0));
    vec3 light = clouds.light * to_clouds + haze * mix(1.0 - to_clouds, 1.0 - to_end, clouds.clear);
    // Seen from above the clouds, a shower is behind them.
    float shower =
        showers_along(direction, distance, random.x) * (camera.y < cloud_base ? 1.0 : clouds.clear);
    vec3 rain = mix(0.3 * cloud_shade(highlight), haze * vec3(0.6, 0.68, 0.78), 0.6);
    return mix(vec4(light, clouds.clear * to_end.g), vec4(rain, 0), shower);
}

// The sky behind the cumulus. It turns into haze at the horizon.
vec3 high_sky(vec3 direction, vec3 highlight) {
    vec3 sky = clear_sky(unit(direction + vec3(0, over_haze(), 0))) + highlight * cirrus(direction);
    // There is less air overhead too.
    sky *= mix(1.0, exp(-camera.y / 22000.0), ramp(0.0, 0.25, direction.y));
    float under_clouds = overcast() * ramp(1.0, 0.5, cloud_height(vec3(0)));
    float hazy = max(square(ramp(0.2, -0.01, direction.y)), under_clouds * ramp(0.3, 0.1, direction.y));
    return mix(sky, haze_colour(vec3(direction.x, min(direction.y, 0.0), direction.z), highlight), hazy);
}
