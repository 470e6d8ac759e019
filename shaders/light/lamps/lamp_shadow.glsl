// The shadows of the first lamp, by a march towards it through the scene's depth. Only what is in the frame
// casts them.
#include "lib/depth.glsl"
#include "light/lamps/lamps.glsl"

// The share of the way from a point in the frame to another at which it leaves the frame, up to 1.
float share_in_frame(vec3 from, vec3 to) {
    mat3 axes = mat3(view_right / dot(view_right, view_right), view_up / dot(view_up, view_up), view_ahead);
    vec3 start = from * axes, end = to * axes;
    vec4 inside = max(start.z + vec4(start.xy, -start.xy), 1e-4), at_end = end.z + vec4(end.xy, -end.xy);
    vec4 shares = inside / max(inside - at_end, inside);
    return min(min(shares.x, shares.y), min(shares.z, shares.w));
}

// The share of the first lamp that a surface sees.
float first_lamp_seen(vec3 position, vec3 normal) {
    const float HOUSING = 0.22;   // metres round the lamp in which nothing shades it
    const float FLAME = 0.05;     // its radius in metres, which softens the shadows
    const float IN_SHADOW = 0.16; // the share that arrives all the same, off what it lights
    const float THINNEST = 0.14;  // metres that anything is taken to reach back from its face
    Lamp lamp = read_lamp(0);
    float metres = distance(lamp.position, position);
    float steps = lamp_shadow > 0.0 && metres < lamp.reach ? 4.0 + occlusion_taps : 0.0;

    vec3 to_lamp = unit(lamp.position - position);
    float lift = 0.01 + 3.0 * tan_half_fov * scene_pixel.y * length(position);
    vec3 start = position + normal * (lift * sign(dot(normal, to_lamp)));
    vec2 spoke = spoke_at(other_dither(gl_FragCoord.xy)) * FLAME;
    vec3 end =
        lamp.position - to_lamp * min(HOUSING, metres) + unit(view_right) * spoke.x + unit(view_up) * spoke.y;
    vec3 way = (end - start) * share_in_frame(start, end);
    float random = dither(gl_FragCoord.xy), hidden = 0.0;
    for (float i = 0.0; i < steps; i++) {
        float t = (i + random) / steps;
        vec3 point = start + way * t * (0.3 + 0.7 * t);
        ivec2 pixel = clamp(ivec2(frame_place(point) * scene_size + jitter), ivec2(0), ivec2(scene_size) - 1);
        float behind = dot(point, view_ahead) - depth_at(pixel);
        float thickness = THINNEST + abs(dot(way, view_ahead)) * (0.3 + 1.4 * t) / steps;
        hidden = max(hidden, step(lift, behind) * step(behind, lift + thickness));
    }
    return steps > 0.0 ? 1.0 - (1.0 - IN_SHADOW) * hidden * lamp_shadow * EFFECT(EFFECT_SHADOWS) : 1.0;
}
