uniform sampler2DArray source_map;
in vec3 texel;

void main() {
    // A sharp mip keeps the gaps between leaves, which is where sunflecks come from.
    if (texture(source_map, texel, -1.5).a < 0.55) discard;
}
