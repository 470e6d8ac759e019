/* Relics: the lesser ruins that lie all over the land, at most one in each cell of a grid. Every one shapes
 * the ground, and the nearest is built in a slot that they share. Unlike a place, they need no origin. */
#pragma once

#include "land/country/country.h"
#include "places/scenery.h"

#define RELIC_CELL 2600.0
/* Metres that a relic keeps from the edges of its cell, so that no spot is so near to two. */
#define RELIC_MARGIN 650.0f

typedef enum {
    RELIC_SHRINE,
    RELIC_PYRAMID,
    RELIC_CAUSEWAY,
    RELIC_TANK,
    RELIC_TOMBS,
    RELIC_KINDS
} relic_kind_t;

typedef struct {
    relic_kind_t kind;
    uint32_t seed;
    spot_t spot;                  /* its middle */
    float level;                  /* of its court */
    v3_t axis;                    /* level; the way that a visitor faces on arriving */
    float half_width, half_depth; /* of its stonework */
    int count;                    /* of its towers, tiers, spans, flights or tombs */
    float blend;                  /* metres beyond its court, in which the land regains its height */
} relic_t;

typedef struct relics relics_t;

relics_t *relics_begin(country_t *country, arena_t *arena);

/* These two give NULL if there is none. What they give lasts until the land is next asked about. */
const relic_t *relic_in_cell(relics_t *relics, int column, int row);
/* `reach` is at most RELIC_MARGIN. */
const relic_t *relic_near(relics_t *relics, spot_t spot, float reach);

const char *relic_kind_name(relic_kind_t kind);
/* Open ground in front of it, from which it is seen along its axis. */
spot_t relic_entrance(const relic_t *relic);

/* Changes what country_at() gave for the same spot and cell. */
void relics_shape(relics_t *relics, spot_t spot, float cell, landform_t *form);
/* They hold whether or not a relic is built. */
plant_rules_t relics_plant_rules(relics_t *relics);

/* Whether the slot holds all of this one. */
bool relics_hold(const relics_t *relics, const relic_t *relic);
/* Does a millisecond or two of the work on it. The slot must not be in any scenery. */
void relics_build_step(relics_t *relics, const relic_t *relic, const flora_t *flora);
/* Adds what the slot holds to the ends of the scenery's lists, measured from `origin`. */
void relics_enter(relics_t *relics, scenery_t *scenery, spot_t origin, const flora_t *flora);
void relics_withdraw(scenery_t *scenery);
