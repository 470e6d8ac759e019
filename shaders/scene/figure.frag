// Skin, cloth, fur and feather from the figures' atlas, with grain too fine for it, and wet where they have
// waded.
#include "figure_shared.h"
#include "scene/material.glsl"

uniform sampler2D figure_map, figure_relief_map;
uniform sampler3D noise_map;

#include "scene/figure_cover.glsl"

in vec3 position, before; // relative, now and in the last frame
in vec3 rest;             // in the model
in mat3 turn;             // a row vector times this goes from the model to the world
in vec2 uv;
in vec4 look;  // wet_below and wetness as in figure_t, the model's thinness, and blue
in vec4 guise; // paleness and blinking as in figure_t, 1 if it has shells, and the part's paint
in vec4
    fur; // its length here, the share of that at which this shell lies, the part's longest; 1 if an animal
in vec4 cover; // the place on the part, the vertex's cover, and which of a fan it is
in vec4 lie;   // the way that its cover lies, in the model, and the atlas's units in a metre

const float LEAST_ROUGHNESS = 0.16;

vec2 last_frame_place(vec3 relative) {
    vec4 clip = reproject * vec4(relative, 1);
    return 0.5 * clip.xy / max(clip.w, 0.001);
}

// 0 to 1. The line that the water has reached is ragged.
float wet_share() {
    float ragged = textureLod(noise_map, rest * vec3(3, 1, 3), 0.0).x - 0.5;
    return look.y * ramp(0.03, -0.05, rest.y - look.x + 0.15 * ragged);
}

// The lantern's glass is brightest where the eye looks straight through it at the flame.
float glass_emission(vec3 normal) {
    const float SOOTED = 0.02, FLAME = 0.4;
    float glass =
        float(int(guise.w + 0.5) == PAINT_LANTERN) * step(GLASS_BOTTOM, rest.y) * step(rest.y, GLASS_TOP);
    float flame = square(square(dot(normal, unit(position)))) * ramp(GLASS_TOP, GLASS_BOTTOM, rest.y);
    return glass * mix(SOOTED, FLAME, flame);
}

// Nothing alive is smooth at any scale. Each octave shows for as long as it is wider than a pixel.
vec4 grain_here() {
    float pixel = length(fwidth(rest));
    vec4 sum = vec4(0);
    for (float per_metre = 1.5; per_metre < 50.0; per_metre *= 3.0)
        sum += (textureLod(noise_map, rest * vec3(1, 1, 0.6) * per_metre, 0.0) - 0.5) *
               ramp(0.09, 0.03, pixel * per_metre);
    return 0.6 * sum;
}

int cover_kind() {
    return int(cover.z + 0.0005);
}

// Scales and feathers fade out once they are too small to be told apart.
Cover cover_here() {
    float width = cover.z - float(cover_kind()), pixel = length(fwidth(rest));
    Cover found = Cover(0.0, 1.0, vec2(0), vec2(0));
    float shown = ramp(1.2 * width, 0.5 * width, pixel);
    if (cover_kind() == COVER_VANE) return vane_at(cover.xy, cover.w);
    if (cover_kind() == COVER_SCALES && shown > 0.0) found = scales_at(cover.xy, width);
    if (cover_kind() == COVER_FEATHERS && shown > 0.0) found = feathers_at(cover.xy, width);
    if (cover_kind() == COVER_HAIR && fur.z > 0.0) {
        found = hair_at(cover.xy, fur.z, pixel);
        found.snap.y = 0.5 * fur.x * (found.height - 0.5);
        shown = saturate(4.0 * fur.x / fur.z);
    }
    return Cover(found.height, mix(1.0, found.shade, shown), found.slope * shown, found.snap * shown);
}

// Fur is dark at its roots. Its tips let light through, most of all at the outline.
Surface furred(Surface surface, float outline) {
    float share = saturate(4.0 * fur.x / max(fur.z, 0.002)) * (cover_kind() == COVER_HAIR ? 1.0 : 0.3);
    float sunk = share * guise.z * (0.42 - fur.y);
    surface.albedo *= 1.0 - 0.55 * sunk;
    surface.openness *= saturate(1.0 - 0.6 * sunk);
    surface.normal = unit(surface.normal - 1.5 * outline * fur.y * unit(position));
    surface.translucency = max(surface.translucency, saturate(3.0 * fur.y) * safe_sqrt(outline));
    return surface;
}

// Fibres that lie side by side mirror a light in a band across them (Kajiya and Kay 1989).
float fibre_sheen(vec3 normal, vec3 fibre, vec3 to_light) {
    vec3 halfway = unit(to_light - unit(position));
    return safe_pow(1.0 - square(dot(fibre, halfway)), 9.0) * safe_pow(dot(normal, halfway), 5.0);
}

// The G-buffer has no room for fibres, so their sheen and their bright rim go into the albedo, where shadows
// still fall on them. So does the sky's glint on what is wet. An animal's own body hides the sky from its
// underside.
Surface alive(Surface surface, vec3 fibre, float fibrous, float outline) {
    vec3 normal = surface.normal;
    fibre = unit(fibre - normal * dot(fibre, normal));
    float sheen = 0.6 * fibre_sheen(normal, fibre, vec3(0, 1, 0)) + 0.5 * fibre_sheen(normal, fibre, sun);
    float rim = outline * ramp(-0.3, 0.8, normal.y);
    vec3 gloss = mix(surface.albedo, vec3(luminance(surface.albedo)), 0.4) + 0.006;
    float pale = ramp(0.1, 0.5, luminance(surface.albedo));
    surface.albedo = mix(surface.albedo, 0.72 * surface.albedo + gloss * (sheen + 1.1 * rim),
                         fibrous * (1.0 - 0.7 * pale));
    float mirrored =
        dot(reflect(unit(position), normal), unit(vec3(0, 1, 0) - 0.7 * unit(position) + 0.4 * sun));
    surface.albedo += ramp(0.9, 0.98, mirrored) * 0.45 * square(ramp(0.55, 0.1, surface.roughness));
    surface.specular *= mix(1.0, 0.35, ramp(0.3, 0.45, surface.roughness));
    surface.openness *= mix(0.6, 1.0, ramp(-0.8, 0.6, normal.y + pale));
    return surface;
}

void main() {
    Cover covering = cover_here();
    vec2 snapped = uv + covering.snap * lie.w, uv_x = dFdx(uv), uv_y = dFdy(uv);
    vec4 paint = textureGrad(figure_map, snapped, uv_x * exp2(mip_bias), uv_y * exp2(mip_bias));
    // Its length is the openness.
    vec3 baked_normal = texture(figure_relief_map, uv, mip_bias).xyz * 2.0 - 1.0;
    vec4 grain = grain_here();
    float chance = dither(gl_FragCoord.xy);
    bool between_hairs =
        fur.y > 0.0 && (covering.height < fur.y + 0.55 * (chance - 0.5) || fur.x < 0.08 * fur.z);
    bool lidded = guise.y > 0.0 && int(guise.w + 0.5) == PAINT_EYE;
    if (paint.a < CLEAR_ROUGHNESS * chance || between_hairs || lidded) discard;

    vec3 colour = mix(paint.rgb, paint.bgr, look.w);
    float roughness = max(paint.a, LEAST_ROUGHNESS);
    float cloth = ramp(0.55, 0.78, roughness);
    float wet = wet_share();
    grain *= ramp(0.16, 0.3, roughness);
    vec3 slope = cross(unit(baked_normal), lie.xyz) * -covering.slope.x + lie.xyz * covering.slope.y;
    vec3 normal = unit((unit(baked_normal) + 0.5 * grain.xyz + slope) * turn);
    bool vane = cover_kind() == COVER_VANE;
    if (vane && dot(baked_normal * turn, position) > 0.0) normal = -normal;
    // Fibres stand up from cloth, and catch the light at its outline.
    float outline = square(1.0 - abs(dot(normal, unit(position))));
    float fuzz = cloth * (1.0 - wet) * square(outline);
    float speckle = (0.9 + 0.4 * cloth) * grain.w;

    Surface surface;
    // Wet skin has warts, and no seams.
    colour *= colour * mix(1.0, covering.shade, ramp(0.28, 0.45, roughness));
    surface.albedo = colour * (1.0 + speckle + 0.7 * fuzz) * (1.0 - 0.55 * wet);
    surface.albedo *= 1.0 + guise.x * vec3(1, 1.1, 1.25) * ramp(0.8, 0.88, roughness);
    surface.normal = normal;
    surface.roughness = mix(roughness, 0.52 * roughness, wet);
    surface.specular = mix(0.8 - 0.68 * cloth, 0.6, wet) + ramp(0.24, 0.16, roughness) * 0.2;
    surface.translucency = cover_kind() == COVER_FEATHERS ? 0.25 * look.z : look.z;
    surface.openness = length(baked_normal);
    surface.emission = glass_emission(normal);
    if (fur.w > 0.5) surface = alive(surface, lie.xyz * turn, cloth, outline);
    // The resolve adds the camera's own motion at this point, which makes the sum exact.
    write_surface(furred(surface, outline), last_frame_place(position) - last_frame_place(before));
}
