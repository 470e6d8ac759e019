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
in float wet_below, wetness, blue; // as in figure_t
in float thinness;
in float is_lantern;

const float GRAIN_SEEN_METRES = 2.5;
const float LEAST_ROUGHNESS = 0.2;

vec2 last_frame_place(vec3 relative) {
    vec4 clip = reproject * vec4(relative, 1);
    return 0.5 * clip.xy / max(clip.w, 0.001);
}

// 0 to 1. The line that the water has reached is ragged.
float wet_share() {
    float ragged = textureLod(noise_map, rest * vec3(3, 1, 3), 0.0).x - 0.5;
    return wetness * ramp(0.03, -0.05, rest.y - wet_below + 0.15 * ragged);
}

// The lantern's glass is brightest where the eye looks straight through it at the flame.
float glass_emission(vec3 normal) {
    const float SOOTED = 0.02, FLAME = 0.4;
    float glass = is_lantern * step(GLASS_BOTTOM, rest.y) * step(rest.y, GLASS_TOP);
    float flame = square(square(dot(normal, unit(position)))) * ramp(GLASS_TOP, GLASS_BOTTOM, rest.y);
    return glass * mix(SOOTED, FLAME, flame);
}

void main() {
    vec4 paint = texture(figure_map, uv, mip_bias);
    // Its length is the openness.
    vec3 baked_normal = texture(figure_relief_map, uv, mip_bias).xyz * 2.0 - 1.0;
    if (paint.a < CLEAR_ROUGHNESS * dither(gl_FragCoord.xy)) discard;

    vec3 colour = mix(paint.rgb, paint.bgr, blue);
    float roughness = max(paint.a, LEAST_ROUGHNESS);
    float cloth = ramp(0.6, 0.85, roughness);
    float wet = wet_share();
    vec4 grain = textureLod(noise_map, rest * 41.0, 0.0) - 0.5;
    grain *= ramp(GRAIN_SEEN_METRES, 0.3, length(position));
    vec3 normal = unit((unit(baked_normal) + 0.5 * grain.xyz) * turn);
    // Fibres stand up from cloth, and catch the light at its outline.
    float outline = square(square(1.0 - abs(dot(normal, unit(position)))));
    float fuzz = cloth * (1.0 - wet) * outline;
    float speckle = (0.25 + 0.55 * cloth) * grain.w;

    Surface surface;
    surface.albedo = colour * colour * (1.0 + speckle + 0.7 * fuzz) * (1.0 - 0.55 * wet);
    surface.normal = normal;
    surface.roughness = mix(roughness, 0.52 * roughness, wet);
    surface.specular = mix(0.8 - 0.68 * cloth, 0.6, wet);
    surface.translucency = thinness;
    surface.openness = length(baked_normal);
    surface.emission = glass_emission(normal);
    // The resolve adds the camera's own motion at this point, which makes the sum exact.
    write_surface(surface, last_frame_place(position) - last_frame_place(before));
}
