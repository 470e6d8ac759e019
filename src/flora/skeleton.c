#include "flora/skeleton.h"

enum { STEM_MAX = 3000, SHEET_MAX = 5000, NODE_MAX = 16000 };

skeleton_t skeleton_make(arena_t *arena) {
    skeleton_t skeleton = {0};
    skeleton.stems = ARENA_NEW(arena, stem_t, STEM_MAX);
    skeleton.sheets = ARENA_NEW(arena, sheet_t, SHEET_MAX);
    skeleton.nodes = ARENA_NEW(arena, node_t, NODE_MAX);
    return skeleton;
}

skeleton_t skeleton_keep(const skeleton_t *skeleton, arena_t *arena) {
    skeleton_t copy = *skeleton;
    copy.stems = ARENA_NEW(arena, stem_t, skeleton->stem_count);
    copy.sheets = ARENA_NEW(arena, sheet_t, skeleton->sheet_count);
    copy.nodes = ARENA_NEW(arena, node_t, skeleton->node_count);
    memcpy(copy.sheets, skeleton->sheets, sizeof(sheet_t) * (size_t)skeleton->sheet_count);
    memcpy(copy.nodes, skeleton->nodes, sizeof(node_t) * (size_t)skeleton->node_count);
    for (int i = 0; i < skeleton->stem_count; i++) {
        copy.stems[i] = skeleton->stems[i];
        copy.stems[i].nodes = copy.nodes + (skeleton->stems[i].nodes - skeleton->nodes);
    }
    return copy;
}

stem_t *skeleton_add_stem(skeleton_t *skeleton, int bark, int node_count, float phase) {
    require_room(skeleton->stem_count < STEM_MAX && skeleton->node_count + node_count <= NODE_MAX,
                 "a plant's stems");
    stem_t *stem = &skeleton->stems[skeleton->stem_count++];
    *stem = (stem_t){.nodes = skeleton->nodes + skeleton->node_count,
                     .count = node_count,
                     .material = bark,
                     .phase = phase};
    skeleton->node_count += node_count;
    return stem;
}

void skeleton_add_sheet(skeleton_t *skeleton, sheet_t sheet) {
    require_room(skeleton->sheet_count < SHEET_MAX, "a plant's leaves");
    sheet.pinch = 0.24f * hash_unit(hash_bytes(0, &sheet.along, sizeof sheet.along)) - 0.06f;
    sheet.along = v3_unit(sheet.along);
    sheet.up = v3_square_to(sheet.along, sheet.up);
    skeleton->sheets[skeleton->sheet_count++] = sheet;
}

void skeleton_add_perch(skeleton_t *skeleton, node_t node, float phase) {
    require_room(skeleton->perch_count < PERCH_MAX, "a plant's limbs");
    skeleton->perches[skeleton->perch_count++] = (perch_t){node, phase};
}

stem_t *skeleton_grow_stem(skeleton_t *skeleton, const shoot_t *shoot, rng_t *rng) {
    stem_t *stem = skeleton_add_stem(skeleton, shoot->bark, shoot->nodes, shoot->phase);
    float share = 1.0f / (float)(shoot->nodes - 1);
    v3_t position = shoot->base.position, first = v3_unit(shoot->direction), direction = first;
    for (int i = 0; i < shoot->nodes; i++) {
        float t = (float)i * share;
        stem->nodes[i] = (node_t){.position = position,
                                  .radius = mixf(shoot->base.radius, shoot->tip_radius, t),
                                  .sway = minf(shoot->base.sway + shoot->tip_sway * t * t, 1)};
        position = v3_step(position, direction, shoot->length * share);
        direction = v3_jitter(v3_mix(direction, first, shoot->memory), shoot->crook, rng);
        direction = v3_unit(v3_step(direction, V3_UP, 2 * shoot->rise * share * (t + share)));
    }
    return stem;
}
