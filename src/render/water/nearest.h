/* Picks the nearest few of a list, without sorting all of it. */
#pragma once

#include "places/scenery.h"

typedef struct {
    int wanted; /* at most SCENERY_MAX; the rest starts as zero */
    int count;
    struct {
        int index;
        float distance;
    } items[SCENERY_MAX]; /* the nearest first */
} nearest_t;

static inline void nearest_offer(nearest_t *nearest, int index, float distance) {
    int at = nearest->count;
    for (; at > 0 && nearest->items[at - 1].distance > distance; at--) {
        if (at < nearest->wanted) nearest->items[at] = nearest->items[at - 1];
    }
    if (at == nearest->wanted) return;
    nearest->items[at].index = index;
    nearest->items[at].distance = distance;
    nearest->count = mini(nearest->count + 1, nearest->wanted);
}
