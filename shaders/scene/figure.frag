// Skin, cloth, fur and feather from the figures' atlas, with grain too fine for it, and wet where they have waded.
#include "figure_shared.h"
#include "scene/material.glsl"

uniform sampler2D figure_map, figure_relief_map;
uniform sampler3D noise_map;

in vec3 position, before, rest;
in vec4 texel;
in mat3 turn;
in vec2 look;

vec2 last_frame_place(vec3 relative) {
    vec4 clip = reproject * vec4(relative, 1);
    return 0.5 * clip.xy / max(clip.w, 0.001);
}

void main() {
    vec4 paint = texture(figure_map, texel.xy, mip_bias), relief = texture(figure_relief_map, texel.xy, mip_bias);
    if (paint.a < CLEAR_ROUGHNESS * dither(gl_FragCoord.xy)) discard;
    paint = vec4(mix(paint.rgb, paint.bgr, look.y), max(paint.a, 0.2));
    float cloth = ramp(0.6, 0.85, paint.a);
    vec4 grain = (textureLod(noise_map, rest * 41.0, 0.0) - 0.5) * ramp(2.5, 0.3, length(position));
    float wet = texel.w * ramp(0.03, -0.05, rest.y - texel.z + 0.15 * (textureLod(noise_map, rest * vec3(3, 1, 3), 0.0).x - 0.5));
    vec3 normal = relief.xyz * 2.0 - 1.0;
    Surface surface;
    surface.normal = unit((unit(normal) + 0.5 * grain.xyz) * turn);
    // Fibres stand up from cloth, and catch the light at its outline.
    float fuzz = cloth * (1.0 - wet) * square(square(1.0 - abs(dot(surface.normal, unit(position)))));
    surface.albedo = paint.rgb * paint.rgb * (1.0 + (0.25 + 0.55 * cloth) * grain.w + 0.7 * fuzz) * (1.0 - 0.55 * wet);
    surface.roughness = mix(paint.a, 0.52 * paint.a, wet);
    surface.specular = mix(0.8 - 0.68 * cloth, 0.6, wet);
    surface.translucency = look.x;
    surface.openness = length(normal);
    surface.emission = 0.0;
    // The resolve adds the camera's own motion at this point, which makes the sum exact.
    write_surface(surface, last_frame_place(position) - last_frame_place(before));
}
