/* How beasts put their feet down. */
#include "creatures/animals.h"
#include "sim/animals/four_legs.h"
#include "sim/wildlife.h"
#include "support.h"

#define STEP (1.0f / 120)

enum { LEFT_FORE, LEFT_HIND, RIGHT_FORE, RIGHT_HIND };

typedef struct {
    float slide;    /* the furthest that a planted toe was from where it was put, in metres */
    float airborne; /* the share of the time that no foot was down */
    float lands[4]; /* the phase of the stride at which each foot came down */
} run_t;

/* The point of the drawn foot that it rolls over. */
static v3_t toe_of(const figure_t *figure, int leg) {
    const figure_model_t *model = FIGURE_MODELS[figure->kind];
    const int left = leg & 1 ? BEAST_FOOT : BEAST_HAND,
              bone = leg < 2 ? left : figure_mirror_bone(model, left);
    const v3_t joint = figure_joint(model, bone);
    return pose_point(figure, bone,
                      v3(joint.x, 0, joint.z + (figure->kind == FIGURE_MACAQUE ? 0.06f : 0.04f)));
}

/* Down the trail, over its real bumps. */
static run_t run(figure_kind_t kind, float speed) {
    static const world_t *world;
    if (!world) world = trail_world(3);
    const path_t *trail = &valley_of(world)->site.trail;
    animal_t animal = {kind, 0, FIGURE_MODELS[kind]->life, .speed = speed, .world = world, .now.presence = 1};
    animal.now.heading = heading_of(path_ahead(trail, 20));
    four_legs_stand(&animal, path_point(trail, 20));
    run_t result = {0};
    v3_t planted[4] = {0};
    for (int step = -120; step < 240; step++) {
        animal.before = animal.now;
        const float along = path_nearest(trail, animal.now.position.x, animal.now.position.z).along;
        animal.now.heading +=
            STEP * turn_to(animal.now.heading, v3_sub(path_point(trail, along + 4), animal.now.position));
        four_legs_stride(&animal,
                         v3_step(animal.now.position, v3_heading(animal.now.heading, 0), speed * STEP), STEP);
        figure_t figure;
        animal_pose(&animal, 1, 0, &figure);
        int down = 0;
        for (int leg = 0; leg < 4; leg++) {
            if (animal.now.lift[leg] > 0) continue;
            down++;
            if (animal.before.lift[leg] > 0 || step < 0) planted[leg] = toe_of(&figure, leg);
            if (animal.before.lift[leg] > 0) result.lands[leg] = animal.now.beat;
            result.slide = maxf(result.slide, v3_distance(planted[leg], toe_of(&figure, leg)));
        }
        result.airborne += (float)(step >= 0 && down == 0) / 240;
    }
    return result;
}

/* The share of a stride by which one foot lands after another. */
static float lag(const run_t *result, int first, int second) {
    const float apart = result->lands[second] - result->lands[first] + 0.1f;
    return apart - floorf(apart) - 0.1f;
}

TEST(a_planted_foot_stays_put_at_every_speed) {
    for (int i = 0; i < 3; i++) {
        const figure_kind_t kind = (figure_kind_t[]){FIGURE_DEER, FIGURE_GOAT, FIGURE_MACAQUE}[i];
        for (int tenths = 2; tenths <= (int[]){60, 46, 36}[i]; tenths += 4) {
            const float slide = run(kind, 0.1f * (float)tenths).slide;
            if (slide > 0.02f)
                fail_msg("a %s slides %g m at %d dm/s", FIGURE_MODELS[kind]->name, slide, tenths);
        }
    }
}

TEST(a_deer_walks_then_trots_then_gallops) {
    const run_t walk = run(FIGURE_DEER, 0.75f), trot = run(FIGURE_DEER, 2.3f), gallop = run(FIGURE_DEER, 6);
    assert_between(lag(&walk, LEFT_HIND, LEFT_FORE), 0.2f, 0.3f);
    assert_between(lag(&walk, LEFT_HIND, RIGHT_HIND), 0.45f, 0.55f);
    assert_between(walk.airborne, 0, 0);
    assert_between(lag(&trot, LEFT_HIND, RIGHT_FORE), -0.05f, 0.05f);
    assert_between(lag(&trot, LEFT_HIND, RIGHT_HIND), 0.45f, 0.55f);
    assert_between(lag(&gallop, LEFT_HIND, RIGHT_HIND), 0.05f, 0.2f);
    assert_between(lag(&gallop, LEFT_FORE, RIGHT_FORE), 0.05f, 0.2f);
    assert_between(gallop.airborne, 0.15f, 0.4f);
}

TEST(a_monkey_follows_a_hind_foot_with_the_other_sides_hand) {
    const run_t walk = run(FIGURE_MACAQUE, 0.6f);
    assert_between(lag(&walk, LEFT_HIND, RIGHT_FORE), 0.1f, 0.25f);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_planted_foot_stays_put_at_every_speed),
        cmocka_unit_test(a_deer_walks_then_trots_then_gallops),
        cmocka_unit_test(a_monkey_follows_a_hind_foot_with_the_other_sides_hand),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
