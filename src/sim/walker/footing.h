/* How the walker's body meets masonry. Positions are of the feet, in the world. */
#pragma once

#include "building/masonry.h"

typedef struct {
    v3_t feet;     /* moved out of any stone */
    float support; /* the highest stone that the feet can stand on, or NO_STONE */
    bool bumped;   /* the head has met a ceiling */
    bool stuck;    /* there is no room for a body here */
} footing_t;

footing_t footing_find(const masonry_t *masonry, v3_t feet);
