#include "flora/sheet.h"
#include "shared.h"

const sprig_desc_t SPRIGS[SPRIG_COUNT] = {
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

/* A fir's branch. Each year's shoot ends in one that carries on, and one to each side. */
static void grow_shoots(skeleton_t *skeleton, const sprig_desc_t *desc, v3_t at, v3_t direction, float length,
                        int depth, rng_t *rng) {
    const int shoots = maxi((int)(length / (0.72f * desc->leaf_length) + 0.5f), 1);
    stem_t *wood = depth == desc->count || shoots > 3 ? skeleton_add_stem(skeleton, BARK_DARK, 2, 0) : NULL;
    const v3_t base = at;
    for (int i = 0; i < shoots; i++) {
        const int left = shoots - 1 - i;
        sheet_t shoot = {.origin = at, .foliage = (int)desc->leaf, .length = desc->leaf_length};
        shoot.along = v3_jitter(direction, 0.3f * desc->untidy, rng);
        shoot.up = v3_jitter(FACE, 1.5f * desc->untidy, rng);
        /* The new growth at the ends is paler. */
        shoot.age = mixf(AGE_MATURE, AGE_WORN, minf(0.3f * (float)left, 0.7f) + 0.3f * rng_unit(rng));
        shoot.mirrored = rng_below(rng, 2);
        if (left < 8) skeleton_add_sheet(skeleton, shoot);
        if (left == 0) break;
        at = v3_step(at, direction, 0.72f * desc->leaf_length);
        for (int side = -1; side <= 1 && depth > 0; side += 2) {
            v3_t out = swing(direction, (float)side * desc->angle * rng_between(rng, 0.8f, 1.2f));
            out = v3_unit(v3_step(out, FACE, desc->droop * (rng_signed(rng) - 0.4f)));
            const float share = minf((float)left / (float)shoots, 0.7f) * rng_between(rng, 0.3f, 0.72f);
            if (rng_below(rng, 7)) grow_shoots(skeleton, desc, at, out, length * share, depth - 1, rng);
        }
    }
    if (!wood) return;
    wood->nodes[0] = (node_t){base, 0.002f + 0.005f * length};
    wood->nodes[1] = (node_t){v3_step(at, direction, 0.01f), 0.0015f};
}

static void grow_sward(skeleton_t *skeleton, const sprig_desc_t *desc, rng_t *rng) {
    for (int i = 0; i < desc->count; i++) {
        const float across = rng_signed(rng), lean = desc->angle * (0.6f * across + 0.5f * rng_signed(rng));
        sheet_t blade = {.origin = v3(0.5f * desc->strip * across, 0, 0), .foliage = (int)desc->leaf};
        blade.origin.y = desc->depth * rng_unit(rng) * (1 - 0.5f * square(across));
        blade.origin.z = 0.12f * rng_signed(rng);
        blade.along = swing(V3_UP, lean);
        blade.up = v3_jitter(FACE, 0.4f, rng);
        blade.length = desc->leaf_length * (1 - 0.7f * sqrtf(rng_unit(rng))) * (1 - 0.35f * square(across));
        blade.swerve = desc->droop * (lean + desc->untidy * rng_signed(rng)) * (i % 4 ? 1.0f : 2.5f);
        blade.twist = rng_signed(rng);
        blade.age = rng_between(rng, AGE_MATURE, AGE_WORN);
        if (rng_unit(rng) < desc->dry) blade.age = AGE_DEAD - 0.02f;
        skeleton_add_sheet(skeleton, blade);
        skeleton->sheets[i].pinch = desc->pinch;
    }
}

/* Five petals, each a spindle. */
static void add_flower(skeleton_t *skeleton, const sprig_desc_t *desc, v3_t centre, rng_t *rng) {
    const v3_t facing = v3_unit(v3_jitter(FACE, 0.7f, rng)),
               top = v3_square_to(facing, v3_jitter(FACE, 2, rng));
    const float radius = desc->blooms.radius;
    for (int i = 0; i < 5; i++) {
        const v3_t out = v3_spin(top, facing, TAU / 5 * (float)i);
        stem_t *petal = skeleton_add_stem(skeleton, (int)desc->blooms.petals, 2, 0);
        petal->nodes[0] = (node_t){centre, 0.12f * radius};
        petal->nodes[1] = (node_t){v3_step(centre, out, radius), 0.42f * radius};
    }
}

static void add_blooms(skeleton_t *skeleton, const sprig_desc_t *desc, rng_t *rng) {
    const int twigs = skeleton->stem_count;
    for (int i = 0; i < desc->blooms.count; i++) {
        const stem_t *stem;
        if (twigs) {
            stem = &skeleton->stems[rng_below(rng, twigs)];
        } else {
            shoot_t stalk = {
                .base.radius = 0.005f, .tip_radius = 0.004f, .crook = 0.1f, .nodes = 4, .bark = BARK_STALK};
            stalk.base.position.x = 0.4f * desc->strip * rng_signed(rng);
            stalk.direction = v3(stalk.base.position.x, 1.4f, 0.1f);
            stalk.length = rng_between(rng, 0.45f, 0.9f);
            stem = skeleton_grow_stem(skeleton, &stalk, rng);
        }
        const v3_t head = v3_step(stem_at(stem, 1).position, FACE, 0.04f);
        for (int k = 0; k < desc->blooms.truss; k++)
            add_flower(skeleton, desc, v3_jitter(head, 0.55f * desc->blooms.radius * sqrtf((float)k), rng),
                       rng);
    }
}

/* A point along a leaf. Only a sward's blades curve far enough to matter. */
static v3_t leaf_point(const foliage_form_t *forms, const sprig_desc_t *desc, const sheet_t *leaf, float t) {
    return desc->layout == LAYOUT_SWARD ? sheet_point(forms, leaf, t)
                                        : v3_step(leaf->origin, leaf->along, leaf->length * t);
}

/* Scales a sprig so that it reaches to 1, and finds the rectangle and outline that hold its leaves. */
static void measure_sprig(foliage_form_t *form, const sprig_desc_t *desc, const foliage_form_t *forms) {
    enum { SAMPLES = 8 };
    skeleton_t *skeleton = &form->skeleton;
    box_t bounds = box_with(BOX_EMPTY, v3(0, 0, 0), 0);
    for (int i = 0; i < skeleton->sheet_count; i++) {
        const sheet_t *leaf = &skeleton->sheets[i];
        float margin = 0.3f * leaf->length * LEAVES[leaf->foliage].width;
        bounds = box_with(bounds, leaf_point(forms, desc, leaf, 1), margin);
        if (desc->layout == LAYOUT_SWARD)
            bounds = box_with(bounds, leaf_point(forms, desc, leaf, 0.75f), margin);
    }
    for (int i = 0; i < skeleton->node_count && desc->blooms.count; i++)
        bounds = box_with(bounds, skeleton->nodes[i].position, skeleton->nodes[i].radius);
    float scale = 1 / bounds.max.y, area = 0;
    form->behind = -bounds.min.y * scale;
    form->width = 2 * maxf(bounds.max.x, -bounds.min.x) * scale;
    for (int i = 0; i < skeleton->node_count; i++)
        skeleton->nodes[i].position = v3_scale(skeleton->nodes[i].position, scale);
    for (int row = 0; row < OUTLINE_ROWS; row++) form->outline[row] = desc->blooms.count ? 0.5f : 0.04f;
    for (int i = 0; i < skeleton->sheet_count; i++) {
        sheet_t *leaf = &skeleton->sheets[i];
        leaf->origin = v3_scale(leaf->origin, scale);
        leaf->length *= scale;
        float width = leaf->length * LEAVES[leaf->foliage].width;
        area += 0.55f * leaf->length * width * (1 - desc->pinch);
        for (int k = 0; k <= SAMPLES; k++) {
            v3_t point = leaf_point(forms, desc, leaf, (float)k / SAMPLES);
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
                           .area = {(int)(leaf - LEAVES), 0, 0, 1, 1},
                           .ripple = leaf->ripple,
                           .ribbons = leaf->ribbons,
                           .stiff = leaf->needles.count > 0};
    for (int row = 0; row < OUTLINE_ROWS; row++) {
        float from = (float)row / OUTLINE_ROWS, to = (float)(row + 1) / OUTLINE_ROWS;
        form.outline[row] = leaf_outline(leaf, clampf(leaf->widest, from, to));
        form.cover += 1.8f * form.outline[row] * (1 - 0.4f * leaf->lobes) / OUTLINE_ROWS;
    }
    return form;
}

/* A card that gives way to leaves is never seen large, nor is one of small flowers or of litter, and a frond
 * is half as wide as it is long. */
static atlas_area_t book_card(atlas_t *cards, const sprig_desc_t *desc) {
    if (desc->layout == LAYOUT_FROND) return atlas_book(cards, ATLAS_CELLS / 2, ATLAS_CELLS);
    const int side = desc->bough || (desc->layout == LAYOUT_SWARD && !desc->blooms.count && desc->depth == 0)
                         ? ATLAS_CELLS
                         : ATLAS_CELLS / 2;
    return atlas_book(cards, side, side);
}

void foliage_grow(foliage_form_t forms[FOLIAGE_COUNT], uint32_t seed, atlas_t *cards, arena_t *arena,
                  arena_t scratch) {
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
        case LAYOUT_SHOOTS: grow_shoots(&skeleton, desc, v3(0, 0, 0), V3_UP, 1, desc->count, &rng); break;
        case LAYOUT_SWARD: grow_sward(&skeleton, desc, &rng); break;
        }
        add_blooms(&skeleton, desc, &rng);
        forms[LEAF_COUNT + i] =
            (foliage_form_t){.area = book_card(cards, desc),
                             .skeleton = skeleton_keep(&skeleton, arena),
                             .card_only = desc->bough || desc->layout == LAYOUT_SWARD || desc->dye.tip > 0};
        measure_sprig(&forms[LEAF_COUNT + i], desc, forms);
    }
}
