// The hiker's head: the face, with hair, a short beard and ears round it. `face` is as in face.glsl.
#include "bake/figures/hiker/face.glsl"

const vec3 GREY_HAIR = vec3(0.09, 0.075, 0.06);
const float EYES_Y = 1.66;

// It grows below a line from the ear to the corner of the mouth, and is thin under the lower lip.
float beard(vec2 face) {
    float sideburn = 0.03 * ramp(0.025, 0.012, p.z);
    float cheek_line = mix(-0.056, -0.018, ramp(0.075, 0.0, p.z)) + sideburn + 0.004 * middling.x;
    float before_ear = ramp(-0.012, 0.005, p.z);
    float above_throat = ramp(-0.145, -0.118, face.y - 0.3 * (0.06 - p.z));
    float jaw = ramp(0.016, -0.02, face.y - cheek_line) * before_ear * above_throat;
    float moustache_y = -0.058 - 11.0 * face.x * face.x;
    float moustache = ramp(0.007, 0.0, box(face - vec2(0, moustache_y), vec2(0.033, 0.004), 0.004));
    float thin = bump(face - vec2(0.014, -0.082), vec2(0.012, 0.007));
    return max(jaw, moustache) * (1.0 - 0.7 * thin);
}

float eyebrow(vec2 face) {
    float above_arch = face.y - 0.018 + 14.0 * square(face.x - 0.034);
    return bell(above_arch, 0.0042) * ramp(0.007, 0.016, face.x) * ramp(0.062, 0.046, face.x);
}

// The hairline rises from the nape, goes over the ear, and rises again at the temple.
float scalp_hair(vec2 face) {
    float from_nape = mix(-0.09, -0.025, ramp(-0.06, -0.018, p.z));
    float over_ear = 0.04 * bell(p.z + 0.012, 0.018);
    float temple = 0.075 * ramp(0.018, 0.05, p.z);
    float hairline = from_nape + over_ear + temple;
    return ramp(-0.012, 0.012, face.y - hairline + 0.005 * middling.y);
}

void paint_hair(vec2 face) {
    float scalp = scalp_hair(face);
    float density = max(max(0.84 * beard(face), 0.85 * eyebrow(face)), scalp);
    float strands = 0.6 * mottle(position * vec3(70, 9, 70)).z;
    // Where it is thin, it breaks up into single hairs.
    float cover = saturate(density * (1.0 + 1.1 * (fine.w + strands) * (1.15 - density)));
    vec3 hair_colour = mix(HAIR, GREY_HAIR, ramp(0.2, 1.0, fine.y + strands)) * (1.3 + strands);
    float depth = 0.002 + 0.0008 * fine.w + scalp * (0.002 + 0.0012 * strands);
    lay(cover, hair_colour, depth);
    roughness += 0.4 * density;
}

void paint_head() {
    float behind_ears = step(p.z, 0.0); // counts as a metre to the side, far outside the face
    vec2 face = vec2(p.x + behind_ears, p.y - EYES_Y);
    sculpt_nose(face);
    sculpt_bones(face);
    paint_complexion(face);
    paint_hair(face);
    paint_mouth(face);
    paint_wrinkles(face);
    paint_eye(face);
    float under_brim = mix(0.9, 0.4, ramp(-0.06, 0.03, face.y));
    float under_jaw = mix(0.65, 1.0, ramp(-0.15, -0.1, face.y));
    openness = under_brim * under_jaw;
}

void paint_ear() {
    float outer_side = step(0.0, facing_out());
    float toward_rim = length((p.zy - vec2(-0.013, 1.648)) / vec2(0.016, 0.026));
    float canal = bump(p.zy - vec2(-0.007, 1.639), vec2(0.007, 0.009));
    float groove = bell(toward_rim - 0.68, 0.13);
    tint(0.6, FLUSH);
    lay(outer_side * (0.8 * canal + 0.45 * groove), 0.3 * FLUSH, -0.005);
    openness = 0.7;
}
