/* The map of roofs: the highest stone over each place, under which no rain falls. */
#pragma once

#include "places/scenery.h"
#include "render/resources.h"

/* Into the land's atlas. */
void roofs_upload(resources_t *res, const scenery_t *scenery, arena_t scratch);
