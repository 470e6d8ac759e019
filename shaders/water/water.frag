// The surface of all fresh water, still or running. It is drawn after the scene has been lit, and reads a
// copy of that picture, so it needs no blending: it works out the whole colour of its pixel. shade() has the
// steps:
//
//   1. Ripples, wind, rain, a wader and the falls tilt the normal.
//   2. The bed is seen through the water: refracted, lit by caustics, and fading into silt with depth.
//   3. The reflection and the sun's glint replace a share of that, by Fresnel's law.
//   4. Foam covers both, and lamps light it and glint beside it.
//   5. The air between the water and the eye hazes it all.
//
// Positions are in metres and relative to the camera, unless they are called `world`. Uniforms that are
// not declared here, such as `sun`, `rainfall` and `view_ahead`, are members of the block in shaders/frame.h.
#include "light/fog.glsl"
#include "light/lamps/lamp_glow.glsl"
#include "light/lamps/lamp_light.glsl"
#include "water/currents.glsl"
#include "shore.h"
#include "water/optics.glsl"
#include "water/rain.glsl"
#include "water/reflection.glsl"
#include "water/swell.glsl"
#include "water/wakes.glsl"
#include "water/white_water.glsl"

// It needs the noise that those above declare.
#include "light/sky/cloud_mass.glsl"

uniform sampler2D air_map; // from air.frag

in vec3 position;
in vec3 at_rest;       // the same point, before white water heaved it up or down
in vec2 current_place; // in the atlas of currents
in vec4 country_water; // as water.vert says
in vec2 wave_tilt;     // of its standing waves

out vec4 result; // pre-exposed radiance; alpha is how far the temporal filter may trust its history

const float DEEPEST = 60.0;       // metres; no more of the bed shows than at this depth
const float SHORE_DEPTH = 0.025;  // metres, over which reflection and foam fade in, so the edge has no line
const float CALM_DRIFT = 0.07;    // metres a second, at which even still water's ripples go downwind
const float ABOVE_SPLASHES = 3.0; // metres over the eye, where a back face is no longer just a heaving crest
// The widths at which the one tile of ripples is laid.
const float WAVE_METRES = 2.7;
const float WAVELET_METRES = 0.83;
const float BUBBLE_METRES = 0.31;
const float CAUSTIC_METRES = 1.1;

// How the water moves at this pixel.
struct Motion {
    highp float stir;    // 0 for glassy water, to 1 for rapids
    highp vec4 patches;  // four noises, 0 to 1, metres wide and slow, which keep any effect from being even
    highp vec4 standing; // four finer and quicker ones, about 0, which stay in place as the water runs by
    Ripples waves, wavelets, bubbles; // carried by the flow
    highp float streaks;              // about 0, and drawn out along the flow
    highp vec2 swell;                 // the part of the tilt that comes from falls
    highp vec2 tilt;                  // all that is added to the normal's x and z
};

// How the eye sees this pixel.
struct Sight {
    highp vec3 direction;  // unit, from the eye
    highp float distance;  // from the eye
    highp float ahead;     // the same along the view's axis, as depth_at() measures
    highp float bed_depth; // straight down from the surface, to the level at which the ray meets the bed
};

// The light that reaches this pixel.
struct Lighting {
    Ambient ambient;
    highp float sunlit; // 0 in shadow, to 1
};

// 1 where the river has met the sea, which sea.frag draws, and 0 above that.
float salt() {
    return country_water.w * ramp(0.5 * TIDE_HEAD, 0.0, at_rest.y + camera.y);
}

// 1 on a lake, which mirrors the sky at any angle, where a river mirrors its banks.
float expanse() {
    return country_water.w * ramp(0.12, 0.02, length(country_water.xy)) * ramp(30.0, 120.0, length(position));
}

// A river is clear in the mountains, and takes on the colour of the forest's brooks on its way down.
float clarity() {
    return country_water.w * mix(0.25, 1.0, ramp(100.0, 1200.0, at_rest.y + camera.y));
}

vec3 absorption() {
    return mix(BROOK_ABSORPTION, RIVER_ABSORPTION, clarity());
}

vec3 silt_albedo() {
    return mix(BROOK_SILT, RIVER_SILT, clarity());
}

// Metres by which a wave has lifted this point.
float lifted_water() {
    return position.y - at_rest.y;
}

// 1. The normal

// Wind raises waves on wide water. Of those too small to draw, the sides that face the eye are the ones seen.
vec2 wind_waves(vec2 world, Sight sight, float footprint) {
    const float SHORTEST = 7.0, GROWTH = 4.3; // metres across the tile of ripples
    const float STEEPNESS = 0.2;
    float fetch = 0.25 * ramp(0.1, 2.5, sight.bed_depth);
    float gusts = 0.2 + 1.6 * textureLod(noise_map, vec3(world / 2300.0, 0.4), 0.0).y;
    float texels = float(textureSize(tile_map, 0).x), metres = SHORTEST;
    vec2 tilt = vec2(0);
    for (int i = ROLLED; i < 3; i++) {
        // Each slides by whole tiles in WATER_PERIOD, the long ones fastest, and each is turned another way.
        vec2 drift = vec2(3 - i, i & 1) * (water_seconds / WATER_PERIOD) * vec2(3 - i, 1);
        vec2 uv = (i == 1 ? world.yx : world) * vec2(1, 0.6) / metres - drift;
        float mip = one_mip(safe_log2(0.3 * footprint / metres * texels));
        tilt += (textureLod(tile_normal_map, vec3(uv, TILE_RIPPLES), mip).xy * 2.0 - 1.0) * STEEPNESS /
                (1.0 + 0.4 * float(i));
        metres *= GROWTH;
    }
    vec2 towards_eye = -sight.direction.xz * (0.05 + 0.1 * ramp(0.1, 3.0, footprint));
    return (tilt + towards_eye) * fetch * gusts;
}

// How steep the carried ripples are. Gusts roughen calm water in patches, and running water is rough anyway.
float ruffle(float stir, vec4 patches) {
    float by_wind = 0.16 * wind_gust * ramp(0.5, 0.7, patches.w);
    float by_current = 1.1 * stir * safe_sqrt(stir) * mix(0.35, 1.3, ramp(0.35, 0.65, patches.y));
    return 0.012 + by_wind + by_current;
}

// Noise that is smeared along a direction, as foam is by the water that carries it (Cabral and Leedom 1993).
// `footprint`, here and below, is the metres of water that a pixel covers.
float streaks_along(vec2 world, vec2 direction, float footprint) {
    const float METRES = 0.9, TAPS = 5.0, TAP_METRES = 0.07;
    float sum = 0.0;
    for (float i = float(ROLLED); i < TAPS; i++) {
        vec2 at = world + direction * TAP_METRES * (i + dither(gl_FragCoord.xy));
        // Each tap sees an earlier moment, so a streak runs downstream.
        sum += textureLod(noise_map, vec3(at / METRES, water_seconds / 4.0 - 0.03 * i), 0.0).x - 0.5;
    }
    return sum / safe_sqrt(TAPS) * ramp(0.14, 0.04, footprint);
}

Motion motion_at(vec2 world, Current current, float footprint) {
    Motion motion;
    float speed = length(current.flow);
    motion.stir = saturate(0.6 * speed + 0.7 * current.foam + 0.1 * rainfall);
    motion.patches = textureLod(noise_map, vec3(world / 7.0, water_seconds / WATER_PERIOD), 0.0);
    motion.standing = textureLod(noise_map, vec3(world / 1.3, water_seconds / 8.0), 0.0) - 0.5;

    // The pattern lags behind quick water, which would smear it. Each patch is at its own point of the cycle,
    // or the whole surface would pulse. Wavelets have x and z swapped, so as not to line up with the waves.
    vec2 flow = current.flow / (1.0 + 0.6 * speed) + CALM_DRIFT * vec2(WIND_X, WIND_Z);
    float cycles = water_seconds * FLOW_HERTZ + 0.9 * motion.patches.x;
    motion.waves = carried_ripples(world, flow, cycles, WAVE_METRES, footprint);
    motion.wavelets = carried_ripples(world.yx, flow.yx, cycles + 0.25, WAVELET_METRES, footprint);
    motion.bubbles = carried_ripples(world + 0.4, flow, cycles + 0.125, BUBBLE_METRES, footprint);
    motion.streaks =
        current.foam > 0.02 ? streaks_along(world, current.flow / (speed + 0.01), footprint) : 0.0;
    motion.swell = fall_swell(at_rest).tilt;

    vec2 carried = (motion.waves.tilt + 0.8 * motion.wavelets.tilt.yx) * ruffle(motion.stir, motion.patches);
    vec2 standing_waves = motion.standing.xy * 0.9 * square(motion.stir);
    vec2 undulation = 0.1 * (motion.patches.zw - 0.5) * safe_sqrt(motion.stir);
    motion.tilt = carried + standing_waves + undulation + wading_rings(position.xz) + motion.swell;
    // Rain adds its rings, and a fine chop for which the wavelets serve again, in any orientation.
    if (rainfall > 0.0) motion.tilt += 0.45 * rain_rings(world) + 0.15 * rainfall * motion.wavelets.tilt;
    return motion;
}

// 2. The bed

// The lit scene behind the surface, shifted by the tilt. No ray is traced: the shift only grows with depth.
vec3 refracted_bed(Sight sight, vec2 tilt) {
    float shift = 0.7 * min(sight.bed_depth, 0.5) * min(0.2 * sight.distance, 1.0);
    ivec2 pixel = pixel_at(frame_place(position - vec3(tilt.x, 0, tilt.y) * shift));
    // Something in front of the water must not show up in it.
    if (depth_at(pixel) < sight.ahead) pixel = ivec2(gl_FragCoord.xy);
    return texelFetch(source_map, pixel, 0).rgb;
}

// The factor, about 1, by which ripples focus light on the bed. It is strongest in sunlit shallows.
float caustics(vec3 world, Sight sight, Motion motion, float sunlit) {
    const float MEAN_NET = 0.22;
    float to_bed = sight.bed_depth / max(-sight.direction.y, 0.1);
    vec2 on_bed = (world + sight.direction * to_bed).xz + 0.3 * motion.standing.zw + 0.25 * motion.tilt;
    float net = caustic_net(on_bed / CAUSTIC_METRES + 0.2 * motion.patches.yz, sight.distance);
    float flicker = 0.3 + 1.4 * motion.standing.x + motion.patches.z;
    float in_focus = ramp(0.02, 0.2, sight.bed_depth) * ramp(1.8, 0.5, sight.bed_depth);
    return 1.0 + 1.5 * (net - MEAN_NET) * flicker * (0.12 + 0.88 * sunlit) * in_focus;
}

// Metres of water that light crosses: straight down to the bed, and back along the ray as Snell's law bends
// it.
float path_through_water(Sight sight) {
    return sight.bed_depth * (1.0 + 1.0 / refracted_cosine(sight.direction.y));
}

// What comes up through the surface. The bed fades by the Beer-Lambert law, and the glow of silt takes its
// place. Bubbles under foam make the water both paler and harder to see through.
vec3 from_below(vec3 world, Sight sight, Motion motion, Lighting lighting, float foam) {
    vec3 bed = refracted_bed(sight, motion.tilt) * caustics(world, sight, motion, lighting.sunlit);
    vec3 paleness = 1.0 + vec3(7, 8, 11) * foam * safe_sqrt(foam);
    vec3 silt = light_on_water(lighting.ambient, lighting.sunlit * sun.y) * silt_albedo() * paleness;
    vec3 transmittance = exp(-absorption() * path_through_water(sight) * (1.0 + 2.0 * foam));
    return mix(silt, bed, transmittance);
}

// 3. The reflection

// The sun's image along a reflected ray, as a multiple of its irradiance. Ripples too small to draw widen it.
// It is capped, and lower for a low sun, at which nearly all of it is reflected.
float glint(vec3 ray, float stir) {
    float variance = 0.0004 + 0.012 * stir; // radians squared
    float lobe = exp((dot(ray, sun) - 1.0) / variance) / (TAU * variance);
    return min(lobe, 0.8 + 8.0 * square(sun.y));
}

// What a perfect mirror with this normal would show.
vec3 from_above(Sight sight, vec3 normal, float stir, Lighting lighting) {
    vec3 ray = reflect(sight.direction, normal);
    ray.y = abs(ray.y); // one that a steep ripple sends down would bounce up off the next
    vec3 surroundings =
        reflection(position, at_rest.y, ray, lighting.ambient, vec2(country_water.w, expanse()));
    return surroundings + sun_colour * lighting.sunlit * glint(ray, stir);
}

// 4. Foam

// The share of the pixel that bubbles cover, which may pass 1. The current says how much foam there is, and
// the ripples where it gathers: a faint net at first, and solid only where it is heaped. The weights are set
// by eye.
float foam_cover(Motion motion, float foam, float footprint) {
    float froth = 0.4 * motion.waves.froth + 0.45 * motion.wavelets.froth + 0.4 * motion.bubbles.froth +
                  1.1 * motion.streaks;
    // Foam pulses with the swell. Either part of its tilt has that rhythm, so one will do.
    float surge = 0.1 * motion.swell.x * ramp(0.0, 0.3, foam);
    float far = ramp(0.04, 0.2, footprint); // where a pixel holds both foam and the holes in it
    float heaped = froth + 1.2 * foam - 0.42 + mix(0.7, 0.25, far) * motion.standing.z +
                   1.1 * (motion.patches.y - 0.5) + surge;
    float solid = square(ramp(-0.2 - 0.2 * far, 0.95 + 0.25 * far, heaped));
    float net = max(0.25 * motion.wavelets.net + 0.3 * motion.waves.net, 0.0) * ramp(-0.3, 0.2, heaped) *
                (1.0 - solid);
    return (solid + net) * ramp(0.0, 0.2, foam);
}

// Foam is matt, and brighter where it is heaped or leans to the sun.
vec3 foam_colour(Motion motion, Lighting lighting) {
    float sunward = dot(motion.tilt + 0.5 * motion.bubbles.tilt, sun.xz);
    float albedo = 0.5 + 0.3 * motion.wavelets.froth + 0.55 * sunward + 0.3 * motion.waves.froth +
                   0.4 * motion.streaks + 2.0 * country_water.w * lifted_water();
    return light_on_water(lighting.ambient, 0.4 * lighting.sunlit * sun.y) * max(albedo, 0.08);
}

// Lamps have lit the bed already. What is left is their light on silt and foam, and their glints.
vec3 from_lamps(Sight sight, vec3 normal, float foamy, float offshore) {
    const vec3 FOAM = vec3(0.6);
    vec3 albedo = mix(silt_albedo() * saturate(sight.bed_depth), FOAM, foamy);
    Surface surface = Surface(albedo, normal, 0.0, 0.6 * offshore * (1.0 - foamy), 0.0, 1.0, 0.0);
    return lamp_light(surface, position, -sight.direction, 1.0);
}

// 5. The air

vec3 hazed(vec3 colour, float distance) {
    vec4 air = textureLod(air_map, gl_FragCoord.xy * scene_pixel, 0.0);
    return through_air(colour, air, distance) + lamp_glow(unit(position), distance);
}

// Water has no motion vectors, so its history would smear. The more it has moved since the last frame, the
// less that is trusted; in a paused world it is trusted wholly.
float history_trust(float stir, float offshore) {
    const float CALM_RATE = 200.0, STIRRED_RATE = 900.0; // a second; trust halves in one over their sum
    return 1.0 / (1.0 + offshore * frame_seconds * (CALM_RATE + STIRRED_RATE * stir));
}

// `rest_normal` is that of the surface with no ripples, facing up.
vec4 shade(Current current, Sight sight, vec3 rest_normal, float footprint) {
    vec3 world = position + camera;
    float offshore = ramp(0.0, SHORE_DEPTH, sight.bed_depth);
    Lighting lighting = Lighting(ambient_over_water(position), sun_on_water(position, 0.09));

    Motion motion = motion_at(world.xz, current, footprint);
    if (country_water.w > 0.5) {
        motion.tilt += wave_tilt + wind_waves(world.xz, sight, footprint);
        motion.stir = max(motion.stir,
                          0.3 * mix(0.55, 1.0, ramp(0.0, 1.5, footprint)) * ramp(0.0, 1.0, sight.bed_depth));
        lighting.sunlit *= past_clouds(position);
    }
    // From afar, the few triangles of a river would each show their own slope.
    rest_normal = mix(rest_normal, vec3(0, 1, 0), ramp(60.0, 200.0, sight.distance));
    vec3 normal = unit(rest_normal + vec3(motion.tilt.x, 0, motion.tilt.y));

    vec3 colour = from_below(world, sight, motion, lighting, current.foam);

    float reflected = water_fresnel(dot(normal, -sight.direction)) * offshore;
    colour = mix(colour, from_above(sight, normal, motion.stir, lighting), reflected);

    float foamy = 0.92 * min(foam_cover(motion, current.foam, footprint) * offshore, 1.0);
    colour = mix(colour, foam_colour(motion, lighting), foamy);
    colour += from_lamps(sight, normal, foamy, offshore);

    colour =
        mix(hazed(colour, sight.distance), texelFetch(source_map, ivec2(gl_FragCoord.xy), 0).rgb, salt());
    return vec4(colour, history_trust(motion.stir, offshore));
}

// `ahead` and `scene_ahead` are the depths of the surface and of what is behind it.
Sight sight_of(float ahead, float scene_ahead) {
    float distance = length(position);
    // The ray has dropped by position.y at the surface, and goes on dropping in proportion to its depth.
    float bed_depth = min((scene_ahead / ahead - 1.0) * abs(position.y), DEEPEST);
    return Sight(position / distance, distance, ahead, bed_depth);
}

// A quick river is white behind its stones and where it trips over its bed, and glassy between.
Current country_current() {
    Current current = Current(0.0, country_water.xy, country_water.z);
    float speed = length(current.flow), near = ramp(90.0, 45.0, length(position));
    if (speed < 0.3) return current;
    vec2 world = position.xz + camera.xz;
    float ledges = textureLod(noise_map, vec3(world / 21.0, 0.7), 0.0).z;
    current.foam *= mix(0.25, 1.7, ramp(0.42, 0.62, ledges + 0.25 * current.foam));
    if (near > 0.0) current.foam += 0.75 * near * ramp(0.3, 1.2, speed) * wake_at(position, current.flow);
    // It gathers on the standing waves, and leaves their troughs clear.
    current.foam = saturate(current.foam * (0.8 + 5.0 * lifted_water()) + 1.6 * lifted_water() - 0.08);
    return current;
}

void main() {
    // Derivatives are undefined once a neighbouring pixel has been discarded, so they come first.
    vec3 facet = unit(cross(dFdx(at_rest), dFdy(at_rest)));
    float footprint = max(length(dFdx(position.xz)), length(dFdy(position.xz)));

    // The pass has no depth buffer, as it reads the scene's. So the shore is wherever this test finds ground.
    float ahead = dot(position, view_ahead);
    float scene_ahead = depth_at(ivec2(gl_FragCoord.xy));
    // Where the land ends, a lake would stick out of its haze.
    bool hidden = scene_ahead < ahead || (is_sky(scene_ahead) && ahead > 0.2 * LAND_HORIZON) || salt() == 1.0;

    Current current = current_at(current_place);
    if (country_water.w > 0.5 && !hidden) current = country_current();
    bool past_lip = current.foam < -0.1;
    bool underside_overhead =
        at_rest.y > ABOVE_SPLASHES && !gl_FrontFacing; // of a stream, from below its fall

    if (hidden || past_lip || underside_overhead)
        discard;
    else
        result = storable(shade(current, sight_of(ahead, scene_ahead), facet * sign(facet.y), footprint));
}
