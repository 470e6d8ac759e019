#include "sim/sound/landsound.h"

#include "shared.h"

#define WATER_HEARD 140.0f /* metres */
#define STRETCH 8.0f       /* between one source and the next along a river */
#define IN_STREAM 2.0f     /* from the edge, at which its flow is taken */
#define PROBE 7.0f         /* over which the way to it is judged, so that a ragged bank does not mislead */
#define COVER_METRES 30.0f

enum { COVER_SAMPLES = 8 };

/* As if no place had shaped it: the inside of one knows nothing of the water beyond. */
static float outside_at(const world_t *world, v3_t point) {
    return country_at(world->country, world_spot(world, point), 0).outside;
}

static v3_t towards_water(const world_t *world, v3_t from) {
    v3_t way = {0};
    for (int i = 0; i < 4; i++) {
        const v3_t aside = v3_heading(TAU * (float)i / 4, 0);
        way = v3_step(way, aside, -outside_at(world, v3_step(from, aside, PROBE)));
    }
    return v3_flat(v3_unit(way));
}

static bool is_nearer(const earshot_t *earshot, v3_t point, const sound_source_t *source) {
    return source->flow == 0 ||
           v3_distance(point, earshot->ear) < v3_distance(source->position, earshot->ear);
}

static sound_source_t river_source(const earshot_t *earshot, v3_t at, const landform_t *form, float rain) {
    at.y = form->level + 0.3f;
    const float flow = 0.28f + 0.12f * v3_length(form->flow) + 0.55f * form->foam + 0.2f * rain;
    return (sound_source_t){at, 2, earshot_occlusion(earshot, v3_step(at, V3_UP, 0.5f)), saturate(flow)};
}

void landsound_water(const earshot_t *earshot, float rain, sound_source_t sources[SOUND_SOURCE_COUNT]) {
    const world_t *world = earshot->world;
    v3_t at = earshot->ear;
    for (int i = 0; i < 2; i++) {
        const float outside = outside_at(world, at);
        if (outside > WATER_HEARD) return;
        if (outside > -IN_STREAM / 2) at = v3_step(at, towards_water(world, at), outside + IN_STREAM / 2);
    }
    const landform_t form = world_landform(world, world_spot(world, at), 0);
    at.y = form.level;
    if (form.outside > WATER_HEARD / 4) return;       /* a place has filled it in */
    if (form.level == 0 && form.fresh < 0.4f) return; /* the sea has voices of its own */
    if (v3_length(form.flow) == 0 && form.outside < 0) {
        if (is_nearer(earshot, at, &sources[SOUND_STILL_WATER]))
            sources[SOUND_STILL_WATER] =
                (sound_source_t){at, 4, earshot_occlusion(earshot, v3_step(at, V3_UP, 1)), 1};
    } else if (is_nearer(earshot, at, &sources[SOUND_BROOK_NEAREST])) {
        const v3_t downstream = v3_flat(v3_unit(form.flow));
        for (int i = -1; i <= 1; i++) {
            const v3_t along = v3_step(at, downstream, -STRETCH * (float)i);
            const landform_t there = world_landform(world, world_spot(world, along), 0);
            sources[SOUND_BROOK_NEAREST + i] =
                river_source(earshot, along, there.outside < PROBE ? &there : &form, rain);
        }
    }
}

void landsound_cover(const world_t *world, sound_message_t *message) {
    float open = 0, cold = 0;
    for (int i = 0; i < COVER_SAMPLES; i++) {
        const v3_t at =
            v3_step(message->position, v3_heading(TAU * (float)i / COVER_SAMPLES, 0), COVER_METRES);
        const landform_t form = world_landform(world, world_spot(world, at), 0);
        open += maxf(form.treeless, smoothstep(0, -10, form.outside)) / COVER_SAMPLES;
        cold += smoothstep(OAK_LINE, CONIFER_LINE + 300, form.ground.height) / COVER_SAMPLES;
    }
    message->treeless = maxf(smoothstep(0.35f, 0.95f, open), smoothstep(35, 110, message->altitude));
    message->lifeless = maxf(message->treeless, 0.9f * cold);
}

sound_ground_t landsound_underfoot(ground_t ground) {
    static const sound_ground_t GROUNDS[BIOME_COUNT] = {
        [BIOME_RIVER_BANK] = SOUND_GROUND_GRAVEL, [BIOME_GRASSLAND] = SOUND_GROUND_GRASS,
        [BIOME_SCRUB] = SOUND_GROUND_SAND,        [BIOME_MOOR] = SOUND_GROUND_GRASS,
        [BIOME_SNOW] = SOUND_GROUND_SNOW,         [BIOME_BEACH] = SOUND_GROUND_SAND,
        [BIOME_SEA] = SOUND_GROUND_SAND,          [BIOME_PALMS] = SOUND_GROUND_SAND,
        [BIOME_FOREDUNE] = SOUND_GROUND_SAND,     [BIOME_DUNES] = SOUND_GROUND_SAND,
        [BIOME_REEF] = SOUND_GROUND_GRAVEL,       [BIOME_SEAGRASS] = SOUND_GROUND_SAND,
        [BIOME_ROCKY_SHORE] = SOUND_GROUND_SAND,  [BIOME_STRANDLINE] = SOUND_GROUND_SAND};
    const bool trodden = fabsf(ground.from_path) < 1 && GROUNDS[ground.biome] == SOUND_GROUND_GRASS;
    return trodden ? SOUND_GROUND_FOREST : GROUNDS[ground.biome];
}
