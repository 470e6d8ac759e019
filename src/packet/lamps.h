/* Local lights: anything that shines on what is near it. */
#pragma once

#include "core/arena.h"
#include "core/vec.h"

#include "shared.h"

typedef struct {
    v3_t position;
    v3_t colour; /* irradiance at a metre, where the sun's is 12 and the moon's 0.04 */
    float reach; /* metres, at which its light has faded to nothing */
    float size;  /* metres, within which it grows little brighter */
    float spark; /* if it has no body to be seen by, a point is drawn that is this many times `colour` */
} lamp_t;

typedef struct {
    int count;
    lamp_t all[LAMP_MAX];
} lamps_t;

static inline void lamps_add(lamps_t *lamps, lamp_t lamp) {
    require_room(lamps->count < LAMP_MAX, "lamps");
    lamps->all[lamps->count++] = lamp;
}
