#include "audio/score.h"

#include "core/angles.h"

#define LOOK_SECONDS 0.1f
#define CHORUS_SECONDS 28.0f /* between a lull and a chorus, on average */
#define CHORUS_REACH 0.75f
#define MOOD_SECONDS 70.0f
#define MOOD_REACH 0.6f
#define EARSHOT 1.2f      /* of the furthest that a voice is placed */
#define SCARCE_SHARE 0.7f /* of the birds wanted, under which new ones come sooner */
#define SCARCE_HURRY 6.0f
#define PASSING_SECONDS 10.0f /* a caller that stays no longer is gone before it can be left behind */
#define ALL_ROUND ((range_t){0, TAU})
/* A few near callers lead, and the rest are heard through the forest behind them. */
#define LEAD_METRES 45.0f
#define LEAD_COVER ((range_t){0, 0.2f})
#define CROWD_COVER ((range_t){0.45f, 1})
#define LEAD_THROATS 3
#define LEAD_INSECTS 2
#define OUSTING 1.6f /* times louder that a caller must be to take the place of one that leads */
#define BANK_METRES 2.5f
/* A kind that has a body is heard from close by only where it can be found. */
#define BODILESS_METRES 30.0f
#define BODILESS_SHY 25.0f

/* On the shore of the pool, or on a bank of the brook. Returns false where there is no water. */
static bool find_water(const hearing_t *hearing, rng_t *rng, v3_t *out) {
    const sound_source_t *sources = hearing->world.sources, *pool = &sources[SOUND_STILL_WATER];
    v3_t round = v3_heading(TAU * rng_unit(rng), 0);
    bool by_pool = v3_distance(pool->position, hearing->world.position) < 4 * pool->size;
    if (pool->flow > 0 && by_pool && rng_unit(rng) < 0.6f) {
        *out = v3_step(pool->position, round, pool->size);
        return true;
    }
    const sound_source_t *neighbour = &sources[rng_below(rng, 2) ? SOUND_BROOK_ABOVE : SOUND_BROOK_BELOW];
    *out = v3_mix(sources[SOUND_BROOK_NEAREST].position, neighbour->position, 3.5f * rng_unit(rng));
    *out = v3_step(*out, round, BANK_METRES);
    return neighbour->flow > 0;
}

/* Tries one place, and takes it as often as it suits. So there are more callers where more land does. */
static bool find_place(const habits_t *habits, range_t bearings, const hearing_t *hearing, rng_t *rng,
                       v3_t *out) {
    float bearing = rng_in(rng, bearings);
    /* There is more room far off than near by. */
    float metres = range_ratio_at(habits->metres, sqrtf(rng_unit(rng)));
    *out = hearing_ground(hearing, bearing, metres);
    if (habits->haunt == HAUNT_WATER && !find_water(hearing, rng, out)) return false;
    out->y += rng_in(rng, habits->height);
    sound_spot_t spot = hearing_spot(hearing, *out);
    const float suits[] = {[HAUNT_FOREST] = 1 - 0.95f * spot.clearing,
                           [HAUNT_EDGE] = mixf(0.5f, 1, smoothstep(0, 0.4f, spot.clearing)),
                           [HAUNT_RUINS] = mixf(0.15f, 1, spot.ruins),
                           [HAUNT_WATER] = 1,
                           [HAUNT_AIR] = 1};
    return rng_unit(rng) < suits[habits->haunt] &&
           v3_distance(*out, hearing->world.position) < EARSHOT * habits->metres.max;
}

static void take_perch(caller_t *caller, bool leads, const hearing_t *hearing, rng_t *rng) {
    caller->leads = leads;
    /* Open country has no perch in view. */
    caller->cover = mixf(rng_in(rng, leads ? LEAD_COVER : CROWD_COVER), 1, hearing->world.treeless);
}

static caller_t *arrive(callers_t *callers, const voice_t *voice, range_t bearings, const hearing_t *hearing,
                        rng_t *rng) {
    v3_t place;
    if (!find_place(&voice->habits, bearings, hearing, rng, &place)) return NULL;
    if (voice->body && v3_distance(place, hearing->world.position) < BODILESS_METRES) return NULL;
    caller_t *caller = callers_place(callers, voice, place, rng);
    if (!caller) return NULL;
    if (voice->habits.haunt != HAUNT_AIR) take_perch(caller, false, hearing, rng);
    /* A fly passes once. */
    caller->stay = voice->habits.haunt == HAUNT_AIR ? 0 : voice->habits.stay * rng_between(rng, 0.2f, 1.8f);
    return caller;
}

static void bring(callers_t *callers, const voice_t *voice, range_t bearings, const hearing_t *hearing,
                  rng_t *rng) {
    caller_t *caller = arrive(callers, voice, bearings, hearing, rng);
    if (!caller) return;
    caller->wait = range_at(voice->habits.pause, 0.5f) * rng_unit(rng);
    caller_t *rival =
        rng_unit(rng) < voice->habits.answer ? arrive(callers, voice, ALL_ROUND, hearing, rng) : NULL;
    if (!rival) return;
    rival->stay = caller->stay;
    rival->wait = caller->wait + voice->habits.stay; /* until it is provoked */
    rival->rival = caller;
    caller->rival = rival;
}

static bool scored(const caller_t *caller) {
    return caller->voice && !caller->seen;
}

static void send_off_strays(callers_t *callers, const hearing_t *hearing) {
    for (caller_t *caller = callers->all; caller < callers->all + CALLER_MAX; caller++) {
        if (!scored(caller)) continue;
        const habits_t *habits = &caller->voice->habits;
        float metres = v3_distance(caller->position, hearing->world.position);
        if (metres < (caller->voice->body ? BODILESS_SHY : habits->shy)) caller->leaving = true;
        if (metres > EARSHOT * habits->metres.max) caller->stay = 0;
    }
}

/* A place in the lead goes to the loudest caller that is near, with a bonus for a rich song, and to one of
 * each kind. Perches change only between songs. */
static void fill_lead(callers_t *callers, const hearing_t *hearing, rng_t *rng) {
    const bool rigid = rng_below(rng, 2); /* each look is at the insects or at the others */
    int places = rigid ? LEAD_INSECTS : LEAD_THROATS;
    caller_t *best = NULL, *worst = NULL;
    float loudest = 0, faintest = 1e9f;
    for (caller_t *caller = callers->all; caller < callers->all + CALLER_MAX; caller++) {
        if (!scored(caller) || caller->voice->rigid != rigid) continue;
        const habits_t *habits = &caller->voice->habits;
        const float metres = v3_distance(caller->position, hearing->world.position);
        const bool fit = metres < LEAD_METRES && habits->stay > PASSING_SECONDS;
        if (caller->leads && !fit && !caller->singing) take_perch(caller, false, hearing, rng);
        places -= caller->leads;
        float level = from_pressure(caller->voice->decibels + (float)caller->voice->motifs) / (metres + 1);
        if (caller->leads && !caller->singing && level < faintest) worst = caller, faintest = level;
        for (const caller_t *other = callers->all; other < callers->all + CALLER_SCORED_MAX; other++)
            if (other->voice == caller->voice && other->leads) level = 0;
        if (fit && !caller->leads && !caller->singing && level > loudest) best = caller, loudest = level;
    }
    if (worst && places <= 0 && loudest > OUSTING * faintest)
        take_perch(worst, false, hearing, rng), places++;
    if (best && places > 0) take_perch(best, true, hearing, rng);
}

/* When hour or weather turns against a voice, a like share of its callers stop. */
static void thin(callers_t *callers, const voice_t *voice, float share, rng_t *rng) {
    for (caller_t *caller = callers->all; caller < callers->all + CALLER_MAX; caller++) {
        if (scored(caller) && caller->voice == voice && rng_unit(rng) < share) caller->leaving = true;
    }
}

/* Chance alone would sometimes empty the forest, and a visitor may stay only a minute. */
static bool birds_scarce(const score_t *score, const callers_t *callers, float chorus) {
    float lacking = 0;
    for (int i = 0; i < SOUND_BIRD_COUNT; i++) {
        lacking += SCARCE_SHARE * chorus * score->wanted[i];
        for (int j = 0; j < CALLER_SCORED_MAX; j++) lacking -= callers->all[j].voice == &BIRD_VOICES[i];
    }
    return lacking > 0;
}

void score_step(score_t *score, callers_t *callers, const hearing_t *hearing, rng_t *rng) {
    score->wait -= block_seconds(hearing->rate);
    if (score->wait > 0) return;
    float seconds = LOOK_SECONDS * rng_between(rng, 0.5f, 1.5f);
    score->wait += seconds;
    send_off_strays(callers, hearing);

    v3_t travel = v3_flat(v3_sub(hearing->world.position, score->position));
    float travelled = score->cast ? v3_length(travel) : 0, heading = heading_of(travel);
    range_t ahead = {heading - 1, heading + 1};
    score->position = hearing->world.position;

    float chorus = 1 + CHORUS_REACH * drift_next(&score->chorus, rng, seconds / CHORUS_SECONDS);
    float hurry = birds_scarce(score, callers, chorus) ? SCARCE_HURRY : 1;
    int first = rng_below(rng, VOICE_COUNT); /* so that no voice has first call on the free places */
    for (int n = 0; n < VOICE_COUNT; n++) {
        int i = (first + n) % VOICE_COUNT;
        const voice_t *voice = voice_at(i);
        const habits_t *habits = &voice->habits;
        float wanted = hearing_callers(hearing, habits->callers, habits->rain),
              before = score->cast ? score->wanted[i] : 0;
        score->wanted[i] = wanted;
        if (wanted < before) thin(callers, voice, 1 - wanted / before, rng);

        float mood = 1 + MOOD_REACH * drift_next(&score->moods[i], rng, seconds / MOOD_SECONDS);
        mood *= habits->windblown ? 4 * square(hearing->world.wind) : chorus;
        /* Some replace those that have left, and some join as their hour comes. */
        float replacing = wanted * seconds / habits->stay * (i < SOUND_BIRD_COUNT ? hurry : 1);
        float mean = mood * (replacing + maxf(wanted - before, 0)) / (1 + habits->answer);
        for (int count = poisson_count(rng, mean); count > 0; count--)
            bring(callers, voice, ALL_ROUND, hearing, rng);
        /* A walker leaves some behind, and comes upon as many. */
        float met = mood * wanted * minf(travelled / habits->metres.max, 1) / (1 + habits->answer);
        if (habits->stay > PASSING_SECONDS && rng_unit(rng) < met) bring(callers, voice, ahead, hearing, rng);
    }
    fill_lead(callers, hearing, rng);
    score->cast = true;
}

void score_cut(score_t *score, callers_t *callers) {
    for (caller_t *caller = callers->all; caller < callers->all + CALLER_MAX; caller++)
        caller->leaving |= scored(caller);
    score->cast = false;
    score->wait = 0.6f; /* by when the places are free */
}
