#include "audio/chorus.h"

#include "core/angles.h"

#define CHORUS_METRES 32.0f /* no nearer than the score puts a voice that has a body */
#define FROGS_HEARD 110.0f  /* metres from water */
/* The warmth of each one's perch spreads their pitches. */
#define TUNES ((range_t){0.95f, 1.04f})
#define INSECT_DECIBELS 3.0f /* against the frogs */
#define DEPTH_DECIBELS 20.0f /* from the nearest to the furthest */
#define LONGEST_REST 3.0f
#define FADE_SECONDS 0.5f

static const char *const PARTS[CHORISTERS] = {"cricket",      "cricket",     "ringing-cricket",
                                              "tree-cricket", "chorus-frog", "tree-frog"};

static const voice_t *voice_named(const char *name) {
    int index = 0;
    while (strcmp(voice_at(index)->name, name) != 0) index++;
    return voice_at(index);
}

/* The share of a kind that sings now, against a dry night in its own haunt. */
static float turnout(const habits_t *habits, const hearing_t *hearing, v3_t at) {
    const sound_message_t *world = &hearing->world;
    float share = hearing_callers(hearing, habits->callers, habits->rain) / habits->callers[AT_NIGHT];
    if (habits->haunt != HAUNT_WATER) return share;
    float metres = FROGS_HEARD;
    for (int i = SOUND_BROOK_BELOW; i <= SOUND_STILL_WATER; i++) {
        if (world->sources[i].flow > 0) metres = minf(metres, v3_distance(world->sources[i].position, at));
    }
    return share * smoothstep(FROGS_HEARD, 0, metres);
}

/* Each has a threshold of its own, so they join one by one at dusk, and the same ones stay longest. */
static void take_up(chorister_t *member, const voice_t *voice, uint32_t individual, float turnout,
                    rng_t *rng) {
    rng_t own = rng_make(individual);
    member->wait = LONGEST_REST * square(rng_unit(rng));
    if (turnout < rng_between(&own, 0.2f, 0.95f)) return;
    member->voice = voice;
    member->tune = range_ratio_at(TUNES, rng_unit(&own));
    member->level = from_decibels((voice->habits.haunt == HAUNT_WATER ? 0 : INSECT_DECIBELS) -
                                  DEPTH_DECIBELS * sqrtf(rng_unit(&own)));
    member->gain = 0;
    singer_begin(&member->singer, voice, individual, rng);
}

/* Returns whether it made any sound. */
static bool sing(chorister_t *member, const hearing_t *hearing, rng_t *rng, float out[BLOCK_FRAMES]) {
    const float seconds = block_seconds(hearing->rate);
    const bool was_resting = singer_resting(&member->singer);
    float song[BLOCK_FRAMES];
    if (!singer_render(&member->singer, member->tune, hearing->rate, rng, song)) member->voice = NULL;
    /* Moving air makes it come and go. */
    const float wanted = member->level * (1 - hearing->world.lifeless) *
                         from_decibels(7 * drift_next(&member->gusts, rng, 0.8f * seconds));
    const float before = member->gain;
    member->gain = mixf(before, wanted + DENORMAL_GUARD, lag_share(seconds, FADE_SECONDS));
    if (was_resting && singer_resting(&member->singer)) return false;
    ramp_add(out, song, before, member->gain);
    return true;
}

void chorus_add(chorus_t *chorus, const hearing_t *hearing, rng_t *rng, bus_t *bus) {
    if (!chorus->cast) chorus->cast = rng_u32(rng) | 1;
    for (int side = 0; side < SOUND_QUARTERS; side++) {
        const v3_t at = v3_step(
            hearing_ground(hearing, ((float)side + 0.3f) * TAU / SOUND_QUARTERS, CHORUS_METRES), V3_UP, 1);
        float sound[BLOCK_FRAMES] = {0};
        bool sounding = false;
        for (int i = 0; i < CHORISTERS; i++) {
            chorister_t *member = &chorus->members[side][i];
            if (!member->voice && (member->wait -= block_seconds(hearing->rate)) <= 0) {
                const voice_t *voice = voice_named(PARTS[i]);
                take_up(member, voice, hash_cell(chorus->cast, side, i), turnout(&voice->habits, hearing, at),
                        rng);
            }
            if (member->voice) sounding |= sing(member, hearing, rng, sound);
        }
        const sound_source_t source = {at, CHORUS_METRES / 2, hearing_spot(hearing, at).occlusion};
        if (sounding)
            emitter_add(&chorus->emitters[side], hearing, &source, sound, bus);
        else if (chorus->emitters[side].placed)
            chorus->emitters[side] = (emitter_t){0};
    }
}
