/* The rock face behind the pool: one grid, whose columns climb from under the ground, over the edge and back
 * to the plateau. Beds follow its rows and joints its columns, so that their edges are crisp. */
#pragma once

#include "flora/plant.h"
#include "land/rock_face.h"
#include "places/valley/land.h"

enum { CLIFF_COLUMNS = 385, CLIFF_ROWS = 161, CLIFF_TREE_MAX = 300, CLIFF_GROWTH_MAX = 4000 };

typedef struct {
    rock_point_t points[CLIFF_ROWS][CLIFF_COLUMNS]; /* from the site's cliff.centre */
    spout_t spouts[SPOUT_COUNT];
    plant_t plants[CLIFF_TREE_MAX + CLIFF_GROWTH_MAX];
    plot_t trees, growth;
} cliff_t;

void cliff_shape(cliff_t *cliff, const site_t *site);
/* Each notch of the lip has worn back, and down, by its own amount. */
typedef struct {
    float behind, worn;
    float aside; /* metres to the nearest notch; negative within one */
} lip_t;

lip_t cliff_lip(const cliff_t *cliff, const site_t *site, float across);
/* Metres by which rock and water have sunk on their way to it. */
float lip_sinking(lip_t lip, float behind);
void cliff_plant(cliff_t *cliff, const site_t *site, const flora_t *flora);

/* As rock_face_t's overlap(). */
float cliff_overlap(const cliff_t *cliff, const site_t *site, v3_t feet, float height, float radius);
