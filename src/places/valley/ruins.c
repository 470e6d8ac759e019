#include "places/valley/ruins.h"

#include "building/decay.h"

typedef struct {
    weak_spot_t spots[BREACH_MAX];
    v3_t bottoms[BREACH_MAX];
    int count;
} weak_spots_t;

/* Every seed has its own share of ruin: some lose a wing, some a face of the tower, and some its whole top.
 */
static weak_spots_t choose_weak_spots(const layout_t *layout, uint32_t seed) {
    const v3_t chamber = layout->chamber, gate = layout->gate, library = layout->library;
    const float side = (float)layout->pillared_side, half = layout->tower_half_width;
    const range_t sheer = {2.2f, 3.2f}, steep = {1.0f, 1.8f}, shallow = {0.5f, 1.0f};
    const struct {
        float chance;
        weak_spot_t spot;
    } candidates[] = {
        /* The galleries. */
        {1, {v3(side * (layout->wing_end - 0.8f), chamber.y + 2.6f, chamber.z + 1), steep, 4}},
        {0.5f, {v3(side * (layout->wing_end + 0.5f), chamber.y + 0.8f, chamber.z + 1.2f), steep, 9}},
        {0.7f, {v3(-side * 5.0f, chamber.y + 4.4f, chamber.z - 1.6f), steep, 3}},
        /* A shoulder of the tower, a face of it, and its top. */
        {0.7f, {v3(side * (half + 0.6f), chamber.y + 6.0f, chamber.z + half + 0.4f), steep, 3}},
        {0.5f, {v3(side * (half + 0.4f), chamber.y + 7.6f, chamber.z + half), sheer, 9}},
        {0.35f, {v3(-side * 1.6f, layout->tower_top - 3.6f, chamber.z + 0.8f), shallow, 9}},
        /* The porch's roof, and a corner of its gable. */
        {1, {v3(-1.0f, chamber.y + 4.4f, layout->porch_end - 2.2f), steep, 3}},
        {0.6f, {v3(side * 2.4f, chamber.y + 4.3f, layout->porch_end + 0.4f), steep, 3}},
        {1, {v3(library.x - 1.3f, library.y + 0.3f, library.z + 1.7f), steep, 9}},
        {1, {v3(library.x - 1.0f, library.y + 1.4f, library.z - 2.0f), steep, 9}},
        {0.75f, {v3(library.x + 2.2f, library.y + 1.9f, library.z + 1.2f), steep, 9}},
        /* The causeway's rails. */
        {1, {v3(-2.3f, library.y - 0.6f, library.z + 3.2f), {0.25f, 0.4f}, 2}},
        {1, {v3(-2.3f, library.y - 0.6f, library.z - 2.5f), {0.4f, 0.6f}, 2}},
        /* The gate, and its walls. */
        {1, {v3(gate.x - (float)layout->fig_side * 3.6f, gate.y + 2.7f, gate.z + 1.9f), {1.6f, 2.4f}, 9}},
        {1, {v3(gate.x - (float)layout->fig_side * 3.9f, gate.y + 3.0f, gate.z - 0.6f), {1.6f, 2.4f}, 9}},
        {1, {v3(gate.x - side * 5.8f, gate.y + 1.2f, gate.z), steep, 3}},
        {1, {v3(gate.x - 9.5f, gate.y + 0.6f, gate.z), shallow, 3}},
        {1, {v3(gate.x + 8.0f, gate.y + 0.6f, gate.z), shallow, 3}},
    };
    weak_spots_t chosen = {0};
    for (int i = 0; i < COUNT(candidates); i++) {
        if (hash_unit(hash_cell(seed + 38, i, 0)) >= candidates[i].chance) continue;
        chosen.bottoms[chosen.count] = candidates[i].spot.bottom;
        chosen.spots[chosen.count++] = candidates[i].spot;
    }
    return chosen;
}

static void ruin(ruins_t *ruins, const site_t *site, arena_t scratch) {
    const v3_t chamber = ruins->layout.chamber;
    const weak_spots_t weak = choose_weak_spots(&ruins->layout, site->seed);
    v3_t figs[FIG_MAX];
    int fig_count = 0;
    for (int i = 0; i < ruins->socket_count && fig_count < FIG_MAX; i++) {
        if (ruins->sockets[i].kind == SOCKET_FIG) figs[fig_count++] = ruins->sockets[i].position;
    }
    const v3_t sunward =
        masonry_from_world(&ruins->masonry, v3_add(ruins->masonry.origin, v3_unit(SITE_SUNWARD)));
    const decay_desc_t desc = {
        .seed = site->seed,
        .weak_spots = weak.spots,
        .weak_spot_count = weak.count,
        .platform = {.half_width = site->terrace.half_width,
                     .half_depth = site->terrace.half_depth,
                     .rise = TERRACE_RISE,
                     .stair_half_width = 3,
                     .front = 20},
        .floor = chamber.y,
        .floor_front = 12,
        .way = {chamber.z - 2, 31}, /* from the chamber to the end of the causeway */
        .path = &site->trail,
        /* The afternoon sun falls on the image. */
        .skylight = {v3_add(ruins->layout.image, v3(0, 0.95f, 0.15f)), sunward, 0.38f},
        .settling = {site->seed, weak.bottoms, figs, weak.count, fig_count, ruins->layout.gate},
    };
    decay_ruin(&ruins->masonry, &desc, scratch);
    for (int i = 0; i < ruins->socket_count; i++)
        ruins->sockets[i].position = settling_move(&desc.settling, ruins->sockets[i].position);
}

void ruins_build(ruins_t *ruins, const site_t *site, arena_t scratch) {
    masonry_begin(&ruins->masonry, &site->temple, site_terrain(site));
    mason_t mason = {
        .masonry = &ruins->masonry, .seed = site->seed, .rng = rng_make(site->seed + 50), .scale = 1};
    ruins->layout = temple_build(&mason, site);
    gate_build(&mason, site, &ruins->layout);
    ruins->socket_count = mason.socket_count;
    memcpy(ruins->sockets, mason.sockets, sizeof mason.sockets);
    ruin(ruins, site, scratch);
}

void ruins_overgrow(ruins_t *ruins, const site_t *site, flora_t *flora, arena_t *arena, arena_t scratch) {
    const overgrowth_desc_t desc = {
        .seed = site->seed,
        .masonry = &ruins->masonry,
        .shelter = &ruins->shelter,
        .sockets = ruins->sockets,
        .socket_count = ruins->socket_count,
        .path = &site->trail,
        .floor = ruins->layout.chamber.y,
    };
    overgrowth_grow(&ruins->overgrowth, &desc, flora, arena, scratch);
}
