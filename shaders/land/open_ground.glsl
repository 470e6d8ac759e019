// Ground with no trees on it: grass, moor, scree, rock, snow and gravel. It is the same at any
// distance, but for the patterns that have become too small to see.
#include "land/coats.glsl"
#include "land/fields.glsl"

// What is known of a point before its coats are chosen.
struct Bedrock {
    highp vec3 world;
    Layout on;
    highp vec4 broad, middling, small, fine; // noises about 0; the last is a sum of the two before it
    Jointing joints;
    Tile grain;            // the finest that can be seen from here
    highp float frayed;    // the same as one number about 0, which roughens every border
    highp float steepness; // 0 if it is level, and about 0.3 at 45 degrees
};

Bedrock bedrock_at(vec3 position, vec3 normal) {
    float distance = length(position), slant = max(abs(dot(normal, position)) / distance, 0.15);
    float footprint = pixel_width_at(distance) / safe_sqrt(slant);
    Bedrock at;
    at.world = position + camera;
    at.on = layout_on(at.world, normal, footprint);
    at.broad = blotches(at.world, 1300.0) - 0.5;
    at.middling = blotches(at.world, 130.0) - 0.5;
    at.small = (blotches(at.world, 17.0) - 0.5) * ramp(3.5, 1.0, footprint);
    at.fine = at.middling + 0.7 * at.small;

    at.joints = Jointing(vec3(0), 0.0, 0.0);
    float exposed = ramp(0.06, 0.2, 1.0 - normal.y);
    if (exposed > 0.0)
        at.joints = jointing_at(at.world + 6.0 * at.middling.xyz + 0.6 * at.small.xyz, 260.0, footprint,
                                1.2 * at.broad.xyz + 0.04 * at.middling.zwx);
    at.joints.tilt = exposed * (at.joints.tilt - normal * dot(normal, at.joints.tilt));
    at.joints.height *= exposed;

    float octave = floor(max(safe_log2(footprint * 100.0), 0.0) / 2.0 + other_dither(gl_FragCoord.xy));
    at.grain = pattern_of(at.on, TILE_ROCK, 5.3 * exp2(2.0 * octave), 0.015 * at.middling.xy);
    at.frayed = 0.5 * (at.grain.colour.g - 1.0) + at.grain.height - 0.5;
    at.steepness = 0.13 * at.frayed * exposed + 1.0 - mix(normal.y, unit(normal + at.joints.tilt).y, 0.33) +
                   0.22 * at.joints.height + 0.1 * at.fine.z;
    return at;
}

// Turf, loose stones or the rock itself. Soil holds on what is less steep, and less of it the higher that is.
// `drifted` is the share that will be hidden, and `rocky` is given that of bare rock.
Coat fixed_coat(Bedrock at, vec3 position, Cover cover, float shingly, float drifted, out float rocky) {
    const vec3 GRAVEL = vec3(0.175, 0.16, 0.135);
    float distance = length(position);
    float barren = ramp(TREE_LINE, SNOW_LINE, at.world.y + 500.0 * at.broad.w);
    rocky = ramp(0.0, 0.035, at.steepness - mix(0.47, 0.24, barren) - 0.12 * (cover.hollow - 0.5));
    float sliding =
        0.6 * ramp(0.15, 0.26, at.steepness) * ramp(TREE_LINE - 350.0, TREE_LINE + 50.0, at.world.y);
    float scree = ramp(
        0.0, 0.25, max(barren, sliding) + 0.9 * (cover.hollow - 0.55) + at.fine.w + 1.9 * at.steepness - 1.0);
    float loose = max(scree, shingly);

    vec3 stone = rock_colour(at.world, at.joints, cover.hollow, at.broad, at.fine);
    Coat coat = Coat(stone, vec2(0), 1.0);
    if (max(max(loose, rocky), drifted) < 1.0)
        coat = turf(at.on, at.world, distance, cover.dryness, at.broad, at.fine);
    if (loose > 0.0) {
        vec3 colour = mix(0.9 * stone, GRAVEL, 0.4 + 0.6 * shingly) *
                      mix(1.0, 0.5, shingly * ramp(40.0, 400.0, distance));
        coat = mix_coats(coat, stones(at.on, position / distance, colour, at.fine), loose);
    }
    float lightness = max(1.0 + 0.7 * at.joints.height + 0.45 * at.joints.shade + 0.9 * at.small.z, 0.2);
    vec3 colour = stone * safe_pow(at.grain.colour, vec3(0.8)) * lightness;
    return mix_coats(coat, Coat(colour, 1.3 * at.grain.slope, ramp(-0.55, 0.1, at.joints.height)), rocky);
}

// Old snow is grey with dust where it is thin.
vec3 snow_colour(Bedrock at, float depth) {
    const vec3 SNOW = vec3(0.7, 0.73, 0.78), DUST = vec3(0.62, 0.58, 0.52);
    return SNOW * mix(DUST, vec3(1), ramp(0.0, 0.26, depth + 0.3 * at.small.w));
}

Surface open_ground(vec3 position, vec3 normal, Cover cover, float wetness) {
    Bedrock at = bedrock_at(position, normal);
    // By the sea, what is bare is sand, which sand.frag draws.
    float shingly = ramp(0.04, 0.3, cover.shingle * (1.0 + 1.5 * at.fine.x)) *
                    ramp(0.6, 0.8, wetness + 0.02 * at.world.y);
    // Snow lies in gullies and on ledges, and leaves the ground dark as it melts.
    float depth = 0.72 * cover.snow - 0.24 + 0.6 * (cover.hollow - 0.5) - 1.7 * max(at.steepness - 0.1, 0.0) +
                  0.2 * at.fine.y - 0.15 * at.frayed;
    float cold = ramp(0.02, 0.1, cover.snow), snowy = ramp(-0.03, 0.07, depth) * cold;

    float rocky;
    Coat coat = fixed_coat(at, position, cover, shingly, snowy, rocky);
    coat.colour *= 1.0 - 0.35 * ramp(-0.16, 0.0, depth) * cold;
    if (snowy > 0.0) coat = mix_coats(coat, drifts(at.on, snow_colour(at, depth), at.fine), snowy);
    coat.slope += snowy * (0.3 * at.grain.slope + 0.22 * at.small.xy);
    // What lies on the rock still shows a little of its shape.
    float steep = ramp(0.1, 0.3, at.steepness),
          jointed = mix(mix(0.15 * steep, 0.8, rocky), 0.4 * steep, snowy);

    float soaked = ramp(0.72, 0.97, wetness);
    Surface surface;
    surface.albedo = coat.colour * (1.0 - 0.62 * soaked);
    surface.normal = unit(normal + tilt_of(at.on, coat.slope) + jointed * at.joints.tilt);
    surface.roughness = mix(0.85, 0.5, max(snowy, soaked));
    surface.specular = mix(0.04, 0.2, max(snowy, soaked));
    surface.translucency = 0.0;
    surface.openness = coat.openness * mix(1.0, 0.7, cover.hollow) * (0.6 + 0.4 * normal.y);
    surface.emission = 0.0;
    return surface;
}

Surface mix_surfaces(Surface a, Surface b, float t) {
    return Surface(mix(a.albedo, b.albedo, t), unit(mix(a.normal, b.normal, t)),
                   mix(a.roughness, b.roughness, t), mix(a.specular, b.specular, t),
                   mix(a.translucency, b.translucency, t), mix(a.openness, b.openness, t), 0.0);
}
