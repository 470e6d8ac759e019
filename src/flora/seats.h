/* The places on a plant where an animal can sit. */
#pragma once

#include "flora/foliage.h"

typedef enum { SEAT_BRANCH, SEAT_LEAF, SEAT_BARK, SEAT_KINDS } seat_kind_t;

typedef struct {
    v3_t position; /* on a leaf's midrib, or on the axis of a level branch or of a trunk */
    v3_t along;
    float radius; /* of the wood; 0 for a leaf */
    float sway, phase;
    float bareness; /* 1 if none of the plant's other leaves are near, down to 0 among many */
} seat_t;

typedef struct {
    seat_t *list;
    int count;
} seats_t;

enum { SEAT_MAX = 40 };

/* Fills each kind's list, which has room for SEAT_MAX. Where there are more, it keeps the lowest and barest.
 */
void seats_find(seats_t seats[SEAT_KINDS], const skeleton_t *skeleton, const foliage_form_t *forms);
