/* The ground of the town, on the west bank where the river meets the tide. Everything about the town is
 * measured in its plan: x runs down the quay towards the sea, z inland from its edge, and y is over the sea.
 */
#pragma once

#include "land/country/country.h"
#include "props/basis.h"

#define QUAY_START (-12.0f)
#define QUAY_END 174.0f
#define QUAY_TOP 2.1f
#define QUAY_DEPTH 6.0f /* of its stonework, from its edge */
#define TOWN_BACK 132.0f
/* The middle and the radius of the fair, and of the oak wood. */
#define FAIR_X 208.0f
#define FAIR_Z 42.0f
#define FAIR_RADIUS 36.0f
#define WOOD_X 75.0f
#define WOOD_Z 205.0f
#define WOOD_RADIUS 66.0f
/* The beach below the fair: its middle and half length along x, and the z of its waterline and of its top. */
#define BEACH_X 206.0f
#define BEACH_HALF_LENGTH 19.0f
#define BEACH_FOOT (-7.0f)
#define BEACH_TOP 17.0f
#define CHANNEL_STEP 10.0f

enum { CHANNEL_POINTS = 26 };

typedef struct {
    uint32_t seed;
    basis_t plan;
    float channel[CHANNEL_POINTS]; /* the z of the river's middle, at each CHANNEL_STEP from an x of 0 */
} town_site_t;

void town_site_find(town_site_t *site, country_t *country);
float town_channel(const town_site_t *site, float x);
/* That of the streets, at a point of the plan. */
float town_height(const town_site_t *site, float x, float z);
/* At a point of the world. */
void town_site_shape(const town_site_t *site, float x, float z, landform_t *form);
