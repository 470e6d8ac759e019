/* A wall is piers, and the pieces under and over each opening, so that windows and doors lie deep in it. */
#include "places/town/house.h"

#define LIT_EARLY 110 /* the windows whose random number is less are lit first */
#define POST 0.085f   /* the half width of a timber in a framed wall */

static void make_shutters(maker_t maker, float half, float sill, float head) {
    const bool closed = maker_chance(&maker, 0.14f);
    for (int side = -1; side < 2; side += 2) {
        const float ajar = closed ? 0 : square(maker_any(&maker, 0.05f, 0.3f)),
                    width = half * (float)(closed ? -side : side);
        const maker_t leaf = maker_at(&maker, half * (float)side, 0, 0.03f, -ajar * (float)side);
        const maker_t upright = maker_tipped(&leaf, 0, 0, 0, 0.25f);
        make_box(&upright, sill + 0.02f, head, 0, -width, -0.018f, 0.018f);
        for (float y = sill + 0.15f; y < head; y += head - sill - 0.38f)
            make_box(&leaf, 0.06f * width, 0.94f * width, y, y + 0.08f, 0, 0.03f);
    }
}

static void make_window(maker_t maker, const house_look_t *look, float half, float sill, float head) {
    maker.finish = (look->frames & 0xffffff) | FINISH(WINDOW, 0);
    if (maker.exposure == OUTDOORS) {
        const prop_piece_t *panes =
            make_box(&maker, -half, half, sill, head, -0.21f, look->framed ? -0.06f : -0.18f);
        if (look->lights_street && panes->random < LIT_EARLY)
            make_flame(&maker, 0, sill + 0.2f, 0.75f, 0.14f * half, FLAME_AT_NIGHT);
    }
    maker.finish = look->frames;
    if (maker.exposure != OUTDOORS) {
        make_beam(&maker, 0, sill, -0.12f, 0, head, -0.12f, 0.025f);
        make_beam(&maker, -half, head - 0.4f, -0.12f, half, head - 0.4f, -0.12f, 0.02f);
    }
    maker.finish = look->dressing;
    make_box(&maker, -half - 0.1f, half + 0.1f, sill - 0.09f, sill + 0.005f, -0.14f, 0.075f);
    if (look->has_flowers && maker_chance(&maker, 0.45f)) {
        maker.finish = DEAL;
        make_box(&maker, -half, half, sill, sill + 0.15f, -0.02f, 0.16f);
        for (float x = 0.2f - half; x < half; x += 0.3f)
            make_plant(&maker, "soft-herb", x, sill + 0.1f, 0.08f, 0.75f);
    }
    maker.finish = look->joinery;
    if (look->shuttered && half < 0.7f) make_shutters(maker, half, sill, head);
}

static void make_door(maker_t maker, const house_look_t *look, float half, float foot, float head) {
    maker.finish = look->joinery;
    const maker_t upright = maker_tipped(&maker, 0, 0, 0, 0.25f); /* so that its boards are */
    make_box(&upright, foot, head, -half, half, -0.22f, -0.16f);
    maker.finish = IRON;
    for (float y = foot + 0.35f; y < head; y += head - foot - 0.7f)
        make_box(&maker, -half, 0.4f * half, y, y + 0.045f, -0.16f, -0.15f);
    make_piece(&maker, SHAPE_BALL, 0.7f * half, foot + 1, -0.13f, 0.03f, 0.03f, 0.03f);
}

/* A stone surround, in long and short blocks. */
static void make_surround(maker_t maker, float half, float foot, float head) {
    const int count = maxi((int)((head - foot) / 0.36f), 1);
    const float step = (head - foot) / (float)count;
    for (int i = 0; i < 2 * count; i++) {
        const float side = i & 1 ? 1 : -1, y = foot + step * (float)(i >> 1),
                    reach = maker_any(&maker, 0.12f, 0.18f) + (i & 2 ? 0.14f : 0);
        make_box(&maker, side * (half - 0.004f), side * (half + reach), y + 0.004f, y + step - 0.004f, -0.13f,
                 0.012f);
    }
}

static void make_bay(maker_t maker, const house_look_t *look, bay_t bay, float half_bay, float height) {
    const bool is_way = bay == BAY_DOOR || bay >= BAY_WAY_IN;
    const float widest = half_bay - 0.22f;
    const float half = bay == BAY_SHOP || bay == BAY_WIDE_OPEN
                           ? widest
                           : minf(bay == BAY_WINDOW                       ? look->window_width / 2
                                  : bay == BAY_WAY_IN || bay == BAY_HATCH ? 0.7f
                                                                          : 0.54f,
                                  widest);
    const float sill = is_way ? 0 : bay == BAY_WINDOW ? 0.85f : 0.55f;
    const float head = minf(bay == BAY_WINDOW      ? sill + look->window_height
                            : bay == BAY_WIDE_OPEN ? 2.6f
                                                   : 2.15f,
                            height - 0.32f);
    make_box(&maker, -half_bay, -half, 0, height, -WALL_THICKNESS, 0);
    make_box(&maker, half, half_bay, 0, height, -WALL_THICKNESS, 0);
    maker.on_wall = maker.exposure == OUTDOORS;
    make_box(&maker, -half, half, head, height, -WALL_THICKNESS, 0);
    if (!is_way) make_box(&maker, -half, half, 0, sill, -WALL_THICKNESS, 0)->drip = 255;
    if (!is_way && maker.solid) make_solid(&maker, -half, half, sill, head, -WALL_THICKNESS, 0);
    maker.solid = false;
    if (bay == BAY_WINDOW || bay == BAY_SHOP) make_window(maker, look, half, sill, head);
    if (bay == BAY_DOOR || bay == BAY_HATCH) make_door(maker, look, half, sill, head);

    maker.finish = look->dressing;
    if (!look->framed) {
        make_box(&maker, -half - 0.17f, half + 0.17f, head - 0.004f, head + 0.2f, -0.15f, 0.018f);
        if (look->dressing != OAK && (is_way || look->wall >> 24 == MATERIAL_RUBBLE))
            make_surround(maker, half, sill, head);
        return;
    }
    make_beam(&maker, -half_bay, head + POST, -0.06f, half_bay,
              head + POST + maker_any(&maker, -0.02f, 0.05f), -0.06f, POST - 0.005f);
    for (float side = -1; side < 2; side += 2) {
        const float x = side * (half + POST);
        make_beam(&maker, x, 0, -0.055f, x + side * maker_any(&maker, -0.02f, 0.07f), height, -0.055f, POST);
        if (half_bay - half > 0.55f) {
            /* A brace is cut from a crooked limb. */
            const float knee = mixf(x, side * half_bay, maker_any(&maker, 0.25f, 0.6f)),
                        stout = maker_any(&maker, 0.055f, 0.08f);
            make_beam(&maker, side * half_bay, head, -0.05f, knee, 0.5f * head, -0.05f, stout);
            make_beam(&maker, knee, 0.52f * head, -0.048f, x, 0.1f, -0.048f, stout);
        }
        if (!is_way)
            make_beam(&maker, side * half, 0.1f, -0.04f, look->shuttered ? 0 : -side * half, sill - 0.1f,
                      -0.04f + 0.003f * side, 0.055f);
    }
}

void make_facade(maker_t maker, const house_look_t *look, facade_t facade) {
    const float half = facade.length / 2, half_bay = half / (float)facade.bays;
    maker.finish = look->wall;
    for (int i = 0; i < facade.bays; i++) {
        const float x = half_bay * (float)(2 * i + 1) - half;
        const bay_t bay = i == facade.odd_bay ? facade.odd : facade.usual;
        const maker_t in_bay = maker_at(&maker, x, 0, 0, 0);
        if (bay == BAY_BLANK)
            make_box(&in_bay, -half_bay, half_bay, 0, facade.height, -WALL_THICKNESS, 0);
        else
            make_bay(in_bay, look, bay, half_bay, facade.height);
    }
    if (!look->framed) return;
    maker.finish = look->dressing;
    maker.solid = false;
    for (int i = 0; i <= facade.bays; i++) {
        const float x = (half - 0.07f) * (2 * (float)i / (float)facade.bays - 1);
        make_beam(&maker, x, 0, -0.07f, x, facade.height, -0.07f, 0.1f)->on_wall =
            i > 0 && i < facade.bays && maker.exposure == OUTDOORS;
    }
    make_box(&maker, -half - 0.04f, half + 0.04f, -0.1f, 0.13f, -0.2f, 0.045f);
    make_box(&maker, -half, half, facade.height - 0.16f, facade.height, -0.2f, 0.035f);
}
