/* The four qualities. Every tier runs every effect; they differ only in how finely they sample. */
#pragma once

typedef enum { TIER_LOW, TIER_MEDIUM, TIER_HIGH, TIER_ULTRA, TIER_COUNT } tier_id_t;

typedef struct {
    const char *name;
    float render_scale;                  /* of the scene against the canvas */
    float detail;                        /* scales the distances at which levels of detail change */
    int finest_level;                    /* of detail; 0 or 1 */
    float cover_reach;                   /* metres around the camera that have ground cover */
    float tree_reach;                    /* and that have trees, one by one */
    float ring_cells;                    /* from 21 to 40: how finely the ground is drawn */
    int tile_size, leaf_size, card_size; /* texels along a side */
    int near_shadow_size;
    float near_shadow_span; /* metres */
    int cached_shadow_size;
    int shadow_taps, occlusion_taps, air_steps, lens_taps;
    int drops;       /* in the fall */
    int figure_size; /* of the figures' atlas */
    int fur_shells;  /* on the nearest of them */
} tier_t;

extern const tier_t TIERS[TIER_COUNT];
