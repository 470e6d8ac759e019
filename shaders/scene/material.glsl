// Writes a surface into the G-buffer, and helps a material to find its normal.
#include "lib/mips.glsl"
#include "lib/surface.glsl"

layout(location = 0) out vec4 albedo_out;
layout(location = 1) out vec4 normal_out;
layout(location = 2) out vec4 motion_out;

// `motion` is the surface's own since the last frame, in frame widths and heights.
void write_surface(Surface surface, vec2 motion) {
    albedo_out = vec4(safe_sqrt(surface.albedo), surface.openness);
    normal_out = vec4(0.5 + 0.5 * octahedral_pack(surface.normal), surface.roughness, surface.specular);
    motion_out = vec4(motion, surface.translucency, surface.emission);
}

// The directions in which u and v grow, from how they change across the screen (Schueler 2013).
mat3 tangent_frame(vec3 normal, vec3 position, vec2 uv) {
    const float MAGNIFIED = 1e6; // the products below would be too small for unit()
    vec3 along_x = dFdx(position), along_y = dFdy(position);
    vec2 uv_x = dFdx(uv), uv_y = dFdy(uv);
    float handedness = uv_x.x * uv_y.y - uv_x.y * uv_y.x < 0.0 ? -MAGNIFIED : MAGNIFIED;
    vec3 along_u = handedness * (along_x * uv_y.y - along_y * uv_x.y);
    vec3 along_v = handedness * (along_y * uv_x.x - along_x * uv_y.x);
    return mat3(unit(along_u), unit(along_v), normal);
}

// The normal of the triangle itself. A mirror turns it round.
vec3 facet_normal(vec3 position) {
    return unit(cross(dFdx(position), dFdy(position)));
}

// Baked normals keep only x and y.
vec3 unpack_normal(vec2 stored) {
    vec2 xy = stored * 2.0 - 1.0;
    return vec3(xy, safe_sqrt(max(1.0 - dot(xy, xy), 0.01)));
}

// Metres east and north, for a tile that is laid flat.
vec2 plan_of(vec3 point) {
    return vec2(point.x, -point.z);
}
