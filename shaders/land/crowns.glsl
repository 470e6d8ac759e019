// The roof of a far forest. Each pixel's ray is traced through a layer of crowns, which are ellipsoids in the
// cells of three grids, so they hide each other as real ones do.
#include "lib/tiles.glsl"

const float CROWN_CELL = 16.5;  // metres, in the rainforest
const float CROWN_LAYER = 1.25; // its depth, in cells

struct Crown {
    highp vec3 normal;
    highp float height; // from 0 on the floor of the layer, to 1 at its top
    highp vec3 random;
};

// `from` and `ray` are in cells, over a layer whose top is at 0 there and rises by `slope`. `spired` is 1 for
// conifers.
void meet_crown(vec3 from, vec3 ray, vec2 slope, float along, int grid, float spired, inout float nearest,
                inout Crown crown) {
    // Each grid has trees of another size, and the largest stand highest.
    float width = grid == 0 ? 1.5 : grid == 1 ? 1.0 : 0.78;

    // They are turned against each other too, so that no rows show.
    mat2 turn = grid == 0 ? mat2(0.8, 0.6, -0.6, 0.8) : grid == 1 ? mat2(1) : mat2(0.93, -0.37, 0.37, 0.93);
    vec2 cell = floor(turn * (from.xz + ray.xz * along) / width);
    vec3 random = hash3(ivec3(cell, grid));
    vec3 radii = mix(0.27, 0.48, random.z) * mix(vec3(1, 0.8, 1), vec3(0.8, 2.0, 0.8), spired);
    // On a steep slope a tree has leaves far down its lower side.
    radii.y *= 1.0 + 0.3 * min(length(slope), 1.3);
    vec2 middle = (cell + 0.5 + (random.xy - 0.5) * (1.12 - 2.0 * radii.x)) * turn * width;
    radii *= width;
    float top = 0.12 - 0.17 * float(grid) - 0.6 * (1.0 - random.z) * fract(17.0 * random.x);
    vec3 start = (from - vec3(middle.x, top - radii.y + dot(slope, middle - from.xz), middle.y)) / radii,
         way = ray / radii;
    float a = dot(way, way), b = dot(start, way);
    float room = b * b - a * (dot(start, start) - 1.0);
    float distance = (-b - safe_sqrt(room)) / a;
    if (room < 0.0 || (grid == 0 && random.z < 0.3) || distance > nearest) return;
    nearest = distance;
    vec3 on_crown = start + way * distance;
    crown = Crown(unit(on_crown / radii), 1.0 + (top + radii.y * (on_crown.y - 1.0)) / CROWN_LAYER, random);
}

// `ground_normal` is that of the land under it, and `cell` the metres between trees. `ragged` and `bend` are
// noises that shift them, in cells: a fine one and a broad one.
Crown crown_at(vec3 world, vec3 direction, vec3 ground_normal, float cell, float spired, vec3 ragged,
               vec2 bend) {
    const int STEPS = 15;
    const float LEAST_DESCENT = 0.1, LONGEST_STEP = 0.3; // cells
    vec2 slope = -ground_normal.xz / max(ground_normal.y, 0.45);
    float descent = max(dot(slope, direction.xz) - direction.y, LEAST_DESCENT);
    vec3 ray = vec3(direction.x, dot(slope, direction.xz) - descent, direction.z);
    vec3 from = vec3(world.x, 0, world.z) / cell + vec3(ragged.x + bend.x, 0, ragged.z + bend.y);
    float through = CROWN_LAYER / descent, nearest = 2.0 * through;
    float stride = min(0.8 * through / float(STEPS), LONGEST_STEP);
    // A ray that is still high in the layer after the last step would meet a crown further on.
    Crown crown =
        Crown(unit(ground_normal - direction),
              max(0.75 - float(STEPS) * stride / through, 0.3 + 0.2 * length(slope)), 0.5 + 3.0 * ragged);
    for (int i = 0; i < STEPS; i++)
        meet_crown(from, ray, slope, stride * float(i), i % 3, spired, nearest, crown);
    return crown;
}

// The green of a forest at a height, for one tree or one stand with these random numbers.
vec3 forest_green(float height, vec3 random) {
    const vec3 DEEP = vec3(0.03, 0.052, 0.018), BRIGHT = vec3(0.075, 0.1, 0.024);
    const vec3 OAK = vec3(0.045, 0.07, 0.02), FIR = vec3(0.05, 0.072, 0.026);
    vec3 green = mix(DEEP, BRIGHT, random.x * random.x);
    green = mix(green, OAK * (0.6 + 0.8 * random.x), ramp(OAK_LINE - 200.0, OAK_LINE + 200.0, height));
    green =
        mix(green, FIR * (0.7 + 0.7 * random.x), ramp(CONIFER_LINE - 200.0, CONIFER_LINE + 200.0, height));
    // Some trees are in new leaf or in flower, and some have shed theirs.
    return green * mix(vec3(1), vec3(1.5, 1.1, 0.9), ramp(0.76, 0.85, random.y)) *
           mix(vec3(1), vec3(1.7, 1.25, 2.6), ramp(0.2, 0.15, random.y));
}

// `broad_normal` lacks the gullies of `ground_normal`, which would warp the crowns. `footprint` is the metres
// that a pixel covers.
Surface far_forest(vec3 world, vec3 direction, vec3 broad_normal, vec3 ground_normal, float hollow,
                   float footprint) {
    vec4 stands = blotches(world * vec3(1, 0.3, 1), 900.0) - 0.5, groups = blotches(world, 170.0) - 0.5;
    float felt_height = world.y + 500.0 * stands.w;
    float spired = step(CONIFER_LINE + 500.0 * groups.w, felt_height);
    float cell =
        CROWN_CELL * mix(mix(0.92, 0.72, step(OAK_LINE + 500.0 * groups.w, felt_height)), 0.48, spired);
    vec3 ragged = 0.09 * (blotches(world, 11.0).xyz - 0.5);
    Crown crown = crown_at(world, direction, broad_normal, cell, spired, ragged, 2.0 * stands.yz);
    // Boughs are found on the crown itself. On the ground they would be drawn out by a low view.
    vec3 on_crown = crown.normal + 40.0 * crown.random;
    vec4 boughs = (blotches(on_crown, 3.1) - 0.5) * ramp(5.0, 1.5, footprint);
    boughs += 0.3 * (hash3(ivec3(floor(4.5 * on_crown))).xyzy - 0.5) * ramp(3.6, 1.6, footprint);
    // Crowns smaller than a pixel would only sparkle, so they give way to their mean.
    float resolved = ramp(24.0, 6.0, footprint);
    float height = crown.height + 0.3 * (crown.normal.y - 0.5) + 2.0 * boughs.w;
    height = mix(0.5, height, resolved) + 0.9 * groups.z;
    vec3 random = mix(vec3(0.55), 0.15 + 0.7 * fract(crown.random * 7.0), resolved);
    random.x = saturate(random.x + 1.9 * stands.x + 0.9 * groups.x + 0.3 * (hollow - 0.5) - 0.08);
    vec3 mean_normal = unit(vec3(0, 0.9, 0) - 0.4 * direction + 1.4 * groups.yzw);

    Surface surface;
    surface.albedo = forest_green(felt_height, random) * mix(0.22, 0.78, ramp(0.05, 0.95, height));
    vec3 own_normal = mix(mean_normal, crown.normal + 3.6 * boughs.xyz, resolved);
    surface.normal = unit(own_normal + 1.5 * ground_normal - vec3(0, 1.3, 0));
    surface.roughness = 0.75;
    surface.specular = 0.1;
    surface.translucency = 0.25;
    // On a slope that the sun grazes, only the tops of the crowns catch it.
    float grazed = ramp(0.7, 0.0, dot(ground_normal, sun));
    surface.openness =
        ramp(-0.25 + 0.3 * grazed, 0.95 + 0.25 * grazed, height) * mix(1.0, 0.6, hollow * hollow);
    surface.emission = 0.0;
    return surface;
}
