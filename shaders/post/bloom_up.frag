// One step up the bloom's pyramid, added to the level above.
#include "post/bloom.glsl"

in vec2 uv;
out vec4 result;

void main() {
    const float TAP_TEXELS = 0.7;
    const float LEVEL_WEIGHT = 0.7; // wider levels count for less, as in a clean lens
    vec3 sum = vec3(0);
    for (int i = 0; i < 4; i++) sum += corner_tap(uv, i, TAP_TEXELS).rgb;
    result = vec4(sum * (LEVEL_WEIGHT / 4.0), 0);
}
