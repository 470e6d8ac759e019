// A layer of cumulus that can be seen from any side, and a veil of cirrus over it. The shader that includes
// it declares noise_map.
#include "light/sky/clear_sky.glsl"
#include "light/sky/cloud_mass.glsl"

const float CLOUD_REACH = 70000.0; // metres
// Of cloud_mass(), below which not even a wisp is found.
const float CLOUD_FRINGE = -0.08;

// The radiance of the lit side of a cloud, seen at an angle to the sun or the moon with this cosine.
vec3 cloud_highlight(float cosine) {
    const float FORWARDNESS = 0.6;
    const float MOONLIT = 0.1;
    // A cloud is above some of the air, but a low sun reaches it through more.
    float path = mix(0.25, 2.0, low_sun()) * air_mass(max(true_sun.y, 0.1));
    vec3 sunlight = true_sun_strength * exp(-(RAYLEIGH + AEROSOL) * path);
    float silver_lining = 0.25 + 0.6 * scatter_phase(cosine, FORWARDNESS);
    float night = step(true_sun.y, -0.05);
    return sunlight * silver_lining + MOONLIT * sun_colour * night;
}

// The radiance of its shaded side, from the sky and from the sun that has soaked through.
vec3 cloud_shade(vec3 highlight) {
    const vec3 FROM_LAND = vec3(0.93, 1.02, 1.02); // which is green
    return (0.42 * clear_sky(vec3(0, 1, 0)) + highlight * 0.115 * safe_sqrt(max(true_sun.y, 0.02))) *
           FROM_LAND;
}

// Far above the cumulus, wind has combed out a thin veil of ice. This is its share of the highlight.
float cirrus(vec3 direction) {
    const mat2 COMBING = mat2(0.2, 0.25, -0.14, 0.42);
    const float BRIGHTEST = 0.1;
    const float CURVATURE = 0.14; // brings it down to the horizon at a finite distance
    vec2 ray = direction.xz / (max(direction.y, 0.0) + CURVATURE);
    vec3 at = vec3(ray * COMBING + cloud_place / CLOUD_PERIOD, cloud_slice + 0.6);
    vec4 sheets = textureLod(noise_map, at, 0.0);
    vec4 fibres = textureLod(noise_map, 5.0 * at + 0.6 * sheets.yzw, 0.0);
    // Here and there it has curdled into a raft of flecks.
    float flecks =
        textureLod(noise_map,
                   vec3(5.5 * ray + 23.0 * cloud_place / CLOUD_PERIOD + 0.5 * fibres.yz, cloud_slice), 0.0)
            .y;
    float raft = square(saturate(3.0 * (sheets.z + 0.5 * fibres.w - 0.77)) * (2.2 * flecks - 0.2)) *
                 ramp(0.03, 0.2, direction.y);
    return BRIGHTEST * (ramp(0.42, 0.8, 0.66 * sheets.x + 0.27 * fibres.x + 0.07 * flecks) + 1.3 * raft) *
           ramp(0.0, 0.12, direction.y);
}

// The noise is turned, or its level layers of texels would show as stripes. Level steps stay whole, so that
// it tiles.
vec3 billow_place(vec3 position) {
    return mat3(1, 1, 0, -0.9, 0.9, 0.9, 0, -1, 1) * in_clouds(position);
}

// What swells a heap into rounded towers with creases between them; about 0.
float billows(vec3 position) {
    vec2 large = abs(textureLod(noise_map, billow_place(position) / BILLOW_METRES, 0.0).yz - 0.5);
    return 0.55 * (large.x + large.y - 0.2);
}

// What frays those, likewise.
float fraying(vec3 position) {
    vec2 small = abs(textureLod(noise_map, billow_place(position) / WISP_METRES, 0.0).zw - 0.5);
    return 0.22 * (small.x + small.y - 0.2);
}

// The finest rags would be lost between the steps of a march, so they are read once for a whole ray, as if
// every cloud were equally far off.
float tearing(vec3 direction) {
    const float METRES = 2600.0;
    vec3 at = billow_place(METRES * direction * vec3(1, 1.7, 1)) / FRAY_METRES;
    vec4 coarse = textureLod(noise_map, at, 0.0) - 0.5;
    return 0.17 * coarse.x + 0.11 * (textureLod(noise_map, 3.0 * at + 0.25 * coarse.yzw, 0.0).x - 0.5);
}

// Three taps towards the sun tell how deep in its cloud a point lies. Under a grey sky, that shades the shade
// too. Light spreads far inside a cloud, so its large forms count and its fraying hardly does.
vec3 cloud_colour(vec3 position, float extra, float swell, float frayed, vec3 highlight, vec3 shade) {
    float grey = overcast(), up = cloud_height(position), buried = 0.0;
    for (float metres = 60.0 + float(ROLLED); metres < 600.0; metres *= 2.9) {
        vec3 at = position + sun * metres;
        buried += 0.55 * max(cloud_mass(at, extra) + billows(at) + 0.01, 0.0);
    }
    buried = max(buried - 0.12 * frayed, 0.0);
    float skylit = (0.62 + 0.9 * up + (1.2 + 2.3 * grey) * (swell + frayed)) *
                   mix(0.5 + 0.55 * exp(-8.0 * buried), 0.45 + 1.3 * exp(-5.0 * buried), grey);
    float straight = exp(-34.0 * buried), scattered = exp(-8.0 * buried) * (0.25 + 0.75 * ramp(0.0, 0.3, up));
    float sunlit =
        (0.72 * straight + 0.26 * scattered * (1.0 - grey)) * (1.0 - 0.8 * grey * ramp(0.7, 0.2, up));
    return shade * skylit + highlight * (sunlit * clamp(0.72 + 3.0 * swell + 2.0 * frayed, 0.35, 1.0));
}

struct Clouds {
    highp vec3 light;     // that they add
    highp float clear;    // the share of what is beyond that shows through
    highp float distance; // to those that are seen, on average
};

// Marches through the layer for at most `reach` metres. Steps are long in clear air and short near a cloud.
// `random` is two numbers from 0 to 1.
Clouds cumulus(vec3 direction, float reach, vec3 highlight, float steps, vec2 random) {
    const float OPAQUE = 0.03;     // the march ends when no more than this shows through
    const float EXTINCTION = 0.55; // for each metre, and each unit of mass
    Clouds clouds = Clouds(vec3(0), 1.0, 0.0);
    float rise = abs(direction.y) < 1e-4 ? 1e-4 : direction.y;
    vec2 crossings = (vec2(cloud_base, cloud_base + cloud_depth) - camera.y) / rise;
    float distance = max(min(crossings.x, crossings.y), 0.0);
    float end = min(max(crossings.x, crossings.y), min(reach, CLOUD_REACH));
    if (distance >= end) return clouds;

    vec3 shade = cloud_shade(highlight);
    float longest = 0.12 * cloud_depth / abs(rise);
    // Rays that all entered the layer in step would show it in slices.
    if (distance > 0.0) distance += random.x * min(longest, 100.0 + 0.09 * distance);
    float coarseness = 48.0 / steps, torn = tearing(direction);
    for (float i = 0.0; i < steps && distance < end && clouds.clear > OPAQUE; i++) {
        // The steps that are left must reach the end, however slowly the first ones went.
        float shortest = max((22.0 + 0.006 * distance) * coarseness,
                             (end - distance) * square(square(i / steps)) / (steps - i));
        vec3 position = direction * (distance + random.y * shortest);
        float extra = cloudiness(position), mass = cloud_mass(position, extra);
        float stride = min(shortest + max(CLOUD_FRINGE - mass, 0.0) * (2600.0 + 0.12 * distance),
                           max(longest, shortest));
        if (mass > CLOUD_FRINGE) {
            float swell = billows(position),
                  frayed = fraying(position) + torn * ramp(30000.0, 4000.0, distance),
                  up = cloud_height(position);
            // A base is level, as the air cools to its dew point at one height.
            float based = ramp(0.0, 0.1, up + 0.2 * swell + 0.6 * frayed - 0.03 * ramp(0.07, 0.0, mass));
            float density = max(mass + swell + frayed, 0.0) * ramp(CLOUD_FRINGE, -0.03, mass) * based;
            // A rising top is crisp, while the sides below it melt into wisps.
            density *= ramp(-0.02, mix(0.16, 0.04, ramp(0.05, 0.6, up + 2.0 * swell)), density);
            // A heap that is too small to have a body is only rags.
            density *= mix(0.3 * square(ramp(-0.04, 0.08, frayed)), 1.0, ramp(0.01, 0.1, mass + 0.25 * up));
            // It thins out where it touches the land.
            density *= square(ramp(0.0, 260.0, reach - distance));
            float opacity =
                1.0 - exp(-EXTINCTION * min(density, 0.06) * min(min(stride, 70.0), end - distance));
            if (opacity > 0.0) {
                clouds.light +=
                    clouds.clear * opacity * cloud_colour(position, extra, swell, frayed, highlight, shade);
                clouds.distance += clouds.clear * opacity * distance;
                clouds.clear *= 1.0 - opacity;
            }
        }
        distance += stride;
    }
    float covered = max(1.0 - clouds.clear, 1e-3);
    clouds.distance /= covered;
    clouds.clear *= ramp(OPAQUE, 2.0 * OPAQUE, clouds.clear);
    clouds.light *= (1.0 - clouds.clear) / covered;
    return clouds;
}
