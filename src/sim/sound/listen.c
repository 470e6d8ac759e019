#include "sim/sound/listen.h"

#include "core/noise.h"
#include "packet/weather.h"
#include "sim/sound/landsound.h"
#include "sim/sound/seasound.h"
#include "sim/sound/townsound.h"
#include "sim/storm.h"

#define CALLER_HEIGHT 2.5f
#define FALLS_SIZE 28.0f   /* with the cliff that throws its sound outward */
#define BROOK_STRETCH 8.0f /* points of its path between one source and the next */
#define RIFFLE_LENGTH 11.0f
#define CLEAR_METRES 0.08f
#define JUMPED_METRES 0.3f /* a jump may rise this far before its message is written */
#define ROOF_METRES 16.0f
#define BRUSH_METRES 1.6f
#define RUSHING_SPEED 120.0f /* of flight, at which the wind is at its wildest */

static sound_source_t source_at(const earshot_t *earshot, v3_t position, float size, float flow) {
    /* A wide source is heard over a low bank that hides its middle. */
    v3_t top = v3_step(position, V3_UP, 0.25f * size);
    return (sound_source_t){position, size, earshot_occlusion(earshot, top), saturate(flow)};
}

static float distance_to(const ambience_t *ambience, v3_t point) {
    if (ambience->kind == AMBIENCE_FALL) return level_distance(point, ambience->fall->foot);
    /* One course may run over another, as above a cliff. */
    if (ambience->kind == AMBIENCE_RUNNING_WATER)
        return v3_distance(
            point, path_point(ambience->course, path_nearest(ambience->course, point.x, point.z).along));
    return area_distance(&ambience->area, point);
}

/* NULL if the world has none of the kind. */
static const ambience_t *nearest_ambience(const world_t *world, ambience_kind_t kind, v3_t point) {
    const ambience_t *nearest = NULL;
    for (int i = 0; i < world->scenery.ambience_count; i++) {
        const ambience_t *ambience = &world->scenery.ambiences[i];
        if (ambience->kind != kind) continue;
        if (!nearest || distance_to(ambience, point) < distance_to(nearest, point)) nearest = ambience;
    }
    return nearest;
}

static void describe_fall(const earshot_t *earshot, const fall_t *fall, float spate,
                          sound_source_t out[SOUND_SOURCE_COUNT]) {
    v3_t foot = v3_step(fall->foot, fall->axis, -1.5f), across = v3_right_of(fall->axis);
    out[SOUND_FALLS_LEFT] = source_at(earshot, v3_step(foot, across, -4), FALLS_SIZE, spate);
    out[SOUND_FALLS_RIGHT] = source_at(earshot, v3_step(foot, across, 4), FALLS_SIZE, spate);
    out[SOUND_FALLS_FACE] = source_at(earshot, v3_step(foot, V3_UP, fall->height / 3), FALLS_SIZE, spate);
}

static void describe_course(const earshot_t *earshot, const path_t *course, float rain,
                            sound_source_t out[SOUND_SOURCE_COUNT]) {
    float nearest = path_nearest(course, earshot->ear.x, earshot->ear.z).along;
    for (int i = -1; i <= 1; i++) {
        float along = nearest + (float)i * BROOK_STRETCH;
        v3_t at = path_point(course, along);
        /* It chatters where it drops and over stones, and glides in between. */
        float drop = path_point(course, along + 2).y - path_point(course, along - 2).y;
        float stones = noise_perlin(earshot->world->seed, along / RIFFLE_LENGTH, 0.5f);
        float flow = 0.42f + 1.2f * fabsf(drop) + 0.4f * stones + 0.25f * rain;
        out[SOUND_BROOK_NEAREST + i] = source_at(earshot, v3_step(at, V3_UP, 0.3f), 2, maxf(flow, 0.15f));
    }
}

/* A source that the world lacks is left silent. */
static void describe_water(const earshot_t *earshot, float rain, sound_source_t out[SOUND_SOURCE_COUNT]) {
    const ambience_t *falling = nearest_ambience(earshot->world, AMBIENCE_FALL, earshot->ear);
    const ambience_t *still = nearest_ambience(earshot->world, AMBIENCE_STILL_WATER, earshot->ear);
    const ambience_t *running = nearest_ambience(earshot->world, AMBIENCE_RUNNING_WATER, earshot->ear);
    const float spate = 0.8f + 0.2f * rain;
    if (falling) describe_fall(earshot, falling->fall, spate, out);
    if (still) out[SOUND_STILL_WATER] = source_at(earshot, still->area.centre, still->area.radius, spate);
    if (running) describe_course(earshot, running->course, rain, out);
    landsound_water(earshot, rain, out);
}

static float ruins_share(const world_t *world, v3_t point) {
    const ambience_t *ruins = nearest_ambience(world, AMBIENCE_RUINS, point);
    return ruins ? smoothstep(22, 2, distance_to(ruins, point)) : 0;
}

static void survey(const earshot_t *earshot, float floor, sound_spot_t out[SOUND_BEARINGS][SOUND_RINGS]) {
    for (int bearing = 0; bearing < SOUND_BEARINGS; bearing++) {
        v3_t outward = v3_heading(TAU * (float)bearing / SOUND_BEARINGS, 0);
        float metres = SOUND_FIRST_RING;
        for (int ring = 0; ring < SOUND_RINGS; ring++, metres *= SOUND_RING_GROWTH) {
            v3_t at = v3_step(earshot->ear, outward, metres);
            const bool known = world_chunk(earshot->world, at.x, at.z);
            ground_t ground = known ? world_ground(earshot->world, at.x, at.z) : (ground_t){floor};
            at.y = ground.height + CALLER_HEIGHT;
            out[bearing][ring] =
                (sound_spot_t){ground.height - floor, ground.clearing, ruins_share(earshot->world, at),
                               earshot_occlusion(earshot, at)};
        }
    }
}

/* Plants sound while they are bent by the walker, who slides along them, and as they spring back. */
static void describe_brushing(const sim_t *sim, sound_message_t *out) {
    if (camera_is_free(sim->rig.mode)) return;
    float pace = v3_length(v3_flat(sim->walker.velocity)), sum = 0, side = 0;
    for (const brushed_t *plant = sim->brush.plants; plant < sim->brush.plants + sim->brush.count; plant++) {
        v3_t away = v3_flat(v3_sub(plant->root, sim->walker.feet));
        float motion = (v3_length(plant->speed) + 1.5f * pace * v3_length(plant->bend)) *
                       smoothstep(2 * BRUSH_METRES, BRUSH_METRES / 2, v3_length(away));
        sum += motion;
        side += motion * v3_dot(v3_unit(away), v3_right_of(out->forward));
    }
    out->brushing = sum / (sum + 2.5f);
    out->brush_side = side / (sum + 1e-3f);
}

static sound_event_t describe_footfall(const sim_t *sim, const footfall_t *footfall, float rain) {
    static const sound_event_kind_t SOUNDS[] = {[FOOTFALL_STEP] = SOUND_EVENT_STEP,
                                                [FOOTFALL_JUMP] = SOUND_EVENT_JUMP,
                                                [FOOTFALL_LAND] = SOUND_EVENT_LAND,
                                                [FOOTFALL_STROKE] = SOUND_EVENT_STROKE};

    v3_t feet = sim->walker.feet;
    float stone = world_stone_top(sim->world, v3_step(feet, V3_UP, STEP_HEIGHT));
    float ground = world_ground(sim->world, feet.x, feet.z).height;
    /* Feet that are well clear of the soil are on a boulder, or on the edge of a block. */
    float clearance = footfall->kind == FOOTFALL_JUMP ? JUMPED_METRES : CLEAR_METRES;
    float sole = maxf(stone, feet.y > ground + clearance ? feet.y : ground);
    /* Sand is wet as far up as the swash comes. */
    const float wetness = landsound_underfoot(footfall->ground) == SOUND_GROUND_SAND
                              ? smoothstep(1.1f, 0.7f, ground / sqrtf(sim->sea.surf_height))
                              : footfall->ground.wetness;
    return (sound_event_t){
        .kind = SOUNDS[footfall->kind],
        .age = maxf((float)(sim->time - footfall->time), 0),
        .strength = footfall->strength,
        .side = (float)footfall->side,
        .litter = mixf(0.25f, 1, smoothstep(0.6f, 1.4f, fabsf(footfall->ground.from_path))),
        .wetness = mixf(wetness, 1, 0.7f * rain),
        .stone = sole > ground || footfall->ground.biome == BIOME_ROCK,
        .depth = maxf(sea_or_floor(&sim->sea, sim->world, feet, sim->time) - sole, 0),
        .ground = landsound_underfoot(footfall->ground),
    };
}

/* Where more call than a message holds, those that are loudest at the ear are kept. */
static void describe_songs(const sim_t *sim, sound_message_t *out) {
    float faintness[SOUND_SONG_MAX] = {0};
    for (int i = 0; i < sim->wildlife.count; i++) {
        const animal_t *animal = &sim->wildlife.animals[i];
        const call_t *call = &behaviour_of(animal->kind)->call;
        figure_t figure;
        if (!animal_is_calling(animal) || !sim_figure(sim, i + 1, &figure)) continue;
        const v3_t mouth = figure.bones[call->bone].joint;
        const float faint = v3_distance(mouth, out->position) / call->metres;
        uint32_t at = out->song_count;
        if (at == SOUND_SONG_MAX) {
            for (uint32_t k = at = 0; k < SOUND_SONG_MAX; k++) at = faintness[k] > faintness[at] ? k : at;
        }
        if (faint > (at < out->song_count ? faintness[at] : 1)) continue;
        out->song_count += at == out->song_count;
        faintness[at] = faint;
        out->songs[at] = (sound_song_t){call->body, (uint32_t)animal->index, mouth};
    }
}

/* Few trees stand among houses, and fewer birds and insects live there. */
static void describe_town(const sim_t *sim, const earshot_t *earshot, sound_message_t *out) {
    const ambience_t *streets = nearest_ambience(sim->world, AMBIENCE_STREETS, earshot->ear);
    const ambience_t *bell = nearest_ambience(sim->world, AMBIENCE_BELL, earshot->ear);
    const float built = streets ? smoothstep(30, -10, distance_to(streets, earshot->ear)) : 0;
    out->treeless = maxf(out->treeless, 0.7f * built);
    out->lifeless = maxf(out->lifeless, 0.93f * built);
    out->sheltered = built * smoothstep(ROOF_METRES, ROOF_METRES / 2, out->altitude);
    if (bell) out->town.bell = townsound_bell(earshot, bell->area.centre);
    townsound_describe(sim, earshot, out);
}

void listen_describe(sim_t *sim, float hour, float rain, sound_message_t *out) {
    camera_t camera = sim_camera(sim);
    v3_t ear = camera.position;
    earshot_t earshot;
    earshot_survey(&earshot, sim->world, ear);
    float floor = world_ground(sim->world, ear.x, ear.z).height;
    const storm_t storm = storm_at(sim->world->seed, sim->time, rain);
    *out = (sound_message_t){.position = ear,
                             .forward = camera.forward,
                             .origin = spot_offset((spot_t){0}, sim->world->origin),
                             .altitude = ear.y - floor,
                             .hour = hour,
                             .rain = rain,
                             .thunder = storm.thunder,
                             .thunder_bearing = storm.bearing,
                             .wind = gust_in_wind(wind_gust(sim->time, ear.x, ear.z), sim->sea.wind),
                             .openness = world_sky(sim->world, ear),
                             .enclosure = earshot_enclosure(&earshot),
                             .event_count = (uint32_t)sim->footfall_count};
    for (int i = 0; i < SOUND_QUARTERS; i++) {
        v3_t crown = v3_step(ear, v3_heading(TAU * (float)i / SOUND_QUARTERS, 0), SOUND_CROWN_METRES);
        out->gusts[i] = gust_in_wind(wind_gust(sim->time, crown.x, crown.z), sim->sea.wind);
    }
    if (sim->rig.mode == CAMERA_AIRBORNE)
        out->wind = mixf(out->wind, 1, smoothstep(0, RUSHING_SPEED, v3_length(sim->rig.photo.velocity)));
    landsound_cover(sim->world, out);
    describe_town(sim, &earshot, out);
    describe_water(&earshot, rain, out->sources);
    seasound_describe(sim, out);
    survey(&earshot, floor, out->survey);
    describe_brushing(sim, out);
    describe_songs(sim, out);
    for (int i = 0; i < sim->footfall_count; i++)
        out->events[i] = describe_footfall(sim, &sim->footfalls[i], rain);
    sim->footfall_count = 0;
}
