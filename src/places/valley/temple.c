#include "places/valley/temple.h"

#define WALL 0.7f
#define DOOR_WIDTH 1.3f
#define BALUSTER_HEIGHT 1.2f

/* clang-format off */
const band_t PLINTH[] = {{0.22f, 0.24f, MOTIF_DIAMONDS}, {0.2f, 0.18f, MOTIF_LOTUS, 0.08f}, {0.18f, 0.06f, MOTIF_BEADS}, {0}};
const band_t CORNICE[] = {{0.4f, 0.03f, MOTIF_SAGES}, {0.18f, 0.13f, MOTIF_BEADS, -0.07f}, {0.22f, 0.26f, MOTIF_LOTUS, -0.16f}, {0.2f, 0.33f, MOTIF_DIAMONDS}, {0}};
static const band_t CARVED_WALL[] = {{2.0f, 0, MOTIF_DEVATAS, .courses = 5}, {0.4f, 0, MOTIF_SCROLL}, {0}};
static const band_t TERRACE_STEP[] = {{0.2f, 0.12f, MOTIF_BEADS}, {0.18f, 0.06f, MOTIF_LOTUS, 0.1f}, {0.2f, -0.08f, MOTIF_DIAMONDS}, {0.16f, 0.04f, MOTIF_LOTUS, -0.1f}, {0.16f, 0.1f, MOTIF_BEADS}, {0}};
static const band_t PILLAR[] = {{0.2f, 0.09f, MOTIF_BEADS}, {0.18f, 0.05f, MOTIF_LOTUS}, {1.12f, 0, MOTIF_SCROLL}, {1.12f, 0, MOTIF_SCROLL}, {0.18f, 0.05f, MOTIF_BEADS}, {0.2f, 0.11f, MOTIF_LOTUS}, {0}};
static const band_t STOREY[] = {{0.22f, 0.08f, MOTIF_BEADS}, {0.9f, 0, MOTIF_DEVATAS, .courses = 2}, {0.2f, 0.1f, MOTIF_BEADS}, {0.24f, 0.24f, MOTIF_LOTUS, -0.12f}, {0.2f, 0.32f, MOTIF_DIAMONDS}, {0}};
static const band_t BUD[] = {{0.3f, 0, MOTIF_LOTUS}, {0.34f, 0.1f, MOTIF_LOTUS}, {0.26f, -0.1f, MOTIF_BEADS}, {0.3f, -0.22f, MOTIF_LOTUS}, {0.34f, -0.36f, MOTIF_LOTUS}, {0}};
/* clang-format on */

/* The heights of PLINTH and CARVED_WALL together, and of PILLAR. */
#define WALL_HEIGHT 3.0f
#define DOOR_HEIGHT 2.6f

static plan_t mirrored(plan_t plan, int side) {
    return side > 0 ? plan : (plan_t){-plan.x1, -plan.x0, plan.z0, plan.z1};
}

static float build_terrace(mason_t *mason, const site_t *site) {
    const terrace_t *terrace = &site->terrace;
    const float stair_half = 1.7f, tread = 0.36f;
    plan_t plan = plan_around(0, 0, terrace->half_width, terrace->half_depth);
    plan_t top = plan_grown(plan, -TERRACE_SETBACK * (float)(terrace->steps - 1)),
           paved = plan_grown(top, -0.9f);
    float level = TERRACE_RISE * (float)terrace->steps;
    mason->flags = BLOCK_BEDDED;
    mason_open(mason, (plan_t){-stair_half - 0.9f, stair_half + 0.9f, paved.z1, 99}, -9, 9);
    for (int step = 0; step < terrace->steps; step++) {
        plan_t ring = plan_grown(plan, -TERRACE_SETBACK * (float)step);
        float thickness = step == terrace->steps - 1 ? 0.9f : TERRACE_SETBACK - 0.12f,
              y = TERRACE_RISE * (float)step;
        mason_ring(mason, ring, thickness, 0, -0.7f, (band_t[]){{y + 0.7f, 0.12f}, {0}});
        mason_ring(mason, ring, thickness, 0, y, TERRACE_STEP);
    }
    mason->opening_count = 0;
    mason_pave(mason, paved, level);

    int stairs = 4 * terrace->steps;
    float foot = plan.z1 + 4 * tread;
    for (int i = 0; i < stairs; i++) {
        /* Each flight ends on a landing as deep as the terrace's own step. */
        int flight = i / 4;
        float front = foot - tread * (float)(i % 4) - (float)flight * maxf(TERRACE_SETBACK, 4 * tread);
        float back = i == stairs - 1 ? paved.z1
                     : i % 4 == 3    ? foot - (float)(flight + 1) * maxf(TERRACE_SETBACK, 4 * tread)
                                     : front - tread;
        mason_wall(mason, (plan_t){-stair_half, stair_half, back, front}, FACE_FRONT, -0.6f,
                   (band_t[]){{0.6f + level * (float)i / (float)stairs},
                              {level / (float)stairs, 0, MOTIF_PLAIN, -0.07f},
                              {0}});
    }
    for (int i = 0; i < 2 * terrace->steps; i++) { /* the cheeks of the stairs */
        int flight = i / 2;
        float front = foot + 0.3f - 1.5f * (float)flight, y = TERRACE_RISE * (float)flight + 0.15f;
        plan_t cheek =
            mirrored((plan_t){stair_half + 0.12f, stair_half + 0.78f,
                              flight == terrace->steps - 1 ? paved.z1 + 0.12f : front - 1.26f, front},
                     i & 1 ? 1 : -1);
        mason_block(mason, cheek, FACE_FRONT, -0.6f, (band_t){y + 0.6f});
        mason_pillar(mason, cheek, FACE_FRONT, y, TERRACE_STEP);
    }
    mason->flags = 0;
    return level;
}

/* Jambs, colonnettes and a carved lintel, standing against a wall. Returns the height of the lintel's top. */
static float frame_door(mason_t *mason, plan_t wall, face_t face, float from, float y) {
    plan_t whole = plan_beside(wall, face, DOOR_WIDTH + 1.5f, from, from + 0.42f);
    v3_t centre = box_centre(plan_box(whole, y, y)), out = face_outward(face), along = v3_cross(V3_UP, out);
    const float height = DOOR_HEIGHT - 0.2f;
    for (int side = -1; side <= 1; side += 2) {
        v3_t jamb = v3_step(v3_step(centre, along, (float)side * (DOOR_WIDTH / 2 + 0.13f)), out, -0.08f);
        v3_t pilaster = v3_step(centre, along, (float)side * (DOOR_WIDTH / 2 + 0.53f));
        mason_block(mason, plan_around(jamb.x, jamb.z, 0.13f, 0.13f), face, y,
                    (band_t){height, 0, MOTIF_REEDS});
        mason_pillar(mason, plan_around(pilaster.x, pilaster.z, 0.17f, 0.17f), face, y,
                     (band_t[]){{0.25f, 0.04f, MOTIF_BEADS},
                                {height - 0.5f, 0, MOTIF_SCROLL},
                                {0.25f, 0.04f, MOTIF_LOTUS},
                                {0}});
    }
    y = mason_block(mason, whole, face, y + height, (band_t){0.2f, 0, MOTIF_REEDS});
    y = mason_block(mason, whole, face, y, (band_t){0.62f, 0, MOTIF_SCENE});
    mason_socket(
        mason,
        (socket_t){SOCKET_LINTEL, v3_step(v3_step(v3(centre.x, y, centre.z), out, 0.22f), along, 0.9f), out});
    return y;
}

static void open_window(mason_t *mason, v3_t at, face_t face, float floor) {
    v3_t out = face_outward(face), along = v3_cross(V3_UP, out),
         reach = v3_step(v3_scale(along, 0.65f), out, 0.75f);
    mason_open(mason, plan_around(at.x, at.z, fabsf(reach.x), fabsf(reach.z)), floor + 1,
               floor + 1 + BALUSTER_HEIGHT);
    for (int i = -2; i <= 2; i++) {
        v3_t foot = v3_step(v3_step(v3(at.x, floor + 1, at.z), along, 0.25f * (float)i), out, 0.12f);
        mason_socket(mason, (socket_t){SOCKET_BALUSTER, foot, out});
    }
}

static float build_walls(mason_t *mason, plan_t plan, face_t face, float y) {
    return mason_wall(mason, plan, face, mason_wall(mason, plan, face, y, PLINTH), CARVED_WALL);
}

float temple_spire(mason_t *mason, plan_t plan, float y, int storeys) {
    float half = (plan.x1 - plan.x0) / 2, first = half;
    for (int storey = 0; storey < storeys; storey++) {
        /* Each is a smaller copy of the one below, and they shrink ever faster, like a bud. */
        float up = (float)(storey + 1) / (float)storeys,
              next = maxf(first * (0.9f - 0.2f * up - 0.38f * up * up), 0.6f);
        next = minf(next, half - 0.12f);
        plan_t core = plan_grown(plan, next - half);
        mason->scale = 0.55f + 0.27f * next;
        float ledge = minf(half - next + 0.22f * mason->scale, 0.62f), clear = 0.1f * mason->scale;
        float top = mason_ring(mason, core, minf(1.1f, next), 0.14f, y, STOREY);
        for (face_t face = FACE_FRONT; face <= FACE_LEFT && ledge > clear + 0.14f; face++) {
            mason_pediment(mason, plan_beside(core, face, 1.05f * next, clear, ledge), face, y,
                           1.08f * mason->scale);
            /* A small tower on each corner rounds off the outline. */
            plan_t side = plan_beside(core, face, 2 * next + clear + ledge, clear, ledge);
            v3_t corner = v3_step(box_centre(plan_box(side, 0, 0)), v3_cross(V3_UP, face_outward(face)),
                                  next + (clear + ledge) / 2);
            mason_pillar(
                mason, plan_around(corner.x, corner.z, (ledge - clear) / 2, (ledge - clear) / 2), face, y,
                (band_t[]){
                    {0.5f, 0, MOTIF_SAGES}, {0.34f, -0.04f, MOTIF_LOTUS}, {0.26f, -0.09f, MOTIF_LOTUS}, {0}});
        }
        plan = core;
        half = next;
        y = top;
    }
    mason->scale = 1.15f * half;
    y = mason_pillar(mason, plan_grown(plan, -0.3f * half), FACE_FRONT, y, BUD);
    mason->scale = 1;
    return y;
}

static float build_tower(mason_t *mason, layout_t *layout, plan_t plan, float level, int storeys) {
    const float thickness = 1.15f;
    mason_open(mason, plan_beside(plan, FACE_FRONT, DOOR_WIDTH, -thickness - 0.1f, 0.4f), level,
               level + DOOR_HEIGHT);
    for (face_t face = FACE_RIGHT; face <= FACE_LEFT; face += 2) {
        mason_open(mason, plan_beside(plan, face, DOOR_WIDTH - 0.2f, -thickness - 0.1f, 0.4f), level,
                   level + DOOR_HEIGHT);
    }
    float y = mason_ring(mason, plan, thickness, 0, level, PLINTH);
    y = mason_ring(mason, plan, thickness, 0, y, CARVED_WALL);
    y = mason_ring(mason, plan, thickness, 0, y,
                   (band_t[]){{1.2f, 0, MOTIF_PLAIN, .courses = 3},
                              {0.2f, 0.1f, MOTIF_BEADS},
                              {1.6f, 0, MOTIF_DEVATAS, .courses = 4},
                              {0}});
    y = mason_ring(mason, plan, thickness, 0.16f, y, CORNICE);
    mason->opening_count = 0;
    mason_pediment(mason, plan_beside(plan, FACE_BACK, DOOR_WIDTH + 1.5f, 0.26f, 0.68f), FACE_BACK,
                   frame_door(mason, plan, FACE_BACK, 0.26f, level), 1.7f);
    /* The image sits against the back wall. A stone within it stops the walker. */
    const float z = plan.z0 + thickness + 0.55f;
    mason->flags = BLOCK_BEDDED;
    const float seat = mason_pillar(mason, plan_around(0, z, 0.68f, 0.42f), FACE_FRONT, level, TERRACE_STEP);
    mason_block(mason, plan_around(0, z - 0.09f, 0.13f, 0.07f), FACE_FRONT, seat, (band_t){0.75f});
    mason->flags = 0;
    layout->image = v3(0, seat, z);
    mason_socket(mason, (socket_t){SOCKET_STATUE, layout->image, v3(0, 0, 1)});
    return temple_spire(mason, plan, y, storeys);
}

/* The hall that leads from the head of the stairs to the tower's door. */
static void build_porch(mason_t *mason, plan_t plan, float level) {
    plan_t sides = plan, front = {plan.x0, plan.x1, plan.z1 - WALL, plan.z1};
    sides.z1 = front.z0;
    mason_open(mason, plan_beside(plan, FACE_FRONT, DOOR_WIDTH, -WALL - 0.1f, 0.4f), level,
               level + DOOR_HEIGHT);
    float eaves = 0;
    for (int side = -1; side <= 1; side += 2) {
        face_t face = side > 0 ? FACE_RIGHT : FACE_LEFT;
        plan_t wall = mirrored((plan_t){plan.x1 - WALL, plan.x1, sides.z0, sides.z1}, side);
        open_window(mason, box_centre(plan_box(wall, 0, 0)), face, level);
        eaves = mason_wall(mason, wall, face, build_walls(mason, wall, face, level), CORNICE);
    }
    float top = mason_wall(
        mason, front, FACE_FRONT, build_walls(mason, front, FACE_FRONT, level),
        (band_t[]){{0.4f, 0, MOTIF_SAGES}, {0.2f, 0.1f, MOTIF_BEADS}, {0.4f, 0.2f, MOTIF_SCROLL}, {0}});
    mason->opening_count = 0;
    mason_vault(mason, sides, false, WALL, eaves);
    mason_pediment(mason, (plan_t){plan.x0 - 0.15f, plan.x1 + 0.15f, front.z0, front.z1 + 0.1f}, FACE_FRONT,
                   top, 2.7f);
    mason_pediment(mason, plan_beside(plan, FACE_FRONT, DOOR_WIDTH + 1.5f, 0.26f, 0.68f), FACE_FRONT,
                   frame_door(mason, plan, FACE_FRONT, 0.26f, level), 1.7f);
}

/* The same roof on two rows of pillars. */
static void build_portico(mason_t *mason, plan_t plan, float level) {
    const int bays = maxi((int)((plan.z1 - plan.z0) / 1.5f), 1);
    const float bay = (plan.z1 - plan.z0 - WALL) / (float)bays, beams = level + WALL_HEIGHT;
    const band_t beam = {0.4f, 0, MOTIF_SCROLL};
    const plan_t front = {plan.x0, plan.x1, plan.z1 - WALL, plan.z1};
    plan_t sides = plan;
    sides.z1 = front.z0;
    float eaves = 0;
    for (int side = -1; side <= 1; side += 2) {
        const face_t face = side > 0 ? FACE_RIGHT : FACE_LEFT;
        const float x = (float)side * (plan.x1 - WALL / 2);
        for (int i = 0; i <= bays; i++) {
            const float z = plan.z0 + WALL / 2 + bay * (float)i;
            mason_column(mason, plan_around(x, z, 0.24f, 0.24f), FACE_FRONT, level, PILLAR);
            if (i < bays)
                mason_block(mason,
                            (plan_t){x - WALL / 2, x + WALL / 2, i ? z : plan.z0,
                                     i == bays - 1 ? front.z0 + 0.25f : z + bay},
                            face, beams, beam);
        }
        eaves = mason_wall(mason, mirrored((plan_t){plan.x1 - WALL, plan.x1, sides.z0, sides.z1}, side), face,
                           beams + beam.height, CORNICE + 1);
    }
    mason_block(mason, (plan_t){plan.x0, plan.x1, front.z0 + 0.25f, front.z1}, FACE_FRONT, beams, beam);
    mason_wall(mason, front, FACE_FRONT, beams + beam.height, CORNICE + 1);
    mason_vault(mason, sides, false, WALL, eaves);
    mason_pediment(mason, (plan_t){plan.x0 - 0.15f, plan.x1 + 0.15f, front.z0, front.z1 + 0.1f}, FACE_FRONT,
                   eaves, 2.7f);
}

/* `plan` is for the right-hand side. */
static void build_gallery(mason_t *mason, plan_t plan, int side, bool pillared, float level) {
    plan_t back = {plan.x0, plan.x1, plan.z0, plan.z0 + WALL},
           front = {plan.x0, plan.x1, plan.z1 - WALL, plan.z1};
    int bays = (int)((plan.x1 - plan.x0) / (pillared ? 1.5f : 2.2f));
    float bay = (plan.x1 - plan.x0 - (pillared ? 0.7f : 0)) / (float)bays, line = plan.z1 - WALL / 2;
    for (int i = 0; i < bays + pillared; i++) {
        float x = (float)side * (plan.x0 + bay * (float)i + (pillared ? 0.35f : bay / 2));
        if (!pillared) {
            open_window(mason, v3(x, 0, line), FACE_FRONT, level);
            continue;
        }
        mason_column(mason, plan_around(x, line, 0.22f, 0.22f), FACE_FRONT, level, PILLAR);
        if (i == bays) continue;
        float from = plan.x0 + bay * (float)i + (i ? 0.35f : 0),
              to = i == bays - 1 ? plan.x1 : plan.x0 + bay * (float)(i + 1) + 0.35f;
        mason_block(mason, mirrored((plan_t){from, to, front.z0, front.z1}, side), FACE_FRONT,
                    level + WALL_HEIGHT, (band_t){0.4f, 0, MOTIF_SCROLL});
        mason_socket(mason,
                     (socket_t){SOCKET_LINTEL,
                                v3(x + (float)side * bay / 2, level + WALL_HEIGHT + 0.9f, plan.z1 + 0.34f),
                                v3(0, 0, 1)});
    }
    if (!pillared) build_walls(mason, mirrored(front, side), FACE_FRONT, level);
    mason_wall(mason, mirrored(front, side), FACE_FRONT, level + WALL_HEIGHT + (pillared ? 0.4f : 0),
               CORNICE + pillared);
    float eaves = mason_wall(mason, mirrored(back, side), FACE_BACK,
                             build_walls(mason, mirrored(back, side), FACE_BACK, level), CORNICE);
    mason->opening_count = 0;
    mason_vault(mason, mirrored(plan, side), true, WALL, eaves);
}

/* What ends a gallery: a turret, or a plain gable. */
static void build_pavilion(mason_t *mason, plan_t gallery, int side, int storeys, float level) {
    face_t face = side > 0 ? FACE_RIGHT : FACE_LEFT;
    if (storeys == 0) {
        plan_t wall =
            mirrored((plan_t){gallery.x1, gallery.x1 + WALL, gallery.z0 - 0.2f, gallery.z1 + 0.2f}, side);
        mason_open(mason, plan_beside(wall, face, DOOR_WIDTH, -WALL - 0.1f, 0.4f), level,
                   level + DOOR_HEIGHT);
        mason_pediment(mason, wall, face,
                       mason_wall(mason, wall, face, build_walls(mason, wall, face, level), CORNICE), 2.9f);
    } else {
        plan_t plan =
            mirrored(plan_around(gallery.x1 + 1.84f, (gallery.z0 + gallery.z1) / 2 + 0.5f, 1.5f, 1.5f), side);
        mason_open(mason, plan_beside(plan, FACE_FRONT, 1.0f, -WALL - 0.1f, 0.4f), level,
                   level + DOOR_HEIGHT);
        float y =
            mason_ring(mason, plan, WALL, 0, mason_ring(mason, plan, WALL, 0, level, PLINTH), CARVED_WALL);
        y = mason_ring(mason, plan, WALL, 0, y, (band_t[]){{0.8f, 0, MOTIF_PLAIN, .courses = 2}, {0}});
        y = mason_ring(mason, plan, WALL, 0.12f, y, CORNICE);
        mason->opening_count = 0;
        mason_pediment(mason, plan_beside(plan, FACE_FRONT, DOOR_WIDTH + 1.5f, 0.35f, 0.77f), FACE_FRONT,
                       frame_door(mason, plan, FACE_FRONT, 0.35f, level), 1.4f);
        temple_spire(mason, plan, y, storeys);
    }
    mason->opening_count = 0;
}

static void build_causeway(mason_t *mason, const site_t *site) {
    const float half = 2.0f, span = 1.7f;
    float start = site->terrace.half_depth + 1.92f, end = 29;
    mason_pave(mason, (plan_t){-half, half, start, end}, NO_STONE);
    /* A serpent's body on short posts runs down either side. */
    for (int i = 0; i < 2 * (int)((end - start - 4) / span); i++) {
        int post = i / 2;
        float x = (half + 0.3f) * (i & 1 ? 1.0f : -1.0f), z = start + 0.4f + span * (float)post;
        face_t face = i & 1 ? FACE_LEFT : FACE_RIGHT;
        if (fabsf(masonry_ground(mason->masonry, v3(x, 0, z + span / 2)).from_path) < 6) continue;
        mason_block(mason, plan_around(x, z, 0.24f, 0.24f), face, -0.7f, (band_t){0.95f});
        mason_block(mason, plan_around(x, z, 0.18f, 0.18f), face, 0.25f, (band_t){0.3f, 0, MOTIF_LOTUS});
        mason_block(mason, (plan_t){x - 0.15f, x + 0.15f, z, z + span}, face, 0.55f,
                    (band_t){0.27f, 0, MOTIF_LOTUS, 0.06f});
    }
}

/* A small hall beside the causeway, on the side away from the trail. */
static void build_library(mason_t *mason, layout_t *layout, rng_t *rng) {
    const float x = rng_between(rng, -8.2f, -7.2f);
    const float z = rng_between(rng, 16, 17.5f);
    const plan_t plan = plan_around(x, z, 1.7f, 2.1f);
    const float floor = masonry_ground(mason->masonry, v3(x, 0, z)).height + 0.15f;
    layout->library = v3(x, floor, z);
    mason->flags = BLOCK_BEDDED;
    mason_ring(mason, plan_grown(plan, 0.75f), WALL + 0.75f, 0, floor - 1.2f, (band_t[]){{1.2f}, {0}});
    mason->flags = 0;
    for (face_t face = FACE_RIGHT; face <= FACE_LEFT; face += 2)
        mason_open(mason, plan_beside(plan, face, DOOR_WIDTH, -WALL - 0.1f, 0.4f), floor,
                   floor + DOOR_HEIGHT);
    open_window(mason, v3(x, 0, plan.z1 - WALL / 2), FACE_FRONT, floor);
    const float y =
        mason_ring(mason, plan, WALL, 0, mason_ring(mason, plan, WALL, 0, floor, PLINTH), CARVED_WALL);
    mason_ring(mason, plan, WALL, 0.1f, y, CORNICE);
    mason->opening_count = 0;
    mason_pediment(mason, plan_beside(plan, FACE_RIGHT, DOOR_WIDTH + 1.5f, 0.35f, 0.77f), FACE_RIGHT,
                   frame_door(mason, plan, FACE_RIGHT, 0.35f, floor), 1.5f);
}

layout_t temple_build(mason_t *mason, const site_t *site) {
    const terrace_t *terrace = &site->terrace;
    /* The design has a stream of its own, so that it does not depend on how the stones were cut. */
    rng_t design = rng_named(site->seed, "temple", 0, 0), *rng = &design;
    float level = build_terrace(mason, site), inset = TERRACE_SETBACK * (float)(terrace->steps - 1) + 0.5f;
    float half = rng_between(rng, 2.6f, 3.5f), middle = -(terrace->half_depth - inset) + half + 0.7f;
    int storeys = 4 + rng_below(rng, 2);
    layout_t layout = {.chamber = v3(0, level, middle), .pillared_side = rng_below(rng, 2) ? 1 : -1};
    plan_t tower = plan_around(0, middle, half, half);
    layout.tower_top = build_tower(mason, &layout, tower, level, storeys);
    float porch = minf(rng_between(rng, 3.2f, 4.8f), terrace->half_depth - inset - 1.3f - tower.z1);
    layout.porch_end = tower.z1 + 0.25f + porch;
    layout.tower_half_width = half;
    (rng_below(rng, 2) ? build_portico : build_porch)(
        mason, (plan_t){-2.0f, 2.0f, tower.z1 + 0.25f, layout.porch_end}, level);
    float fig_x = 0;
    for (int side = -1; side <= 1; side += 2) {
        static const int TURRET_STOREYS[] = {0, 0, 0, 2, 3, 4};
        int turret = TURRET_STOREYS[rng_below(rng, COUNT(TURRET_STOREYS))];
        float end = terrace->half_width - inset - (turret ? 3.4f : rng_between(rng, 1, 2));
        plan_t gallery = {half + 0.25f, end, middle - 1.8f, middle + 1.8f};
        build_gallery(mason, gallery, side, side == layout.pillared_side, level);
        build_pavilion(mason, gallery, side, turret, level);
        if (side == layout.pillared_side)
            layout.wing_end = end;
        else
            fig_x = (float)side * mixf(gallery.x0, end, rng_between(rng, 0.55f, 0.85f));
    }
    mason_socket(mason, (socket_t){SOCKET_FIG, v3(fig_x, 0, middle + 0.8f), v3(0, 0, 1)});
    build_causeway(mason, site);
    build_library(mason, &layout, rng);
    return layout;
}
