#include "render/light/weather.h"

#include "packet/weather.h"

#define CLOUD_SPEED 7.0 /* metres a second */

static float wrapped(double metres) {
    return (float)(metres - CLOUD_PERIOD * floor(metres / CLOUD_PERIOD));
}

void weather_describe(const packet_t *packet, frame_block_t *frame) {
    const world_t *world = packet->world;
    const spot_t eye = world_spot(world, packet->camera.position);
    rng_t rng = rng_named(world->seed, "clouds", 0, 0);
    const double carried = CLOUD_SPEED * packet->time;
    frame->cloud_place[0] = wrapped(eye.x - carried * WIND_X + CLOUD_PERIOD * rng_unit(&rng));
    frame->cloud_place[1] = wrapped(eye.z - carried * WIND_Z + CLOUD_PERIOD * rng_unit(&rng));
    frame->cloud_slice = rng_unit(&rng);
    frame->cloud_base = rng_between(&rng, 1150, 1750);
    frame->cloud_depth = rng_between(&rng, 900, 1600);
    frame->cloud_heaps = rng_between(&rng, -0.025f, 0.035f);
    /* Where the sun's ray from home crosses the middle of the layer. */
    const float along = (frame->cloud_base + 0.3f * frame->cloud_depth) / frame->sun[1];
    const v3_t home = spot_offset(eye, HOME_MIDDLE);
    frame->cloud_gap[0] = home.x + along * frame->sun[0];
    frame->cloud_gap[1] = home.z + along * frame->sun[2];
}
