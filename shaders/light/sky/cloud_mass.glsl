// Where the layer of cumulus is. The shader that includes it declares noise_map.
#include "atmosphere.h"
#include "lib/common.glsl"

uniform sampler2D weather_map; // as skies_t

// The metres after which each pattern repeats. All divide CLOUD_PERIOD.
const float HEAP_METRES = CLOUD_PERIOD / 7.0;
const float BILLOW_METRES = CLOUD_PERIOD / 13.0;
const float FRAY_METRES = CLOUD_PERIOD / 251.0;
const float WISP_METRES = CLOUD_PERIOD / 59.0;

float overcast() {
    return ramp(OVERCAST_START, OVERCAST_FULL, cloud_cover);
}

// A relative position, in the air that carries the clouds.
vec3 in_clouds(vec3 position) {
    return position + vec3(cloud_place.x, camera.y, cloud_place.y);
}

// From 0 at the base of the layer to 1 at its top.
float cloud_height(vec3 position) {
    return (position.y + camera.y - cloud_base) / cloud_depth;
}

// x is how cloudy a relative place is, and y its shower.
vec2 skies_at(vec2 place) {
    return textureLod(weather_map, (place + weather_place) / WEATHER_PERIOD, 0.0).xy;
}

// What is added to the mass of the clouds in a place. It changes over kilometres.
float cloudiness(vec3 position) {
    const float GAP_METRES = 1000.0;
    float own = 0.55 * (min(skies_at(position.xz).x, mix(0.55, 1.0, far_showers)) - 0.4);
    float gap =
        0.3 * ramp(GAP_METRES, 0.4 * GAP_METRES, distance(position.xz, cloud_gap)) * (1.0 - overcast());
    return mix(own, 0.3 + 0.15 * own, ramp(0.45, 1.0, cloud_cover)) - gap;
}

// Positive inside a heap of cloud, before its billows.
float cloud_mass(vec3 position, float extra) {
    vec3 at = in_clouds(position) / HEAP_METRES;
    float up = cloud_height(position);
    // They lean with the wind.
    vec4 heaps =
        textureLod(noise_map, vec3(at.xz - 0.03 * up * vec2(WIND_X, WIND_Z), cloud_slice + 0.07 * up), 0.0);
    // Some tower, and some stay low.
    // Where there are few, all are shallow.
    float domed_top = mix(0.19, 0.5, ramp(0.3, 0.7, heaps.y)) * mix(4.5, 1.0, ramp(-0.17, -0.07, extra)) *
                          up * safe_sqrt(up) +
                      0.4 * ramp(0.72, 1.05, up),
          rounded_base = 0.03 * ramp(0.12, 0.0, up);
    return heaps.x - 0.59 + extra - domed_top - rounded_base;
}

// The share of the sun that they let through. Under a grey sky the sun has been dimmed already.
float past_clouds(vec3 position) {
    float rise = max(0.16 - cloud_height(position), 0.0) * cloud_depth;
    vec3 at = position + sun * (rise / sun.y);
    float shaded = ramp(-0.02, 0.035, cloud_mass(at, cloudiness(at)));
    return 1.0 - 0.93 * shaded * (1.0 - overcast()) * (1.0 - solo);
}
