/* Who lives in the town. Hours are those in which they are about. */
#pragma once

#include "places/town/rounds.h"
#include "props/maker.h"

#define WORKING_HOURS ((range_t){6.5f, 20})
#define FAIR_HOURS ((range_t){8.5f, 23})
#define ALL_HOURS ((range_t){0, 24})

/* As maker_at() gives, but on the paving or the quay. */
static inline maker_t maker_on_street(const maker_t *maker, float x, float z, float turns) {
    maker_t moved = maker_at(maker, x, 0, z, turns);
    maker_settle(&moved);
    moved.frame.origin.y = maxf(moved.frame.origin.y + PAVING_LIFT, QUAY_TOP);
    return moved;
}

/* Someone at the maker's origin, who faces along its z and goes with its joint. */
inhabitant_t *make_post(maker_t maker, action_t action, role_t role, range_t hours);
/* Two or three who talk, on the ground round the maker's origin. */
void make_gathering(maker_t maker, range_t hours);
/* So many more rounds, and those who walk them. */
void make_walkers(const maker_t *plan, street_net_t *net, int rounds);
