#include "sim/walker/foothold.h"

#define STRIDE_REACH 1.9f
#define HIGHEST_STEP 0.75f    /* above the walker's feet, and the deepest below them */
#define SOLE_STIFFNESS 0.025f /* how far from a root a sole still rests on it */
#define STEEPEST_SOLE 0.85f   /* as a tangent */

/* Roots are too low to be solids, so their course is read back from the rings of their mesh. */
static void add_roots(underfoot_t *near, const plant_t *plant, const model_t *model, const mesh_t *mesh) {
    const packed_vertex_t *ring = near->world->flora.pool.vertices + mesh->first;
    for (batch_t batch = 0; batch_is_wood(batch); batch++) {
        const batch_shape_t shape = BATCH_SHAPES[batch];
        v3_t before = {0};
        for (int row = 0; row < (int)mesh->counts[batch] / shape.columns; row++, ring += shape.columns) {
            box_t section = BOX_EMPTY;
            for (int i = 1; i < shape.columns; i++)
                section = box_with(section, plant_point(plant, vertex_position(ring[i], model->extent)), 0);
            v3_t centre = box_centre(section);
            centre.y = section.max.y - plant->position.y;
            if (row % shape.rows && maxf(centre.y, before.y) > 0.025f &&
                level_distance(centre, near->feet) < STRIDE_REACH)
                APPEND(near->roots, near->root_count) =
                    (root_span_t){before, centre, v3_length(v3_flat(box_size(section))) / 2};
            before = centre;
        }
    }
}

static void gather_roots(underfoot_t *near) {
    near->root_count = 0;
    for (int i = 0; i < 4; i++) {
        const plot_t *layers = world_plot(near->world, floori(near->feet.x / PLOT_METRES - 0.5f) + (i & 1),
                                          floori(near->feet.z / PLOT_METRES - 0.5f) + (i >> 1));
        for (int k = 0; layers && k < layers[LAYER_HERB].count; k++) {
            const plant_t *plant = &layers[LAYER_HERB].plants[k];
            const model_t *model = &near->world->flora.models[plant->model];
            if (model->species->grow != grow_roots) continue;
            for (const part_t *part = model->parts; part < model->parts + model->part_count; part++) {
                if (v3_distance(plant_point(plant, part->centre), near->feet) < STRIDE_REACH + part->radius)
                    add_roots(near, plant, model, &part->levels[1]);
            }
        }
    }
}

static void gather_stones(underfoot_t *near) {
    const scenery_t *scenery = &near->world->scenery;
    near->stone_count = 0;
    for (int i = 0; i < scenery->building_count; i++) {
        require_room(near->stone_count < COUNT(near->stones), "the buildings within a stride");
        const masonry_t *masonry = near->stones[near->stone_count].masonry = scenery->buildings[i].masonry;
        near_blocks_t *blocks = &near->stones[near->stone_count].blocks;
        masonry_near(masonry, box_with(BOX_EMPTY, masonry_from_world(masonry, near->feet), STRIDE_REACH),
                     blocks);
        near->stone_count += blocks->count > 0;
    }
}

void underfoot_gather(underfoot_t *near, const world_t *world, v3_t feet) {
    near->world = world;
    near->feet = feet;
    if (!world) return;
    gather_stones(near);
    near->solid_count = world_near_solids(world, feet, STRIDE_REACH, near->solids);
    gather_roots(near);
}

float underfoot_height(const underfoot_t *near, v3_t point) {
    if (!near->world) return near->feet.y;
    point.y = near->feet.y + HIGHEST_STEP;
    float ground = world_ground(near->world, point.x, point.z).height;
    float height = ground;
    for (int i = 0; i < near->stone_count; i++) {
        const masonry_t *masonry = near->stones[i].masonry;
        height = maxf(height, near_top(&near->stones[i].blocks, masonry_from_world(masonry, point)) +
                                  masonry->origin.y);
    }
    for (const root_span_t *root = near->roots; root < near->roots + near->root_count; root++) {
        if (fabsf(point.x - root->to.x) > 0.6f || fabsf(point.z - root->to.z) > 0.6f) continue;
        v3_t course = v3_flat(v3_sub(root->to, root->from));
        float along = v3_dot(v3_sub(point, root->from), course) / (v3_dot(course, course) + 1e-6f);
        v3_t at = v3_mix(root->from, root->to, saturate(along));
        if (square(point.x - at.x) + square(point.z - at.z) < square(root->radius + SOLE_STIFFNESS))
            height = maxf(height, ground + at.y);
    }
    for (const solid_t *solid = near->solids; solid < near->solids + near->solid_count; solid++) {
        if (square(point.x - solid->x) + square(point.z - solid->z) < square(solid->radius))
            height = maxf(height, minf(solid->top, point.y));
    }
    return height;
}

/* Lays a sole down, and returns how badly it lies, in metres. */
static float try_hold(const underfoot_t *near, foothold_t *hold) {
    static const float SAMPLES[6][2] = {{0, -HEEL_BEHIND}, {0, BALL_AHEAD}, {0, 0.04f},
                                        {0.04f, 0.04f},    {-0.04f, 0.04f}, {0, TOE_AHEAD}};
    const turn_t facing = turn_facing(hold->heading);
    float heights[6], worst = 0, sunk = 0;
    for (int i = 0; i < 6; i++) {
        v3_t offset = turn_apply(&facing, v3(SAMPLES[i][0], 0, SAMPLES[i][1]));
        heights[i] = underfoot_height(near, v3_add(hold->point, offset));
    }
    float rise =
        clampf((heights[1] - heights[0]) / (BALL_AHEAD + HEEL_BEHIND), -STEEPEST_SOLE, STEEPEST_SOLE);
    float tilt = clampf((heights[3] - heights[4]) / 0.08f, -STEEPEST_SOLE, STEEPEST_SOLE);
    float base = heights[0] + rise * HEEL_BEHIND;
    for (int i = 0; i < 6; i++) {
        float above = heights[i] - base - tilt * SAMPLES[i][0] - rise * SAMPLES[i][1];
        worst = maxf(worst, fabsf(above));
        sunk = maxf(sunk, above);
    }
    /* Across an edge it rests on whichever of heel and ball is the higher, and on both if it can. */
    hold->point.y = maxf(base, heights[1] - rise * BALL_AHEAD) + minf(sunk, 0.015f);
    hold->pitch = -atanf(rise);
    hold->roll = worst < 0.025f ? atanf(tilt * cosine(hold->pitch)) : 0;
    return 2 * worst + 1.2f * maxf(fabsf(hold->point.y - near->feet.y - 0.08f) - 0.42f, 0);
}

foothold_t foothold_find(const underfoot_t *near, v3_t wanted, float heading) {
    const turn_t facing = turn_facing(heading);
    foothold_t best = {0};
    float least = 1e9f;
    /* Nearest first: short of the place, past it, and half as far to either side. */
    for (int i = 3; i < 68; i++) {
        int ring = i / 4;
        float shift = 0.03f * (float)ring;
        if (0.1f * shift + 0.016f > least) break;
        v3_t way = i & 2 ? v3_scale(facing.left, 0.6f) : facing.ahead;
        foothold_t hold = {v3_step(wanted, way, i & 1 ? shift : -shift), heading};
        float cost = try_hold(near, &hold) + 0.1f * shift;
        if (cost >= least) continue;
        least = cost;
        best = hold;
    }
    best.point.y = clampf(best.point.y, near->feet.y - HIGHEST_STEP, near->feet.y + HIGHEST_STEP);
    return best;
}

float water_over(const world_t *world, v3_t point) {
    float above_ground = maxf(point.y - world_ground(world, point.x, point.z).height, 0);
    return maxf(world_water_depth(world, point.x, point.z) - above_ground, 0);
}
