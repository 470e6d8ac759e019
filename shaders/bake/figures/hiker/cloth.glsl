// What every garment is made with: dye, folds, seams and pockets.
#include "bake/figures/hiker/mottles.glsl"

const vec3 WEBBING = vec3(0.016, 0.016, 0.017);
const vec3 POCKET_BUTTON = vec3(0.04, 0.032, 0.025);

// These are set by find_folds().
float pucker; // how the cloth ripples along a seam here
vec3 wander;  // bends folds out of line
float long_folds, crossing_folds, creases;

// Long ridges that taper away. `across` is square to them, and as long as there are ridges in a metre.
float ridges(vec3 across, float seed) {
    vec3 at = position * 7.0 + across * (dot(position + wander, across) / length(across)) + seed;
    float crest = bell(waves(at), 0.3);
    float taper = ramp(-0.45, 0.5, waves(at * 0.7 + 9.0));
    return crest * taper - 0.2;
}

// Done once for all parts, since a compiler would copy its many sines to each.
void find_folds() {
    pucker = waves(position * 60.0);
    wander = 0.011 * sin(31.0 * position.yzx + 2.0 * sin(17.0 * position.zxy));

    float side = sign(position.x);
    float slant = part == PAINT_SHIRT ? -5.0 : part == PAINT_SLEEVE ? 7.0 : part == PAINT_PACK ? 9.0 : 3.0;
    long_folds = ridges(vec3(11.0 * side, slant, 9), 0.0);

    // Two sets cross, and which is the stronger changes round a limb.
    float one_way = ridges(vec3(7.0 * side, 17, -8), 3.0);
    float other_way = ridges(vec3(-6.0 * side, 19, 9), 7.0);
    float round_limb = ramp(-0.5, 0.5, facing_out() + 0.5 * normal.z);
    crossing_folds = mix(one_way, other_way, 0.25 + 0.5 * round_limb);

    creases = ridges(vec3(22, 30, 10), 5.0) + ridges(vec3(-34, 16, 20), 1.0);
}

// Starts a piece of cloth. The dye is uneven, and sun has faded what faces up.
void dye(vec3 its_colour) {
    float fading = 0.15 * max(normal.y, 0.0);
    colour = its_colour * (1.0 + 0.08 * broad.x + 0.03 * middling.x + 0.04 * fine.x + fading);
}

// Cloth hangs in long folds where it is `slack`, and is `gathered` into crossing ones where it is pushed up.
// Each is the height of those folds, whose crests wear pale.
void drape(float slack, float gathered) {
    float height = slack * long_folds + gathered * crossing_folds;
    relief += height + 0.0011 * creases;
    colour *= 1.0 + 14.0 * height + 0.025 * creases;
}

// Cloth draws in at a seam, and the ridge on the side where `distance` is positive wears pale.
void seam(float distance) {
    lay(0.5 * bell(distance, 0.0016), 0.45 * colour, -0.002);
    lay(bell(distance - 0.005, 0.003), (1.16 + 0.15 * pucker) * colour, 0.0005);
    relief += 0.0007 * pucker * bell(distance, 0.012);
}

// A patch pocket with a buttoned flap.
void pocket(vec2 from_centre, vec2 half_size, float bulge) {
    float outside_patch = box(from_centre, half_size, 0.012);
    float outside_flap = box(from_centre - vec2(0, 0.7 * half_size.y), half_size * vec2(1.05, 0.35), 0.01);
    relief += bulge * ramp(0.003, -0.02, outside_patch) + 0.003 * ramp(0.001, -0.002, outside_flap);
    seam(-min(outside_patch, outside_flap));
    float flap_shadow = bell(outside_flap - 0.002, 0.003) * step(outside_patch, 0.0);
    tint(0.6 * flap_shadow, 0.35 * colour);
    lay(disc(from_centre - vec2(0, 0.55 * half_size.y), 0.005), POCKET_BUTTON, 0.002);
}
