#include "creatures/figure.h"

#include "creatures/animals.h"
#include "creatures/hiker.h"

const figure_model_t *const FIGURE_MODELS[FIGURE_KINDS] = {
    [FIGURE_HIKER] = &HIKER,
#define ANIMAL(id, count, paint) [FIGURE_##id] = &id##_MODEL,
#include "animals.def"
#undef ANIMAL
};

enum { VERTEX_MAX = 65535, COURSE_MAX = 40, RING_NUMBERS = 7 };

#define MM 0.001f
#define GUTTER (3.0f / 512) /* of the atlas's side */

static int mirror_bone(const figure_model_t *model, int bone) {
    return bone < model->first_paired_bone ? bone : bone + model->bone_count - model->first_paired_bone;
}

int figure_bone(const figure_model_t *model, int bone, v3_t *joint) {
    bool right = bone >= model->bone_count;
    const bone_t *row = &model->bones[right ? bone - model->bone_count + model->first_paired_bone : bone];
    *joint = v3((right ? -MM : MM) * row->joint[0], MM * row->joint[1], MM * row->joint[2]);
    return right ? mirror_bone(model, row->parent) : row->parent;
}

/* A part's rings as numbers: the centre, the three reaches and the squareness. */
typedef struct {
    float rings[COURSE_MAX][RING_NUMBERS];
    float metres[COURSE_MAX]; /* over the surface, from the first */
    float girth;
    int count;
} course_t;

static course_t course_of(const loft_t *part) {
    course_t course = {.count = part->ring_count};
    require_room(course.count <= COURSE_MAX, "a part's rings");
    for (int i = 0; i < course.count; i++) {
        int16_t numbers[RING_NUMBERS];
        memcpy(numbers, &part->rings[i], sizeof numbers);
        float *ring = course.rings[i], apart = 0, swell = 0;
        for (int k = 0; k < RING_NUMBERS; k++) {
            ring[k] = MM * numbers[k];
            float change = square(ring[k] - course.rings[maxi(i - 1, 0)][k]);
            if (k < 3) apart += change;
            if (k >= 3 && k < 6) swell = maxf(swell, change);
        }
        course.metres[i] = i ? course.metres[i - 1] + sqrtf(apart + swell) : 0;
        course.girth = maxf(course.girth, 1.6f * (2 * ring[3] + ring[4] + ring[5]));
    }
    return course;
}

/* A cubic through the rings. Slopes are taken by distance, so close rings make a corner and no ripple. */
static void course_at(const course_t *course, int ring, float f, float out[RING_NUMBERS]) {
    int before = maxi(ring - 1, 0), next = ring + 1, after = mini(ring + 2, course->count - 1);
    const float *metres = course->metres, length = metres[next] - metres[ring];
    for (int k = 0; k < RING_NUMBERS; k++) {
        float from = course->rings[ring][k], to = course->rings[next][k];
        float in = (to - course->rings[before][k]) * length / (metres[next] - metres[before]);
        float leaving = (course->rings[after][k] - from) * length / (metres[after] - metres[ring]);
        out[k] = mixf(from, to, f) + f * (1 - f) * ((in - to + from) * (1 - f) + (to - from - leaving) * f);
    }
}

/* One part's grid of vertices, skirt and all, and its size in the atlas before that is scaled to fit. */
typedef struct {
    figure_vertex_t *vertices;
    int columns, rows;
    float width, height, u, v;
    bool mirrored, packed;
} patch_t;

static void add_row(patch_t *patch, const figure_model_t *model, const loft_t *part, const course_t *course,
                    int ring, float f) {
    float at[RING_NUMBERS], ahead[RING_NUMBERS];
    course_at(course, ring, f, at);
    course_at(course, ring, f + 0.02f, ahead);
    v3_t centre = v3(at[0], at[1], at[2]),
         heading = v3_unit(v3_sub(v3(ahead[0], ahead[1], ahead[2]), centre));
    if (part->flags & PART_LEVEL) heading = V3_UP;
    if (part->flags & PART_SPANWISE) heading = v3(1, 0, 0);
    v3_t side = v3_square_to(heading, part->flags & PART_SIDE_Z ? v3(0, 0, 1) : v3(1, 0, 0));
    v3_t front = v3_cross(side, heading);
    const uint8_t *from = part->rings[ring].bones, *to = part->rings[ring + 1].bones;
    uint8_t share = (uint8_t)(127 * f + 0.5f);
    figure_vertex_t *row = patch->vertices + patch->columns * patch->rows++;
    for (int i = 0; i < patch->columns; i++) {
        float u = saturate((float)(i - 1) / part->columns);
        float turn = u + (part->flags & PART_FINE_FRONT ? 0.095f * sine(TAU * u) : 0);
        float x = sine(TAU * turn), z = -cosine(TAU * turn);
        float swell = mixf(1, 1 / sqrtf(sqrtf(square(x * x) + square(z * z))), 10 * at[6]);
        row[i] = (figure_vertex_t){
            v3_step(v3_step(centre, side, x * swell * at[3]), front, z * swell * at[z > 0 ? 4 : 5]),
            .u = u,
            .turn = turn,
            .ring = (float)ring + f,
            .metres = mixf(course->metres[ring], course->metres[ring + 1], f),
            .paint = part->paint,
            .bones = {from[0], from[1], to[0], to[1]},
            .weights = {(uint8_t)(128 - share), (uint8_t)(127 - share), share, share}};
        if (model->adjust) model->adjust(&row[i]);
    }
}

static patch_t loft(figure_meshes_t *out, const figure_model_t *model, const loft_t *part, bool mirrored) {
    const course_t course = course_of(part);
    patch_t patch = {out->vertices + out->vertex_count, part->columns + 3, .mirrored = mirrored};
    const float length = course.metres[course.count - 1];
    int most_rows = (int)(length / (MM * part->row_height)) + course.count + 3;
    require_room(out->vertex_count + most_rows * patch.columns <= VERTEX_MAX, "the figures' vertices");
    add_row(&patch, model, part, &course, 0, 0);
    for (int ring = 0; ring < course.count - 1; ring++) {
        float metres = course.metres[ring + 1] - course.metres[ring];
        int rows = maxi((int)(metres / (MM * part->row_height) + 0.5f), 1);
        for (int i = 0; i < rows; i++) add_row(&patch, model, part, &course, ring, (float)i / (float)rows);
    }
    for (int i = 0; i < 2; i++) add_row(&patch, model, part, &course, course.count - 2, 1);
    out->vertex_count += patch.columns * patch.rows;
    for (figure_vertex_t *at = patch.vertices; at < out->vertices + out->vertex_count; at++) {
        at->v = at->metres / length;
        if (!mirrored) continue;
        at->position.x = -at->position.x;
        for (int i = 0; i < 4; i++) at->bones[i] = (uint8_t)mirror_bone(model, at->bones[i]);
    }
    patch.width = 0.1f * part->fineness * course.girth * (part->flags & PART_FINE_FRONT ? 0.6f : 1);
    patch.height = 0.1f * part->fineness * length;
    return patch;
}

/* Fills shelves, tallest patch first, and returns whether all fit. */
static bool pack(patch_t *patches, int count, float scale) {
    for (int i = 0; i < count; i++) patches[i].packed = false;
    for (float top = 0, shelf = 0, u = 0; top + shelf <= 1;) {
        int best = -1, left = 0;
        for (int i = 0; i < count; i++) {
            left += !patches[i].packed;
            if (patches[i].packed || u + patches[i].width * scale + 2 * GUTTER > 1) continue;
            if (best < 0 || patches[i].height > patches[best].height) best = i;
        }
        if (best < 0 && (!left || u == 0)) return !left;
        if (best < 0) {
            top += shelf;
            u = shelf = 0;
            continue;
        }
        patches[best].packed = true;
        patches[best].u = u + GUTTER;
        patches[best].v = top + GUTTER;
        u += patches[best].width * scale + 2 * GUTTER;
        shelf = maxf(shelf, patches[best].height * scale + 2 * GUTTER);
    }
    return false;
}

/* Finds tangents and normals, and moves the patch to its place in the atlas. */
static void finish(const patch_t *patch, float scale) {
    const int columns = patch->columns, rows = patch->rows, round = columns - 3;
    figure_vertex_t *grid = patch->vertices;
    for (int i = 0; i < columns * rows; i++) {
        int column = clampi(i % columns - 1, 0, round), row = clampi(i / columns, 1, rows - 2);
        const figure_vertex_t *here = &grid[row * columns + column + 1], *below = here - columns,
                              *above = here + columns;
        /* A ring that has shrunk to a point borrows its neighbour's direction. */
        const figure_vertex_t *ring = &grid[clampi(row, 2, rows - 3) * columns + 1];
        v3_t across =
            v3_sub(ring[(column + 1) % round].position, ring[(column + round - 1) % round].position);
        grid[i].across = v3_scale(across, (float)round / (2 * patch->width * scale));
        grid[i].along = v3_scale(v3_sub(above->position, below->position),
                                 1 / ((above->v - below->v) * patch->height * scale));
        grid[i].normal =
            v3_scale(v3_unit(v3_cross(grid[i].along, grid[i].across)), patch->mirrored ? -1.0f : 1.0f);
    }
    for (int i = 0; i < columns * rows; i++) {
        int column = i % columns, row = i / columns;
        grid[i].u = patch->u + grid[i].u * patch->width * scale;
        grid[i].v = patch->v + grid[i].v * patch->height * scale;
        grid[i].u += GUTTER * (float)((column == columns - 1) - (column == 0));
        grid[i].v += GUTTER * (float)((row == rows - 1) - (row == 0));
        grid[i].relief_u = column == columns - 2 ? patch->u : grid[i].u;
    }
}

/* Returns the end of what it wrote. `inset` is 1 to leave out the skirt. */
static int add_triangles(uint16_t *indices, int count, const patch_t *patch, int first, int inset,
                         bool mirrored) {
    const int up = patch->columns, corners[6] = {0, up, up + 1, 0, up + 1, 1};
    for (int row = inset; row < patch->rows - 1 - inset; row++) {
        for (int column = inset; column < up - 1 - inset; column++) {
            for (int i = 0; i < 6; i++)
                indices[count++] = (uint16_t)(first + row * up + column + corners[mirrored ? 5 - i : i]);
        }
    }
    return count;
}

static loft_t coarsened(loft_t part) {
    part.columns = (uint8_t)maxi(part.columns / 2, mini(part.columns, 6));
    part.row_height = (uint8_t)mini(2 * part.row_height, UINT8_MAX);
    return part;
}

figure_meshes_t figure_meshes_build(arena_t *arena, bool coarse) {
    figure_meshes_t out = {ARENA_NEW(arena, figure_vertex_t, VERTEX_MAX),
                           ARENA_NEW(arena, uint16_t, 6 * VERTEX_MAX),
                           ARENA_NEW(arena, uint16_t, 6 * VERTEX_MAX)};
    int parts = 0, count = 0;
    for (int kind = 0; kind < FIGURE_KINDS; kind++) parts += FIGURE_MODELS[kind]->part_count;
    patch_t *patches = ARENA_NEW(arena, patch_t, 2 * parts);
    for (int kind = 0; kind < FIGURE_KINDS; kind++) {
        const figure_model_t *model = FIGURE_MODELS[kind];
        index_range_t *range = &out.ranges[kind], *atlas_range = &out.atlas_ranges[kind];
        range->first = out.index_count;
        atlas_range->first = out.atlas_index_count;
        for (int i = 0; i < 2 * model->part_count; i++) {
            const loft_t part = coarse ? coarsened(model->parts[i / 2]) : model->parts[i / 2];
            if (i & 1 && !(part.flags & PART_PAIRED)) continue;
            int first = out.vertex_count;
            const patch_t *patch = &patches[count];
            patches[count++] = loft(&out, model, &part, i & 1);
            out.index_count = add_triangles(out.indices, out.index_count, patch, first, 1, i & 1);
            out.atlas_index_count =
                add_triangles(out.atlas_indices, out.atlas_index_count, patch, first, 0, 0);
            range->count = out.index_count - range->first;
            if (i / 2 < model->part_count - model->head_parts) range->headless_count = range->count;
        }
        atlas_range->count = out.atlas_index_count - atlas_range->first;
    }
    float scale = 1;
    while (!pack(patches, count, scale)) scale *= 0.98f;
    for (int i = 0; i < count; i++) finish(&patches[i], scale);
    return out;
}
