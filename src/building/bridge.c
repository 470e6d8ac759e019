/* It is built in a frame of its own, with the deck's top at y = 0 and its length along z. */
#include "building/bridge.h"

#include "building/mason.h"
#include "core/noise.h"
#include "shared.h"

#define BAY 3.9f /* from the middle of one pier to that of the next, about */
#define PIER_HALF_WIDTH 0.68f
#define COURSE 0.38f
#define CORBEL 0.25f /* by which a course reaches beyond the one below */
#define DECK 0.3f
#define FOOTING 0.35f /* under the bed */
#define POST_HEIGHT 0.36f
#define RAIL_HEIGHT 0.27f
#define SAG 0.07f

enum { CORBELLED_COURSES = 4 };

typedef struct {
    mason_t mason;
    float half_width, half_length, water;
    float first_pier, bay; /* the abutments count as piers */
    int bays;
} works_t;

static float lowest_bed(const works_t *works, float z0, float z1) {
    float lowest = 0;
    for (int i = 0; i < 4; i++) {
        const v3_t corner = v3(i & 1 ? works->half_width : -works->half_width, 0, i & 2 ? z1 : z0);
        lowest = minf(lowest, masonry_ground(works->mason.masonry, corner).height);
    }
    return lowest;
}

/* Two walls, back to back. */
static void lay_across(works_t *works, plan_t plan, float y, band_t band) {
    const float spine = 0.3f * rng_signed(&works->mason.rng);
    const band_t bands[] = {band, {0}};
    mason_wall(&works->mason, (plan_t){plan.x0, spine, plan.z0, plan.z1}, FACE_LEFT, y, bands);
    mason_wall(&works->mason, (plan_t){spine, plan.x1, plan.z0, plan.z1}, FACE_RIGHT, y, bands);
}

static void build_pier(works_t *works, int pier) {
    const float middle = works->first_pier + works->bay * (float)pier;
    const int corbelled = clampi((int)((-works->water - DECK - 0.3f) / COURSE), 1, CORBELLED_COURSES);
    const float corbel = minf((works->bay / 2 - PIER_HALF_WIDTH - 0.22f) / (float)corbelled, 2 * CORBEL);
    const float z0 = pier == 0 ? -works->half_length : middle - PIER_HALF_WIDTH,
                z1 = pier == works->bays ? works->half_length : middle + PIER_HALF_WIDTH;
    const float bed = lowest_bed(works, z0, z1) - FOOTING;
    for (int course = 0; course <= corbelled || -DECK - COURSE * (float)course > bed; course++) {
        const float y = -DECK - COURSE * (float)(course + 1),
                    reach = corbel * (float)maxi(corbelled - course, 0);
        /* It stands on a wider foot, which parts the stream. */
        const float foot = y < works->water + 0.15f ? 0.45f : 0;
        const plan_t plan = {-works->half_width - foot, works->half_width + foot, pier == 0 ? z0 : z0 - reach,
                             pier == works->bays ? z1 : z1 + reach};
        lay_across(works, plan, y, (band_t){.height = COURSE});
    }
}

/* Paving, between two cornices. */
static void lay_deck(works_t *works) {
    static const band_t CORNICE[] = {{.height = DECK, .projection = 0.14f, .motif = MOTIF_LOTUS}, {0}};
    mason_t *mason = &works->mason;
    const float inner = works->half_width - 0.5f, end = works->half_length;
    mason_wall(mason, (plan_t){-works->half_width, -inner, -end, end}, FACE_LEFT, -DECK, CORNICE);
    mason_wall(mason, (plan_t){inner, works->half_width, -end, end}, FACE_RIGHT, -DECK, CORNICE);
    mason->flags = BLOCK_BEDDED;
    for (float z = -end, next; z < end; z = next) {
        next = z + rng_between(&mason->rng, 0.6f, 1.05f);
        if (next > end - 0.4f) next = end;
        const float joint = 0.5f * inner * rng_signed(&mason->rng);
        for (int side = 0; side < 2; side++) {
            const band_t slab = {.height = DECK - 0.03f * rng_unit(&mason->rng)};
            mason_block(mason, (plan_t){side ? joint : -inner, side ? inner : joint, z, next}, FACE_FRONT,
                        -DECK, slab);
        }
    }
    mason->flags = 0;
}

/* A length of rail that has gone over the side. */
static void drop_rail(works_t *works, float x, float z, float half_length) {
    rng_t *rng = &works->mason.rng;
    v3_t centre = v3(x + copysignf(rng_between(rng, 1.1f, 2.2f), x), 0, z);
    centre.y = masonry_ground(works->mason.masonry, centre).height + 0.05f;
    if (centre.y < works->water - 0.1f) return;
    const v3_t up = v3_unit(v3_jitter(V3_UP, 0.25f, rng)),
               along = v3_square_to(up, v3_jitter(v3(0, 0, 1), 0.8f, rng));
    masonry_add(works->mason.masonry, (block_t){.centre = centre,
                                                .half = v3(half_length, RAIL_HEIGHT / 2, 0.16f),
                                                .axes = {along, up, v3_cross(along, up)},
                                                .flags = BLOCK_FALLEN});
}

/* Long stones on short posts, with a taller post at either end. */
static void raise_rail(works_t *works, face_t face) {
    static const band_t END_POST[] = {{0.26f, 0.06f, MOTIF_LOTUS},
                                      {0.62f, 0, MOTIF_DIAMONDS},
                                      {0.2f, 0.06f, MOTIF_BEADS},
                                      {0.22f, -0.06f},
                                      {0}};
    mason_t *mason = &works->mason;
    const float x = face_outward(face).x * (works->half_width - 0.2f), end = works->half_length - 0.35f;
    const int lengths = (int)(2 * end / 1.5f);
    const float half = end / (float)lengths;
    for (int i = 0; i < lengths; i++) {
        const float z = -end + half * (float)(2 * i + 1);
        const float soundness =
            noise_perlin(mason->seed + face, z / 4.3f, 0.5f) + 0.3f * rng_signed(&mason->rng);
        for (int side = -1; side <= 1 && soundness > -0.4f; side += 2) {
            mason_block(mason, plan_around(x, z + (float)side * (half - 0.24f), 0.15f, 0.15f), face, 0,
                        (band_t){.height = POST_HEIGHT});
        }
        if (soundness > -0.12f)
            mason_block(mason, plan_around(x, z, 0.17f, half), face, POST_HEIGHT,
                        (band_t){RAIL_HEIGHT, 0, MOTIF_SCROLL});
        else
            drop_rail(works, x, z, half);
    }
    for (int side = -1; side <= 1; side += 2)
        mason_pillar(mason, plan_around(x, (float)side * (end + 0.1f), 0.22f, 0.22f), face, 0, END_POST);
}

/* The piers have settled unequally, and all has been out in the rain. */
static void weather(const works_t *works) {
    masonry_t *masonry = works->mason.masonry;
    rng_t rng = rng_make(works->mason.seed + 7);
    for (block_t *block = masonry->blocks; block < masonry->blocks + masonry->count; block++) {
        const float z = block->centre.z, free = smoothstep(0, 4, works->half_length - fabsf(z));
        block->centre.y +=
            free * SAG * (noise_perlin(works->mason.seed + 5, z / 5.1f, block->centre.x / 6) - 0.5f);
        block->wear =
            SHELTERED_WEAR + 0.05f + (block->flags & BLOCK_BEDDED ? 0.5f : 0.8f) * square(rng_unit(&rng));
    }
}

void bridge_build(masonry_t *masonry, const bridge_t *bridge, uint32_t seed, arena_t scratch) {
    masonry_t *own = ARENA_NEW(&scratch, masonry_t, 1);
    const area_t site = {.centre = v3_mix(bridge->from, bridge->to, 0.5f),
                         .axis = v3_unit(v3_sub(bridge->to, bridge->from))};
    masonry_begin(own, &site, masonry->terrain);
    works_t works = {.mason = {.masonry = own, .seed = seed, .rng = rng_make(seed), .scale = 1},
                     .half_width = bridge->half_width,
                     .half_length = level_distance(bridge->from, bridge->to) / 2,
                     .water = bridge->water - site.centre.y};
    works.first_pier = bridge->abutment - PIER_HALF_WIDTH - works.half_length;
    works.bays = maxi((int)(-2 * works.first_pier / BAY + 0.5f), 1);
    works.bay = -2 * works.first_pier / (float)works.bays;
    for (int pier = 0; pier <= works.bays; pier++) build_pier(&works, pier);
    lay_deck(&works);
    raise_rail(&works, FACE_LEFT);
    raise_rail(&works, FACE_RIGHT);
    weather(&works);
    masonry_adopt(masonry, own);
}
