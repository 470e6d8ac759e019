/* The skein of geese over the town. */
#include "sim/roaming.h"
#include "support.h"

#define STEP 0.1f

enum { LAP_STEPS = 320 };

static wildlife_t wildlife;

static const animal_t *release_geese(uint32_t seed) {
    static roaming_t roaming;
    wildlife = (wildlife_t){.count = GOOSE_POPULATION, .around = {ways_world(seed), .time = 100}, .hour = 12};
    for (int i = 0; i < GOOSE_POPULATION; i++) {
        wildlife.animals[i] = (animal_t){FIGURE_GOOSE, i};
        const home_t *home = animal_home(&wildlife.animals[i], &wildlife.around);
        assert_true(roaming_settle(&roaming, &wildlife, i, home, rng_make((uint32_t)i)));
        wildlife_catch_up(&wildlife, i);
    }
    return wildlife.animals;
}

static void fly(void) {
    wildlife.around.time += STEP;
    wildlife_step(&wildlife, STEP);
}

/* Each is behind the one before it in its arm, and further out. */
static void check_vee(const animal_t *geese) {
    for (int i = 1; i < GOOSE_POPULATION; i++) {
        const carriage_t *leader = &geese[maxi(i - 2, 0)].now;
        const v3_t ahead = v3_heading(leader->heading, 0),
                   away = v3_sub(geese[i].now.position, leader->position);
        assert_between(-v3_dot(away, ahead), 0.9, 3);
        assert_between(v3_dot(away, v3_right_of(ahead)) * (i & 1 ? 1.0f : -1.0f), 0.8, 2);
        assert_between(away.y, -1, 1);
    }
}

TEST(the_vee_holds_round_a_closed_route_over_roofs_and_water) {
    for (uint32_t seed = 1; seed <= 3; seed++) {
        const animal_t *geese = release_geese(seed);
        const world_t *world = wildlife.around.world;
        const v3_t start = geese->now.position;
        int over_water = 0, over_houses = 0;
        for (int step = 0; step < LAP_STEPS; step++) {
            fly();
            check_vee(geese);
            const carriage_t *goose = &geese[step % GOOSE_POPULATION].now;
            const v3_t at = goose->position,
                       moved = v3_sub(at, geese[step % GOOSE_POPULATION].before.position);
            assert_between(v3_dot(moved, v3_heading(goose->heading, 0)) / STEP, 8, 18);
            const sounding_t under = world_sounding(world, (spot_t){at.x, at.z});
            const float roof = world_stone_top(world, v3(at.x, 1e3f, at.z));
            assert_between(at.y - maxf(maxf(under.ground.height, 0), roof), 6, 45);
            over_water += under.depth > 0;
            over_houses += roof > under.ground.height + 3;
        }
        assert_between(v3_distance(geese->now.position, start), 0, 0.6);
        assert_true(over_water > 40 && over_houses > 20);
    }
}

TEST(each_flaps_in_its_own_phase_and_they_honk) {
    const animal_t *geese = release_geese(1);
    float together = 0;
    unsigned honked = 0;
    for (int step = 0; step < LAP_STEPS; step++) {
        fly();
        v3_t sum = {0};
        for (int i = 0; i < GOOSE_POPULATION; i++) {
            assert_between((geese[i].now.beat - geese[i].before.beat) / STEP, 3, 4);
            sum = v3_add(sum, v3_heading(TAU * geese[i].now.beat, 0));
            honked |= (unsigned)animal_is_calling(&geese[i]) << i;
        }
        together += v3_length(sum) / (GOOSE_POPULATION * LAP_STEPS);
    }
    assert_between(together, 0, 0.45); /* 1 if they beat as one */
    assert_int_equal(honked, (1 << GOOSE_POPULATION) - 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_vee_holds_round_a_closed_route_over_roofs_and_water),
        cmocka_unit_test(each_flaps_in_its_own_phase_and_they_honk),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
