/* A deck on piers across a moat, between serpent rails, from a landing to a gate tower. */
#include "places/relics/kinds.h"

#define SPAN 1.8f
#define DECK_HALF_WIDTH 2.2f
#define LANDING_DEPTH 8.0f
#define LANDING_HALF_WIDTH 5.0f
#define STAIRS_WIDTH 3.0f
#define STAIRS_ROOM 2.0f
#define BEAM 0.35f
#define SLAB 0.25f
#define MOAT_DEPTH 1.7f
#define MOAT_LEVEL (-1.15f)
#define MOAT_BANK 4.5f /* metres from its brim to its bed */

static const band_t PIER[] = {{0.9f, 0.08f},
                              {0.2f, 0.06f, MOTIF_BEADS},
                              {1.1f, 0, MOTIF_SCROLL},
                              {0.2f, 0.05f, MOTIF_BEADS},
                              {0.2f, 0.11f, MOTIF_LOTUS},
                              {0}};
#define PIER_HEIGHT 2.6f

static float half_length(const relic_t *relic) {
    return SPAN * (float)relic->count / 2;
}

static void size(relic_t *relic, rng_t *rng) {
    relic->count = 14 + rng_below(rng, 8);
    relic->half_width = LANDING_HALF_WIDTH + rng_between(rng, 3, 5);
    relic->half_depth = half_length(relic) + LANDING_DEPTH + STAIRS_ROOM;
}

static earthwork_t earthwork(const relic_t *relic, float x, float z) {
    const float half = half_length(relic), rounding = 7;
    const plan_t middle = plan_around(0, 0, relic->half_width + APRON - 2 - rounding, half - rounding);
    const float from_brim = box_distance(plan_box(middle, 0, 0), v3(x, 0, z)) - rounding;
    const plan_t landing = {-LANDING_HALF_WIDTH, LANDING_HALF_WIDTH, half, half + LANDING_DEPTH};
    const plan_t way = plan_around(0, 0, DECK_HALF_WIDTH + 0.3f, relic->half_depth + STAIRS_ROOM);
    return (earthwork_t){.height = -MOAT_DEPTH * smoothstep(0, -MOAT_BANK, from_brim),
                         .from_stone = minf(plan_beyond(landing, x, fabsf(z)), plan_beyond(way, x, z)),
                         .from_pond = from_brim + MOAT_BANK / 2,
                         .pond_level = MOAT_LEVEL};
}

static void build_deck(mason_t *mason, const relic_t *relic, float top) {
    const float start = -half_length(relic), beams = top - SLAB - BEAM, aisle = DECK_HALF_WIDTH - 0.35f;
    mason->flags = BLOCK_BEDDED;
    for (int i = 0; i <= relic->count; i++) {
        const float z = start + SPAN * (float)i;
        for (int k = -1; k <= 1; k++)
            mason_pillar(mason, plan_around(aisle * (float)k, z, 0.24f, 0.24f), FACE_RIGHT,
                         beams - PIER_HEIGHT, PIER);
        for (int side = -1; side <= 1; side += 2)
            mason_block(mason,
                        plan_around((float)side * (DECK_HALF_WIDTH + 0.1f) / 2, z,
                                    (DECK_HALF_WIDTH + 0.1f) / 2, 0.33f),
                        FACE_FRONT, beams, (band_t){BEAM, 0, MOTIF_SCROLL});
    }
    const int across = 6;
    const float slab = 2 * DECK_HALF_WIDTH / (float)across;
    for (int i = 0; i < across * relic->count; i++) {
        const int span = i / across, lane = i % across;
        const float x = slab * (float)lane - DECK_HALF_WIDTH, z = start + SPAN * (float)span;
        const bool edge = lane == 0 || lane == across - 1;
        mason_block(mason, (plan_t){x, x + slab, z, z + SPAN}, x < 0 ? FACE_LEFT : FACE_RIGHT, top - SLAB,
                    (band_t){SLAB, 0, edge ? MOTIF_LOTUS : MOTIF_PLAIN});
    }
    mason->flags = 0;
}

/* The serpent's body lies on short posts, and it rears its hood at either end. */
static void build_rail(works_t *works, const relic_t *relic, float x, float y) {
    mason_t *mason = &works->mason;
    const face_t face = x < 0 ? FACE_RIGHT : FACE_LEFT;
    const float start = -half_length(relic);
    for (int i = 0; i <= relic->count; i++) {
        const float z = start + SPAN * (float)i;
        const float body =
            mason_pillar(mason, plan_around(x, z, 0.17f, 0.2f), face, y,
                         (band_t[]){{0.16f, 0.06f, MOTIF_BEADS}, {0.36f, 0, MOTIF_LOTUS}, {0}});
        if (i < relic->count)
            mason_block(mason, (plan_t){x - 0.16f, x + 0.16f, z, z + SPAN}, face, body,
                        (band_t){0.3f, 0, MOTIF_LOTUS, 0.07f});
    }
    for (face_t end = FACE_FRONT; end <= FACE_BACK; end += 2) {
        const plan_t hood = plan_around(x, face_outward(end).z * (0.55f - start), 0.62f, 0.22f);
        mason_pediment(mason, hood, end, mason_block(mason, hood, end, y, (band_t){0.6f, 0, MOTIF_SAGES}),
                       1.5f);
    }
    for (int i = 0; i < 2; i++) {
        const float z = start * rng_signed(&works->design);
        works_weaken(works, 0.8f, (weak_spot_t){v3(1.3f * x, y - 0.2f, z), SHALLOW, 1.4f});
    }
}

static void build(works_t *works, const relic_t *relic) {
    const float half = half_length(relic);
    const plan_t near = {-LANDING_HALF_WIDTH, LANDING_HALF_WIDTH, half, half + LANDING_DEPTH},
                 far = {near.x0, near.x1, -near.z1, -near.z0};
    const float deck = works_podium(works, near, 0, 0);
    works_podium(works, far, 0, 0);
    works_stairs(works, near, FACE_FRONT, STAIRS_WIDTH, 0, deck);
    works_stairs(works, far, FACE_BACK, STAIRS_WIDTH, 0, deck);
    build_deck(&works->mason, relic, deck);
    const float gate = rng_between(&works->design, 2.1f, 2.6f);
    works_tower(works, plan_around(0, plan_middle(far, 0).z - 0.4f, gate, gate), deck,
                3 + rng_below(&works->design, 3), ON(FRONT) | ON(BACK));
    for (int side = -1; side <= 1; side += 2) {
        build_rail(works, relic, (float)side * (DECK_HALF_WIDTH - 0.3f), deck);
        /* The landing had a hall, of which the aisles are left. */
        const plan_t aisle = plan_around((float)side * (near.x1 - 0.9f), plan_middle(near, 0).z, 0.35f,
                                         LANDING_DEPTH / 2 - 0.6f);
        works_colonnade(works, aisle, side < 0 ? FACE_RIGHT : FACE_LEFT, 4, deck);
        const float z = rng_between(&works->design, aisle.z0, aisle.z1);
        works_weaken(works, 0.7f, (weak_spot_t){v3(aisle.x0, deck + 2.2f, z), STEEP, 4});
    }
    works->floor = deck;
    works->way = (range_t){-relic->half_depth, relic->half_depth};
}

const relic_plan_t CAUSEWAY_PLAN = {"causeway", size, earthwork, build};
