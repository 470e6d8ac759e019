#include "props/goods.h"

static const finish_t CLOTHS[] = {LINEN,
                                  LINEN,
                                  FINISH(CLOTH, 0x56708c),
                                  FINISH(CLOTH, 0x9c4a3c),
                                  FINISH(CLOTH, 0xb09858),
                                  FINISH(CLOTH, 0x5c7458)};

void make_thing(maker_t maker, const char *name, void (*make)(maker_t maker)) {
    prop_begin(&maker, name);
    make(maker);
    prop_end(&maker);
}

void make_barrel(maker_t maker) {
    const float size = maker_any(&maker, 0.75f, 1.05f);
    maker.finish = FINISH(PLANKS, 0x62503c);
    make_round(&maker, 0, 0, 0, 0.9f * size, 0.27f * size, 0.34f * size, 0.27f * size)->profile[3] = 10;
    make_solid(&maker, -0.25f, 0.25f, 0, 0.9f * size, -0.25f, 0.25f);
    maker.finish = IRON;
    for (int i = 0; i < 4; i++) {
        const float share = (float)(i + (i >> 1) - 2) * 0.42f, y = 0.45f * size * (1 + share);
        const float radius = size * (0.346f - 0.07f * share * share), lean = 0.007f * share;
        make_round(&maker, 0, 0, y - 0.02f, y + 0.02f, radius + lean, radius, radius - lean);
    }
}

void make_crate(maker_t maker) {
    const int count = maker_chance(&maker, 0.5f) ? 2 : 1;
    for (int i = 0; i < count; i++) {
        const float half = maker_any(&maker, 0.26f, 0.38f) - 0.06f * (float)i, height = 1.3f * half;
        maker.finish = DEAL;
        maker.solid = true;
        make_box(&maker, -half, half, 0, height, -0.8f * half, 0.8f * half);
        maker.finish = FINISH(TIMBER, 0x6c5840);
        maker.solid = false;
        for (float x = -half + 0.04f; x < half; x += 2 * half - 0.08f)
            make_box(&maker, x - 0.03f, x + 0.03f, 0, height + 0.015f, -0.8f * half - 0.018f,
                     0.8f * half + 0.018f);
        maker = maker_at(&maker, 0.03f, height + 0.015f, 0, maker_any(&maker, -0.08f, 0.08f));
    }
}

/* They lie across one another, and slump. */
void make_sacks(maker_t maker) {
    maker.finish = FINISH(STONE, 0x645440);
    for (int i = 0; i < 3; i++) {
        maker_t sack = maker_at(&maker, i < 2 ? 0.42f * (float)i - 0.21f : 0, i < 2 ? 0.11f : 0.31f, 0,
                                maker_any(&maker, -0.04f, 0.04f) + (i < 2 ? 0.25f : 0.1f));
        sack = maker_tipped(&sack, 0, 0, 0, maker_any(&maker, 0.24f, 0.26f));
        set_profile(make_piece(&sack, SHAPE_BALL, 0, 0, 0, 0.22f, 0.38f, 0.38f), 1, 0.6f, 1, 0);
        make_round(&sack, 0, 0, 0.36f, 0.47f, 0.05f, 0.025f, 0.06f);
    }
}

void make_pots(maker_t maker) {
    maker.finish = FINISH(STONE, 0x7c5840);
    for (int i = 0; i < 3; i++) {
        const float size = maker_any(&maker, 0.12f, 0.26f), x = 0.42f * (float)(i - 1);
        make_round(&maker, x, 0, 0, 2.2f * size, 0.5f * size, size, 0.55f * size);
        make_round(&maker, x, 0, 2.2f * size, 2.6f * size, 0.55f * size, 0.48f * size, 0.66f * size)
            ->profile[3] = 250;
        if (maker_chance(&maker, 0.7f))
            make_plant(&maker, i & 1 ? "small-fern" : "soft-herb", x, 2.4f * size, 0, 4.5f * size);
    }
}

void make_basket(maker_t maker) {
    enum { STAKES = 14, BANDS = 9 };
    const float radius = maker_any(&maker, 0.2f, 0.28f), band = BASKET_HEIGHT / BANDS;
    maker.finish = FINISH(TIMBER, 0x846840);
    /* Its bands go in and out of its stakes. */
    for (int i = 0; i < BANDS; i++) {
        const float ring = radius * (0.74f + 0.03f * (float)i);
        const maker_t turned = maker_at(&maker, 0, 0, 0, 0.5f * (float)i / STAKES);
        make_round(&turned, 0, 0, band * (float)i, band * (float)(i + 1), ring - 0.012f, ring + 0.004f,
                   ring - 0.006f)
            ->profile[3] = 255;
    }
    for (int i = 0; i < STAKES; i++) {
        const maker_t stake = maker_at(&maker, 0, 0, 0, (float)i / STAKES);
        make_rod(&stake, 0.73f * radius, 0, 0, radius, BASKET_HEIGHT, 0, 0.008f);
    }
    for (float i = 0; i < 6; i++)
        make_rod(&maker, radius * cosine(PI * i / 6), BASKET_HEIGHT + radius * sine(PI * i / 6), 0,
                 radius * cosine(PI * (i + 1) / 6), BASKET_HEIGHT + radius * sine(PI * (i + 1) / 6), 0,
                 0.014f);
}

void make_valance(maker_t maker, float half_length) {
    const int count = (int)(half_length / 0.11f);
    const float half = half_length / (float)count;
    for (int i = 0; i < count; i++) {
        const float x = half * (float)(2 * i + 1) - half_length;
        set_profile(make_sheet(&maker, x - half, x + half, 0, 0, -maker_any(&maker, 0.12f, 0.15f), 0, 0.015f),
                    0, 0.6f, 0.86f, 1);
    }
}

static void make_trestle(maker_t maker, float half_length, float half_width, float height) {
    maker.finish = DEAL;
    make_box(&maker, -half_length, half_length, height - 0.05f, height, -half_width, half_width);
    make_solid(&maker, -half_length, half_length, 0, height, -half_width, half_width);
    maker.finish = OAK;
    for (int i = 0; i < 4; i++) {
        const float x = (i & 1 ? 0.8f : -0.8f) * half_length, z = i & 2 ? half_width : -half_width;
        make_beam(&maker, 1.08f * x, -0.1f, z, x, height - 0.05f, 0.6f * z, 0.032f);
    }
}

void make_bench(maker_t maker) {
    make_trestle(maker, 0.8f, 0.17f, BENCH_HEIGHT);
}

void make_table(maker_t maker) {
    make_trestle(maker, 0.9f, 0.42f, 0.78f);
}

void make_wheel(maker_t maker, float radius) {
    enum { SPOKES = 12 };
    make_round(&maker, 0, 0, -0.1f, 0.1f, 0.06f, 0.09f, 0.06f);
    for (int i = 0; i < SPOKES; i++) {
        const maker_t spoke = maker_at(&maker, 0, 0, 0, (float)i / SPOKES);
        make_rod(&spoke, 0, 0, 0, 0, 0, radius, 0.018f);
        make_piece(&spoke, SHAPE_BOX, 0, 0, radius - 0.03f, 0.272f * radius, 0.028f, 0.036f);
    }
}

void make_cart(maker_t maker) {
    make_solid(&maker, -0.9f, 0.9f, 0, 0.9f, -0.6f, 0.6f);
    const maker_t across = maker_at(&maker, 0, 0.55f, 0, 0.25f);
    maker = maker_tipped(&maker, 0, 0.6f, 0, -0.045f);
    maker.finish = DEAL;
    make_box(&maker, -0.9f, 0.9f, 0, 0.05f, -0.5f, 0.5f);
    make_box(&maker, 0.86f, 0.9f, 0.05f, 0.36f, -0.5f, 0.5f);
    for (float side = -1; side < 2; side += 2) {
        make_box(&maker, -0.9f, 0.9f, 0.05f, 0.36f, 0.47f * side, 0.51f * side);
        make_beam(&maker, -0.9f, -0.03f, 0.42f * side, 2, -0.03f, 0.32f * side, 0.03f);
        maker_t wheel = maker_tipped(&across, 0.62f * side, 0, 0, 0.25f);
        wheel.finish = OAK;
        make_wheel(wheel, 0.55f);
    }
}

void make_woodpile(maker_t maker) {
    maker.finish = FINISH(TIMBER, 0x725a3e);
    for (int i = 0; i < 21; i++) {
        const int row = i / 6;
        const float x = 0.17f * (float)(i % 6) - 0.45f + 0.08f * (float)(row & 1),
                    y = 0.08f + 0.15f * (float)row;
        const float front = maker_any(&maker, 0.16f, 0.28f);
        make_rod(&maker, x, y, -0.25f, x, y, front, maker_any(&maker, 0.06f, 0.09f));
    }
}

void make_rope_coil(maker_t maker) {
    maker.finish = ROPE;
    for (int i = 0; i < 36; i++) {
        const float radius = 0.24f + 0.03f * sine((float)i), y = 0.04f + 0.003f * (float)i;
        const maker_t turn = maker_at(&maker, 0, y, 0, (float)i / 9.3f);
        make_rod(&turn, -0.1f, 0, radius, 0.1f, 0.004f, radius, 0.02f);
    }
}

void make_bollard(maker_t maker) {
    maker.finish = IRON;
    make_round(&maker, 0, 0, -0.1f, 0.46f, 0.19f, 0.11f, 0.13f);
    make_piece(&maker, SHAPE_BALL, 0, 0.47f, 0, 0.19f, 0.08f, 0.19f);
}

void make_net_rack(maker_t maker) {
    maker.finish = OAK;
    make_rod(&maker, -1.7f, 2, 0, 1.7f, 2.05f, 0, 0.035f);
    for (int i = 0; i < 4; i++)
        make_rod(&maker, i & 1 ? 1.5f : -1.5f, -0.2f, i & 2 ? 0.6f : -0.6f, i & 1 ? 1.45f : -1.45f, 2.25f,
                 i & 2 ? -0.08f : 0.08f, 0.035f);
    /* Its meshes hang in swags, and bunch where they are gathered. */
    maker.finish = FINISH(CLOTH, 0x40382a);
    for (int i = 0; i < 64; i++) {
        const float x = 0.042f * (float)i - 1.3f + 0.09f * sine(0.45f * (float)i),
                    foot = 0.6f + 0.35f * sine(0.3f * (float)i);
        const float to_x = x + (i & 1 ? 0.4f : -0.4f) * (1.2f - fabsf(x) / 1.4f),
                    z = 0.07f * sine(0.8f * (float)i);
        make_rod(&maker, x, 2.03f, 0, to_x, foot, z, 0.005f);
        if (i % 8 == 3)
            make_piece(&maker, SHAPE_BALL, to_x, foot, z, 0.035f, 0.05f, 0.035f)->finish =
                FINISH(STONE, 0x806448);
    }
}

void make_anvil(maker_t maker) {
    maker.finish = OAK;
    make_round(&maker, 0, 0, 0, 0.5f, 0.3f, 0.26f, 0.26f);
    make_solid(&maker, -0.25f, 0.25f, 0, 0.8f, -0.2f, 0.2f);
    maker.finish = IRON;
    taper(make_box(&maker, -0.19f, 0.19f, 0.5f, 0.7f, -0.13f, 0.13f), 0.45f, 0.35f);
    make_box(&maker, -0.26f, 0.18f, 0.69f, 0.8f, -0.07f, 0.07f);
    set_profile(make_rod(&maker, 0.18f, 0.745f, 0, 0.44f, 0.78f, 0, 0.055f), 1, 0.7f, 0.05f, 0);
}

void make_campfire(maker_t maker) {
    for (int i = 0; i < 11; i++) {
        maker_t round = maker_at(&maker, 0, 0, 0, (float)i / 11);
        round.finish = FINISH(STONE, 0x5c5850);
        const float size = maker_any(&maker, 0.11f, 0.18f);
        make_piece(&round, SHAPE_BALL, 0, 0.04f, 0.55f, size, 0.8f * size, 0.12f);
        round.finish = i % 3 ? FINISH(EMBERS, 0xf06820) : OAK;
        make_rod(&round, 0, 0, 0.4f, 0.06f, maker_any(&maker, 0.15f, 0.45f), -0.05f, 0.04f);
    }
    make_flame(&maker, 0, 0.4f, 0, 1.6f, FLAME_FIRE);
    make_smoke(&maker, 0, 0.5f, 0);
}

void make_lantern(maker_t maker, int kind) {
    maker.finish = IRON;
    taper(make_box(&maker, -0.15f, 0.15f, -0.14f, 0, -0.15f, 0.15f), 0.12f, 0.12f);
    make_box(&maker, -0.085f, 0.085f, -0.45f, -0.42f, -0.085f, 0.085f);
    for (int i = 0; i < 4; i++) {
        const float x = i & 1 ? 1 : -1, z = i & 2 ? 1 : -1;
        make_beam(&maker, 0.078f * x, -0.43f, 0.078f * z, 0.125f * x, -0.13f, 0.125f * z, 0.009f);
    }
    make_flame(&maker, 0, -0.3f, 0, 1, kind);
    make_round(&maker, 0, 0, -0.42f, -0.35f, 0.05f, 0.055f, 0.025f);
    maker.finish = FLAME_GLASS;
    set_profile(make_piece(&maker, SHAPE_BALL, 0, -0.26f, 0, 0.075f, 0.11f, 0.075f), 1, 0.8f, 0.5f, 0);
}

void make_lamp_post(maker_t maker) {
    maker.finish = IRON;
    make_round(&maker, 0, 0, -0.2f, 0.9f, 0.14f, 0.085f, 0.07f);
    make_round(&maker, 0, 0, 0.9f, 3, 0.05f, 0.04f, 0.035f);
    make_rod(&maker, -0.3f, 2.75f, 0, 0.3f, 2.75f, 0, 0.014f);
    make_solid(&maker, -0.08f, 0.08f, 0, 3, -0.08f, 0.08f);
    make_lantern(maker_at(&maker, 0, 3.44f, 0, 0), FLAME_AT_NIGHT);
}

void make_line(maker_t maker, float length, bool with_flags) {
    const int count = (int)(length / (with_flags ? 0.45f : 0.75f));
    const float step = length / (float)count, sag = 0.2f / length;
    maker = maker_at(&maker, 0, 0, 0, -0.25f);
    for (int i = 0; i < count; i++) {
        const float x = step * (float)i, y = -sag * x * (length - x),
                    next = -sag * (x + step) * (length - x - step);
        maker.finish = ROPE;
        make_rod(&maker, x, y, 0, x + step, next, 0, 0.007f);
        maker.finish = PICK(&maker, CLOTHS);
        const float drop = with_flags ? 0.33f : maker_any(&maker, 0.4f, 1.1f);
        if (!with_flags && (i == 0 || i == count - 1 || maker_chance(&maker, 0.2f))) continue;
        prop_piece_t *cloth =
            make_sheet(&maker, x + 0.08f, x + step - 0.08f, 0, 0, -drop, 0, i & 1 ? 0.13f : -0.13f);
        cloth->centre = v3_step(cloth->centre, maker.frame.y, (y + next) / 2);
        cloth->axes[0] = v3_step(cloth->axes[0], maker.frame.y, (next - y) * 0.4f);
        set_profile(cloth, 0.2f, 1, with_flags ? 0 : maker_any(&maker, 0.55f, 1), 1);
        /* No two hang alike. */
        const v3_t swung = v3_flat(v3_jitter(v3(0, 0, 0), 0.14f * drop, maker.rng));
        cloth->centre = v3_add(cloth->centre, swung);
        cloth->axes[1] = v3_add(cloth->axes[1], swung);
    }
}
