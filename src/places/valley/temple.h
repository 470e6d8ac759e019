/* The grammar: lays out whole buildings from the seed, as they were when new. */
#pragma once

#include "building/mason.h"
#include "places/valley/site.h"

typedef struct {
    v3_t chamber; /* the middle of its floor */
    v3_t gate;    /* the middle of the passage, on the ground */
    v3_t image;   /* the middle of its seat */
    v3_t library; /* the middle of its floor */
    float tower_top, tower_half_width;
    float porch_end;   /* its z */
    int pillared_side; /* -1 or 1 */
    int fig_side;      /* of the gate; likewise */
    float wing_end;    /* how far out the pillared gallery runs */
} layout_t;

layout_t temple_build(mason_t *mason, const site_t *site);
/* The gate, the enclosure wall and the stones that announce them. */
void gate_build(mason_t *mason, const site_t *site, layout_t *layout);

/* Profiles that the buildings share. */
extern const band_t PLINTH[], CORNICE[];
/* A tapering stack of storeys on a plan, ending in a lotus bud. */
float temple_spire(mason_t *mason, plan_t plan, float y, int storeys);
