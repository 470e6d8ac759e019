// What the years have done to a piece. It is a function of the place, so it runs on from one to the next.
#include "props/spot.glsl"

const vec3 GREY_WOOD = vec3(0.15, 0.135, 0.115), LICHEN = vec3(0.27, 0.26, 0.17);

// Paint wears off edges first, and bare wood goes grey where the sun gets it.
void weather_wood(inout Coat coat, Spot spot) {
    vec3 grain = mix(vec3(1), spot.grain.colour / PATTERN_GREY, 0.7);
    if (spot.material == MATERIAL_PAINT || spot.material == MATERIAL_BOARDS) {
        float worn = 0.6 * spot.fine.x + 0.25 * spot.broad.y - 0.3 * spot.grain.height +
                     0.2 * ramp(0.03, 0.0, spot.edge);
        coat.colour =
            mix(coat.colour * (0.8 + 0.4 * spot.fine.y), GREY_WOOD * grain, 0.85 * ramp(0.4, 0.46, worn));
        coat.slope -= 0.5 * spot.grain.slope;
    } else {
        float sunned = ramp(0.35, 0.8, spot.runs.z + 0.3 * normal.y) * (1.0 - traits.y);
        coat.colour = mix(coat.colour, GREY_WOOD * grain, 0.55 * sunned) * grain;
    }
}

// Soot and rain streak what is upright, damp climbs from the ground, and the tide leaves weed.
void stain(inout Coat coat, Spot spot) {
    float upright = 1.0 - abs(normal.y), outdoors = 1.0 - traits.y;
    float from_top = on_face.w - on_face.y;
    float drip = traits.z * ramp(1.5, 0.0, from_top) * ramp(0.0, 0.12, on_face.z - abs(on_face.x));
    float streaks = ramp(0.42, 0.85, 0.62 * spot.runs.x + 0.38 * spot.broad.x + 0.3 * drip);
    coat.colour *= mix(vec3(1), vec3(0.36, 0.35, 0.33), streaks * outdoors * mix(0.55, 1.0, upright));
    coat.colour *= 0.74 + 0.52 * spot.broad.z;
    float damp = ramp(1.1, 0.0, traits.w + 1.8 * (spot.runs.y - 0.5)) * upright * outdoors;
    coat.colour *= mix(vec3(1), vec3(0.5, 0.52, 0.42), damp);

    float liking = 0.62 * spot.broad.w + 0.38 * spot.fine.w + 0.12 * coat.hollow + 0.08 * damp;
    if (spot.material <= MATERIAL_THATCH || spot.material == MATERIAL_STONE) {
        float roof = float(is_roof(spot.material));
        coat.colour = mix(
            coat.colour, LICHEN,
            0.45 * outdoors *
                ramp(0.6, 0.72, 0.5 * spot.fine.z + 0.5 * spot.broad.y + 0.6 * (spot.grain.height - 0.55)) *
                mix(0.4, 1.0, roof));
        coat.colour = mix(coat.colour, MOSS,
                          0.85 * outdoors * ramp(0.64, 0.72, liking) * max(coat.hollow, max(roof, damp)));
    }
    float tide = weathered_at.y + 1.3 * (spot.runs.z + spot.broad.x - 1.0) + 0.6 * (spot.grain.height - 0.5);
    coat.colour =
        mix(coat.colour, mix(0.5 * SOIL, 0.8 * MOSS, ramp(0.1, 0.6, tide)), 0.9 * ramp(1.05, 0.7, tide));
}
