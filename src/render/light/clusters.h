/* Bins the lamps in view, so that a shader visits only those near its point. A cluster's lamps are the bits
 * that its three slabs share, so no list can overflow. Slabs follow the world's axes and not the screen's, so
 * the mirror uses them too. lamps.glsl reads the result. */
#pragma once

#include "packet/lamps.h"
#include "render/resources.h"
#include "render/view.h"

#include "frame.h"

/* The rows of lamp_map that one group of lamps has. */
typedef struct {
    uint32_t slabs[3][LAMP_SLABS][LAMP_GROUP / 32];
    float places[LAMP_GROUP][4];  /* relative position, and reach */
    float colours[LAMP_GROUP][4]; /* pre-exposed, and size */
    float effects[LAMP_GROUP][4]; /* the share of its light that the mist gets, and its spark */
} lamp_group_t;

typedef struct {
    int count;
    lamp_group_t groups[LAMP_MAX / LAMP_GROUP];
} clusters_t;

/* The slab at so many metres from the camera along any axis. The outermost go on for ever. */
int clusters_slab(float metres);
/* Takes the lamps that reach into a view or its mirror, and tells the frame of them. The frame must have its
 * exposure and its mirror. */
void clusters_fill(clusters_t *clusters, const lamps_t *lamps, const view_t *view, frame_block_t *frame);

void clusters_allocate(resources_t *res);
void clusters_send(const clusters_t *clusters, resources_t *res);
