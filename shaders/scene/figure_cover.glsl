// The hair, scales and feathers that cover an animal. They are finer than its atlas, so each pixel finds its
// own. A place is metres round a part and along it. The shader that includes this declares noise_map.

struct Cover {
    highp float height; // as a share of the fur's length
    highp float shade;  // multiplies the albedo
    highp vec2 slope;   // of the normal, round the part and along it
    highp vec2 snap;    // from the place to where its colour is read
};

vec4 strands(vec2 place, float layer) {
    return textureLod(noise_map, vec3(place, layer), 0.0) - 0.5;
}

// Hairs gather in short tufts. Single ones are finer than a pixel, so a coat looks grizzled at any distance:
// they are drawn at the two sizes nearest to `pixel`, which is in metres.
Cover hair_at(vec2 place, float hair_length, float pixel) {
    vec2 in_lengths = place / max(hair_length, 0.002);
    vec4 wave = strands(0.06 * in_lengths, 0.1);
    vec4 tuft = strands(vec2(0.42, 0.24) * in_lengths + vec2(0.5 * wave.x, 0), 0.4);
    place.x += hair_length * (0.7 * wave.x + 0.2 * tuft.y);
    float octave = safe_log2(max(pixel, 0.0002));
    place *= vec2(0.1, 0.04) / exp2(floor(octave));
    vec4 hair = mix(strands(place, 0.7), strands(0.5 * place, 0.7), fract(octave));
    float shaggy = ramp(0.005, 0.03, hair_length);
    float shade = 1.0 + 0.25 * wave.z + 0.2 * shaggy * tuft.w + 0.7 * hair.w + 0.8 * hair.x;
    return Cover(0.5 + 0.35 * tuft.w + 1.7 * hair.w, shade,
                 shaggy * (0.18 * tuft.xz + 0.25 * wave.yw) + 0.3 * hair.yz, vec2(0));
}

// Rounded plates in staggered rows, each lying over the next. Returns the place on the uppermost, from its
// middle and in widths, and writes its own random numbers.
vec2 plate_at(vec2 place, out vec3 random) {
    const float ROWS_A_WIDTH = 1.8, RADIUS = 0.6;
    vec2 from_middle;
    for (float back = 0.0; back < 3.0; back++) {
        float row = floor(place.y * ROWS_A_WIDTH) - 1.0 + back;
        float column = floor(place.x + 0.5 * row);
        random = hash3(ivec3(column + 999.0, row + 999.0, 0));
        from_middle = place - vec2(column + 0.5 - 0.5 * row, (row + 0.5 * random.x) / ROWS_A_WIDTH);
        if (length(from_middle) < RADIUS) break;
    }
    return from_middle;
}

// Each scale is of one colour, is tilted its own way, and has a dark seam where it goes under the last.
Cover scales_at(vec2 place, float width) {
    vec3 random;
    vec2 on_scale = plate_at(place / width, random);
    float seam = max(ramp(0.4, 0.6, length(on_scale)), 0.7 * ramp(0.15, -0.2, on_scale.y));
    return Cover(0.0, (1.2 - 0.65 * seam) * (0.8 + 0.4 * random.z), 0.6 * on_scale + 0.3 * (random.xy - 0.5),
                 width * (vec2(0, 0.25) - on_scale));
}

// Small feathers overlap like scales, but are long, and their barbs fray their tips.
Cover feathers_at(vec2 place, float width) {
    const vec2 SHAPE = vec2(1, 1.7);
    place /= width * SHAPE;
    vec4 ruffle = strands(0.08 * place, 0.2), barbs = strands(place * vec2(1.1, 0.12), 0.6);
    vec3 random;
    vec2 on_feather = plate_at(place + 1.2 * ruffle.xy + vec2(0, 1.1 * barbs.x), random);
    float tip = ramp(-0.1, 0.55, on_feather.y);
    float shade = (0.88 + 0.18 * tip) * (0.92 + 0.16 * random.z) * (1.0 + 0.45 * barbs.w + 0.5 * ruffle.w);
    return Cover(0.1 + 0.5 * tip * random.y + 1.8 * barbs.w, shade,
                 vec2(0.25 * on_feather.x, 0) + 0.2 * (random.xy - 0.5) + 0.5 * ruffle.zw,
                 width * vec2(0, 1.2 * barbs.y + 0.8 * (0.25 - on_feather.y)));
}

// One long feather, with a shaft, barbs that slant from it, and a paler edge. `place.x` runs from -1 to 1.
Cover vane_at(vec2 place, float index) {
    vec3 random = hash3(ivec3(index + 0.5, 7, 7));
    vec4 barbs = strands(vec2(0.1 * place.x + random.x, 9.0 * place.y - 0.2 * abs(place.x)), random.y);
    float shaft = ramp(0.16, 0.04, abs(place.x - 0.2));
    float shade = mix(0.6, 1.05, ramp(-0.9, 0.1, place.x)) + 0.45 * ramp(0.65, 0.95, place.x) - 0.25 * shaft;
    return Cover(0.0, shade * (0.82 + 0.36 * random.z) * (1.0 + 0.6 * barbs.x),
                 vec2(0.3 * place.x, 0) + 0.25 * (random.xy - 0.5) + 0.3 * barbs.yz, vec2(0));
}
