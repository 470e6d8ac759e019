// Real leaves and sticks have been drawn from above into the G-buffer; dark humus shows between them.
#include "lib/gbuffer.glsl"
#include "bake/tiles/surf.glsl"

vec4 surf(vec2 p) {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    float height = 1.0 - texelFetch(depth_map, pixel, 0).r, mottle = fbm(p, vec2(40), 4, 0.7, 1);
    if (height == 0.0) return vec4(vec3(0.03, 0.02, 0.013) * (1.0 + mottle), 0.03 + 0.05 * mottle);
    return vec4(read_surface(pixel).albedo * (1.0 + 0.7 * mottle), 1.25 * height + 0.02 * mottle);
}
