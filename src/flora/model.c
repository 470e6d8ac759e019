#include "flora/model.h"

#include "flora/impostor.h"
#include "flora/occlusion.h"
#include "flora/sheet.h"

const float LEVEL_START[LEVEL_COUNT] = {0, 3.9f, 9.2f, 19, 36};

/* Metres of error that a level may have for each metre of its distance: about two thirds of a pixel. */
#define TOLERANCE_RATE 0.00105f
#define NEAREST_TOLERANCE 0.0016f
#define FINEST_PORTRAIT 0.009f   /* a tolerance; a third of a texel of the smallest impostor */
#define EYE_REACH 2.0f           /* metres above a plant's foot that a walker's eye may come, on a slope */
#define SMALLEST_LEAF_SIZE 10.0f /* in tolerances */
#define TUFT_SPACING 1.4f
#define KNEE_HEIGHT 0.3f
#define HEAD_HEIGHT 2.0f

enum { PART_MAX = 96, TUFT_MAX = 700, SOLID_MAX = 1024 };

/* A stem or a sheet. */
typedef struct {
    const stem_t *stem;
    const sheet_t *sheet;
    box_t bounds;
} piece_t;

typedef struct {
    model_t *model;
    const workshop_t *shop;
    occlusion_t occlusion;
    part_t parts[PART_MAX];
} job_t;

/* A lasting copy of a list. */
static void *keep(const workshop_t *shop, const void *items, size_t size, int count) {
    return memcpy(arena_push(shop->arena, size * (size_t)count), items, size * (size_t)count);
}

static float level_tolerance(int level) {
    return maxf(LEVEL_START[level] * TOLERANCE_RATE, NEAREST_TOLERANCE);
}

/* What grows out of reach needs no detail that only a closer eye could see, and against the sky it
 * shows less than it would from above. */
static float finest_tolerance(box_t bounds) {
    float above = bounds.min.y - EYE_REACH;
    return minf(2.1f * above, above + 6) * TOLERANCE_RATE;
}

/* Whether what is in the builder adds nothing to a coarser level, or for a plain species, little. */
static bool adds_too_little(const job_t *job, const mesh_t *coarser) {
    int own = 0, others = 0;
    bool alike = true;
    for (int batch = 0; batch < BATCH_COUNT; batch++) {
        own += job->shop->builder->counts[batch];
        others += (int)coarser->counts[batch];
        alike &= job->shop->builder->counts[batch] == (int)coarser->counts[batch];
    }
    return job->model->species->plain ? own >= others && 3 * own <= 4 * others : alike;
}

/* It gives back `coarser`, which may be NULL, if that will do. */
static mesh_t mesh_pieces(job_t *job, const piece_t *pieces, int count, sheet_detail_t wanted,
                          const mesh_t *coarser) {
    mesh_builder_t *builder = job->shop->builder;
    float owed = 0.5f;
    for (int i = 0; i < count; i++) {
        sheet_detail_t detail = {maxf(wanted.tolerance, finest_tolerance(pieces[i].bounds)), wanted.cards};
        if (pieces[i].stem) wood_mesh(builder, pieces[i].stem, detail.tolerance);
        if (!pieces[i].sheet) continue;
        /* Leaves of a few pixels are thinned out, and the rest grow to cover as much (Cook et al. 2007). */
        sheet_t sheet = *pieces[i].sheet;
        float kept =
            count > 8 ? clampf(square(sheet.length / (SMALLEST_LEAF_SIZE * detail.tolerance)), 0.3f, 1) : 1;
        owed += kept;
        if (owed < 1) continue;
        owed -= 1;
        sheet.length /= sqrtf(kept);
        sheet_mesh(builder, job->shop->forms, &sheet, detail);
    }
    if (coarser && adds_too_little(job, coarser)) {
        memset(builder->counts, 0, sizeof builder->counts);
        return *coarser;
    }
    for (int batch = 0; batch < BATCH_COUNT; batch++) {
        for (int i = 0; i < builder->counts[batch]; i++) {
            vertex_t *vertex = &builder->vertices[batch][i];
            vertex->openness *= occlusion_openness(&job->occlusion, vertex->position);
        }
    }
    return mesh_finish(builder, job->shop->pool, job->model->extent, wanted.tolerance == NEAREST_TOLERANCE);
}

static void add_part(job_t *job, const piece_t *pieces, int count, box_t bounds) {
    require_room(job->model->part_count < PART_MAX, "a model's parts");
    part_t *part = &job->parts[job->model->part_count++];
    v3_t half = v3_scale(box_size(bounds), 0.5f);
    *part = (part_t){box_centre(bounds), v3_length(half), half.y, minf(half.x, half.z)};

    for (int level = PART_LEVELS - 1; level >= 0; level--) {
        bool unseen = level < PART_LEVELS - 1 && level_tolerance(level + 1) < 1.3f * finest_tolerance(bounds);
        unseen |= level == 0 && job->model->species->plain;
        sheet_detail_t detail = {level_tolerance(level)};
        const mesh_t *coarser = level < PART_LEVELS - 1 ? &part->levels[level + 1] : NULL;
        part->levels[level] = unseen ? *coarser : mesh_pieces(job, pieces, count, detail, coarser);
    }
}

/* Halves a set of pieces until each half is small enough to be culled and detailed as one. */
static void split_parts(job_t *job, piece_t *pieces, int count) {
    if (count == 0) return;
    box_t bounds = BOX_EMPTY, centres = BOX_EMPTY;
    for (int i = 0; i < count; i++) {
        bounds = box_join(bounds, pieces[i].bounds);
        centres = box_with(centres, box_centre(pieces[i].bounds), 0);
    }
    v3_t size = box_size(centres);
    int axis = size.x > maxf(size.y, size.z) ? 0 : size.y > size.z ? 1 : 2;
    if (count < 14 || size.raw[axis] < 1.9f + 0.42f * maxf(centres.min.y - 2, 0)) {
        add_part(job, pieces, count, bounds);
        return;
    }
    int low = 0;
    for (int i = 0; i < count; i++) {
        if (box_centre(pieces[i].bounds).raw[axis] >= box_centre(centres).raw[axis]) continue;
        piece_t moved = pieces[i];
        pieces[i] = pieces[low];
        pieces[low++] = moved;
    }
    split_parts(job, pieces, low);
    split_parts(job, pieces + low, count - low);
}

/* Stems that stand on the ground are seen from close by, so they are kept apart from the crown. */
static void make_parts(job_t *job, piece_t *pieces, int count) {
    int standing = 0;
    for (int i = 0; i < count && job->model->bounds.max.y > 4.5f; i++) {
        if (!pieces[i].stem || pieces[i].bounds.min.y > 1) continue;
        piece_t moved = pieces[i];
        pieces[i] = pieces[standing];
        pieces[standing++] = moved;
    }
    split_parts(job, pieces, standing);
    split_parts(job, pieces + standing, count - standing);
    job->model->parts = keep(job->shop, job->parts, sizeof(part_t), job->model->part_count);
}

static void gather_tufts(model_t *model, const skeleton_t *skeleton, const workshop_t *shop) {
    tuft_t tufts[TUFT_MAX];
    int count = 0;
    for (int i = 0; i < skeleton->sheet_count; i++) {
        tuft_t leaf = {sheet_point(shop->forms, &skeleton->sheets[i], 0.55f),
                       sheet_area(shop->forms, &skeleton->sheets[i])};
        int near = 0;
        while (near < count && v3_distance(tufts[near].position, leaf.position) > TUFT_SPACING) near++;
        require_room(near < TUFT_MAX, "a model's tufts");
        if (near == count) tufts[count++] = (tuft_t){leaf.position, 0};
        tufts[near].area += leaf.area;
        tufts[near].position = v3_mix(tufts[near].position, leaf.position, leaf.area / tufts[near].area);
    }
    model->tufts = keep(shop, tufts, sizeof(tuft_t), count);
    model->tuft_count = count;
}

static void add_solid(model_t *model, solid_t solid) {
    for (int i = 0; i < model->solid_count; i++) {
        solid_t *other = &model->solids[i];
        float apart = sqrtf(square(other->x - solid.x) + square(other->z - solid.z));
        if (apart + solid.radius > other->radius + 0.3f) continue;
        other->top = maxf(other->top, solid.top);
        return;
    }
    require_room(model->solid_count < SOLID_MAX, "a model's solids");
    model->solids[model->solid_count++] = solid;
}

/* Finds what a walker would meet: thick wood blocks, and anything else only needs room beside the trail. */
static void measure_reach(model_t *model, const skeleton_t *skeleton, const foliage_form_t *forms) {
    const float blocking_radius = 0.028f;
    for (int i = 0; i < skeleton->stem_count; i++) {
        const stem_t *stem = &skeleton->stems[i];
        for (int k = 0; k <= 4 * stem->count; k++) {
            node_t node = stem_at(stem, (float)k / (float)(4 * stem->count));
            float out = v3_length(v3_flat(node.position)) + node.radius;
            float top = node.position.y + node.radius + node.rise, bottom = node.position.y - node.radius;
            if (bottom > HEAD_HEIGHT) continue;
            if (top > KNEE_HEIGHT) model->low_reach = maxf(model->low_reach, out);
            if (bottom < 0.05f && top > 0)
                model->foot = maxf(model->foot, node.rise > 0 && top < KNEE_HEIGHT ? 0 : out);
            if (top > KNEE_HEIGHT && bottom < SOLID_BAND && node.radius > blocking_radius) {
                add_solid(model,
                          (solid_t){node.position.x, node.position.z, node.radius, bottom > 0.7f ? 9 : top});
            }
        }
    }
    for (int i = 0; i < 3 * skeleton->sheet_count; i++) {
        v3_t point = sheet_point(forms, &skeleton->sheets[i / 3], (float)(i % 3 + 1) / 3);
        if (point.y > KNEE_HEIGHT && point.y < HEAD_HEIGHT) {
            model->low_reach = maxf(model->low_reach, v3_length(v3_flat(point)));
        }
    }
}

void model_build(model_t *model, const skeleton_t *skeleton, const workshop_t *shop) {
    arena_t scratch = shop->scratch;
    int count = skeleton->stem_count + skeleton->sheet_count;
    piece_t *pieces = ARENA_NEW(&scratch, piece_t, count);
    model->bounds = box_with(BOX_EMPTY, v3(0, 0, 0), 0);
    for (int i = 0; i < count; i++) {
        piece_t *piece = &pieces[i];
        if (i < skeleton->stem_count)
            piece->stem = &skeleton->stems[i];
        else
            piece->sheet = &skeleton->sheets[i - skeleton->stem_count];
        piece->bounds = piece->stem ? stem_bounds(piece->stem) : sheet_bounds(shop->forms, piece->sheet);
        model->bounds = box_join(model->bounds, piece->bounds);
    }
    v3_t furthest = v3_max(model->bounds.max, v3_scale(model->bounds.min, -1));
    model->spread = 1.1f * maxf(furthest.x, furthest.z);
    if (model->host < 0) model->extent = 1.1f * maxf(model->spread, furthest.y);

    job_t *job = ARENA_NEW(&scratch, job_t, 1);
    job->model = model;
    job->shop = shop;
    job->occlusion = occlusion_make(skeleton, shop->forms, model->bounds, &scratch);
    make_parts(job, pieces, count);
    model->whole[1] =
        mesh_pieces(job, pieces, count, (sheet_detail_t){level_tolerance(PART_LEVELS + 1)}, NULL);
    model->whole[0] =
        mesh_pieces(job, pieces, count, (sheet_detail_t){level_tolerance(PART_LEVELS)}, &model->whole[1]);
    gather_tufts(model, skeleton, shop);
    model->solids = ARENA_NEW(&scratch, solid_t, SOLID_MAX);
    measure_reach(model, skeleton, shop->forms);
    model->solids = keep(shop, model->solids, sizeof(solid_t), model->solid_count);
    for (int i = 0; i < SEAT_KINDS; i++) model->seats[i] = (seats_t){ARENA_NEW(&scratch, seat_t, SEAT_MAX)};
    if (model->species->layer <= LAYER_HERB) seats_find(model->seats, skeleton, shop->forms);
    for (seats_t *seats = model->seats; seats < model->seats + SEAT_KINDS; seats++)
        seats->list = keep(shop, seats->list, sizeof(seat_t), seats->count);
    if (model->species->layer > LAYER_SHRUB || model->species->dead) return;
    /* A tall plant's coarsest level is fine enough. */
    const sheet_detail_t sitting = {maxf(model->extent / 300, FINEST_PORTRAIT), .cards = true};
    model->portrait = sitting.tolerance > 0.7f * level_tolerance(LEVEL_COUNT - 1)
                          ? model->whole[1]
                          : mesh_pieces(job, pieces, count, sitting, NULL);
    impostor_mesh(model, shop);
    model->impostor = mesh_finish(shop->builder, shop->pool, model->extent, false);
}

outline_t model_outline(const model_t *model) {
    _Static_assert(PART_LEVELS == 3 && LEVEL_COUNT == 5, "an outline has three levels");
    float half_height = 0.5f * (model->bounds.max.y - model->bounds.min.y);
    return (outline_t){{model->bounds.max.y - half_height, half_height, model->spread,
                        sqrtf(square(half_height) + square(model->spread))},
                       {model->extent, model->view_count ? 1 / impostor_start(model) : 0, model->host >= 0,
                        !model->species->dead},
                       {model->whole[0], model->whole[1], model->impostor}};
}
