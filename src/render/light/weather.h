/* Tells the shaders where the clouds and the showers are. */
#pragma once

#include "packet/packet.h"
#include "render/resources.h"

#include <cglm/types.h>

#include "frame.h"

typedef struct {
    bool filled;
    int column, row;
} weather_square_t;

/* The squares that weather_map holds. It wraps round the camera. */
typedef struct {
    weather_square_t squares[WEATHER_SQUARES][WEATHER_SQUARES];
} weather_map_t;

void weather_allocate(weather_map_t *map, resources_t *res);
/* Uploads the squares that the camera has come near. */
void weather_send(weather_map_t *map, resources_t *res, const packet_t *packet);
/* Needs the frame's sun. */
void weather_describe(const packet_t *packet, frame_block_t *frame);
