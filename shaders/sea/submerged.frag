// What an eye sees under any water: the underside of the surface, haze, and rays. Where the surface crosses
// the lens, it draws the part that is below, and the waterline.
uniform sampler3D noise_map;

#include "lib/depth.glsl"
#include "sea/caustics.glsl"
#include "sea/chop.glsl"
#include "water/white_water.glsl"

// It needs the noise that those above declare.
#include "light/sky/cloud_mass.glsl"

uniform sampler2D source_map; // from seabed.frag
out vec4 result;

// The water round the camera.
struct Deep {
    highp vec3 absorption;
    highp float turbidity; // what it scatters out of a ray for each metre
    highp vec3 glow;       // its radiance just under the surface, along a level ray
    highp vec3 sunlight;   // irradiance
    Ambient ambient;
};

Deep deep_here() {
    const vec3 SEA_GLOW = vec3(0.004, 0.062, 0.118), FRESH_GLOW = vec3(0.035, 0.07, 0.04);
    vec3 surface = vec3(0, dive_level, 0);
    Deep deep;
    deep.ambient = ambient_over_water(surface);
    float sunlit = past_clouds(surface) * mix(sun_on_water(surface, 2.5), 1.0, dive_salt);
    deep.sunlight = sun_colour * (sunlit * (1.0 - water_fresnel(sun.y)));
    deep.absorption = mix(0.6 * BROOK_ABSORPTION, SEA_ABSORPTION, dive_salt);
    deep.turbidity = mix(0.12, 0.028 + 0.03 * wind_strength, dive_salt);
    deep.glow = light_on_water(deep.ambient, sunlit * sun.y) * mix(FRESH_GLOW, SEA_GLOW, dive_salt);
    return deep;
}

// What a ray of endless length would see. It is brighter upward and towards the sun, and dims with depth.
vec3 haze_along(Deep deep, vec3 direction, float depth) {
    float towards_sun = square(square(0.5 + 0.5 * dot(direction, sunken_sun())));
    vec3 tint = mix(vec3(1), vec3(5, 1.3, 1.1), saturate(0.6 * direction.y + 0.7 * towards_sun));
    return deep.glow * tint * exp2(0.95 * direction.y + 0.8 * towards_sun - 0.3) *
           exp(-0.8 * deep.absorption * max(depth, 0.0));
}

// Sand and coral, as a factor about 1, where a ray down from the surface would find them.
float mottled_bed(vec3 position, vec3 ray) {
    vec2 place = coast_place + position.xz + ray.xz * (4.0 / max(-ray.y, 0.15));
    return 5.5 * textureLod(noise_map, vec3(place / 16.0, 0.3), 0.0).x *
           square(textureLod(noise_map, vec3(place / 8.0, 0.7), 0.0).y + 0.1);
}

// Snell's window holds the whole sky, and round it the surface mirrors the deep.
vec3 underside(Deep deep, vec3 position, vec3 direction) {
    float footprint =
        length(position) * 2.0 * tan_half_fov * scene_pixel.y / safe_sqrt(max(abs(direction.y), 0.05));
    Chop chop = chop_at(position.xz, 0.6 * footprint + 0.006, 1e3, mix(0.5, 1.3, dive_salt),
                        mix(1.2, 1e3, dive_salt));
    vec3 normal = unit(vec3(chop.slope.x, -1, chop.slope.y));
    float cosine = max(dot(normal, -direction), 0.0), blur = 0.012 + 1.2 * safe_sqrt(chop.roughness);
    float squared = 1.0 - square(WATER_INDEX) * (1.0 - cosine * cosine), outer_cosine = safe_sqrt(squared);
    float let_through =
        square(ramp(-0.03 - blur, 0.2 + blur, squared)) * (1.0 - water_fresnel(outer_cosine + blur));
    vec3 outward = unit(WATER_INDEX * direction + (WATER_INDEX * cosine - outer_cosine) * normal);
    outward.y = abs(outward.y);

    vec3 sky = blurred_sky(outward, 0.0);
    float leaves = textureLod(noise_map, 0.33 * outward + 0.013 * (position + camera), 0.0).y;
    float open =
        max(ramp(0.46, 0.62, leaves + 0.5 * deep.ambient.sky - 0.17 + 0.2 * (outward.y - 0.6)), dive_salt);
    sky = mix(daylight(sky) * LEAF_SCATTER * (0.05 + 0.6 * deep.ambient.glow), sky, open);
    float off_sun = 1.0 - dot(outward, sun);
    sky += deep.sunlight * (9.0 * exp(-off_sun / 0.004) + 0.25 * exp(-off_sun / 0.06));
    vec3 mirrored = reflect(direction, normal);
    // Steep rays find the pale bed.
    float bed = ramp(0.08, 0.8, -mirrored.y);
    vec3 below =
        haze_along(deep, mirrored, 0.0) * (1.3 + mix(vec3(2.4, 1.8, 1.5), vec3(12, 2.6, 1.3), dive_salt) *
                                                     bed * mottled_bed(position, mirrored));
    return mix(below, sky * vec3(1.5, 2.3, 3.2) * (0.25 + 2.0 * outer_cosine), let_through);
}

// The light that shafts of sun add, or take away where they are missing.
vec3 rays_along(Deep deep, vec3 direction, float distance) {
    const float REACH = 10.0; // metres
    float steps = air_steps, sum = 0.0, run = min(distance, REACH), random = dither(gl_FragCoord.xy);
    for (float i = 0.0; i < steps; i++) {
        float share = (i + random) / steps, metres = run * share;
        vec3 at = direction * metres;
        float depth = max(dive_level - at.y, 0.0);
        float shaft = textureLod(noise_map, vec3(sun_entry(at, depth) / 1.6, water_seconds / 16.0), 0.0).y;
        sum += (square(ramp(0.45, 0.72, shaft)) - 0.12) * exp(-0.2 * metres - 0.3 * depth) *
               ramp(0.5, 2.5, metres);
    }
    float forward = 0.25 + 2.5 * square(square(0.5 + 0.5 * dot(direction, sunken_sun())));
    return deep.sunlight * vec3(0.35, 0.8, 1) * (0.027 * forward * sum * run / steps * EFFECT(EFFECT_SHAFTS));
}

// Specks that drift in the water, on a few shells round the eye.
float specks_along(vec3 direction, float distance) {
    const float CELL = 0.25; // metres
    float sum = 0.0;
    for (float metres = 0.7 + float(ROLLED); metres < 3.0; metres *= 1.42) {
        vec3 at = (direction * metres + camera + 0.3 * air_drift) / CELL, random = hash3(ivec3(floor(at)));
        vec3 away = (floor(at) + 0.2 + 0.6 * random - at) * CELL;
        float radius = 0.0007 + metres * 1.3 * tan_half_fov * scene_pixel.y;
        sum += ramp(radius, 0.3 * radius, length(cross(away, direction))) * step(metres, distance) *
               square(fract(91.0 * random.x)) / metres;
    }
    return sum;
}

vec3 seen_under_water(vec3 ray) {
    const float ADAPTED = 0.75;
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec4 scene = texelFetch(source_map, pixel, 0);
    vec3 direction = unit(ray);
    float ahead = depth_at(pixel);
    // The sea is in the depth, and fresh water is taken to be level.
    bool at_surface = ahead < 0.998 * scene.a * STORED_DEPTH_METRES;
    float to_level = ray.y > 0.0 ? max(dive_level + 0.01, 0.01) / ray.y : FAR_PLANE;
    if (!at_surface && to_level < ahead && (dive_salt < 0.5 || ahead * ray.y + camera.y > 3.0)) {
        at_surface = true;
        ahead = to_level;
    }
    Deep deep = deep_here();
    float distance = min(ahead * length(ray), 300.0);
    vec3 colour = at_surface ? underside(deep, direction * distance, direction) : scene.rgb;
    // An eye makes up for much of the red that is lost on the way down to its own depth.
    if (!at_surface) colour *= exp(ADAPTED * deep.absorption * clamp(dive_level + 1.2, 0.0, 6.0));
    vec3 clearness =
        exp(-(deep.absorption * vec3(0.42, 0.7, 0.8) + deep.turbidity) * distance * EFFECT(EFFECT_AIR)) *
        ramp(40.0, 22.0, distance); // nothing further is drawn
    vec3 haze = haze_along(deep, direction, dive_level - direction.y * min(0.5 * distance, 5.0));
    return max(mix(haze, colour, clearness) + rays_along(deep, direction, distance), 0.3 * haze) +
           luminance(haze) * 2.5 * specks_along(direction, distance);
}

void main() {
    // Water climbs the glass in a dark line, which is this many metres wide on the near plane.
    const float MENISCUS = 0.0016;
    vec3 ray = pixel_ray(gl_FragCoord.xy);
    float under = over_lens(NEAR_PLANE * ray);
    if (under < -MENISCUS)
        discard;
    else
        result = storable(vec4(seen_under_water(ray) * mix(0.35, 1.0, ramp(0.0, 1.5 * MENISCUS, abs(under))),
                               1.0 / (1.0 + 150.0 * frame_seconds)));
}
