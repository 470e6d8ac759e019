/* Moves the walker's body out of masonry. Positions are of the feet, in the world. */
#pragma once

#include "places/scenery.h"

typedef struct {
    v3_t feet;     /* moved out of any stone */
    float support; /* the highest stone that the feet can stand on, or NO_STONE */
    bool bumped;   /* the head has met a ceiling */
    bool stuck;    /* there is no room for a body here */
} depenetration_t;

depenetration_t depenetrate_masonry(const masonry_t *masonry, v3_t feet);
/* Out of each building in turn. */
depenetration_t depenetrate_buildings(const scenery_t *scenery, v3_t feet);
