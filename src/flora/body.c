#include "flora/body.h"

enum { STEM_MAX = 3000, SHEET_MAX = 5000, NODE_MAX = 16000 };

body_t body_make(arena_t *arena) {
    body_t body = {0};
    body.stems = ARENA_NEW(arena, stem_t, STEM_MAX);
    body.sheets = ARENA_NEW(arena, sheet_t, SHEET_MAX);
    body.nodes = ARENA_NEW(arena, node_t, NODE_MAX);
    return body;
}

body_t body_keep(const body_t *body, arena_t *arena) {
    body_t copy = *body;
    copy.stems = ARENA_NEW(arena, stem_t, body->stem_count);
    copy.sheets = ARENA_NEW(arena, sheet_t, body->sheet_count);
    copy.nodes = ARENA_NEW(arena, node_t, body->node_count);
    memcpy(copy.sheets, body->sheets, sizeof(sheet_t) * (size_t)body->sheet_count);
    memcpy(copy.nodes, body->nodes, sizeof(node_t) * (size_t)body->node_count);
    for (int i = 0; i < body->stem_count; i++) {
        copy.stems[i] = body->stems[i];
        copy.stems[i].nodes = copy.nodes + (body->stems[i].nodes - body->nodes);
    }
    return copy;
}

stem_t *body_add_stem(body_t *body, int bark, int node_count, float phase) {
    require_room(body->stem_count < STEM_MAX && body->node_count + node_count <= NODE_MAX, "a plant's stems");
    stem_t *stem = &body->stems[body->stem_count++];
    *stem =
        (stem_t){.nodes = body->nodes + body->node_count, .count = node_count, .bark = bark, .phase = phase};
    body->node_count += node_count;
    return stem;
}

void body_add_sheet(body_t *body, sheet_t sheet) {
    require_room(body->sheet_count < SHEET_MAX, "a plant's leaves");
    sheet.pinch = 0.24f * hash_unit(hash_bytes(0, &sheet.along, sizeof sheet.along)) - 0.06f;
    sheet.along = v3_unit(sheet.along);
    sheet.up = v3_square_to(sheet.along, sheet.up);
    body->sheets[body->sheet_count++] = sheet;
}

void body_add_perch(body_t *body, node_t node, float phase) {
    if (body->perch_count < PERCH_MAX) body->perches[body->perch_count++] = (perch_t){node, phase};
}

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
                    mixf(a->sway, b->sway, f)};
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
        bounds = box_with(bounds, node.position, node.radius * (1.25f + 1.8f * stem->lumps));
        bounds = box_with(bounds, v3_step(node.position, V3_UP, node.rise), node.radius);
    }
    return bounds;
}

stem_t *body_grow_stem(body_t *body, const shoot_t *shoot, rng_t *rng) {
    stem_t *stem = body_add_stem(body, shoot->bark, shoot->nodes, shoot->phase);
    float share = 1.0f / (float)(shoot->nodes - 1);
    v3_t position = shoot->base.position, first = v3_unit(shoot->direction), direction = first;
    for (int i = 0; i < shoot->nodes; i++) {
        float t = (float)i * share;
        stem->nodes[i] = (node_t){.position = position,
                                  .radius = mixf(shoot->base.radius, shoot->tip_radius, t),
                                  .sway = minf(shoot->base.sway + shoot->tip_sway * t * t, 1)};
        float stride = shoot->footed ? 0.15f + 1.7f * (t + share / 2) : 1;
        position = v3_step(position, direction, shoot->length * share * stride);
        direction =
            v3_jitter(v3_mix(direction, first, shoot->memory), shoot->crook * minf(1.5f * stride, 1), rng);
        direction = v3_unit(v3_step(direction, V3_UP, 2 * shoot->rise * share * (t + share)));
    }
    return stem;
}
