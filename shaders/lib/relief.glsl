// Finds a place in the stack of grids that wrap round the camera.
#include "lib/common.glsl"

// To a place that is `offset` from the camera, as levels of relief count it.
float relief_distance(vec2 offset) {
    return length(vec3(offset, relief_nearest));
}

// Its whole part is the finest level that reaches there, and its fraction nears 1 as that level ends.
float relief_level(vec2 offset) {
    float level = safe_log2(relief_distance(offset) / (RELIEF_START * GROUND_CELL));
    return clamp(level + 1e-4, 0.0, float(RELIEF_LEVELS - 1));
}

float relief_cell(float level) {
    return GROUND_CELL * float(1 << int(level));
}

// A place in the cells of a level. They wrap round after RELIEF_SIDE.
vec2 relief_cells(vec2 world, float level) {
    float cell = relief_cell(level);
    return world / cell + mod(world_origin / cell, float(RELIEF_SIDE));
}

ivec2 relief_texel(vec2 world, float level) {
    return ivec2(round(relief_cells(world, level))) & (RELIEF_SIDE - 1);
}

// Of all the heights that 16 bits may stand for, these are the nearest to the floor under the camera.
vec4 unwrapped_heights(ivec4 steps, float level) {
    float step_metres = min(HEIGHT_STEP_SHARE * relief_cell(level), HEIGHT_STEP_MAX);
    int lowest = int(eye_floor / step_metres) - 32768;
    return vec4(lowest + ((steps - lowest) & 65535)) * step_metres;
}

// 0 where the light volume holds, and 1 beyond that.
float beyond_light_volume(vec3 relative) {
    return ramp(0.72 * lit_reach - 3.0, lit_reach - 2.0,
                length(vec3(relative.xz, max(camera.y - eye_floor - 2.0, 0.0))));
}
