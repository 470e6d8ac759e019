// The surface of the sea, and the wet sand at its edge. It reads the scene behind it from seabed.frag, and
// works out the whole colour of its pixel. Positions are relative to the camera.
uniform sampler3D noise_map;

#include "lib/depth.glsl"
#include "lib/land.glsl"
#include "light/sky/cloud_mass.glsl"
#include "light/fog.glsl"
#include "light/lamps/lamp_light.glsl"
#include "light/sky/polarizer.glsl"
#include "props/district.glsl"
#include "sea/chop.glsl"
#include "sea/shallows.glsl"
#include "sea/wakes.glsl"
#include "water/optics.glsl"
#include "water/rain.glsl"
#include "water/white_water.glsl"

uniform sampler2D source_map, air_map;
uniform sampler2DArray tile_map;

in vec3 position;
in vec2 at_rest;
in vec4 swell, to_shore; // as sea.vert says

out vec4 result; // pre-exposed radiance; alpha is how far the temporal filter may trust its history

// What is known of the water at this pixel.
struct Water {
    Shore shore;
    Surf surf;
    Chop chop;
    Wake wake;
    highp vec3 direction; // unit, from the eye
    highp vec3 normal;
    highp float footprint; // metres
    highp float depth;     // over the ground
    highp float cover;     // 0 where the sand is bare, and 1 under water
    highp vec4 patches;    // noises about 0, some metres wide
    highp vec3 daylight;   // the radiance of something white, matt and level
    highp float sunlit;
};

const vec2 HARBOUR_MIDDLE = vec2(0.4 * STREET_CELL * float(STREET_COLUMNS), -10);

// 1 on the sheltered water by a town, and 0 in the open.
float in_harbour() {
    return ramp(170.0, 110.0, distance(district_metres(position), HARBOUR_MIDDLE));
}

// The scene without the sea, and its depth.
vec4 scene_at(vec2 place) {
    vec4 stored =
        texelFetch(source_map, ivec2(clamp(place * scene_size + jitter, vec2(0), scene_size - 1.0)), 0);
    return vec4(stored.rgb, stored.a * STORED_DEPTH_METRES);
}

// The bed fades by the Beer-Lambert law, and the water's own glow takes its place. `contact` is given the
// metres to whatever is behind the surface.
vec3 from_below(Water water, out float contact) {
    const vec3 STIRRED_ABSORPTION = vec3(1.0, 0.75, 0.8), STIRRED_SILT = vec3(0.09, 0.15, 0.125);
    const vec3 SHELF_SILT = vec3(0.003, 0.026, 0.034), SAND = vec3(0.3, 0.26, 0.19);
    float ahead = dot(position, view_ahead), stretch = length(position) / ahead;
    vec4 straight = scene_at((gl_FragCoord.xy - jitter) * scene_pixel);
    contact = (straight.a - ahead) * stretch;
    vec4 bed = scene_at(frame_place(position - vec3(water.normal.x, 0, water.normal.z) *
                                                   (0.45 * min(min(water.depth, 0.5 * contact), 2.5))));
    // Something in front of the water must not show up in it.
    if (bed.a < ahead) bed = straight;
    float behind = (bed.a - ahead) * stretch;
    // Nor must what is beyond the back of a wave.
    float beyond = max(
        ramp(0.0, 0.5, position.y + camera.y + water.direction.y * behind - max(position.y + camera.y, 0.0)),
        ramp(20.0, 45.0, behind - 3.0 * water.depth));
    bed.rgb = mix(bed.rgb, water.daylight * SAND * exp(-SEA_ABSORPTION * water.depth), beyond);

    float fresh = square(saturate(water.shore.fresh * (1.0 + 0.9 * water.patches.w)));
    vec3 absorption = mix(mix(SEA_ABSORPTION, STIRRED_ABSORPTION, water.surf.stir), BROOK_ABSORPTION, fresh);
    vec3 silt = mix(mix(SEA_SILT, SHELF_SILT, ramp(22.0, 4.0, water.depth)), STIRRED_SILT, water.surf.stir);
    silt = mix(silt, 2.0 * BROOK_SILT, fresh) * mix(1.0, 0.55, in_harbour());
    absorption *= 1.0 + 2.0 * in_harbour();
    float path = min(water.depth / refracted_cosine(water.direction.y), behind);
    // Light is scattered out of the way down as well as up.
    vec3 clearness =
        exp(-absorption * path - max(absorption - SEA_ABSORPTION, 0.0) * path - 0.035 * water.depth);
    return mix(water.daylight * silt, bed.rgb, clearness);
}

// Light that has gone into the back of a wave comes out of its face.
vec3 through_crest(Water water) {
    const vec3 GREEN = vec3(0.02, 0.15, 0.125);
    float facing = saturate(2.5 * dot(water.normal.xz, -water.direction.xz));
    float risen = saturate(0.25 + 0.5 * swell.z / surf_height + 1.2 * swell.w);
    float thin = 0.3 * risen * risen * facing + water.surf.lip * (0.35 + 0.65 * facing);
    float backlit = square(square(0.5 + 0.5 * dot(water.direction, sun)));
    return GREEN * thin * (0.45 * water.daylight + sun_colour * (0.45 * backlit * water.sunlit));
}

// What stands in the water or close by it, along a reflected ray; alpha is 0 if there is nothing.
vec4 found_along(vec3 ray) {
    const float GROWTH = 1.7;
    float random = dither(gl_FragCoord.xy), reach = mix(30.0, 160.0, in_harbour()); // metres
    for (float metres = (0.06 + 0.012 * length(position)) * safe_pow(GROWTH, random); metres < reach;
         metres *= GROWTH) {
        vec3 at = position + metres * ray;
        vec2 place = frame_place(at);
        vec4 seen = scene_at(place);
        float ahead = dot(at, view_ahead);
        if (seen.a < ahead && seen.a > ahead - 0.55 * metres - 0.1)
            return vec4(seen.rgb, ramp(0.5, 0.46, abs(place.x - 0.5)) * ramp(0.55, 0.47, abs(place.y - 0.5)));
    }
    return vec4(0);
}

// The sky and the land are so far off that the way of a ray alone finds them in the frame.
vec3 surroundings_along(vec3 ray, float roughness, float deep) {
    vec3 sky = blurred_sky(vec3(ray.x, max(ray.y, 0.05), ray.z), min(6.0 * roughness, 1.0));
    sky = mix(polarized(sky, ray), sky, overcast());
    vec2 place = frame_place(position + 400.0 * ray + 4.0 * length(position) * ray),
         off_centre = abs(place - 0.5);
    vec4 seen = scene_at(place);
    // Waves face every way, and would draw the outline of the land round each of them.
    float in_frame = mix(1.0, 0.6, ramp(0.0, 0.6, deep)) * ramp(0.5, 0.38, off_centre.y) *
                     ramp(0.62, 0.45, off_centre.x) * step(0.1, dot(ray, view_ahead));
    // The land has had no haze yet.
    seen.rgb = mix(min(seen.rgb, 4.0 * sky), sky * vec3(0.42, 0.58, 0.8),
                   is_sky(seen.a) ? 0.0 : 1.0 - exp(-seen.a / 900.0));
    return mix(sky, seen.rgb,
               in_frame * step(dot(position, view_ahead), seen.a) * ramp(0.2, 0.06, roughness));
}

// The sun's image, as a multiple of its irradiance, in facets whose slopes have this variance (Cox and Munk
// 1954).
float glitter(Water water, float variance) {
    vec3 halfway = unit(sun - water.direction);
    float cosine = max(dot(halfway, water.normal), 0.05), squared = cosine * cosine;
    float facets = exp((1.0 - 1.0 / squared) / variance) / (PI * variance * squared * squared);
    float seen = max(dot(water.normal, -water.direction), 0.0) + 0.6 * safe_sqrt(variance) + 0.02;
    // The few facets that hold it now are sparks. Their mean is about 1.
    float cell = exp2(ceil(safe_log2(water.footprint)));
    vec3 random = hash3(ivec3(floor((coast_place + position.xz) / cell), 0));
    float spark =
        square(square(0.5 + 0.5 * sin(TAU * (random.x + 1.5 * water_seconds)))) * square(random.y) * 11.0;
    facets *=
        mix(1.0, spark, 0.8 * ramp(0.002, 0.012, water.chop.roughness) * ramp(0.08, 0.3, -water.direction.y));
    return min(facets * water_fresnel(dot(halfway, sun)) / (4.0 * seen), 8.0);
}

vec3 with_reflection(Water water, vec3 colour, float gloss) {
    float variance = water.chop.roughness * water.cover + mix(0.004, 0.0011, water.cover),
          roughness = safe_sqrt(variance);
    // Of the waves that are too small to see, the sides that face the eye are those that show.
    float grazing = ramp(3.0 * roughness, 0.0, dot(water.normal, -water.direction));
    vec3 normal =
        unit(water.normal - vec3(water.direction.x, 0, water.direction.z) * (1.15 * roughness * grazing));
    float cosine = dot(normal, -water.direction);
    vec3 ray = reflect(water.direction, normal);
    // One that a wave sends down meets the next wave.
    float blocked = 0.65 * ramp(0.05, -0.12, ray.y);
    ray.y = abs(ray.y) + 0.6 * roughness * other_dither(gl_FragCoord.xy);
    float reflected = water_fresnel(abs(cosine) + 0.3 * roughness) * (1.0 - blocked) * gloss;
    vec3 mirrored = surroundings_along(unit(ray), roughness, water.depth);
    if ((water.shore.inshore > -40.0 && water.footprint < 0.2) || in_harbour() > 0.0) {
        vec4 found = found_along(unit(ray));
        mirrored = mix(mirrored, found.rgb, found.a);
    }
    return mix(colour, mirrored, reflected) +
           sun_colour * (water.sunlit * gloss * glitter(water, variance) * EFFECT(EFFECT_GLINTS));
}

// 0 to 1, and high where foam lasts longest.
float lace_at(vec2 place, float metres, float footprint) {
    float mip = safe_log2(0.6 * footprint / metres * float(textureSize(tile_map, 0).x));
    return square(
        textureLod(tile_map, vec3(place / metres, TILE_RIPPLES), round(mip + dither(gl_FragCoord.xy) - 0.6))
            .z);
}

// How much foam the wind has made at sea.
float whitecaps(Water water) {
    float height = 3.2 * swell.w + 0.75 * water.chop.crest + 1.6 * water.patches.z;
    float needed = mix(3.0, 1.55, ramp(0.15, 1.0, wind_strength));
    float cap = ramp(needed, needed + 0.8, height);
    float streak = 0.42 * ramp(needed - 0.7, needed + 0.6,
                               0.5 * height + 0.75 * water.chop.wake + 1.5 * water.patches.z);
    return max(max(cap, streak), 0.24 * ramp(0.55, 1.0, wind_strength) * (1.0 + 3.0 * water.patches.x)) *
           ramp(0.12, 0.3, wind_strength) * ramp(10.0, 90.0, -water.shore.inshore) *
           sea_exposure(water.shore.fresh);
}

// Its colour, and the share of the pixel that it covers.
vec4 foam_on(Water water, float contact) {
    const float LACE_METRES = COAST_PERIOD / 640.0, FINE_METRES = COAST_PERIOD / 2100.0,
                BUBBLE_METRES = COAST_PERIOD / 8100.0;
    float amount = max(max(water.surf.foam, water.wake.foam), whitecaps(water));
    // It gathers round whatever stands in the water.
    amount = max(amount, (0.3 + 1.1 * water.surf.stir) * ramp(1.2, 0.0, contact) *
                             ramp(0.02, 0.25, water.depth + 1.3 * water.direction.y * contact) *
                             sea_exposure(water.shore.fresh));
    amount =
        max(amount * (1.0 + 1.5 * water.patches.y * (1.0 - amount)), 1.12 * water.surf.roller) * water.cover;
    // The backwash combs it into streaks, with clear water between.
    vec2 along_shore = (coast_place + at_rest) / 16.0;
    float combed =
        textureLod(noise_map, vec3(along_shore * vec2(1, 0.25), 0.02 * water.shore.inshore), 0.0).z - 0.5;
    amount *= 1.0 + 2.2 * combed * ramp(1.0, 0.6, amount) * water.surf.stir;
    // From afar its threads are lost, and it is the rafts of them that make a lace.
    float rafts =
        lace_at(coast_place + at_rest + 9.0 * water.patches.xy, 8.0 * LACE_METRES, 3.0 * water.footprint);
    amount *= mix(1.0, 0.2 + 1.35 * rafts, ramp(0.04, 0.4, water.footprint) * (1.0 - water.surf.roller));
    amount = max(amount, 0.42 * water.surf.mark);
    // On a steep face, the pattern pours down it.
    vec2 place = coast_place + at_rest -
                 unit(vec3(to_shore.xy, 0)).xy * (water.surf.surge + 0.8 * water.surf.level) +
                 1.6 * water.patches.xw;
    float coarse = lace_at(place, LACE_METRES, water.footprint),
          fine = lace_at(place.yx, FINE_METRES, water.footprint);
    float bubbles = lace_at(place + 0.1 * coarse, BUBBLE_METRES, water.footprint);
    float lace = 0.55 * coarse + 0.29 * fine + 0.16 * bubbles,
          blur = 0.03 + 0.3 * ramp(0.03, 0.6, water.footprint);
    float over = lace - mix(0.7, 0.29, amount);
    // A film of single bubbles lies round the threads, which are thick only in their middles.
    float cover = (0.3 * ramp(-0.14 - blur, 0.0, over) * ramp(0.3, 0.7, 0.5 * (bubbles + fine)) +
                   0.33 * ramp(-blur, blur, over) + 0.5 * ramp(0.0, 0.2, over + 0.3 * (bubbles - 0.5))) *
                  ramp(0.03, 0.2, amount);

    // Heaps of it shade each other. A bore that is nearly spent has none.
    float tumbling = water.surf.roller * ramp(0.1, 0.45, water.depth);
    vec3 heaps = textureLod(noise_map,
                            vec3(place.x, 9.0 * position.y + 9.0 * camera.y + 8.0 * water_seconds, place.y) /
                                vec3(4, 32, 4),
                            0.0)
                     .xyz -
                 0.5;
    vec3 normal = unit(water.normal + tumbling * (3.0 * heaps + vec3(0, 0.2, 0)));
    // Where it lies thick, it is curdled into smaller ones.
    vec3 curds = textureLod(noise_map, vec3(place, water_seconds / 8.0), 0.0).xyz - 0.5;
    curds *= ramp(0.0, 0.25, over) * ramp(0.08, 0.02, water.footprint);
    normal = unit(normal + 3.2 * curds * vec3(1, 0, 1));
    float sunward = saturate(0.25 + 0.75 * dot(normal, sun)) - max(sun.y, 0.0);
    vec3 light = water.daylight + sun_colour * (water.sunlit * sunward / PI);
    // The foot of a roller is in its shade, and so are its hollows, which the sky and the water tint.
    float shade = tumbling * ramp(0.75, 0.15, water.surf.height + 2.2 * heaps.y + 1.2 * (coarse - 0.5));
    // A raft of it has a thickness, so its edge is bright towards the sun and dark away from it.
    vec2 to_sun = 0.035 * unit(vec3(sun.xz, 0)).xy;
    float relief = 0.55 * (coarse - lace_at(place + 2.0 * to_sun, LACE_METRES, water.footprint)) +
                   0.4 * (fine - lace_at((place + to_sun).yx, FINE_METRES, water.footprint));
    light *= 1.0 + clamp(2.6 * relief, -0.45, 0.35) * water.sunlit;
    return vec4(light * (0.2 + 0.6 * fine + 0.55 * bubbles + 0.3 * coarse * amount + 1.1 * curds.y - 0.06) *
                    mix(vec3(1), vec3(0.34, 0.45, 0.5), shade),
                min(cover, 1.0));
}

Water water_here(float footprint) {
    Water water;
    float distance = length(position);
    vec2 place = coast_place + position.xz;
    water.direction = position / distance;
    water.footprint = footprint;
    water.patches = textureLod(noise_map, vec3(place / 32.0, surf_clock / 16.0), 0.0) - 0.5;
    vec4 gusts = textureLod(noise_map, vec3(place / 1024.0, surf_clock / SURF_CYCLE), 0.0) - 0.5;
    // Far off, that would be seen to repeat, and slicks as wide as the weather take over.
    gusts.x = mix(
        gusts.x,
        0.7 * (textureLod(noise_map, vec3(in_clouds(position).xz / HEAP_METRES, cloud_slice + 0.5), 0.0).z -
               0.5),
        ramp(500.0, 1800.0, distance));
    float fine = textureLod(noise_map, vec3(place / 4.0, surf_clock / 2.0), 0.0).x - 0.5;
    water.patches.zw = 0.6 * water.patches.zw + gusts.zw;
    water.shore = shore_at(position.xz);
    water.surf = surf_at(position.xz, water.shore,
                         0.7 * water.patches.x + 0.6 * fine +
                             0.22 * (lace_at(place, COAST_PERIOD / 3300.0, footprint) - 0.5),
                         footprint);

    float ground = ground_height(position.xz + camera.xz);
    // Close to the waterline the ground has the shape of shore.h, which is finer than any map of it.
    float ideal =
        water.shore.inshore > 0.0 ? BEACH_SLOPE * water.shore.inshore : -shore_depth(-water.shore.inshore);
    if (abs(ground - ideal) < 0.04 + 0.002 * distance) ground = ideal;
    water.depth = max(to_shore.z + swell.z + water.surf.level - ground, water.surf.sheet);
    water.cover = ramp(0.0, 0.006, water.depth);

    float exposure = sea_exposure(water.shore.fresh);
    float ruffle = (1.0 + 2.2 * gusts.x + 1.0 * water.patches.y + rainfall) * mix(0.55, 1.0, exposure) *
                   (1.0 + 0.5 * water.surf.stir);
    // Currents bend the waves, so that their patterns never line up. A noise of 8 bits would do it in steps.
    vec2 bent = 6.0 * vec2(coast_wave(place.x, place.y, 7.0, 23.0, 0.0),
                           coast_wave(place.x, place.y, -19.0, 11.0, 0.0));
    bent += 17.0 * vec2(coast_wave(place.x, place.y, -3.0, 8.0, 0.03 * bent.y),
                        coast_wave(place.x, place.y, 9.0, 2.0, 0.03 * bent.x));
    water.chop = chop_at(at_rest + bent, footprint, to_shore.w,
                         max(ruffle, mix(0.75, 0.2, ramp(10.0, 200.0, distance))) *
                             mix(1.0, 0.3, in_harbour()) * ramp(-0.03, 0.2, water.depth),
                         0.6 + (3.0 * water.depth + 0.3 * max(-water.shore.inshore, 0.0)) * exposure);
    water.wake = wakes_at(position.xz, footprint, fine);
    vec2 slope = swell.xy + water.wake.slope + water.chop.slope * water.cover +
                 to_shore.xy * (water.surf.slope +
                                BEACH_SLOPE * ramp(-1.0, 1.0, water.shore.inshore) * step(-0.3, ground));
    if (rainfall > 0.0) slope += 0.3 * ramp(0.03, 0.008, footprint) * rain_rings(position.xz + camera.xz);
    // Water drains off the sand in rills.
    slope += (1.0 - water.cover) * 0.05 * (textureLod(noise_map, vec3(place, 0.5), 0.0).xy - 0.5);
    water.normal = unit(vec3(-slope.x, 1, -slope.y));
    water.sunlit = sun_on_water(position, 0.09) * past_clouds(position);
    water.daylight = skylight(vec3(0, 1, 0)) + sun_colour * (water.sunlit * sun.y / PI);
    return water;
}

vec4 shade(Water water) {
    const vec3 DAMP_SAND = vec3(0.5, 0.46, 0.41);
    float contact, distance = length(position);
    vec3 colour = from_below(water, contact) + through_crest(water);
    // seabed.frag has darkened what is under the still level.
    colour *= mix(vec3(1), DAMP_SAND,
                  max(water.surf.damp, water.cover) *
                      ramp(-0.25, 0.0, position.y + camera.y + water.direction.y * min(contact, 3.0)) *
                      ramp(0.6, 0.1, water.depth));
    colour *= 1.0 - 0.3 * water.surf.rim;
    float gloss = max(water.cover, 0.9 * water.surf.gloss * saturate(0.95 + 1.5 * water.patches.x));
    colour = with_reflection(water, colour, gloss);
    vec4 foam = foam_on(water, contact);
    colour = mix(colour, foam.rgb, foam.a);
    colour += lamp_light(
        Surface(vec3(0.6 * foam.a), water.normal, 0.0, 0.6 * gloss * (1.0 - foam.a), 0.0, 1.0, 0.0), position,
        -water.direction, 1.0);
    colour =
        mix(colour, through_air(colour, textureLod(air_map, gl_FragCoord.xy * scene_pixel, 0.0), distance),
            water.cover);
    colour = mix(colour, scene_at((gl_FragCoord.xy - jitter) * scene_pixel).rgb,
                 ramp(0.5 * TIDE_HEAD, TIDE_HEAD, to_shore.z));
    // It has no motion vectors, so its history would smear. In a paused world that is trusted wholly.
    return vec4(colour,
                1.0 / (1.0 + water.cover * frame_seconds * mix(500.0, 120.0, ramp(20.0, 200.0, distance))));
}

void main() {
    // Waves stand up, so at a slant they are not foreshortened as a flat pattern would be.
    float along_x = length(dFdx(position.xz)), along_y = length(dFdy(position.xz));
    float least = min(along_x, along_y);
    result = storable(shade(water_here(least * safe_pow(max(along_x, along_y) / max(least, 1e-6), 0.36))));
}
