/* Makes props, piece by piece. A maker is a frame to measure in and a way of working, and is copied freely.
 * Lengths are in metres, and angles in turns. */
#pragma once

#include "building/masonry.h"
#include "flora/plant.h"
#include "props/props.h"

/* The plants that are set among props. */
typedef struct {
    const flora_t *flora;
    plot_t plot;
    int room;
} garden_t;

typedef struct {
    props_t *props;
    masonry_t *solids;
    garden_t *garden;
    rng_t *rng;
    basis_t frame;
    v3_t anchor; /* where its origin is in the pattern of a material */
    finish_t finish;
    exposure_t exposure;
    int joint;
    bool on_wall;      /* what it makes lies on a wall that faces along z */
    bool solid;        /* its boxes stop the walker */
    struct folk *folk; /* who have posts among the props */
} maker_t;

/* Copies whose frame is moved and then turned: about y, anticlockwise from above, or about z, from x to y. */
maker_t maker_at(const maker_t *maker, float x, float y, float z, float turns);
maker_t maker_tipped(const maker_t *maker, float x, float y, float z, float turns);
/* A copy that is upright at a point, with a level unit vector for its x. */
maker_t maker_along(const maker_t *maker, v3_t origin, v3_t x);
/* Moves it up or down onto the ground. */
void maker_settle(maker_t *maker);
/* The height of the ground under a point, in the frame. */
float maker_ground(const maker_t *maker, float x, float z);

/* Draws from its generator. Make one in each statement. */
float maker_any(const maker_t *maker, float min, float max);
bool maker_chance(const maker_t *maker, float share);
/* One of a list, a little lighter or darker. */
finish_t maker_pick(const maker_t *maker, const finish_t *finishes, int count);
#define PICK(maker, finishes) maker_pick(maker, finishes, COUNT(finishes))

/* All that is made between these two is one prop. */
void prop_begin(const maker_t *maker, const char *name);
void prop_end(const maker_t *maker);
/* One with no pieces, which gives a name to something else that stands at the origin: whoever is on its
 * joint, or the plants that are set before a prop_end(). */
void prop_mark(const maker_t *maker, const char *name, float radius);
/* Where a rider's eye is, who faces along x. A prop keeps the last. */
void make_seat(const maker_t *maker, float x, float y, float z);

/* From a centre and three half sizes. */
prop_piece_t *make_piece(const maker_t *maker, int shape, float x, float y, float z, float half_x,
                         float half_y, float half_z);
prop_piece_t *make_box(const maker_t *maker, float left, float right, float foot, float top, float back,
                       float front);
/* What stops the walker, and is not drawn. */
void make_solid(const maker_t *maker, float left, float right, float foot, float top, float back,
                float front);
/* Narrows a box towards its top, to these shares in x and in z. */
void taper(prop_piece_t *box, float share_x, float share_z);
/* Turned about the upright through x and z, with three radii. */
prop_piece_t *make_round(const maker_t *maker, float x, float z, float foot, float top, float at_foot,
                         float at_belly, float at_top);
/* Between two points: squared timber with a half width, and something round with a radius. */
prop_piece_t *make_beam(const maker_t *maker, float x, float y, float z, float to_x, float to_y, float to_z,
                        float half);
prop_piece_t *make_rod(const maker_t *maker, float x, float y, float z, float to_x, float to_y, float to_z,
                       float radius);
/* From its lower edge to its upper, both of which run along x. It bulges along y if it slopes, and along z if
 * it hangs. */
prop_piece_t *make_sheet(const maker_t *maker, float left, float right, float y, float z, float to_y,
                         float to_z, float bulge);
/* Sets the four shares of a piece's profile. */
void set_profile(prop_piece_t *piece, float foot, float belly, float top, float other);

/* From here on, what it makes hangs from a new joint in its present frame. */
joint_t *make_joint(maker_t *maker, joint_kind_t kind, float rate, float amount);
void make_flame(const maker_t *maker, float x, float y, float z, float strength, int kind);
/* One of a species, whose x is the maker's. It is left out if the garden is full. */
void make_plant(const maker_t *maker, const char *species, float x, float y, float z, float scale);
void make_smoke(const maker_t *maker, float x, float y, float z);
