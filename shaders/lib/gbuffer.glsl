// Reads the G-buffer. Beside the depth, it holds:
//   surface_map, layer 0: the square root of the albedo, and openness
//   surface_map, layer 1: the octahedral normal, roughness and specular
//   motion_map:           the surface's own motion across the frame, translucency and emission
#include "lib/depth.glsl"
#include "lib/surface.glsl"

uniform sampler2DArray surface_map;
uniform sampler2D motion_map;

const int ALBEDO_LAYER = 0, NORMAL_LAYER = 1;

vec3 unpack_normal(vec4 stored) {
    return octahedral_unpack(stored.xy * 2.0 - 1.0);
}
vec3 read_normal(ivec2 pixel) {
    return unpack_normal(texelFetch(surface_map, ivec3(pixel, NORMAL_LAYER), 0));
}

float read_openness(ivec2 pixel) {
    return texelFetch(surface_map, ivec3(pixel, ALBEDO_LAYER), 0).a;
}

// What camera_motion() leaves out: the wind's doing, or an animal's.
vec2 read_motion(ivec2 pixel) {
    return texelFetch(motion_map, pixel, 0).xy;
}

Surface read_surface(ivec2 pixel) {
    vec4 with_albedo = texelFetch(surface_map, ivec3(pixel, ALBEDO_LAYER), 0);
    vec4 with_normal = texelFetch(surface_map, ivec3(pixel, NORMAL_LAYER), 0);
    vec4 with_motion = texelFetch(motion_map, pixel, 0);
    Surface surface;
    surface.albedo = with_albedo.rgb * with_albedo.rgb;
    surface.openness = with_albedo.a;
    surface.normal = unpack_normal(with_normal);
    surface.roughness = with_normal.z;
    surface.specular = with_normal.w;
    surface.translucency = with_motion.z;
    surface.emission = with_motion.w;
    return surface;
}
