#include "sim/glimmers.h"

#include "packet/weather.h"

/* Fireflies repeat in squares of this side, and the copy of each that is nearest to the camera is shown. */
#define SWARM_METRES 48.0f
#define SWARM_SECONDS 64.0 /* after which they all fly and flash as they did */
#define FIREFLY_COLOUR ((v3_t){{0.005f, 0.0075f, 0.0004f}})
#define FIREFLY_SPARK 52.0f
#define FIREFLY_BIOMES                                                                                       \
    (IN(RAINFOREST) | IN(RIVER_BANK) | IN(GRASSLAND) | IN(SCRUB) | IN(PALMS) | IN(OAK_FOREST))
enum { FIREFLIES = 1500 };

#define FOXFIRE_COLOUR ((v3_t){{0.0002f, 0.002f, 0.0003f}})
#define FOXFIRE_METRES 14.0f /* from the camera, within which every tier draws ground cover */
#define CAP_HEIGHT 0.16f     /* of a clump's lamp, just over its caps */
/* With the 45% of fireflies that flash at once, this keeps well inside LAMP_MAX. */
enum { FUNGI_MAX = 200 };

static float darkness(float hour) {
    return smoothstep(-0.04f, -0.14f, sun_direction(hour).y);
}

/* 0 to 1: a quick rise and a slow fade, every two to four seconds. `turns` is the share of SWARM_SECONDS. */
static float flash(rng_t *rng, float turns) {
    const float flashes = (float)(18 + rng_below(rng, 14));
    const float beats = turns * flashes + rng_unit(rng), beat = beats - floorf(beats);
    return smoothstep(0, 0.06f, beat) * smoothstep(0.45f, 0.1f, beat);
}

/* Metres from its home, in a wide loop and a tight one. */
static v3_t wander(rng_t *rng, float turns) {
    static const float WIDE_LAPS[] = {2, 5, 3}, WIDE_METRES[] = {1.3f, 0.2f, 1.3f},
                       TIGHT_LAPS[] = {11, 17, 13};
    v3_t strayed;
    for (int i = 0; i < 3; i++) {
        strayed.raw[i] = WIDE_METRES[i] * sine(TAU * (turns * WIDE_LAPS[i] + rng_unit(rng)));
        strayed.raw[i] += 0.2f * sine(TAU * (turns * TIGHT_LAPS[i] + rng_unit(rng)));
    }
    return strayed;
}

/* The squares count from the land's 0, and the result from `origin`. */
static float nearest_copy(float place, float eye, double origin) {
    place -= (float)fmod(origin, SWARM_METRES);
    return place + SWARM_METRES * floorf((eye - place) / SWARM_METRES + 0.5f);
}

void glimmers_add_fireflies(packet_t *packet) {
    const float share_out = darkness(packet->hour) * smoothstep(0.7f, 0.2f, packet->rain);
    if (share_out == 0) return;
    const float turns = phase_at(packet->time, 1 / SWARM_SECONDS) / TAU;
    const v3_t eye = packet->camera.position;
    const uint32_t key = hash_key(packet->world->seed, hash_name("fireflies"));
    for (int i = 0; i < FIREFLIES; i++) {
        rng_t rng = rng_make(hash_cell(key, i, 0));
        const float shyness = rng_unit(&rng);
        float shown = smoothstep(shyness, shyness + 0.1f, 1.1f * share_out) * flash(&rng, turns);
        if (shown == 0) continue;
        v3_t at = wander(&rng, turns);
        at.x = nearest_copy(at.x + SWARM_METRES * rng_unit(&rng), eye.x, packet->world->origin.x);
        at.z = nearest_copy(at.z + SWARM_METRES * rng_unit(&rng), eye.z, packet->world->origin.z);
        const float boldness = rng_unit(&rng);
        if (!world_chunk(packet->world, at.x, at.z)) continue;
        const ground_t ground = world_ground(packet->world, at.x, at.z);
        if (!(FIREFLY_BIOMES >> ground.biome & 1)) continue;
        at.y += ground.height + 0.6f + 7 * boldness * square(boldness);
        shown *= smoothstep(0.5f * SWARM_METRES, 0.35f * SWARM_METRES, v3_distance(at, eye));
        shown *= mixf(0.12f, 1, square(rng_unit(&rng)));
        if (shown == 0) continue;
        lamps_add(&packet->lamps, (lamp_t){.position = at,
                                           .colour = v3_scale(FIREFLY_COLOUR, shown),
                                           .reach = 1.8f,
                                           .size = 0.25f,
                                           .spark = FIREFLY_SPARK});
    }
}

static void add_plot_fungi(packet_t *packet, const plot_t *plot, float dark, int most) {
    for (const plant_t *plant = plot->plants; plant < plot->plants + plot->count; plant++) {
        if (!packet->world->flora.models[plant->model].species->glows) continue;
        const float metres = v3_distance(plant->position, packet->camera.position);
        const float shown = dark * smoothstep(FOXFIRE_METRES, 0.6f * FOXFIRE_METRES, metres);
        if (shown == 0 || packet->lamps.count == most) continue;
        lamps_add(&packet->lamps, (lamp_t){.position = plant_point(plant, v3(0, CAP_HEIGHT, 0)),
                                           .colour = v3_scale(FOXFIRE_COLOUR, shown),
                                           .reach = 0.9f * maxf(plant->scale, 1),
                                           .size = 0.16f});
    }
}

void glimmers_add_fungi(packet_t *packet) {
    const float dark = darkness(packet->hour);
    if (dark == 0) return;
    const box_t near = box_with(BOX_EMPTY, packet->camera.position, FOXFIRE_METRES);
    const int most = packet->lamps.count + FUNGI_MAX;
    const scenery_t *scenery = &packet->world->scenery;
    for (int i = 0; i < scenery->planting_count; i++) {
        const plot_t *plot = scenery->plantings[i].plot;
        if (box_distance(plot->bounds, packet->camera.position) < FOXFIRE_METRES)
            add_plot_fungi(packet, plot, dark, most);
    }
    for (int row = floori(near.min.z / PLOT_METRES); row <= floori(near.max.z / PLOT_METRES); row++) {
        for (int column = floori(near.min.x / PLOT_METRES); column <= floori(near.max.x / PLOT_METRES);
             column++) {
            const cover_plot_t *plot = cover_plot(packet->cover, packet->world, column, row);
            if (plot) add_plot_fungi(packet, &plot->layers[0], dark, most);
        }
    }
}
