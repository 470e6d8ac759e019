#include "places/townsite/townsite.h"

#include "land/country/rivers.h"

#define RADIUS 175.0f
#define BLEND 260.0f      /* metres beyond that, in which the land regains its height */
#define FLOOR 2.0f        /* over the water, under which it is left as it is */
#define RELIEF_LEFT 10.0f /* metres over that, which the highest hill is brought down to */
#define SEARCH_STEP 30.0f
#define FROM_WATER 25.0f /* which leaves room for a path along the bank */

enum { RINGS = 3, RING_POINTS = 28, SEARCH_SIDE = 11 };

/* Where the river, with its bends, has its mouth. */
static v3_t find_mouth(const country_t *country) {
    const v3_t straight = v3_flat(drainage_mouth(&country->drainage));
    v3_t mouth = straight;
    for (int i = 0; i < 24; i++) {
        const v3_t unbent =
            spot_offset((spot_t){0}, rivers_unbend(country->seed, (spot_t){mouth.x, mouth.z}));
        mouth = v3_step(mouth, v3_sub(straight, unbent), 0.5f);
    }
    return mouth;
}

static bool is_dry(country_t *country, v3_t centre) {
    for (int i = 0; i < RINGS * RING_POINTS; i++) {
        const int ring = RINGS - i / RING_POINTS;
        const v3_t at =
            v3_step(centre, v3_heading(TAU * (float)i / RING_POINTS, 0), RADIUS * (float)ring / RINGS);
        const landform_t form = country_at(country, (spot_t){at.x, at.z}, 4);
        if (form.outside < (form.level > 0 ? FROM_WATER : 5)) return false;
    }
    return true;
}

/* The nearest dry land to the west of the mouth. */
static void plan(void *state, const planning_t *job) {
    const v3_t mouth = find_mouth(job->country);
    v3_t centre = v3_add(mouth, v3(-RADIUS - SEARCH_STEP * SEARCH_SIDE, 0, 0));
    for (int i = 0; i < SEARCH_SIDE * SEARCH_SIDE; i++) {
        const int west = i / SEARCH_SIDE, north = i % SEARCH_SIDE;
        const v3_t at = v3_sub(mouth, v3(RADIUS + SEARCH_STEP * (float)west, 0, SEARCH_STEP * (float)north));
        if (level_distance(at, mouth) < level_distance(centre, mouth) && is_dry(job->country, at))
            centre = at;
    }
    *(area_t *)state = (area_t){centre, v3_unit(v3_sub(mouth, centre)), RADIUS};
}

static void shape(const void *state, float x, float z, landform_t *form) {
    const area_t *site = state;
    if (square(x - site->centre.x) + square(z - site->centre.z) > square(RADIUS + BLEND)) return;
    const float over = maxf(form->ground.height - form->level - FLOOR, 0),
                left = over / (1 + over / RELIEF_LEFT);
    form->ground.height -= smoothstep(BLEND, 0, area_distance(site, v3(x, 0, z))) * (over - left);
}

const place_t TOWNSITE = {.state_bytes = sizeof(area_t), .plan = plan, .shape = shape};
