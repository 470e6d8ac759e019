#include "audio/audition.h"

enum { FIRST_BED = VOICE_COUNT, FIRST_TREAD = FIRST_BED + BED_COUNT, THUNDER = FIRST_TREAD + TREAD_COUNT };

#define LONGEST_PAUSE 1.2f
#define SWELL_HZ 0.25f
#define STRIDE_SECONDS 0.55f
#define WORK_HZ 0.7f

static const char *const TOWN_NAMES[AUDITION_TOWN_COUNT] = {"anvil", "bell", "organ", "boat",
                                                            "fire",  "talk", "murmur"};

const char *audition_name(int index) {
    if (index < FIRST_BED) return voice_at(index)->name;
    if (index < FIRST_TREAD) return BEDS[index - FIRST_BED].name;
    if (index > THUNDER) return TOWN_NAMES[index - THUNDER - 1];
    return index < THUNDER ? TREADS[index - FIRST_TREAD].name : "thunder";
}

static void add_caller(synth_t *synth, const voice_t *voice, bus_t *bus) {
    bool present = false;
    for (caller_t *caller = synth->callers.all; caller < synth->callers.all + CALLER_MAX; caller++) {
        caller->wait = minf(caller->wait, LONGEST_PAUSE);
        present |= caller->voice != NULL;
    }
    if (!present) {
        v3_t ahead = v3_step(synth->hearing.world.position, synth->hearing.ahead, voice->habits.metres.min);
        callers_place(&synth->callers, voice, ahead, &synth->rng)->stay = voice->habits.stay;
    }
    callers_add(&synth->callers, &synth->hearing, &synth->rng, bus);
}

static void add_bed(synth_t *synth, int index, bus_t *bus) {
    const hearing_t *hearing = &synth->hearing;
    const bed_desc_t *bed = &BEDS[index];
    float swell = drift_next(&synth->score.chorus, &synth->rng, SWELL_HZ * block_seconds(hearing->rate));
    for (int i = 0; i < bed->posts; i++) {
        sound_source_t source = post_source(hearing, bed->first_post + i);
        if (bed->first_post < POST_CROWNS) {
            float metres = bed->first_post <= SOUND_FALLS_FACE || bed->first_post == SOUND_STILL_WATER ||
                                   bed->first_post == SOUND_BREAKERS
                               ? 25
                               : 4;
            source.position = v3_step(hearing->world.position, v3_heading((float)i - 0.5f, 0), metres);
        }
        float sound[BLOCK_FRAMES] = {0};
        bed_play(&synth->beds.players[index][i], bed, (texture_play_t){0.75f + 0.25f * swell, 1, 1},
                 hearing->rate, &synth->rng, sound);
        emitter_add(&synth->beds.emitters[i], hearing, &source, sound, bus);
    }
}

static void add_steps(synth_t *synth, tread_t tread, bus_t *bus) {
    static const sound_ground_t GROUNDS[TREAD_COUNT] = {[TREAD_GRASS] = SOUND_GROUND_GRASS,
                                                        [TREAD_GRAVEL] = SOUND_GROUND_GRAVEL,
                                                        [TREAD_SAND] = SOUND_GROUND_SAND,
                                                        [TREAD_WET_SAND] = SOUND_GROUND_SAND,
                                                        [TREAD_SNOW] = SOUND_GROUND_SNOW};
    synth->score.wait -= block_seconds(synth->hearing.rate);
    if (synth->score.wait <= 0) {
        synth->score.wait += STRIDE_SECONDS;
        sound_event_t step = {.strength = 0.5f,
                              .side = synth->footsteps.side > 0 ? -1 : 1,
                              .litter = tread == TREAD_LITTER,
                              .wetness = tread == TREAD_MUD || tread == TREAD_WET_SAND,
                              .stone = tread == TREAD_STONE,
                              .depth = tread == TREAD_WATER,
                              .ground = GROUNDS[tread]};
        footsteps_trigger(&synth->footsteps, &step, &synth->rng);
    }
    footsteps_add(&synth->footsteps, &synth->hearing, &synth->rng, bus);
}

/* It writes into the message what a town would. */
static void add_town(synth_t *synth, audition_town_t part, bus_t *bus) {
    sound_message_t *world = &synth->hearing.world;
    sound_town_t *town = &world->town;
    const float seconds = synth->still_seconds += block_seconds(synth->hearing.rate),
                beats = WORK_HZ * seconds + 0.7f;
    const sound_source_t near = {v3_step(world->position, synth->hearing.ahead, 3), 1, 0, 1};
    const sound_source_t far = {v3_step(world->position, synth->hearing.ahead, 20), 1, 0, 1};
    const sound_work_t work = {near, 1, (uint32_t)beats, beats - floorf(beats), WORK_HZ, 1};
    if (part == AUDITION_ANVIL) town->anvils[0] = work, town->anvils[0].source.size = 3;
    if (part == AUDITION_ORGAN) town->organ = work, town->organ.source.size = 8;
    if (part == AUDITION_BELL)
        town->bell = far, town->bell.size = 80, world->hour = fmodf(11.995f + seconds / 100, 24);
    if (part == AUDITION_BOAT) town->boats[0] = (sound_boat_t){near, 0.6f, 1};
    if (part == AUDITION_FIRE) town->fire = near;
    for (uint32_t i = 0; i < 3 && part == AUDITION_TALK; i++)
        world->talkers[i] = (sound_voices_t){near, i, 1, i == 1, i == 2};
    for (int i = 0; i < SOUND_QUARTERS && part == AUDITION_MURMUR; i++)
        world->murmurs[i] = (sound_voices_t){
            {v3_step(world->position, v3_heading((float)i, 0), 15), 5, 0, 1}, 0, 12, 0.5f, 0.1f, 0.05f};
    chatter_add(&synth->chatter, &synth->hearing, &synth->rng, bus);
    town_sound_add(&synth->town, &synth->hearing, &synth->rng, bus);
}

void audition_render(synth_t *synth, int index, sound_block_t *out) {
    bus_t bus = {0};
    if (index < FIRST_BED) {
        add_caller(synth, voice_at(index), &bus);
    } else if (index < FIRST_TREAD) {
        add_bed(synth, index - FIRST_BED, &bus);
    } else if (index < THUNDER) {
        add_steps(synth, index - FIRST_TREAD, &bus);
    } else if (index > THUNDER) {
        add_town(synth, index - THUNDER - 1, &bus);
    } else {
        if (synth->thunder.left <= 0) thunder_strike(&synth->thunder, &synth->rng);
        thunder_add(&synth->thunder, &synth->hearing, &synth->rng, &bus);
    }
    room_finish(&synth->room, synth->hearing.world.enclosure, &bus, out);
}
