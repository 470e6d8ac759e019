// What water reflects. One still body has the mirror, a second picture of the scene that was drawn upside
// down for its level. All other water makes do with what is on the screen, and a guess at the canopy.
#include "lib/depth.glsl"
#include "light/ambient.glsl"
#include "water/ripples.glsl"

uniform sampler2D source_map; // a copy of the lit scene, without water
uniform sampler2D mirror_map;

// The mirror is wrong for water above or below its level.
const float MIRROR_TOLERANCE = 0.08; // metres
// What the mirror shows is taken to be this far along the ray, which sets how much a ripple shifts it.
const float MIRROR_DISTANCE = 9.0; // metres
// The march through the screen starts from this distance, and its steps grow to end at the second.
const float MARCH_START = 0.14; // metres
const float MARCH_END = 28.0;

// The scene's pixel at a place in the unjittered frame, 0 to 1.
ivec2 pixel_at(vec2 place) {
    return ivec2(clamp(place * scene_size + jitter, vec2(0), scene_size - 1.0));
}

// One sunlit leaf would make a speck of every ripple that found it, so this takes four pixels, and averages
// their square roots.
vec3 softened_scene(vec2 place) {
    vec3 sum = vec3(0);
    for (int i = 0; i < 4; i++) {
        vec2 tap = place + vec2(i & 1, i >> 1) * vec2(0.006, 0.014) - 0.005;
        sum += safe_sqrt(texelFetch(source_map, pixel_at(tap), 0).rgb);
    }
    return sum * sum / 16.0;
}

// Stands in for what is off the screen: leaves, with holes of sky where the ray is steep and the place open.
// Here and below, `wide.x` is 1 for the country's water and 0 for a place's own, and `wide.y` is 1 if its
// shores are far off.
vec3 guessed_canopy(vec3 from, vec3 ray, Ambient ambient, vec2 wide) {
    float thinness = textureLod(noise_map, 0.33 * ray + 0.013 * (from + camera), 0.0).y;
    float openness = thinness + 0.5 * ambient.sky - 0.17 + 0.2 * (ray.y - 0.6);
    float hole = ramp(0.46, 0.62, openness) * ramp(0.15, 0.45, ray.y);
    hole = max(hole, wide.x * ramp(0.75, 0.92, ambient.sky) * max(wide.y, ramp(0.12, 0.4, ray.y)));
    vec3 sky = blurred_sky(vec3(ray.x, max(ray.y, 0.06), ray.z), 0.0);
    vec3 leaves = daylight(sky) * LEAF_SCATTER * (0.03 + 0.6 * ambient.glow) * (0.3 + 1.4 * thinness);
    return mix(leaves, sky, hole);
}

// 1 well inside the frame, fading to 0 at its top and bottom and a little past its sides.
float within_frame(vec2 place) {
    vec2 off_centre = abs(place - 0.5);
    return ramp(0.5, 0.44, max(off_centre.x - 0.05, off_centre.y));
}

// Marches along the ray until it passes behind something on the screen. The last step takes whatever is
// there, unless that is only something in the foreground.
vec3 screen_reflection(vec3 from, vec3 ray, Ambient ambient, vec2 wide) {
    vec3 canopy = guessed_canopy(from, ray, ambient, wide);
    float start = MARCH_START + wide.x * 0.02 * length(from),
          end = MARCH_END + wide.x * (150.0 + 2.0 * length(from));
    float steps = occlusion_taps; // the tier's count for every search of the depth buffer
    float growth = safe_pow(end / start, 1.0 / steps);
    float reach = start;
    for (float i = 0.0; i < steps; i++) {
        reach *= growth;
        vec3 at = from + ray * reach;
        vec2 place = frame_place(at);
        float ahead = dot(at, view_ahead);
        float behind_scene = ahead - depth_at(pixel_at(place));
        float inside = within_frame(place);
        if (inside == 0.0 || ahead < NEAR_PLANE) break;
        // Things are taken to be as thick as the ray is long.
        bool hit = behind_scene > 0.0 && behind_scene < reach;
        if (hit || i == steps - 1.0)
            return mix(canopy, softened_scene(place), inside * step(behind_scene, reach));
    }
    return canopy;
}

// The mirror lines up with the frame, so the ray is turned back under the surface to find its place there.
vec3 mirror_reflection(vec3 from, vec3 ray) {
    vec2 place = frame_place(from + MIRROR_DISTANCE * vec3(ray.x, -ray.y, ray.z));
    return textureLod(mirror_map, place + jitter / vec2(textureSize(mirror_map, 0)), 0.0).rgb;
}

// The radiance that comes back along `ray` to `from`, on water whose level at rest is `level`. Both are
// relative.
vec3 reflection(vec3 from, float level, vec3 ray, Ambient ambient, vec2 wide) {
    float off_level = abs(level - mirror_level);
    float mirrored = mirror_weight * ramp(MIRROR_TOLERANCE, 0.25 * MIRROR_TOLERANCE, off_level);
    vec3 colour = vec3(0);
    if (mirrored < 1.0) colour = screen_reflection(from, ray, ambient, wide);
    if (mirrored > 0.0) colour = mix(colour, mirror_reflection(from, ray), mirrored);
    return colour;
}
