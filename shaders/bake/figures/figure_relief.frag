// Takes the figures' normals, in the model at rest, and the shade in their folds, from the painted relief.
#include "figure_shared.h"
#include "lib/common.glsl"

uniform sampler2D surf_map; // the relief in metres, and the openness, as paint.glsl left them

in vec3 normal;
in vec3 across, along; // how the position changes with the atlas's u and v
in vec2 uv;
out vec4 result; // the normal, whose length is the openness, and the relief; each from 0 to 1

const float FOLD_TAPS = 12.0;
const float FOLD_TAP_STEP = 0.0005; // in uv
const float FOLD_SHADE = 0.2;       // how much each tap can darken

float relief_at(vec2 offset) {
    return textureLod(surf_map, uv + offset, 0.0).x;
}

vec3 raised_normal() {
    vec2 reach = vec2(0.7 / float(textureSize(surf_map, 0).x), 0);
    vec2 rise = vec2(relief_at(reach) - relief_at(-reach), relief_at(reach.yx) - relief_at(-reach.yx));
    vec2 gradient = rise / (2.0 * reach.x);
    vec3 outward = unit(normal);
    vec3 raised = unit(cross(across + outward * gradient.x, along + outward * gradient.y));
    // A mirrored part's u and v turn the other way.
    return dot(raised, outward) < 0.0 ? -raised : raised;
}

// Sums how hollow the relief is, along a spiral. Taps come in opposite pairs, which cancel on a slope.
float burial(float relief) {
    float buried = 0.0;
    vec2 spoke = vec2(1, 0);
    for (float i = float(ROLLED + 1); i <= FOLD_TAPS; i++) {
        vec2 offset = spoke * FOLD_TAP_STEP * i;
        float hollow = relief_at(offset) + relief_at(-offset) - 2.0 * relief;
        float metres = length(across * offset.x + along * offset.y);
        buried += saturate(hollow / (metres + 0.001));
        spoke = next_spoke(spoke);
    }
    return buried;
}

void main() {
    vec2 painted = textureLod(surf_map, uv, 0.0).xy;
    float relief = painted.x;
    float openness = painted.y / (1.0 + FOLD_SHADE * burial(relief));
    // The root spends the byte's steps on the slight relief that most of a figure has.
    float stored_relief = sign(relief) * safe_sqrt(abs(relief) / RELIEF_RANGE);
    result = 0.5 + 0.5 * vec4(raised_normal() * openness, stored_relief);
}
