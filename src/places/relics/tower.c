/* The tower that most relics have. */
#include "places/relics/works.h"

#define THICKNESS 0.8f
#define ROOM_FOR_IMAGE 2.15f /* the least half width that has it */
#define TALL_ABOVE 1.9f      /* the half width from which a tower has an attic */

/* clang-format off */
static const band_t ATTIC[] = {{0.8f, 0, MOTIF_PLAIN, .courses = 2}, {0.18f, 0.09f, MOTIF_BEADS}, {0.5f, 0, MOTIF_SAGES}, {0}};
static const band_t FRIEZE[] = {{0.45f, 0, MOTIF_SAGES}, {0}};
static const band_t STOREY[] = {{0.2f, 0.07f, MOTIF_DIAMONDS}, {0.95f, 0, MOTIF_DEVATAS, .courses = 2}, {0.26f, 0.18f, MOTIF_LOTUS, -0.14f}, {0.2f, 0.28f, MOTIF_BEADS}, {0}};
static const band_t FINIAL[] = {{0.26f, 0, MOTIF_BEADS}, {0.36f, 0.12f, MOTIF_LOTUS}, {0.28f, -0.1f, MOTIF_LOTUS}, {0.32f, -0.24f, MOTIF_LOTUS}, {0.36f, -0.38f, MOTIF_BEADS}, {0}};
static const band_t PINNACLE[] = {{0.55f, 0, MOTIF_SAGES}, {0.32f, -0.04f, MOTIF_LOTUS}, {0.28f, -0.09f, MOTIF_LOTUS}, {0}};
/* clang-format on */

/* Gables and pinnacles on the ledge round a storey. */
static void dress_ledge(mason_t *mason, plan_t core, float ledge, float y) {
    const float half = (core.x1 - core.x0) / 2, clear = 0.09f * mason->scale, side = (ledge - clear) / 2;
    const v3_t middle = plan_middle(core, 0);
    for (face_t face = FACE_FRONT; face <= FACE_LEFT && side > 0.07f; face++) {
        mason_pediment(mason, plan_beside(core, face, half, clear, ledge), face, y, 1.1f * mason->scale);
        const v3_t out = face_outward(face);
        const v3_t corner = v3_step(middle, v3_add(out, v3_cross(V3_UP, out)), half + clear + side);
        mason_pillar(mason, plan_around(corner.x, corner.z, side, side), face, y, PINNACLE);
    }
}

static float build_spire(mason_t *mason, plan_t plan, float y, int storeys) {
    const float widest = (plan.x1 - plan.x0) / 2;
    float half = widest;
    for (int storey = 1; storey <= storeys; storey++) {
        const float up = (float)storey / (float)storeys;
        const float next = minf(maxf(widest * (0.9f - up * (0.24f + 0.32f * up)), 0.6f), half - 0.12f);
        plan = plan_grown(plan, next - half);
        mason->scale = 0.55f + 0.27f * next;
        dress_ledge(mason, plan, minf(half - next + 0.2f * mason->scale, 0.6f), y);
        y = mason_ring(mason, plan, minf(1.1f, next), 0.16f, y, STOREY);
        half = next;
    }
    mason->scale = 1.15f * half;
    y = mason_pillar(mason, plan_grown(plan, -0.3f * half), FACE_FRONT, y, FINIAL);
    mason->scale = 1;
    return y;
}

static void seat_image(mason_t *mason, plan_t room, float y) {
    const v3_t at = v3(plan_middle(room, 0).x, 0, room.z0 + 0.55f);
    mason->flags = BLOCK_BEDDED;
    y = mason_pillar(mason, plan_around(at.x, at.z, 0.66f, 0.42f), FACE_FRONT, y, PODIUM_BANDS);
    mason_block(mason, plan_around(at.x, at.z - 0.09f, 0.13f, 0.07f), FACE_FRONT, y, (band_t){0.75f});
    mason->flags = 0;
    mason_socket(mason, (socket_t){SOCKET_STATUE, v3(at.x, y, at.z), v3(0, 0, 1)});
}

static void weaken(works_t *works, plan_t plan, float eaves, float top) {
    const float half = (plan.x1 - plan.x0) / 2;
    const v3_t corner = v3_heading(PI / 4 + PI / 2 * (float)rng_below(&works->design, 4), 0);
    const float shoulder = rng_between(&works->design, eaves - 1.5f, eaves + 1.5f);
    works_weaken(
        works, 0.75f,
        (weak_spot_t){v3_step(plan_middle(plan, shoulder), corner, 1.5f * half + 0.4f), SHEER, 3.5f});
    works_weaken(
        works, 0.3f,
        (weak_spot_t){v3_step(plan_middle(plan, mixf(eaves, top, 0.55f)), corner, -0.4f * half), SHALLOW, 9});
}

float works_tower(works_t *works, plan_t plan, float y, int storeys, unsigned doors) {
    mason_t *mason = &works->mason;
    const float half = (plan.x1 - plan.x0) / 2;
    for (face_t face = FACE_FRONT; face <= FACE_LEFT; face++) {
        if (doors >> face & 1)
            mason_open(mason, plan_beside(plan, face, DOOR_WIDTH, -THICKNESS - 0.1f, 0.4f), y,
                       y + DOOR_HEIGHT);
    }
    float eaves = mason_ring(mason, plan, THICKNESS, 0, y, BASE_BANDS);
    eaves = mason_ring(mason, plan, THICKNESS, 0, eaves, FIGURE_BANDS);
    mason->opening_count = 0;
    eaves = mason_ring(mason, plan, THICKNESS, 0.04f, eaves, half > TALL_ABOVE ? ATTIC : FRIEZE);
    eaves = mason_ring(mason, plan, THICKNESS + 0.1f, 0.14f, eaves, EAVES_BANDS);
    for (face_t face = FACE_FRONT; face <= FACE_LEFT; face++)
        works_door(works, plan, face, y, !(doors >> face & 1));
    if (half >= ROOM_FOR_IMAGE && !(doors & ON(BACK))) seat_image(mason, plan_grown(plan, -THICKNESS), y);
    const float top = build_spire(mason, plan, eaves, storeys);
    weaken(works, plan, eaves, top);
    return top;
}
