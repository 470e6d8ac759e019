#include "places/town/layout.h"

#include "core/arena.h"
#include "core/noise.h"

#define STRETCH_METRES 8.0f
#define TOUCHING 0.1f
#define TRY_STEP 0.3f
#define ALLEY 1.15f    /* the narrowest way between two houses that counts as one */
#define SET_BACK 0.25f /* from the street, which its steps and cellar flaps take up */

typedef struct {
    float x, z, to_x, to_z;
    float half_width;
    float crooked; /* metres by which it may wander */
    int storeys;   /* of its lowest houses, or 0 if it has none */
} street_t;

/* Houses are built along them in this order, so the first have the best lots. */
static const street_t STREETS[] = {
    {-9, 8.5f, 172, 8.5f, 4.5f, 0, 3}, /* behind the quay */
    {SQUARE_X - 18, SQUARE_Z, SQUARE_X + 18, SQUARE_Z, 14, 0, 3},
    {SQUARE_X, SQUARE_Z - 14, SQUARE_X, SQUARE_Z + 14, 18, 0, 3},
    {SQUARE_X, 11, SQUARE_X, SQUARE_Z - 12, 3.1f, 3, 2},
    {SQUARE_X + 4, SQUARE_Z + 12, TOWER_X, TOWER_Z - 7, 2.5f, 6, 2},
    {TOWER_X - 10, TOWER_Z, TOWER_X + 10, TOWER_Z, 10, 0, 1},
    {3, 38, SQUARE_X - 16, 41, 2.4f, 5, 2},
    {SQUARE_X + 16, 43, 114, 38, 2.6f, 4, 2},
    {3, 66, SQUARE_X - 16, 61, 2.1f, 5, 2},
    {SQUARE_X + 16, 61, 114, 64, 2.2f, 4, 2},
    {3, 94, 114, 88, 2.3f, 8, 1},
    {1, 11, 4, 96, 3, 3, 2},
    {30, 11, 27, 93, 1.7f, 5, 1},
    {8, 117, TOWER_X - 9, TOWER_Z + 2, 2, 3, 1},
    {TOWER_X + 9, TOWER_Z + 2, 116, 114, 2, 3, 1},
    /* The quarter on a grid. */
    {114, 38, 170, 38, 3.2f, 0, 2},
    {114, 64, 170, 64, 3.2f, 0, 2},
    {114, 90, 170, 90, 3.2f, 0, 1},
    {114, 11, 114, 93, 3.2f, 0, 2},
    {142, 11, 142, 93, 3.2f, 0, 2},
    {170, 11, 170, 93, 2.6f, 0, 0},
    {FAIR_X - 32, FAIR_Z - 30, FAIR_X - 2, FAIR_Z - 4, 2.4f, 2, 0},
    {FAIR_X - 38, FAIR_Z - 4, FAIR_X + 28, FAIR_Z, 2.8f, 2, 0},
};

static float reach_along(const patch_of_plan_t *patch, v3_t way) {
    return patch->half_length * fabsf(v3_dot(patch->along, way)) +
           patch->half_width * fabsf(patch->along.x * way.z - patch->along.z * way.x);
}

static bool patches_within(const patch_of_plan_t *a, const patch_of_plan_t *b, float metres) {
    const v3_t apart = v3_sub(b->centre, a->centre);
    for (int i = 0; i < 4; i++) {
        const v3_t along = (i < 2 ? a : b)->along, way = i & 1 ? along : v3(-along.z, 0, along.x);
        if (fabsf(v3_dot(apart, way)) > reach_along(a, way) + reach_along(b, way) + metres) return false;
    }
    return true;
}

bool patches_overlap(const patch_of_plan_t *a, const patch_of_plan_t *b) {
    return patches_within(a, b, -TOUCHING);
}

static v3_t street_point(const street_t *street, uint32_t seed, float share) {
    const v3_t from = v3(street->x, 0, street->z), to = v3(street->to_x, 0, street->to_z);
    const float wander =
        noise_perlin(seed + (uint32_t)(street->x + street->z), share * v3_distance(from, to) / 34, 0.4f);
    return v3_step(v3_mix(from, to, share), v3_right_of(v3_sub(to, from)),
                   street->crooked * wander * minf(5 * share * (1 - share), 1));
}

static float street_length(const street_t *street) {
    return sqrtf(square(street->to_x - street->x) + square(street->to_z - street->z));
}

static patch_of_plan_t stretch_of(const street_t *street, uint32_t seed, float from_share, float to_share) {
    const v3_t from = street_point(street, seed, from_share), to = street_point(street, seed, to_share);
    return (patch_of_plan_t){v3_mix(from, to, 0.5f), v3_unit(v3_sub(to, from)), v3_distance(from, to) / 2,
                             street->half_width};
}

/* `blocker` is what was last in the way, which most likely still is. */
static bool has_room(const street_plan_t *layout, const patch_of_plan_t *ground,
                     const patch_of_plan_t **blocker) {
    if (ground->centre.z < 12 || ground->centre.x < 4 || (*blocker && patches_overlap(ground, *blocker)))
        return false;
    for (int i = 0; i < layout->street_count + layout->lot_count; i++) {
        *blocker =
            i < layout->street_count ? &layout->streets[i] : &layout->lots[i - layout->street_count].ground;
        if (patches_overlap(ground, *blocker)) return false;
    }
    return true;
}

/* Houses with no alley between them make a terrace. A yard is closed only by a terrace that meets itself, so
 * a house may touch each terrace once. Returns whether it does, and then joins them into the next lot's. */
static bool join_terraces(street_plan_t *layout, const patch_of_plan_t *ground) {
    bool touched[LOT_MAX] = {0};
    for (const lot_t *lot = layout->lots; lot < layout->lots + layout->lot_count; lot++) {
        if (!patches_within(ground, &lot->ground, ALLEY)) continue;
        if (touched[lot->terrace]) return false;
        touched[lot->terrace] = true;
    }
    for (lot_t *lot = layout->lots; lot < layout->lots + layout->lot_count; lot++) {
        if (touched[lot->terrace]) lot->terrace = layout->lot_count;
    }
    return true;
}

/* `hand` is 1 for the street's right and -1 for its left. */
static void line_street(street_plan_t *layout, const street_t *street, uint32_t seed, float hand,
                        rng_t *rng) {
    const float length = street_length(street);
    const patch_of_plan_t *blocker = NULL;
    for (float along = 0; along < length - 4 && layout->lot_count < LOT_MAX;) {
        const float width = rng_between(rng, 4.8f, 9);
        const float depth = rng_between(rng, 6.2f, 9.6f);
        patch_of_plan_t ground = stretch_of(street, seed, along / length, minf((along + width) / length, 1));
        const float crooked = street->crooked * 0.1f * rng_unit(rng);
        ground.centre = v3_step(ground.centre, v3_right_of(ground.along),
                                hand * (street->half_width + SET_BACK + crooked + depth / 2));
        ground.along = v3_scale(ground.along, -hand);
        ground.half_width = depth / 2;
        const bool fits = has_room(layout, &ground, &blocker) && join_terraces(layout, &ground);
        along += fits ? width : TRY_STEP;
        if (!fits) continue;
        const bool is_busy = street->storeys > 2 || street->half_width > 2.5f;
        const float chance = rng_unit(rng);
        const int terrace = layout->lot_count++;
        layout->lots[terrace] =
            (lot_t){ground,
                    .use = street == STREETS && chance > 0.75f ? LOT_WAREHOUSE
                           : is_busy && chance < 0.3f          ? LOT_SHOP
                                                               : LOT_HOUSE,
                    .storeys = street->storeys + rng_below(rng, 5) / 2 - (street->storeys > 2),
                    .street_width = 2 * street->half_width, .terrace = terrace};
    }
}

/* Gives a use to the lot near a point that suits it best, which is a large one. */
static void dedicate(street_plan_t *layout, lot_use_t use, int storeys, float x, float z) {
    lot_t *best = layout->lots;
    float least = 1e9f;
    for (lot_t *lot = layout->lots; lot < layout->lots + layout->lot_count; lot++) {
        const float cost = v3_distance(lot->ground.centre, v3(x, 0, z)) -
                           lot->ground.half_length * (9 + 2 * lot->ground.half_width);
        if (lot->use < LOT_INN && cost < least) least = cost, best = lot;
    }
    best->use = use;
    best->storeys = storeys;
}

static void mark(street_plan_t *layout, const patch_of_plan_t *patch, int cover) {
    const int columns = (int)(patch->half_length * 3 / STREET_CELL),
              rows = (int)(patch->half_width * 3 / STREET_CELL);
    const basis_t frame = basis_along(v3_sub(patch->centre, v3(DISTRICT_X, 0, DISTRICT_Z)), patch->along);
    for (int i = 0; i <= columns; i++) {
        for (int j = 0; j <= rows; j++) {
            const v3_t at =
                basis_point(&frame, (patch->half_length - 0.3f) * (2 * (float)i / (float)columns - 1), 0,
                            (patch->half_width - 0.3f) * (2 * (float)j / (float)rows - 1));
            layout->cover[(int)(at.z / STREET_CELL)][(int)(at.x / STREET_CELL)] = (uint8_t)cover;
        }
    }
}

void layout_plan(street_plan_t *layout, uint32_t seed) {
    for (const street_t *street = STREETS; street < STREETS + COUNT(STREETS); street++) {
        const int count = (int)(street_length(street) / STRETCH_METRES) + 1;
        for (int i = 0; i < count; i++)
            APPEND(layout->streets, layout->street_count) =
                stretch_of(street, seed, (float)i / (float)count, (float)(i + 1) / (float)count);
    }
    rng_t rng = rng_make(seed);
    for (int i = 0; i < 2 * COUNT(STREETS); i++) {
        if (STREETS[i / 2].storeys) line_street(layout, &STREETS[i / 2], seed, i & 1 ? -1 : 1, &rng);
    }
    dedicate(layout, LOT_INN, 3, SQUARE_X - 8, 16);
    dedicate(layout, LOT_SMITHY, 1, SQUARE_X + 24, SQUARE_Z + 4);
    dedicate(layout, LOT_SMITHY, 1, 12, 18);

    for (int i = 0; i < layout->street_count; i++) {
        patch_of_plan_t paved = layout->streets[i];
        paved.half_length += 0.4f;
        paved.half_width += 0.8f;
        mark(layout, &paved, 1);
    }
    mark(layout,
         &(patch_of_plan_t){v3((QUAY_START + QUAY_END) / 2, 0, 2), v3(1, 0, 0), (QUAY_END - QUAY_START) / 2,
                            5},
         1);
    for (int i = 0; i < layout->lot_count; i++)
        mark(layout, &layout->lots[i].ground, 2 + 3 * layout->lots[i].storeys);
}

static int cover_at(const street_plan_t *layout, int column, int row) {
    return column < 0 || row < 0 || column >= STREET_COLUMNS || row >= STREET_ROWS
               ? 0
               : layout->cover[row][column];
}

int layout_cover(const street_plan_t *layout, float x, float z) {
    return cover_at(layout, floori((x - DISTRICT_X) / STREET_CELL), floori((z - DISTRICT_Z) / STREET_CELL));
}

/* In each of eight directions, a skyline at an angle leaves the square of its cosine. */
void layout_survey_sky(const street_plan_t *layout, uint8_t sky[STREET_ROWS][STREET_COLUMNS]) {
    const float off_walls = 0.3f; /* the light that comes from what hides the sky */
    for (int row = 0; row < STREET_ROWS; row++) {
        for (int column = 0; column < STREET_COLUMNS; column++) {
            float open = layout->cover[row][column] > 1 ? 3.5f : 0;
            for (int way = 0; way < 9 && layout->cover[row][column] < 2; way++) {
                if (way == 4) continue;
                int cells = 1, cover = 0;
                while (cells < 12 && (cover = cover_at(layout, column + cells * (way % 3 - 1),
                                                       row + cells * (way / 3 - 1))) < 2)
                    cells += 1 + cells / 3;
                const float run = square(STREET_CELL * (float)cells) * (way & 1 ? 1 : 2);
                open += cover < 2 ? 1 : run / (run + (float)(cover * cover));
            }
            sky[row][column] = (uint8_t)(255 * mixf(off_walls, 1, open / 8));
        }
    }
}
