// The forest floor: litter, trodden earth, moss, rock and puddles, each showing where it stands highest.
#include "land/open_ground.glsl"
#include "lib/prints.glsl"

in vec3 position;

const float MUD_TILE_METRES = 1.5;
const float ROCK_TILE_METRES = 5.0;
const float WASHED_WETNESS = 0.9; // above which running water has washed the earth from between the stones
const vec3 ROCK_COLOUR = vec3(0.075, 0.068, 0.055);
const vec3 SOAKED_TINT = vec3(0.6, 0.55, 0.5);
const Tile STUDIO_FLOOR = Tile(vec3(0.14), 0.0, vec2(0)); // under one subject alone

// What is known of a point before any tile is read.
struct Spot {
    highp vec3 world;
    highp vec3 normal;      // of the land
    highp vec4 broad, fine; // four fields of noise each
    highp float land_wetness;
    highp float wetness;   // the same, made patchy
    highp float from_path; // in half-widths of the nearest path's tread, with a ragged edge
    Cover cover;
    highp float bias; // for mips
};

Spot read_spot() {
    Spot spot;
    spot.world = position + camera;
    spot.broad = blotches(spot.world, 13.0);
    spot.fine = blotches(spot.world, 2.7);
    float level = dithered_level(position.xz, other_dither(gl_FragCoord.yx));
    vec4 field = read_field(spot.world.xz, level, FIELD_SURFACE);
    spot.cover = unpack_cover(read_field(spot.world.xz, level, FIELD_COVER));
    spot.normal = unpack_normal(field.xy).xzy;
    spot.from_path = field.z * PATH_FIELD_RANGE + 1.5 * (spot.fine.x - 0.5);
    spot.land_wetness = field.w;
    spot.wetness = spot.land_wetness + 0.35 * (spot.fine.w - 0.5);
    spot.bias = slant_bias(spot.normal, position);
    return spot;
}

// Two copies, one turned and scaled, interlock along a wandering line, so that no repeat shows.
Tile read_untiled(vec2 uv, float layer, float choice, float bias) {
    const mat2 ASKEW = mat2(0.6, 0.8, -0.8, 0.6);
    Tile first = read_tile(uv, layer, bias);
    Tile second = read_tile(ASKEW * uv * 0.83, layer, bias);
    second.slope *= ASKEW;
    return mix_tiles(first, second, ramp(-0.06, 0.06, 4.0 * (choice - 0.5) + second.height - first.height));
}

bool is_washed(Spot spot) {
    float ragged = 0.25 * (spot.fine.y - 0.5) + 0.04 * dither(gl_FragCoord.xy);
    return spot.land_wetness + ragged > WASHED_WETNESS;
}

// Mud, or cobbles where it has been washed away. It is palest on a path.
Tile read_earth(Spot spot, bool washed) {
    float layer = float(washed ? TILE_COBBLES : TILE_MUD);
    Tile earth = read_untiled(plan_of(spot.world) / MUD_TILE_METRES, layer, spot.broad.y, spot.bias);
    float paleness = ramp(0.36, 0.64, 0.5 * (spot.broad.z + spot.fine.y));
    earth.colour *= mix(vec3(0.5, 0.54, 0.58), vec3(1.25, 1.15, 1.0), paleness);
    earth.colour *= mix(1.15, 0.6, ramp(0.2, 1.3, spot.from_path)) * (washed ? 2.6 : 1.0);
    return earth;
}

// Feet and floods sweep away all but the odd leaf. It is 1 on a path, and more by the water.
float sweeping(Spot spot) {
    return max(ramp(1.35, 0.25, spot.from_path), 1.3 * ramp(0.82, 0.95, spot.land_wetness));
}

// Lays the litter on the earth, and returns how much of the point it covers.
float strew(inout Tile earth, Tile litter, Spot spot, float swept) {
    float thoroughness = 0.64 + 1.5 * (spot.broad.w - 0.5) + 1.2 * (spot.fine.z - 0.5);
    float showing = litter.height - 0.02 - swept * thoroughness;
    float cover = ramp(0.0, 0.05, showing);
    // Leaves on the tread are trodden to the colour of the earth.
    litter.colour = mix(litter.colour * (0.7 + litter.height), earth.colour, 0.2 * min(swept, 1.0));
    // Where a leaf lies on bare earth, its rim is in its own shade.
    earth.colour *= 1.0 - 0.5 * ramp(-0.16, 0.0, showing);
    earth = mix_tiles(earth, litter, cover);
    return cover;
}

// Water stands in the hollows of level earth, and rain fills those on a path.
float puddle_share(Spot spot, float earth_height, float swept) {
    float wetness = spot.wetness + 0.36 * puddle_fullness * min(swept, 1.0);
    float wettest = 0.74 + 0.07 * puddle_fullness;
    float water_height = 1.7 * (min(wetness, wettest) - 0.55) + 0.16;
    return ramp(0.0, 0.035, water_height - earth_height) * ramp(0.985, 0.997, spot.normal.y);
}

float above_floods(Spot spot) {
    return ramp(WASHED_WETNESS, 0.8, spot.land_wetness);
}

// Moss grows in damp hollows, away from paths.
float moss_share(Spot spot, float moss_height, float ground_height) {
    float cushion = 0.6 * spot.broad.w + 0.4 * spot.fine.z + 0.2 * spot.wetness;
    cushion += 0.15 * moss_height - 0.2 * ground_height;
    return ramp(0.0, 0.1, cushion - 0.66) * ramp(0.8, 1.3, spot.from_path) * above_floods(spot);
}

// Far off, where no seedlings are drawn, the floor takes on their green.
float seedling_share(Spot spot) {
    float far = ramp(14.0, 30.0, length(position));
    float patches = ramp(1.0, 2.0, spot.from_path) * ramp(0.35, 0.55, spot.fine.y);
    return far * patches * above_floods(spot) * ramp(0.6, 0.8, spot.normal.y);
}

// Whether a wall's tile runs along z, and not x.
bool faces_x(Spot spot) {
    return abs(spot.normal.x) > abs(spot.normal.z);
}

vec2 wall_place(Spot spot) {
    return vec2(faces_x(spot) ? spot.world.z : spot.world.x, spot.world.y);
}

// The rock of a steep bank, streaked by what runs down it. `mossy` is the share of the point that has moss.
Tile read_rock(Spot spot, out float mossy) {
    vec2 uv = wall_place(spot) / ROCK_TILE_METRES;
    float mip = tile_mip(uv, dithered_mip_bias());
    Tile rock = Tile(vec3(0), 0.0, vec2(0));
    vec4 runs = vec4(0);
    // Rock shows only on ground that is steeper still.
    if (spot.normal.y < 0.9) {
        rock = read_tile_mip(uv, float(TILE_ROCK), mip);
        rock.slope = tile_slope(uv, float(TILE_ROCK), mip);
        runs = blotches(spot.world * vec3(1, 0.15, 1), 21.0);
    }
    float stain = mix(1.0, 0.3, ramp(0.42, 0.62, runs.x));
    rock.colour *= stone_tint * ROCK_COLOUR / PATTERN_GREY * (0.4 + 1.2 * spot.broad.z) * stain;
    float cushion = 0.5 * runs.y + 0.3 * spot.broad.x + 0.3 * spot.fine.z + 0.2 * (0.5 - rock.height);
    mossy = ramp(0.75, 0.6, spot.normal.y) * ramp(0.5, 0.6, cushion);
    return rock;
}

// The land's normal, tilted by small hummocks and by a tile that is laid flat, or upright as a wall.
vec3 tilted_normal(Spot spot, vec2 slope, bool wall) {
    vec3 along_u = wall && faces_x(spot) ? vec3(0, 0, 1) : vec3(1, 0, 0);
    vec3 along_v = wall ? vec3(0, 1, 0) : vec3(0, 0, -1);
    vec3 hummocks = vec3(spot.fine.y - 0.5, 0, spot.fine.w - 0.5) * 0.9 * (1.0 - solo);
    return spot.normal + hummocks + slope.x * along_u + slope.y * along_v;
}

void main() {
    Spot spot = read_spot();
    vec2 plan = plan_of(spot.world);
    bool washed = is_washed(spot);
    float swept = sweeping(spot);

    Tile ground = read_earth(spot, washed);
    float water = puddle_share(spot, ground.height, swept) * float(!washed);
    float soaked = ramp(0.3, 0.72, spot.wetness - 0.4 * (ground.height - 0.5));

    Tile litter = read_untiled(plan / LITTER_TILE_METRES, float(TILE_LITTER), spot.broad.x, spot.bias);
    float strewn = strew(ground, litter, spot, swept);
    water *= 1.0 - strewn;

    Tile moss =
        read_flat_tile(1.7 * (spot.normal.y < 0.6 ? wall_place(spot) : plan), float(TILE_MOSS), spot.bias);
    float unburied = ramp(0.55, 0.35, strewn * litter.height);
    float mossy = moss_share(spot, moss.height, ground.height) * (1.0 - water) * unburied;

    float rock_moss;
    Tile rock = read_rock(spot, rock_moss);
    float rocky = ramp(0.0, 0.06, 0.74 - spot.normal.y + 0.25 * (rock.height - 0.5));
    ground = mix_tiles(ground, rock, rocky);

    mossy = max(max(mossy, seedling_share(spot)), rock_moss);
    moss.colour *= (0.3 + 1.1 * spot.fine.x) * (1.0 - 0.6 * rocky * ramp(0.6, 0.4, spot.broad.y));
    ground.colour = mix(ground.colour * mix(vec3(1), SOAKED_TINT, soaked), moss.colour, mossy);

    // Further still no shrubs are drawn either, so it takes on their shade.
    ground.colour *= 1.0 - ramp(70.0, 105.0, length(position)) * spot.cover.wooded *
                               mix(0.85, 0.4, ramp(0.4, 0.6, spot.broad.z));

    float outdoors = 1.0 - solo;
    ground = mix_tiles(ground, STUDIO_FLOOR, solo);
    water *= outdoors;

    Surface surface;
    surface.albedo = ground.colour * (1.0 - 0.35 * water);
    surface.normal = unit(mix(tilted_normal(spot, ground.slope, rocky > 0.5), vec3(0, 1, 0), water));
    surface.roughness = mix(mix(0.8, 0.42, soaked * (1.0 - mossy)), 0.07, water);
    surface.specular = mix(0.04, 0.7, max(0.16 * soaked, water)) * (1.0 - mossy);
    surface.translucency = 0.0;
    surface.openness = mix(1.0, 0.85, ramp(0.9, 2.4, spot.from_path) * (1.0 - rocky) * outdoors);
    surface.emission = 0.0;
    // A path is trodden earth in open country too.
    float open = ramp(0.3, 0.7, spot.cover.treeless + spot.fine.z - 0.5) * outdoors;
    open *= max(ramp(0.6, 1.5, spot.from_path), spot.cover.shingle);
    if (open > 0.0)
        surface = mix_surfaces(surface, open_ground(position, spot.normal, spot.cover, spot.wetness), open);
    float softness = (1.0 - 0.75 * strewn) * (1.0 - mossy) * (1.0 - rocky) * (1.0 - water) * outdoors;
    press_prints(surface, position, softness);
    write_surface(surface, vec2(0));
}
