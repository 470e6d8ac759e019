#include "audio/synth.h"

#define CUT_METRES 25.0f /* a longer move between two messages is a jump to another place */
#define STILL_SECONDS 0.3f

void synth_init(synth_t *synth, float rate, uint32_t seed) {
    memset(synth, 0, sizeof *synth);
    synth->rng = rng_make(seed);
    synth->hearing.rate = clampf(rate, RATE_MIN, RATE_MAX);
    hearing_update(&synth->hearing,
                   &(sound_message_t){.forward = v3(0, 0, -1), .altitude = 1.6f, .hour = 15});
    room_init(&synth->room, synth->hearing.rate);
}

static void shift_callers(synth_t *synth, v3_t by) {
    synth->score.position = v3_add(synth->score.position, by);
    for (caller_t *caller = synth->callers.all; caller < synth->callers.all + CALLER_MAX; caller++)
        caller->position = v3_add(caller->position, by);
}

void synth_listen(synth_t *synth, const sound_message_t *message) {
    const v3_t before = synth->hearing.world.position, origin = synth->hearing.world.origin;
    hearing_update(&synth->hearing, message);
    const v3_t shift = v3_sub(origin, synth->hearing.world.origin);
    if (v3_length(shift) > 0) shift_callers(synth, shift);
    float moved = v3_distance(v3_add(before, shift), synth->hearing.world.position);
    if (moved > 0) synth->still_seconds = 0;
    if (moved > CUT_METRES && synth->score.cast) score_cut(&synth->score, &synth->callers);
    if (moved > CUT_METRES) beds_cut(&synth->beds);
    for (uint32_t i = 0; i < message->event_count && i < SOUND_EVENT_MAX; i++)
        footsteps_trigger(&synth->footsteps, &message->events[i], &synth->rng);
    callers_follow(&synth->callers, message->songs, message->song_count);
}

void synth_render(synth_t *synth, sound_block_t *out) {
    hearing_t *hearing = &synth->hearing;
    /* A paused world keeps its leaves bent, but they make no sound. */
    synth->still_seconds += block_seconds(hearing->rate);
    if (synth->still_seconds > STILL_SECONDS) hearing->world.brushing = 0;

    bus_t bus = {0};
    score_step(&synth->score, &synth->callers, hearing, &synth->rng);
    callers_add(&synth->callers, hearing, &synth->rng, &bus);
    chorus_add(&synth->chorus, hearing, &synth->rng, &bus);
    beds_add(&synth->beds, hearing, &synth->rng, &bus);
    ground_colour(&synth->ground, hearing, &bus);
    chatter_add(&synth->chatter, hearing, &synth->rng, &bus);
    town_sound_add(&synth->town, hearing, &synth->rng, &bus);
    footsteps_add(&synth->footsteps, hearing, &synth->rng, &bus);
    thunder_add(&synth->thunder, hearing, &synth->rng, &bus);
    beds_submerge(&synth->beds, hearing, &synth->rng, &bus);
    room_finish(&synth->room, hearing->world.enclosure, &bus, out);
}
