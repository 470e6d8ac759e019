/* What moves in the town: that it does, and that it keeps clear of all else. */
#include "packet/joints.h"
#include "places/town/town.h"
#include "support.h"

#include <stdlib.h>

#define GRAZE 0.015f /* metres by which two pieces may meet */
#define BEARING 0.2f /* metres round a joint's axis, where its parts are fixed to each other */

enum { MOMENTS = 40, FAIR_PIECE_MAX = 6000, RIDE_SEEDS = 2 };

typedef struct {
    basis_t frame; /* with unit axes */
    v3_t half;
    float radius;
    const prop_piece_t *piece;
    const prop_t *prop;
} posed_t;

static posed_t pose(const prop_t *prop, const prop_piece_t *piece, const joint_poses_t *poses) {
    const v3_t *axes = piece->axes, half = v3(v3_length(axes[0]), v3_length(axes[1]), v3_length(axes[2]));
    const basis_t rest = {piece->centre, v3_unit(axes[0]), v3_unit(axes[1]), v3_unit(axes[2])};
    return (posed_t){basis_within(&poses->of[piece->joint], &rest), half, v3_length(half), piece, prop};
}

/* Its width at a height from -1 to 1, as a share of its axes. It follows shapes.glsl. */
static float width_at(const prop_piece_t *piece, float y) {
    const float foot = (float)piece->profile[0] / 255, belly = (float)piece->profile[1] / 255,
                top = (float)piece->profile[2] / 255;
    const float parabola = belly + 0.5f * y * (top - foot + y * (foot + top - 2 * belly));
    if (piece->shape == SHAPE_WEDGE) return mixf(1, top, 0.5f + 0.5f * y);
    return piece->shape == SHAPE_BALL ? parabola * sqrtf(1 - y * y) : parabola;
}

static bool holds(const posed_t *posed, v3_t point) {
    const v3_t at = basis_local(&posed->frame, point), half = posed->half;
    if (fabsf(at.y) > half.y - minf(GRAZE, half.y / 2)) return false;
    const float x = fabsf(at.x) / half.x, z = fabsf(at.z) / half.z;
    return (posed->piece->shape <= SHAPE_SHEET ? maxf(x, z) : sqrtf(x * x + z * z)) <
           width_at(posed->piece, at.y / half.y);
}

static bool is_at_bearing(const props_t *props, const joint_poses_t *poses, int joint, int other,
                          v3_t point) {
    if (!joint || props->joints[joint].parent != other) return false;
    const basis_t axis = basis_within(&poses->of[joint], &props->joints[joint].frame);
    const joint_kind_t kind = props->joints[joint].kind;
    /* A post may carry what turns on it with all its width. */
    return v3_length(v3_flat(basis_local(&axis, point))) < (kind == JOINT_SPIN ? 3 * BEARING : BEARING);
}

/* Tries points round the first, at every few centimetres of its length. */
static bool pierces(const props_t *props, const joint_poses_t *poses, const posed_t *a, const posed_t *b) {
    /* Two that are round and have one axis look the same however they turn. */
    if (a->piece->shape == SHAPE_ROUND && b->piece->shape == SHAPE_ROUND &&
        v3_dot(a->frame.y, b->frame.y) > 0.9999f &&
        v3_length(v3_flat(basis_local(&a->frame, b->frame.origin))) < GRAZE)
        return false;
    const int rings = 2 + (int)(a->half.y / 0.05f);
    for (int ring = 0; ring < rings; ring++) {
        const float y = (float)(2 * ring + 1) / (float)rings - 1, width = width_at(a->piece, y);
        if (v3_distance(basis_point(&a->frame, 0, y * a->half.y, 0), b->frame.origin) >
            b->radius + a->half.x + a->half.z)
            continue;
        for (int i = 0; i < 16; i++) {
            const float x = sine(TAU * (float)i / 16), z = cosine(TAU * (float)i / 16);
            const float out = width / (a->piece->shape <= SHAPE_SHEET ? maxf(fabsf(x), fabsf(z)) : 1);
            const v3_t point =
                basis_point(&a->frame, x * out * maxf(a->half.x - GRAZE, 0), y * maxf(a->half.y - GRAZE, 0),
                            z * out * maxf(a->half.z - GRAZE, 0));
            if (holds(b, point) && !is_at_bearing(props, poses, a->piece->joint, b->piece->joint, point) &&
                !is_at_bearing(props, poses, b->piece->joint, a->piece->joint, point))
                return true;
        }
    }
    return false;
}

static int by_west_end(const void *a, const void *b) {
    const posed_t *first = a, *second = b;
    const float ahead = first->frame.origin.x - first->radius - (second->frame.origin.x - second->radius);
    return (ahead > 0) - (ahead < 0);
}

static void check_moment(const world_t *world, const town_t *town, double time) {
    static posed_t all[FAIR_PIECE_MAX];
    const props_t *props = &town->props;
    const sea_t sea = sea_under(world->seed, 0.3f);
    const v3_t fair = basis_point(&town->site.plan, FAIR_X, 0, FAIR_Z);
    joint_poses_t poses;
    joints_pose(world, &sea, time, &poses);
    int count = 0;
    for (const prop_t *prop = props->all; prop < props->all + props->count; prop++) {
        if (!prop->name || prop->joint || level_distance(prop->foot, fair) > FAIR_RADIUS - 4) continue;
        for (int i = 0; i < prop->count; i++)
            APPEND(all, count) = pose(prop, &props->pieces[prop->first + i], &poses);
    }
    assert_between(count, 2000, FAIR_PIECE_MAX);
    qsort(all, (size_t)count, sizeof *all, by_west_end);
    for (const posed_t *a = all; a < all + count; a++) {
        for (const posed_t *b = a + 1;
             b < all + count && b->frame.origin.x - b->radius < a->frame.origin.x + a->radius; b++) {
            if (a->piece->joint == b->piece->joint ||
                v3_distance(a->frame.origin, b->frame.origin) > a->radius + b->radius)
                continue;
            const posed_t *small = a->half.x + a->half.z < b->half.x + b->half.z ? a : b,
                          *large = small == a ? b : a;
            CHECK(world->seed, !pierces(props, &poses, small, large),
                  "at %.1f s a piece of %.2f x %.2f x %.2f m of the %s is in one of %.2f x %.2f x %.2f m of "
                  "the %s",
                  time, 2 * small->half.x, 2 * small->half.y, 2 * small->half.z, small->prop->name,
                  2 * large->half.x, 2 * large->half.y, 2 * large->half.z, large->prop->name);
        }
    }
}

TEST(no_part_of_a_ride_passes_through_another) {
    for (uint32_t seed = 0; seed < RIDE_SEEDS; seed++) {
        const world_t *world = ways_world(seed);
        for (int i = 0; i < MOMENTS; i++)
            check_moment(world, state_of(world, &TOWN), RIDE_SECONDS * i / MOMENTS);
    }
}

static bool should_move(const char *kind) {
    static const char *const KINDS[] = {"carousel",   "teacups",      "tilt-a-wheel", "swing-ride",  "swings",
                                        "roundabout", "sailing-boat", "fishing-boat", "rowing-boat", "ferry"};
    for (int i = 0; i < COUNT(KINDS); i++) {
        if (strcmp(kind, KINDS[i]) == 0) return true;
    }
    return false;
}

TEST(every_ride_and_boat_moves_and_takes_its_seat_along) {
    const world_t *world = ways_world(0);
    const props_t *props = world->scenery.props;
    const sea_t sea = sea_under(0, 0.3f);
    static joint_poses_t poses[5];
    for (int i = 0; i < COUNT(poses); i++) joints_pose(world, &sea, 17.3 * i, &poses[i]);
    int moving = 0;
    for (const prop_t *prop = props->all; prop < props->all + props->count; prop++) {
        if (!prop->name || !should_move(prop->name)) continue;
        box_t seat = BOX_EMPTY;
        for (int i = 0; i < COUNT(poses); i++)
            seat = box_with(seat, joints_carry(&poses[i], prop->seat.joint, prop->seat.eye), 0);
        int carried = 0;
        for (int i = 0; i < prop->count; i++)
            carried += props->pieces[prop->first + i].joint == prop->seat.joint;
        CHECK(0, carried > 0 && v3_length(box_size(seat)) > 0.03f, "the %s stands still", prop->name);
        moving++;
    }
    assert_between(moving, 14, 60);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_part_of_a_ride_passes_through_another),
        cmocka_unit_test(every_ride_and_boat_moves_and_takes_its_seat_along),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
