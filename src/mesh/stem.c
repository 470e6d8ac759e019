#include "mesh/stem.h"

node_t stem_at(const stem_t *stem, float t) {
    float along = saturate(t) * (float)(stem->count - 1);
    int i = mini((int)along, stem->count - 2);
    float f = along - (float)i;
    const node_t *a = &stem->nodes[i], *b = a + 1;
    /* Catmull-Rom, as the chord plus what the tangents at its ends add. */
    v3_t chord = v3_sub(b->position, a->position);
    v3_t in = i > 0 ? v3_sub(a->position, a[-1].position) : chord;
    v3_t out = i + 2 < stem->count ? v3_sub(b[1].position, b->position) : chord;
    v3_t position = v3_step(a->position, chord, f);
    position = v3_step(position, v3_sub(in, chord), 0.5f * f * (1 - f) * (1 - f));
    position = v3_step(position, v3_sub(chord, out), 0.5f * f * f * (1 - f));
    return (node_t){position, mixf(a->radius, b->radius, f), mixf(a->rise, b->rise, f),
                    mixf(a->sway, b->sway, f), v3_mix(a->press, b->press, f)};
}

void stem_graft(stem_t *stem, node_t parent, v3_t axis) {
    stem->graft = (graft_t){v3_sub(parent.position, stem->nodes[0].position), axis, parent.radius};
}

v3_t stem_direction(const stem_t *stem, float t) {
    float step = 0.2f / (float)stem->count;
    return v3_unit(v3_sub(stem_at(stem, t + step).position, stem_at(stem, t - step).position));
}

float stem_reaches(const stem_t *stem, float y) {
    int i = 0;
    while (i < stem->count - 2 && stem->nodes[i + 1].position.y < y) i++;
    float low = stem->nodes[i].position.y, high = stem->nodes[i + 1].position.y;
    return ((float)i + saturate((y - low) / maxf(high - low, 1e-4f))) / (float)(stem->count - 1);
}

float stem_length(const stem_t *stem) {
    float length = 0;
    for (int i = 1; i < stem->count; i++) {
        length += v3_distance(stem->nodes[i].position, stem->nodes[i - 1].position);
    }
    return length;
}

box_t stem_bounds(const stem_t *stem) {
    box_t bounds = BOX_EMPTY;
    for (int i = 0; i < 2 * stem->count - 1; i++) {
        node_t node = stem_at(stem, (float)i / (float)(2 * stem->count - 2));
        bounds = box_with(bounds, node.position,
                          node.radius * (1.25f + 1.8f * stem->lumps + v3_length(node.press)));
        bounds = box_with(bounds, v3_step(node.position, V3_UP, node.rise), node.radius);
    }
    return bounds;
}
