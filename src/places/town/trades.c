/* What shows a building's trade from the street. Each is measured from the middle of its front. */
#include "places/town/house.h"

/* A ring that is open at the foot, in the plane of x and y. */
static void make_hoop(maker_t maker, float radius, float stout) {
    for (float i = -3; i < 4; i++) {
        const maker_t link = maker_tipped(&maker, 0, 0, 0, i / 9);
        make_beam(&link, -0.39f * radius, radius, 0, 0.39f * radius, radius, 0, stout);
    }
}

static void show_smithy(maker_t level, float half_width, float door) {
    make_anvil(maker_on_street(&level, -0.5f * door, 0.6f, 0.04f));
    level.finish = IRON;
    make_hoop(maker_at(&level, -0.2f * door, 1.9f, 0.08f, 0), 0.27f, 0.045f);
    maker_t leaning = maker_on_street(&level, -copysignf(half_width - 0.8f, door), 0.28f, 0.25f);
    leaning.finish = OAK;
    make_wheel(maker_tipped(&leaning, 0, 0.62f, 0, 0.21f), 0.62f);
}

static void show_inn(maker_t level, float half_width, float door) {
    const maker_t table = maker_on_street(&level, copysignf(half_width - 1.1f, -door), 1.15f, 0);
    make_table(table);
    make_bench(maker_at(&table, 0, 0, -0.75f, 0));
    for (float x = -0.45f; x < 1; x += 0.9f) {
        make_post(maker_at(&table, x, BENCH_HEIGHT, -0.75f, 0), ACTION_SIT, ROLE_ANYONE, (range_t){9, 24});
        make_round(&table, x, -0.15f, 0.78f, 0.93f, 0.055f, 0.05f, 0.045f)->finish = BRASS;
    }
    /* A tankard hangs over the door. */
    maker_t sign = maker_at(&level, door, 3.1f, 1.1f, 0);
    sign.finish = IRON;
    make_rod(&sign, 0, 0.95f, -1.1f, 0, 0.95f, 0, 0.02f);
    make_rod(&sign, 0, 0.95f, 0, 0, 0.7f, 0, 0.012f);
    sign.finish = FINISH(PAINT, 0xb08c40);
    make_round(&sign, 0, 0, 0, 0.62f, 0.27f, 0.24f, 0.22f);
    make_hoop(maker_tipped(&sign, 0.3f, 0.32f, 0, -0.25f), 0.17f, 0.03f);
    make_piece(&sign, SHAPE_BALL, 0, 0.64f, 0, 0.25f, 0.13f, 0.25f)->finish = FINISH(STONE, 0xc8c0ac);
}

/* A hoist over its hatches, with a load on its fall. */
static void show_warehouse(maker_t level, float door, float eaves) {
    const float load = 0.55f * eaves + 0.4f;
    level.finish = OAK;
    make_beam(&level, door, eaves, -0.5f, door, eaves, 1.6f, 0.13f);
    make_beam(&level, door, eaves - 0.3f, 0, door, eaves - 0.1f, 1, 0.07f);
    level.finish = ROPE;
    make_rod(&level, door, eaves, 1.4f, door, load + 0.3f, 1.4f, 0.022f);
    make_sacks(maker_at(&level, door, load, 1.4f, 0));
}

void show_trade(maker_t level, const lot_t *lot, float door, float eaves) {
    if (lot->use == LOT_SMITHY) show_smithy(level, lot->ground.half_length, door);
    if (lot->use == LOT_INN) show_inn(level, lot->ground.half_length, door);
    if (lot->use == LOT_WAREHOUSE) show_warehouse(level, door, eaves);
}
