/* The wizard's tower: a stair winds up inside its wall to a gallery, under a crooked spire. */
#include "places/town/house.h"
#include "places/town/parts.h"

#define RADIUS 3.1f /* to the outside of its wall */
#define NEWEL 0.7f
#define GALLERY 4.6f
#define RISER (TOWER_HEIGHT / STEPS)

enum { SIDES = 12, STEPS_IN_A_TURN = 24, FLOORS = 5, STEPS = FLOORS * STEPS_IN_A_TURN };

static const house_look_t LOOK = {.wall = FINISH(RUBBLE, 0x847c70),
                                  .dressing = FINISH(STONE, 0x9a907c),
                                  .frames = FINISH(PAINT, 0x4c4034),
                                  .window_width = 0.55f,
                                  .window_height = 1.5f};

/* A ring of walls, with a way through the first at the foot and at the top. */
static void make_floor(maker_t maker, int floor) {
    const float side = 2 * RADIUS * 0.268f, height = floor == FLOORS ? 3 : TOWER_HEIGHT / FLOORS;
    maker.solid = true;
    maker.exposure = BACK_INDOORS;
    for (int i = 0; i < SIDES; i++) {
        maker_t wall = maker_at(&maker, 0, 0, 0, (float)i / SIDES);
        wall.anchor.x += side * (float)i;
        const bay_t bay = floor % FLOORS == 0 && i == (floor ? 1 : 0)                         ? BAY_WAY_IN
                          : (i + floor) % (floor == FLOORS ? 2 : 4) == 2 - floor / FLOORS * 2 ? BAY_WINDOW
                                                                                              : BAY_BLANK;
        make_facade(maker_at(&wall, 0, 0, RADIUS, 0), &LOOK, (facade_t){side, height, 1, -1, bay});
        wall.solid = false;
        wall.exposure = OUTDOORS;
        wall.finish = LOOK.dressing;
        make_box(&wall, -0.53f * side, 0.53f * side, height - 0.2f, height, RADIUS - 0.1f, RADIUS + 0.1f);
    }
    maker.exposure = INDOORS;
    make_lantern(maker_at(&maker, NEWEL + 0.2f, 3, 0, 0), FLAME_ALWAYS);
}

/* It starts beside the door, and ends in a landing. */
static void make_stair(maker_t maker) {
    const float inner = RADIUS - WALL_THICKNESS;
    maker.exposure = INDOORS;
    maker.finish = FINISH(ASHLAR, 0x847c70);
    make_round(&maker, 0, 0, 0, TOWER_HEIGHT + 3, NEWEL, NEWEL, NEWEL);
    make_round(&maker, 0, 0, -0.1f, 0.01f, inner, inner, inner);
    for (int i = 0; i < 2; i++) {
        const maker_t half = maker_at(&maker, 0, 0, 0, 0.125f * (float)i);
        make_solid(&half, -0.55f, 0.55f, 0, TOWER_HEIGHT + 3, -0.55f, 0.55f);
    }
    maker.finish = FINISH(STONE, 0x847c70);
    maker.solid = true;
    for (int i = 0; i < STEPS + 5; i++) {
        const maker_t step =
            maker_at(&maker, 0, RISER * (float)mini(i + 1, STEPS), 0, (float)(i + 2) / STEPS_IN_A_TURN);
        make_box(&step, -0.38f, 0.38f, -RISER, -0.001f * (float)(i & 1), 0.4f, inner);
    }
    /* So that nobody walks off its end. */
    const maker_t end = maker_at(&maker, 0, TOWER_HEIGHT, 0, 6.4f / STEPS_IN_A_TURN);
    make_box(&end, -0.08f, 0.08f, 0, 1.1f, 0.5f, inner);
}

/* It hangs under the eaves of the gallery. */
static void make_bell(maker_t maker) {
    maker.finish = OAK;
    make_beam(&maker, 0, 0.85f, -1.2f, 0, 0.85f, 0.6f, 0.08f);
    maker.finish = FINISH(METAL, 0x585c48);
    make_round(&maker, 0, 0, 0, 0.6f, 0.42f, 0.26f, 0.22f);
    make_piece(&maker, SHAPE_BALL, 0, 0.6f, 0, 0.22f, 0.18f, 0.22f);
    make_piece(&maker, SHAPE_BALL, 0, -0.03f, 0, 0.07f, 0.09f, 0.07f);
}

static void make_gallery(maker_t maker) {
    for (int i = 0; i < SIDES; i++) {
        maker_t side = maker_at(&maker, 0, 0, 0, (float)i / SIDES);
        const float half = 0.268f * GALLERY;
        side.finish = DEAL;
        side.solid = true;
        make_box(&side, -half, half, -0.12f, -0.002f * (float)(i & 1), RADIUS - WALL_THICKNESS, GALLERY);
        side.solid = false;
        make_solid(&side, -half, half, 0, 1.6f, GALLERY - 0.1f, GALLERY);
        side.finish = OAK;
        make_beam(&side, 0, -2, RADIUS - 0.1f, 0, -0.2f, GALLERY - 0.2f, 0.09f);
        make_beam(&side, -half, 1.05f, GALLERY - 0.05f, half, 1.05f, GALLERY - 0.05f, 0.05f);
        for (int j = 0; j < 6; j++) {
            const float x = half * ((float)j / 3 - 1);
            make_beam(&side, x, 0, GALLERY - 0.05f, x, j ? 1.05f : 2.9f, GALLERY - 0.05f, j ? 0.025f : 0.06f);
        }
    }
}

/* Cones, each of which leans a little further than the last. */
static void make_spire(maker_t maker) {
    static const float RADII[] = {GALLERY + 0.7f, 3.6f, 2.6f, 1.9f, 1.4f, 1, 0.65f, 0.33f, 0.03f};
    const float lean = maker_any(&maker, 0.02f, 0.06f);
    maker.finish = FINISH(SLATES, 0x485058);
    for (int i = 0; i + 2 < COUNT(RADII); i += 2) {
        make_round(&maker, 0, 0, 0, 3.2f, RADII[i], RADII[i + 1], RADII[i + 2]);
        maker = maker_at(&maker, 0, 3.2f, 0, 0);
        maker.frame.y = v3_step(maker.frame.y, maker.frame.x, lean * (float)i);
    }
    maker.finish = BRASS;
    make_rod(&maker, 0, -0.3f, 0, 0, 1.4f, 0, 0.025f);
    make_piece(&maker, SHAPE_BALL, 0, 0.4f, 0, 0.2f, 0.2f, 0.2f);
    make_box(&maker, -0.25f, 0.6f, 1, 1.25f, -0.01f, 0.01f);
}

void make_tower(const maker_t *plan) {
    maker_t maker = maker_at(plan, TOWER_X, 0, TOWER_Z + 2, 0.5f);
    maker.frame.origin.y += maker_ground(&maker, 0, -RADIUS) + 0.1f;
    prop_begin(&maker, "tower");
    maker.finish = LOOK.dressing;
    maker.solid = true;
    for (int i = 0; i < 4; i++) {
        const float out = RADIUS + 0.3f + 0.32f * (float)i;
        make_box(&maker, -out, out, -1.5f, -0.17f * (float)i, -out, out);
    }
    maker.solid = false;
    for (int floor = 0; floor <= FLOORS; floor++)
        make_floor(maker_at(&maker, 0, TOWER_HEIGHT * (float)floor / FLOORS, 0, 0), floor);
    make_stair(maker);
    make_gallery(maker_at(&maker, 0, TOWER_HEIGHT, 0, 0));
    make_bell(maker_at(&maker, 0, TOWER_HEIGHT + 2, GALLERY - 0.5f, 0));
    make_spire(maker_at(&maker, 0, TOWER_HEIGHT + 2.85f, 0, 0));
    prop_end(&maker);
}
