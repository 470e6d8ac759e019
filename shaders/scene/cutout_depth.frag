// The outline of a leaf or a card, in a shadow map.
uniform sampler2DArray source_map;

in vec3 texel; // u, v and layer

// A sharp mip keeps the gaps between leaves, which is where sunflecks come from.
const float SHARPENING = -1.5; // mip levels
const float LEAST_COVERAGE = 0.55;

void main() {
    if (texture(source_map, texel, SHARPENING).a < LEAST_COVERAGE) discard;
}
