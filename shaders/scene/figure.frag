// Skin, cloth, fur and feather from the figures' atlas, with grain too fine for it, and wet where they have
// waded.
#include "figure_shared.h"
#include "scene/material.glsl"

uniform sampler2D figure_map, figure_relief_map;
uniform sampler3D noise_map;

in vec3 position, before; // relative, now and in the last frame
in vec3 rest;             // in the model
in mat3 turn;             // a row vector times this goes from the model to the world
in vec2 uv;
in vec4 look;  // wet_below and wetness as in figure_t, the model's thinness, and blue
in vec4 guise; // paleness and blinking as in figure_t, 1 if it has shells, and the part's paint
in vec3 fur;   // its length here, the share of that at which this shell lies, and the part's longest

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

struct Hair {
    highp float height; // as a share of the fur's length
    highp float shade;  // about -0.5 to 0.5
    highp vec3 lean;
};

// Hairs gather in locks, which are as wide as a good part of their length.
Hair hair_here() {
    vec3 place = rest / max(fur.z, 0.002);
    vec4 lock = textureLod(noise_map, 0.23 * place, 0.0) - 0.5;
    vec4 strand = textureLod(noise_map, 1.3 * place, 0.0) - 0.5;
    return Hair(0.52 + 0.8 * lock.w + 1.9 * strand.w, 0.35 * lock.x + 0.9 * strand.x,
                0.35 * lock.xyz + 0.5 * strand.xyz);
}

// Fur is dark at its roots. Its tips let light through, most of all at the outline.
Surface furred(Surface surface, Hair hair, float outline) {
    float share = saturate(4.0 * fur.x / max(fur.z, 0.002));
    float sunk = share * guise.z * (0.42 - fur.y);
    surface.albedo *= (1.0 - 0.55 * sunk) * (1.0 + share * hair.shade);
    surface.openness *= saturate(1.0 - 0.6 * sunk);
    surface.normal = unit(surface.normal + share * hair.lean - 1.5 * outline * fur.y * unit(position));
    surface.translucency = max(surface.translucency, saturate(3.0 * fur.y) * safe_sqrt(outline));
    return surface;
}

void main() {
    vec4 paint = texture(figure_map, uv, mip_bias);
    // Its length is the openness.
    vec3 baked_normal = texture(figure_relief_map, uv, mip_bias).xyz * 2.0 - 1.0;
    vec4 grain = grain_here();
    Hair hair = hair_here();
    float chance = dither(gl_FragCoord.xy);
    bool between_hairs = fur.y > 0.0 && (hair.height < fur.y + 0.2 * (chance - 0.5) || fur.x < 0.08 * fur.z);
    bool lidded = guise.y > 0.0 && int(guise.w + 0.5) == PAINT_EYE;
    if (paint.a < CLEAR_ROUGHNESS * chance || between_hairs || lidded) discard;

    vec3 colour = mix(paint.rgb, paint.bgr, look.w);
    float roughness = max(paint.a, LEAST_ROUGHNESS);
    float cloth = ramp(0.55, 0.78, roughness);
    float wet = wet_share();
    grain *= ramp(0.16, 0.3, roughness);
    vec3 normal = unit((unit(baked_normal) + 0.5 * grain.xyz) * turn);
    // Fibres stand up from cloth, and catch the light at its outline.
    float outline = square(1.0 - abs(dot(normal, unit(position))));
    float fuzz = cloth * (1.0 - wet) * square(outline);
    float speckle = (0.9 + 0.4 * cloth) * grain.w;

    Surface surface;
    surface.albedo = colour * colour * (1.0 + speckle + 0.7 * fuzz) * (1.0 - 0.55 * wet);
    surface.albedo *= 1.0 + guise.x * vec3(1, 1.1, 1.25) * ramp(0.8, 0.88, roughness);
    surface.normal = normal;
    surface.roughness = mix(roughness, 0.52 * roughness, wet);
    surface.specular = mix(0.8 - 0.68 * cloth, 0.6, wet) + ramp(0.24, 0.16, roughness) * 0.2;
    surface.translucency = look.z;
    surface.openness = length(baked_normal);
    surface.emission = glass_emission(normal);
    // The resolve adds the camera's own motion at this point, which makes the sum exact.
    write_surface(furred(surface, hair, outline), last_frame_place(position) - last_frame_place(before));
}
