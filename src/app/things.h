/* The props that have names, as things that a visitor can go to. */
#pragma once

#include "app/app.h"
#include "sim/camera/viewpoint.h"

/* A kind, and which of that kind, from 1. All zero for none. */
typedef struct {
    int kind, ordinal;
} thing_name_t;

/* The last visit. */
typedef struct {
    const prop_t *prop;
    camera_mode_t way; /* as the option `camera` has it */
    v3_t pivot;        /* that it left the camera with */
} visited_t;

/* Those that every world has, which are known before one has grown. NULL past the last. */
const char *thing_kind(int index);
/* NULL if the world has not so many. */
const prop_t *thing_named(const world_t *world, thing_name_t name);
/* The first of its kind, in that case. */
const prop_t *thing_nearest_to_name(const world_t *world, thing_name_t name);
thing_name_t thing_name(const world_t *world, const prop_t *prop);
bool thing_is_rideable(const prop_t *prop);

/* Takes up a viewpoint in photo mode, with a thing for its subject. One that cannot be ridden is orbited. */
void thing_visit(app_t *app, const prop_t *prop, viewpoint_t viewpoint);
/* The one that the camera is still with, or NULL. */
const prop_t *thing_visited(const app_t *app);
