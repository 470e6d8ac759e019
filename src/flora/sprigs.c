#include "flora/bark.h"
#include "flora/foliage.h"
#include "shared.h"

static const sprig_desc_t SPRIGS[SPRIG_COUNT] = {
#define SPRIG(id, ...) [(id)-LEAF_COUNT] = {__VA_ARGS__},
#include "flora/rows/sprigs.def"
#undef SPRIG
};

const char *foliage_name(foliage_t foliage) {
    return foliage < LEAF_COUNT ? LEAVES[foliage].name : SPRIGS[foliage - LEAF_COUNT].name;
}

static const v3_t FACE = {{0, 0, 1}};

static v3_t swing(v3_t direction, float angle) {
    return v3_turn(direction, v3_unit(v3_cross(direction, FACE)), angle);
}

static v3_t leaf_middle(const sheet_t *leaf) {
    return v3_step(leaf->origin, leaf->along, 0.5f * leaf->length);
}

static void add_leaf(skeleton_t *skeleton, const sprig_desc_t *desc, v3_t origin, v3_t along, float size,
                     rng_t *rng) {
    sheet_t leaf = {.origin = origin, .foliage = (int)desc->leaf};
    leaf.along = v3_unit(v3_jitter(v3_step(along, FACE, -0.15f * desc->droop), 0.7f * desc->untidy, rng));
    leaf.up = v3_jitter(FACE, 1.2f * desc->untidy, rng);
    leaf.length = desc->leaf_length * size * (1 + 0.6f * desc->untidy * rng_signed(rng));
    leaf.arch = desc->droop * rng_between(rng, 0.5f, 1.4f);
    leaf.swerve = desc->untidy * rng_signed(rng);
    leaf.twist = 1.4f * desc->untidy * rng_signed(rng);
    leaf.fold = rng_between(rng, 0.08f, 0.45f);
    leaf.age = rng_between(rng, AGE_MATURE, AGE_WORN);
    /* Leaves on a twig make way for each other, as they do to share the light. */
    const float room = desc->bough ? 0.42f : 0.7f;
    for (int i = 0; desc->layout == LAYOUT_SPRAY && i < skeleton->sheet_count; i++) {
        v3_t apart = v3_sub(leaf_middle(&skeleton->sheets[i]), leaf_middle(&leaf));
        if (square(apart.x) + square(apart.y) < square(room * leaf.length * LEAVES[desc->leaf].width)) return;
    }
    skeleton_add_sheet(skeleton, leaf);
}

static void grow_twig(skeleton_t *skeleton, const sprig_desc_t *desc, v3_t base, v3_t direction, float length,
                      int depth, rng_t *rng) {
    int order = (desc->bough ? 2 : 1) - depth;
    shoot_t shoot = {.base = {base, 0.0015f + (desc->bough ? 0.007f : 0.0045f) * length * length},
                     .direction = direction,
                     .length = length,
                     .tip_radius = 0.0014f,
                     .crook = 0.24f,
                     .memory = 0.3f,
                     .nodes = 5,
                     .bark = BARK_TWIG};
    const stem_t *twig = skeleton_grow_stem(skeleton, &shoot, rng);
    v3_t tip = stem_at(twig, 1).position, onward = stem_direction(twig, 1);
    for (int i = 0; i < maxi(desc->whorl, 1); i++) {
        float spread = desc->whorl ? ((float)i + 0.5f) / (float)desc->whorl - 0.5f : 0;
        add_leaf(skeleton, desc, tip, swing(onward, spread * 0.75f * (float)desc->whorl), 1, rng);
    }
    int twigs = depth <= 0 ? 0 : order == 0 ? desc->count : (int)(length * 17);
    for (int i = 0; i < twigs; i++) {
        /* A bough's twigs crowd at the ends of its branches, and make tufts with bare wood between them. */
        float bare = order == 0 ? 0.1f : 0.45f;
        float t = mixf(bare, 0.82f + 0.12f * (float)order, ((float)i + 0.7f * rng_unit(rng)) / (float)twigs);
        float angle = rng_between(rng, 0.6f, 1.0f) * (i & 1 ? 1.0f : -1.0f);
        float share = rng_between(rng, 0.45f, 0.7f) * (1.05f - 0.65f * t) + (desc->bough ? 0.08f : 0);
        v3_t out = v3_jitter(swing(stem_direction(twig, t), angle), 0.16f, rng);
        grow_twig(skeleton, desc, stem_at(twig, t).position, out, length * share, depth - 1, rng);
    }
    float spacing = desc->leaf_length * (desc->whorl ? 0.9f : 0.3f);
    float leafy = order == 0 ? 0.75f : 0.9f; /* the share of its length, from the tip */
    if (desc->bough && order < 2) leafy = 0.4f;
    for (int i = 1; (float)i * spacing < length * leafy; i++) {
        float t = 1 - (float)i * spacing / length;
        v3_t out = swing(stem_direction(twig, t), i & 1 ? desc->angle : -desc->angle);
        add_leaf(skeleton, desc, stem_at(twig, t).position, out, rng_between(rng, 0.8f, 1.1f), rng);
    }
}

static void grow_frond(skeleton_t *skeleton, const sprig_desc_t *desc, rng_t *rng) {
    float length = 1 - 0.5f * desc->leaf_length;
    stem_t *rachis = skeleton_add_stem(skeleton, BARK_STALK, 9, 0);
    for (int i = 0; i < rachis->count; i++) {
        float t = (float)i / (float)(rachis->count - 1);
        rachis->nodes[i] = (node_t){v3(0, length * t, 0), mixf(0.005f, 0.0014f, t)};
    }
    bool fern = desc->angle > 1.2f;
    for (int i = 0; i < 2 * desc->count; i++) {
        int pair = i / 2;
        float t = ((float)pair + (i & 1 ? 0.3f : 0)) / ((float)desc->count - 0.7f);
        /* A fern's pinnae crowd together as they dwindle to a point. */
        if (fern) t *= 1.3f - 0.3f * t;
        float size = (0.65f + 0.35f * smoothstep(0, 0.3f, t)) * (1 - (fern ? 0.82f : 0.45f) * t * t);
        float angle = desc->angle * (1 - 0.75f * square(square(t))) * (i & 1 ? 1.0f : -1.0f);
        if (!fern) angle *= 1 + 0.12f * sine(23 * t + (float)(i & 1)); /* a palm's leaflets come in bunches */
        add_leaf(skeleton, desc, v3(0, length * mixf(desc->bare, 1, t), 0), swing(V3_UP, angle), size, rng);
    }
}

static void grow_fan(skeleton_t *skeleton, const sprig_desc_t *desc, rng_t *rng) {
    for (int i = 0; i < desc->count; i++) {
        float across = 2 * (float)i / (float)(desc->count - 1) - 1;
        add_leaf(skeleton, desc, v3(0, 0, 0), swing(V3_UP, desc->angle * across), 1 - 0.25f * across * across,
                 rng);
    }
}

/* Scales a sprig so that it reaches to 1, and finds the rectangle and outline that hold its leaves. */
static void measure_sprig(foliage_form_t *form) {
    enum { SAMPLES = 8 };
    skeleton_t *skeleton = &form->skeleton;
    box_t bounds = box_with(BOX_EMPTY, v3(0, 0, 0), 0);
    for (int i = 0; i < skeleton->sheet_count; i++) {
        const sheet_t *leaf = &skeleton->sheets[i];
        float margin = 0.3f * leaf->length * LEAVES[leaf->foliage].width;
        bounds = box_with(bounds, v3_step(leaf->origin, leaf->along, leaf->length), margin);
    }
    float scale = 1 / bounds.max.y, area = 0;
    form->behind = -bounds.min.y * scale;
    form->width = 2 * maxf(bounds.max.x, -bounds.min.x) * scale;
    for (int i = 0; i < skeleton->node_count; i++)
        skeleton->nodes[i].position = v3_scale(skeleton->nodes[i].position, scale);
    for (int row = 0; row < OUTLINE_ROWS; row++) form->outline[row] = 0.04f;
    for (int i = 0; i < skeleton->sheet_count; i++) {
        sheet_t *leaf = &skeleton->sheets[i];
        leaf->origin = v3_scale(leaf->origin, scale);
        leaf->length *= scale;
        float width = leaf->length * LEAVES[leaf->foliage].width;
        area += 0.55f * leaf->length * width;
        for (int k = 0; k <= SAMPLES; k++) {
            v3_t point = v3_step(leaf->origin, leaf->along, leaf->length * (float)k / SAMPLES);
            int row = clampi((int)((point.y + form->behind) / (1 + form->behind) * OUTLINE_ROWS), 0,
                             OUTLINE_ROWS - 1);
            form->outline[row] =
                clampf((fabsf(point.x) + 0.55f * width) / form->width, form->outline[row], 0.5f);
        }
    }
    form->cover = minf(area / (form->width * (1 + form->behind)), 0.6f);
}

static foliage_form_t leaf_form(const leaf_desc_t *leaf) {
    float length = 1 / (1 - leaf->sinus);
    foliage_form_t form = {.width = leaf->width * length,
                           .behind = length - 1,
                           .ripple = leaf->ripple,
                           .ribbons = leaf->ribbons};
    for (int row = 0; row < OUTLINE_ROWS; row++) {
        float from = (float)row / OUTLINE_ROWS, to = (float)(row + 1) / OUTLINE_ROWS;
        form.outline[row] = leaf_outline(leaf, clampf(leaf->widest, from, to));
        form.cover += 1.8f * form.outline[row] * (1 - 0.4f * leaf->lobes) / OUTLINE_ROWS;
    }
    return form;
}

void foliage_grow(foliage_form_t forms[FOLIAGE_COUNT], uint32_t seed, arena_t *arena, arena_t scratch) {
    for (int i = 0; i < LEAF_COUNT; i++) forms[i] = leaf_form(&LEAVES[i]);
    const skeleton_t empty = skeleton_make(&scratch);
    for (int i = 0; i < SPRIG_COUNT; i++) {
        const sprig_desc_t *desc = &SPRIGS[i];
        rng_t rng = rng_named(seed, desc->name, 0, 0);
        skeleton_t skeleton = empty;
        switch (desc->layout) {
        case LAYOUT_SPRAY:
            grow_twig(&skeleton, desc, v3(0, 0, 0), V3_UP, 1 - desc->leaf_length, desc->bough ? 2 : 1, &rng);
            break;
        case LAYOUT_FROND: grow_frond(&skeleton, desc, &rng); break;
        case LAYOUT_FAN: grow_fan(&skeleton, desc, &rng); break;
        }
        forms[LEAF_COUNT + i] =
            (foliage_form_t){.skeleton = skeleton_keep(&skeleton, arena), .card_only = desc->bough};
        measure_sprig(&forms[LEAF_COUNT + i]);
    }
}
