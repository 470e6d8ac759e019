// Real leaves and sticks have been drawn from above into the G-buffer; dark humus shows between them.
#include "bake/tiles/surf.glsl"
#include "lib/gbuffer.glsl"

const vec3 HUMUS = vec3(0.03, 0.02, 0.013);

vec4 surf(vec2 p) {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    float height = 1.0 - texelFetch(depth_map, pixel, 0).r; // the view is orthographic, so depth is linear
    float mottle = fbm(p, vec2(40), 4, 0.7, 1);
    bool bare = height == 0.0;
    if (bare) return vec4(HUMUS * (1.0 + mottle), 0.03 + 0.05 * mottle);
    vec3 colour = read_surface(pixel).albedo * (1.0 + 0.7 * mottle);
    return vec4(colour, 1.25 * height + 0.02 * mottle);
}
