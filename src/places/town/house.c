#include "places/town/house.h"

#define FOOTING 2.2f /* metres that the walls go down */
#define HIGHEST_STEP 0.2f

static const finish_t STONES[] = {FINISH(RUBBLE, 0x8e806a), FINISH(RUBBLE, 0x7c766c),
                                  FINISH(RUBBLE, 0x9a8462), FINISH(ASHLAR, 0x9c8e74),
                                  FINISH(BRICK, 0x8c5c46)};
static const finish_t PLASTERS[] = {FINISH(PLASTER, 0xc8c0ac), FINISH(PLASTER, 0xc4b490),
                                    FINISH(PLASTER, 0xc0a06c), FINISH(PLASTER, 0xb48c74),
                                    FINISH(PLASTER, 0xccc8bc), FINISH(PLASTER, 0xa0a69c),
                                    FINISH(PLASTER, 0xb0a48c)};
static const finish_t ROOFS[] = {FINISH(TILES, 0x905c40),  FINISH(TILES, 0x7c543e),
                                 FINISH(TILES, 0x986c4c),  FINISH(SLATES, 0x505258),
                                 FINISH(SLATES, 0x6e4e3c), FINISH(SLATES, 0x645e52)};
static const finish_t JOINERY[] = {FINISH(BOARDS, 0x486858), FINISH(BOARDS, 0x587488),
                                   FINISH(BOARDS, 0x743c34), FINISH(BOARDS, 0x84907c),
                                   FINISH(BOARDS, 0x54443a), FINISH(BOARDS, 0x38484c)};
static const finish_t TIMBERS[] = {OAK, FINISH(TIMBER, 0x302a26), FINISH(TIMBER, 0x605850),
                                   FINISH(PAINT, 0x583028)};
static const finish_t FRAMES[] = {FINISH(PAINT, 0xb8b4a8), FINISH(PAINT, 0xa8a290), FINISH(PAINT, 0x4c4034)};
static const finish_t AWNINGS[] = {FINISH(STRIPES, 0x84382c), FINISH(STRIPES, 0x3c5c4c),
                                   FINISH(CLOTH, 0xa89470)};

static const struct {
    const char *name;
    void (*make)(maker_t maker);
} BY_WALLS[] = {{"barrel", make_barrel},    {"barrel", make_barrel}, {"crates", make_crate},
                {"sacks", make_sacks},      {"pots", make_pots},     {"bench", make_bench},
                {"woodpile", make_woodpile}};

typedef struct {
    const lot_t *lot;
    house_look_t below, above; /* its ground floor, and the rest */
    float half_width, depth;
    float storey, jetty; /* the height of one, and how far each juts over the last */
    int bays, door_bay;
} house_t;

static void choose_looks(house_t *house, const maker_t *maker) {
    house_look_t *look = &house->below;
    const finish_t stone = PICK(maker, STONES), plaster = PICK(maker, PLASTERS);
    const bool humble = house->lot->storeys < 2 && house->lot->use == LOT_HOUSE;
    look->roof = PICK(maker, ROOFS);
    if (humble && maker_chance(maker, 0.6f)) look->roof = FINISH(THATCH, 0x7a6a50);
    look->joinery = PICK(maker, JOINERY);
    look->frames = PICK(maker, FRAMES);
    look->window_width = maker_any(maker, 0.72f, 1.1f);
    look->window_height = maker_any(maker, 1.05f, 1.55f);
    look->shuttered = maker_chance(maker, 0.5f);
    look->has_flowers = maker_chance(maker, 0.3f);
    if (house->lot->use == LOT_WAREHOUSE)
        look->window_width = look->window_height = 0.6f, look->has_flowers = false;
    look->dressing = maker_chance(maker, 0.25f) ? OAK : FINISH(STONE, 0x988c76);
    const float style = house->lot->use == LOT_INN         ? 0.2f
                        : house->lot->use >= LOT_WAREHOUSE ? 0.5f
                                                           : maker_any(maker, 0, 1);
    look->wall = style < 0.62f ? stone : plaster;
    house->above = *look;
    if (style < 0.38f) house->above.wall = plaster;
    house->above.crow_stepped =
        house->above.wall == stone && look->roof >> 24 != MATERIAL_THATCH && maker_chance(maker, 0.5f);
    if (style > 0.28f) return;
    house->above.framed = true;
    house->above.dressing = PICK(maker, TIMBERS);
    house->jetty = maker_any(maker, 0.15f, 0.4f);
}

/* `front` is the z of its front wall. */
static void make_storey(maker_t maker, const house_t *house, int storey, float front) {
    const house_look_t *look = storey ? &house->above : &house->below;
    const lot_use_t use = house->lot->use;
    const bool hollow = storey == 0 && use >= LOT_INN;
    const float half = house->half_width, height = house->storey, depth = house->depth + front,
                core = WALL_THICKNESS - 0.02f;
    maker.finish = look->wall;
    if (!hollow) make_box(&maker, core - half, half - core, 0, height, core - house->depth, front - core);
    maker.solid = hollow;
    maker.exposure = hollow ? BACK_INDOORS : OUTDOORS;

    facade_t facade = {2 * half, height, house->bays, house->door_bay, BAY_WINDOW, BAY_WINDOW};
    if (use == LOT_WAREHOUSE) facade.odd = BAY_HATCH, facade.usual = storey ? BAY_WINDOW : BAY_DOOR;
    if (storey == 0) facade.odd = use == LOT_INN ? BAY_WAY_IN : BAY_DOOR;
    if (storey == 0 && use == LOT_SHOP) facade.usual = BAY_SHOP;
    if (use == LOT_SMITHY)
        facade = (facade_t){2 * half, height, 2, house->door_bay & 1, BAY_WINDOW, BAY_WIDE_OPEN};
    house_look_t to_street = *look;
    to_street.lights_street = storey == 0;
    make_facade(maker_at(&maker, 0, 0, front, 0), &to_street, facade);
    make_facade(
        maker_at(&maker, 0, 0, -house->depth, 0.5f), look,
        (facade_t){2 * half, height, house->bays, storey % 3, hollow ? BAY_BLANK : BAY_WINDOW, BAY_BLANK});
    for (float side = -1; side < 2; side += 2) {
        const int odd = rng_below(maker.rng, 4);
        const bool is_windowed = !hollow && (house->bays + (side > 0)) & 1;
        make_facade(maker_at(&maker, side * half, 0, front - depth / 2, 0.25f * side), look,
                    (facade_t){depth - 2 * WALL_THICKNESS, height, 3, hollow ? -1 : odd,
                               is_windowed ? BAY_WINDOW : BAY_BLANK, is_windowed ? BAY_BLANK : BAY_WINDOW});
    }
    maker.solid = false;
    maker.finish = look->dressing;
    for (float side = -1; side < 2 && !look->framed && look->dressing != OAK; side += 2)
        make_quoins(maker_at(&maker, side * half, 0, front, 0), look, side, height);
    /* The ends of its joists, or a string course. */
    for (float x = 0.2f - half; storey && house->jetty > 0 && x < half; x += 0.55f)
        make_box(&maker, x - 0.07f, x + 0.07f, -0.27f, -0.1f, front - house->jetty, front + 0.02f);
    if (storey && house->jetty == 0 && house->bays & 1)
        make_box(&maker, -half - 0.02f, half + 0.02f, -0.07f, 0.07f, -0.2f, 0.05f);
}

static void make_top(maker_t maker, const house_t *house, float front) {
    const float half_depth = (house->depth + front) / 2;
    const bool gable_first = house->half_width < half_depth * maker_any(&maker, 0.55f, 1.2f);
    const float half_length = gable_first ? half_depth : house->half_width,
                half_span = gable_first ? house->half_width : half_depth;
    const float rise = half_span * maker_any(&maker, 0.62f, 1.15f) + (gable_first ? 0.7f : 0);
    maker = maker_at(&maker, 0, 0, front - half_depth, gable_first ? 0.25f : 0);
    make_roof(maker, &house->above, half_length, half_span, rise);
    for (int i = 0; i < 2; i++) {
        maker_t slope = maker_at(&maker, 0, rise, 0, 0.5f * (float)i + 0.25f);
        slope.frame.x.y = -rise / half_span;
        make_solid(&slope, 0, half_span, -0.3f, 0.1f, -half_length, half_length);
    }
    make_solid(&maker, -half_length, half_length, 0, rise / 2, -half_span / 2, half_span / 2);

    const int dormers = gable_first || rise < 2.6f || house->lot->use == LOT_SMITHY
                            ? 0
                            : rng_below(maker.rng, house->bays + 1);
    for (int i = 0; i < dormers; i++) {
        maker_t dormer = maker_at(&maker, half_length * ((float)(2 * i + 1) / (float)dormers - 1),
                                  0.2f * rise, 0.85f * half_span, 0);
        const float back = 1.9f * half_span / rise;
        dormer.finish = house->above.wall;
        house_look_t look = house->above;
        look.crow_stepped = false;
        make_box(&dormer, -0.55f, 0.55f, 0, 1.15f, -back, 0);
        make_roof(maker_at(&dormer, 0, 1.15f, -back / 2, 0.25f), &look, back / 2, 0.56f, 0.45f);
        dormer.finish = (house->above.frames & 0xffffff) | FINISH(WINDOW, 0);
        make_box(&dormer, -0.4f, 0.4f, 0.25f, 1.08f, 0, 0.02f);
    }
    const bool is_forge = house->lot->use >= LOT_INN;
    for (int i = 0; i < 2; i++) {
        if (i && maker_chance(&maker, 0.6f)) continue;
        const float aside = maker_any(&maker, -0.3f, 0.3f) * half_span;
        const bool smokes = maker_chance(&maker, 0.12f) || is_forge;
        make_chimney(maker_at(&maker, (i ? 0.3f - half_length : half_length - 0.35f), 0, aside, 0),
                     rise + maker_any(&maker, 0.7f, 1.4f), smokes);
    }
}

/* Most houses of more than one storey have one thing that juts from the second. */
static void make_outworks(maker_t maker, const house_t *house, float door) {
    const float chance = maker_any(&maker, 0, 1), half = house->half_width;
    const bool has_room =
        house->lot->street_width > 4.3f && house->lot->storeys > 1 && house->lot->use < LOT_WAREHOUSE;
    const maker_t upstairs = maker_at(&maker, 0, house->storey, house->jetty, 0);
    if (has_room && chance < 0.3f)
        make_oriel(maker_at(&upstairs, door * (house->bays > 2 ? 0.5f : 1), 0.1f, 0, 0), &house->above,
                   house->storey - 0.65f);
    else if (has_room && chance < 0.55f)
        make_balcony(maker_at(&upstairs, 0, 0, 0, 0), &house->above, half * maker_any(&maker, 0.6f, 0.85f));
    else if (has_room && chance < 0.7f && house->jetty == 0)
        make_turret(maker_at(&upstairs, (half - 0.6f) * (door > 0 ? -1.0f : 1), 0.5f, -0.2f, 0),
                    &house->above, house->storey * ((float)house->lot->storeys - 0.8f));
    else if (house->jetty == 0 && house->lot->use == LOT_HOUSE && house->lot->storeys > 1)
        make_pent_roof(maker_at(&maker, door, 2.4f, 0, 0), &house->above, 0.85f, 0.7f);
}

/* It hangs from an iron bracket at the maker's origin. */
static maker_t make_bracket(maker_t maker) {
    maker.finish = IRON;
    make_rod(&maker, 0, 0, 0, 0, 0, 0.95f, 0.014f);
    make_rod(&maker, 0, -0.45f, 0, 0, 0, 0.5f, 0.011f);
    return maker_at(&maker, 0, 0, 0.7f, 0.25f);
}

/* The steps to its door, its sign, its awning, its lantern and its drainpipe. */
static void make_fittings(maker_t maker, const house_t *house, float door) {
    const lot_use_t use = house->lot->use;
    const float half = house->half_width, drop = -maker_ground(&maker, door, 0.8f),
                wide = use == LOT_SMITHY ? half / 2 : 0.75f;
    maker.finish = FINISH(STONE, 0x847a68);
    maker.solid = true;
    for (float top = 0, out = 0.3f; top > 0.06f - drop; top -= HIGHEST_STEP, out += 0.27f)
        make_box(&maker, door - wide, door + wide, -FOOTING, top + 0.004f, -0.2f, out);
    maker.solid = false;
    const float corner = door > 0 ? 0.25f - half : half - 0.25f;
    if (use >= LOT_INN || maker_chance(&maker, 0.5f))
        make_lantern(make_bracket(maker_at(&maker, -corner, house->storey + 0.15f, 0, 0)), FLAME_AT_NIGHT);

    if (use == LOT_SHOP || use >= LOT_INN) {
        maker_t sign = make_bracket(maker_at(&maker, corner, house->storey + 0.35f, house->jetty, 0));
        sign.finish = (house->below.joinery & 0xffffff) | FINISH(CARVING, 0);
        make_box(&sign, -0.24f, 0.36f, -0.62f, -0.06f, -0.02f, 0.02f);
    } else if (house->jetty == 0 && maker_chance(&maker, 0.6f)) {
        maker.finish = IRON;
        make_rod(&maker, corner, -FOOTING, 0.07f, corner, house->storey * (float)house->lot->storeys, 0.07f,
                 0.04f);
    }
    if (use != LOT_SHOP || maker_chance(&maker, 0.4f)) return;
    maker.finish = PICK(&maker, AWNINGS);
    make_sheet(&maker, 0.5f - half, half - 0.5f, 2.15f, 1.3f, 2.6f, 0, -0.07f);
    make_valance(maker_at(&maker, 0, 2.15f, 1.3f, 0), half - 0.5f);
}

/* Weeds come up along its foot, and a creeper may hang from its eaves. */
static void make_creepers(maker_t maker, const house_t *house) {
    static const char *const WEEDS[] = {"short-grass", "short-grass", "soft-herb", "small-fern"};
    for (int i = 0; i < 8; i++) {
        const float x = house->half_width * maker_any(&maker, -1, 1), scale = maker_any(&maker, 0.4f, 0.9f);
        make_plant(&maker, WEEDS[i % 4], x, maker_ground(&maker, x, 0) + 0.05f, i > 5 ? 0.8f : 0.08f, scale);
    }
    for (int i = maker_chance(&maker, 0.42f) && house->lot->use < LOT_WAREHOUSE ? 6 : 0; i-- > 0;) {
        const float x = house->half_width * maker_any(&maker, 0.35f, 0.95f) * (house->door_bay ? -1 : 1);
        const float y = house->storey * maker_any(&maker, 0.8f, minf((float)house->lot->storeys, 2));
        make_plant(&maker, "creeper-curtain", x, y, house->jetty + 0.05f, 0.45f);
    }
}

/* What stands in the street by its front, clear of the door, and the washing over it. */
static void make_belongings(const maker_t *level, const house_t *house, float door) {
    for (int i = 0; i < 2; i++) {
        const float x = (house->half_width - 0.9f) * maker_any(level, -1, 1);
        const int kind = rng_below(level->rng, COUNT(BY_WALLS));
        maker_t thing = maker_at(level, x, 0, 0.42f, 0);
        if (fabsf(x - door) < 1.9f || (x > 0) != i) continue;
        maker_settle(&thing);
        make_thing(thing, BY_WALLS[kind].name, BY_WALLS[kind].make);
        if (BY_WALLS[kind].make == make_bench && maker_chance(&thing, 0.6f))
            make_post(maker_at(&thing, 0.3f, BENCH_HEIGHT, 0, 0), ACTION_SIT, ROLE_ANYONE, WORKING_HOURS);
    }
}

void make_house(const maker_t *plan, const lot_t *lot) {
    static const char *const NAMES[] = {"house", "shop", "warehouse", "inn", "smithy"};
    const patch_of_plan_t *ground = &lot->ground;
    house_t house = {lot, .half_width = ground->half_length, .depth = 2 * ground->half_width};
    maker_t maker = maker_along(plan, v3_step(ground->centre, v3_right_of(ground->along), ground->half_width),
                                ground->along);
    maker.anchor = v3_jitter(v3(0, 0, 0), 40, maker.rng);
    choose_looks(&house, &maker);
    house.storey = maker_any(&maker, 2.55f, 2.95f) + (lot->use >= LOT_INN ? 0.4f : 0);
    house.bays = maxi((int)(house.half_width * maker_any(&maker, 0.8f, 1.05f)), 2);
    house.door_bay = rng_below(maker.rng, house.bays);
    const float door = lot->use == LOT_SMITHY
                           ? house.half_width * ((float)(house.door_bay & 1) - 0.5f)
                           : house.half_width * ((float)(2 * house.door_bay + 1) / (float)house.bays - 1);
    /* A room that can be entered has its floor over all the ground under it. */
    float floor = maker_ground(&maker, door, 0);
    for (int i = 0; i < 4 && lot->use >= LOT_INN; i++)
        floor = maxf(floor, maker_ground(&maker, i & 1 ? house.half_width : -house.half_width,
                                         i & 2 ? -house.depth : 0));
    maker.frame.origin.y += floor + 0.16f;
    const maker_t level = maker;
    maker.frame.y = v3_add(maker.frame.y, v3_flat(v3_jitter(v3(0, 0, 0), 0.016f, maker.rng)));
    maker.frame.x.y = maker_any(&maker, -0.012f, 0.012f);

    const maker_t at_street = maker_on_street(&level, door, 0.5f, 0);
    prop_begin(&at_street, NAMES[lot->use]);
    maker.finish = house.below.wall >> 24 == MATERIAL_PLASTER ? STONES[1] : house.below.wall;
    maker.solid = true;
    make_box(&maker, -house.half_width - 0.03f, house.half_width + 0.03f, -FOOTING, 0, -house.depth - 0.03f,
             0.03f);
    maker.solid = false;
    float front = 0;
    for (int storey = 0; storey < lot->storeys; storey++) {
        front = house.jetty * (float)mini(storey, 2);
        make_storey(maker_at(&maker, 0, house.storey * (float)storey, 0, 0), &house, storey, front);
    }
    make_solid(&level, -house.half_width, house.half_width, lot->use >= LOT_INN ? house.storey - 0.1f : 0,
               house.storey * (float)lot->storeys, -house.depth, front / 2);
    if (lot->storeys == 1) house.jetty = 0;
    make_creepers(maker, &house);
    make_top(maker_at(&maker, 0, house.storey * (float)lot->storeys, 0, 0), &house, front);
    make_fittings(maker, &house, door);
    make_outworks(maker, &house, door);
    show_trade(level, lot, door, house.storey * (float)lot->storeys - 0.1f);
    if (lot->street_width > 4.3f) make_flagstones(level, house.half_width);
    if (lot->use >= LOT_INN)
        (lot->use == LOT_INN ? furnish_inn : furnish_smithy)(maker, house.half_width, house.depth,
                                                             house.storey, door);
    prop_end(&maker);
    if (lot->use == LOT_INN || (lot->street_width > 4.5f && maker_chance(&level, 0.12f)))
        make_gathering(maker_at(&level, door, 0, 1.5f, 0), (range_t){8, lot->use == LOT_INN ? 24 : 20});
    if (lot->use < LOT_INN) make_belongings(&level, &house, door);
}
