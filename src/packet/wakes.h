/* The track that a boat or a swimmer has left on the sea. */
#pragma once

#include "core/vec.h"

#include "shared.h"

typedef struct {
    v3_t at;     /* where its bow was, */
    float age;   /* so many seconds ago, */
    float speed; /* and its metres a second then */
} wake_point_t;

typedef struct {
    float half_length, half_beam;     /* 0 for none */
    wake_point_t points[WAKE_POINTS]; /* the latest first */
} wake_t;
