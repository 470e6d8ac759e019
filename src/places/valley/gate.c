#include "places/valley/temple.h"

#define PASSAGE_HALF_WIDTH 1.35f
#define GATE_HALF_DEPTH 1.7f
#define FOOTING 1.6f /* metres below the trail, so that a wall still meets ground that falls away */

static const band_t FOOTINGS[] = {{FOOTING, 0.26f, MOTIF_PLAIN, .courses = 4}, {0}};

/* Two piers that corbel in over the trail, under a pediment and a spire. */
static void build_gatehouse(mason_t *mason, v3_t at) {
    enum { CORBELS = 5 };
    plan_t plan = plan_around(at.x, at.z, 3.5f, GATE_HALF_DEPTH);
    float spring = at.y + 3.4f;
    mason_open(mason, plan_around(at.x, at.z, PASSAGE_HALF_WIDTH, 9), at.y - 9, spring);
    for (int i = 0; i < CORBELS; i++) {
        float half = PASSAGE_HALF_WIDTH - 0.22f * (float)(i + 1);
        mason_open(mason, plan_around(at.x, at.z, half, 9), spring + 0.4f * (float)i + 0.11f,
                   spring + 0.4f * (float)(i + 1) + 0.11f);
    }
    mason->openings[0].max.y += 0.11f; /* off the joints, so that no course is laid as a lintel */
    static const band_t UPPER[] = {{2.0f, 0, MOTIF_DEVATAS, .courses = 5},
                                   {0.4f, 0, MOTIF_SCROLL},
                                   {0.2f, 0.14f, MOTIF_BEADS, -0.08f},
                                   {0.2f, 0.3f, MOTIF_LOTUS, -0.14f},
                                   {0.4f, 0.34f, MOTIF_RIBS, 0.14f},
                                   {0.4f, 0.2f, MOTIF_RIBS, 0.26f},
                                   {0.4f, -0.1f, MOTIF_DIAMONDS},
                                   {0.8f, -0.14f, MOTIF_SAGES, .courses = 2},
                                   {0}};
    float top = 0;
    for (int row = 0; row < 3; row++) {
        /* Three leaves of masonry from front to back; the middle one is rough. */
        float depth = 2 * GATE_HALF_DEPTH / 3, z = plan.z0 + depth * (float)row,
              inset = row == 1 ? -0.35f : 0;
        plan_t leaf = {plan.x0 + inset, plan.x1 - inset, z, z + depth};
        face_t face = row ? FACE_FRONT : FACE_BACK;
        const band_t rough[] = {
            {FOOTING + 5.4f, 0, MOTIF_PLAIN, .courses = 18}, {1.0f, 0, MOTIF_PLAIN, .courses = 3}, {0}};
        if (row == 1) {
            mason_wall(mason, leaf, face, at.y - FOOTING, rough);
            continue;
        }
        top = mason_wall(mason, leaf, face, at.y - FOOTING, FOOTINGS);
        top = mason_wall(mason, leaf, face, mason_wall(mason, leaf, face, top, PLINTH), UPPER);
        top = mason_wall(mason, leaf, face, top, CORNICE);
        v3_t out = face_outward(face);
        mason_pediment(mason, plan_beside(plan, face, 4.6f, -0.42f, 0.2f), face, top, 2.0f);
        for (int side = -1; side <= 1; side += 2) {
            v3_t lip = v3_step(v3(at.x + 1.1f * (float)side, top - 0.1f, at.z), out, GATE_HALF_DEPTH + 0.36f);
            mason_socket(mason, (socket_t){SOCKET_LINTEL, lip, out});
            v3_t post = v3_step(v3(at.x + (float)side * (PASSAGE_HALF_WIDTH + 0.42f), 0, at.z), out,
                                GATE_HALF_DEPTH + 0.7f);
            mason_column(mason, plan_around(post.x, post.z, 0.24f, 0.24f), face, at.y - 0.8f,
                         (band_t[]){{1.1f, 0.09f},
                                    {0.22f, 0.06f, MOTIF_LOTUS},
                                    {1.3f, 0, MOTIF_SCROLL},
                                    {1.2f, 0, MOTIF_SCROLL},
                                    {0.2f, 0.05f, MOTIF_BEADS},
                                    {0.22f, 0.1f, MOTIF_LOTUS},
                                    {0}});
        }
    }
    mason->opening_count = 0;
    float neck = mason_ring(
        mason, plan_around(at.x, at.z, GATE_HALF_DEPTH - 0.45f, GATE_HALF_DEPTH - 0.45f), 1.0f, 0.1f, top,
        (band_t[]){{2.0f, 0, MOTIF_PLAIN, .courses = 5}, {0.24f, 0.15f, MOTIF_LOTUS}, {0}});
    temple_spire(mason, plan_around(at.x, at.z, GATE_HALF_DEPTH - 0.45f, GATE_HALF_DEPTH - 0.45f), neck, 2);
    for (face_t face = FACE_RIGHT; face <= FACE_LEFT; face += 2) {
        mason_vault(mason, plan_beside(plan, face, 2 * GATE_HALF_DEPTH - 0.9f, -2.2f, -0.1f), true, 0.8f,
                    top);
    }
}

static void build_enclosure(mason_t *mason, v3_t gate, float side) {
    static const band_t WALL[] = {{FOOTING + 0.4f, 0.1f, MOTIF_PLAIN, .courses = 5},
                                  {2.0f, 0, MOTIF_PLAIN, .courses = 5},
                                  {0.2f, 0.1f, MOTIF_BEADS},
                                  {0.3f, 0.2f, MOTIF_RIBS, 0.25f},
                                  {0.3f, -0.15f, MOTIF_SAGES},
                                  {0}};
    float from = 3.86f, to = from + 1, longest = rng_between(&mason->rng, 15, 22);
    /* It stops at the brook, and where the ground leaves it. */
    while (to < longest) {
        ground_t ground = masonry_ground(mason->masonry, v3(gate.x + side * (to + 1), 0, gate.z));
        if (ground.wetness > 0.85f || fabsf(ground.height - gate.y) > FOOTING - 0.2f) break;
        to += 1;
    }
    mason->flags = BLOCK_LEANS;
    plan_t plan = {gate.x + minf(side * from, side * to), gate.x + maxf(side * from, side * to),
                   gate.z - 0.45f, gate.z + 0.35f};
    mason_wall(mason, plan, FACE_FRONT, gate.y - FOOTING, WALL);
    mason->flags = 0;
}

static void set_waystones(mason_t *mason, const site_t *site) {
    static const band_t STONE[] = {
        {0.62f, 0.1f}, {0.6f, 0, MOTIF_SAGES, 0.07f}, {0.16f, -0.06f, MOTIF_LOTUS}, {0}};
    for (int i = 0; i < 5; i++) {
        float t = 0.63f + 0.032f * (float)i + 0.01f * rng_unit(&mason->rng);
        v3_t beside =
            v3_step(site_trail_point(site, t), v3_right_of(site_view(site, t)), i & 1 ? 1.45f : -1.45f);
        v3_t at = masonry_from_world(mason->masonry, beside);
        mason->flags = BLOCK_BEDDED;
        mason_column(mason, plan_around(at.x, at.z, 0.2f, 0.13f), FACE_FRONT,
                     masonry_ground(mason->masonry, at).height - 0.5f, STONE);
    }
    mason->flags = 0;
}

/* Steps down into the pool, on its shore nearest the temple. */
static void build_landing(mason_t *mason, const site_t *site) {
    v3_t at = v3_add(masonry_from_world(mason->masonry, site->pool.centre), v3(-14, 0, 0));
    float level = at.y;
    while (masonry_ground(mason->masonry, at).height > level) at.x += 0.25f;
    at.x += 0.8f;
    while (masonry_ground(mason->masonry, at).height < level) at.z += 0.25f;
    mason->flags = BLOCK_BEDDED;
    for (int i = 0; i < 5; i++) {
        float z = at.z + 0.2f - 0.6f * (float)i;
        mason_wall(mason, (plan_t){at.x - 1.5f, at.x + 1.5f, z - 0.6f, z}, FACE_BACK, level - 3,
                   (band_t[]){{3.48f - 0.2f * (float)i}, {0}});
    }
    for (int side = -1; side <= 1; side += 2) {
        mason_pillar(mason, plan_around(at.x + 1.95f * (float)side, at.z - 1.7f, 0.34f, 0.9f), FACE_BACK,
                     level - 3,
                     (band_t[]){{2.8f}, {0.45f, 0, MOTIF_DIAMONDS}, {0.2f, 0.04f, MOTIF_LOTUS}, {0}});
    }
    mason->flags = 0;
}

void gate_build(mason_t *mason, const site_t *site, layout_t *layout) {
    v3_t at = layout->gate = masonry_from_world(mason->masonry, site->gate.centre);
    build_gatehouse(mason, at);
    for (int side = -1; side <= 1; side += 2) build_enclosure(mason, at, (float)side);
    layout->fig_side = hash_key(site->seed, hash_name("gate")) & 1 ? 1 : -1;
    const float fig_side = (float)layout->fig_side;
    mason_socket(mason, (socket_t){SOCKET_FIG, v3(at.x + 2.75f * fig_side, 0, at.z + 1.45f),
                                   v3_unit(v3(0.2f * fig_side, 0, 1))});
    set_waystones(mason, site);
    build_landing(mason, site);
}
