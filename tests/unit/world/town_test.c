/* The town: its plan, what can be reached on foot, and what moves. */
#include "core/angles.h"
#include "packet/joints.h"
#include "places/footpath/footpath.h"
#include "places/town/parts.h"
#include "places/town/town.h"
#include "sim/boats/chart.h"
#include "sim/boats/route.h"
#include "sim/walker/walker.h"
#include "support.h"

#ifndef TOWN_SEEDS
#define TOWN_SEEDS SEEDS
#endif

#define PACE 0.5f /* the side of a cell of the search on foot */

#define YARD_CELL 0.25f /* and of the search for closed yards */
#define ROOMY 0.5f

enum { YARD_COLUMNS = 720, YARD_ROWS = 540 };
enum { COLUMNS = 520, ROWS = 660, FIRST_COLUMN = -40, FIRST_ROW = -400, WALKED_SEEDS = 4 };

static v3_t in_world(const town_t *town, float x, float y, float z) {
    return basis_point(&town->site.plan, x, y, z);
}

static v3_t lot_point(const lot_t *lot, float across, float out) {
    const basis_t frame = basis_along(lot->ground.centre, lot->ground.along);
    return basis_point(&frame, across, 0, out);
}

/* Metres along its front from the middle. Only the steps of a door have their footing in the street. The few
 * houses that need none are tried at their middle. */
static float door_of(const town_t *town, const lot_t *lot) {
    box_t steps = BOX_EMPTY;
    for (float across = 0.1f - lot->ground.half_length; across < lot->ground.half_length - 0.1f;
         across += 0.1f) {
        v3_t at = lot_point(lot, across, lot->ground.half_width + 0.2f);
        at.y = town_height(&town->site, at.x, at.z) - 0.8f;
        if (masonry_touches(&town->solids, at, 0.01f)) steps = box_with(steps, v3(across, 0, 0), 0);
    }
    return steps.min.x < steps.max.x ? box_centre(steps).x : 0;
}

static void check_lots(const world_t *world, const town_t *town) {
    const street_plan_t *layout = &town->layout;
    int uses[LOT_SMITHY + 1] = {0};
    CHECK(world->seed, layout->lot_count >= 120, "%d buildings", layout->lot_count);
    for (const lot_t *lot = layout->lots; lot < layout->lots + layout->lot_count; lot++) {
        uses[lot->use]++;
        for (int i = 0; i < 4; i++) {
            const v3_t corner = lot_point(lot, (lot->ground.half_length - 0.15f) * (i & 1 ? 1 : -1),
                                          (lot->ground.half_width - 0.15f) * (i & 2 ? 1 : -1));
            v3_t at = in_world(town, corner.x, 0, corner.z);
            const sounding_t under = world_sounding(world, (spot_t){at.x, at.z});
            at.y = under.ground.height - 0.05f;
            CHECK(world->seed, under.depth == 0 && at.y > 1.5f, "a house is in water at %.0f, %.0f", corner.x,
                  corner.z);
            CHECK(world->seed, world_stone_distance(world, at, 1) < 0.05f, "a house floats at %.0f, %.0f",
                  corner.x, corner.z);
            for (const lot_t *other = layout->lots; other < layout->lots + layout->lot_count; other++) {
                const basis_t frame = basis_along(other->ground.centre, other->ground.along);
                const v3_t within = basis_local(&frame, corner);
                CHECK(world->seed,
                      other == lot || fabsf(within.x) > other->ground.half_length ||
                          fabsf(within.z) > other->ground.half_width,
                      "two houses overlap at %.0f, %.0f", corner.x, corner.z);
            }
        }
    }
    assert_int_equal(uses[LOT_INN], 1);
    assert_int_equal(uses[LOT_SMITHY], 2);
}

/* The height of the paving or the deck that a walker steps to from a height, or NO_STONE. */
static float step_to(const town_t *town, int column, int row, float height) {
    const v3_t at = v3(PACE * (float)(column + FIRST_COLUMN), height + STEP_HEIGHT,
                       PACE * (float)(row + FIRST_ROW) + 0.03f);
    const float top = masonry_top(&town->solids, at);
    return fabsf(top - height) < STEP_HEIGHT - 0.01f &&
                   !masonry_touches(&town->solids, v3(at.x, top + 0.8f, at.z), WALKER_RADIUS)
               ? top
               : NO_STONE;
}

static v3_t end_of_bridge(const town_t *town) {
    v3_t end = v3(BRIDGE_X, 20, 0);
    while (masonry_top(&town->solids, v3(end.x, end.y, end.z - 2 * PACE)) > NO_STONE) end.z -= PACE / 4;
    end.y = masonry_top(&town->solids, end);
    return end;
}

static void check_doors(const world_t *world, const town_t *town) {
    static float heights[ROWS][COLUMNS];
    static int queue[ROWS * COLUMNS];
    memset(heights, 0, sizeof heights);
    const v3_t end = end_of_bridge(town), ashore = in_world(town, end.x, end.y, end.z - 2 * PACE);
    const footpath_t *footpath = state_of(world, &FOOTPATH);
    const sounding_t bank = world_sounding(world, (spot_t){ashore.x, ashore.z});
    const float astray = fabsf(path_nearest(&footpath->tread.path, ashore.x, ashore.z).offset);
    CHECK(world->seed, astray < 4 && bank.depth == 0 && fabsf(bank.ground.height - end.y) < 2 * STEP_HEIGHT,
          "the bridge ends %.1f m from the footpath and %.2f m over the ground", astray,
          end.y - bank.ground.height);
    int count = 1;
    queue[0] = (floori(end.z / PACE + 0.5f) - FIRST_ROW) * COLUMNS + floori(end.x / PACE) - FIRST_COLUMN;
    heights[queue[0] / COLUMNS][queue[0] % COLUMNS] = end.y;
    for (int next = 0; next < count; next++) {
        for (int i = 0; i < 4; i++) {
            const int cell = queue[next] + (i & 1 ? 1 : COLUMNS) * (i & 2 ? 1 : -1), row = cell / COLUMNS,
                      column = cell % COLUMNS;
            if (heights[row][column] != 0) continue;
            const float height =
                step_to(town, column, row, heights[queue[next] / COLUMNS][queue[next] % COLUMNS]);
            if (height == NO_STONE) continue;
            heights[row][column] = height;
            queue[count++] = cell;
        }
    }
    for (int i = 0; i < town->layout.lot_count; i++) {
        const lot_t *lot = &town->layout.lots[i];
        const v3_t step = lot_point(lot, door_of(town, lot), lot->ground.half_width + 0.8f);
        bool reached = false;
        for (int j = 0; j < 4; j++)
            reached |= heights[floori(step.z / PACE) - FIRST_ROW + j / 2]
                              [floori(step.x / PACE) - FIRST_COLUMN + j % 2] != 0;
        CHECK(world->seed, reached, "the door at %.1f, %.1f cannot be reached", step.x, step.z);
    }
}

static void check_boats(const world_t *world, const town_t *town) {
    const props_t *props = &town->props;
    const sea_t sea = sea_under(world->seed, 0.5f);
    for (int second = 0; second < 200; second += 4) {
        joint_poses_t poses;
        joints_pose(world, &sea, second, &poses);
        for (const prop_piece_t *hull = props->pieces; hull < props->pieces + props->piece_count; hull++) {
            if (hull->shape != SHAPE_HULL || !hull->joint ||
                (second && props->joints[hull->joint].kind != JOINT_SAIL))
                continue;
            for (int i = 0; i < 4; i++) {
                const v3_t at = joints_carry(&poses, hull->joint,
                                             v3_step(hull->centre, hull->axes[i & 2], i & 1 ? 1 : -1));
                const v3_t in_plan = basis_local(&town->site.plan, at);
                CHECK(world->seed,
                      world_water_depth(world, at.x, at.z) > 0.8f &&
                          world_stone_distance(world, at, 0.3f) == 0.3f,
                      "a boat touches at %.0f, %.0f", in_plan.x, in_plan.z);
            }
        }
    }
}

/* For each cell of the town, the metres to the nearest solid that is too high to climb over, up to ROOMY. */
static void survey_room(const town_t *town, float room[YARD_ROWS][YARD_COLUMNS]) {
    for (int i = 0; i < YARD_ROWS * YARD_COLUMNS; i++) room[i / YARD_COLUMNS][i % YARD_COLUMNS] = ROOMY;
    for (int i = 0; i < town->solids.count; i++) {
        const block_t *block = &town->solids.blocks[i];
        const box_t bounds = town->solids.bounds[i];
        const float ground = town_height(&town->site, block->centre.x, block->centre.z);
        if (bounds.max.y < ground + 1 || bounds.min.y > ground + WALKER_HEIGHT) continue;
        const box_t cells = {v3_scale(v3_sub(bounds.min, v3(ROOMY, 0, ROOMY)), 1 / YARD_CELL),
                             v3_scale(v3_add(bounds.max, v3(ROOMY, 0, ROOMY)), 1 / YARD_CELL)};
        for (int row = maxi(floori(cells.min.z), 0); row <= mini(floori(cells.max.z), YARD_ROWS - 1); row++) {
            for (int column = maxi(floori(cells.min.x), 0);
                 column <= mini(floori(cells.max.x), YARD_COLUMNS - 1); column++) {
                const v3_t at = v3(YARD_CELL * (float)column, block->centre.y, YARD_CELL * (float)row);
                room[row][column] = minf(room[row][column], level_distance(at, block_nearest(block, at)));
            }
        }
    }
}

static bool is_indoors(const street_plan_t *layout, float x, float z) {
    for (const lot_t *lot = layout->lots; lot < layout->lots + layout->lot_count; lot++) {
        if (patches_overlap(&lot->ground, &(patch_of_plan_t){v3(x, 0, z), v3(1, 0, 0)})) return true;
    }
    return false;
}

/* Wherever there is room to stand, there is a way to the square that is as wide as the walker. */
static void check_yards(const world_t *world, const town_t *town) {
    static float room[YARD_ROWS][YARD_COLUMNS];
    static int queue[YARD_ROWS * YARD_COLUMNS];
    survey_room(town, room);
    int count = 1;
    queue[0] = (int)(SQUARE_Z / YARD_CELL) * YARD_COLUMNS + (int)((SQUARE_X - 4) / YARD_CELL);
    for (int next = 0; next < count; next++) {
        for (int i = 0; i < 9; i++) {
            const int row = queue[next] / YARD_COLUMNS + i / 3 - 1,
                      column = queue[next] % YARD_COLUMNS + i % 3 - 1;
            if (row < 0 || column < 0 || row == YARD_ROWS || column == YARD_COLUMNS ||
                room[row][column] < WALKER_RADIUS)
                continue;
            room[row][column] = 0;
            queue[count++] = row * YARD_COLUMNS + column;
        }
    }
    for (int i = 0; i < YARD_ROWS * YARD_COLUMNS; i++) {
        const int row = i / YARD_COLUMNS, column = i % YARD_COLUMNS;
        const float x = YARD_CELL * (float)column, z = YARD_CELL * (float)row;
        /* Neither the quay nor the tower is level with the streets. */
        if (z < QUAY_DEPTH + 1 || level_distance(v3(x, 0, z), v3(TOWER_X, 0, TOWER_Z + 2)) < 5) continue;
        CHECK(world->seed, room[row][column] < ROOMY || is_indoors(&town->layout, x, z),
              "a yard is closed at %.1f, %.1f", x, z);
    }
}

static void check_beach(const world_t *world, const town_t *town) {
    int on_sand = 0;
    for (const prop_t *prop = town->props.all; prop < town->props.all + town->props.count; prop++) {
        const v3_t at = basis_local(&town->site.plan, prop->foot);
        if (!prop->name || at.x < QUAY_END || at.z > BEACH_TOP) continue;
        const landform_t form = world_landform(world, (spot_t){prop->foot.x, prop->foot.z}, 0);
        CHECK(world->seed, form.sandy > 0.9f && form.ground.height > 0.15f, "the %s is not on dry sand",
              prop->name);
        on_sand++;
    }
    assert_between(on_sand, 10, 30);
    const v3_t offshore = in_world(town, BEACH_X, 0, BEACH_FOOT - 6);
    CHECK(world->seed, world_water_depth(world, offshore.x, offshore.z) > 0.2f, "the beach has no water");
}

/* The things of a kind, or else of any. */
static int count_of(const town_t *town, const char *kind) {
    int count = 0;
    for (const prop_t *prop = town->props.all; prop < town->props.all + town->props.count; prop++)
        count += prop->name && (!kind || strcmp(prop->name, kind) == 0);
    return count;
}

/* Returns false if a bar closes the river's mouth. */
static bool check_crossing(const world_t *world, const harbour_t *harbour) {
    static route_search_t search;
    static path_t route;
    v3_t anchorage, shore;
    CHECK(world->seed,
          chart_anchorage(world, chart_island_shore(world, harbour->pier), &anchorage) &&
              chart_landing(world, anchorage, &shore),
          "the island has no landing");
    route_begin(&search, world, harbour->berth, anchorage);
    route_status_t status = ROUTE_SEARCHING;
    while (status == ROUTE_SEARCHING) status = route_continue(&search, world, &route);
    if (status == ROUTE_NONE) return false;
    for (const v3_t *at = route.points; at < route.points + route.count; at += 2)
        CHECK(world->seed, world_water_depth(world, at->x, at->z) > 0.8f, "the ferry's route has a shoal");
    return true;
}

TEST(every_seed_has_a_sound_town) {
    int barred = 0;
    for (uint32_t seed = 0; seed < TOWN_SEEDS; seed++) {
        const world_t *world = ways_world(seed);
        const town_t *town = state_of(world, &TOWN);
        check_lots(world, town);
        check_doors(world, town);
        check_boats(world, town);
        barred += !check_crossing(world, &town->props.harbour);
        check_yards(world, town);
        check_beach(world, town);
        assert_int_equal(town->folk.round_count, ROUND_MAX);
        assert_between((float)town->fungi.plot.count / 7 / (float)count_of(town, "oak"), 0.38, 0.42);
        assert_between(count_of(town, NULL), 328, PROP_MAX);
        /* No seed may come near the end of a list. */
        assert_between(town->props.piece_count, 0, 0.85 * PIECE_MAX);
        assert_between(town->solids.link_count, 0, 0.85 * BLOCK_LINK_MAX);
        assert_between(town->props.smoke_count, 3, 0.85 * SMOKE_MAX);
    }
    assert_in_range(barred, 0, 2);
}

static void walk_to(walker_t *walker, const world_t *world, v3_t target) {
    const int frames = 60 + (int)(45 * level_distance(walker->feet, target));
    for (int i = 0; i < frames && level_distance(walker->feet, target) > 0.25f; i++) {
        walker->heading = heading_of(v3_sub(target, walker->feet));
        walker_step(walker, world, (intent_t){.forward = 1}, 1 / 30.0f);
    }
    const v3_t at = basis_local(&((const town_t *)state_of(world, &TOWN))->site.plan, walker->feet);
    CHECK(world->seed, level_distance(walker->feet, target) <= 0.25f,
          "the walker is held up at %.1f, %.1f, %.1f", at.x, at.y, at.z);
}

static walker_t stand_at(const world_t *world, v3_t at) {
    at.y = world_ground(world, at.x, at.z).height + WALKER_EYE_HEIGHT + 0.3f;
    return walker_stand(world, at, 0, 0);
}

static void climb_tower(const world_t *world, const town_t *town) {
    walker_t walker = stand_at(world, in_world(town, TOWER_X, 0, TOWER_Z - 6));
    const v3_t middle = in_world(town, TOWER_X, 0, TOWER_Z + 2);
    const basis_t frame = basis_along(middle, v3_scale(town->site.plan.x, -1));
    const float foot = walker.feet.y;
    for (int i = 0; i <= 5 * 12 + 1; i++) {
        const float angle = TAU * (float)i / 12;
        walk_to(&walker, world, basis_point(&frame, 1.9f * sine(angle), 0, 1.9f * cosine(angle)));
    }
    walk_to(&walker, world, basis_point(&frame, 3.9f * sine(TAU / 12), 0, 3.9f * cosine(TAU / 12)));
    assert_between(walker.feet.y - foot, TOWER_HEIGHT, TOWER_HEIGHT + 1.5f);
}

TEST(a_walker_crosses_the_bridge_enters_the_rooms_and_climbs_the_tower) {
    for (uint32_t seed = 100; seed < 100 + WALKED_SEEDS; seed++) {
        const world_t *world = ways_world(seed);
        const town_t *town = state_of(world, &TOWN);
        const v3_t end = end_of_bridge(town);
        walker_t walker = stand_at(world, in_world(town, end.x, 0, end.z - 2));
        walk_to(&walker, world, in_world(town, BRIDGE_X, 0, 8));
        assert_between(walker.feet.y, QUAY_TOP, QUAY_TOP + 0.1f);
        for (int i = 0; i < town->layout.lot_count; i++) {
            const lot_t *lot = &town->layout.lots[i];
            if (lot->use < LOT_INN) continue;
            const v3_t outside = lot_point(lot, door_of(town, lot), lot->ground.half_width + 2.2f),
                       inside = lot_point(lot, door_of(town, lot), lot->ground.half_width - 1.2f);
            walker = stand_at(world, in_world(town, outside.x, 0, outside.z));
            walk_to(&walker, world, in_world(town, inside.x, 0, inside.z));
            walk_to(&walker, world, in_world(town, outside.x, 0, outside.z));
        }
        climb_tower(world, town);
    }
}

TEST(every_joint_moves_without_a_jump_and_rides_come_to_rest) {
    const world_t *world = ways_world(1);
    const props_t *props = world->scenery.props;
    const sea_t sea = sea_under(1, 0.5f);
    const double step = 0.1, start = 1e6;
    float furthest[JOINT_MAX] = {0}, least[JOINT_MAX];
    joint_poses_t now, before;
    joints_pose(world, &sea, start, &before);
    for (int frame = 1; frame * step < 2.1 * RIDE_SECONDS; frame++, before = now) {
        joints_pose(world, &sea, start + frame * step, &now);
        for (int i = 1; i < props->joint_count; i++) {
            const v3_t arm = basis_point(&props->joints[i].frame, 1, 0, 0);
            const float speed =
                v3_distance(joints_carry(&now, i, arm), joints_carry(&before, i, arm)) / (float)step;
            furthest[i] = maxf(furthest[i], speed);
            least[i] = frame > 1 ? minf(least[i], speed) : speed;
        }
    }
    for (int i = 1; i < props->joint_count; i++) {
        assert_between(furthest[i], 0.01, 7);
        if (props->joints[i].kind == JOINT_SPIN) assert_between(least[i], 0, 0.01);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_seed_has_a_sound_town),
        cmocka_unit_test(a_walker_crosses_the_bridge_enters_the_rooms_and_climbs_the_tower),
        cmocka_unit_test(every_joint_moves_without_a_jump_and_rides_come_to_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
