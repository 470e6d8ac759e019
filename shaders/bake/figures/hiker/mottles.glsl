// The noise that all of the hiker's parts share, at three scales. Each holds four unrelated fields.
#include "bake/figures/brush.glsl"

vec4 fine, middling, broad;

void find_mottles() {
    fine = mottle(position * 53.0);
    middling = mottle(position * 9.3);
    broad = mottle(position * 1.7);
}
