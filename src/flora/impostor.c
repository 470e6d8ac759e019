#include "flora/impostor.h"

enum { BANDS = 24 };
#define BLUR 0.02f /* the share of a view by which its mips spread an edge */

/* An impostor takes over at this many times a plant's height, plus a few metres. */
#define IMPOSTOR_HEIGHTS 2.1f
#define IMPOSTOR_METRES 22.0f

/* A view has this many cells of the cards for each radian that it then fills, up to a limit on its area. */
#define CELLS_PER_RADIAN 60.0f
#define UPRIGHT_CELLS 80.0f
#define LEVEL_CELLS 36.0f

static const impostor_view_t VIEWS[] = {
    {{{1, 0, 0}}, {{0, 1, 0}}},
    {{{0, 0, 1}}, {{0, 1, 0}}},
    {{{1, 0, 0}}, {{0, 0, -1}}},
};

float impostor_start(const model_t *model) {
    return IMPOSTOR_METRES + IMPOSTOR_HEIGHTS * model->bounds.max.y;
}

/* Upright quads cross at the trunk, and the level one cuts through the thick of the leaves. */
static v3_t crossing_point(const model_t *model) {
    float moment = 0, area = 1e-6f;
    for (int i = 0; i < model->tuft_count; i++) {
        moment += model->tufts[i].position.y * model->tufts[i].area;
        area += model->tufts[i].area;
    }
    return v3(0, moment / area, 0);
}

static atlas_area_t book_view(atlas_t *cards, const model_t *model, const impostor_view_t *view) {
    const float width = 2 * view->half_width, height = 2 * view->half_height;
    const float most = view->up.y > 0 ? UPRIGHT_CELLS : LEVEL_CELLS;
    const float per_metre = minf(CELLS_PER_RADIAN / impostor_start(model), sqrtf(most / (width * height)));
    /* Rectangles of a few heights pack well, and these two fill a layer. */
    const float wanted_rows = per_metre * height;
    const int rows = wanted_rows > 13 ? ATLAS_CELLS : wanted_rows > 7.5f ? 10 : 6;
    const int columns = (int)(per_metre * width * wanted_rows / (float)rows + 0.5f);
    return atlas_book(cards, clampi(columns, 4, 8), rows);
}

static impostor_view_t make_view(const model_t *model, int index, atlas_t *cards) {
    impostor_view_t view = VIEWS[index];
    v3_t half = v3_scale(box_size(model->bounds), 0.51f), centre = box_centre(model->bounds);
    v3_t facing = v3_cross(view.right, view.up);
    view.centre = v3_step(centre, facing, v3_dot(v3_sub(crossing_point(model), centre), facing));
    view.half_width = fabsf(v3_dot(half, view.right));
    view.half_height = fabsf(v3_dot(half, view.up));
    view.area = book_view(cards, model, &view);
    return view;
}

/* Where a point is in a view, 0 to 1 each way. */
static v3_t place_in(const impostor_view_t *view, v3_t point) {
    point = v3_sub(point, view->centre);
    return v3(0.5f + 0.5f * v3_dot(point, view->right) / view->half_width,
              0.5f + 0.5f * v3_dot(point, view->up) / view->half_height, 0);
}

/* How far a portrait reaches from the middle of a view, to the left and to the right, in each band. */
typedef struct {
    float reach[2][BANDS];
} silhouette_t;

static silhouette_t trace(const model_t *model, const vertex_pool_t *pool, const impostor_view_t *view) {
    silhouette_t shape = {0};
    const packed_vertex_t *vertex = pool->vertices + model->portrait.first;
    for (batch_t batch = 0; batch < BATCH_COUNT; batch++) {
        for (const packed_vertex_t *end = vertex + model->portrait.counts[batch]; vertex < end;) {
            box_t patch = BOX_EMPTY;
            for (int i = batch_patch_vertices(batch); i > 0; i--)
                patch = box_with(patch, place_in(view, vertex_position(*vertex++, model->extent)), BLUR);
            for (int band = maxi(floori(patch.min.y * BANDS), 0);
                 band <= mini(floori(patch.max.y * BANDS), BANDS - 1); band++) {
                shape.reach[0][band] = clampf(0.5f - patch.min.x, shape.reach[0][band], 0.5f);
                shape.reach[1][band] = clampf(patch.max.x - 0.5f, shape.reach[1][band], 0.5f);
            }
        }
    }
    return shape;
}

/* A trapezium over some bands: its reach to each side, at its bottom and at its top. */
typedef struct {
    int first, end;
    float reach[2][2];
} cut_t;

static float cut_area(cut_t cut) {
    return (float)(cut.end - cut.first) *
           (cut.reach[0][0] + cut.reach[0][1] + cut.reach[1][0] + cut.reach[1][1]);
}

/* The tightest that holds those bands. */
static cut_t fit(const silhouette_t *shape, int first, int end) {
    enum { TRIES = 12 };
    cut_t cut = {first, end, {{0.5f, 0.5f}, {0.5f, 0.5f}}};
    for (int side = 0; side < 2; side++) {
        const float *reach = shape->reach[side];
        for (int i = 0; i <= TRIES; i++) {
            float bottom = mixf(reach[first], 0.5f, (float)i / TRIES), top = reach[end - 1];
            for (int edge = first + 1; edge < end; edge++) {
                float needed = maxf(reach[edge - 1], reach[edge]);
                top = maxf(top, bottom + (needed - bottom) * (float)(end - first) / (float)(edge - first));
            }
            if (top > 0.5f || bottom + top >= cut.reach[side][0] + cut.reach[side][1]) continue;
            cut.reach[side][0] = bottom;
            cut.reach[side][1] = top;
        }
    }
    return cut;
}

static void add_quad(mesh_builder_t *out, const impostor_view_t *view, cut_t cut) {
    vertex_t *quad = mesh_add_patch(out, BATCH_IMPOSTOR);
    for (int i = 0; i < 4; i++) {
        float u = i & 1 ? 0.5f + cut.reach[1][i >> 1] : 0.5f - cut.reach[0][i >> 1];
        float v = (float)(i >> 1 ? cut.end : cut.first) / BANDS;
        v3_t position = v3_step(view->centre, view->right, (2 * u - 1) * view->half_width);
        quad[i] = (vertex_t){.position = v3_step(position, view->up, (2 * v - 1) * view->half_height),
                             .normal = v3_cross(view->right, view->up),
                             .u = view->area.u + u * view->area.width,
                             .v = view->area.v + v * view->area.height,
                             .material = view->area.layer,
                             .tint = 0.4f,
                             .openness = 1};
    }
}

/* One quad round the stem and one round the crown, which meet wherever that leaves out most. */
static void add_upright(mesh_builder_t *out, const impostor_view_t *view, const silhouette_t *shape) {
    cut_t best[2];
    for (int band = 1; band < BANDS; band++) {
        const cut_t low = fit(shape, 0, band), high = fit(shape, band, BANDS);
        if (band > 1 && cut_area(low) + cut_area(high) >= cut_area(best[0]) + cut_area(best[1])) continue;
        best[0] = low;
        best[1] = high;
    }
    for (int i = 0; i < 2; i++) add_quad(out, view, best[i]);
}

void impostor_mesh(model_t *model, const workshop_t *shop) {
    model->view_count = model->species->layer == LAYER_SHRUB ? 2 : 3;
    for (int index = 0; index < model->view_count; index++) {
        const impostor_view_t view = model->views[index] = make_view(model, index, shop->cards);
        const silhouette_t shape = trace(model, shop->pool, &view);
        if (view.up.y > 0)
            add_upright(shop->builder, &view, &shape);
        else
            add_quad(shop->builder, &view, fit(&shape, 0, BANDS));
    }
}
