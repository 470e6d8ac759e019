/* A relic as it is laid, and the parts that the kinds share. Each call returns the height that it has
 * reached. */
#pragma once

#include "building/decay.h"
#include "building/mason.h"

#define FOOTING 0.7f     /* metres below the ground */
#define WALL_HEIGHT 3.0f /* of BASE_BANDS and FIGURE_BANDS together, and of COLUMN_BANDS */
#define DOOR_WIDTH 1.3f
#define DOOR_HEIGHT 2.6f
#define PODIUM_RISE 0.9f /* of PODIUM_BANDS */
#define TREAD 0.34f
#define RISER 0.225f /* at most */

/* How steep the sides of a breach are. */
#define SHEER ((range_t){2.2f, 3.2f})
#define STEEP ((range_t){1.0f, 1.8f})
#define SHALLOW ((range_t){0.4f, 0.9f})

/* A face as a member of a set. */
#define ON(face) (1U << FACE_##face)

extern const band_t BASE_BANDS[], FIGURE_BANDS[], EAVES_BANDS[], PODIUM_BANDS[], COLUMN_BANDS[];

typedef struct {
    mason_t mason;
    rng_t design; /* apart from the mason's, so that it does not depend on how the stones were cut */
    weak_spot_t weak_spots[BREACH_MAX];
    int weak_spot_count;
    float floor; /* the highest on which rubble may lie */
    range_t way; /* in z, along x = 0, which stays clear */
} works_t;

static inline v3_t plan_middle(plan_t plan, float y) {
    return box_centre(plan_box(plan, y, y));
}

bool works_chance(works_t *works, float chance);
/* Once the list is full, the rest of the relic holds. */
void works_weaken(works_t *works, float chance, weak_spot_t spot);

/* A moulded and paved platform of one PODIUM_RISE, whose footing goes down to `ground`. */
float works_podium(works_t *works, plan_t plan, float ground, float y);
/* A flight between cheeks, down from one side of a plan to the ground. */
void works_stairs(works_t *works, plan_t plan, face_t face, float width, float ground, float top);
/* Level metres that such a flight takes. */
float works_stairs_run(float rise);
/* A frame under a carved lintel, against the middle of one side of a plan. One that is shut has a slab. */
float works_door(works_t *works, plan_t plan, face_t face, float y, bool shut);
/* A room under a spire, with doors on a set of faces and false ones on the rest. */
float works_tower(works_t *works, plan_t plan, float y, int storeys, unsigned doors);
/* A row of columns along the middle of a strip, under beams and a cornice that fill the strip. */
float works_colonnade(works_t *works, plan_t strip, face_t face, int bays, float y);
/* A boundary stone. */
float works_post(works_t *works, float x, float z, float y);
/* Paving on the ground along x = 0, between boundary stones. */
void works_approach(works_t *works, range_t z);
/* Level metres from that. */
float works_from_approach(range_t along, float x, float z);
