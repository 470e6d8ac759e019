#include "flora/sheet.h"

#include "flora/bark.h"
#include "shared.h"

enum { SPINE_STEPS = 8, RIBBONS = 11, ROWS_MAX = 2 * RIBBONS + 1, COLUMNS_MAX = 5, SPRIG_NODES_MAX = 9 };

/* Sizes, in tolerances, from which a leaf is worth bending and a sprig's leaves are worth drawing. */
#define BENT_LEAF_SIZE 34.0f
#define SEPARATE_LEAF_SIZE 13.0f
#define RIBBON_LEAF_SIZE 60.0f
#define BENT_CARD_SIZE 52.0f
#define BENT_BOUGH_SIZE 130.0f

/* The midrib, with the directions across and out of the face at each step. */
typedef struct {
    const sheet_t *sheet;
    const foliage_form_t *form;
    v3_t points[SPINE_STEPS + 1], across[SPINE_STEPS + 1], up[SPINE_STEPS + 1];
    float fold_sine, fold_cosine;
    float hang[2]; /* radians by which the ribbon that is being meshed droops, on either side */
} spine_t;

static void spine_trace(spine_t *spine, const foliage_form_t *forms, const sheet_t *sheet) {
    spine->sheet = sheet;
    spine->form = &forms[sheet->foliage];
    spine->hang[0] = spine->hang[1] = 0;
    spine->fold_sine = sine(sheet->fold);
    spine->fold_cosine = cosine(sheet->fold);
    v3_t point = sheet->origin, along = sheet->along, up = sheet->up;
    for (int i = 0; i <= SPINE_STEPS; i++) {
        float t = (float)i / SPINE_STEPS;
        v3_t across = v3_cross(along, up);
        spine->points[i] = point;
        spine->across[i] = v3_turn(across, up, sheet->twist * t);
        spine->up[i] = v3_cross(spine->across[i], along);
        if (i == SPINE_STEPS) break;
        point = v3_step(point, along, sheet->length / SPINE_STEPS);
        /* It bends most where it is thinnest. */
        along = v3_step(along, up, -sheet->arch * (0.4f + 1.3f * t) / SPINE_STEPS);
        along = v3_unit(v3_step(along, across, sheet->swerve / SPINE_STEPS));
        up = v3_square_to(along, up);
    }
}

/* Bends a point of the flat form, given in shares of the length, into place. */
static v3_t spine_place(const spine_t *spine, v3_t flat) {
    const sheet_t *sheet = spine->sheet;
    int i = clampi((int)(flat.y * SPINE_STEPS), 0, SPINE_STEPS - 1);
    float f = flat.y * SPINE_STEPS - (float)i, outward = fabsf(flat.x) * 2 / spine->form->width;
    float wave = sine(flat.y * 17 + (flat.x > 0 ? 2.0f : 0.0f) + 40 * sheet->age) *
                 (0.05f + 0.14f * spine->form->ripple);
    float lift = flat.z + fabsf(flat.x) * (spine->fold_sine + outward * (wave - 0.6f * sheet->curl));
    float across = flat.x * spine->fold_cosine * (1 - sheet->pinch) * (sheet->mirrored ? -1.0f : 1.0f);
    const float hang = spine->hang[flat.x > 0] * outward;
    if (hang != 0) {
        lift -= fabsf(flat.x) * sine(hang);
        across *= cosine(hang);
    }
    v3_t point = v3_mix(spine->points[i], spine->points[i + 1], f);
    point =
        v3_step(point, v3_mix(spine->across[i], spine->across[i + 1], saturate(f)), across * sheet->length);
    return v3_step(point, v3_mix(spine->up[i], spine->up[i + 1], saturate(f)), lift * sheet->length);
}

static v3_t spine_at_texel(const spine_t *spine, float u, float v) {
    const foliage_form_t *form = spine->form;
    float across = (u - 0.5f) * form->width * (spine->sheet->mirrored ? -1.0f : 1.0f);
    return spine_place(spine, v3(across, mixf(-form->behind, 1, v), 0));
}

/* Tips swing further than bases, and long sheets further than short ones. */
float sheet_sway(const sheet_t *sheet, float t) {
    return minf(sheet->sway + 0.22f * sheet->length * square(maxf(t, 0)), 1);
}

/* Half-widths at evenly spaced rows, such that straight edges between them hold the outline. */
static void fit_outline(const foliage_form_t *form, int rows, float *half_widths) {
    for (int row = 0; row < rows; row++) {
        half_widths[row] = form->outline[mini(row * OUTLINE_ROWS / (rows - 1), OUTLINE_ROWS - 1)];
    }
    for (int band = 0; band < OUTLINE_ROWS; band++) {
        float at = ((float)band + 0.5f) / OUTLINE_ROWS * (float)(rows - 1), f = at - floorf(at);
        float *low = &half_widths[(int)at], *high = low + 1;
        for (int pass = 0; pass < 3; pass++) {
            float lack = maxf(form->outline[band] - mixf(*low, *high, f), 0) / (square(1 - f) + square(f));
            *low = minf(*low + lack * (1 - f), 0.5f);
            *high = minf(*high + lack * f, 0.5f);
        }
    }
}

static vertex_t sheet_vertex(const spine_t *spine, float u, float v) {
    const sheet_t *sheet = spine->sheet;
    const atlas_area_t *area = &spine->form->area;
    /* A normal taken across the midrib is the mean of both halves; the texture adds the crease. */
    v3_t across = v3_sub(spine_at_texel(spine, u + 0.06f, v), spine_at_texel(spine, u - 0.06f, v));
    v3_t along = v3_sub(spine_at_texel(spine, u, v + 0.07f), spine_at_texel(spine, u, v - 0.07f));
    return (vertex_t){
        .position = spine_at_texel(spine, u, v),
        .normal = v3_unit(v3_cross(v3_unit(across), v3_unit(along))),
        .u = area->u + area->width * (sheet->mirrored ? 1 - u : u),
        .v = area->v + area->height * v,
        .material = area->layer,
        .tint = sheet->age,
        .openness = 1,
        .sway = sheet_sway(sheet, v),
        .phase = sheet->phase,
    };
}

/* One quad cannot fold or arch, so it lies halfway up the fold and halfway under the arch. */
static void flatten(const spine_t *spine, vertex_t quad[4]) {
    const v3_t bulge =
        v3_sub(spine_at_texel(spine, 0.5f, 0.5f), v3_mix(spine->points[0], spine->points[SPINE_STEPS], 0.5f));
    for (int end = 0; end < 2; end++) {
        const v3_t midrib = spine_at_texel(spine, 0.5f, (float)end), up = spine->up[end * SPINE_STEPS];
        for (int i = 2 * end; i < 2 * end + 2; i++) {
            v3_t *at = &quad[i].position;
            *at = v3_step(v3_step(*at, up, -0.6f * v3_dot(v3_sub(*at, midrib), up)), bulge, (float)end);
        }
    }
}

/* The wind splits a large blade from its margin to its midrib, and each ribbon then hangs by itself. An older
 * leaf has more splits. */
static float ribbon_hang(const spine_t *spine, int ribbon, int side) {
    const uint32_t seed = hash_bytes((uint32_t)side, &spine->sheet->along, sizeof(v3_t));
    const float torn = spine->form->ribbons * smoothstep(0.1f, AGE_WORN, spine->sheet->age);
    while (ribbon > 0 && hash_unit(hash_cell(seed, ribbon, 0)) > torn) ribbon--;
    return torn * (1.5f * square(hash_unit(hash_cell(seed, ribbon, 1))) - 0.1f);
}

static void mesh_surface(mesh_builder_t *out, spine_t *spine, float tolerance) {
    const sheet_t *sheet = spine->sheet;
    bool card = sheet->foliage >= LEAF_COUNT;
    float size = sheet->length / tolerance,
          bend = fabsf(sheet->arch) + fabsf(sheet->twist) + spine->form->ripple;
    /* A narrow leaf shows its bend less than a broad one, and a strongly arched one shows it more. */
    float shown = size * minf(sqrtf(spine->form->width / 0.4f), 1) * maxf(fabsf(sheet->arch), 1);
    bool flat = spine->form->stiff || shown < (!card                    ? BENT_LEAF_SIZE
                                               : spine->form->card_only ? BENT_BOUGH_SIZE
                                                                        : BENT_CARD_SIZE);
    batch_t batch =
        card ? (flat ? BATCH_CARD_QUAD : BATCH_CARD_GRID) : (flat ? BATCH_LEAF_QUAD : BATCH_LEAF_GRID);
    if (spine->form->card_only) size = minf(size, BENT_CARD_SIZE);
    int span = flat ? 1 : 2; /* cells along each side of a patch */
    int rows = 1 + span * (flat ? 1 : clampi((int)(sqrtf(size * bend / 38) + 0.3f), 1, 6));
    const bool ribbons = spine->form->ribbons > 0 && size > RIBBON_LEAF_SIZE;
    if (ribbons) rows = ROWS_MAX;
    int columns = 1 + span * (!flat && size * spine->form->width > 70 ? 2 : 1);
    float half_widths[ROWS_MAX];
    vertex_t grid[ROWS_MAX][COLUMNS_MAX];
    fit_outline(spine->form, rows, half_widths);
    for (int first_row = 0; first_row < rows - 1; first_row += span) {
        for (int side = 0; side < 2 && ribbons; side++)
            spine->hang[side] = ribbon_hang(spine, first_row / span, side);
        for (int first_column = 0; first_column < columns - 1; first_column += span) {
            vertex_t *patch = mesh_add_patch(out, batch);
            for (int i = 0; i < batch_patch_vertices(batch); i++) {
                int row = first_row + i / (span + 1), column = first_column + i % (span + 1);
                float u = 0.5f + half_widths[row] * (2 * (float)column / (float)(columns - 1) - 1);
                /* Patches share their edges, unless they hang apart. */
                vertex_t *made = &grid[row][column];
                if (ribbons || ((row == 0 || row > first_row) && (column == 0 || column > first_column)))
                    *made = sheet_vertex(spine, u, (float)row / (float)(rows - 1));
                patch[i] = *made;
            }
            if (flat) flatten(spine, patch);
        }
    }
}

static void mesh_sprig_stems(mesh_builder_t *out, const spine_t *spine, float tolerance) {
    const skeleton_t *skeleton = &spine->form->skeleton;
    for (int i = 0; i < skeleton->stem_count; i++) {
        node_t nodes[SPRIG_NODES_MAX];
        stem_t stem = skeleton->stems[i];
        for (int k = 0; k < stem.count; k++) {
            v3_t flat = stem.nodes[k].position;
            nodes[k] = (node_t){.position = spine_place(spine, flat),
                                .radius = stem.nodes[k].radius * spine->sheet->length,
                                .sway = sheet_sway(spine->sheet, flat.y)};
        }
        stem.nodes = nodes;
        stem.phase = spine->sheet->phase;
        /* Leaves hide most of a twig, so its bends can be coarse; its leaves must not float, so it stays. */
        wood_mesh(out, &stem, minf(1.5f * tolerance, maxf(tolerance, 3 * nodes[0].radius)));
    }
}

static void mesh_sprig_leaves(mesh_builder_t *out, const foliage_form_t *forms, const spine_t *spine,
                              float tolerance) {
    const sheet_t *sprig = spine->sheet;
    const skeleton_t *skeleton = &spine->form->skeleton;
    rng_t rng = rng_make(hash_bytes(0, &sprig->along, sizeof sprig->along));
    for (int i = 0; i < skeleton->sheet_count; i++) {
        const sheet_t *flat = &skeleton->sheets[i];
        sheet_t leaf = *flat;
        leaf.origin = spine_place(spine, flat->origin);
        v3_t reach = v3_scale(flat->along, 0.6f * flat->length), middle = v3_add(flat->origin, reach);
        leaf.along = v3_unit(v3_sub(spine_place(spine, middle), leaf.origin));
        v3_t up = v3_sub(spine_place(spine, v3_step(middle, flat->up, 0.01f)), spine_place(spine, middle));
        leaf.up = v3_square_to(leaf.along, v3_unit(up));
        leaf.length = flat->length * sprig->length;
        leaf.sway = sheet_sway(sprig, flat->origin.y);
        leaf.phase = sprig->phase;
        leaf.mirrored = rng_below(&rng, 2);
        /* No two copies of a sprig are alike: a few leaves have fallen, and a few hang broken. */
        float fate = rng_unit(&rng);
        const float dry = smoothstep(AGE_YELLOW, AGE_DEAD, sprig->age);
        if (fate < 0.05f + 0.2f * dry) continue;
        leaf.arch += fate < 0.11f ? 1.3f : 0.3f * rng_signed(&rng);
        leaf.arch += 1.6f * dry * rng_unit(&rng);
        leaf.twist += (0.5f + dry) * rng_signed(&rng);
        leaf.swerve += (0.25f + dry) * rng_signed(&rng);
        leaf.curl = 0.7f * rng_unit(&rng);
        leaf.length *= rng_between(&rng, 0.88f, 1.12f);
        /* On a healthy sprig each leaf has its own age; a new or a dying one is all of a piece. */
        float own_age = leaf_random_age(&rng);
        bool healthy = sprig->age >= AGE_MATURE && sprig->age <= AGE_WORN;
        leaf.age = healthy && own_age > AGE_WORN ? own_age : saturate(sprig->age + 0.4f * (flat->age - 0.4f));
        spine_t leaf_spine;
        spine_trace(&leaf_spine, forms, &leaf);
        mesh_surface(out, &leaf_spine, tolerance);
    }
}

void sheet_mesh(mesh_builder_t *out, const foliage_form_t *forms, const sheet_t *sheet,
                sheet_detail_t detail) {
    spine_t spine;
    spine_trace(&spine, forms, sheet);
    const skeleton_t *skeleton = &spine.form->skeleton;
    if (skeleton->sheet_count > 0 && !spine.form->card_only && !detail.cards) {
        const sheet_t *leaf = &skeleton->sheets[skeleton->sheet_count / 2];
        float size = leaf->length * sheet->length * sqrtf(forms[leaf->foliage].width / 0.4f);
        if (size > SEPARATE_LEAF_SIZE * detail.tolerance) {
            mesh_sprig_stems(out, &spine, detail.tolerance);
            mesh_sprig_leaves(out, forms, &spine, detail.tolerance);
            return;
        }
    }
    mesh_surface(out, &spine, detail.tolerance);
}

box_t sheet_bounds(const foliage_form_t *forms, const sheet_t *sheet) {
    spine_t spine;
    spine_trace(&spine, forms, sheet);
    /* The leaves of a sprig stand out of its plane. */
    float margin = sheet->length * (sheet->foliage < LEAF_COUNT ? 0.06f : 0.14f);
    box_t bounds = BOX_EMPTY;
    for (int row = 0; row <= 4; row++) {
        for (int column = 0; column <= 2; column++) {
            bounds = box_with(bounds, spine_at_texel(&spine, (float)column / 2, (float)row / 4), margin);
        }
    }
    return bounds;
}

v3_t sheet_point(const foliage_form_t *forms, const sheet_t *sheet, float t) {
    spine_t spine;
    spine_trace(&spine, forms, sheet);
    return spine_place(&spine, v3(0, t, 0));
}

float sheet_area(const foliage_form_t *forms, const sheet_t *sheet) {
    const foliage_form_t *form = &forms[sheet->foliage];
    return square(sheet->length) * form->width * (1 + form->behind) * form->cover;
}
