/* The frame packet: all that the renderer is told about one moment. The simulation fills it, and the renderer
 * reads nothing else but the world. */
#pragma once

#include "packet/camera.h"
#include "packet/crowd.h"
#include "packet/exhibit.h"
#include "packet/figure.h"
#include "packet/joints.h"
#include "packet/lamps.h"
#include "packet/sea.h"
#include "packet/traces.h"
#include "packet/wakes.h"
#include "world/cover.h"

#include "shared.h"

typedef enum { SWATCH_NONE, SWATCH_TILE, SWATCH_LEAF, SWATCH_CARD, SWATCH_FIGURE } swatch_kind_t;

/* One texture, shown flat instead of the scene, or one kind of figure, standing by the plant that is alone.
 */
typedef struct {
    swatch_kind_t kind;
    int layer;
    float aspect;
} swatch_t;

typedef struct {
    const world_t *world;
    cover_t *cover; /* the world's ground cover, which grows where it is first asked for */

    camera_t camera;
    float focus;   /* metres; 0 lets the lens choose */
    bool own_eyes; /* the camera is in the head of the figure in WALKER_SLOT */

    double time;     /* seconds of world time */
    double eye_time; /* seconds by which exposure and focus adapt; they pass in a paused world too */
    float hour;
    float rain;          /* 0 to 1 */
    bool far_showers;    /* places have showers of their own */
    float soak;          /* 0 to 1: the rain that has not yet dried */
    float flash;         /* of lightning, 0 to 1 */
    float flash_bearing; /* radians */

    const sea_t *sea; /* with the wind */

    const plot_t *alone;      /* if set, the only plants that there are */
    const exhibit_t *exhibit; /* if set as well, the only prop */
    swatch_t swatch;

    figure_t figures[FIGURE_MAX];        /* by slot; one that is too small to see is not present */
    print_t prints[PRINT_MAX];           /* a ring, in which print number n is at n % PRINT_MAX */
    unsigned prints_made, prints_washed; /* the second changes whenever the sea wears one down */
    bends_t bends;
    ripple_t rings[RING_MAX]; /* the latest first */
    lamps_t lamps;
    const props_t *props; /* NULL if there are none near enough to be seen */
    joint_poses_t joints;
    wake_t wakes[WAKE_MAX];
    crowd_t crowd;
} packet_t;
