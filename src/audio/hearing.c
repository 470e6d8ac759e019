#include "audio/hearing.h"

#include "core/angles.h"

#define WORLD_REACH_METRES 1e5f
#define ORIGIN_REACH_METRES 1e7f
#define LARGEST_CROWD 400.0f
#define FASTEST_WORK_HZ 8.0f

static const struct {
    float hour;
    day_part_t part;
} DAY[] = {{0, AT_NIGHT},      {4.4f, AT_NIGHT},  {5.6f, AT_DAWN}, {6.6f, AT_DAWN},
           {8.5f, AT_MORNING}, {11.5f, AT_NOON},  {13, AT_NOON},   {15.3f, AT_AFTERNOON},
           {18.2f, AT_DUSK},   {19.6f, AT_NIGHT}, {24, AT_NIGHT}};

v3_t hearing_safe_point(v3_t point) {
    for (int i = 0; i < 3; i++) point.raw[i] = clampf(point.raw[i], -WORLD_REACH_METRES, WORLD_REACH_METRES);
    return point;
}

static void share_day(hearing_t *hearing) {
    int i = 0;
    while (hearing->world.hour > DAY[i + 1].hour) i++;
    float later = smoothstep(DAY[i].hour, DAY[i + 1].hour, hearing->world.hour);
    memset(hearing->day_parts, 0, sizeof hearing->day_parts);
    hearing->day_parts[DAY[i].part] += 1 - later;
    hearing->day_parts[DAY[i + 1].part] += later;
}

static sound_source_t safe_source(const sound_source_t *source) {
    return (sound_source_t){hearing_safe_point(source->position), clampf(source->size, 1, 100),
                            saturate(source->occlusion), saturate(source->flow)};
}

static sound_voices_t safe_voices(const sound_voices_t *voices) {
    return (sound_voices_t){
        safe_source(&voices->source), voices->individual,         clampf(voices->count, 0, LARGEST_CROWD),
        saturate(voices->women),      saturate(voices->children), saturate(voices->raised)};
}

static sound_work_t safe_work(const sound_work_t *work) {
    return (sound_work_t){safe_source(&work->source),
                          work->individual,
                          work->beats,
                          saturate(work->phase),
                          clampf(work->hertz, 0, FASTEST_WORK_HZ),
                          saturate(work->blow)};
}

static void copy_town(sound_town_t *to, const sound_town_t *from) {
    for (int i = 0; i < SOUND_ANVILS; i++) to->anvils[i] = safe_work(&from->anvils[i]);
    for (int i = 0; i < SOUND_BOATS; i++) {
        const sound_boat_t *boat = &from->boats[i];
        to->boats[i] =
            (sound_boat_t){safe_source(&boat->source), saturate(boat->stir), saturate(boat->rigged)};
    }
    to->organ = safe_work(&from->organ);
    to->bell = safe_source(&from->bell);
    to->fire = safe_source(&from->fire);
}

/* One NaN would stay in the filters for good. clampf() turns it into the lower bound. */
void hearing_update(hearing_t *hearing, const sound_message_t *message) {
    sound_message_t *world = &hearing->world;
    *world = (sound_message_t){.position = hearing_safe_point(message->position),
                               .forward = hearing_safe_point(message->forward),
                               .altitude = clampf(message->altitude, 0, WORLD_REACH_METRES),
                               .hour = clampf(message->hour, 0, 24),
                               .rain = saturate(message->rain),
                               .thunder = message->thunder,
                               .thunder_bearing = clampf(message->thunder_bearing, 0, TAU),
                               .wind = saturate(message->wind),
                               .openness = saturate(message->openness),
                               .treeless = saturate(message->treeless),
                               .lifeless = saturate(message->lifeless),
                               .sheltered = saturate(message->sheltered),
                               .submerged = saturate(message->submerged),
                               .reef = saturate(message->reef),
                               .headphones = saturate(message->headphones),
                               .enclosure = saturate(message->enclosure),
                               .brushing = saturate(message->brushing),
                               .brush_side = clampf(message->brush_side, -1, 1)};
    for (int i = 0; i < 3; i++)
        world->origin.raw[i] = clampf(message->origin.raw[i], -ORIGIN_REACH_METRES, ORIGIN_REACH_METRES);
    for (int i = 0; i < SOUND_QUARTERS; i++) {
        world->gusts[i] = saturate(message->gusts[i]);
        world->palms[i] = saturate(message->palms[i]);
    }
    for (int i = 0; i < SOUND_SOURCE_COUNT; i++) world->sources[i] = safe_source(&message->sources[i]);
    for (int i = 0; i < SOUND_TALKERS; i++) world->talkers[i] = safe_voices(&message->talkers[i]);
    for (int i = 0; i < SOUND_QUARTERS; i++) world->murmurs[i] = safe_voices(&message->murmurs[i]);
    copy_town(&world->town, &message->town);
    for (int i = 0; i < SOUND_BEARINGS * SOUND_RINGS; i++) {
        const sound_spot_t *spot = &message->survey[i / SOUND_RINGS][i % SOUND_RINGS];
        world->survey[i / SOUND_RINGS][i % SOUND_RINGS] =
            (sound_spot_t){clampf(spot->rise, -100, 100), saturate(spot->clearing), saturate(spot->ruins),
                           saturate(spot->occlusion)};
    }
    /* Someone who looks straight down keeps their ears where they were. */
    if (v3_length(v3_flat(world->forward)) > 1e-3f) hearing->ahead = v3_unit(v3_flat(world->forward));
    hearing->right = v3_right_of(hearing->ahead);
    share_day(hearing);
}

static sound_spot_t mix_spots(sound_spot_t a, sound_spot_t b, float t) {
    return (sound_spot_t){mixf(a.rise, b.rise, t), mixf(a.clearing, b.clearing, t), mixf(a.ruins, b.ruins, t),
                          mixf(a.occlusion, b.occlusion, t)};
}

sound_spot_t hearing_spot(const hearing_t *hearing, v3_t point) {
    v3_t away = v3_flat(v3_sub(point, hearing->world.position));
    float rings = v3_length(away) / SOUND_FIRST_RING;
    float out = minf(logf(maxf(rings, 1)) / logf(SOUND_RING_GROWTH), SOUND_RINGS - 1.001f);
    float round = (heading_of(away) / TAU + 1) * SOUND_BEARINGS;
    int ring = (int)out, bearing = (int)round;
    sound_spot_t sides[2];
    for (int i = 0; i < 2; i++) {
        const sound_spot_t *spots = hearing->world.survey[(bearing + i) % SOUND_BEARINGS];
        sides[i] = mix_spots(spots[ring], spots[ring + 1], out - (float)ring);
    }
    sound_spot_t spot = mix_spots(sides[0], sides[1], round - (float)bearing);
    spot.occlusion *= smoothstep(0.3f, 1, rings);
    return spot;
}

v3_t hearing_ground(const hearing_t *hearing, float bearing, float metres) {
    v3_t point = v3_step(hearing->world.position, v3_heading(bearing, 0), metres);
    point.y += hearing_spot(hearing, point).rise - hearing->world.altitude;
    return point;
}

float hearing_by_hour(const hearing_t *hearing, const float values[DAY_PART_COUNT]) {
    float sum = 0;
    for (int i = 0; i < DAY_PART_COUNT; i++) sum += values[i] * hearing->day_parts[i];
    return sum;
}

float hearing_callers(const hearing_t *hearing, const float callers[DAY_PART_COUNT], float in_rain) {
    return hearing_by_hour(hearing, callers) * (1 - hearing->world.lifeless) *
           mixf(1, in_rain, smoothstep(0.05f, 0.75f, hearing->world.rain));
}
