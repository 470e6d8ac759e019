/* Houses, from a grammar: storeys of walls, walls of bays, and a roof. A house is measured from the middle of
 * its front at floor level, with z towards the street. */
#pragma once

#include "places/town/people.h"
#include "props/goods.h"

#define WALL_THICKNESS 0.24f

/* What the parts of one house have in common. */
typedef struct {
    finish_t wall, dressing, roof;
    finish_t joinery, frames; /* of its door and shutters, and of its windows */
    float window_width, window_height;
    bool framed, shuttered, has_flowers;
    bool lights_street; /* its windows do, at night */
    bool crow_stepped;  /* its gables rise over the roof, in steps */
} house_look_t;

typedef enum { BAY_BLANK, BAY_WINDOW, BAY_DOOR, BAY_SHOP, BAY_HATCH, BAY_WAY_IN, BAY_WIDE_OPEN } bay_t;

/* One storey of one wall, centred on the maker's origin, with its face at a z of 0. Each bay is `usual`, but
 * for the one numbered `odd_bay`. */
typedef struct {
    float length, height;
    int bays, odd_bay;
    bay_t usual, odd;
} facade_t;

void make_facade(maker_t maker, const house_look_t *look, facade_t facade);
/* Its ridge runs along x, over the maker's origin, which is at the height of the eaves. */
void make_roof(maker_t maker, const house_look_t *look, float half_length, float half_span, float rise);
/* From the maker's origin up. */
void make_chimney(maker_t maker, float height, bool smokes);

/* Cornerstones. `side` is 1 at the right end of a front, and -1 at its left. */
void make_quoins(maker_t corner, const house_look_t *look, float side, float height);
/* A small roof on brackets, whose eaves are at the maker's origin. */
void make_pent_roof(maker_t maker, const house_look_t *look, float half, float out);
/* A bay window that is carried on a corbel. */
void make_oriel(maker_t maker, const house_look_t *look, float height);
void make_balcony(maker_t maker, const house_look_t *look, float half);
void make_turret(maker_t corner, const house_look_t *look, float height);
/* A footway along a front. */
void make_flagstones(maker_t level, float half_width);

/* `door` is the x of that, and `eaves` their height. */
void show_trade(maker_t level, const lot_t *lot, float door, float eaves);

/* `plan` is a maker in the town's plan. */
void make_house(const maker_t *plan, const lot_t *lot);
/* What is in a room that can be entered. */
void furnish_inn(maker_t room, float half_width, float depth, float height, float door);
void furnish_smithy(maker_t room, float half_width, float depth, float height, float door);
