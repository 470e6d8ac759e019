/* Adding a species moves nothing else, and no list of plants comes near its end. */
#include "flora/placement/rendezvous.h"
#include "more_species.h"
#include "support.h"

#include <stdlib.h>

enum { SAMPLE_MAX = 1 << 16, SEED = 7 };

/* A hash for each plant, of where it is, how it stands and the meshes of its model. */
typedef struct {
    uint32_t prints[SAMPLE_MAX];
    int count;
    int left_out; /* plants of the species that was added, and guests on them */
} sample_t;

static uint32_t hash_mesh(uint32_t hash, const flora_t *flora, const mesh_t *mesh) {
    size_t count = 0;
    for (batch_t batch = 0; batch < BATCH_COUNT; batch++) count += mesh->counts[batch];
    return hash_bytes(hash, flora->pool.vertices + mesh->first, sizeof(packed_vertex_t) * count);
}

static void note_plot(sample_t *sample, const flora_t *flora, const uint32_t *shapes, const plot_t *plot,
                      const species_t *added) {
    for (const plant_t *plant = plot->plants; plant < plot->plants + plot->count; plant++) {
        const model_t *model = &flora->models[plant->model];
        if (model->species == added || (model->host >= 0 && flora->models[model->host].species == added)) {
            sample->left_out++;
            continue;
        }
        assert_true(sample->count < SAMPLE_MAX);
        sample->prints[sample->count++] = hash_bytes(shapes[plant->model], plant, offsetof(plant_t, model));
    }
}

static int compare_prints(const void *a, const void *b) {
    return memcmp(a, b, sizeof(uint32_t));
}

/* The plants on the cliff and the ruins, and those of the chunk at each stop, with a strip of its cover. */
static void take_sample(sample_t *sample, world_t *world, const species_t *added) {
    const flora_t *flora = &world->flora;
    uint32_t *shapes = test_calloc((size_t)flora->model_count, sizeof *shapes);
    for (int i = 0; i < flora->model_count; i++) shapes[i] = hash_mesh(0, flora, flora->models[i].whole);
    sample->count = sample->left_out = 0;
    for (int i = 0; i < world->scenery.planting_count; i++)
        note_plot(sample, flora, shapes, world->scenery.plantings[i].plot, added);
    cover_t *cover = fresh_cover();
    for (int stop = 0; stop < STOP_COUNT; stop++) {
        const v3_t at = site_trail_point(&valley_of(world)->site, STOP_T[stop]);
        const int column = (int)at.x / CHUNK_METRES, row = (int)at.z / CHUNK_METRES;
        chunk_t *chunk = &world->chunks[row * world->columns + column];
        if (!chunk->plant_count) chunk_shape(chunk, &world->terrain, column, row);
        chunk_plant(chunk, world_placement(world));
        note_plot(sample, flora, shapes, &(plot_t){chunk->plants, chunk->plant_count}, added);
        for (int i = 0; i < CHUNK_PLOTS * COVER_LAYERS; i++) {
            const cover_plot_t *plot =
                cover_plot(cover, world, column * CHUNK_PLOTS + i / COVER_LAYERS, (int)at.z / PLOT_METRES);
            note_plot(sample, flora, shapes, &plot->layers[i % COVER_LAYERS], added);
        }
    }
    qsort(sample->prints, (size_t)sample->count, sizeof *sample->prints, compare_prints);
    test_free(shapes);
}

/* Everything but its chunks. */
static world_t *furnished_world(species_table_t species) {
    arena_t arena = test_heap();
    world_t *world = world_begin_with(SEED, WORLD_COLUMNS, WORLD_ROWS, species, PLACES, &arena);
    while (strcmp(world_next_stage(world), "land and plants") != 0) world_grow(world, &arena);
    return world;
}

static int count_common(const sample_t *a, const sample_t *b) {
    int count = 0;
    for (int i = 0; i < a->count; i++)
        count +=
            bsearch(&a->prints[i], b->prints, (size_t)b->count, sizeof *b->prints, compare_prints) != NULL;
    return count;
}

/* Growing is slow, so the new rows of all layers go in at once, and take turns at having any abundance. */
TEST(a_new_species_takes_its_own_berths_and_moves_nothing_else) {
    static sample_t before, after;
    take_sample(&before, furnished_world(SPECIES), NULL);
    species_t added[LAYER_COUNT];
    for (layer_t layer = 0; layer < LAYER_COUNT; layer++) {
        added[layer] = new_species(layer, 1);
        added[layer].habitat.abundance = 0;
    }
    /* At the start of the table each comes first in its layer, and further on, amid or after the others. */
    const int positions[] = {0, SPECIES.count / 2};
    for (int i = 0; i < COUNT(positions); i++) {
        world_t *world = furnished_world(species_with(added, LAYER_COUNT, positions[i]));
        for (layer_t layer = 0; layer < LAYER_RUIN; layer++) {
            species_t *species = &world->flora.species[flora_find(&world->flora, added[layer].name)];
            /* As common as the commonest, it displaces many. All that are left are as they were. */
            species->habitat.abundance = 1;
            take_sample(&after, world, species);
            assert_between(after.left_out, 3, SAMPLE_MAX);
            assert_between((float)count_common(&after, &before) / (float)after.count, 0.99, 1);
            species->habitat.abundance = 0.2f;
            take_sample(&after, world, species);
            assert_between((float)count_common(&before, &after) / (float)before.count, 0.95, 1);
            species->habitat.abundance = 0;
        }
    }
}

TEST(a_candidate_wins_in_proportion_to_its_weight) {
    enum { SPOTS = 100000 };
    const float weights[] = {0.02f, 0.18f, 0.8f};
    int wins[COUNT(weights)] = {0};
    rng_t rng = rng_make(1);
    for (int spot = 0; spot < SPOTS; spot++) {
        const uint32_t ticket = rng_u32(&rng);
        int best = 0;
        for (int i = 1; i < COUNT(weights); i++) {
            if (rendezvous_time(ticket, hash_u32(i)) / weights[i] <
                rendezvous_time(ticket, hash_u32(best)) / weights[best])
                best = i;
        }
        wins[best]++;
    }
    for (int i = 0; i < COUNT(weights); i++) assert_between((float)wins[i] / SPOTS / weights[i], 0.93, 1.07);
}

/* A full list stops the program, so each must have room to spare on every seed. */
TEST(no_list_comes_near_its_end) {
    const double most = 0.8;
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        world_t *world = wide_world(seed, 0);
        valley_t *valley = valley_of(world);
        cliff_plant(&valley->cliff, &valley->site, &world->flora);
        assert_between(valley->cliff.trees.count, 30, most * CLIFF_TREE_MAX);
        assert_between(valley->cliff.growth.count, 1000, most * CLIFF_GROWTH_MAX);
        for (int i = 0; i < WORLD_COLUMNS * WORLD_ROWS; i++)
            assert_between(world->chunks[i].plant_count, 0, most * CHUNK_PLANT_MAX);
        if (seed % 10) continue;
        /* Figs are slow to grow. They go into a copy of the flora, which the next seeds share. */
        static unsigned char heap[40 << 20];
        arena_t scratch = arena_make(heap, sizeof heap),
                kept = arena_make(arena_push(&scratch, 1 << 20), 1 << 20);
        flora_t flora = world->flora;
        shelter_trace(&valley->ruins.shelter, &valley->ruins.masonry, scratch);
        ruins_overgrow(&valley->ruins, &valley->site, &flora, &kept, scratch);
        assert_between(valley->ruins.overgrowth.growth.count, 500, most * RUIN_PLANT_MAX);
        assert_between(flora.pool.middle - flora.pool.first, 1, most * flora.pool.middle);
        assert_between(flora.pool.end - flora.pool.middle, 1, most * flora.pool.middle);
        world->flora.of_species[flora_find(&flora, "temple-fig")].count = 0;
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_species_takes_its_own_berths_and_moves_nothing_else),
        cmocka_unit_test(a_candidate_wins_in_proportion_to_its_weight),
        cmocka_unit_test(no_list_comes_near_its_end),
    };
    return cmocka_run_group_tests_name("identity", tests, NULL, NULL);
}
