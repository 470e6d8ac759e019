/* The animals: where they go, when they are about, and how they meet the walker. */
#include "packet/weather.h"
#include "sim/climate.h"
#include "sim/sound/listen.h"
#include "support.h"

static sim_t *sim_at(uint32_t seed, float t) {
    static sim_t sim;
    sim = (sim_t){wide_world(seed, 40), fresh_cover()};
    sim_go_to(&sim, TRAIL, t);
    sim_set_climate(&sim, DEFAULT_HOUR, 0);
    return &sim;
}

static animal_t *first_of(sim_t *sim, figure_kind_t kind) {
    for (int i = 0; i < sim->wildlife.count; i++) {
        if (sim->wildlife.animals[i].kind == kind && !sim->wildlife.homeless[i])
            return &sim->wildlife.animals[i];
    }
    fail_msg("no %s has a home", FIGURE_MODELS[kind]->name);
    return NULL;
}

static void check_place(const world_t *world, const animal_t *animal) {
    const site_t *site = &valley_of(world)->site;
    const v3_t at = animal->now.position;
    const float height = at.y - world_ground(world, at.x, at.z).height;
    assert_between(height, 0, 120);
    solid_t solids[64];
    for (int i = world_solids(world, at, 0.1f, solids, COUNT(solids)); i-- > 0;) {
        if (at.y < solids[i].top && level_distance(at, v3(solids[i].x, 0, solids[i].z)) < solids[i].radius)
            fail_msg("a %s is in a solid", FIGURE_MODELS[animal->kind]->name);
    }
    v3_t nearest;
    assert_between(masonry_distance(&valley_of(world)->ruins.masonry,
                                    masonry_from_world(&valley_of(world)->ruins.masonry, at), 1, &nearest),
                   0.02f, 1);
    switch (animal->kind) {
    case FIGURE_DEER:
        assert_between(height, 0.4f, 0.95f);
        assert_between(world_water_depth(world, at.x, at.z), 0, 0.4f);
        assert_between(level_distance(at, site->temple.centre), 0, 60);
        break;
    case FIGURE_EGRET:
        assert_between(height, 4, 120);
        assert_between(minf(level_distance(at, site->temple.centre), level_distance(at, site->pool.centre)),
                       0, 45);
        break;
    case FIGURE_FISH:
        assert_between(at.y, site->pool.centre.y - 1, site->pool.centre.y - 0.08f);
        assert_between(level_distance(at, site->pool.centre), 0, site->pool.radius + 2);
        break;
    case FIGURE_DRAGONFLY:
        assert_between(world_water(world, at.x, at.z).outside, -99, 1.1f);
        assert_between(at.y - world_water(world, at.x, at.z).level, 0.05f, 5);
        break;
    case FIGURE_BAT:
        assert_between(level_distance(at, masonry_to_world(&valley_of(world)->ruins.masonry,
                                                           valley_of(world)->ruins.layout.chamber)),
                       0, 5.2);
        break;
    case FIGURE_BULBUL:
    case FIGURE_BUTTERFLY: assert_between(fabsf(path_nearest(&site->trail, at.x, at.z).offset), 0, 13); break;
    default: break;
    }
}

/* The clock runs at its own speed with its showers, while a visitor goes up and down the trail. Returns
 * what the deer did, as a bit for each activity. */
static unsigned live_two_days(uint32_t seed) {
    const float seconds = 1.0f / 15;
    sim_t *sim = sim_at(seed, 0);
    wildlife_t *wildlife = &sim->wildlife;
    surroundings_t *around = &wildlife->around;
    climate_t climate = climate_start();
    climate.running = true;
    float metres[ANIMAL_MAX] = {0}, since_change[ANIMAL_MAX] = {0};
    bool allowed[ANIMAL_MAX] = {0};
    unsigned activities[FIGURE_KINDS] = {0};
    for (int step = 0; step < (int)(2 * DAY_SECONDS / seconds); step++) {
        around->time += seconds;
        around->visitor = site_trail_point(&valley_of(sim->world)->site,
                                           0.5f - 0.5f * cosine(phase_at(around->time, 1.0 / 900)));
        around->eye = v3_step(around->visitor, V3_UP, 1.6f);
        around->gaze = v3_heading(phase_at(around->time, 0.05), 0);
        climate_advance(&climate, seed, seconds);
        wildlife_set_climate(wildlife, (float)climate.hour, climate.rain);
        wildlife_step(wildlife, seconds);
        for (int i = 0; i < wildlife->count; i++) {
            const animal_t *animal = &wildlife->animals[i];
            bool allow = is_about(behaviour_of(animal->kind), wildlife->hour, wildlife->rain);
            since_change[i] = allow == allowed[i] && !animal->hiding ? since_change[i] + seconds : 0;
            allowed[i] = allow;
            if (wildlife->homeless[i]) continue;
            if (since_change[i] > 30) assert_between(animal->now.presence, allow, allow);
            if (animal->now.presence == 0) continue;
            float moved = v3_distance(animal->now.position, animal->before.position);
            if (animal->before.presence > 0 && moved > 13 * seconds)
                fail_msg("a %s jumped %g m", FIGURE_MODELS[animal->kind]->name, moved);
            metres[i] += moved;
            activities[animal->kind] |= 1U << animal->activity;
            if ((step + i) % 19 == 0 && (animal->kind != FIGURE_LEAF || animal->now.effort > 0))
                check_place(sim->world, animal);
        }
    }
    int homes[FIGURE_KINDS] = {0};
    for (int i = 0; i < wildlife->count; i++) {
        if (wildlife->homeless[i]) continue;
        homes[wildlife->animals[i].kind]++;
        if (metres[i] < 15)
            fail_msg("seed %u: %s %d hardly moved", seed, FIGURE_MODELS[wildlife->animals[i].kind]->name,
                     wildlife->animals[i].index);
    }
    for (figure_kind_t kind = FIGURE_DEER; kind < FIGURE_KINDS; kind++) {
        const behaviour_t *behaviour = behaviour_of(kind);
        const bool resident = !behaviour->wilds.at_once && !behaviour->wilds.staged;
        assert_between(homes[kind], resident ? 0.65 * behaviour->count : 0, resident ? ANIMAL_MAX : 0);
    }
    const unsigned deer = 1 << ROAMING | 1 << FLEEING | 1 << GRAZING | 1 << DRINKING | 1 << WATCHING;
    assert_int_equal(activities[FIGURE_DEER] | 1 << DRINKING, deer);
    assert_true(activities[FIGURE_BULBUL] & 1 << SINGING && activities[FIGURE_BULBUL] & 1 << FLEEING);
    return activities[FIGURE_DEER];
}

TEST(over_two_days_each_moves_keeps_to_its_habitat_and_keeps_its_hours) {
    unsigned deer = 0;
    for (uint32_t seed = 1; seed <= 3; seed++) deer |= live_two_days(seed);
    /* Whether one herd reaches the brook in two days depends on where the trees stand. */
    assert_true(deer & 1 << DRINKING);
}

TEST(night_and_a_downpour_empty_the_air_at_once_and_day_fills_it) {
    sim_t *sim = sim_at(3, 0.5f);
    const float climates[][3] = {{1, 0, 0}, {10, 0, 1}, {10, 1, 0}, {15, 0, 1}};
    for (int i = 0; i < COUNT(climates); i++) {
        sim_set_climate(sim, climates[i][0], climates[i][1]);
        for (figure_kind_t kind = FIGURE_EGRET; kind <= FIGURE_DRAGONFLY; kind++) {
            figure_t figure;
            assert_int_equal(sim_figure(sim, 1 + (int)(first_of(sim, kind) - sim->wildlife.animals), &figure),
                             climates[i][2] > 0);
        }
    }
}

TEST(a_bird_sings_from_its_branch_and_is_flushed_by_the_walker) {
    sim_t *sim = sim_at(3, 0.02f);
    static sound_message_t message;
    for (int i = 0; i < 1200 && message.song_count == 0; i++) {
        sim_advance(sim, 0.1);
        listen_describe(sim, DEFAULT_HOUR, 0, &message);
    }
    assert_true(message.song_count > 0);
    const animal_t *bird = first_of(sim, FIGURE_BULBUL);
    while (bird->index != (int)message.songs->individual) bird++;
    const v3_t perch = bird->now.position;
    assert_between(v3_distance(message.songs->position, perch), 0.03f, 0.1f);
    sim_stand(sim, v3_add(perch, v3(1, 0, 0)), v3(1, 0, 0));
    sim_advance(sim, 5);
    assert_between(v3_distance(bird->now.position, perch), 2, 25);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(night_and_a_downpour_empty_the_air_at_once_and_day_fills_it),
        cmocka_unit_test(a_bird_sings_from_its_branch_and_is_flushed_by_the_walker),
        cmocka_unit_test(over_two_days_each_moves_keeps_to_its_habitat_and_keeps_its_hours),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
