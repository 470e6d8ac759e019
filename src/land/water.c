#include "land/water.h"

float water_surface(water_t water) {
    return water.level - clampf(2 * (water.outside - WATER_MARGIN), 0, 2);
}
