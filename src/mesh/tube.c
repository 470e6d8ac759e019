#include "mesh/tube.h"

#include "core/noise.h"

enum { SIDES_MAX = 30, SEGMENTS_MAX = 64 };

typedef struct {
    batch_t batch;
    int sides, segments;
    float girth; /* the largest radius */
    float tile_metres;
    bool plank;
} tube_plan_t;

typedef struct {
    v3_t points[SIDES_MAX];
    float openness[SIDES_MAX]; /* less in the hollows */
    v3_t merging[SIDES_MAX];   /* the parent's normal, times the share that the point has of it */
    node_t node;
    v3_t direction;
    float metres; /* from the base, over the surface */
} ring_t;

static int round_up(float wanted, int multiple, int most) {
    return clampi((int)(wanted / (float)multiple + 0.75f), 1, most / multiple) * multiple;
}

static tube_plan_t plan_tube(const stem_t *stem, float tile_metres, float tolerance) {
    tube_plan_t plan = {.tile_metres = tile_metres};
    float turning = 0, length = stem_length(stem), swelling = 0;
    for (int i = 0; i < stem->count; i++) {
        const node_t *node = &stem->nodes[i];
        plan.girth = maxf(plan.girth, node->radius);
        plan.plank |= node->rise > 0;
        if (i == 0 || i == stem->count - 1) continue;
        turning += v3_distance(v3_unit(v3_sub(node->position, node[-1].position)),
                               v3_unit(v3_sub(node[1].position, node->position)));
        swelling += fabsf(node[1].radius - 2 * node->radius + node[-1].radius) +
                    fabsf(node[1].rise - 2 * node->rise + node[-1].rise);
    }
    /* A chord misses an arc by its length times its turn over eight. */
    float sides = sqrtf(3.2f * plan.girth * (1 + 6 * stem->lumps) / tolerance);
    float segments = sqrtf((turning * length + swelling * 2 * (float)stem->count) / (8 * tolerance));
    segments = maxf(segments, minf(length / plan.girth, 44) *
                                  sqrtf(maxf(stem->lumps * plan.girth / tolerance - 0.3f, 0)) / 2);
    plan.batch = (sides > 3.3f && plan.girth > 0.008f) || plan.plank ? BATCH_LIMB : BATCH_TWIG;
    plan.sides = plan.batch == BATCH_LIMB ? round_up(sides, 6, SIDES_MAX) : 3;
    /* One patch must not span more tiles than a packed vertex can count. */
    segments = maxf(segments, length / tile_metres / 10);
    plan.segments = round_up(segments, BATCH_SHAPES[plan.batch].rows - 1, SEGMENTS_MAX);
    return plan;
}

/* Near the parent, a point moves out to fill the corner between the two, and takes on its normal. */
static void merge_with_parent(const stem_t *stem, ring_t *ring, int column, v3_t outward) {
    const graft_t *graft = &stem->graft;
    ring->merging[column] = v3(0, 0, 0);
    if (graft->radius == 0) return;
    const v3_t off = v3_sub(v3_sub(ring->points[column], stem->nodes[0].position), graft->offset);
    const float along = v3_dot(off, graft->axis), reach = 0.5f * graft->radius + ring->node.radius;
    const v3_t radial = v3_step(off, graft->axis, -along);
    float near = square(saturate(1 - (v3_length(radial) - graft->radius) / reach));
    near *=
        smoothstep(0.6f * graft->radius, graft->radius, v3_length(radial)); /* what is inside stays there */
    near *= smoothstep(5 * graft->radius, 2.5f * graft->radius, fabsf(along) - ring->node.rise);
    const v3_t normal = v3_unit(radial), aside = v3_step(outward, normal, -v3_dot(outward, normal));
    ring->points[column] =
        v3_step(ring->points[column], aside,
                near * minf(0.3f * reach, 0.6f * maxf(graft->radius - ring->node.radius, 0)));
    ring->merging[column] = v3_scale(normal, 0.6f * near);
}

/* What is pressed against something spreads out over it. */
static v3_t pressed(v3_t outward, v3_t press) {
    const float share = v3_length(press);
    if (share == 0) return outward;
    const float towards = v3_dot(outward, press) / share;
    return v3_step(v3_scale(outward, 1 + 0.6f * share), press, -1.6f * towards);
}

static void sweep(const stem_t *stem, const tube_plan_t *plan, ring_t *rings) {
    uint32_t seed = hash_bytes(0, &stem->nodes[1].position, sizeof(v3_t));
    v3_t side = v3(0.05f, -1, 0.02f); /* the seam of a lying stem is underneath */
    /* A triangle is narrower than the circle through its corners. */
    float widen = plan->sides == 3 ? 1.2f : 1.0f;
    for (int row = 0; row <= plan->segments; row++) {
        ring_t *ring = &rings[row];
        float t = (float)row / (float)plan->segments;
        ring->node = stem_at(stem, t);
        ring->direction = stem_direction(stem, t);
        ring->metres = 0;
        if (row > 0)
            ring->metres =
                ring[-1].metres + sqrtf(square(v3_distance(ring->node.position, ring[-1].node.position)) +
                                        square(ring->node.radius - ring[-1].node.radius));
        side = v3_square_to(ring->direction, side);
        v3_t other = v3_cross(ring->direction, side);
        for (int column = 0; column < plan->sides; column++) {
            v3_t outward = v3_turn(side, other, TAU * (float)column / (float)plan->sides);
            float radius = ring->node.radius * widen;
            ring->openness[column] = 1;
            if (stem->lumps > 0) {
                /* Lumps are drawn out along the stem, as flutes are. */
                v3_t at = v3_step(v3_scale(outward, 0.8f), ring->node.position, 0.22f / plan->girth);
                float fine = noise_simplex3(seed + 1, v3_step(v3_scale(at, 2), ring->node.position, 1.5f));
                float knobs = noise_simplex3(
                    seed + 2, v3_step(v3_scale(outward, 1.9f), ring->node.position, 0.7f / plan->girth));
                float relief = noise_simplex3(seed, at) + 0.5f * fine + 0.5f * knobs;
                radius *= 1 + stem->lumps * relief;
                ring->openness[column] = saturate(1 + 2.2f * stem->lumps * minf(relief - 0.2f, 0));
            }
            ring->points[column] = v3_step(ring->node.position, pressed(outward, ring->node.press), radius);
            ring->points[column].y += ring->node.rise * maxf(outward.y, 0);
            merge_with_parent(stem, ring, column, outward);
        }
    }
}

static v3_t ring_normal(const ring_t *rings, const tube_plan_t *plan, int row, int column) {
    const v3_t *points = rings[row].points;
    v3_t around = v3_sub(points[(column + 1) % plan->sides], points[wrapi(column - 1, plan->sides)]);
    v3_t along =
        v3_sub(rings[mini(row + 1, plan->segments)].points[column], rings[maxi(row - 1, 0)].points[column]);
    const v3_t own = v3_unit(v3_cross(v3_unit(around), v3_unit(along))), merging = rings[row].merging[column];
    return v3_unit(v3_step(merging, own, 1 - v3_length(merging)));
}

/* A thick stem is wrapped in as many whole tiles as go round it there, so that none is stretched. A thin one
 * takes a strip of a tile there and back, and a plank takes it by height, so that neither has a seam. */
static float tile_across(const stem_t *stem, const tube_plan_t *plan, const ring_t *ring, int column,
                         float girth) {
    float metres = plan->tile_metres, share = (float)column / (float)plan->sides;
    if (plan->plank) return 1 + (ring->points[column % plan->sides].y + 0.6f * fabsf(share - 0.5f)) / metres;
    float tiles = TAU * girth / metres;
    return stem->phase + (tiles > 0.7f ? floorf(tiles + 0.5f) * share : tiles * fabsf(share - 0.5f));
}

void tube_mesh(mesh_builder_t *out, const stem_t *stem, float tile_metres, float tolerance) {
    /* A smooth, shaded tube hides a coarse outline far better than a leaf does. */
    tube_plan_t plan = plan_tube(stem, tile_metres, 2.6f * tolerance);
    if (plan.girth < 0.44f * tolerance && !plan.plank) return;
    ring_t rings[SEGMENTS_MAX + 1];
    sweep(stem, &plan, rings);
    batch_shape_t shape = BATCH_SHAPES[plan.batch];
    float girth = 0;
    for (int first_row = 0; first_row < plan.segments; first_row += shape.rows - 1) {
        float tiles_before = floorf(rings[first_row].metres / tile_metres);
        /* The count holds for as long as it is near enough, since each change is a seam. */
        const float own = rings[first_row + shape.rows / 2].node.radius;
        if (first_row == 0 || own < 0.6f * girth || own > 1.6f * girth) girth = own;
        for (int first_column = 0; first_column < plan.sides; first_column += shape.columns - 1) {
            vertex_t *patch = mesh_add_patch(out, plan.batch);
            for (int i = 0; i < shape.columns * shape.rows; i++) {
                int row = first_row + i / shape.columns, column = first_column + i % shape.columns;
                patch[i] = (vertex_t){
                    .position = rings[row].points[column % plan.sides],
                    .normal = ring_normal(rings, &plan, row, column % plan.sides),
                    .u = tile_across(stem, &plan, &rings[row], column, girth),
                    .v = rings[row].metres / tile_metres - tiles_before + stem->phase,
                    .material = stem->material,
                    .tint = stem->moss,
                    .openness = rings[row].openness[column % plan.sides],
                    .sway = rings[row].node.sway,
                    .phase = stem->phase,
                };
            }
        }
    }
}
