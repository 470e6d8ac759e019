#include "places/relics/works.h"

#define KERB 0.9f /* the thickness of a podium's facing */
#define THINNEST_SLAB 0.1f
#define CHEEK 0.7f
#define APPROACH_HALF_WIDTH 1.7f
#define POST_SPACING 2.6f

enum { STEPS_A_CHEEK = 4 };

/* clang-format off */
const band_t BASE_BANDS[] = {{0.24f, 0.22f, MOTIF_LOTUS, 0.05f}, {0.16f, 0.14f, MOTIF_BEADS}, {0.2f, 0.07f, MOTIF_DIAMONDS}, {0}};
const band_t FIGURE_BANDS[] = {{2.0f, 0, MOTIF_DEVATAS, .courses = 5}, {0.4f, 0.02f, MOTIF_SCROLL}, {0}};
const band_t EAVES_BANDS[] = {{0.2f, 0.1f, MOTIF_DIAMONDS, -0.06f}, {0.24f, 0.24f, MOTIF_LOTUS, -0.14f}, {0.18f, 0.31f, MOTIF_BEADS}, {0}};
const band_t PODIUM_BANDS[] = {{0.22f, 0.12f, MOTIF_LOTUS, 0.1f}, {0.3f, -0.06f, MOTIF_DIAMONDS}, {0.2f, 0.05f, MOTIF_LOTUS, -0.1f}, {0.18f, 0.11f, MOTIF_BEADS}, {0}};
const band_t COLUMN_BANDS[] = {{0.24f, 0.1f, MOTIF_LOTUS}, {0.16f, 0.04f, MOTIF_BEADS}, {1.1f, 0, MOTIF_SCROLL}, {1.1f, 0, MOTIF_SCROLL}, {0.16f, 0.04f, MOTIF_DIAMONDS}, {0.24f, 0.11f, MOTIF_LOTUS}, {0}};
static const band_t POST_BANDS[] = {{0.22f, 0.06f, MOTIF_BEADS}, {0.62f, 0, MOTIF_SAGES}, {0.2f, 0.06f, MOTIF_LOTUS}, {0.24f, -0.06f, MOTIF_LOTUS}, {0}};
/* clang-format on */

bool works_chance(works_t *works, float chance) {
    return rng_unit(&works->design) < chance;
}

void works_weaken(works_t *works, float chance, weak_spot_t spot) {
    if (works_chance(works, chance) && works->weak_spot_count < BREACH_MAX)
        works->weak_spots[works->weak_spot_count++] = spot;
}

float works_podium(works_t *works, plan_t plan, float ground, float y) {
    mason_t *mason = &works->mason;
    const float depth = y - ground + FOOTING;
    mason->flags = BLOCK_BEDDED;
    mason_ring(mason, plan, KERB, 0, y - depth,
               (band_t[]){{depth, 0.12f, .courses = (int)(depth / 0.6f)}, {0}});
    y = mason_ring(mason, plan, KERB, 0, y, PODIUM_BANDS);
    mason->flags = 0;
    const int first = mason->masonry->count;
    mason_pave(mason, plan_grown(plan, -KERB), y);
    /* Slabs reach down to the ground, so there are none where rock stands through the floor. */
    for (int i = first; i < mason->masonry->count; i++) {
        block_t *slab = &mason->masonry->blocks[i];
        if (slab->half.y < THINNEST_SLAB / 2) slab->flags |= BLOCK_GONE;
    }
    return y;
}

static int step_count(float rise) {
    return (int)(rise / RISER - 0.01f) + 1;
}

float works_stairs_run(float rise) {
    return TREAD * (float)step_count(rise);
}

static plan_t shifted(plan_t plan, v3_t by) {
    return (plan_t){plan.x0 + by.x, plan.x1 + by.x, plan.z0 + by.z, plan.z1 + by.z};
}

static float footing_under(const mason_t *mason, plan_t plan) {
    return masonry_ground(mason->masonry, plan_middle(plan, 0)).height - FOOTING;
}

void works_stairs(works_t *works, plan_t plan, face_t face, float width, float ground, float top) {
    mason_t *mason = &works->mason;
    const int count = step_count(top - ground);
    const float riser = (top - ground) / (float)count;
    const v3_t along = v3_cross(V3_UP, face_outward(face));
    mason->flags = BLOCK_BEDDED;
    /* The last is level with the ground, in case that has sunk. */
    for (int i = 0; i <= count; i++) {
        const plan_t step = plan_beside(plan, face, width, TREAD * (float)i, TREAD * (float)(i + 1));
        const float bed = top - riser * (float)(i + 1) - 0.01f;
        const float footing = minf(footing_under(mason, step), bed - riser);
        mason_wall(mason, step, face, footing,
                   (band_t[]){{bed - footing}, {riser, 0.04f, MOTIF_PLAIN, -0.06f}, {0}});
    }
    for (int i = 0; i < 2 * ((count + STEPS_A_CHEEK - 1) / STEPS_A_CHEEK); i++) {
        const int first = i / 2 * STEPS_A_CHEEK;
        const float from = TREAD * (float)first + 0.13f, y = top - riser * (float)first - PODIUM_RISE + 0.2f;
        const plan_t cheek =
            shifted(plan_beside(plan, face, CHEEK, from, from + TREAD * STEPS_A_CHEEK - 0.1f),
                    v3_scale(along, (width + CHEEK + 0.2f) * (i & 1 ? 0.5f : -0.5f)));
        const float footing = minf(footing_under(mason, cheek), y - riser);
        mason_pillar(mason, cheek, face, footing,
                     (band_t[]){{y - footing, 0.05f, .courses = (int)((y - footing) / 0.45f)}, {0}});
        mason_pillar(mason, cheek, face, y, PODIUM_BANDS);
    }
    mason->flags = 0;
}

float works_door(works_t *works, plan_t plan, face_t face, float y, bool shut) {
    const float from = 0.23f, depth = 0.42f, jamb = 0.26f, pilaster = 0.34f, height = DOOR_HEIGHT - 0.2f;
    const band_t shaft[] = {
        {0.3f, 0.03f, MOTIF_LOTUS}, {height - 0.6f, 0, MOTIF_SCROLL}, {0.3f, 0.03f, MOTIF_BEADS}, {0}};
    mason_t *mason = &works->mason;
    const v3_t out = face_outward(face), along = v3_cross(V3_UP, out);
    for (int side = -1; side <= 1; side += 2) {
        const v3_t aside = v3_scale(along, (float)side / 2);
        mason_block(
            mason,
            shifted(plan_beside(plan, face, jamb, from, from + jamb), v3_scale(aside, DOOR_WIDTH + jamb)),
            face, y, (band_t){height, 0, MOTIF_REEDS});
        mason_pillar(mason,
                     shifted(plan_beside(plan, face, pilaster, from + 0.04f, from + 0.04f + pilaster),
                             v3_scale(aside, DOOR_WIDTH + 2 * jamb + pilaster + 0.08f)),
                     face, y, shaft);
        if (shut)
            mason_block(mason,
                        shifted(plan_beside(plan, face, DOOR_WIDTH / 2, from, from + 0.14f),
                                v3_scale(aside, DOOR_WIDTH / 2)),
                        face, y, (band_t){height, 0, MOTIF_SCROLL});
    }
    const plan_t head = plan_beside(plan, face, DOOR_WIDTH + 1.4f, from, from + depth);
    y = mason_block(mason, head, face, y + height, (band_t){0.2f, 0, MOTIF_REEDS});
    y = mason_block(mason, head, face, y, (band_t){0.6f, 0, MOTIF_SCENE});
    mason_socket(mason, (socket_t){SOCKET_LINTEL,
                                   v3_step(v3_step(plan_middle(head, y), out, depth / 2), along, 0.9f), out});
    return mason_pediment(mason, head, face, y, 1.4f);
}

float works_colonnade(works_t *works, plan_t strip, face_t face, int bays, float y) {
    const float half = 0.23f;
    mason_t *mason = &works->mason;
    const v3_t along = face == FACE_FRONT || face == FACE_BACK ? v3(1, 0, 0) : v3(0, 0, 1);
    const v3_t size = box_size(plan_box(strip, 0, 0));
    const float length = v3_dot(size, along), width = size.x + size.z - length;
    const float bay = (length - width) / (float)bays;
    const v3_t first = v3_step(plan_middle(strip, 0), along, (width - length) / 2);
    for (int i = 0; i <= bays; i++) {
        const v3_t at = v3_step(first, along, bay * (float)i);
        mason_column(mason, plan_around(at.x, at.z, half, half), face, y, COLUMN_BANDS);
    }
    for (int i = 0; i < bays; i++) {
        const float from = i ? width / 2 + bay * (float)i : 0,
                    to = i == bays - 1 ? length : width / 2 + bay * (float)(i + 1);
        const plan_t beam = along.x > 0 ? (plan_t){strip.x0 + from, strip.x0 + to, strip.z0, strip.z1}
                                        : (plan_t){strip.x0, strip.x1, strip.z0 + from, strip.z0 + to};
        mason_block(mason, beam, face, y + WALL_HEIGHT, (band_t){0.4f, 0, MOTIF_SCROLL});
    }
    return mason_wall(mason, strip, face, y + WALL_HEIGHT + 0.4f, EAVES_BANDS);
}

float works_post(works_t *works, float x, float z, float y) {
    return mason_column(&works->mason, plan_around(x, z, 0.2f, 0.2f), FACE_FRONT, y, POST_BANDS);
}

void works_approach(works_t *works, range_t z) {
    mason_pave(&works->mason, (plan_t){-APPROACH_HALF_WIDTH, APPROACH_HALF_WIDTH, z.min, z.max}, NO_STONE);
    for (int i = 0; i < 2 * (int)((z.max - z.min) / POST_SPACING); i++) {
        const int pair = i / 2;
        const float x = (APPROACH_HALF_WIDTH + 0.4f) * (i & 1 ? 1.0f : -1.0f),
                    at = z.min + POST_SPACING * ((float)pair + 0.6f);
        works_post(works, x, at, masonry_ground(works->mason.masonry, v3(x, 0, at)).height - 0.2f);
    }
}

float works_from_approach(range_t along, float x, float z) {
    return maxf(fabsf(x) - APPROACH_HALF_WIDTH - 0.4f, maxf(along.min - z, z - along.max));
}
