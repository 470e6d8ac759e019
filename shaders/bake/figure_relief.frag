// Takes the figures' normals, in the model at rest, and the shade in their folds, from the painted relief.
#include "lib/common.glsl"
#include "figure_shared.h"

uniform sampler2D surf_map;
in vec3 normal, across, along;
in vec2 uv;
out vec4 result;

float relief_at(vec2 offset) {
    return textureLod(surf_map, uv + offset, 0.0).x;
}

void main() {
    vec2 here = textureLod(surf_map, uv, 0.0).xy, texel = vec2(0.7 / float(textureSize(surf_map, 0).x), 0);
    vec2 rise = vec2(relief_at(texel) - relief_at(-texel), relief_at(texel.yx) - relief_at(-texel.yx)) /
                (2.0 * texel.x);
    vec3 outward = unit(normal), raised = unit(cross(across + outward * rise.x, along + outward * rise.y));
    raised *= dot(raised, outward) < 0.0 ? -1.0 : 1.0;
    float buried = 0.0;
    vec2 spoke = vec2(1, 0);
    for (float i = 1.0; i <= 12.0; i++) {
        vec2 offset = spoke * 0.0005 * i;
        buried += saturate((relief_at(offset) + relief_at(-offset) - 2.0 * here.x) /
                           (length(across * offset.x + along * offset.y) + 0.001));
        spoke = next_spoke(spoke);
    }
    // The root spends the byte's steps on the slight relief that most of a figure has.
    float stored = sign(here.x) * safe_sqrt(abs(here.x) / RELIEF_RANGE);
    // The normal's length is the openness.
    result = vec4(0.5 + 0.5 * raised * here.y / (1.0 + 0.2 * buried), 0.5 + 0.5 * stored);
}
