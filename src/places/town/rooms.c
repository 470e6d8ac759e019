/* The insides of the inn and the smithies. The front of each is left clear, as its door may be anywhere. */
#include "places/town/house.h"

/* Lines it with a floor and a beamed ceiling, and builds a hearth against its back wall, at an x and a
 * height. */
static maker_t make_room(maker_t room, float half_width, float depth, float height, finish_t floor,
                         v3_t fireplace) {
    const float hearth = fireplace.y;
    const float half = half_width - WALL_THICKNESS, back = WALL_THICKNESS - depth;
    room.exposure = INDOORS;
    room.finish = floor;
    make_box(&room, -half - 0.1f, half + 0.1f, -0.1f, 0.01f, back - 0.1f, -WALL_THICKNESS);
    room.finish = DEAL;
    make_box(&room, -half, half, height - 0.1f, height - 0.02f, back, -WALL_THICKNESS);
    room.finish = OAK;
    for (float z = -0.8f; z > back; z -= 0.9f)
        make_box(&room, -half, half, height - 0.3f, height - 0.1f, z - 0.08f, z + 0.08f);
    make_lantern(maker_at(&room, 0, height - 0.3f, -2.6f, 0), FLAME_ALWAYS);

    maker_t fire = maker_at(&room, fireplace.x, 0, back, 0);
    fire.finish = FINISH(BRICK, 0x5c4034);
    taper(make_box(&fire, -0.95f, 0.95f, hearth + 1, height, -0.2f, 0.95f), 0.55f, 0.5f);
    make_box(&fire, -0.9f, 0.9f, 0, hearth + 1, 0, 0.1f);
    for (float x = -0.95f; x < 1; x += 1.66f) make_box(&fire, x, x + 0.24f, 0, hearth + 1, 0, 0.75f);
    make_box(&fire, -0.8f, 0.8f, 0, hearth, 0, 1);
    make_solid(&fire, -0.95f, 0.95f, 0, height, 0, 1);
    fire.finish = FINISH(EMBERS, 0xf06820);
    make_piece(&fire, SHAPE_BALL, 0, hearth, 0.55f, 0.5f, 0.16f, 0.36f);
    make_flame(&fire, 0, hearth + 0.3f, 0.8f, 3, FLAME_FIRE);
    return room;
}

void furnish_inn(maker_t room, float half_width, float depth, float height, float door) {
    room = make_room(room, half_width, depth, height, DEAL, v3(0.15f * door, 0.12f, 0));
    for (float z = -2.7f; z > 1.6f - depth; z -= 2.1f) {
        const maker_t place = maker_at(&room, half_width - 1.3f, 0, z, 0);
        make_table(place);
        for (float side = -0.7f; side < 1; side += 1.4f) {
            const maker_t bench = maker_at(&place, 0, 0, side, side > 0 ? 0.5f : 0);
            make_bench(bench);
            make_post(maker_at(&bench, maker_any(&bench, -0.5f, 0.5f), BENCH_HEIGHT, 0, 0), ACTION_SIT,
                      ROLE_ANYONE, (range_t){12 + 5 * side, 25});
        }
        room.finish = FINISH(METAL, 0x707070);
        for (int i = 0; i < 3; i++)
            make_round(&room, half_width - 1.8f + 0.45f * (float)i, z + maker_any(&room, -0.3f, 0.3f), 0.78f,
                       0.92f, 0.05f, 0.045f, 0.04f)
                ->profile[3] = 120;
        make_barrel(maker_at(&room, 0.62f - half_width, 0, z - 0.4f, 0));
    }
    make_post(maker_at(&room, 1.35f - half_width, 0, -2.5f, 0.25f), ACTION_SELL, ROLE_SELLER, ALL_HOURS);
    room.finish = FINISH(PLANKS, 0x503c2a);
    room.solid = true;
    make_box(&room, 1.7f - half_width, 2.2f - half_width, 0, 1.05f, 2 - depth, -2.2f);
}

void furnish_smithy(maker_t room, float half_width, float depth, float height, float door) {
    room = make_room(room, half_width, depth, height, FINISH(ASHLAR, 0x585048), v3(door, 0.8f, 0));
    const maker_t anvil = maker_at(&room, 1.15f * door, 0, 3.2f - depth, 0.06f);
    make_anvil(anvil);
    make_post(maker_at(&anvil, 0, 0, -0.6f, 0), ACTION_HAMMER, ROLE_SMITH, (range_t){5.5f, 21})->scale = 1;
    make_barrel(maker_at(&room, 0.1f * door, 0, 0.9f - depth, 0));
    make_woodpile(maker_at(&room, -door, 0, 0.6f - depth, 0));
    maker_t wall = maker_at(&room, WALL_THICKNESS - half_width, 0, -depth / 2, 0.25f);
    make_table(maker_at(&wall, 0, 0, 0.45f, 0));
    wall.finish = IRON;
    for (float x = -1.1f; x < 1.2f; x += 0.22f) {
        const float foot = maker_any(&wall, 1.1f, 1.5f);
        make_rod(&wall, x, foot, 0.04f, x, 1.9f, 0.03f, 0.012f);
        make_box(&wall, x - 0.06f, x + 0.05f, foot - 0.05f, foot, 0.02f, 0.07f);
    }
}
