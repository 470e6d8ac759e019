/* What a visitor meets on the way, and hears from it. */
#include "packet/weather.h"
#include "sim/animals/perch.h"
#include "sim/camera/tour.h"
#include "sim/sound/listen.h"
#include "support.h"

static sim_t *sim_at(uint32_t seed, float t) {
    static sim_t sim;
    sim = (sim_t){wide_world(seed, 40), fresh_cover()};
    sim_go_to(&sim, TRAIL, t);
    sim_set_wind(&sim, BREEZE);
    sim_set_climate(&sim, DEFAULT_HOUR, 0);
    return &sim;
}

/* Near the middle of the frame, a fiftieth of its height or more, and at least half clear of leaves. */
static bool is_in_view(const sim_t *sim, int slot) {
    const camera_t camera = sim_camera(sim);
    figure_t figure;
    if (sim_figure_angle(sim, slot, camera.position) < 0.02f * camera.fov || !sim_figure(sim, slot, &figure))
        return false;
    const v3_t at = figure.bones->joint;
    return v3_dot(v3_unit(v3_sub(at, camera.position)), camera.forward) > cosine(0.5f * camera.fov) &&
           clearness_between(sim->world, camera.position, at) > PLAIN_VIEW;
}

TEST(a_tour_meets_eight_kinds_and_something_new_about_once_a_minute) {
    for (uint32_t seed = 1; seed <= 3; seed++) {
        sim_t *sim = sim_at(seed, 0);
        tour_t *tour = &sim->rig.tour;
        sim->rig.mode = CAMERA_TOUR;
        *tour = tour_start(sim, TRAIL);
        bool met[FIGURE_KINDS] = {0};
        unsigned seen = 0, latest_seen = 0;
        figure_kind_t latest = 0;
        while (!tour_advance(tour, sim, 0.5)) {
            for (int i = 0; i < sim->wildlife.count; i++) {
                const figure_kind_t kind = sim->wildlife.animals[i].kind;
                if (kind == FIGURE_LEAF || !is_in_view(sim, i + 1)) continue;
                met[kind] = true;
                if (kind != sim->encounters.kind || latest_seen == sim->encounters.count) continue;
                assert_int_not_equal(kind, latest);
                latest = kind;
                latest_seen = sim->encounters.count;
                seen++;
            }
        }
        int kinds = 0;
        for (int kind = 0; kind < FIGURE_KINDS; kind++) kinds += met[kind];
        print_message("seed %u: %d kinds, and %u encounters in %.0f s\n", seed, kinds, seen, sim->time);
        assert_between(kinds, 8, FIGURE_KINDS);
        assert_between(sim->time / seen, 40, 80);
    }
}

/* Puts one of a kind beside the walker, as a link would. */
static animal_t *bring(sim_t *sim, figure_kind_t kind) {
    const int index = wildlife_first(&sim->wildlife, kind);
    animal_t *animal = &sim->wildlife.animals[index];
    animal->world = sim->world;
    animal->scale = FIGURE_MODELS[kind]->life;
    animal_place(animal, v3_add(sim->walker.feet, v3(3, 1, 0)));
    for (int leg = 0; leg < 4; leg++) animal->now.feet[leg] = animal->to;
    animal->now.presence = 1;
    animal->before = animal->now;
    return animal;
}

TEST(every_voice_that_has_a_body_is_heard_from_its_moving_mouth) {
    sim_t *sim = sim_at(3, 0.3f);
    static sound_message_t message;
    unsigned bodies = 0;
    for (figure_kind_t kind = FIGURE_HIKER + 1; kind < FIGURE_KINDS; kind++) {
        const call_t *call = &behaviour_of(kind)->call;
        if (!call->body) continue;
        for (int i = 0; i < sim->wildlife.count; i++) sim->wildlife.animals[i].silence = 9;
        animal_t *animal = bring(sim, kind);
        const int slot = 1 + wildlife_first(&sim->wildlife, kind);
        figure_t silent, calling;
        sim_figure(sim, slot, &silent);
        listen_describe(sim, DEFAULT_HOUR, 0, &message);
        assert_int_equal(message.song_count, 0);
        animal->now.call = 0;
        animal_call(animal);
        for (int step = 0; step < 6; step++) animal_voice(animal, (float)SIM_STEP);
        animal->before = animal->now;
        sim_figure(sim, slot, &calling);
        listen_describe(sim, DEFAULT_HOUR, 0, &message);
        assert_int_equal(message.song_count, 1);
        assert_int_equal(message.songs->body, call->body);
        assert_between(v3_distance(message.songs->position, animal->now.position), 0,
                       0.6f * FIGURE_MODELS[kind]->size * animal->scale);
        assert_memory_not_equal(silent.bones, calling.bones, sizeof silent.bones);
        bodies |= 1U << call->body;
    }
    assert_int_equal(bodies, (1U << SOUND_BODY_COUNT) - 2);
}

TEST(every_staged_kind_can_be_summoned_and_lives_in_sight_of_the_way) {
    for (figure_kind_t kind = FIGURE_HIKER + 1; kind < FIGURE_KINDS; kind++) {
        if (!behaviour_of(kind)->wilds.staged) continue;
        sim_t *sim = sim_at(2, 0.4f);
        sim->rig =
            (camera_rig_t){CAMERA_FLY, .position = sim->eye, .forward = v3_heading(sim->walker.heading, 0)};
        sim_summon(sim, kind);
        const animal_t *animal = &sim->wildlife.animals[wildlife_first(&sim->wildlife, kind)];
        float metres = 0;
        for (int step = 0; step < 3600; step++) {
            sim_advance(sim, SIM_STEP);
            const v3_t at = animal->now.position;
            if (animal->now.presence < 1) fail_msg("there is no %s", FIGURE_MODELS[kind]->name);
            assert_between(v3_distance(at, animal->before.position), 0, 0.25f);
            assert_between(at.y - world_ground(sim->world, at.x, at.z).height, 0, 14);
            metres += v3_distance(at, animal->before.position);
        }
        assert_between(level_distance(animal->now.position, animal->home), 0, 10);
        if (kind == FIGURE_GIBBON) assert_between(metres, 5, 200);
    }
}

TEST(a_perched_animal_holds_its_plant_and_sways_with_it) {
    sim_t *sim = sim_at(2, 0.4f);
    sim_set_wind(sim, 0.8f);
    sim_summon(sim, FIGURE_FROG);
    const animal_t *frog = &sim->wildlife.animals[wildlife_first(&sim->wildlife, FIGURE_FROG)];
    assert_between(frog->now.presence, 1, 1);
    sim_stand(sim, v3_add(frog->to, v3(1.5f, 1, 0)), v3(1, 0, 0));
    float furthest = 0;
    for (int i = 0; i < 50; i++) {
        sim_advance(sim, 0.1);
        furthest = maxf(furthest, v3_distance(frog->now.position, frog->to));
    }
    assert_between(furthest, 0.005f, 0.25f);
    assert_between(brush_take(&sim->wildlife.boughs, frog->hold.plant.position)->held, 0.95f, 1);
}

/* The least distance of any deer, over three minutes, from a walker who is still or is not. */
static float nearest_deer(bool still) {
    sim_t *sim = sim_at(3, 0.5f);
    const animal_t *herd = &sim->wildlife.animals[wildlife_first(&sim->wildlife, FIGURE_DEER)];
    surroundings_t *around = &sim->wildlife.around;
    around->visitor = around->eye = v3_add(herd->home, v3(0, 0, 16));
    around->calm = still;
    float nearest = 99;
    for (int step = 0; step < 180 * 15; step++) {
        around->time += 1.0 / 15;
        wildlife_step(&sim->wildlife, 1.0f / 15);
        for (int i = 0; i < DEER_POPULATION; i++)
            nearest = minf(nearest, level_distance(herd[i].now.position, around->visitor));
    }
    return nearest;
}

TEST(stillness_brings_animals_closer) {
    assert_between(nearest_deer(true), 3, 6.5f);
    assert_between(nearest_deer(false), 8, 99);
    sim_t *sim = sim_at(3, 0.3f);
    sim_advance(sim, 21);
    assert_between(sim->wildlife.around.calm, 1, 1);
    sim_intend(sim, (intent_t){.forward = 1});
    sim_advance(sim, 3);
    assert_between(sim->wildlife.around.calm, 0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_voice_that_has_a_body_is_heard_from_its_moving_mouth),
        cmocka_unit_test(stillness_brings_animals_closer),
        cmocka_unit_test(a_perched_animal_holds_its_plant_and_sways_with_it),
        cmocka_unit_test(every_staged_kind_can_be_summoned_and_lives_in_sight_of_the_way),
        cmocka_unit_test(a_tour_meets_eight_kinds_and_something_new_about_once_a_minute),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
