#include "core/noise.h"
#include "support.h"

TEST(portable_maths_agrees_with_libm) {
    for (int i = -2000; i <= 2000; i++) {
        float x = (float)i / 100;
        assert_between(sine(x) - sinf(x), -1e-5, 1e-5);
        assert_between(cosine(x) - cosf(x), -1e-5, 1e-5);
        assert_between(exponential(x) / expf(x), 1 - 2e-5, 1 + 2e-5);
        assert_int_equal(floori(x), (int)floorf(x));
    }
}

enum { PERLIN, FBM, SIMPLEX2, SIMPLEX3, RIDGED, NOISE_KINDS };

static float noise(int kind, uint32_t seed, v3_t p) {
    switch (kind) {
    case PERLIN: return noise_perlin(seed, p.x, p.y);
    case FBM: return noise_fbm(seed, p.x, p.y, 3);
    case SIMPLEX2: return noise_simplex2(seed, p.x, p.y);
    case SIMPLEX3: return noise_simplex3(seed, p);
    default: return 2 * noise_ridged(seed, p.x, p.y, 3) - 1;
    }
}

TEST(noise_fills_its_range_smoothly_and_follows_its_seed) {
    for (int kind = 0; kind < NOISE_KINDS; kind++) {
        rng_t rng = rng_make(1);
        float least = 1, most = -1, apart = 0;
        for (int i = 0; i < 100000; i++) {
            v3_t p = v3_jitter(v3(0, 0, 0), 90, &rng);
            float value = noise(kind, 7, p);
            least = minf(least, value);
            most = maxf(most, value);
            apart += fabsf(value - noise(kind, 1007, p)) / 100000;
            assert_between(noise(kind, 7, v3_jitter(p, 0.002f, &rng)) - value, -0.04, 0.04);
        }
        assert_between(least, -1, -0.55);
        assert_between(most, 0.55, 1);
        assert_between(apart, 0.15, 0.8);
    }
}

TEST(a_packed_vertex_keeps_its_place_and_normal) {
    rng_t rng = rng_make(2);
    for (int i = 0; i < 5000; i++) {
        vertex_t vertex = {.position = v3_jitter(v3(0, 0, 0), 30, &rng)};
        vertex.normal = v3_unit(v3_jitter(v3(0, 0, 0), 1, &rng));
        packed_vertex_t packed = vertex_pack(&vertex, BATCH_LIMB, 30);
        assert_between(v3_distance(vertex_position(packed, 30), vertex.position), 0, 0.001);
        assert_between(v3_dot(vertex_normal(packed), vertex.normal), 0.9995, 1.0001);
    }
}

TEST(a_cluster_uses_each_of_its_vertices_and_no_other) {
    for (batch_t batch = 0; batch < BATCH_COUNT; batch++) {
        uint16_t indices[CLUSTER_INDEX_MAX];
        bool used[256] = {0};
        int count = batch_indices(batch, indices), patch = batch_patch_vertices(batch);
        int vertices = patch * BATCH_SHAPES[batch].patches;
        assert_in_range(vertices, 4, 255);
        for (int i = 0; i < count; i++) {
            assert_in_range(indices[i], 0, vertices - 1);
            assert_int_equal(indices[i] / patch, indices[i - i % 3] / patch);
            used[indices[i]] = true;
        }
        for (int i = 0; i < vertices; i++) assert_true(used[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(portable_maths_agrees_with_libm),
        cmocka_unit_test(noise_fills_its_range_smoothly_and_follows_its_seed),
        cmocka_unit_test(a_packed_vertex_keeps_its_place_and_normal),
        cmocka_unit_test(a_cluster_uses_each_of_its_vertices_and_no_other),
    };
    return cmocka_run_group_tests_name("core", tests, NULL, NULL);
}
