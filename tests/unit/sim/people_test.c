/* The town's people: where they walk, when they are about, and how they move. */
#include "creatures/people/anatomy.h"
#include "sim/people/throng.h"
#include "sim/people/whereabouts.h"
#include "support.h"

enum { WALKED_SEEDS = 6 };

static packet_t packet;
static sea_t sea;

static const folk_t *begin(uint32_t seed) {
    const world_t *world = ways_world(seed);
    sea = sea_under(seed, 0.3f);
    packet = (packet_t){world, .hour = 12, .sea = &sea, .props = world->scenery.props};
    joints_pose(world, &sea, 0, &packet.joints);
    return world->scenery.folk;
}

static const inhabitant_t *first_who(const folk_t *folk, action_t action) {
    const inhabitant_t *found = folk->all;
    while (found->action != action) found++;
    return found;
}

static void describe(v3_t eye, v3_t forward, double time) {
    packet.camera = (camera_t){eye, forward, 1};
    packet.time = time;
    packet.crowd.count = packet.crowd.pose_count = 0;
    throng_describe(&packet, eye);
}

static int count_about(const folk_t *folk, float hour) {
    int count = 0;
    for (int i = 0; i < folk->count; i++) count += inhabitant_presence(&folk->all[i], hour) > 0;
    return count;
}

TEST(walkers_keep_to_the_ground_and_out_of_walls_and_the_streets_empty_at_night) {
    for (uint32_t seed = 1; seed <= WALKED_SEEDS; seed++) {
        const folk_t *folk = begin(seed);
        assert_in_range(count_about(folk, 12), 300, 700);
        assert_in_range(count_about(folk, 19), 150, count_about(folk, 12));
        assert_in_range(count_about(folk, 3.5f), 1, 20);
        for (const inhabitant_t *one = folk->all; one < folk->all + folk->count; one++) {
            for (int i = 0; one->round && i < 12; i++) {
                const v3_t at = inhabitant_at(one, &packet.joints, 23.0 * i).place.origin;
                const float ground = maxf(world_ground(packet.world, at.x, at.z).height, folk->lowest_floor);
                CHECK(seed, fabsf(at.y - ground) < 0.25f, "a walker is %.2f m off the ground", at.y - ground);
                CHECK(seed, world_stone_distance(packet.world, v3_step(at, V3_UP, 1), 1) > 0,
                      "a walker is in a wall");
            }
        }
    }
}

TEST(no_two_look_alike_and_there_are_men_women_and_children) {
    const folk_t *folk = begin(1);
    int women = 0, children = 0;
    for (const inhabitant_t *one = folk->all; one < folk->all + folk->count; one++) {
        women += one->look.woman > 0;
        children += one->scale < 0.8f;
        for (const inhabitant_t *other = folk->all; other < one; other++)
            assert_memory_not_equal(one->look.worn, other->look.worn, sizeof one->look.worn);
    }
    assert_between((float)women / (float)folk->count, 0.35, 0.6);
    assert_between((float)children / (float)folk->count, 0.08, 0.35);
}

/* While it is flat on the ground. */
TEST(a_foot_keeps_its_place) {
    const float stride = 1.3f;
    v3_t first = {0};
    for (int i = 0; i <= 10; i++) {
        const float beats = 0.12f + 0.024f * (float)i;
        figure_t figure;
        person_pose(&figure, &(doing_t){ACTION_WALK, .own = 0.3f, .beats = beats, .stride = stride});
        const v3_t ankle = v3_add(figure.bones[BONE_FOOT].joint, v3(0, 0, stride * beats));
        if (i == 0) first = ankle;
        assert_between(v3_distance(ankle, first), 0, 0.01);
        assert_between(ankle.y, 0.1, 0.115);
    }
}

TEST(a_walkers_stride_is_as_long_as_the_ground_that_they_cover) {
    const inhabitant_t *walker = first_who(begin(1), ACTION_WALK);
    float covered = 0, stridden = 0;
    whereabouts_t last = inhabitant_at(walker, &packet.joints, 1e6);
    for (int i = 1; i < 2000; i++) {
        const whereabouts_t now = inhabitant_at(walker, &packet.joints, 1e6 + 0.05 * i);
        assert_between(level_distance(now.place.origin, last.place.origin), 0, 0.08);
        covered += level_distance(now.place.origin, last.place.origin);
        stridden += now.doing.stride * walker->scale * (float)(now.doing.beats - last.doing.beats);
        last = now;
    }
    assert_between(covered, 40, 140);
    assert_between(stridden / covered, 0.95, 1.05);
}

TEST(the_hammer_meets_the_anvil_at_the_end_of_a_beat) {
    figure_t figure;
    person_pose(&figure, &(doing_t){ACTION_HAMMER, .beats = 0.9999});
    assert_between(v3_distance(figure.bones[BONE_LANTERN].joint, v3(0, 0.87f, 0.6f)), 0, 0.09);
    person_pose(&figure, &(doing_t){ACTION_HAMMER, .beats = 0.7});
    assert_between(figure.bones[BONE_LANTERN].joint.y, 1.6, 1.9);
}

TEST(a_walker_makes_way_for_the_visitor) {
    const folk_t *folk = begin(1);
    const inhabitant_t *walker = first_who(folk, ACTION_WALK);
    const basis_t place = inhabitant_at(walker, &packet.joints, 5).place;
    const v3_t eye = basis_point(&place, 0.1f, 1.6f, 0.2f);
    describe(eye, place.z, 5);
    const person_t *person = packet.crowd.people;
    while (&folk->all[person->id] != walker) person++;
    assert_between(level_distance(person->place.origin, eye), 0.7, 2);
}

TEST(two_thousand_are_all_listed_with_the_largest_first) {
    static folk_t many;
    many = *begin(1);
    for (const int few = many.count; many.count < FOLK_MAX; many.count++) {
        many.all[many.count] = many.all[many.count % few];
        many.all[many.count].start = (float)many.count / FOLK_MAX;
    }
    ((world_t *)packet.world)->scenery.folk = &many;
    const basis_t seller = first_who(&many, ACTION_SELL)->post;
    describe(basis_point(&seller, 0, 3, 0), seller.z, 50);
    const crowd_t *crowd = &packet.crowd;
    assert_in_range(crowd->count, 1900, FOLK_MAX);
    assert_in_range(crowd->pose_count, 64, CROWD_POSES);
    for (int i = 1; i < crowd->count; i++)
        assert_true(crowd->people[i].span <= crowd->people[i - 1].span &&
                    crowd->people[i].pose < crowd->pose_count);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walkers_keep_to_the_ground_and_out_of_walls_and_the_streets_empty_at_night),
        cmocka_unit_test(no_two_look_alike_and_there_are_men_women_and_children),
        cmocka_unit_test(a_foot_keeps_its_place),
        cmocka_unit_test(a_walkers_stride_is_as_long_as_the_ground_that_they_cover),
        cmocka_unit_test(the_hammer_meets_the_anvil_at_the_end_of_a_beat),
        cmocka_unit_test(a_walker_makes_way_for_the_visitor),
        cmocka_unit_test(two_thousand_are_all_listed_with_the_largest_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
