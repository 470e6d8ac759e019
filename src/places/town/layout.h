/* The town's streets, and the lots along them, in its plan. */
#pragma once

#include "places/town/site.h"
#include "props/props.h"

/* The middles of the square and of the tower's court. */
#define SQUARE_X 66.0f
#define SQUARE_Z 51.0f
#define TOWER_X 62.0f
#define TOWER_Z 110.0f

/* The corner of the map of the streets. */
#define DISTRICT_X (-45.0f)
#define DISTRICT_Z (-12.0f)

enum { STREET_MAX = 320, LOT_MAX = 240 };

/* A level rectangle. Its z axis is to the right of `along`, as the plan's is. */
typedef struct {
    v3_t centre, along;
    float half_length, half_width;
} patch_of_plan_t;

typedef enum { LOT_HOUSE, LOT_SHOP, LOT_WAREHOUSE, LOT_INN, LOT_SMITHY } lot_use_t;

typedef struct {
    patch_of_plan_t ground; /* its z axis points to the street */
    lot_use_t use;
    int storeys;
    float street_width;
    int terrace; /* the last lot of those that it adjoins, at any remove */
} lot_t;

typedef struct {
    patch_of_plan_t streets[STREET_MAX];
    lot_t lots[LOT_MAX];
    int street_count, lot_count;
    uint8_t cover[STREET_ROWS]
                 [STREET_COLUMNS]; /* 0 for bare ground, 1 for paving, or else metres of building */
} street_plan_t;

void layout_plan(street_plan_t *layout, uint32_t seed);
/* As in `cover`. */
int layout_cover(const street_plan_t *layout, float x, float z);
void layout_survey_sky(const street_plan_t *layout, uint8_t sky[STREET_ROWS][STREET_COLUMNS]);

/* Whether two overlap by more than a hand's breadth. */
bool patches_overlap(const patch_of_plan_t *a, const patch_of_plan_t *b);
