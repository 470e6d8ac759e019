#include "sim/sound/seasound.h"

#define SURF_HEARD 420.0f /* metres */
#define PROBE 12.0f       /* metres over which the way to the shore is judged */

/* Metres along the shore, to the stretches that have a voice each. */
static const float BREAKER_STRETCHES[] = {-55, -16, 16, 55}, SWASH_STRETCHES[] = {-5, 5};

static landform_t form_at(const world_t *world, v3_t point) {
    return country_at(world->country, world_spot(world, point), 0);
}

typedef struct {
    v3_t waterline, inland;
    float fresh;
} shore_t;

static shore_t shore_near(const world_t *world, v3_t from) {
    shore_t shore = {v3_flat(from)};
    for (int i = 0; i < 3; i++) {
        const landform_t form = form_at(world, shore.waterline);
        const v3_t rise =
            v3(form_at(world, v3_add(shore.waterline, v3(PROBE, 0, 0))).inshore - form.inshore, 0,
               form_at(world, v3_add(shore.waterline, v3(0, 0, PROBE))).inshore - form.inshore);
        shore.inland = v3_flat(v3_unit(rise));
        shore.fresh = form.fresh;
        shore.waterline =
            v3_step(shore.waterline, shore.inland, -form.inshore / maxf(v3_length(rise) / PROBE, 0.8f));
    }
    return shore;
}

/* What is heard now happened as long ago as its sound has taken to come. */
static surf_t surf_heard(const sim_t *sim, v3_t ear, v3_t waterline, const shore_t *shore) {
    const spot_t spot = world_spot(sim->world, waterline);
    const surf_t now = sea_surf(&sim->sea, spot, shore->fresh, sim->time);
    const float metres = v3_distance(ear, v3_step(waterline, shore->inland, -now.offing));
    return sea_surf(&sim->sea, spot, shore->fresh, sim->time - metres / SOUND_SPEED);
}

static void describe_surf(const sim_t *sim, v3_t ear, float inshore,
                          sound_source_t sources[SOUND_SOURCE_COUNT]) {
    const shore_t shore = shore_near(sim->world, ear);
    const v3_t along = v3_right_of(shore.inland);
    /* Dunes and trees muffle it. */
    const float hidden = 0.7f * smoothstep(30, 200, inshore),
                heard = smoothstep(SURF_HEARD, 0.6f * SURF_HEARD, fabsf(inshore));
    for (int i = 0; i < COUNT(BREAKER_STRETCHES); i++) {
        const v3_t waterline =
            v3_step(shore.waterline, along, BREAKER_STRETCHES[i] * (1 + fabsf(inshore) / 150));
        const surf_t surf = surf_heard(sim, ear, waterline, &shore);
        sources[SOUND_BREAKERS + i] =
            (sound_source_t){v3_step(v3_step(waterline, shore.inland, -surf.offing), V3_UP, 0.5f), 14, hidden,
                             saturate(heard * powf(surf.fury, 0.8f) * sqrtf(surf.height / 1.7f))};
    }
    for (int i = 0; i < COUNT(SWASH_STRETCHES); i++) {
        const v3_t waterline = v3_step(shore.waterline, along, SWASH_STRETCHES[i]);
        const surf_t surf = sea_surf(&sim->sea, world_spot(sim->world, waterline), shore.fresh, sim->time);
        sources[SOUND_SWASH + i] = (sound_source_t){v3_step(waterline, shore.inland, 0.8f * surf.edge), 4,
                                                    hidden, saturate(heard * surf.rush)};
    }
}

void seasound_describe(const sim_t *sim, sound_message_t *message) {
    const world_t *world = sim->world;
    const v3_t ear = message->position;
    const landform_t form = form_at(world, ear);
    const float level = sea_or_floor(&sim->sea, world, ear, sim->time);
    if (level > world_ground(world, ear.x, ear.z).height)
        message->submerged = smoothstep(0.02f, -0.08f, ear.y - level);
    message->reef = smoothstep(-60, -110, form.inshore) * smoothstep(-16, -9, form.ground.height);
    if (fabsf(form.inshore) < SURF_HEARD) describe_surf(sim, ear, form.inshore, message->sources);
    if (form.inshore < 0)
        message->sources[SOUND_OPEN_SEA] = (sound_source_t){
            v3(ear.x + 2, 0, ear.z - 2), 6, 0,
            smoothstep(0, -40, form.inshore) * (0.3f + 0.7f * sim->sea.wind * sea_exposure(form.fresh))};
    for (int i = 0; i < SOUND_QUARTERS && form.inshore < 200; i++) {
        const v3_t crown = v3_step(ear, v3_heading(TAU * (float)i / SOUND_QUARTERS, 0), SOUND_CROWN_METRES);
        message->palms[i] = form_at(world, crown).ground.biome == BIOME_PALMS;
    }
}
