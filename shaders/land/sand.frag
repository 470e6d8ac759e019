// The sea's sand: its bed, the beach and the dunes. What is not sand is left to the other shaders of the
// ground.
#include "land/coats.glsl"
#include "land/fields.glsl"
#include "land/shores.glsl"
#include "lib/prints.glsl"
#include "surf.h"

in vec3 position;

struct Sand {
    highp vec3 world, colour;
    highp vec2 slope;                 // in x and z
    highp vec4 broad, middling, fine; // noises about 0
    highp float footprint, openness;
};

// Ridges that lie across `way`, `metres` apart. A wave is turned by a complex noise, so that they bend, and
// fork wherever that is 0. It returns the slope along that way, and the height about 0.
vec2 ripples(Sand sand, vec2 way, float metres) {
    vec2 place = sand.world.xz * mat2(way, -way.y, way.x);
    vec4 bends = blotches(vec3(place.x, 0, 0.8 * place.y), 170.0 * metres) - 0.5;
    vec2 forks =
        blotches(vec3(place.x, 9, 0.85 * place.y), 23.0 * metres).xy - 0.5 + 0.13 * bends.zw + vec2(0.015, 0);
    float turns = fract(place.x / metres + 11.0 * bends.x + safe_atan(forks.y, forks.x) / TAU);
    // The back is long and straight, and the lee short and steep.
    float soft = 0.05 + 0.6 * sand.footprint / metres;
    float lee = ramp(0.58 - soft, 0.58 + soft, turns) * ramp(1.0, 0.72, turns);
    float shown = ramp(0.6 * metres, 0.22 * metres, sand.footprint) * ramp(-0.01, 0.09, length(forks));
    return shown * vec2(1.0 * ramp(0.0, 0.45, turns) * ramp(0.64, 0.52, turns) - 1.25 * lee,
                        -cos(TAU * (turns - 0.1)));
}

// Grit: one grain in some of the cells of a grid, lit on one side and with a shadow on the other.
void add_grit(inout Sand sand, float cell, float share) {
    vec2 at = sand.world.xz / cell;
    vec3 random = hash3(ivec3(floor(at), 7));
    float pick = fract(57.0 * random.z), radius = 0.05 + 0.13 * pick * pick,
          blur = 0.5 * sand.footprint / cell;
    vec2 away = (fract(at) - 0.3 - 0.4 * random.xy) * vec2(0.75 + 0.5 * random.y, 1);
    float there = step(random.z, share) * ramp(0.3, 0.08, blur);
    float grain = there * ramp(radius + blur, radius - blur, length(away));
    sand.colour *= 1.0 - 0.55 * there * ramp(radius + blur, 0.5 * radius, length(away + sun.xz * radius)) *
                             (1.0 - grain);
    sand.colour *= mix(1.0, mix(0.25, 1.6, square(fract(31.0 * random.x))), grain);
    sand.slope -= grain * away / radius;
}

void add_dune(inout Sand sand, Shore shore, out float calm) {
    const vec3 CREST = vec3(0.98, 0.88, 0.75), SLACK = vec3(0.74, 0.7, 0.66);
    const vec2 WIND = vec2(WIND_X, WIND_Z);
    float step_metres = 0.025 + 0.5 * sand.footprint, rounding = 0.02 + 0.5 * sand.footprint;
    // A step along z, a step along x, and last the place itself. A beach has none.
    Dune dune = Dune(0.0, -1e3);
    for (int i = shore.dunes > 0.0 ? 2 : -1; i >= 0; i--) {
        vec2 aside = vec2(i & 1, i >> 1);
        dune = dune_here(position.xz + step_metres * aside, shore.dunes, rounding);
        sand.slope += (aside - float(i == 0)) * dune.height / step_metres;
    }
    float there = ramp(0.0, 0.1, shore.dunes),
          slipping = there * ramp(0.0, 0.04 + sand.footprint, dune.past_brink + 0.12 * sand.fine.x) *
                     ramp(0.0, 1.6, dune.height);
    // The wind leaves the fine, warm grains on the crests, and the coarse, grey ones between.
    sand.colour *=
        mix(vec3(1), mix(SLACK, CREST, ramp(0.0, 4.5, dune.height + 1.2 * sand.middling.x)), there);
    sand.openness *= 1.0 - 0.2 * there * ramp(3.0, 0.0, dune.height);
    // In the slacks a damp crust shows through.
    float crust = there * ramp(1.2, -0.6, dune.height + 2.0 * sand.middling.z + 0.8 * sand.fine.y);
    sand.colour *= 1.0 - 0.14 * crust;
    sand.slope += crust * 0.3 * sand.fine.xz;
    sand.openness *= 1.0 - 0.45 * slipping;
    // Tongues of sand have slid down the slip face.
    vec2 place = dune_place + position.xz * mat2(WIND, -WIND.y, WIND.x);
    vec4 slides = blotches(vec3(0.13 * place.x, 0, place.y + 0.3 * sand.fine.z), 7.0) - 0.5;
    // Each has a level back and a sharp edge.
    slides.x = 0.3 * slides.x + 0.45 * ramp(0.018 + 0.1 * sand.footprint, 0.0, abs(slides.y - 0.03)) *
                                    sign(slides.z) * ramp(0.25, 0.03, sand.footprint);
    slides.y = 0.5 * slides.y + 0.22 * ramp(0.02, 0.04, slides.y);
    sand.slope += slipping * vec2(-WIND.y, WIND.x) * 0.55 * slides.x * ramp(0.0, 2.5, dune.past_brink);
    sand.colour *= 1.0 + slipping * (0.3 * slides.y - 0.28);
    // Old slip faces crop out on the back, as dark bands of heavy grains.
    float beds =
        blotches(vec3(place.x + 14.0 * sand.middling.w - 2.0 * dune.height, 0, 0.1 * place.y), 13.0).w;
    sand.colour *= 1.0 - there * (1.0 - slipping) *
                             (0.2 * (beds - 0.5) * ramp(1.5, 0.3, sand.footprint) + 0.06 * sand.fine.z) *
                             (1.0 + 3.0 * sand.middling.y);
    sand.slope += there * (1.0 - slipping) * 0.12 * sand.middling.zw;
    // Sand streams up the back in snakes, which are thickest at the brink.
    float streams =
        blotches(vec3(0.25 * (place.x - sand_drift), 6.0 * sand.middling.y, place.y + 2.0 * sand.middling.z),
                 6.0)
            .z;
    sand.colour *= 1.0 + 0.3 * there * (1.0 - slipping) * ramp(0.15, 0.7, wind_strength) *
                             ramp(-25.0, 0.0, dune.past_brink) * ramp(0.5, 0.7, streams) *
                             (1.0 - rain_wetness);
    calm = slipping;
}

// Each tide has left a line of weed and broken shell, and has sorted the grains into bands.
void add_beach(inout Sand sand, float inshore, Tile grains) {
    const vec3 WRACK = vec3(0.035, 0.024, 0.012);
    float wandering = inshore + 4.0 * sand.middling.x + 1.2 * sand.fine.x;
    vec4 bands = blotches(vec3(0.012 * sand.world.x, wandering, 0.012 * sand.world.z), 9.0) - 0.5;
    float beach = ramp(-3.0, 2.0, inshore) * ramp(45.0, 28.0, inshore);
    sand.colour *= 1.0 + 0.45 * bands.x * beach;
    float line = max(ramp(1.6, 0.0, abs(wandering - WRACK_LINE)),
                     0.7 * ramp(0.8, 0.0, abs(wandering - 0.72 * WRACK_LINE))) *
                 (1.0 + 3.0 * sand.middling.w);
    float strewn = line * 0.42 - 0.16 + 1.1 * sand.fine.z;
    float blur = 0.02 + 0.3 * ramp(0.01, 0.2, sand.footprint);
    sand.colour = mix(sand.colour, WRACK,
                      beach * 0.8 * ramp(9.0, 20.0, length(position)) *
                          ramp(-blur, blur + 0.1, 1.6 * grains.height + 0.8 * strewn - 1.36));
}

// Dead coral, with a living crust.
void add_reef(inout Sand sand, float share, Layout on) {
    const vec3 ROCK = vec3(0.36, 0.31, 0.24), ALGAE = vec3(0.17, 0.14, 0.07), CRUST = vec3(0.36, 0.22, 0.2);
    Tile rubble = pattern_of(on, TILE_COBBLES, 0.9, 0.3 * sand.fine.xy),
         rock = pattern_of(on, TILE_ROCK, 1.9, 0.2 * sand.fine.zw);
    share = ramp(-0.08, 0.3,
                 1.3 * share + 0.7 * sand.fine.y + 1.1 * sand.middling.z * ramp(0.1, 0.5, sand.footprint) +
                     0.3 * rubble.height - 0.4);
    vec4 crust = blotches(sand.world, 0.9);
    float crevices = ramp(-0.15, 0.1, sand.fine.x + 0.6 * sand.middling.w);
    vec3 colour = mix(mix(ROCK, ALGAE, ramp(-0.1, 0.12, sand.fine.z + 0.4 * rock.height - 0.2)), CRUST,
                      ramp(0.08, 0.16, sand.fine.w));
    sand.colour = mix(sand.colour,
                      colour * luminance(rock.colour * rubble.colour) * mix(0.1, 0.45, crevices) *
                          mix(0.35, 2.2, ramp(0.42, 0.62, crust.x)),
                      share);
    sand.slope -= share * 1.3 * (rubble.slope + rock.slope) * vec2(1, -1);
    sand.openness *= 1.0 - 0.5 * share * ramp(0.6, 0.2, rubble.height);
}

Surface sand_surface(Sand sand, Shore shore, Cover cover, Layout on) {
    const vec3 SAND = vec3(0.5, 0.39, 0.285), CORAL_SAND = vec3(0.62, 0.56, 0.43),
               SEAGRASS = vec3(0.04, 0.055, 0.02), GRASS = vec3(0.06, 0.066, 0.028);
    float sunken = ramp(-2.0, -25.0, shore.inshore),
          dry = ramp(0.5 * WRACK_LINE, 0.8 * WRACK_LINE, shore.inshore + 6.0 * sand.middling.y);
    Tile grains = pattern_of(on, TILE_SANDSTONE, 0.9, vec2(0)),
         litter = pattern_of(on, TILE_MOSS, 1.3, 0.1 * sand.fine.xy);
    sand.colour = mix(SAND, CORAL_SAND, sunken) * (1.0 + 0.3 * sand.broad.x + 0.2 * sand.middling.z) *
                  mix(1.0, luminance(grains.colour), 0.3);
    sand.colour *=
        1.0 + 0.3 * (hash3(ivec3(sand.world.xz * exp2(floor(-safe_log2(sand.footprint))), 0)).x - 0.5) *
                  mix(0.35, 1.0, ramp(0.05, 0.003, sand.footprint));
    float gritty =
        ramp(-0.15, 0.25, sand.fine.w + sand.middling.x) * mix(0.5, 0.03, ramp(0.0, 0.1, shore.dunes));
    add_grit(sand, 0.023, 0.08 + gritty);
    add_grit(sand, sand.footprint > 0.035 ? 0.23 : 0.067, 0.6 * gritty);
    float calm;
    add_dune(sand, shore, calm);
    add_beach(sand, shore.inshore, litter);

    // Waves ripple the bed, and the wind what is dry. The swash smooths what lies between.
    bool under = shore.inshore < 0.0;
    vec2 way = under ? vec2(0.2, -0.98) : vec2(WIND_X, WIND_Z);
    vec2 ridges = ripples(sand, way, under ? 0.32 : 0.13), swales = ripples(sand, way, under ? 2.3 : 0.9);
    float rippled =
        under ? sunken : dry * (1.0 - calm) * ramp(-0.22, 0.06, sand.middling.w + 0.6 * shore.dunes - 0.1);
    sand.slope += way * rippled * (0.4 * ridges.x + 0.03 * swales.x);
    sand.colour *= 1.0 + rippled * (0.05 * ridges.y + 0.02 * ridges.x);
    // Above the tide it is pitted and scuffed.
    Tile pits = pattern_of(on, TILE_COBBLES, 4.3, 0.12 * sand.fine.zw),
         crumbs = pattern_of(on, TILE_MUD, 1.7, 0.1 * sand.fine.xy);
    float scuffed = dry * ramp(0.12, 0.0, shore.dunes),
          trampled = scuffed * ramp(-0.2, 0.1, sand.middling.z + 0.5 * sand.fine.x);
    sand.slope +=
        (0.3 * grains.slope * (0.4 + dry) +
         (0.1 + 0.7 * scuffed) * crumbs.slope * ramp(0.12, 0.0, shore.dunes) - 0.8 * trampled * pits.slope) *
            vec2(-1, 1) +
        (0.55 * scuffed + 0.05) * sand.fine.xy + 0.1 * sunken * sand.middling.xy;
    sand.colour *= 1.0 - 0.35 * trampled * (pits.height - 0.45);
    // From afar, the grass on still sand is only a colour.
    Tile tussocks = pattern_of(on, TILE_COBBLES, 47.0, 0.1 * sand.middling.xy);
    float grassy = ramp(FOREDUNE_START, FOREDUNE_START + 12.0, shore.inshore) * ramp(0.03, 0.0, shore.dunes) *
                   ramp(25.0, 70.0, length(position));
    sand.colour = mix(
        sand.colour, GRASS,
        0.9 * grassy *
            ramp(-0.1, 0.3,
                 1.2 * sand.middling.y + 0.8 * sand.broad.z + sand.fine.y + 1.3 * (tussocks.height - 0.55)));

    sand.colour =
        mix(sand.colour, SEAGRASS,
            0.8 * sunken * ramp(0.6, 0.9, cover.hollow + 0.5 * sand.middling.x + 0.4 * sand.fine.x));
    if (under) add_reef(sand, 1.0 - 2.0 * cover.hollow, on);
    return Surface(sand.colour, unit(vec3(-sand.slope.x, 1, -sand.slope.y)), 0.8, 0.06, 0.0, sand.openness,
                   0.0);
}

void main() {
    Sand sand;
    sand.world = position + camera;
    float level = dithered_level(position.xz, other_dither(gl_FragCoord.yx));
    vec3 normal = unpack_normal(read_field(sand.world.xz, level, FIELD_SURFACE).xy).xzy;
    Cover cover = unpack_cover(read_field(sand.world.xz, level, FIELD_COVER));
    Shore shore = shore_at(position.xz);
    float distance = length(position), slant = max(abs(dot(normal, position)) / distance, 0.1);
    sand.footprint = pixel_width_at(distance) / safe_sqrt(slant);
    sand.broad = blotches(sand.world, 256.0) - 0.5;
    sand.middling = blotches(sand.world, 32.0) - 0.5;
    sand.fine = (blotches(sand.world, 4.0) - 0.5) * ramp(0.8, 0.2, sand.footprint);
    sand.slope = -normal.xz / normal.y;
    sand.openness = 1.0;

    Surface surface = sand_surface(
        sand, shore, cover, Layout(plan_of(sand.world), vec3(1, 0, 0), vec3(0, 0, -1), sand.footprint));
    press_prints(surface, position, 0.5);
    write_surface(surface, vec2(0));
    float edge = 0.45 + 1.1 * sand.fine.w + 0.25 * (dither(gl_FragCoord.xy) - 0.5);
    if (cover.shingle * shore.marine < clamp(edge, 0.05, 0.95)) discard;
}
