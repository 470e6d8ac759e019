/* What a visitor on foot is offered by a ride, a boat or a landing. */
#pragma once

#include "sim/sim.h"

typedef enum {
    OFFER_NONE,
    OFFER_RIDE,
    OFFER_BOARD,
    OFFER_LEAVE,
    OFFER_CALL,
    OFFER_SKIP,
    OFFER_SAIL,
    OFFER_STEER,
    OFFER_RELEASE,
} offer_kind_t;

typedef struct {
    offer_kind_t kind;
    const char *subject; /* the kind of a prop; "island" or "town" to sail to; "wait" or "crossing" to skip */
    int index;           /* of a ride's prop, or of a hull */
} offer_t;

/* The first is for getting on or off, and the second for what can be done aboard. */
enum { OFFER_SLOTS = 2 };

offer_t offer_now(const sim_t *sim, int slot);
/* Takes one that has just been made. Returns true if that is a cut. */
bool offer_accept(sim_t *sim, offer_t offer);
