/* Finds what a view sees, picks its levels of detail, and lists it front to back. It makes no GL call. */
#pragma once

#include "packet/packet.h"
#include "render/land/horizon.h"
#include "render/scene/draw_list.h"
#include "render/tier.h"

/* Two levels are dithered together over this share of the distance at which they change. */
#define BLEND_WIDTH 0.12f

#define NOD_PERIOD 256.0f /* seconds, in which every plant nods a whole number of times */

/* What bends the plants, now and in the last frame. */
typedef struct {
    double time;
    float nod_time; /* the same, wrapped to NOD_PERIOD so that a float holds it */
    float since;    /* seconds since the last frame */
    const bends_t *bends, *bends_before;
    float wind;
    const joint_poses_t *joints_before; /* NULL if they are not known */
} motion_t;

motion_t motion_between(double before, double now, const bends_t *bends_before, const bends_t *bends,
                        float wind);

typedef struct {
    const world_t *world;
    cover_t *cover;
    const props_t *props;        /* or NULL */
    const joint_poses_t *joints; /* NULL to leave out what moves */
    const plot_t *alone;         /* if set, the only plants that there are */
    const exhibit_t *exhibit;    /* likewise the only prop, and then there is no land */
    v3_t eye;                    /* from which distances are measured */
    float detail;
    float cover_reach;
    float ring_cells;         /* a patch of ground is split within this many of its own cells */
    float plant_reach;        /* metres; 0 for no limit */
    float ground_reach;       /* metres */
    const horizon_t *horizon; /* of the camera's own view, which alone has the country's water; or NULL */
    float nearest;            /* anything closer is detailed as if it were this far */
    bool uniform;             /* and so is anything further: for a cache, which must not depend on the eye */
    bool blend;               /* dither between levels */
    bool hosts_only;          /* no climbers or epiphytes */
    layer_t largest;
    layer_t smallest;       /* the first and the last layer that are drawn */
    const motion_t *motion; /* NULL for still air */
} cull_t;

/* Narrows it for a camera that is wholly under water. */
cull_t cull_for_diver(cull_t cull);
cull_t cull_for_camera(const packet_t *packet, const tier_t *tier, const motion_t *motion);
/* Empties the list, and fills it by all of those below, with less detail if it would overflow. */
void cull_all(draw_list_t *list, const view_t *view, const cull_t *cull);

void cull_plants(draw_list_t *list, const view_t *view, const cull_t *cull);
void cull_ground(draw_list_t *list, const view_t *view, const cull_t *cull);
void cull_rocks(draw_list_t *list, const view_t *view, const cull_t *cull);
void cull_props(draw_list_t *list, const view_t *view, const cull_t *cull);
/* `plain` lists every block as a bare box. */
void cull_blocks(draw_list_t *list, const view_t *view, const cull_t *cull, bool plain);

/* Two steps of cull_plants(). The first finds the plots that may be in view, nearest first. */
void cull_plots(draw_list_t *list, const view_t *view, const cull_t *cull);
/* Moves the plants that have been sighted into the list; if `sorted`, nearest first. */
void cull_sighted(draw_list_t *list, const view_t *view, const cull_t *cull, bool sorted);
