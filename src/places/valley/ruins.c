#include "places/valley/ruins.h"

#include "building/decay.h"

static void ruin(ruins_t *ruins, const site_t *site, arena_t scratch) {
    const v3_t chamber = ruins->layout.chamber, gate = ruins->layout.gate;
    const float side = (float)ruins->layout.pillared_side;
    const range_t steep = {1.0f, 1.8f}, shallow = {0.5f, 1.0f};
    const weak_spot_t weak_spots[] = {
        {v3(side * (ruins->layout.wing_end - 0.8f), chamber.y + 3.0f, chamber.z + 1),
         steep}, /* a gallery's roof */
        {v3(-side * 5.6f, chamber.y + 4.9f, chamber.z - 1.6f), steep},
        {v3(side * 3.9f, chamber.y + 6.4f, chamber.z + 3.4f), steep}, /* a shoulder of the tower */
        {v3(-1.2f, chamber.y + 5.0f, chamber.z + 5.2f), steep}, /* the porch's roof, which lets the sun in */
        {v3(side * 2.2f, chamber.y + 9.4f, chamber.z + 2.4f), steep},
        {v3(side * 2.3f, chamber.y + 4.3f, chamber.z + 7.6f), steep}, /* a corner of the porch's gable */
        {v3(gate.x + side * 3.0f, gate.y + 5.6f, gate.z + 1), steep},
        {v3(gate.x - side * 5.8f, gate.y + 1.7f, gate.z), steep},
        {v3(gate.x - 9.5f, gate.y + 0.9f, gate.z), shallow},
        {v3(gate.x + 8.5f, gate.y + 1.0f, gate.z), shallow},
    };
    const decay_desc_t desc = {
        .seed = site->seed,
        .weak_spots = weak_spots,
        .weak_spot_count = COUNT(weak_spots),
        .platform = {.half_width = site->terrace.half_width,
                     .half_depth = site->terrace.half_depth,
                     .rise = TERRACE_RISE,
                     .stair_half_width = 3,
                     .front = 20},
        .floor = chamber.y,
        .floor_front = 12,
        .way = {chamber.z - 2, 31}, /* from the chamber to the end of the causeway */
        .path = &site->trail,
        .brace = gate,
    };
    decay_ruin(&ruins->masonry, &desc, scratch);
}

void ruins_build(ruins_t *ruins, const site_t *site, arena_t scratch) {
    masonry_begin(&ruins->masonry, &site->temple, site_terrain(site));
    mason_t mason = {.masonry = &ruins->masonry, .rng = rng_make(site->seed + 50), .scale = 1};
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
