// The water's surface, over the lit scene that it refracts and reflects.
#include "lib/depth.glsl"
#include "water/rain.glsl"
#include "water/ripples.glsl"
#include "water/white_water.glsl"

uniform sampler2D current_map, source_map, mirror_map, air_map;

in vec3 position, at_rest;
in vec2 atlas;
out vec4 result;

const vec3 ABSORPTION = vec3(0.6, 0.37, 0.55);  // for each metre
const vec3 SILT = vec3(0.011, 0.015, 0.008);     // what deep water gives back of the light on it

ivec2 pixel_at(vec2 place) { return ivec2(clamp(place * scene_size + jitter, vec2(0), scene_size - 1.0)); }

// One sunlit leaf would make a speck of every ripple that found it.
vec3 softened(vec2 place) {
    vec3 sum = vec3(0);
    for (int i = 0; i < 4; i++) sum += safe_sqrt(texelFetch(source_map, pixel_at(place + vec2(i & 1, i >> 1) * vec2(0.006, 0.014) - 0.005), 0).rgb);
    return sum * sum / 16.0;
}

// Follows the reflected ray through what is on the screen. Beyond that is canopy, with holes of sky.
vec3 nearby_reflection(vec3 mirror, Ambient ambient) {
    float holes = textureLod(noise_map, 0.33 * mirror + 0.013 * (position + camera), 0.0).y;
    float open = ramp(0.46, 0.62, holes + 0.5 * ambient.sky - 0.17 + 0.2 * (mirror.y - 0.6)) * ramp(0.15, 0.45, mirror.y);
    vec3 sky = blurred_sky(mirror, 0.0);
    vec3 beyond = mix(daylight(sky) * LEAF_SCATTER * (0.03 + 0.6 * ambient.glow) * (0.3 + 1.4 * holes), sky, open);
    float reach = 0.14, growth = safe_pow(200.0, 1.0 / occlusion_taps);
    for (float i = 0.0; i < occlusion_taps; i++) {
        reach *= growth;
        vec3 at = position + mirror * reach;
        vec2 place = frame_place(at);
        float ahead = dot(at, view_ahead), behind = ahead - depth_at(pixel_at(place));
        float inside = ramp(0.5, 0.44, max(abs(place.x - 0.5) - 0.05, abs(place.y - 0.5)));
        if (inside == 0.0 || ahead < NEAR_PLANE) break;
        if ((behind > 0.0 && behind < reach) || i == occlusion_taps - 1.0) return mix(beyond, softened(place), inside * step(behind, reach));
    }
    return beyond;
}

vec3 reflection(vec3 mirror, vec3 normal, Ambient ambient) {
    float mirrored = mirror_weight * ramp(0.08, 0.02, abs(at_rest.y - fall_foot.y));
    vec3 colour = vec3(0);
    if (mirrored < 1.0) colour = nearby_reflection(mirror, ambient);
    if (mirrored == 0.0) return colour;
    // What a ripple shows is taken to be this much further on.
    const float METRES = 9.0;
    vec2 place = frame_place(position + METRES * vec3(mirror.x, -mirror.y, mirror.z));
    return mix(colour, textureLod(mirror_map, place + jitter / vec2(textureSize(mirror_map, 0)), 0.0).rgb, mirrored);
}

// The sun's image, widened by the ripples that are too small to draw.
float glint(vec3 mirror, float stir) {
    float width = 0.0004 + 0.012 * stir;
    return exp((dot(mirror, sun) - 1.0) / width) / (TAU * width);
}

// `ahead` and `bed` are the depths of the surface and of what is behind it.
vec4 shade(vec4 current, vec3 level, float footprint, float ahead, float bed) {
    vec3 world = position + camera;
    vec4 lots = textureLod(noise_map, vec3(world.xz / 7.0, water_seconds / WATER_PERIOD), 0.0);
    vec4 standing = textureLod(noise_map, vec3(world.xz / 1.3, water_seconds / 8.0), 0.0) - 0.5;
    float speed = length(current.yz), cycles = water_seconds * FLOW_HERTZ + 0.9 * lots.x;
    vec2 flow = current.yz / (1.0 + 0.6 * speed) + 0.07 * vec2(WIND_X, WIND_Z);
    vec4 waves = carried(world.xz, flow, cycles, 2.7, footprint), wavelets = carried(world.zx, flow.yx, cycles + 0.25, 0.83, footprint);

    float distance = length(position);
    vec3 direction = position / distance;
    float stir = saturate(0.6 * speed + 0.7 * current.w + 0.1 * rainfall);
    // A gust roughens calm water in patches.
    float ruffle = 0.012 + 0.16 * wind_gust * ramp(0.5, 0.7, lots.w) + 1.1 * stir * safe_sqrt(stir) * mix(0.35, 1.3, ramp(0.35, 0.65, lots.y));
    vec2 swell = fall_swell(at_rest, lots);
    vec2 tilt = (waves.xy + 0.8 * wavelets.yx) * ruffle + standing.xy * 0.9 * square(stir) + 0.1 * (lots.zw - 0.5) * safe_sqrt(stir) + wading_rings(position.xz) + swell;
    if (rainfall > 0.0) tilt += 0.45 * rain_rings(world.xz) + 0.15 * rainfall * wavelets.xy;
    vec3 normal = unit(level * sign(level.y) + vec3(tilt.x, 0, tilt.y));
    float facing = max(dot(normal, -direction), 0.02);

    float depth = min((bed / ahead - 1.0) * abs(position.y), 4.0), shore = ramp(0.0, 0.025, depth);
    vec3 bent = position + vec3(-tilt.x, 0, -tilt.y) * (0.7 * min(depth, 0.5) * min(0.2 * distance, 1.0));
    ivec2 seen = pixel_at(frame_place(bent));
    if (depth_at(seen) < ahead) seen = ivec2(gl_FragCoord.xy);
    Ambient ambient = ambient_at(position + vec3(0, 0.8, 0));
    float sunlit = sun_on_water(position, vec2(0.09, 0));
    vec3 light = light_on_water(ambient, sunlit * sun.y);
    vec3 under = texelFetch(source_map, seen, 0).rgb;
    vec2 on_bed = (world + direction * (depth / max(-direction.y, 0.1))).xz + 0.3 * standing.zw + 0.25 * tilt;
    float caustic = square(textureLod(tile_map, vec3(on_bed / 1.1 + 0.2 * lots.yz, TILE_RIPPLES), one_mip(max(safe_log2(distance), 0.0))).y);
    under *= 1.0 + 1.5 * (caustic - 0.22) * (0.3 + 1.4 * standing.x + lots.z) * (0.12 + 0.88 * sunlit) * ramp(0.02, 0.2, depth) * ramp(1.8, 0.5, depth);
    // Light goes down to the bed and comes back along the refracted ray.
    float path = depth * (1.0 + 1.0 / safe_sqrt(1.0 - (1.0 - square(direction.y)) / 1.78));
    vec3 colour = mix(light * SILT * (1.0 + vec3(9, 9, 14) * square(current.w)), under, exp(-ABSORPTION * path * (1.0 + 2.0 * current.w)));

    vec3 mirror = reflect(direction, normal);
    mirror.y = abs(mirror.y);
    float fresnel = (0.025 + 0.975 * safe_pow(1.0 - facing, 4.5)) * shore;
    colour = mix(colour, reflection(mirror, normal, ambient) + sun_colour * sunlit * min(glint(mirror, stir), 0.8 + 8.0 * square(sun.y)), fresnel);

    // Foam is bubbles: a faint net of them at first, and white only where it is heaped.
    vec4 bubbles = carried(world.xz + 0.4, flow, cycles + 0.125, 0.31, footprint);
    float heaped = 0.55 * waves.z + 0.8 * wavelets.z + 0.75 * bubbles.z + 1.2 * current.w - 0.42 + 0.7 * standing.z + 0.9 * swell.x * ramp(0.0, 0.3, current.w);
    float foam = (square(ramp(-0.15, 0.75, heaped)) + 0.3 * wavelets.w * ramp(-0.3, 0.2, heaped) * step(0.0, wavelets.w) * step(heaped, 0.4)) * ramp(0.0, 0.2, current.w) * shore;
    tilt += 0.5 * bubbles.xy;
    colour = mix(colour, light_on_water(ambient, 0.4 * sunlit * sun.y) * max(0.42 + 0.6 * wavelets.z + 0.55 * dot(tilt, sun.xz) + 0.5 * waves.z, 0.08), 0.92 * min(foam, 1.0));

    vec4 air = textureLod(air_map, gl_FragCoord.xy * scene_pixel, 0.0);
    colour = mix(air.rgb, colour, exp(-mist_density * air.a * distance * EFFECT(EFFECT_AIR)));
    // Alpha is how far history may be trusted, which is little wherever the water has moved since.
    return vec4(colour, 1.0 / (1.0 + shore * frame_seconds * (200.0 + 900.0 * stir)));
}

void main() {
    vec4 current = textureLod(current_map, atlas, 0.0);
    vec3 level = unit(cross(dFdx(at_rest), dFdy(at_rest)));
    float footprint = max(length(dFdx(position.xz)), length(dFdy(position.xz)));
    float ahead = dot(position, view_ahead), bed = depth_at(ivec2(gl_FragCoord.xy));
    if (bed < ahead || current.w < -0.1 || at_rest.y > 3.0 && !gl_FrontFacing) discard;
    else result = storable(shade(current, level, footprint, ahead, bed));
}
