/* The stalls in the square, and its well. */
#include "places/town/parts.h"

static const finish_t AWNINGS[] = {FINISH(STRIPES, 0x8c3c30), FINISH(STRIPES, 0x40604c),
                                   FINISH(STRIPES, 0x445c7c), FINISH(CLOTH, 0xb8aa8c),
                                   FINISH(CLOTH, 0x9c6c3c),   LINEN};

/* Apples, oranges, cabbages, marrows, loaves, fish, carrots, onions and potatoes. */
static const struct ware {
    uint32_t colour;
    float half_length, half_width;
    float tapering; /* the share of its width that is left at one end */
    uint8_t wrinkles;
} WARES[] = {{0x84402c, 0.036f, 0.04f, 0.9f},      {0xa86c28, 0.04f, 0.042f, 1},
             {0x587040, 0.075f, 0.082f, 1, 255},   {0x40502c, 0.15f, 0.045f, 0.7f, 30},
             {0x8c6840, 0.13f, 0.055f, 1, 90},     {0x686e70, 0.18f, 0.04f, 0.2f, 40},
             {0x9c5828, 0.11f, 0.024f, 0.15f, 60}, {0x8c6c48, 0.045f, 0.042f, 0.6f, 30},
             {0x70603e, 0.05f, 0.034f, 1, 70}};

/* A heap of one ware, which is so wide and so deep. */
static void make_heap(maker_t maker, float half_x, float half_z) {
    const struct ware *ware = &WARES[rng_below(maker.rng, COUNT(WARES))];
    const int count = mini((int)(1.25f * half_x * half_z / (ware->half_length * ware->half_width)), 46);
    const float scatter = ware->half_length > 2 * ware->half_width ? 0.06f : 0.5f;
    maker.finish = FINISH(PRODUCE, ware->colour >> 1 & 0x7f7f7f);
    make_piece(&maker, SHAPE_BALL, 0, 0, 0, half_x, 0.25f * half_x, half_z)->drip = 255;
    maker.finish = FINISH(PRODUCE, ware->colour);
    for (int i = 0; i < count; i++) {
        const float out = sqrtf(((float)i + 0.3f) / (float)count), size = maker_any(&maker, 0.8f, 1.15f);
        const v3_t at = v3_jitter(v3(out * (half_x - ware->half_width) * cosine(2.4f * (float)i),
                                     0.32f * half_x * (1 - out * out) + ware->half_width / 2,
                                     out * (half_z - ware->half_length / 2) * sine(2.4f * (float)i)),
                                  0.4f * ware->half_width, maker.rng);
        maker_t one = maker_at(&maker, at.x, at.y, at.z, maker_any(&maker, -scatter, scatter) + 0.25f);
        one = maker_tipped(&one, 0, 0, 0, 0.25f + 0.4f * maker_any(&maker, -scatter, scatter));
        prop_piece_t *piece = make_piece(&one, SHAPE_BALL, 0, 0, 0, size * ware->half_width,
                                         size * ware->half_length, size * ware->half_width);
        set_profile(piece, 1, 0.5f + 0.5f * sqrtf(ware->tapering), ware->tapering, 0);
        piece->drip = ware->wrinkles;
    }
}

static void make_tray(maker_t maker) {
    maker.finish = FINISH(TIMBER, 0x6c5840);
    make_box(&maker, -0.27f, 0.27f, 0, 0.03f, -0.3f, 0.3f);
    for (float side = -1; side < 2; side += 2) {
        make_box(&maker, 0.26f * side, 0.28f * side, 0, 0.12f, -0.3f, 0.3f);
        make_box(&maker, -0.28f, 0.28f, 0.02f, 0.11f, 0.3f * side, 0.315f * side);
    }
    make_heap(maker_at(&maker, 0, 0.07f, 0, 0), 0.28f, 0.3f);
}

void make_stall(maker_t maker) {
    const float front = maker_any(&maker, 2.05f, 2.25f), back = front + 0.45f;
    make_solid(&maker, -1.3f, 1.3f, 0, 1, -0.1f, 0.75f);
    maker.finish = FINISH(TIMBER, 0x6c5840);
    for (int i = 0; i < 4; i++) {
        const float x = i & 1 ? 1.35f : -1.35f, z = i & 2 ? 0.75f : -1.1f;
        make_beam(&maker, x, -0.3f, z, x + maker_any(&maker, -0.04f, 0.04f), i & 2 ? front + 0.08f : back, z,
                  0.032f);
        if (i < 2) make_rod(&maker, x, back - 0.02f, -1.2f, x, front - 0.03f, 1.3f, 0.022f);
    }
    maker.finish = DEAL;
    make_box(&maker, -1.3f, 1.3f, 0.7f, 0.76f, -0.1f, 0.75f);
    for (int i = 0; i < 4; i++)
        make_beam(&maker, i & 1 ? 1.1f : -1.1f, -0.3f, i & 2 ? 0.8f : -0.2f, i & 1 ? 1.05f : -1.05f, 0.7f,
                  0.3f, 0.035f);
    maker.finish = PICK(&maker, AWNINGS);
    set_profile(make_sheet(&maker, -1.42f, 1.42f, front, 1.3f, back, -1.2f, -0.22f), 0, 1, 1, 0.3f);
    make_valance(maker_at(&maker, 0, front, 1.3f, 0), 1.42f);
    maker.finish = FINISH(CLOTH, 0x60543e);
    make_sheet(&maker, -1.3f, maker_any(&maker, -0.4f, 1.3f), 0.3f, 0.76f, 0.74f, 0.76f, 0.04f);
    for (int i = 0; i < 2; i++) {
        const maker_t basket = maker_on_street(&maker, -1.6f - 0.15f * (float)i, 0.95f - 0.6f * (float)i, 0);
        make_basket(basket);
        make_heap(maker_at(&basket, 0, BASKET_HEIGHT - 0.02f, 0, 0), 0.19f, 0.19f);
    }
    for (int i = 0; i < 4; i++) {
        maker_t tray =
            maker_at(&maker, 0.62f * (float)i - 0.93f, 0.84f, 0.36f, maker_any(&maker, -0.01f, 0.01f));
        tray.frame.z.y = -0.25f;
        make_tray(tray);
    }
    make_post(maker_on_street(&maker, 0.25f, -0.4f, 0), ACTION_SELL, ROLE_SELLER, WORKING_HOURS);
    for (float x = -0.6f; x < 1; x += 1.15f) {
        const float turns = maker_any(&maker, 0.42f, 0.58f);
        if (maker_chance(&maker, 0.45f))
            make_post(maker_on_street(&maker, x, 1.15f, turns), x < 0 ? ACTION_TALK : ACTION_SELL,
                      ROLE_ANYONE, (range_t){7.5f, 19});
    }
    make_crate(maker_at(&maker, -0.8f, 0, -0.75f, 0.02f));
    (maker_chance(&maker, 0.5f) ? make_barrel : make_crate)(maker_on_street(&maker, 1, -1.45f, 0.05f));
    (maker_chance(&maker, 0.5f) ? make_sacks : make_pots)(maker_on_street(&maker, -0.4f, -1.55f, 0));
    /* Strings of onions and sausages. */
    for (int i = 0; i < 5; i++) {
        maker.finish = FINISH(PRODUCE, i & 1 ? 0x583028 : 0x8c6c48);
        const float z = maker_any(&maker, -0.9f, 0.6f), drop = maker_any(&maker, 0.18f, 0.34f);
        make_piece(&maker, SHAPE_BALL, i & 2 ? 1.35f : -1.35f, mixf(back, front, (z + 1.2f) / 2.5f) - drop, z,
                   0.045f, drop, 0.045f)
            ->drip = 255;
    }
    (maker_chance(&maker, 0.5f) ? make_sacks : make_pots)(maker_at(&maker, 1.8f, 0, 0.3f, 0.23f));
    if (maker_chance(&maker, 0.6f)) make_lantern(maker_at(&maker, 1.2f, front, 0.9f, 0), FLAME_AT_NIGHT);
}

static void make_well(maker_t maker) {
    maker.finish = FINISH(ASHLAR, 0x8c826e);
    make_round(&maker, 0, 0, -0.5f, 0.18f, 1.7f, 1.7f, 1.68f);
    make_round(&maker, 0, 0, 0.18f, 1, 1, 0.98f, 1)->profile[3] = 230;
    make_solid(&maker, -0.9f, 0.9f, 0, 1.1f, -0.9f, 0.9f);
    maker.finish = OAK;
    make_rod(&maker, -1.15f, 1.7f, 0, 1.15f, 1.7f, 0, 0.08f);
    for (int i = 0; i < 2; i++) {
        maker_t half = maker_at(&maker, 0, 0, 0, 0.5f * (float)i);
        make_beam(&half, 1, 0.2f, 0, 1, 3, 0, 0.07f);
        make_beam(&half, 1, 2.4f, -0.9f, 1, 2.4f, 0.9f, 0.05f);
        half.finish = FINISH(SLATES, 0x6e4e3c);
        make_sheet(&half, -1.3f, 1.3f, 2.38f, 1.05f, 3.1f, 0, -0.03f);
    }
    maker.finish = ROPE;
    make_rod(&maker, 0, 0.4f, 0.08f, 0, 1.7f, 0.08f, 0.012f);
}

void make_market(const maker_t *plan) {
    stand_thing(plan, SQUARE_X, SQUARE_Z, 0.03f, "well", make_well);
    for (int i = 0; i < 12; i++) {
        const float side = i & 1 ? 1 : -1, along = (float)(i >> 1) - 2.5f;
        const v3_t at = v3_jitter(
            v3(SQUARE_X + 4.3f * along + (along > 0 ? 2 : -2), 0, SQUARE_Z + 5.5f * side), 0.4f, plan->rng);
        stand_thing(plan, at.x, at.z, (side > 0 ? 0.5f : 0) + 0.05f * at.y, "stall", make_stall);
    }
    for (int i = 0; i < 4; i++)
        stand_thing(plan, SQUARE_X + (i & 1 ? 11 : -11), SQUARE_Z + (i & 2 ? 10.5f : -10.5f), 0, "lamp-post",
                    make_lamp_post);
    for (int i = 0; i < 5; i++) {
        const maker_t round_well = maker_at(plan, SQUARE_X, 0, SQUARE_Z, 0.2f * (float)i + 0.07f);
        make_gathering(maker_at(&round_well, 0, 0, i & 1 ? 2.9f : 12, 0), (range_t){7, 18.5f + (float)i});
    }
    stand_thing(plan, SQUARE_X + 6, SQUARE_Z + 10, 0.1f, "cart", make_cart);
    stand_thing(plan, SQUARE_X - 7, SQUARE_Z - 10, 0.55f, "cart", make_cart);
}
