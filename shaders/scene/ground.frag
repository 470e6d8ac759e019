// The forest floor: litter, trodden earth, moss, rock and puddles, each showing where it stands highest.
#include "lib/prints.glsl"
#include "lib/tiles.glsl"

uniform sampler2D field_map;

in vec3 position;

const float MUD_TILE_METRES = 1.5;
const float ROCK_TILE_METRES = 5.0;
const mat2 ASKEW = mat2(0.6, 0.8, -0.8, 0.6);

// Two copies, one turned and scaled, interlock along a wandering line, so that no repeat shows.
Tile read_untiled(vec2 uv, float layer, float choice, float bias) {
    Tile first = read_tile(uv, layer, bias), second = read_tile(ASKEW * uv * 0.83, layer, bias);
    second.slope *= ASKEW;
    return mix_tiles(first, second, ramp(-0.06, 0.06, 4.0 * (choice - 0.5) + second.height - first.height));
}

void main() {
    vec3 world = position + camera;
    vec4 field = textureLod(field_map, world.xz / vec2(land_width, land_depth), 0.0);
    vec3 level = unpack_normal(field.xy).xzy;
    vec4 broad = blotches(world, 13.0), fine = blotches(world, 2.7);
    float bias = slant_bias(level, position);
    vec2 flat_uv = vec2(world.x, -world.z);
    Tile litter = read_untiled(flat_uv / LITTER_TILE_METRES, float(TILE_LITTER), broad.x, bias);
    // Running water has washed the earth from between the stones.
    bool washed = field.w + 0.25 * (fine.y - 0.5) + 0.04 * dither(gl_FragCoord.xy) > 0.9;
    Tile ground = read_untiled(flat_uv / MUD_TILE_METRES, float(washed ? TILE_COBBLES : TILE_MUD), broad.y, bias);
    float wetness = field.w + 0.35 * (fine.w - 0.5), from_path = field.z * PATH_FIELD_RANGE + 1.5 * (fine.x - 0.5);
    ground.colour *= mix(vec3(0.7, 0.72, 0.74), vec3(1.3, 1.2, 1.08), ramp(0.3, 0.7, 0.5 * (broad.z + fine.y)));
    ground.colour *= mix(1.15, 0.6, ramp(0.2, 1.3, from_path)) * (washed ? 2.6 : 1.0);

    // Feet and floods sweep away all but the odd leaf.
    float swept = max(ramp(1.35, 0.25, from_path), 1.3 * ramp(0.82, 0.95, field.w));
    float showing = litter.height - 0.02 - swept * (0.68 + 0.9 * (broad.w - 0.5) + 0.7 * (fine.z - 0.5));
    float strewn = ramp(0.0, 0.05, showing);
    float water = ramp(0.0, 0.035, 1.7 * (min(wetness + 0.36 * puddle_fullness * min(swept, 1.0), 0.74 + 0.07 * puddle_fullness) - 0.55) + 0.16 - ground.height) * (1.0 - strewn) * ramp(0.985, 0.997, level.y) * float(!washed);
    // Leaves on the tread are trodden to the colour of the earth.
    litter.colour = mix(litter.colour * (0.7 + 1.0 * litter.height), ground.colour, 0.2 * min(swept, 1.0));
    // Where a leaf lies on bare earth, its rim is in its own shade.
    ground.colour *= 1.0 - 0.5 * ramp(-0.16, 0.0, showing);
    float soaked = ramp(0.3, 0.72, wetness - 0.4 * (ground.height - 0.5));
    ground = mix_tiles(ground, litter, strewn);

    Tile moss = read_flat_tile(flat_uv * 1.7, float(TILE_MOSS), bias);
    float mossy = ramp(0.0, 0.1, 0.6 * broad.w + 0.4 * fine.z + 0.2 * wetness + 0.15 * moss.height - 0.2 * ground.height - 0.66);
    mossy *= ramp(0.8, 1.3, from_path) * (1.0 - water) * ramp(0.9, 0.8, field.w) * ramp(0.55, 0.35, strewn * litter.height);
    // Far off, where no seedlings are drawn, the floor takes on their green.
    mossy = max(mossy, ramp(14.0, 30.0, length(position)) * ramp(1.0, 2.0, from_path) * ramp(0.35, 0.55, fine.y) * ramp(0.9, 0.8, field.w) * ramp(0.6, 0.8, level.y));

    vec3 along_u = vec3(1, 0, 0), along_v = vec3(0, 0, -1);
    vec2 wall_uv = vec2(abs(level.x) > abs(level.z) ? world.z : world.x, world.y) / ROCK_TILE_METRES;
    float wall_mip = tile_mip(wall_uv, dithered_mip_bias());
    Tile rock = Tile(vec3(0), 0.0, vec2(0));
    vec4 runs = vec4(0);
    // Rock shows only on ground that is steeper still.
    if (level.y < 0.9) {
        rock = read_tile_mip(wall_uv, float(TILE_ROCK), wall_mip);
        rock.slope = tile_slope(wall_uv, float(TILE_ROCK), wall_mip);
        runs = blotches(world * vec3(1, 0.15, 1), 21.0);
    }
    rock.colour *= vec3(0.075, 0.068, 0.055) / PATTERN_GREY * (0.4 + 1.2 * broad.z) * mix(1.0, 0.3, ramp(0.42, 0.62, runs.x));
    mossy = max(mossy, ramp(0.75, 0.6, level.y) * ramp(0.5, 0.6, 0.5 * runs.y + 0.3 * broad.x + 0.3 * fine.z + 0.2 * (0.5 - rock.height)));
    float bare = ramp(0.0, 0.06, 0.74 - level.y + 0.25 * (rock.height - 0.5));
    if (bare > 0.5) {
        along_u = abs(level.x) > abs(level.z) ? vec3(0, 0, 1) : along_u;
        along_v = vec3(0, 1, 0);
    }
    ground = mix_tiles(ground, rock, bare);
    ground.colour = mix(ground.colour * mix(vec3(1), vec3(0.6, 0.55, 0.5), soaked), moss.colour * (0.3 + 1.1 * fine.x) * (1.0 - 0.6 * bare * ramp(0.6, 0.4, broad.y)), mossy);

    // One subject alone stands on plain grey.
    ground = mix_tiles(ground, Tile(vec3(0.14), 0.0, vec2(0)), solo);
    water *= 1.0 - solo;

    Surface surface;
    surface.albedo = ground.colour * (1.0 - 0.35 * water);
    surface.normal = unit(mix(level + vec3(fine.y - 0.5, 0, fine.w - 0.5) * 0.9 * (1.0 - solo) + ground.slope.x * along_u + ground.slope.y * along_v, vec3(0, 1, 0), water));
    surface.roughness = mix(mix(0.8, 0.42, soaked * (1.0 - mossy)), 0.07, water);
    surface.specular = mix(0.04, 0.7, max(0.16 * soaked, water)) * (1.0 - mossy);
    surface.translucency = 0.0;
    surface.openness = mix(1.0, 0.85, ramp(0.9, 2.4, from_path) * (1.0 - bare) * (1.0 - solo));
    surface.emission = 0.0;
    press_prints(surface, position, (1.0 - 0.75 * strewn) * (1.0 - mossy) * (1.0 - bare) * (1.0 - water) * (1.0 - solo));
    write_surface(surface, vec2(0));
}
