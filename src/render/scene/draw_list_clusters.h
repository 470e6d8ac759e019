/* Writes a mesh into a draw list, cluster by cluster. It is the innermost loop of culling, and so is inline.
 */
#pragma once

#include "render/scene/draw_list.h"

_Static_assert(sizeof(instance_t) == 40 && offsetof(instance_t, run) == 12 &&
                   offsetof(instance_t, keep) == 38,
               "instance_bits_t");

enum { KEEP_SHIFT = 48 }; /* in `look` */

/* `keep` is its two bytes, the first of them lowest. */
static inline void add_clusters(draw_list_t *list, const mesh_t *mesh, instance_bits_t instance,
                                uint32_t keep) {
    const uint64_t look = instance.look | (uint64_t)keep << KEEP_SHIFT;
    uint32_t first = mesh->first;
    for (unsigned left = mesh->batches; left; left &= left - 1) {
        batch_t batch = (batch_t)__builtin_ctz(left);
        uint32_t end = first + mesh->counts[batch], cluster = (uint32_t)BATCH_SHAPES[batch].vertices;
        /* Wood is opaque and cannot be dithered, so it goes with the finer of two levels. */
        if (batch_is_wood(batch) & ((keep & 255) > 0)) first = end;
        int count = list->counts[batch];
        for (; first < end && count < BATCH_INSTANCE_MAX; first += cluster) {
            instance_t *added = &list->instances[batch][count++];
            memcpy(added, &instance.position, sizeof instance.position);
            added->run = first << 8 | (end - first < cluster ? end - first : cluster);
            memcpy((char *)added + offsetof(instance_t, turn), &instance.turn_and_bend, sizeof(lanes_t));
            memcpy((char *)added + offsetof(instance_t, lean), &look, sizeof look);
        }
        if (first < end) list->dropped++;
        list->counts[batch] = count;
        first = end;
    }
}
