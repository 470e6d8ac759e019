#include "audio/audition.h"

enum { FIRST_BED = VOICE_COUNT, FIRST_TREAD = FIRST_BED + BED_COUNT, THUNDER = FIRST_TREAD + TREAD_COUNT };

#define LONGEST_PAUSE 1.2f
#define SWELL_HZ 0.25f
#define STRIDE_SECONDS 0.55f

const char *audition_name(int index) {
    if (index < FIRST_BED) return voice_at(index)->name;
    if (index < FIRST_TREAD) return BEDS[index - FIRST_BED].name;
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

void audition_render(synth_t *synth, int index, sound_block_t *out) {
    bus_t bus = {0};
    if (index < FIRST_BED) {
        add_caller(synth, voice_at(index), &bus);
    } else if (index < FIRST_TREAD) {
        add_bed(synth, index - FIRST_BED, &bus);
    } else if (index < THUNDER) {
        add_steps(synth, index - FIRST_TREAD, &bus);
    } else {
        if (synth->thunder.left <= 0) thunder_strike(&synth->thunder, &synth->rng);
        thunder_add(&synth->thunder, &synth->hearing, &synth->rng, &bus);
    }
    room_finish(&synth->room, synth->hearing.world.enclosure, &bus, out);
}
