#include "audio/callers.h"

#define LISTED_SECONDS 1.5f /* for which a body calls on if messages stop, as in a hidden tab */
#define LEAVING_SECONDS 0.3f
#define FLY_SPEED 1.9f
#define FLY_METRES 0.2f /* it grows no louder inside this */
#define CALLER_METRES 10.0f
#define THICKET_DECIBELS (-7.0f) /* from a near call to a far one, beyond what all sound loses */
#define UNCOVERED_METRES 8.0f    /* inside this, less and less can stand before a caller */
#define GROUND_METRES 0.5f
#define BODY_METRES 1.0f
#define BODY_DECIBELS 74.0f /* at the ear, which even a gibbon overhead only nears */
#define REPLY_SHARE 0.4f    /* of a pause, after which a rival answers */

static caller_t *claim(callers_t *callers, int places, const voice_t *voice, v3_t position) {
    for (caller_t *caller = callers->all + places - 1; caller >= callers->all; caller--) {
        if (caller->voice) continue;
        *caller = (caller_t){voice, .position = position, .presence = 1};
        return caller;
    }
    return NULL;
}

caller_t *callers_place(callers_t *callers, const voice_t *voice, v3_t position, rng_t *rng) {
    caller_t *caller = claim(callers, CALLER_SCORED_MAX, voice, position);
    if (caller) caller->individual = rng_u32(rng);
    return caller;
}

static caller_t *caller_of(callers_t *callers, const sound_song_t *song) {
    for (caller_t *caller = callers->all; caller < callers->all + CALLER_MAX; caller++) {
        if (caller->voice && caller->seen && caller->voice->body == song->body &&
            caller->individual == song->individual)
            return caller;
    }
    for (int i = 0; i < VOICE_COUNT; i++) {
        if (voice_at(i)->body == song->body) return claim(callers, CALLER_MAX, voice_at(i), song->position);
    }
    return NULL;
}

void callers_follow(callers_t *callers, const sound_song_t songs[SOUND_SONG_MAX], uint32_t count) {
    for (caller_t *caller = callers->all; caller < callers->all + CALLER_MAX; caller++) {
        if (caller->seen) caller->stay = 0;
    }
    for (uint32_t i = 0; i < count && i < SOUND_SONG_MAX; i++) {
        caller_t *caller = songs[i].body == SOUND_BODY_NONE ? NULL : caller_of(callers, &songs[i]);
        if (!caller) continue;
        caller->seen = true;
        caller->individual = songs[i].individual;
        caller->position = hearing_safe_point(songs[i].position);
        caller->stay = LISTED_SECONDS;
    }
}

static void release(caller_t *caller) {
    if (caller->rival) {
        caller->rival->rival = NULL;
        caller->rival->wait = minf(caller->rival->wait, caller->voice->habits.pause.max);
    }
    caller->voice = NULL;
}

static void end_song(caller_t *caller, rng_t *rng) {
    caller->singing = false;
    if (caller->seen) return;
    /* Most pauses are short, and a few are long. */
    caller->wait = range_at(caller->voice->habits.pause, square(rng_unit(rng)));
    if (caller->rival && !caller->rival->singing) {
        caller->rival->wait = REPLY_SHARE * caller->wait;
        caller->wait += caller->voice->habits.stay; /* the rival's song will cut this short */
    }
    if (caller->stay <= 0) release(caller);
}

/* A fly makes for the head, swerving, and then loses interest. Returns its Doppler shift. */
static float fly(caller_t *caller, const hearing_t *hearing, float seconds, rng_t *rng) {
    v3_t towards = v3_unit(v3_sub(hearing->world.position, caller->position));
    v3_t wish = v3_scale(towards, mixf(1, -1, smoothstep(2.5f, 4.5f, caller->sung)));
    for (int i = 0; i < 3; i++) wish.raw[i] += 1.1f * drift_next(&caller->swerves[i], rng, 2.5f * seconds);
    caller->velocity = v3_mix(caller->velocity, v3_scale(wish, FLY_SPEED), lag_share(seconds, 0.3f));
    caller->position = v3_step(caller->position, caller->velocity, seconds);
    /* Its wings also beat harder in a turn. */
    return 1 + v3_dot(caller->velocity, towards) / SOUND_SPEED + 0.035f * (v3_length(wish) - 1);
}

static void sing(caller_t *caller, const hearing_t *hearing, rng_t *rng, bus_t *bus) {
    float seconds = block_seconds(hearing->rate), song[BLOCK_FRAMES], heard[BLOCK_FRAMES] = {0};
    bool flying = caller->voice->habits.haunt == HAUNT_AIR, was_resting = singer_resting(&caller->singer);
    float doppler = flying ? fly(caller, hearing, seconds, rng) : 1;
    caller->singer.ending = caller->leaving;
    bool going_on = singer_render(&caller->singer, doppler, hearing->rate, rng, song);
    caller->sung += seconds;

    /* The caller turns its head, and moving air makes a far one come and go. */
    float turning = drift_next(&caller->turning, rng, 0.7f * seconds);
    float gusts = drift_next(&caller->gusts, rng, 6 * seconds);
    float gain =
        smoothstep(0, 1, caller->presence) * from_decibels(2.5f * turning + (1 + 2.5f * caller->far) * gusts);
    if (was_resting && singer_resting(&caller->singer)) {
        if (caller->emitter.placed) caller->emitter = (emitter_t){0};
    } else {
        sound_source_t source = {caller->position, flying ? FLY_METRES : CALLER_METRES,
                                 hearing_spot(hearing, caller->position).occlusion};
        float metres = v3_distance(caller->position, hearing->world.position);
        if (caller->seen) {
            /* It is a point, so that the ears can find it, and a loud one is held down from close by. */
            float reach = metres + BODY_METRES;
            gain *= reach / (reach + from_decibels(caller->voice->decibels - BODY_DECIBELS));
            source.size = BODY_METRES;
        } else {
            gain *= from_decibels(THICKET_DECIBELS * (caller->far - 1));
        }
        ramp_add(heard, song, caller->gain, gain);
        /* A noisy call would show the copies as a comb, which real ground is too rough to make. */
        if (!timbre_pulsed(&caller->voice->timbre))
            multipath_process(&caller->multipath, caller->individual, mixf(0.45f, 0.8f, caller->far),
                              hearing->rate, heard);
        caller->emitter.cover = caller->cover * smoothstep(0, UNCOVERED_METRES, metres);
        caller->emitter.grounded = !caller->seen && caller->voice->habits.height.max < GROUND_METRES;
        emitter_add(&caller->emitter, hearing, &source, heard, bus);
    }
    caller->gain = gain;
    if (!going_on) end_song(caller, rng);
}

void callers_add(callers_t *callers, const hearing_t *hearing, rng_t *rng, bus_t *bus) {
    float seconds = block_seconds(hearing->rate);
    for (caller_t *caller = callers->all; caller < callers->all + CALLER_MAX; caller++) {
        if (!caller->voice) continue;
        caller->stay -= seconds;
        caller->wait -= seconds;
        if (caller->seen) caller->leaving = caller->stay <= 0;
        caller->presence =
            minf(caller->presence + (caller->leaving ? -seconds : seconds) / LEAVING_SECONDS, 1);
        if (caller->presence <= 0 ||
            (caller->leaving && (!caller->singing || singer_resting(&caller->singer)))) {
            release(caller);
            continue;
        }
        if (!caller->singing && caller->wait <= 0) {
            singer_begin(&caller->singer, caller->voice, caller->individual, rng);
            caller->singer.eager = caller->seen;
            caller->emitter = (emitter_t){0};
            caller->far = smoothstep(3, 55, v3_distance(caller->position, hearing->world.position));
            caller->singing = true;
            caller->sung = 0;
        }
        if (caller->singing) sing(caller, hearing, rng, bus);
    }
}
