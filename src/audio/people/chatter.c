#include "audio/people/chatter.h"

#define BREATH_SECONDS 0.22f /* at least, between two phrases of one voice */
#define EAGER_HZ 2.5f        /* the rate at which someone who has drawn breath begins again */
#define INTERRUPTING 0.06f   /* the share of that while a neighbour is speaking */
#define NEIGHBOUR_METRES 2.5f
#define SILENT_SECONDS 0.15f /* after a phrase */
#define SWELL_SECONDS 0.5f

_Static_assert((int)SOUND_TALKERS == (int)LANES, "each talker has a lane");

static bool takes_turn(const speech_t *speech, float eagerness, float seconds, rng_t *rng) {
    return speech->stage == SPEECH_PAUSE && speech->left < -BREATH_SECONDS &&
           rng_unit(rng) < EAGER_HZ * eagerness * seconds;
}

static bool is_silent(const speech_t *speech) {
    return speech->stage == SPEECH_PAUSE && speech->left < -SILENT_SECONDS;
}

/* Returns false, and makes nothing, if all four are silent. */
static bool speak(quartet_t *quartet, float rate, rng_t *rng, float out[LANES][BLOCK_FRAMES]) {
    bool sounding = false;
    for (int i = 0; i < LANES; i++) {
        speech_step(&quartet->speeches[i], &quartet->throats, i, block_seconds(rate), rng);
        sounding |= !is_silent(&quartet->speeches[i]);
    }
    if (sounding) throats_render(&quartet->throats, rate, rng, out);
    return sounding;
}

static bool hears_neighbour(const chatter_t *chatter, const sound_voices_t talkers[SOUND_TALKERS],
                            int index) {
    bool hears = false;
    for (int i = 0; i < SOUND_TALKERS; i++)
        hears |= chatter->talkers.speeches[i].stage != SPEECH_PAUSE &&
                 v3_distance(talkers[i].source.position, talkers[index].source.position) < NEIGHBOUR_METRES;
    return hears;
}

static void add_talkers(chatter_t *chatter, const hearing_t *hearing, rng_t *rng, bus_t *bus) {
    const sound_voices_t *talkers = hearing->world.talkers;
    bool any = false;
    for (int i = 0; i < SOUND_TALKERS; i++) {
        if (!outlet_is_open(&chatter->talker_outlets[i], &talkers[i].source)) continue;
        any = true;
        speech_t *speech = &chatter->talkers.speeches[i];
        if (chatter->speakers[i] != talkers[i].individual) speech->syllables = speech->syllable;
        if (speech->stage != SPEECH_PAUSE) continue;
        const float eagerness =
            square(talkers[i].count) * (hears_neighbour(chatter, talkers, i) ? INTERRUPTING : 1);
        if (takes_turn(speech, eagerness, block_seconds(hearing->rate), rng))
            speech_begin(speech, &talkers[i], chatter->speakers[i] = talkers[i].individual, rng);
    }
    if (!any) return;
    float sounds[LANES][BLOCK_FRAMES];
    speak(&chatter->talkers, hearing->rate, rng, sounds);
    for (int i = 0; i < SOUND_TALKERS; i++) {
        if (outlet_is_open(&chatter->talker_outlets[i], &talkers[i].source))
            outlet_add(&chatter->talker_outlets[i], hearing, &talkers[i].source,
                       is_silent(&chatter->talkers.speeches[i]) ? NULL : sounds[i], bus);
    }
}

/* Each phrase is another person's. */
static void add_murmur(chatter_t *chatter, int quarter, const hearing_t *hearing, rng_t *rng, bus_t *bus) {
    const sound_voices_t *crowd = &hearing->world.murmurs[quarter];
    if (!outlet_is_open(&chatter->murmur_outlets[quarter], &crowd->source)) return;
    quartet_t *quartet = &chatter->murmurs[quarter];
    const float seconds = block_seconds(hearing->rate), at_once = crowd->count / 2;
    for (int i = 0; i < LANES; i++) {
        if (takes_turn(&quartet->speeches[i], clampf(at_once - (float)i, 0, 4), seconds, rng))
            speech_begin(&quartet->speeches[i], crowd, rng_u32(rng), rng);
    }
    float sounds[LANES][BLOCK_FRAMES], sum[BLOCK_FRAMES] = {0}, *gain = &chatter->crowds[quarter];
    const float before = *gain;
    *gain = mixf(before, sqrtf(maxf(at_once / LANES, 1)), lag_share(seconds, SWELL_SECONDS));
    const bool sounding = speak(quartet, hearing->rate, rng, sounds);
    for (int i = 0; i < LANES && sounding; i++) ramp_add(sum, sounds[i], before, *gain);
    outlet_add(&chatter->murmur_outlets[quarter], hearing, &crowd->source, sounding ? sum : NULL, bus);
}

void chatter_add(chatter_t *chatter, const hearing_t *hearing, rng_t *rng, bus_t *bus) {
    add_talkers(chatter, hearing, rng, bus);
    for (int i = 0; i < SOUND_QUARTERS; i++) add_murmur(chatter, i, hearing, rng, bus);
}
