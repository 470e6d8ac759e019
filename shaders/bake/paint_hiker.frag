// The hiker's clothes and gear. Every part is painted by its place on the body, so marks run across joins.
#include "bake/paint_skin.glsl"

const vec3 SHIRT = vec3(0.105, 0.13, 0.158), WEBBING = vec3(0.016, 0.016, 0.017),
           MUD = vec3(0.06, 0.038, 0.02);

float pucker; // how the cloth ripples along a seam here
vec3 wander;  // bends folds out of line
vec3 folds;   // long ones, crossing ones and creases

// Cloth draws in at a seam, and the ridge beside it wears pale.
void seam(float distance) {
    lay(0.5 * bell(distance, 0.0016), 0.45 * colour, -0.002);
    lay(bell(distance - 0.005, 0.003), (1.16 + 0.15 * pucker) * colour, 0.0005);
    relief += 0.0007 * pucker * bell(distance, 0.012);
}

void pocket(vec2 from, vec2 half_size, float bulge) {
    float edge = box(from, half_size, 0.012),
          flap = box(from - vec2(0, 0.7 * half_size.y), half_size * vec2(1.05, 0.35), 0.01);
    relief += bulge * ramp(0.003, -0.02, edge) + 0.003 * ramp(0.001, -0.002, flap);
    seam(-min(edge, flap));
    lay(0.6 * bell(flap - 0.002, 0.003) * step(edge, 0.0), 0.35 * colour, 0.0);
    lay(line(length(from - vec2(0, 0.55 * half_size.y)), 0.005), vec3(0.04, 0.032, 0.025), 0.002);
}

// Long ridges that taper away. `across` is square to them, and as long as there are ridges in a metre.
float ridges(vec3 across, float offset) {
    vec3 at = position * 7.0 + across * (dot(position + wander, across) / length(across)) + offset;
    return bell(waves(at), 0.3) * ramp(-0.45, 0.5, waves(at * 0.7 + 9.0)) - 0.2;
}

// Done once for all parts, since a compiler would copy its many sines to each. Long folds lean by `slant`.
void find_folds(float slant) {
    float side = sign(position.x), round = ramp(-0.5, 0.5, normal.x * side + 0.5 * normal.z);
    folds.x = ridges(vec3(11.0 * side, slant, 9), 0.0);
    folds.y =
        mix(ridges(vec3(7.0 * side, 17, -8), 3.0), ridges(vec3(-6.0 * side, 19, 9), 7.0), 0.25 + 0.5 * round);
    folds.z = ridges(vec3(22, 30, 10), 5.0) + ridges(vec3(-34, 16, 20), 1.0);
}

// Cloth hangs in long folds where it is `slack`, and is `gathered` into crossing ones where it is pushed up.
void drape(float slack, float gathered) {
    float height = slack * folds.x + gathered * folds.y;
    relief += height + 0.0011 * folds.z;
    colour *= 1.0 + 14.0 * height + 0.025 * folds.z;
}

// A check, woven along the part and round its `girth`, and pulled aside by the folds.
void check(float girth) {
    vec2 threads = fract((vec2(place.x * girth, place.z) + 0.4 * wander.xy + 0.7 * relief) / 0.04) - 0.5;
    float dark = line(0.04 * threads.x, 0.008) + line(0.04 * threads.y, 0.008);
    float pale = line(0.04 * (abs(threads.x) - 0.5), 0.001) + line(0.04 * (abs(threads.y) - 0.5), 0.001);
    colour *= 1.2 - dark * vec3(0.3, 0.28, 0.24) + pale * vec3(0.5, 0.35, 0.15);
}

void paint_shirt(vec3 p, vec4 broad) {
    float strapped = bell(p.x - 0.115, 0.045) * ramp(1.2, 1.28, p.y), front = step(0.0, p.z);
    drape((0.007 + 0.012 * ramp(1.3, 1.07, p.y)) * (1.0 - strapped),
          0.01 * (0.3 + bell(p.y - 1.08, 0.06) + 0.7 * ramp(0.1, 0.17, p.x)) * (1.0 - strapped));
    check(1.0);
    relief -= 0.003 * strapped;
    if (p.z > 0.0) {
        pocket(p.xy - vec2(0.078, 1.29), vec2(0.05, 0.06), 0.003);
        relief += 0.002 * line(p.x, 0.015);
        seam(0.015 - p.x);
        lay(line(length(vec2(p.x, mod(p.y, 0.085) - 0.04)), 0.0052), vec3(0.26, 0.25, 0.22), 0.002);
    }
    seam(p.z + 0.02);
    // Sweat has soaked it under the arms, the straps and the pack.
    float damp = bump(p.xy - vec2(0.18, 1.29), vec2(0.06, 0.09)) +
                 (1.0 - front) * bump(p.xy - vec2(0, 1.2), vec2(0.17, 0.25)) + 0.45 * strapped;
    colour *= 1.0 - 0.35 * ramp(0.35, 0.6, damp + 0.2 * broad.y);
    openness = 1.0 - 0.5 * saturate(damp);
    // An undershirt shows at the open neck.
    float neck = p.y - 1.395 - 1.9 * p.x, open = ramp(0.0, 0.004, neck) * step(-0.06, p.z);
    relief = mix(relief, -0.004, open);
    colour = mix(colour, vec3(0.04, 0.042, 0.04) * mix(0.4, 1.0, ramp(0.0, 0.02, neck)), open);
}

void paint_sleeve(vec3 p) {
    float roll = ramp(4.2, 3.7, place.y);
    drape(0.011 * (1.0 - roll) * ramp(1.46, 1.38, p.y), 0.006 + 0.01 * bell(p.y - 1.18, 0.09));
    check(0.32);
    lay(roll, colour * 1.3, 0.003 * sin(p.y * 260.0 + 2.0 * waves(position * 14.0)));
    seam(p.x - 0.185 + 0.18 * (p.y - 1.45));
    openness = mix(1.0, 0.55, ramp(0.0, -0.8, normal.x * sign(position.x)));
}

void paint_trousers(vec3 p, vec4 middling) {
    colour *= vec3(0.118, 0.1, 0.072) / SHIRT;
    float behind = ramp(0.3, -0.5, normal.z), loose = ramp(0.99, 0.9, p.y) * ramp(0.0, 0.03, p.x);
    float gathered = 0.003 + 0.015 * bell(p.y - 0.2, 0.08) +
                     (0.006 + 0.008 * behind) * bell(p.y - 0.5, 0.08) + 0.008 * bell(p.y - 0.83, 0.06);
    drape(0.014 * ramp(0.92, 0.65, p.y), gathered * loose);
    colour *= 1.0 + 0.25 * (1.0 - behind) * bell(p.y - 0.62, 0.15);
    seam(p.z + 0.005);
    seam(p.y - 0.168);
    if (p.x > 0.12) pocket(p.zy - vec2(0.005, 0.69), vec2(0.068, 0.085), 0.011);
    if (p.z < 0.0) pocket(p.xy - vec2(0.085, 0.915), vec2(0.055, 0.06), 0.002);
    if (p.z > 0.0)
        seam(min(box(position.xy - vec2(0.012, 0.95), vec2(0.018, 0.09), 0.018),
                 length(p.xy - vec2(0.19, 1.02)) - 0.09));
    lay(line(p.y - 1.017, 0.016), vec3(0.035, 0.02, 0.011) * (1.0 + 0.3 * middling.x), 0.004);
    lay(line(p.x - 0.085, 0.006) * step(0.993, p.y), vec3(0.12, 0.1, 0.064), 0.003);
    float buckle = line(box(p.xy - vec2(0, 1.017), vec2(0.022, 0.016), 0.005), 0.003) * step(0.0, p.z);
    lay(buckle, vec3(0.22, 0.2, 0.16), 0.003);
    roughness -= 0.6 * buckle;
    openness =
        mix(1.0, 0.55,
            ramp(0.0, -0.9, normal.x * sign(position.x)) * ramp(0.4, 0.75, p.y) * ramp(0.95, 0.85, p.y));
}

void paint_hat(vec3 p) {
    colour *= vec3(0.16, 0.135, 0.095) / SHIRT;
    float crown = ramp(4.5, 5.5, place.y);
    drape(0.007 * crown, 0.003 + 0.004 * crown);
    lay((1.0 - crown) * (0.5 + 0.5 * sin(place.z * 600.0)), 0.85 * colour, -0.0005);
    seam(0.015 * (place.y - 6.6));
    colour *= 1.0 - 0.3 * ramp(0.5, 0.2, abs(place.y - 5.0) + 0.15 * pucker);
    lay(line(0.06 * (place.y - 5.18), 0.011), colour * (0.55 + 0.1 * pucker), 0.002);
    lay(line(length(vec2(abs(p.z) - 0.018, p.y - 1.755)), 0.004), WEBBING, 0.0);
    openness = mix(0.6, 1.0, ramp(1.0, 2.5, place.y));
}

void paint_pack(vec3 p) {
    colour *= vec3(0.125, 0.036, 0.024) / SHIRT;
    drape(0.006, 0.007);
    float face = box(p.xy - vec2(0, 1.235), vec2(0.095, 0.125), 0.05), zip = p.z + 0.205 - 0.12 * (p.y - 1.3);
    if (p.z < -0.2) {
        lay(ramp(0.004, -0.03, face), 0.85 * colour, 0.02);
        seam(face);
        lay(line(p.y - 1.31, 0.004) * step(face, -0.006), WEBBING, -0.002);
        // A cord is laced over the pocket.
        lay(line(abs(mod(p.y, 0.06) - 0.03) - 0.4 * p.x, 0.002) * line(p.y - 1.2, 0.06), 2.0 * WEBBING,
            0.003);
        lay(line(max(box(p.xy - vec2(0, 1.4), vec2(0.02, 0.011), 0.003), 0.0), 0.001), vec3(0.2, 0.19, 0.16),
            0.001);
    }
    seam(abs(zip) - 0.008);
    lay(line(zip, 0.004), WEBBING, -0.002);
    lay(ramp(1.112, 1.108, p.y), 1.8 * WEBBING, 0.001);
    float cinch = p.y - 1.34 + 0.2 * (p.z + 0.2);
    relief -= 0.009 * bell(cinch, 0.03) * ramp(0.07, 0.12, p.x);
    lay(line(cinch, 0.009) * step(0.0, face), WEBBING, 0.002);
    lay(ramp(-0.135, -0.13, p.z), 1.5 * WEBBING, 0.0);
    roughness = 0.68;
}

void paint_boot(vec3 p, vec4 middling) {
    float out_by = abs(p.x - 0.11), up_front = 0.75 * p.y - 0.66 * p.z;
    colour = vec3(0.05, 0.028, 0.015) * (1.0 + 0.25 * middling.x);
    roughness = 0.72;
    // Canvas fills the space between the leather of heel and toe.
    float panel = box(vec2(p.z - 0.04, p.y - 0.082 + 0.3 * p.z), vec2(0.05, 0.022), 0.012);
    lay(ramp(0.001, -0.001, min(panel, 0.125 - p.y + 0.4 * p.z)), vec3(0.022, 0.02, 0.016), -0.002);
    seam(panel);
    relief += 0.001 * bell(p.z - 0.135, 0.02) * sin(p.z * 500.0 + 3.0 * middling.y);
    seam(p.z - 0.165 + 14.0 * out_by * out_by);
    seam(p.y - 0.1 - 1.1 * (p.z + 0.05));
    float tongue = step(0.0, p.z) * ramp(-0.042, -0.036, up_front);
    if (tongue > 0.0) seam(0.034 - out_by);
    lay(tongue * line(out_by, 0.016), 0.3 * colour, -0.004);
    float rung = abs(mod(up_front, 0.024) - 0.012);
    lay(tongue * line(length(vec2(out_by - 0.023, rung - 0.012)), 0.004), vec3(0.15, 0.13, 0.1), 0.002);
    lay(tongue * line(rung - 0.5 * out_by, 0.0023) * step(out_by, 0.024), vec3(0.13, 0.075, 0.035), 0.005);
    float lugs = ramp(-0.3, 0.3, sin(230.0 * (p.z + 0.6 * out_by)));
    lay(ramp(4.1, 3.9, place.y - 1.1 * ramp(0.16, 0.2, p.z)), vec3(0.012, 0.011, 0.01),
        -0.003 * lugs * ramp(2.6, 2.3, place.y));
    lay(line(place.y - 2.85, 0.15), vec3(0.08, 0.065, 0.045), 0.0);
}

void paint() {
    int part = int(place.w + 0.5);
    vec3 p = vec3(abs(position.x), position.yz);
    vec4 fine = mottle(position * 53.0), middling = mottle(position * 9.3), broad = mottle(position * 1.7);
    pucker = waves(position * 60.0);
    wander = 0.011 * sin(31.0 * position.yzx + 2.0 * sin(17.0 * position.zxy));
    find_folds(part == PAINT_SHIRT ? -5.0 : part == PAINT_SLEEVE ? 7.0 : part == PAINT_PACK ? 9.0 : 3.0);
    // Sun has faded what faces up.
    colour = SHIRT * (1.0 + 0.08 * broad.x + 0.03 * middling.x + 0.04 * fine.x + 0.15 * max(normal.y, 0.0));
    if (part == PAINT_SHIRT) paint_shirt(p, broad);
    if (part == PAINT_SLEEVE) paint_sleeve(p);
    if (part == PAINT_COLLAR) {
        drape(0.002, 0.003);
        check(0.44);
        seam(place.z - 0.028);
        colour *= mix(0.4, 1.1, ramp(0.7, 1.7, place.y));
    }
    if (part == PAINT_TROUSERS) paint_trousers(p, middling);
    if (part == PAINT_HAT) paint_hat(p);
    if (part == PAINT_PACK) paint_pack(p);
    if (part == PAINT_BOOT) paint_boot(p, middling);
    if (part == PAINT_STRAP || part == PAINT_WEBBING) {
        colour *= vec3(0.032, 0.03, 0.028) / SHIRT;
        float from_middle = abs(sin(TAU * place.x));
        seam(0.03 * (from_middle - 0.85));
        lay(line(0.03 * from_middle, 0.008) * step(place.y, 3.6), 0.7 * WEBBING, 0.002);
        lay(line(mod(place.z, 0.085) - 0.04, 0.004), 2.0 * colour, 0.002);
    }
    if (part == PAINT_BOTTLE) {
        colour = mix(vec3(0.2, 0.21, 0.21), WEBBING, max(step(p.y, 1.19), step(1.275, p.y)));
        roughness = p.y < 1.19 ? 0.9 : 0.3;
    }
    if (part >= PAINT_ARM) paint_skin(part, p, fine, middling, broad);

    // Mud cakes the boots, splashes the legs and smudges the rest. It dries pale at its edges.
    float caked = part == PAINT_BOOT ? 0.7 * ramp(0.13, -0.02, p.y)
                                     : 0.85 * ramp(0.6, 0.1, p.y) + 0.45 * bell(p.y - 0.53, 0.06) * normal.z;
    float mud = caked + 0.4 * broad.z + 0.25 * middling.z + 0.1 * fine.z - 0.6;
    lay(0.75 * ramp(-0.08, 0.1, mud) * ramp(0.8, 0.6, p.y), MUD * mix(1.6, 0.65, ramp(0.0, 0.3, mud)),
        0.0008);
    lay(0.22 * ramp(0.1, 1.0, broad.w + 0.5 * middling.y), 1.6 * MUD, 0.0);
}
