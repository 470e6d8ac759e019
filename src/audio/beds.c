#include "audio/beds.h"

#define CROWN_HEIGHT 13.0f
#define FLOOR_METRES 3.2f
#define SOAK_SECONDS 12.0f
#define DRY_SECONDS 100.0f
#define CUE_SECONDS 0.35f
#define DIVE_SECONDS 0.04f
#define DRAIN_SHARE 0.3f /* of the time that a bed lingers, in which it also grows calm */
#define MUFFLED_HZ 420.0f

sound_source_t post_source(const hearing_t *hearing, int post) {
    const sound_message_t *world = &hearing->world;
    if (post < POST_CROWNS) return world->sources[post];
    if (post == POST_BODY) {
        v3_t hip = v3_step(v3_step(world->position, V3_UP, -0.7f), hearing->ahead, 0.2f);
        return (sound_source_t){v3_step(hip, hearing->right, 0.6f * world->brush_side), 0.5f};
    }
    if (post == POST_EARS) return (sound_source_t){v3_step(world->position, hearing->ahead, 1), 1};
    if (post == POST_VAULT) return (sound_source_t){v3_add(world->position, v3(-1.3f, -1.4f, -0.9f)), 1};
    bool crown = post < POST_FLOOR;
    float quarter = crown ? (float)(post - POST_CROWNS) : (float)(post - POST_FLOOR) + 0.5f;
    v3_t at =
        hearing_ground(hearing, quarter * TAU / SOUND_QUARTERS, crown ? SOUND_CROWN_METRES : FLOOR_METRES);
    at.y += crown ? CROWN_HEIGHT : 0.6f;
    /* Someone who is up in the air has the wind round their own head. */
    if (!crown) at.y = mixf(at.y, maxf(at.y, world->position.y - 1), smoothstep(0, 0.3f, world->treeless));
    /* A roof hides the crowns, and keeps leaves and rain from the floor. */
    float hidden = hearing_spot(hearing, at).occlusion;
    return (sound_source_t){at, 1, mixf(0.4f * hidden, mixf(0.75f, 1, hidden), world->enclosure)};
}

static texture_play_t cue(const beds_t *beds, const bed_desc_t *bed, const hearing_t *hearing, int post,
                          sound_source_t source, sound_spot_t spot) {
    const sound_message_t *world = &hearing->world;
    float gust = world->gusts[wrapi(post - POST_CROWNS, SOUND_QUARTERS)], rain = world->rain;
    float raining = smoothstep(0.02f, 0.25f, rain), wooded = 1 - world->treeless;
    float trees = (1 - 0.55f * spot.clearing) * wooded;
    float outdoors = 1 - 0.8f * world->enclosure, paved = maxf(spot.ruins * spot.clearing, world->treeless);
    const float lee = 1 - 0.7f * world->sheltered;
    switch (bed->cue) {
    case CUE_AIR: return (texture_play_t){world->wind, mixf(0.7f, 1, world->openness) * sqrtf(lee)};
    case CUE_OPEN_WIND: return (texture_play_t){world->wind, world->treeless * outdoors * lee};
    case CUE_CANOPY: return (texture_play_t){gust, trees};
    case CUE_RUSTLE:
        return (texture_play_t){mixf(world->wind, gust, 0.4f), (1 - 0.7f * paved) * outdoors * wooded};
    case CUE_BRUSH: return (texture_play_t){world->brushing, smoothstep(0, 0.2f, world->brushing)};
    case CUE_INSECTS: {
        float crowd = hearing_by_hour(hearing, bed->hours) * (1 - 0.85f * smoothstep(0.1f, 0.7f, rain));
        return (texture_play_t){crowd, smoothstep(0, 0.25f, crowd) * trees * (1 - world->lifeless)};
    }
    case CUE_PALMS: return (texture_play_t){gust, world->palms[wrapi(post - POST_CROWNS, SOUND_QUARTERS)]};
    case CUE_SUBMERGED: return (texture_play_t){world->reef, world->submerged};
    case CUE_FLOW: return (texture_play_t){source.flow, smoothstep(0, 0.1f, source.flow)};
    case CUE_DRIPS: return (texture_play_t){beds->soaked, (1 - 0.8f * world->openness) * wooded};
    case CUE_SEEPAGE: return (texture_play_t){beds->soaked, smoothstep(0.5f, 0.9f, world->enclosure)};
    case CUE_RAIN_CANOPY: return (texture_play_t){rain * mixf(0.75f, 1, gust), raining * trees};
    case CUE_RAIN_LEAVES:
        return (texture_play_t){rain * mixf(0.8f, 1, gust), raining * (1 - 0.7f * paved) * outdoors};
    case CUE_RAIN_STONE: return (texture_play_t){rain * mixf(0.8f, 1, gust), raining * paved * outdoors};
    case CUE_RAIN_WATER:
        /* A wider water takes more of it. */
        return (texture_play_t){rain, raining * smoothstep(0, 0.1f, source.flow) * source.size / 3};
    }
    return (texture_play_t){0};
}

/* Each stretch of the brook runs over stones of its own size, and each part of the forest has its own
 * insects. */
static float local_tune(const bed_desc_t *bed, v3_t at) {
    float along = at.z + 0.6f * at.x;
    if (bed->cue == CUE_INSECTS) return 1 + 0.04f * sine(along / 47);
    if (bed->cue != CUE_FLOW || bed->first_post != SOUND_BROOK_BELOW) return 1;
    return exponential(0.3f * sine(along / 13) + 0.2f * sine(along / 4.7f));
}

bool bed_play(struct bed_player *player, const bed_desc_t *bed, texture_play_t play, float rate, rng_t *rng,
              float out[BLOCK_FRAMES]) {
    const bool pattering = patter_add(&player->patter, &bed->patter, play.drive, play.gain, rate, rng, out);
    return texture_add(&player->texture, &bed->texture, play, rate, rng, out) || pattering;
}

static void add_post(beds_t *beds, const hearing_t *hearing, int post, rng_t *rng, bus_t *bus) {
    sound_source_t source = post_source(hearing, post);
    sound_spot_t spot = hearing_spot(hearing, source.position);
    float sound[BLOCK_FRAMES] = {0};
    bool sounding = false;
    for (int i = 0; i < BED_COUNT; i++) {
        const bed_desc_t *bed = &BEDS[i];
        int turn = post - bed->first_post;
        if (turn < 0 || turn >= bed->posts) continue;
        struct bed_player *player = &beds->players[i][turn];
        texture_play_t play = cue(beds, bed, hearing, post, source, spot);
        const float seconds = block_seconds(hearing->rate), lag = bed->lag > 0 ? bed->lag : CUE_SECONDS;
        /* A wave breaks at once, and drains slowly. */
        const float calming = play.drive < player->drive ? DRAIN_SHARE * bed->linger : 0;
        player->drive = mixf(player->drive, play.drive + DENORMAL_GUARD,
                             beds->started ? lag_share(seconds, lag + calming) : 1);
        const float share = lag_share(seconds, lag + (play.gain < player->gain ? bed->linger : 0));
        player->gain = mixf(player->gain, play.gain + DENORMAL_GUARD, share);
        /* No two posts of a bed are tuned quite alike. */
        play = (texture_play_t){player->drive, player->gain * beds->swells[i],
                                (1 + 0.022f * ((float)turn - 1.5f)) * local_tune(bed, source.position)};
        sounding |= bed_play(player, bed, play, hearing->rate, rng, sound);
    }
    if (sounding)
        emitter_add(&beds->emitters[post], hearing, &source, sound, bus);
    else if (beds->emitters[post].placed)
        beds->emitters[post] = (emitter_t){0};
}

void beds_cut(beds_t *beds) {
    for (int i = 0; i < BED_COUNT; i++) {
        for (int j = 0; j < BED_POSTS_MAX && BEDS[i].linger > 0; j++) beds->players[i][j].gain = 0;
    }
}

void beds_add(beds_t *beds, const hearing_t *hearing, rng_t *rng, bus_t *bus) {
    /* Dew drips from the leaves too, late in the night. */
    static const float DEW[DAY_PART_COUNT] = {0.2f, 0.3f, 0.15f, 0, 0.05f, 0.05f};
    float wet = maxf(sqrtf(hearing->world.rain), hearing_by_hour(hearing, DEW));
    float share = lag_share(block_seconds(hearing->rate), wet > beds->soaked ? SOAK_SECONDS : DRY_SECONDS);
    beds->soaked = mixf(beds->soaked, wet + DENORMAL_GUARD, beds->started ? share : 1);
    for (int i = 0; i < BED_COUNT; i++) {
        float wave = drift_next(&beds->waves[i], rng, BEDS[i].waves.hz * block_seconds(hearing->rate));
        beds->swells[i] = from_decibels(BEDS[i].waves.decibels * wave);
    }
    for (int post = 0; post < POST_EARS; post++) add_post(beds, hearing, post, rng, bus);
    beds->started = true;
}

void beds_submerge(beds_t *beds, const hearing_t *hearing, rng_t *rng, bus_t *bus) {
    const float before = beds->submerged, share = low_pass_share(MUFFLED_HZ, hearing->rate);
    beds->submerged = mixf(before, hearing->world.submerged + DENORMAL_GUARD,
                           lag_share(block_seconds(hearing->rate), DIVE_SECONDS));
    for (int i = 0; i < BLOCK_FRAMES && maxf(before, beds->submerged) > 1e-4f; i++) {
        const float under = mixf(before, beds->submerged, (float)i / BLOCK_FRAMES);
        for (int ear = 0; ear < EAR_COUNT; ear++) {
            float *held = beds->muffled[ear];
            held[0] += share * (bus->ears[ear][i] + DENORMAL_GUARD - held[0]);
            held[1] += share * (held[0] - held[1]);
            bus->ears[ear][i] = mixf(bus->ears[ear][i], 0.6f * held[1], under);
        }
        bus->scattered[i] *= 1 - under;
        bus->distant[i] *= 1 - under;
    }
    add_post(beds, hearing, POST_EARS, rng, bus);
}
