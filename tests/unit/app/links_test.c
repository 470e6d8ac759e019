/* Where shared links open. The figures are those of the released version, 7360393, and never change. */
#include "app/app.h"
#include "core/angles.h"
#include "platform/headless_gl.h"
#include "support.h"

#define SAME_SPOT 0.02f    /* metres */
#define GROUND_PLAY 1.0f   /* metres by which the ground under a link on foot may be reshaped */
#define SAME_FACING 0.05f  /* degrees */
#define SAME_SHARE 0.0005f /* of the trail */

/* Mesa keeps some allocations until the process ends. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier) */
const char *__asan_default_options(void) {
    return "detect_leaks=0";
}

typedef struct {
    const char *key, *value;
    v3_t eye;
    float heading, pitch; /* degrees */
    float t;              /* of the nearest point of the trail, which ties a view to its surroundings */
    enum { ON_FOOT, IN_AIR } kind;
} link_t;

/* Each list has the trail's ends, its five stops and places between them. Its views are on the trail, by the
 * pool, on the terrace, before the temple and over the forest. */
static const link_t DEFAULT_LINKS[] = {
    {"t", "0", {100.55f, 31.55f, 428.00f}, -20.51f, 0.00f, 0.0000f, ON_FOOT},
    {"t", "0.02", {98.12f, 31.82f, 419.92f}, 0.58f, 0.00f, 0.0200f, ON_FOOT},
    {"t", "0.19", {130.21f, 33.31f, 359.52f}, 34.34f, 0.00f, 0.1900f, ON_FOOT},
    {"t", "0.36", {116.94f, 34.04f, 300.95f}, -70.39f, 0.00f, 0.3600f, ON_FOOT},
    {"t", "0.555", {100.40f, 35.48f, 232.76f}, 7.50f, 0.00f, 0.5550f, ON_FOOT},
    {"t", "0.783", {98.99f, 38.14f, 141.20f}, 34.11f, 18.87f, 0.7830f, ON_FOOT},
    {"t", "0.83", {110.13f, 39.05f, 124.62f}, 33.30f, 0.00f, 0.8300f, ON_FOOT},
    {"t", "0.872", {120.05f, 39.83f, 109.79f}, 36.04f, 13.37f, 0.8720f, ON_FOOT},
    {"t", "0.94", {147.75f, 39.70f, 105.64f}, 64.62f, 0.00f, 0.9400f, ON_FOOT},
    {"t", "0.995", {167.04f, 39.70f, 92.64f}, 50.85f, 11.45f, 0.9950f, ON_FOOT},
    {"t", "1", {168.69f, 39.66f, 91.29f}, 51.05f, 0.00f, 1.0000f, ON_FOOT},
    {"view",
     "138.60,33.86,328.42,-140.00,12.00",
     {138.60f, 33.86f, 328.42f},
     -140.00f,
     12.00f,
     0.2700f,
     ON_FOOT},
    {"view", "163.39,39.82,94.97,60.00,20.00", {163.39f, 39.82f, 94.97f}, 60.00f, 20.00f, 0.9849f, ON_FOOT},
    {"view",
     "130.52,41.67,91.22,-150.00,-6.00",
     {130.52f, 41.67f, 91.22f},
     -150.00f,
     -6.00f,
     0.8940f,
     ON_FOOT},
    {"view", "112.30,52.21,101.70,50,-21.5", {112.30f, 52.21f, 101.70f}, 50.00f, -21.50f, 0.8742f, IN_AIR},
    {"view", "128,160,300,270,-80", {128.00f, 160.00f, 300.00f}, -90.00f, -80.00f, 0.3387f, IN_AIR},
};

static const link_t NUMBER_LINKS[] = {
    {"t", "0", {113.55f, 31.57f, 428.00f}, -19.80f, 0.00f, 0.0000f, ON_FOOT},
    {"t", "0.02", {110.83f, 31.67f, 419.95f}, -19.64f, 0.00f, 0.0200f, ON_FOOT},
    {"t", "0.19", {131.93f, 33.21f, 354.28f}, 12.73f, 0.00f, 0.1900f, ON_FOOT},
    {"t", "0.36", {112.54f, 34.43f, 292.30f}, -63.79f, 0.00f, 0.3600f, ON_FOOT},
    {"t", "0.555", {98.48f, 35.77f, 225.09f}, 38.24f, 0.00f, 0.5550f, ON_FOOT},
    {"t", "0.783", {99.76f, 38.80f, 134.82f}, 33.83f, 15.76f, 0.7830f, ON_FOOT},
    {"t", "0.83", {110.88f, 39.23f, 118.23f}, 34.26f, 0.00f, 0.8300f, ON_FOOT},
    {"t", "0.872", {120.99f, 39.81f, 103.52f}, 35.48f, 13.82f, 0.8720f, ON_FOOT},
    {"t", "0.94", {148.62f, 39.73f, 99.06f}, 63.83f, 0.00f, 0.9400f, ON_FOOT},
    {"t", "0.995", {167.82f, 39.85f, 85.93f}, 48.46f, 11.37f, 0.9950f, ON_FOOT},
    {"t", "1", {169.41f, 39.79f, 84.52f}, 49.05f, 0.00f, 1.0000f, ON_FOOT},
    {"view", "108.82,34.39,290.27,-55.00,3.00", {108.82f, 34.39f, 290.27f}, -55.00f, 3.00f, 0.3700f, ON_FOOT},
    {"view", "164.22,40.00,88.32,61.00,20.00", {164.22f, 40.00f, 88.32f}, 61.00f, 20.00f, 0.9849f, ON_FOOT},
    {"view",
     "131.17,41.82,84.89,-143.00,-6.00",
     {131.17f, 41.82f, 84.89f},
     -143.00f,
     -6.00f,
     0.8940f,
     ON_FOOT},
    {"view", "113.01,53.36,95.28,51,-21.5", {113.01f, 53.36f, 95.28f}, 51.00f, -21.50f, 0.8742f, IN_AIR},
    {"view", "128,160,300,270,-80", {128.00f, 160.00f, 300.00f}, -90.00f, -80.00f, 0.3199f, IN_AIR},
};

static const link_t WORDS_LINKS[] = {
    {"t", "0", {116.40f, 31.49f, 428.00f}, -9.76f, 0.00f, 0.0000f, ON_FOOT},
    {"t", "0.02", {115.03f, 31.73f, 419.61f}, 8.21f, 0.00f, 0.0200f, ON_FOOT},
    {"t", "0.19", {150.89f, 33.76f, 360.23f}, 19.83f, 0.00f, 0.1900f, ON_FOOT},
    {"t", "0.36", {132.33f, 34.57f, 298.95f}, -66.08f, 0.00f, 0.3600f, ON_FOOT},
    {"t", "0.555", {104.73f, 35.68f, 232.60f}, 11.44f, 0.00f, 0.5550f, ON_FOOT},
    {"t", "0.783", {98.67f, 38.90f, 143.28f}, 33.85f, 15.26f, 0.7830f, ON_FOOT},
    {"t", "0.83", {109.80f, 38.82f, 126.69f}, 34.10f, 0.00f, 0.8300f, ON_FOOT},
    {"t", "0.872", {119.83f, 39.52f, 111.93f}, 35.67f, 13.99f, 0.8720f, ON_FOOT},
    {"t", "0.94", {147.47f, 39.66f, 107.60f}, 63.08f, 0.00f, 0.9400f, ON_FOOT},
    {"t", "0.995", {166.59f, 39.70f, 94.33f}, 52.80f, 11.30f, 0.9950f, ON_FOOT},
    {"t", "1", {168.29f, 39.66f, 93.05f}, 52.79f, 0.00f, 1.0000f, ON_FOOT},
    {"view", "102.51,35.04,267.21,30.00,-6.00", {102.51f, 35.04f, 267.21f}, 30.00f, -6.00f, 0.4700f, ON_FOOT},
    {"view", "162.90,39.76,96.62,62.00,20.00", {162.90f, 39.76f, 96.62f}, 62.00f, 20.00f, 0.9848f, ON_FOOT},
    {"view",
     "130.09,41.61,93.34,-136.00,-6.00",
     {130.09f, 41.61f, 93.34f},
     -136.00f,
     -6.00f,
     0.8941f,
     ON_FOOT},
    {"view", "111.93,54.16,103.74,52,-21.5", {111.93f, 54.16f, 103.74f}, 52.00f, -21.50f, 0.8746f, IN_AIR},
    {"view", "128,160,300,270,-80", {128.00f, 160.00f, 300.00f}, -90.00f, -80.00f, 0.3687f, IN_AIR},
};

static const link_t NON_ASCII_LINKS[] = {
    {"t", "0", {116.58f, 31.86f, 428.00f}, -10.78f, 0.00f, 0.0000f, ON_FOOT},
    {"t", "0.02", {114.89f, 31.80f, 419.67f}, -5.11f, 0.00f, 0.0200f, ON_FOOT},
    {"t", "0.19", {140.43f, 32.99f, 358.06f}, 26.01f, 0.00f, 0.1900f, ON_FOOT},
    {"t", "0.36", {131.21f, 34.59f, 296.26f}, -61.54f, 0.00f, 0.3600f, ON_FOOT},
    {"t", "0.555", {107.26f, 36.07f, 226.41f}, 18.38f, 0.00f, 0.5550f, ON_FOOT},
    {"t", "0.783", {97.88f, 39.06f, 137.58f}, 33.83f, 13.65f, 0.7830f, ON_FOOT},
    {"t", "0.83", {109.02f, 38.68f, 121.00f}, 34.27f, 0.00f, 0.8300f, ON_FOOT},
    {"t", "0.872", {119.10f, 39.56f, 106.28f}, 35.65f, 14.17f, 0.8720f, ON_FOOT},
    {"t", "0.94", {146.90f, 39.81f, 103.11f}, 65.13f, 0.00f, 0.9400f, ON_FOOT},
    {"t", "0.995", {165.82f, 39.80f, 89.67f}, 47.77f, 11.36f, 0.9950f, ON_FOOT},
    {"t", "1", {167.40f, 39.75f, 88.24f}, 48.15f, 0.00f, 1.0000f, ON_FOOT},
    {"view",
     "109.11,36.64,220.43,115.00,-15.00",
     {109.11f, 36.63f, 220.43f},
     115.00f,
     -15.00f,
     0.5700f,
     ON_FOOT},
    {"view", "162.24,39.90,92.09,63.00,20.00", {162.24f, 39.90f, 92.09f}, 63.00f, 20.00f, 0.9849f, ON_FOOT},
    {"view",
     "129.43,42.66,87.40,-129.00,-6.00",
     {129.43f, 42.64f, 87.40f},
     -129.00f,
     -6.00f,
     0.8938f,
     ON_FOOT},
    {"view", "111.18,55.30,98.05,53,-21.5", {111.18f, 55.30f, 98.05f}, 53.00f, -21.50f, 0.8739f, IN_AIR},
    {"view", "128,160,300,270,-80", {128.00f, 160.00f, 300.00f}, -90.00f, -80.00f, 0.3625f, IN_AIR},
};

static app_t *app;

static int open_app(void **state) {
    (void)state;
    app = app_create(test_heap().next);
    return !headless_gl_open(16, 16);
}

static v3_t vector_of(const float *parts) {
    return v3(parts[0], parts[1], parts[2]);
}

/* Boots only until there is a world, and so a view: nothing here is drawn. */
static app_state_t open_link(const char *seed, const link_t *link) {
    assert_null(app_set(app, "seed", seed));
    assert_null(app_set(app, link->key, link->value));
    while (v3_length(vector_of(app_state(app).forward)) == 0) assert_true(app_boot(app) >= 0);
    return app_state(app);
}

/* A view that has lost its ground opens in the air at the same spot. Only a step tells the two apart. */
static float height_after_a_step(void) {
    app_set_input(app, (app_input_t){.forward = 1});
    app_step(app, 0.05);
    app_set_input(app, (app_input_t){0});
    return (float)app_state(app).position[1];
}

static void check_link(const char *seed, const link_t *link) {
    const app_state_t state = open_link(seed, link);
    const v3_t eye = v3((float)state.position[0], (float)state.position[1], (float)state.position[2]),
               forward = vector_of(state.forward);
    float heading = heading_of(forward) / DEGREES, pitch = elevation_of(forward) / DEGREES;
    bool same = level_distance(eye, link->eye) < SAME_SPOT &&
                fabsf(eye.y - link->eye.y) < (link->kind == ON_FOOT ? GROUND_PLAY : SAME_SPOT) &&
                fabsf(remainderf(heading - link->heading, 360)) < SAME_FACING &&
                fabsf(pitch - link->pitch) < SAME_FACING && fabsf(state.t - link->t) < SAME_SHARE;
    if (!same) {
        fail_msg("seed=%s&%s=%s opens at %.2f,%.2f,%.2f,%.2f,%.2f, where t is %.4f", seed, link->key,
                 link->value, eye.x, eye.y, eye.z, heading, pitch, state.t);
    }
    if (link->kind == ON_FOOT) assert_between(height_after_a_step() - link->eye.y, -GROUND_PLAY, GROUND_PLAY);
}

TEST(links_without_a_seed_open_where_they_did) {
    for (int i = 0; i < COUNT(DEFAULT_LINKS); i++) check_link("", &DEFAULT_LINKS[i]);
}

TEST(links_with_a_number_for_a_seed_open_where_they_did) {
    for (int i = 0; i < COUNT(NUMBER_LINKS); i++) check_link("42", &NUMBER_LINKS[i]);
}

TEST(links_with_words_for_a_seed_open_where_they_did) {
    for (int i = 0; i < COUNT(WORDS_LINKS); i++) check_link("Misty Valley", &WORDS_LINKS[i]);
}

TEST(links_with_a_seed_beyond_ascii_open_where_they_did) {
    for (int i = 0; i < COUNT(NON_ASCII_LINKS); i++) check_link("Wälder 森", &NON_ASCII_LINKS[i]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(links_without_a_seed_open_where_they_did),
        cmocka_unit_test(links_with_a_number_for_a_seed_open_where_they_did),
        cmocka_unit_test(links_with_words_for_a_seed_open_where_they_did),
        cmocka_unit_test(links_with_a_seed_beyond_ascii_open_where_they_did),
    };
    return cmocka_run_group_tests_name("links", tests, open_app, NULL);
}
