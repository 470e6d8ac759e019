#include "render/light/weather.h"

#include "land/country/skies.h"
#include "land/country/uplift.h"

#define CLOUD_SPEED 7.0 /* metres a second */

enum { SQUARE_TEXELS = 8, SIDE = WEATHER_SQUARES * SQUARE_TEXELS };
#define TEXEL_METRES (WEATHER_PERIOD / SIDE)

void weather_allocate(weather_map_t *map, resources_t *res) {
    *map = (weather_map_t){0};
    texture_make(res, TEXTURE_weather,
                 (gpu_texture_desc_t){.format = GPU_RG8, .width = SIDE, .height = SIDE, .repeat = true});
}

static void send_square(resources_t *res, uint32_t seed, int column, int row) {
    uint8_t texels[SQUARE_TEXELS][SQUARE_TEXELS][2];
    for (int j = 0; j < SQUARE_TEXELS; j++) {
        for (int i = 0; i < SQUARE_TEXELS; i++) {
            const skies_t skies = skies_at(seed, (spot_t){(column * SQUARE_TEXELS + i + 0.5) * TEXEL_METRES,
                                                          (row * SQUARE_TEXELS + j + 0.5) * TEXEL_METRES});
            texels[j][i][0] = (uint8_t)(255 * skies.cloud + 0.5f);
            texels[j][i][1] = (uint8_t)(255 * skies.shower + 0.5f);
        }
    }
    const gpu_rect_t area = {wrapi(column, WEATHER_SQUARES) * SQUARE_TEXELS,
                             wrapi(row, WEATHER_SQUARES) * SQUARE_TEXELS, SQUARE_TEXELS, SQUARE_TEXELS};
    gpu_write_texture(res->gpu, res->textures[TEXTURE_weather], area, texels);
}

void weather_send(weather_map_t *map, resources_t *res, const packet_t *packet) {
    const float metres = SQUARE_TEXELS * TEXEL_METRES;
    const spot_t eye = world_spot(packet->world, packet->camera.position);
    const lattice_t middle = lattice_at(spot_step(eye, metres / 2, metres / 2), metres);
    for (int i = 0; i < WEATHER_SQUARES * WEATHER_SQUARES; i++) {
        const int column = middle.column + i % WEATHER_SQUARES - WEATHER_SQUARES / 2,
                  row = middle.row + i / WEATHER_SQUARES - WEATHER_SQUARES / 2;
        weather_square_t *square = &map->squares[wrapi(row, WEATHER_SQUARES)][wrapi(column, WEATHER_SQUARES)];
        if (square->filled && square->column == column && square->row == row) continue;
        *square = (weather_square_t){true, column, row};
        send_square(res, packet->world->seed, column, row);
    }
}

static float wrapped(double metres, double period) {
    return (float)(metres - period * floor(metres / period));
}

void weather_describe(const packet_t *packet, frame_block_t *frame) {
    const world_t *world = packet->world;
    const spot_t eye = world_spot(world, packet->camera.position);
    rng_t rng = rng_named(world->seed, "clouds", 0, 0);
    const double carried = CLOUD_SPEED * packet->time;
    frame->cloud_place[0] = wrapped(eye.x - carried * WIND_X + CLOUD_PERIOD * rng_unit(&rng), CLOUD_PERIOD);
    frame->cloud_place[1] = wrapped(eye.z - carried * WIND_Z + CLOUD_PERIOD * rng_unit(&rng), CLOUD_PERIOD);
    frame->cloud_slice = rng_unit(&rng);
    frame->weather_place[0] = wrapped(eye.x, WEATHER_PERIOD);
    frame->weather_place[1] = wrapped(eye.z, WEATHER_PERIOD);
    frame->far_showers = packet->far_showers;
    const cloud_layer_t layer = skies_layer(world->seed);
    frame->cloud_base = layer.base;
    frame->cloud_depth = layer.depth;
    /* Where the sun's ray from home crosses the layer. */
    const float along = (layer.base + 0.2f * layer.depth) / frame->sun[1];
    const v3_t home = spot_offset(eye, HOME_MIDDLE);
    frame->cloud_gap[0] = home.x + along * frame->sun[0];
    frame->cloud_gap[1] = home.z + along * frame->sun[2];
}
