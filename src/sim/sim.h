/* Everything that moves, advanced in fixed steps whatever the frame rate. */
#pragma once

#include "packet/sea.h"
#include "sim/boats/fleet.h"
#include "sim/camera/camera.h"
#include "sim/encounters.h"
#include "sim/walker/brush.h"
#include "sim/walker/gait.h"
#include "sim/walker/passenger.h"
#include "sim/walker/stroke.h"
#include "sim/walker/walker.h"

#define SIM_STEP (1.0 / 60)

typedef enum { FOOTFALL_STEP, FOOTFALL_JUMP, FOOTFALL_LAND, FOOTFALL_STROKE } footfall_kind_t;

typedef struct {
    footfall_kind_t kind;
    double time;
    float strength; /* 0 to 1 */
    int side;       /* -1 left, 1 right, 0 both */
    ground_t ground;
} footfall_t;

enum { FOOTFALL_MAX = 8 };

/* How far the walker's eye and heading were from where a step on or off has put them. */
typedef struct {
    v3_t offset;
    float turn;
    float seconds, left; /* in which that is made up */
} glide_t;

typedef struct {
    world_t *world;
    cover_t *cover;
    double time; /* seconds of world time */
    double owed; /* of it, not yet stepped */
    sea_t sea;
    wildlife_t wildlife;
    roaming_t roaming;
    encounters_t encounters;
    fleet_t fleet;

    spot_t walker_origin; /* from which the walker and their traces are measured; as a rule, the world's */
    intent_t intent;
    bool jump_asked; /* outlives a key press shorter than a step */
    walker_t walker;
    gait_t gait;
    stroke_t stroke;
    brush_t brush;
    passenger_t passenger; /* while they are one, `walker` follows from it, and `gait` is measured as it is */
    glide_t glide;
    v3_t eye, eye_before; /* after the last step, and after the one before */
    camera_rig_t rig;
    float own_fov;                      /* that the visitor walks with; 0 for WALKER_FOV */
    bool following;                     /* the camera is behind the walker, and not in their head */
    bool steady;                        /* the head does not bob */
    footfall_t footfalls[FOOTFALL_MAX]; /* the latest; whoever takes them resets the count */
    int footfall_count;
    print_t prints[PRINT_MAX];           /* a ring */
    unsigned prints_made, prints_washed; /* the second counts the times that the sea has worn one down */
    float wet_below, wetness; /* the metres of the body that have been in water, and how wet they still are */
    float boom;               /* metres that the following camera would like to be behind */
} sim_t;

static inline spot_t sim_walker_spot(const sim_t *sim) {
    return spot_step(sim->walker_origin, sim->walker.feet.x, sim->walker.feet.z);
}
/* If not, the camera has left them far behind, and they wait as they were. */
static inline bool sim_has_walker(const sim_t *sim) {
    return sim->walker_origin.x == sim->world->origin.x && sim->walker_origin.z == sim->world->origin.z;
}
/* Where the visitor is: the walker, or the camera while they fly. */
spot_t sim_visitor_spot(const sim_t *sim);

/* On whatever is below the point, or swimming if it is in or just over deep water. */
void sim_stand(sim_t *sim, v3_t above, v3_t facing);
/* Whether that would leave them swimming. */
bool sim_would_swim(const sim_t *sim, v3_t eye);
/* On one of the paths at home, at a share of its length. */
void sim_go_to(sim_t *sim, int path, float share);
/* Turns the walker: radians, right and up. */
void sim_look(sim_t *sim, float yaw, float pitch);
void sim_intend(sim_t *sim, intent_t intent);
/* Tells the animals the hour and the rain. The first call brings them into the world. */
void sim_set_climate(sim_t *sim, float hour, float rain);
/* From 0 to 1. The sea follows it at once. */
void sim_set_wind(sim_t *sim, float wind);
/* Gives the camera's new surroundings the animals that belong there. */
void sim_tell_animals(sim_t *sim);
/* Brings out an animal of a kind, if any could be near the camera. */
void sim_summon(sim_t *sim, figure_kind_t kind);
/* For a camera that has just been put down: brings out the kinds that are there at once. */
void sim_populate(sim_t *sim);
void sim_advance(sim_t *sim, double seconds);
/* How far this moment is from the step before to the last. */
float sim_share_of_step(const sim_t *sim);
/* What the props' joints go by at this moment. */
joint_moment_t sim_moment(const sim_t *sim);
basis_t sim_joint_pose(const sim_t *sim, int joint);
/* The walker's, at this moment. */
v3_t sim_eye(const sim_t *sim);
camera_t sim_camera(const sim_t *sim);
/* Poses the walker or the animal in a slot below FIGURE_MAX as it is at this moment. Returns false if there
 * is none about. */
bool sim_figure(const sim_t *sim, int slot, figure_t *figure);
/* The angle that the figure in a slot spans from a point, at most; 0 if there is none. */
float sim_figure_angle(const sim_t *sim, int slot, v3_t eye);
/* A figure of some kind at its ease on the ground, for showing alone. */
void sim_portrait(const sim_t *sim, figure_kind_t kind, v3_t place, float heading, figure_t *figure);
/* Whether a camera there would be inside the walker's head. */
bool sim_in_head(const sim_t *sim, v3_t position);
/* The share of a path's length at its point nearest to the visitor. */
float sim_progress(const sim_t *sim, int path);
